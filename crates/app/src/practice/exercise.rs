//! A puzzle, whether shipped or from somebody's own game, and whose mistakes a game holds.

use touchmove_coach::puzzle::{self, Mistake, Puzzle, Shipped, shipped};
use touchmove_coach::review::Review;

use super::store::StoredMistake;
use crate::{game::Seat, table::Table};

/// What the ids of own mistakes begin with. No shipped id does.
const OWN: &str = "own-";

/// A puzzle, with where it comes from.
#[derive(Clone, Debug)]
pub enum Exercise {
    Shipped(&'static Shipped),
    Own(Box<StoredMistake>),
}

impl Exercise {
    pub fn shipped(id: &str) -> Option<Self> {
        shipped().iter().find(|known| known.id == id).map(Self::Shipped)
    }

    pub fn key_of_own(id: &str) -> Option<i64> {
        id.strip_prefix(OWN)?.parse().ok()
    }

    pub fn id(&self) -> String {
        match self {
            Self::Shipped(shipped) => shipped.id.to_owned(),
            Self::Own(mistake) => format!("{OWN}{}", mistake.key),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Shipped(shipped) => &shipped.puzzle,
            Self::Own(mistake) => &mistake.puzzle,
        }
    }
}

/// The mistakes of those who hold the seats of a finished game. Without a stored review this searches the whole game
/// briefly. Either way it takes up to a second or two.
pub fn mistakes_in(table: &Table, seats: &[Seat], stored: Option<Review>) -> Vec<Mistake> {
    let Some(review) = stored.or_else(|| puzzle::glance_over(&table.to_record())) else { return Vec::new() };
    let own = seats.iter().filter(|seat| is_played_by_holder(table, seat));
    own.flat_map(|seat| puzzle::mistakes(&review, seat.side)).collect()
}

/// At one screen one player holds both seats, and only the typed names can tell that a side was somebody else's.
pub fn is_played_by_holder(table: &Table, seat: &Seat) -> bool {
    let settings = table.settings();
    let is_shared = !settings.across_devices && settings.computer.is_none();
    let Some(holder) = seat.name.as_ref().filter(|_| is_shared) else { return true };
    let is_holders = |side| settings.names[side].as_ref().map(|typed| typed.to_lowercase() == holder.to_lowercase());
    is_holders(seat.side).unwrap_or(is_holders(!seat.side) != Some(true))
}
