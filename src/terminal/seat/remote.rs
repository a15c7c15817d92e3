//! A seat in a game on a server, which keeps the clock and judges the moves.

use std::{sync::Arc, sync::mpsc::Receiver};

use serde_json::{Value, json};
use touchmove_app::board::Told;
use touchmove_app::common::{BySide, secret};
use touchmove_app::game::Seated;
use touchmove_app::table::{Offer, Step};
use touchmove_app::words::Message;
use touchmove_rules::Side;

use super::client::{Client, News, Trouble};
use super::link::Link;
use super::{ReviewSource, Seat};
use crate::stop::Stop;
use crate::terminal::sight::{Sight, unreadable};
use crate::terminal::venue::Venue;

pub struct Remote {
    venue: Venue,
    client: Client,
    link: Link,
    tokens: BySide<Option<String>>,
    sides: Vec<Side>,
    sight: Sight,
    news: Receiver<News>,
    is_offline: bool,
    /// A rematch is followed as it is agreed, but not from the link of a game that is long over.
    awaits_rematch: bool,
    /// The line to the server is kept up for as long as this lives.
    _wanted: Arc<()>,
}

fn seated(client: &Client, route: &str, token: Option<&str>, body: Option<Value>) -> Result<Seated, Message> {
    serde_json::from_str(&client.ask(route, token, body)?).map_err(unreadable)
}

/// Becomes a player of the server's room, unless this terminal already has that name there.
fn introduce(client: &Client, name: &str) -> Result<(), Trouble> {
    let room: Value = serde_json::from_str(&client.ask("room", None, None)?).unwrap_or_default();
    if room["me"]["name"] != name.trim() {
        client.ask("players", None, Some(json!({ "name": name })))?;
    }
    Ok(())
}

impl Remote {
    /// Takes the seat that this terminal holds already, or that of the invitation. With neither it watches.
    pub fn join(venue: &Venue, link: Link, name: Option<&str>) -> Result<Self, Stop> {
        // Always the same for one data folder and one server, so that a seat can be found again without storing it.
        let device = secret::derived(&venue.app.wait(venue.app.access.terminal_secret())?, &link.server);
        let client = Client::new(link.server.clone(), device, venue.language);
        let join = || {
            if let Some(code) = &link.room_code {
                client.ask(&format!("room?code={code}"), None, None)?;
            }
            let route = format!("games/{}/seats", link.id);
            let mut held = seated(&client, &route, None, None)?;
            if let Some(invitation) =
                link.invitation.as_ref().filter(|_| held.seats.white.is_none() && held.seats.black.is_none())
            {
                name.map_or(Ok(()), |name| introduce(&client, name))?;
                held = seated(&client, &route, None, Some(json!({ "invitation": invitation })))?;
            }
            Self::sit(venue.clone(), client.clone(), link.server.clone(), held)
        };
        join().map_err(Stop::Fault)
    }

    fn sit(venue: Venue, client: Client, server: String, Seated { id, seats, .. }: Seated) -> Result<Self, Message> {
        let seats = BySide { white: seats.white, black: seats.black };
        let sight = Sight::read(&client.ask(&format!("games/{id}"), None, None)?)?;
        let sides: Vec<_> = Side::ALL.into_iter().filter(|&side| seats[side].is_some()).collect();
        let (post, news) = venue.bell.mailbox();
        let wanted = Arc::new(());
        let token = sides.first().and_then(|&side| seats[side].clone());
        client.clone().follow(id.clone(), token, post, Arc::downgrade(&wanted));
        let link = Link { server, id, invitation: None, room_code: None };
        let awaits_rematch = !sight.rematch_agreed;
        Ok(Self {
            venue,
            client,
            link,
            tokens: seats,
            sides,
            sight,
            news,
            is_offline: false,
            awaits_rematch,
            _wanted: wanted,
        })
    }

    fn route(&self, last: &str) -> String {
        format!("games/{}/{last}", self.link.id)
    }

    /// Who is connected can change within a version, and only the line tells such changes in order.
    fn receive(&mut self, sight: Sight, is_from_line: bool) {
        if sight.version > self.sight.version || (is_from_line && sight.version == self.sight.version) {
            self.sight = sight;
        }
    }

    fn go_to_rematch(&mut self) -> Result<(), Message> {
        let token = self.sides.first().and_then(|&side| self.tokens[side].as_deref());
        let next = seated(&self.client, &self.route("rematch"), token, Some(json!({})))?;
        *self = Self::sit(self.venue.clone(), self.client.clone(), self.link.server.clone(), next)?;
        Ok(())
    }
}

impl Seat for Remote {
    fn sight(&self) -> &Sight {
        &self.sight
    }

    fn sides(&self) -> &[Side] {
        &self.sides
    }

    fn take(&mut self, side: Side, step: Step) -> Result<Option<Told>, Stop> {
        let body = json!({"ply": self.sight.ply(), "version": self.sight.version, "step": step.to_string()});
        match self.client.ask(&self.route("steps"), self.tokens[side].as_deref(), Some(body)) {
            Ok(view) => self.receive(Sight::read(&view).map_err(Stop::Fault)?, false),
            Err(Trouble::Refused(told)) => return Ok(Some(*told)),
            Err(Trouble::Unreachable(message)) => return Ok(Some(self.venue.language.say(&message).into())),
        }
        Ok(None)
    }

    fn attend(&mut self) -> Result<(), Stop> {
        // One at a time, so that no move goes untold.
        match self.news.try_recv() {
            Ok(News::View(sight)) => {
                self.is_offline = false;
                self.receive(*sight, true);
            }
            Ok(News::Lost) => self.is_offline = true,
            Ok(News::Gone(message)) => return Err(Stop::Fault(message)),
            Err(_) => return Ok(()),
        }
        self.venue.bell.ring();
        if self.sight.rematch_agreed && self.awaits_rematch {
            // If this fails, "again" tries once more.
            drop(self.go_to_rematch());
        }
        self.awaits_rematch = !self.sight.rematch_agreed;
        Ok(())
    }

    fn play_again(&mut self) -> Result<Option<Told>, Stop> {
        match self.sides.first() {
            Some(&side) if !self.sight.rematch_agreed => self.take(side, Step::Offer(Offer::Rematch)),
            _ => Ok(self.go_to_rematch().err().map(|message| self.venue.language.say(&message).into())),
        }
    }

    fn pgn(&self) -> Result<String, Message> {
        Ok(self.client.ask(&self.route("pgn"), None, None)?)
    }

    fn review_source(&self) -> ReviewSource {
        let client = self.client.clone();
        let route = self.route("review");
        Box::new(move || serde_json::from_str(&client.ask(&route, None, None)?).map_err(unreadable))
    }

    fn leave(&mut self) -> Result<Option<Message>, Stop> {
        let is_playing = !self.sight.is_over() && !self.sides.is_empty();
        Ok(is_playing.then(|| Message::new("link-left").text("link", self.link.to_come_back())))
    }

    fn is_offline(&self) -> bool {
        self.is_offline
    }
}
