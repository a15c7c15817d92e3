//! Rulings on a position that somebody has copied from a wooden board.

mod answer;
pub(crate) mod api;

pub use self::answer::answer;
pub use self::api::{Answer, MendedFen, PastedFen, Question};
