//! A seat in a game of the data folder. It is played by the same use cases as one in the page.

use std::sync::Arc;

use tokio::task::JoinHandle;
use touchmove_app::board::Told;
use touchmove_app::game::{self, Cause, LiveGame, Snapshot, Turn, no_such_game};
use touchmove_app::people::Holder;
use touchmove_app::platform;
use touchmove_app::request::Failure;
use touchmove_app::table::{Settings, Step, Table};
use touchmove_app::words::Message;
use touchmove_rules::Side;

use super::{ReviewSource, Seat};
use crate::stop::Stop;
use crate::terminal::sight::Sight;
use crate::terminal::venue::{DEVICE, Venue};

pub struct Local {
    venue: Venue,
    game: Arc<LiveGame>,
    /// What `sight` shows.
    table: Arc<Snapshot>,
    sight: Sight,
    sides: Vec<Side>,
    /// Keeps the clock, plays the computer's side, and rings at every change.
    task: JoinHandle<()>,
}

impl Local {
    pub fn start(venue: &Venue, settings: Settings) -> Result<Self, Stop> {
        Self::sit(venue, venue.app.wait(venue.app.games.start(settings, |_| Holder::Device(DEVICE.to_owned()), None))?)
    }

    pub fn open(venue: &Venue, id: &str) -> Result<Self, Stop> {
        match venue.app.wait(venue.app.games.game(id)) {
            Err(failure) if failure == no_such_game() => {
                Err(Stop::Fault(Message::new("terminal-no-such-game").text("id", id)))
            }
            game => Self::sit(venue, game?),
        }
    }

    fn sit(venue: &Venue, game: Arc<LiveGame>) -> Result<Self, Stop> {
        game.sit_down();
        let mut changes = game.changes();
        let table = game.table();
        let settings = table.settings();
        if settings.is_played_apart() && !table.is_over() {
            return Err(Stop::Fault(Message::new("terminal-across-devices")));
        }
        let is_here = |side: &Side| settings.computer_on(*side).is_none() && !settings.is_played_apart();
        let sides = Side::ALL.into_iter().filter(is_here).collect();
        let sight = look_at(&game, &table, venue)?;
        let attend = venue.app.games.clone().attend(game.clone());
        let bell = venue.bell.clone();
        let ring = async move {
            while changes.changed().await.is_ok() {
                bell.ring();
            }
        };
        let task = venue.app.tasks.spawn(async { _ = tokio::join!(attend, ring) });
        Ok(Self { venue: venue.clone(), game, table, sight, sides, task })
    }

    fn show(&mut self, table: Arc<Snapshot>) -> Result<(), Stop> {
        if !Arc::ptr_eq(&table, &self.table) {
            self.sight = look_at(&self.game, &table, &self.venue)?;
            self.table = table;
        }
        Ok(())
    }

    /// Stops the clock, and lets the game leave memory, so that it is read anew if the player comes back.
    fn adjourn(&mut self) -> Result<(), Failure> {
        let app = &self.venue.app;
        self.task.abort();
        if self.game.table().is_gone {
            return Ok(());
        }
        let adjourned = app.wait(app.games.change(&self.game, Cause::Adjournment));
        app.games.evict(|game| game.key == self.game.key);
        adjourned.map(drop)
    }
}

fn look_at(game: &LiveGame, table: &Table, venue: &Venue) -> Result<Sight, Stop> {
    Sight::of(game::view(&game.id, table, Vec::new(), platform::now(), venue.language)).map_err(Stop::Fault)
}

impl Seat for Local {
    fn sight(&self) -> &Sight {
        &self.sight
    }

    fn sides(&self) -> &[Side] {
        &self.sides
    }

    fn take(&mut self, side: Side, step: Step) -> Result<Option<Told>, Stop> {
        let Venue { app, language, .. } = &self.venue;
        let command = self.table.command(side, step, language.letters());
        match app.wait(app.games.step(&self.venue.visitor(), &self.game, command)) {
            Ok(table) => self.show(table).map(|()| None),
            Err(failure) if failure.status().is_server_error() => Err(failure.into()),
            Err(failure) => {
                let body = failure.body(*language);
                Ok(Some(Told {
                    text: body.error,
                    marks: body.refused.map(|refused| refused.marks).unwrap_or_default(),
                }))
            }
        }
    }

    fn attend(&mut self) -> Result<(), Stop> {
        self.venue.failures.try_recv().map_or(Ok(()), Err)?;
        self.show(self.game.table())
    }

    fn play_again(&mut self) -> Result<Option<Told>, Stop> {
        match self.venue.app.games.terms().settings(&self.table.settings().rematch()) {
            Ok(settings) => *self = Self::start(&self.venue, settings)?,
            Err(fault) => return Ok(Some(self.venue.language.say(&fault.message).into())),
        }
        Ok(None)
    }

    fn pgn(&self) -> Result<String, Message> {
        Ok(self.game.pgn(self.venue.language))
    }

    fn review_source(&self) -> ReviewSource {
        let reviews = self.venue.app.reviews.clone();
        let tasks = self.venue.app.tasks.clone();
        let visitor = self.venue.visitor();
        let id = self.game.id.clone();
        let readers = self.sides.clone();
        Box::new(move || {
            let mut following = tasks.block_on(reviews.follow(&visitor, &id)).map_err(Failure::message)?;
            following.audience.readers.clone_from(&readers);
            tasks.block_on(reviews.show(following)).map_err(Failure::message)
        })
    }

    fn leave(&mut self) -> Result<Option<Message>, Stop> {
        self.adjourn()?;
        if !self.game.table().is_over() {
            return Ok(Some(Message::new("terminal-saved")));
        }
        let suggestion = self.venue.options()?.suggestion.filter(|_| self.sides.len() == 1);
        Ok(suggestion.map(|suggestion| Message::new("level-suggested").with("level", suggestion.level)))
    }

    fn is_local(&self) -> bool {
        true
    }

    fn is_computer_due(&self) -> bool {
        Turn::due(&self.table, platform::now()).is_some()
    }
}

/// Also after a fault or a panic, no clock runs on.
impl Drop for Local {
    fn drop(&mut self) {
        drop(self.adjourn());
    }
}
