//! The preview of a class list. The pairing crate finds the names.

pub(crate) mod api;
mod preview;
mod routes;

pub(crate) use self::routes::routes;
