//! The host's view of all running games.

use std::{cmp::Reverse, sync::Arc, time::Duration};

use axum::response::Response;
use tokio::time::sleep;

use crate::{
    api::{Presence, Wall},
    server::{
        Failure, Room,
        extract::Visit,
        line::{Call, Dead, Line},
    },
    uptime, view,
    words::Language,
};

const LOOK_EVERY: Duration = Duration::from_millis(150);
/// More would be too small to follow.
const BOARDS: usize = 100;

pub async fn watch(Visit(room, visitor): Visit, call: Result<Call, Failure>) -> Result<Response, Failure> {
    visitor.must_be_host()?;
    Ok(call?.answer(move |line| send_walls(line, room, visitor.language)))
}

/// A game is running while it is in memory: somebody has it open, its clock runs, or it has just had a move.
async fn send_walls(mut line: Line, room: Arc<Room>, language: Language) -> Result<(), Dead> {
    let mut sent = None;
    loop {
        // A finished game stays only if the wall has seen it running, and only while its players stay.
        let was_shown = |key| {
            sent.as_ref().is_some_and(|(shown, _): &(Vec<(_, _, _)>, _)| shown.iter().any(|(known, ..)| *known == key))
        };
        let mut games: Vec<_> = room.all_sittings().into_iter().map(|sitting| (sitting.table(), sitting)).collect();
        games.retain(|(table, sitting)| {
            let is_waiting = [&table.seating().white, &table.seating().black]
                .iter()
                .any(|seat| seat.presence == Some(Presence::Invited));
            !is_waiting && (!table.is_over() || (was_shown(sitting.key) && sitting.is_watched()))
        });
        let total = games.len();
        games.sort_by_key(|(_, sitting)| Reverse(sitting.key));
        games.truncate(BOARDS);
        games.reverse();
        let shown =
            games.iter().map(|(table, sitting)| (sitting.key, table.version(), table.seating().clone())).collect();
        let boards = games.iter().map(|(table, sitting)| view::wall_board(&sitting.id, table, uptime::now(), language));
        let latest = Some((shown, total));
        let json = (latest != sent).then(|| serde_json::to_string(&Wall { boards: boards.collect(), total }));
        // Holding on to the games would keep them in memory.
        drop(games);
        if let Some(json) = json {
            line.send(json.map_err(|_| Dead)?).await?;
        }
        sent = latest;
        line.until(sleep(LOOK_EVERY)).await?;
    }
}
