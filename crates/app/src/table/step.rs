//! Steps as they are written, and those that are the arbiter's business.

use std::fmt;

use touchmove_arbiter as arbiter;
use touchmove_arbiter::Game;
use touchmove_notation::{Letters, MoveFault, read_move};
use touchmove_rules::{Attempt, Side};

use super::{decide::Unavailable, event::Offer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Anything that is no other step is taken for a move.
    Move(String),
    Claim,
    ClaimWith(String),
    Resign(Side),
    Flag(Side),
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
    Withdraw(Offer),
    /// Ends a game whose other player has left.
    Abandon {
        asks_for_win: bool,
    },
    Resume,
    RetryEngine,
    DismissCoach,
}

/// A step that is turned down by the rules of chess or of the table.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Arbiter(arbiter::Refusal),
    Move { fault: MoveFault, typed: String },
    Unavailable(Unavailable),
}

impl Step {
    /// Reads a step that `sender` takes.
    pub fn read(text: &str, sender: Side) -> Self {
        let text = text.trim();
        let (verb, object) = text.split_once(':').unwrap_or((text, ""));
        let side = Side::ALL.into_iter().find(|side| side.name() == object);
        let offer = Offer::ALL.into_iter().find(|offer| offer.name() == object);
        match (verb, side, offer) {
            _ if text == "claim" => Self::Claim,
            _ if text == "resign" => Self::Resign(sender),
            _ if text == "resume" => Self::Resume,
            _ if text == "retry-engine" => Self::RetryEngine,
            _ if text == "dismiss-coach" => Self::DismissCoach,
            ("abandon", ..) if ["win", "draw"].contains(&object) => Self::Abandon { asks_for_win: object == "win" },
            ("claim", ..) => Self::ClaimWith(object.to_owned()),
            ("resign", Some(side), _) => Self::Resign(side),
            ("flag", Some(side), _) => Self::Flag(side),
            ("offer", _, Some(offer)) => Self::Offer(offer),
            ("accept", _, Some(offer)) => Self::Accept(offer),
            ("decline", _, Some(offer)) => Self::Decline(offer),
            ("withdraw", _, Some(offer)) => Self::Withdraw(offer),
            _ => Self::Move(text.to_owned()),
        }
    }

    /// The move that the step plays, as it was typed.
    pub fn typed_move(&self) -> Option<&str> {
        match self {
            Self::Move(typed) | Self::ClaimWith(typed) => Some(typed),
            _ => None,
        }
    }
}

/// Writes the step as its sender would.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(typed) => f.write_str(typed),
            Self::Claim => f.write_str("claim"),
            Self::ClaimWith(typed) => write!(f, "claim:{typed}"),
            Self::Resign(_) => f.write_str("resign"),
            Self::Flag(side) => write!(f, "flag:{side}"),
            Self::Offer(offer) => write!(f, "offer:{}", offer.name()),
            Self::Accept(offer) => write!(f, "accept:{}", offer.name()),
            Self::Decline(offer) => write!(f, "decline:{}", offer.name()),
            Self::Withdraw(offer) => write!(f, "withdraw:{}", offer.name()),
            Self::Abandon { asks_for_win } => f.write_str(if *asks_for_win { "abandon:win" } else { "abandon:draw" }),
            Self::Resume => f.write_str("resume"),
            Self::RetryEngine => f.write_str("retry-engine"),
            Self::DismissCoach => f.write_str("dismiss-coach"),
        }
    }
}

/// Puts a move, a claim, a resignation or a flag to the arbiter. Any other step is unreadable to it.
pub fn put_to_arbiter(game: &mut Game, step: &Step, letters: Letters) -> Result<(), Refusal> {
    if game.ending().is_some() {
        return Err(arbiter::Refusal::GameOver.into());
    }
    match step {
        Step::Claim => game.claim().map(drop),
        Step::ClaimWith(typed) => game.claim_with(attempt(game, typed, letters)?).map(drop),
        Step::Resign(side) => game.resign(*side),
        Step::Flag(side) => game.flag(*side),
        _ => game.play(attempt(game, &step.to_string(), letters)?).map(drop),
    }
    .map_err(Refusal::from)
}

fn attempt(game: &Game, typed: &str, letters: Letters) -> Result<Attempt, Refusal> {
    match read_move(game.position(), typed, letters) {
        Ok(legal) => Ok(legal.uci(game.position().variant())),
        Err(fault) => Err(Refusal::Move { fault, typed: typed.to_owned() }),
    }
}

impl From<arbiter::Refusal> for Refusal {
    fn from(refusal: arbiter::Refusal) -> Self {
        Self::Arbiter(refusal)
    }
}
