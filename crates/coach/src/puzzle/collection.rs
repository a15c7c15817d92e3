//! Rated puzzles in one compact file. The example `puzzles` makes the one that comes with the crate.

use std::ops::RangeInclusive;

use super::{Puzzle, RATINGS, Themes};

/// The file of the puzzles that come with the crate. A program that never names it does not carry it.
pub static SHIPPED: &[u8] = include_bytes!("shipped.bin");

/// Ratings are kept in steps of this many points.
const STEP: u16 = 10;

/// A band of ratings.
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

    /// The band of a rating.
    pub fn of(rating: u16) -> Self {
        Self::ALL.into_iter().find(|band| rating <= *band.ratings().end()).unwrap_or(Self::Hard)
    }

    /// The ratings of this band.
    pub const fn ratings(self) -> RangeInclusive<u16> {
        match self {
            Self::Easy => *RATINGS.start()..=999,
            Self::Medium => 1_000..=1_399,
            Self::Hard => 1_400..=*RATINGS.end(),
        }
    }

    /// Such as `"easy"`.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// What is known about a puzzle without unpacking it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// It stays with the position, so that progress can be stored under it.
    pub id: u32,
    /// An estimate, on Lichess's scale.
    pub rating: u16,
    /// What it is about.
    pub themes: Themes,
    packed: &'static [u8],
}

impl Entry {
    /// The puzzle itself.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::unpack(&mut { self.packed }).expect("it was unpacked when the collection was read")
    }
}

/// Puzzles with ratings and themes.
///
/// ```
/// use touchmove_coach::puzzle::{Collection, SHIPPED, Theme};
///
/// let shipped = Collection::read(SHIPPED).unwrap();
/// let fork = shipped.entries().iter().find(|entry| entry.themes.contains(Theme::Fork) && entry.rating < 900).unwrap();
/// assert_eq!(fork.puzzle().id(), fork.id);
/// ```
#[derive(Clone, Debug)]
pub struct Collection {
    /// By id.
    entries: Vec<Entry>,
}

impl Collection {
    /// Reads a file of [`record`](Self::record)s. `None` if it is damaged.
    pub fn read(mut file: &'static [u8]) -> Option<Self> {
        let mut entries = Vec::new();
        while let Some(&steps) = file.split_off_first() {
            let themes = Themes(u32::from_le_bytes(file.split_off(..4)?.try_into().ok()?));
            let packed = file;
            let id = Puzzle::unpack(&mut file)?.id();
            let packed = &packed[..packed.len() - file.len()];
            entries.push(Entry { id, rating: RATINGS.start() + STEP * u16::from(steps), themes, packed });
        }
        entries.sort_unstable_by_key(|entry| entry.id);
        Some(Self { entries })
    }

    /// One puzzle as the file holds it. `None` if it cannot be [packed](Puzzle::pack).
    pub fn record(puzzle: &Puzzle, rating: u16, themes: Themes) -> Option<Vec<u8>> {
        let steps = (Self::rounded(rating) - RATINGS.start()) / STEP;
        Some([&[steps as u8][..], &themes.0.to_le_bytes(), &puzzle.pack()?].concat())
    }

    /// The nearest rating that the file can hold.
    pub fn rounded(rating: u16) -> u16 {
        (rating.clamp(*RATINGS.start(), *RATINGS.end()) + STEP / 2) / STEP * STEP
    }

    /// All of them, in no order that has a meaning.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The one with this id.
    pub fn get(&self, id: u32) -> Option<&Entry> {
        self.entries.get(self.entries.binary_search_by_key(&id, |entry| entry.id).ok()?)
    }
}
