//! An opening's name.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, such as `C50`.
    pub eco: String,
    /// In the reader's language, if that has a name for it.
    pub name: String,
}
