//! The position in which a game starts.

use serde::{Deserialize, Serialize};
use touchmove_notation::{FenRepair, is_chess960_fen, read_fen, read_setup, read_setup_strictly};
use touchmove_rules::{FenFault, Position, Variant};

use crate::words::{self, Message};

pub const CHESS960_STARTS: u16 = 960;

/// A position that is stored as its FEN.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Fen(pub Position);

/// A FEN does not tell its variant.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Standard(String),
    Chess960 { chess960: String },
}

pub fn variant(chess960: bool) -> Variant {
    if chess960 { Variant::Chess960 } else { Variant::Standard }
}

/// Reads a FEN that somebody has typed. Castling rights may be spelt as in X-FEN or as in Shredder's FEN.
pub fn read_start(fen: &str, chess960: bool) -> Result<Position, Message> {
    let setup = read_setup_strictly(fen, variant(chess960)).map_err(words::fen_fault)?;
    Position::new(setup).map_err(|fault| {
        if is_chess960_fen(fen) { Message::new("fen-is-chess960") } else { words::fen_fault(fault.into()) }
    })
}

/// The FEN that a pasted text means, and what to say about its repairs. The position may still be impossible.
pub fn mend_fen(text: &str, chess960: bool) -> Result<(String, Vec<Message>), Message> {
    if !chess960 && is_chess960_fen(text) {
        return Err(Message::new("fen-is-chess960"));
    }
    let (setup, repairs) = match read_fen(text, variant(chess960)) {
        Ok(pasted) => (pasted.position.to_setup(), pasted.repairs),
        Err(_) => read_setup(text, variant(chess960)).map_err(words::fen_fault)?,
    };
    // The counters may be left out of any FEN that Touchmove is given.
    let repairs = repairs.into_iter().filter(|&repair| repair != FenRepair::CountersAssumed);
    Ok((setup.to_string(), repairs.map(words::pgn::fen_repair).collect()))
}

pub fn numbered_start(number: u16) -> Result<Position, Message> {
    Position::chess960(number).ok_or(Message::new("start-number-range"))
}

impl TryFrom<Stored> for Fen {
    type Error = FenFault;

    fn try_from(stored: Stored) -> Result<Self, FenFault> {
        match stored {
            Stored::Standard(fen) => Position::from_fen(&fen),
            Stored::Chess960 { chess960 } => Position::from_fen_in(&chess960, Variant::Chess960),
        }
        .map(Self)
    }
}

impl From<Fen> for Stored {
    fn from(Fen(position): Fen) -> Self {
        match position.variant() {
            Variant::Chess960 => Self::Chess960 { chess960: position.to_string() },
            Variant::Standard => Self::Standard(position.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use touchmove_rules::{Bitboard, Role, Side};

    use super::*;

    #[test]
    fn the_960_starts_differ_and_have_their_usual_numbers() {
        let starts: Vec<_> = (0..CHESS960_STARTS).map(|number| numbered_start(number).unwrap()).collect();
        assert_eq!(starts.iter().map(Position::key).collect::<HashSet<_>>().len(), 960);
        for start in &starts {
            assert_eq!((start.board().pieces(Side::White, Role::Bishop) & Bitboard::LIGHT).len(), 1);
        }
        let order = |number: usize| starts[number].to_string()[..8].to_owned();
        assert_eq!([1, 518, 534, 959].map(order), ["bqnbnrkr", "rnbqkbnr", "rnbkqbnr", "rkrnnqbb"]);
    }

    #[test]
    fn a_stored_start_keeps_its_variant_and_a_bare_fen_is_standard_chess() {
        let stored = |position| serde_json::to_string(&Fen(position)).unwrap();
        assert_eq!(stored(Position::start()), r#""rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1""#);
        for position in [Position::start(), numbered_start(518).unwrap(), numbered_start(0).unwrap()] {
            assert_eq!(serde_json::from_str::<Fen>(&stored(position)).unwrap().0.variant(), position.variant());
        }
    }
}
