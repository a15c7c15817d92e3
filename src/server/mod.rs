//! HTTP and WebSocket around tables.

mod attendance;
mod attendant;
mod club;
mod connections;
mod extract;
mod failure;
mod guard;
mod limits;
mod line;
mod pool;
mod reach;
mod reviews;
mod room;
mod routes;
mod sitting;
mod snapshot;
mod visitor;

pub use connections::serve;
pub use reach::{PublicUrl, Reach};
pub use room::{Room, Terms};
pub use routes::HOST_PATH;
pub use visitor::DEVICE_COOKIE;

use self::failure::Failure;
