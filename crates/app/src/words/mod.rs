//! Facts become sentences, from the Fluent files beside this one: one folder a language, one file a feature.

pub mod analysis;
mod catalog;
mod causes;
pub mod coach;
mod faults;
mod language;
pub mod lessons;
mod message;
pub mod openings;
pub mod pairing;
pub mod pgn;
pub mod refusals;
pub mod review;
pub mod scoresheet;
#[cfg(test)]
mod tests;

pub use causes::cause;
pub use faults::fen_fault;
pub use language::Language;
pub use message::Message;
