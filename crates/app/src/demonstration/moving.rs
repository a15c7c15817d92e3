//! Moves on the demonstration board, where the host may move either side.

use touchmove_coach::lesson::Ground;
use touchmove_notation::MoveFault;
use touchmove_rules::{Attempt, Bitboard, Illegal, Square};

use crate::board::ground::refused;
use crate::board::{Refused, read_attempt};
use crate::words::Language;

pub struct Played {
    pub before: Ground,
    pub attempt: Attempt,
    pub after: Ground,
}

/// The board, and the same with the other side to move unless a king is in check.
pub fn either_side(ground: Ground) -> impl Iterator<Item = Ground> {
    let passed = match ground {
        Ground::Game(position) => position.pass().map(Ground::Game),
        Ground::Free(free) => Some(Ground::Free(free.pass())),
    };
    [ground].into_iter().chain(passed)
}

pub fn reach(ground: Ground, from: Square) -> Bitboard {
    either_side(ground).flat_map(|ground| ground.reach(from)).collect()
}

fn try_on(before: Ground, typed: &str, language: Language) -> Result<Played, MoveFault> {
    let attempt = read_attempt(&before, typed, language.letters())?;
    Ok(Played { before, attempt, after: before.play(attempt)? })
}

/// A move of the side whose turn it is.
pub fn play_in_turn(ground: Ground, typed: &str, language: Language) -> Result<Played, Box<Refused>> {
    try_on(ground, typed, language).map_err(|fault| refused(fault, typed, &ground, language).into())
}

pub fn play_either_side(ground: Ground, typed: &str, language: Language) -> Result<Played, Box<Refused>> {
    let is_meant = |passed: &Ground| match try_on(ground, typed, language) {
        Ok(_) => false,
        Err(MoveFault::Illegal(Illegal::NotYourPiece { .. })) => true,
        Err(_) => try_on(*passed, typed, language).is_ok(),
    };
    play_in_turn(either_side(ground).nth(1).filter(is_meant).unwrap_or(ground), typed, language)
}
