//! The shape of the instinct's network, which the levels and the example `levels_fit` must agree on.

/// The inputs that describe the position come first.
pub const SCENE_INPUTS: usize = 1230;
/// All inputs, for the position and the move together.
pub const INPUTS: usize = 3590;
pub const HIDDEN: usize = 32;
/// A weight of 1.0, as stored in a signed byte. Output weights give bits, not nats.
pub const WEIGHT_ONE: i32 = 64;
