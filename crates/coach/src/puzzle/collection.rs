//! The puzzles that come with the crate. The example `puzzles` makes their file.

use std::sync::LazyLock;

use touchmove_rules::Variant;

use super::Puzzle;
use crate::motif::Motif;

/// The motifs of the shipped puzzles, in the order in which a beginner can take them on.
pub const THEMES: &[Motif] = &[
    Motif::HangingPiece,
    Motif::Mate,
    Motif::BackRankMate,
    Motif::Fork,
    Motif::Skewer,
    Motif::DiscoveredAttack,
    Motif::Pin,
    Motif::TrappedPiece,
];

/// How a puzzle compares with others of its motif, by its length and by how often the levels find its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Such as `"easy"`.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// A puzzle of the collection.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shipped {
    /// Eight hexadecimal digits that stay with the position, so that progress can be stored under them.
    pub id: &'static str,
    /// One of [`THEMES`].
    pub theme: Motif,
    /// Among those of its theme.
    pub difficulty: Difficulty,
    /// The puzzle itself.
    pub puzzle: Puzzle,
}

pub(super) const FILE: &str = include_str!("shipped.txt");

/// All shipped puzzles, by theme, and within a theme from the easiest to the hardest.
pub fn shipped() -> &'static [Shipped] {
    // A test proves that every line can be read.
    static ALL: LazyLock<Vec<Shipped>> = LazyLock::new(|| FILE.lines().filter_map(read).collect());
    &ALL
}

/// `ID;THEME;DIFFICULTY;PUZZLE`.
fn read(line: &'static str) -> Option<Shipped> {
    let [id, theme, difficulty, puzzle] = line.splitn(4, ';').collect::<Vec<_>>().try_into().ok()?;
    Some(Shipped {
        id,
        theme: Motif::from_name(theme)?,
        difficulty: Difficulty::ALL.into_iter().find(|known| known.name() == difficulty)?,
        puzzle: Puzzle::read(puzzle, Variant::Standard)?,
    })
}
