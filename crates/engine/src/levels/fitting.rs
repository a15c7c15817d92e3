//! What the examples that fit and tune the levels need of their inside. It is no part of the crate's promise.

pub use super::{
    features::{Description, Person},
    inputs::{BYTE_ROWS, GATE_ROWS, PLAN_ROWS, SCENE_INPUTS, SECOND, WEIGHT_ONE, WIDTH},
    sight::{ATTACK_CLASSES, MissRates, RECAPTURE, Sight, attack_class},
    style::Phase,
};
