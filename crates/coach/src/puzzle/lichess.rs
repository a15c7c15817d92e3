//! A puzzle as the columns `FEN` and `Moves` of Lichess's file spell it.

use std::{error::Error, fmt};

use touchmove_rules::{FenFault, Position};

use super::Puzzle;

/// Why two columns make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleFault {
    /// The position cannot be read, or cannot be.
    Fen(FenFault),
    /// This is no legal move in UCI at its place.
    Move(String),
    /// The moves are not the opponent's and the solver's in turn, ending with the solver's.
    Length,
}

impl fmt::Display for PuzzleFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fen(fault) => fault.fmt(f),
            Self::Move(text) => write!(f, "{text} is no legal move"),
            Self::Length => f.write_str("the moves must begin with the opponent's and end with the solver's"),
        }
    }
}

impl Error for PuzzleFault {}

impl Puzzle {
    /// The first of `moves` is the opponent's.
    ///
    /// # Errors
    /// What is wrong with the position, or with the first move that does not fit.
    pub fn from_lichess(fen: &str, moves: &str) -> Result<Self, PuzzleFault> {
        let before = Position::from_fen(fen).map_err(PuzzleFault::Fen)?;
        let mut position = before;
        let mut line = Vec::new();
        for text in moves.split_whitespace() {
            let legal = text.parse().ok().and_then(|attempt| position.judge(attempt).ok());
            let legal = legal.ok_or_else(|| PuzzleFault::Move(text.to_owned()))?;
            position = position.play_unchecked(legal);
            line.push(legal);
        }
        let (&lead_in, solution) = line.split_first().ok_or(PuzzleFault::Length)?;
        Self::new(&before, lead_in, solution, solution.len()).ok_or(PuzzleFault::Length)
    }

    /// The two columns.
    pub fn to_lichess(&self) -> [String; 2] {
        [self.before.to_string(), self.in_uci(&[self.lead_in.as_slice(), &self.solution].concat())]
    }
}
