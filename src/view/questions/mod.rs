//! Questions about a board, for those who cannot see it: where are my knights, what attacks e5.

mod answer;
mod cues;
mod query;
mod reach;
mod subject;
#[cfg(test)]
mod tests;

pub use query::Query;
pub use subject::Subject;
