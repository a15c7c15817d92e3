//! Questions about a board, for those who cannot see it: where are my knights, what attacks e5.

mod answer;
pub(crate) mod api;
mod query;
mod reach;
mod subject;
#[cfg(test)]
mod tests;

pub use self::api::{BoardAnswer, BoardQuestion};
pub use self::query::Inquiry;
pub use self::subject::Subject;
