//! The same tables as in the browser, line by line.

mod dialogue;
mod input;
mod report;
mod saved;
mod text;

pub use dialogue::play;
pub use saved::Opening;
pub use text::{diagram, verdict_text};
