//! Why a game cannot be read, as facts.

use std::{error::Error, fmt};

use touchmove_rules::{FenFault, Position, Side};

use super::{Place, limits};
use crate::{Letters, MoveFault};

/// Why a game cannot be read, and where. `Display` is terse English, after the place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Fault {
    pub place: Place,
    pub kind: FaultKind,
    /// The last wrong move number before a move that cannot be played. Moves may be missing there, or written twice.
    pub misnumbered: Option<Misnumbered>,
}

/// A move that has another number than the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Misnumbered {
    pub place: Place,
    pub written: u32,
    pub expected: u32,
}

/// A move as the file has it. `Display` writes it with its number, such as `7... Nf6`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenMove {
    /// The text, cut short if it is far too long for a move.
    pub text: String,
    /// The position in which it was to be played.
    pub position: Position,
    /// The number that it has in the file, which need not be the position's.
    pub number: u32,
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum FaultKind {
    /// A word among the moves is not a move, or not a legal one, or could be more than one.
    Move { written: Box<WrittenMove>, fault: MoveFault },
    /// A move has the piece letter of a `foreign` language, and those before it were in `letters`.
    MixedLetters { written: Box<WrittenMove>, letters: Letters, foreign: Letters },
    /// The move numbers show that a move of `side` was left out.
    MoveMissing { number: u32, side: Side },
    /// A null move stands in the main line, or answers a check.
    NullMove,
    /// The moves go on after the result.
    MovesAfterResult,
    /// A `{` has no `}`.
    UnclosedComment,
    /// A `(` has no `)`.
    UnclosedVariation,
    /// A `)` or `}` closes nothing.
    NothingToClose { bracket: char },
    /// A variation stands before the first move of its line.
    VariationWithoutMove,
    /// A line among the tags starts with `[` and is no tag.
    UnreadableTag,
    /// The `FEN` tag is not a position.
    Fen(FenFault),
    /// There are two different `FEN` tags.
    TwoPositions,
    /// The `Variant` tag names a game that is neither chess nor Chess960.
    Variant { name: String },
    /// There is text, but no game in it.
    NoGame,
    /// The file is a document, an archive other than ZIP, or UTF-16 without its mark.
    NotText,
    /// A ZIP file holds no file whose name says PGN, FEN or EPD.
    ZipWithoutGames,
    /// A ZIP file, or a file in it, is damaged, has a password, or is packed by a method other than Deflate.
    ZipUnreadable,
    /// A ZIP file, packed or unpacked, is larger than [`limits::ZIP_BYTES`].
    ZipTooLarge,
    /// Variations nest deeper than [`limits::NESTING`].
    TooDeep,
    /// A tag is longer than [`limits::TAG_BYTES`].
    TagTooLong,
    /// There are more tags than [`limits::TAGS`].
    TooManyTags,
    /// The game is longer than [`limits::GAME_BYTES`].
    TooLong,
}

impl FaultKind {
    /// Whether a move cannot be read or played, or is missing.
    pub fn is_in_moves(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::MixedLetters { .. } | Self::MoveMissing { .. } | Self::NullMove)
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dots = if self.position.turn() == Side::White { "." } else { "..." };
        write!(f, "{}{dots} {}", self.number, self.text)
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { written, fault } => write!(f, "{written}: {fault}"),
            Self::MixedLetters { written, letters, foreign } => {
                write!(f, "{written} is {foreign}, but the game is in {letters}")
            }
            Self::MoveMissing { number, side } => write!(f, "{side}'s move {number} is missing"),
            Self::NullMove => write!(f, "a null move is allowed only in a variation, and not in check"),
            Self::MovesAfterResult => write!(f, "the moves go on after the result"),
            Self::UnclosedComment => write!(f, "this comment is never closed"),
            Self::UnclosedVariation => write!(f, "this variation is never closed"),
            Self::NothingToClose { bracket } => write!(f, "this {bracket} closes nothing"),
            Self::VariationWithoutMove => write!(f, "no move stands before this variation"),
            Self::UnreadableTag => write!(f, "this is not a tag"),
            Self::Fen(fault) => write!(f, "the FEN tag is not a position: {fault}"),
            Self::TwoPositions => write!(f, "there are two different FEN tags"),
            Self::Variant { name } => write!(f, "the variant {name:?} is neither chess nor Chess960"),
            Self::NoGame => write!(f, "there is no game in this text"),
            Self::NotText => write!(f, "this is not plain text"),
            Self::ZipWithoutGames => write!(f, "this ZIP file holds no PGN file"),
            Self::ZipUnreadable => write!(f, "this cannot be unpacked"),
            Self::ZipTooLarge => write!(f, "this ZIP file holds more than {} bytes", limits::ZIP_BYTES),
            Self::TooDeep => write!(f, "variations nest more than {} deep", limits::NESTING),
            Self::TagTooLong => write!(f, "this tag has more than {} bytes", limits::TAG_BYTES),
            Self::TooManyTags => write!(f, "there are more than {} tags", limits::TAGS),
            Self::TooLong => write!(f, "this game has more than {} bytes", limits::GAME_BYTES),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.kind)?;
        let Some(Misnumbered { place, written, expected }) = self.misnumbered else { return Ok(()) };
        write!(f, " (at {place}, move {expected} has the number {written})")
    }
}

impl Error for Fault {}
