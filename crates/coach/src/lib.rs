#![doc = include_str!("../README.md")]

pub mod advice;
pub mod analysis;
pub mod ending;
pub mod lesson;
pub mod mend;
pub mod motif;
pub mod puzzle;
pub mod review;

/// No review or hint misses a mate in this many moves, for either side.
const SURE_MATES: u32 = 3;
