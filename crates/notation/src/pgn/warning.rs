//! What the reader repaired, as facts.

use std::fmt;

use super::{FaultKind, Place, WrittenMove};
use crate::{FenRepair, Letters};

/// A repair. A game has one warning for each kind, about its first case. `Display` is terse English, after the place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Warning {
    pub place: Place,
    pub kind: WarningKind,
    /// How often the game needed this kind of repair.
    pub times: u32,
}

/// What was repaired.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum WarningKind {
    /// The text is not UTF-8, and was read in the code page that fits it best, such as `windows-1251`.
    Encoding { name: &'static str },
    /// Text outside the games, such as a title or a mail header, was skipped.
    TextSkipped { text: String },
    /// A tag's quotes or brackets were missing, as in `White: Anna`, of another kind, or not escaped.
    TagMended { name: String, value: String },
    /// A tag stands twice with different values, and the last was kept.
    TagRepeated { name: String, value: String },
    /// The `FEN` tag needed a repair.
    Fen(FenRepair),
    /// No `Variant` tag says so, but the `FEN` tag is one of Chess960.
    Chess960Assumed,
    /// The piece letters are not English. Italian, which has the same ones, is given as Spanish.
    Language { letters: Letters },
    /// A move is not written as the standard writes it.
    Spelling { written: Box<WrittenMove>, san: String },
    /// A move is marked as a capture or a check and is none, which may be the trace of a slip.
    WrongMark { written: Box<WrittenMove>, san: String },
    /// A mark that the standard does not have, such as `e.p.`, was left out.
    MarkDropped { text: String },
    /// A word such as `resigns`, or a command outside braces, was kept as a comment.
    MadeComment { text: String },
    /// A move has another number than the next one.
    MoveNumber { written: u32, expected: u32 },
    /// A comment holds braces.
    BracesInComment,
    /// A variation has a fault, and from there on was kept as a comment.
    Variation { fault: FaultKind },
    /// No result follows the moves, and they end in neither checkmate nor stalemate.
    ResultMissing,
    /// A result is not written as the standard writes it.
    ResultSpelling { text: String, result: &'static str },
    /// The `Result` tag and the result after the moves differ.
    ResultsDiffer { tag: String, after_moves: &'static str, kept: &'static str },
    /// The game ends in a checkmate or stalemate that the result contradicts. The board decides.
    ResultAgainstBoard { result: &'static str, kept: &'static str },
    /// The result is `0-0`, `1/2-0` or `0-1/2`: see [`Game::official_result`](super::Game::official_result).
    ResultNotStandard { result: &'static str },
}

impl fmt::Display for WarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Encoding { name } => write!(f, "not UTF-8; read as {name}"),
            Self::TextSkipped { text } => write!(f, "skipped {text:?}, which is not part of a game"),
            Self::TagMended { name, value } => write!(f, "read a malformed tag as {name} {value:?}"),
            Self::TagRepeated { name, value } => write!(f, "the tag {name} stands twice; kept {value:?}"),
            Self::Fen(repair) => repair.fmt(f),
            Self::Chess960Assumed => write!(f, "read as Chess960, which its FEN is"),
            Self::Language { letters } => write!(f, "read the piece letters as {letters}"),
            Self::Spelling { written, san } => write!(f, "read {written} as {san}"),
            Self::WrongMark { written, san } => write!(f, "{written} does not do what its marks say; read as {san}"),
            Self::MarkDropped { text } => write!(f, "left out {text:?}"),
            Self::MadeComment { text } => write!(f, "kept {text:?} as a comment"),
            Self::MoveNumber { written, expected } => write!(f, "move {expected} has the number {written}"),
            Self::BracesInComment => write!(f, "this comment holds braces"),
            Self::Variation { fault } => write!(f, "kept the rest of a variation as a comment: {fault}"),
            Self::ResultMissing => write!(f, "no result follows the moves"),
            Self::ResultSpelling { text, result } => write!(f, "read {text:?} as {result}"),
            Self::ResultsDiffer { tag, after_moves, kept } => {
                write!(f, "the Result tag is {tag:?}, but {after_moves} follows the moves; kept {kept}")
            }
            Self::ResultAgainstBoard { result, kept } => {
                write!(f, "the result is {result}, but the board shows {kept}")
            }
            Self::ResultNotStandard { result } => write!(f, "PGN has no result {result}; kept it in a tag"),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.kind)?;
        if self.times > 1 { write!(f, " ({} times)", self.times) } else { Ok(()) }
    }
}
