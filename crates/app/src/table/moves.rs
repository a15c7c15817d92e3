//! The moves of a game as a search gets them.

use serde::{Deserialize, Serialize};
use touchmove_coach::review::Record;
use touchmove_rules::Variant;

use super::start::Fen;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveList {
    start: Fen,
    /// In UCI, with spaces between.
    moves: String,
    few_pieces_draw: bool,
}

impl MoveList {
    pub fn of(record: &Record) -> Self {
        let moves: Vec<_> = record.moves.iter().map(|played| played.uci(record.start.variant()).to_string()).collect();
        Self { start: Fen(record.start), moves: moves.join(" "), few_pieces_draw: record.few_pieces_draw }
    }

    pub fn variant(&self) -> Variant {
        self.start.0.variant()
    }

    /// `None` if a move is not legal.
    pub fn to_record(&self) -> Option<Record> {
        let mut position = self.start.0;
        let mut record = Record::new(position, Vec::new());
        record.few_pieces_draw = self.few_pieces_draw;
        for uci in self.moves.split_whitespace() {
            let legal = position.judge(uci.parse().ok()?).ok()?;
            position = position.play_unchecked(legal);
            record.moves.push(legal);
        }
        Some(record)
    }
}
