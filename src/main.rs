//! Touchmove.
fn main() {}
