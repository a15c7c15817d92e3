//! What a use case is told about whoever asks, and how it says no.

pub(crate) mod api;

pub use self::api::FailureBody;
