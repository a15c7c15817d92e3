//! The WebSocket that sends a game's view at once and after every change.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use tokio::time::{sleep, timeout};

use super::{
    Failure, Room,
    sitting::Sitting,
    visitor::{BODY_LIMIT, Segment, Visitor},
};
use crate::{uptime, view, words::Language};

/// A silent line is pinged this often, so that a device that has vanished lets its game leave memory. A watcher that
/// takes this long over one message is dropped.
const PATIENCE: Duration = Duration::from_secs(30);

pub async fn watch(
    State(room): State<Arc<Room>>,
    Extension(visitor): Extension<Visitor>,
    Segment(id): Segment,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let sitting = room.sitting(id).await?;
    sitting.latest(&room).await?;
    let upgrade = upgrade.map_err(Failure::bad_request)?;
    let upgrade = upgrade.max_message_size(BODY_LIMIT).max_frame_size(BODY_LIMIT).read_buffer_size(1024);
    Ok(upgrade.on_upgrade(move |socket| send_views(socket, sitting, visitor.language)))
}

async fn send_views(mut socket: WebSocket, sitting: Arc<Sitting>, language: Language) {
    let mut changes = sitting.watch();
    changes.mark_changed();
    loop {
        let message = tokio::select! {
            _ = changes.changed() => {
                let table = changes.borrow_and_update().clone();
                let Ok(json) = serde_json::to_string(&view::view(&sitting.id, &table, uptime::now(), language)) else { return };
                Message::text(json)
            }
            () = sleep(PATIENCE) => Message::Ping(Default::default()),
            // Steps come by POST, so whatever a watcher says is only a sign of life.
            received = socket.recv() => match received {
                Some(Ok(_)) => continue,
                _ => return,
            },
        };
        if !matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(()))) {
            return;
        }
    }
}
