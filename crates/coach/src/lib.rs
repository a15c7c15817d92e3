//! A chess teacher. It returns facts, such as which piece, which square and which line, and makes no sentences.

pub mod advice;
pub mod lesson;
pub mod motif;
pub mod puzzle;
pub mod review;
