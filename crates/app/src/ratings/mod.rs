//! The club rating.

pub(crate) mod api;
mod glicko;
mod view;

pub use self::api::{RatingHistory, RatingList, RatingVisibility};
pub use self::glicko::Ratings;
pub(crate) use self::glicko::{FIRST_RATING, RatedGame};
pub use self::view::{history, list};
