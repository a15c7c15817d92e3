//! A place in a game, named by the moves that lead there. That stays true however the variations are ordered.

use std::fmt;

use touchmove_rules::{Move, Position};

use crate::board::uci;
use crate::common::FieldFault;
use crate::words::Message;

#[derive(Clone, Debug)]
pub struct Path {
    start: Position,
    /// `None` is a null move.
    pub moves: Vec<Option<Move>>,
}

impl Path {
    /// `text` is moves in UCI, with spaces between.
    pub fn read(start: Position, text: &str) -> Result<Self, FieldFault> {
        let mut position = start;
        let mut moves = Vec::new();
        for (index, word) in text.split_whitespace().enumerate() {
            let played = word.parse().ok().and_then(|attempt| position.judge(attempt).ok());
            if played.is_none() && word != uci(None, &position) {
                let message = Message::new("analysis-bad-path").number("number", index + 1).quote("text", word);
                return Err(FieldFault { field: "at", message });
            }
            position = after(&position, played);
            moves.push(played);
        }
        Ok(Self { start, moves })
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions = vec![self.start];
        for &played in &self.moves {
            positions.push(after(&positions[positions.len() - 1], played));
        }
        positions
    }
}

fn after(position: &Position, played: Option<Move>) -> Position {
    played.map_or_else(|| position.pass().unwrap_or(*position), |legal| position.play_unchecked(legal))
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.moves.iter().map(|&played| uci(played, &self.start)).collect();
        f.write_str(&words.join(" "))
    }
}
