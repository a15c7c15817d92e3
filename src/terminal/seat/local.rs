//! A game in the data folder. This program keeps its clock and plays the computer's side.

use std::time::Duration;

use touchmove_app::board::{self, Told};
use touchmove_app::common::secret;
use touchmove_app::game::{self, Cause, GameKey, Reply, Turn};
use touchmove_app::platform;
use touchmove_app::table::{Rejection, Settings, Step};
use touchmove_app::words::Message;
use touchmove_rules::Side;

use super::{Seat, saved::SavedTable};
use crate::{stop::Stop, terminal::Venue, terminal::job::Job, terminal::review::Source, terminal::sight::Sight};

pub struct Local {
    venue: Venue,
    saved: SavedTable,
    sight: Sight,
    sides: Vec<Side>,
    thought: Option<Thought>,
    /// When to note the clock, and to look whether the page has moved the game on.
    next_beat: Duration,
}

/// The computer's answer to the table as it stands.
struct Thought {
    job: Job<Reply>,
    reply: Option<Reply>,
    due_at: Duration,
}

fn look_at(saved: &SavedTable, venue: &Venue) -> Result<Sight, Stop> {
    Sight::of(&game::view(&saved.id, &saved.table, Vec::new(), platform::now(), venue.language))
}

impl Local {
    pub fn new(venue: Venue, saved: SavedTable) -> Result<Self, Stop> {
        let settings = saved.table.settings();
        let is_here = |side: &Side| settings.computer_on(*side).is_none() && !settings.across_devices;
        let (sides, sight) = (Side::ALL.into_iter().filter(is_here).collect(), look_at(&saved, &venue)?);
        let mut local = Self { venue, saved, sight, sides, thought: None, next_beat: Duration::ZERO };
        local.let_computer_think()?;
        Ok(local)
    }

    fn change(&mut self, cause: &Cause) -> Result<Result<(), Rejection>, Stop> {
        let (answer, now) = (self.saved.change(cause)?, platform::now());
        let until_flag = self.saved.table.clock().and_then(|clock| clock.until_flag(now));
        self.next_beat = now + platform::until_heartbeat(now).min(until_flag.unwrap_or(Duration::MAX));
        if self.saved.table.version() != self.sight.version {
            self.sight = look_at(&self.saved, &self.venue)?;
            self.let_computer_think()?;
        }
        Ok(answer)
    }

    fn let_computer_think(&mut self) -> Result<(), Stop> {
        self.thought = None;
        if let Some(turn) = Turn::due(&self.saved.table, platform::now()) {
            let (guest, has_person) = (self.venue.guest.clone(), self.venue.has_person);
            let due_at = if has_person { turn.natural_moment() } else { Duration::ZERO };
            let job = Job::start(&self.venue.bell, move |stop| turn.think(guest.as_deref(), stop))?;
            self.thought = Some(Thought { job, reply: None, due_at });
        }
        Ok(())
    }

    fn adjourn(&mut self) -> Result<(), Stop> {
        self.thought = None;
        // The second try is for a move that the page has made in the last moment.
        if self.saved.table.running_clock().is_some() && self.saved.change(&Cause::Adjournment)?.is_err() {
            drop(self.saved.change(&Cause::Adjournment)?);
        }
        Ok(())
    }
}

impl Seat for Local {
    fn sight(&self) -> &Sight {
        &self.sight
    }

    fn sides(&self) -> &[Side] {
        &self.sides
    }

    fn take(&mut self, side: Side, step: Step) -> Result<Option<Told>, Stop> {
        let (language, before) = (self.venue.language, *self.saved.table.position());
        let command = self.saved.table.command(side, step, language.letters());
        Ok(self.change(&Cause::Player(command))?.err().map(|rejection| match rejection {
            Rejection::Refused(refusal) => {
                let refused = board::refused(0, &refusal, &before, language);
                Told { text: refused.text, marks: refused.marks }
            }
            Rejection::Stale => language.phrase("stale").into(),
            Rejection::Forbidden(message) => language.say(&message).into(),
        }))
    }

    fn attend(&mut self) -> Result<(), Stop> {
        let now = platform::now();
        if let Some(thought) = &mut self.thought {
            thought.reply = thought.reply.take().or_else(|| thought.job.finished());
        }
        let ripe = self.thought.take_if(|thought| thought.reply.is_some() && now >= thought.due_at);
        if let Some(reply) = ripe.and_then(|thought| thought.reply) {
            drop(self.change(&Cause::Computer(reply))?);
        } else if !self.saved.table.is_over() && now >= self.next_beat {
            drop(self.change(&Cause::Time)?);
        }
        Ok(())
    }

    fn patience(&self) -> Option<Duration> {
        let ready = self.thought.as_ref().filter(|thought| thought.reply.is_some());
        let next = ready.map_or(self.next_beat, |thought| thought.due_at.min(self.next_beat));
        (!self.saved.table.is_over()).then(|| next.saturating_sub(platform::now()))
    }

    fn play_again(&mut self) -> Result<Option<Told>, Stop> {
        let guest = self.venue.guest.as_ref().map(|guest| guest.name());
        match Settings::new(&self.saved.table.settings().rematch(), guest, secret::seed()) {
            Ok(settings) => {
                *self = Self::new(self.venue.clone(), SavedTable::create(self.venue.store.clone(), settings)?)?;
                Ok(None)
            }
            Err(fault) => Ok(Some(self.venue.language.say(&fault.message).into())),
        }
    }

    fn pgn(&self) -> Result<String, Message> {
        Ok(game::pgn(&self.saved.table, self.saved.started_at, self.venue.language))
    }

    fn review_source(&self) -> Source {
        Source::Store(self.saved.key, self.saved.table.to_record())
    }

    fn leave(&mut self) -> Result<Option<Message>, Stop> {
        self.adjourn()?;
        if !self.saved.table.is_over() {
            return Ok(Some(Message::new("terminal-saved")));
        }
        let level = super::suggested_level(&self.venue.store)?.filter(|_| self.sides.len() == 1);
        Ok(level.map(|level| Message::new("level-suggested").with("level", level)))
    }

    fn key(&self) -> Option<GameKey> {
        Some(self.saved.key)
    }

    fn is_computer_due(&self) -> bool {
        self.thought.is_some()
    }
}

/// Also after a fault or a panic, no clock runs on.
impl Drop for Local {
    fn drop(&mut self) {
        drop(self.adjourn());
    }
}
