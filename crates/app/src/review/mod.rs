//! The review of a finished game.

mod annotate;
pub(crate) mod api;
mod audience;
mod store;
mod view;

pub use self::annotate::{annotated, sign};
pub use self::api::{ReviewProgress, ReviewedMove};
pub use self::audience::{Audience, check_length, faults, record, tally, threads};
pub use self::store::Reviewed;
pub(crate) use self::view::marks_of_combination;
pub use self::view::{accuracy, chances, moves, view};
