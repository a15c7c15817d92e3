//! Judges moves and whole games, and finds what is worth saying about each move.
//!
//! ```
//! use touchmove_coach::{motif::Motif, review::{Analyst, Verdict}};
//! use touchmove_rules::Position;
//!
//! let position = Position::from_fen("4r1k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1")?;
//! let judgement = Analyst::new(false).judge(&position, &[], position.judge("d1d7".parse()?)?, 5_000);
//! assert_eq!(judgement.verdict, Some(Verdict::Blunder));
//! assert_eq!(judgement.motifs(), [Motif::Mate, Motif::BackRankMate]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Searches are limited by nodes and start afresh, so a result is the same on every machine.

mod analyst;
mod drawback;
pub(crate) mod features;
mod game;
mod judgement;
mod oversight;
mod peers;
mod practice;
mod purpose;
mod reason;
mod remark;
mod scale;
mod survey;
#[cfg(test)]
mod tests;
mod text;
mod threat;

pub use analyst::{Analyst, Finding};
pub use drawback::{Answer, Drawback, Flaw};
pub use game::{Record, Review};
pub use judgement::Judgement;
pub use oversight::Oversight;
pub use peers::Comparison;
pub use practice::Practice;
pub use purpose::Purpose;
pub use reason::Reason;
pub use remark::{Draw, Remark};
pub use scale::{Verdict, chances, chances_of_centipawns, fitted};
pub use survey::{Look, STUDY, Survey, Watch};
pub use threat::Threat;
