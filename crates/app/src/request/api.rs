//! The body of an answer that is no success.

use serde::Serialize;
use ts_rs::TS;

use crate::board::Refused;

/// The body of every answer that is not a success.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(optional_fields, rename = "Failure")]
pub struct FailureBody {
    pub error: String,
    /// With status 422, for a step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<Refused>,
    /// With status 400: the key of the request that is at fault, such as `fen`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<&'static str>,
}
