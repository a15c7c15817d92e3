//! Questions about a position on a wooden board.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::{Arrow, LegalMove, Marks, Ply, Verdict};
use crate::common::{Rules, SideName, SquareName};

/// The body of `POST /api/referee`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Question {
    /// A whole FEN, or just the board and the side to move. Then every king and rook at home may still castle.
    pub fen: String,
    /// Yes or no to doubts, by their `id`. They are about `fen`, whenever they were given.
    pub answers: Option<BTreeMap<String, bool>>,
    /// Moves that were made since `fen`, in UCI. The question is about the position after them.
    pub moves: Option<Vec<String>>,
    pub rules: Option<Rules>,
    pub chess960: Option<bool>,
    /// Is this move allowed? In UCI or as a person types it.
    pub attempt: Option<String>,
    /// What if this side's time ran out now?
    pub flag: Option<SideName>,
}

/// The body of `POST /api/fen`.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct PastedFen {
    pub fen: String,
    pub chess960: Option<bool>,
}

/// What a pasted text means, as the other routes take it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct MendedFen {
    pub fen: String,
    /// A sentence for each repair.
    pub warnings: Vec<String>,
}

/// The answer to a FEN that can be read. One that cannot gets status 400.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Answer {
    /// The whole FEN that was judged. Send it with the next question, or start a game from it.
    pub fen: String,
    pub turn: SideName,
    /// `impossible`, `playing`, `check`, or the name of an ending.
    pub finding: &'static str,
    /// A slip in setting up, which the sentences then name: `sideways`, `wrong-ends`, `king-and-queen` or
    /// `knight-and-bishop`.
    pub slip: Option<&'static str>,
    pub headline: String,
    pub text: String,
    pub marks: Marks,
    pub checked: Option<SquareName>,
    /// If the game is over in this position.
    pub verdict: Option<Verdict>,
    pub legal: Vec<LegalMove>,
    /// As in a `View`.
    pub castlings: Vec<Arrow>,
    /// Where the other side's pieces could go if it were their turn.
    pub waiting: Vec<LegalMove>,
    /// What the board alone does not tell.
    pub doubts: Vec<Doubt>,
    pub attempt: Option<AttemptAnswer>,
    pub flag: Option<Verdict>,
}

/// A question back, to be answered with yes or no.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Doubt {
    pub id: String,
    /// False if the FEN, an answer or a move has settled it.
    pub open: bool,
    pub text: String,
    pub marks: Marks,
    /// What `fen` assumes.
    pub yes: bool,
    /// The FEN with the other answer.
    pub otherwise: String,
    /// True if it changes the moves of this turn; false if it matters only for playing on.
    pub matters_now: bool,
    /// The piece of the waiting side whose moves it changes.
    pub matters_to: Option<SquareName>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct AttemptAnswer {
    pub text: String,
    pub marks: Marks,
    /// The id of the rule that it breaks.
    pub rule: Option<&'static str>,
    /// For `moves`, if it is allowed.
    pub uci: Option<String>,
    /// The move and the position after it, if it is allowed.
    pub played: Option<Ply>,
}
