//! What every feature needs: names, secrets, and the rules' values as JSON spells them.

pub(crate) mod api;
pub mod json;
pub mod lines;
mod name;
pub mod secret;

pub(crate) use self::api::RoleName;
pub use self::api::{BySide, Rules, SideName, SquareName};
pub use self::lines::InputLine;
pub use self::name::{FieldFault, NAME_LIMIT, checked_name};
