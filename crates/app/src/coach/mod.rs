//! The coach at a table.

pub(crate) mod api;
mod view;

pub use self::api::{Advice, CoachCheck, CoachQuestion, Hints, Remark};
pub use self::view::{advice, hints, warning};
pub(crate) use self::view::{hint_steps, way_of};
