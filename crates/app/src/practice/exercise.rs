//! A puzzle, with where it comes from.

use std::fmt;

use touchmove_coach::puzzle::{Entry, Puzzle, Themes};

use super::mistakes::StoredMistake;

const OWN: &str = "own-";
const IMPORTED: &str = "imported-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleId {
    Shipped(u32),
    Imported(i64),
    Own(i64),
}

impl PuzzleId {
    /// Reads what `Display` writes.
    pub fn read(text: &str) -> Option<Self> {
        let own = || text.strip_prefix(OWN)?.parse().ok().map(Self::Own);
        let imported = || text.strip_prefix(IMPORTED)?.parse().ok().map(Self::Imported);
        u32::from_str_radix(text, 16).ok().map(Self::Shipped).or_else(own).or_else(imported)
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shipped(id) => write!(f, "{id:08x}"),
            Self::Imported(key) => write!(f, "{IMPORTED}{key}"),
            Self::Own(key) => write!(f, "{OWN}{key}"),
        }
    }
}

/// A shipped or an imported puzzle.
#[derive(Clone, Debug)]
pub struct Rated {
    pub id: PuzzleId,
    pub rating: u16,
    pub themes: Themes,
    pub puzzle: Puzzle,
}

impl From<&Entry> for Rated {
    fn from(entry: &Entry) -> Self {
        Self { id: PuzzleId::Shipped(entry.id), rating: entry.rating, themes: entry.themes, puzzle: entry.puzzle() }
    }
}

#[derive(Clone, Debug)]
pub enum Exercise {
    Rated(Rated),
    Own(StoredMistake),
}

impl Exercise {
    pub fn id(&self) -> PuzzleId {
        match self {
            Self::Rated(rated) => rated.id,
            Self::Own(mistake) => PuzzleId::Own(mistake.key),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Rated(rated) => &rated.puzzle,
            Self::Own(mistake) => &mistake.puzzle,
        }
    }
}
