//! What every feature needs: names, secrets, and the rules' values as JSON spells them.

pub(crate) mod api;
pub mod json;
mod name;
pub mod secret;
pub mod spreadsheet;

pub(crate) use self::api::RoleName;
pub use self::api::{BySide, Rules, SideName, SquareName};
pub use self::name::NAME_LIMIT;
pub(crate) use self::name::{FieldFault, checked_class, checked_name, required_name};

/// A panic elsewhere leaves nothing behind these locks half changed.
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
