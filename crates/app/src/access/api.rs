//! Changing the host link and the room's code.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The answer to `POST /api/host/link`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct HostLink {
    /// The new host link, without the server's address.
    pub path: String,
}

/// The body of `POST /api/room/code`.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct NewRoomCode {
    /// Whether the devices that are in need the new code too.
    pub shut_all_out: Option<bool>,
}
