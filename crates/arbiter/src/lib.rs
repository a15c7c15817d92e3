//! A chess arbiter.

pub mod mate;
