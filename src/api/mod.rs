//! What goes over HTTP, as plain data. `web/src/api/types.ts` is generated from these types.
//!
//! Every `text`, `headline`, `label` and `status` is a finished sentence or phrase in the reader's language.

mod library;
mod lobby;
mod names;
mod questions;
mod referee;
mod request;
mod room;
mod rulebook;
mod tree;
#[cfg(test)]
mod typescript;
mod view;

pub use library::*;
pub use lobby::*;
pub use names::*;
pub use questions::*;
pub use referee::*;
pub use request::*;
pub use room::*;
pub use rulebook::*;
pub use tree::*;
pub use view::*;
