//! What goes over HTTP, as plain data. `web/src/api/types.ts` is generated from these types.
//!
//! Every `text`, `headline`, `label` and `status` is a finished sentence or phrase in the reader's language.

mod coach;
mod lesson;
mod library;
mod lobby;
mod names;
mod practice;
mod questions;
mod rating;
mod referee;
mod request;
mod review;
mod room;
mod rulebook;
mod tournament;
mod tree;
#[cfg(test)]
mod typescript;
mod view;

pub use coach::*;
pub use lesson::*;
pub use library::*;
pub use lobby::*;
pub use names::*;
pub use practice::*;
pub use questions::*;
pub use rating::*;
pub use referee::*;
pub use request::*;
pub use review::*;
pub use room::*;
pub use rulebook::*;
pub use tournament::*;
pub use tree::*;
pub use view::*;
