//! Challenges and open games. A player has one at most.

use std::{collections::HashMap, time::Duration};

use touchmove_rules::Side;

use super::api::{Challenge, Outcome, Person};
use super::lobby::{Denial, Lobby};
use crate::{common::BySide, table::NewGame};

/// Long enough for a phone that was asleep to learn that its game has begun.
const OUTCOME_LASTS: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct OpenChallenges {
    /// The oldest first.
    open: Vec<Posted>,
    /// By challenger.
    outcomes: HashMap<String, (Outcome, Duration)>,
}

struct Posted {
    id: String,
    from: String,
    to: Option<String>,
    game: NewGame,
}

/// A challenge that was accepted: the game to start, and its two players.
pub struct Pairing {
    pub challenge: String,
    pub challenger: String,
    pub game: NewGame,
    pub players: BySide<String>,
}

impl OpenChallenges {
    pub fn keep_only(&mut self, exists: impl Fn(&str) -> bool) {
        self.open.retain(|posted| exists(&posted.from) && posted.to.as_deref().is_none_or(&exists));
        self.outcomes.retain(|player, _| exists(player));
    }

    pub fn outcome(&self, challenger: &str, now: Duration) -> Option<Outcome> {
        self.outcomes.get(challenger).filter(|(_, at)| now < *at + OUTCOME_LASTS).map(|(outcome, _)| outcome.clone())
    }
}

impl Lobby {
    fn me(&self, device: &str) -> Result<String, Denial> {
        Ok(self.current(device).ok_or(Denial::NoName)?.id.clone())
    }

    pub fn challenge(&mut self, device: &str, id: String, to: Option<String>, game: NewGame) -> Result<(), Denial> {
        let from = self.me(device)?;
        if to.as_ref().is_some_and(|to| *to == from || !self.here().contains_key(to.as_str())) {
            return Err(Denial::NotHere);
        }
        self.challenges.open.retain(|posted| posted.from != from);
        self.challenges.outcomes.remove(&from);
        self.challenges.open.push(Posted { id, from, to, game });
        Ok(())
    }

    /// Takes a challenge off the list, so that only the first to accept it gets it. `lot` is the challenger's side if
    /// they chose none.
    pub fn accept(&mut self, device: &str, id: &str, lot: Side) -> Result<Pairing, Denial> {
        let me = self.me(device)?;
        let is_for_me =
            |posted: &Posted| posted.id == id && posted.from != me && posted.to.as_ref().is_none_or(|to| *to == me);
        let index = self.challenges.open.iter().position(is_for_me).ok_or(Denial::NoSuchChallenge)?;
        if !self.here().contains_key(self.challenges.open[index].from.as_str()) {
            return Err(Denial::NotHere);
        }
        let Posted { id, from, game, .. } = self.challenges.open.remove(index);
        self.challenges.open.retain(|posted| posted.from != me);
        let side = game.seat.map_or(lot, Side::from);
        let game = if game.seat.is_none() && side == Side::Black { game.with_sides_swapped() } else { game };
        let players = BySide::each(|seat| if seat == side { from.clone() } else { me.clone() });
        Ok(Pairing { challenge: id, challenger: from, game: NewGame { seat: Some(side.into()), ..game }, players })
    }

    /// Withdraws one's own challenge, or declines one.
    pub fn cancel(&mut self, device: &str, id: &str, now: Duration) -> Result<(), Denial> {
        let me = self.me(device)?;
        let is_mine = |posted: &Posted| posted.id == id && (posted.from == me || posted.to.as_ref() == Some(&me));
        let index = self.challenges.open.iter().position(is_mine).ok_or(Denial::NoSuchChallenge)?;
        let Posted { id, from, .. } = self.challenges.open.remove(index);
        if from != me {
            self.conclude(from, Outcome { challenge: id, game: None }, now);
        }
        Ok(())
    }

    /// No challenge can pull anybody out of a game. One to a player who has begun another counts as declined.
    pub(super) fn end_challenges_of_the_busy(&mut self, now: Duration) {
        for posted in std::mem::take(&mut self.challenges.open) {
            if self.is_busy(&posted.from) {
                continue;
            }
            match posted.to.as_ref().is_some_and(|to| self.is_busy(to)) {
                true => self.conclude(posted.from, Outcome { challenge: posted.id, game: None }, now),
                false => self.challenges.open.push(posted),
            }
        }
    }

    pub fn conclude(&mut self, challenger: String, outcome: Outcome, now: Duration) {
        self.challenges.outcomes.insert(challenger, (outcome, now));
    }

    /// A challenge waits, unseen, while its challenger is away.
    pub(super) fn challenges_for(&self, me: Option<&Person>, here: &HashMap<&str, &Person>) -> Vec<Challenge> {
        let is_me = |player: &String| me.is_some_and(|me| me.id == *player);
        let is_seen = |posted: &&Posted| {
            is_me(&posted.from) || (here.contains_key(posted.from.as_str()) && posted.to.as_ref().is_none_or(is_me))
        };
        let describe = |posted: &Posted| {
            let to = posted.to.as_ref().map(|to| self.person(to)).transpose().ok()?.cloned();
            Some(Challenge {
                id: posted.id.clone(),
                from: self.person(&posted.from).ok()?.clone(),
                to,
                game: posted.game.clone(),
            })
        };
        self.challenges.open.iter().filter(is_seen).filter_map(describe).collect()
    }
}
