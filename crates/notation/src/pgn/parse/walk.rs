//! How far the reader has come in one line of moves.

use touchmove_rules::{Move, Position, Replay, Side};

use super::{
    Notes, Stumble,
    notes::{Slip, excerpt},
    tokens::Number,
};
use crate::pgn::{FaultKind, Keep, Line, Nag, Ply, WarningKind, WrittenMove};

pub struct Walk {
    pub position: Position,
    /// The position before the last move, in which its variations start. Only [`Keep::Everything`] needs it.
    pub before: Replay,
    pub plies: usize,
    /// What the file's move numbers add to the position's.
    pub shift: u32,
    /// A move number that waits for its move, and its place.
    pub number: Option<(usize, Number)>,
    /// Signs before the line's first move, which belong to that move.
    pub early_nags: Vec<Nag>,
}

impl Walk {
    pub fn new(position: Position) -> Self {
        Self { position, before: Replay::new(&position), plies: 0, shift: 0, number: None, early_nags: Vec::new() }
    }

    /// The start of an alternative to the last move.
    pub fn branch(&self) -> Self {
        Self { shift: self.shift, ..Self::new(self.before.position()) }
    }

    /// The number that the file should give to the next move.
    pub fn next_number(&self) -> u32 {
        self.position.fullmove_number().wrapping_add(self.shift)
    }

    pub fn written(&self, text: &str) -> Box<WrittenMove> {
        Box::new(WrittenMove { text: excerpt(text), position: self.position, number: self.next_number() })
    }

    pub fn advance(&mut self, played: Option<Move>, after: &Position, line: &mut Line, keep: Keep) {
        if keep != Keep::Summary {
            line.plies.push(Ply { played, ..Ply::null() });
            self.before = Replay::new(&self.position);
        }
        self.position = *after;
        self.plies += 1;
    }

    /// Holds the waiting number against the move that is due. A wrong number is only a slip, but one for the wrong
    /// side means that a move was left out, and that every later move would go to the wrong player.
    pub fn settle_number(&mut self, notes: &mut Notes) -> Result<Option<Slip>, Stumble> {
        let Some((at, Number { value, is_blacks })) = self.number.take() else { return Ok(None) };
        let expected = self.next_number();
        let side = self.position.turn();
        let written = value.unwrap_or(expected);
        let is_for_other_side = match side {
            Side::White => is_blacks,
            Side::Black => !is_blacks && written != expected && self.plies > 0,
        };
        if is_for_other_side {
            return Err(Stumble::new(at, FaultKind::MoveMissing { number: expected, side }));
        }
        if written == expected {
            return Ok(None);
        }
        notes.add(at, WarningKind::MoveNumber { written, expected });
        self.shift = written.wrapping_sub(self.position.fullmove_number());
        Ok(Some(Slip { at, written, expected }))
    }
}
