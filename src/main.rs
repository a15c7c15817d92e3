//! Touchmove.
mod api;
fn main() {}
