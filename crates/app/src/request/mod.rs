//! What every use case is told about whoever asks, how it says no, and the parts that every route is made of.

pub(crate) mod api;
mod changes;
mod failure;
mod live;
mod route;
mod visitor;

pub(crate) use self::changes::Recipient;
pub use self::failure::Failure;
pub use self::live::{Heard, Live};
pub(crate) use self::route::{Asked, Feature, List, PGN_TYPE, SentToKnown, download, remembering};
pub use self::route::{BODY_BYTES, Body, RememberDevice, Segment, Sent};
pub use self::visitor::{Asking, Host, Visitor};
