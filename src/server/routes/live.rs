//! The WebSocket that sends a game's view at once and after every change.

use std::sync::Arc;

use axum::response::Response;
use serde::Deserialize;
use touchmove_app::people::{Holder, Sign};
use touchmove_app::platform;
use touchmove_rules::Side;

use crate::server::extract::{Segment, Visit};
use crate::server::line::{Call, Dead, Heard, Line};
use crate::server::room::Shown;
use crate::server::sitting::Sitting;
use crate::server::snapshot::Wish;
use crate::server::{Failure, Room};

#[derive(Deserialize)]
struct Greeting {
    token: String,
}

/// A player who is connected to their seat, until this is dropped.
struct Seated {
    sitting: Arc<Sitting>,
    side: Side,
    /// Tells the room that they are busy.
    playing: Option<Shown>,
}

pub async fn watch(Visit(room, visitor): Visit, Segment(id): Segment, call: Call) -> Result<Response, Failure> {
    let sitting = room.sitting(id).await?;
    sitting.latest(&room).await?;
    Ok(call.answer(move |line| send_views(line, room, sitting, visitor.wish())))
}

async fn send_views(mut line: Line, room: Arc<Room>, sitting: Arc<Sitting>, wish: Wish) -> Result<(), Dead> {
    let (mut changes, mut seated) = (sitting.watch(), None::<Seated>);
    changes.mark_changed();
    loop {
        let heard = tokio::select! {
            biased;
            _ = changes.changed() => {
                let table = changes.borrow_and_update().clone();
                if table.is_gone {
                    return Ok(());
                } else if let Some(seated) = seated.as_mut().filter(|_| table.is_over()) {
                    seated.playing = None;
                }
                line.send(sitting.json(&table, wish)).await?;
                continue;
            }
            heard = line.hear() => heard?,
        };
        line.attend(&heard).await?;
        match (heard, &seated) {
            (Heard::Text(text), None) => {
                seated = Seated::by_greeting(&text, &room, &sitting);
                line.ping().await?;
            }
            (Heard::Echo(round_trip), Some(seated)) => sitting.attendance().note_round_trip(seated.side, round_trip),
            _ => {}
        }
    }
}

impl Seated {
    /// Whoever sends no seat's token just watches.
    fn by_greeting(text: &str, room: &Arc<Room>, sitting: &Arc<Sitting>) -> Option<Self> {
        let token = serde_json::from_str(text).map_or_else(|_| text.to_owned(), |greeting: Greeting| greeting.token);
        let (seat, table) = (sitting.seat_of(&token)?, sitting.table());
        sitting.note(|attendance| attendance.connect(seat.side));
        let playing = match seat.holder {
            Holder::Player(player) if table.settings().across_devices && !table.is_over() => {
                Some(room.show(Sign::Game { player }))
            }
            _ => None,
        };
        Some(Self { sitting: sitting.clone(), side: seat.side, playing })
    }
}

impl Drop for Seated {
    fn drop(&mut self) {
        self.sitting.note(|attendance| attendance.disconnect(self.side, platform::now()));
    }
}
