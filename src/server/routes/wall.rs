//! The host's view of all running games, or of those of one tournament.

use std::{cmp::Reverse, sync::Arc, time::Duration};

use axum::{extract::Query, extract::rejection::QueryRejection, response::Response};
use serde::Deserialize;
use tokio::time::sleep;
use touchmove_app::common::BySide;
use touchmove_app::game::{self, GameKey, Wall};
use touchmove_app::platform;
use touchmove_app::table::{Occupant, SeatState};
use touchmove_app::words::Language;

use crate::server::extract::Visit;
use crate::server::line::{Call, Dead, Line};
use crate::server::sitting::Sitting;
use crate::server::snapshot::Snapshot;
use crate::server::{Failure, Room};

const LOOK_EVERY: Duration = Duration::from_millis(150);
/// More would be too small to follow.
const BOARDS: usize = 100;

#[derive(Deserialize)]
pub struct Choice {
    tournament: Option<String>,
}

struct Game {
    sitting: Arc<Sitting>,
    table: Arc<Snapshot>,
}

/// Enough of a wall to tell whether it has changed. Holding on to the games would keep them in memory.
#[derive(PartialEq)]
struct Outline {
    boards: Vec<BoardOutline>,
    total: usize,
}

#[derive(PartialEq)]
struct BoardOutline {
    key: GameKey,
    version: u32,
    seating: BySide<Occupant>,
}

pub async fn watch(
    Visit(room, visitor): Visit,
    choice: Result<Query<Choice>, QueryRejection>,
    call: Result<Call, Failure>,
) -> Result<Response, Failure> {
    visitor.must_be_host()?;
    let Query(choice) = choice.map_err(Failure::bad_request)?;
    Ok(call?.answer(move |line| send_walls(line, room, choice, visitor.language)))
}

async fn send_walls(mut line: Line, room: Arc<Room>, choice: Choice, language: Language) -> Result<(), Dead> {
    let mut sent = None;
    loop {
        if let Some((outline, wall)) =
            changed_wall(running_games(&room, &choice, sent.as_ref()), sent.as_ref(), language)
        {
            line.send(serde_json::to_string(&wall).map_err(|_| Dead)?).await?;
            sent = Some(outline);
        }
        line.until(sleep(LOOK_EVERY)).await?;
    }
}

/// A game is running while it is in memory: somebody has it open, its clock runs, or it has just had a move.
fn running_games(room: &Room, choice: &Choice, sent: Option<&Outline>) -> Vec<Game> {
    let is_running = |Game { sitting, table }: &Game| {
        let BySide { white, black } = table.seating();
        let is_waiting = [white, black].iter().any(|seat| seat.presence == Some(SeatState::Invited));
        // A finished game stays only if the wall has seen it running, and only while its players stay.
        let was_shown = || sent.is_some_and(|sent| sent.boards.iter().any(|board| board.key == sitting.key));
        !is_waiting && (!table.is_over() || (was_shown() && sitting.is_watched()))
    };
    let is_chosen = |game: &Game| choice.tournament.is_none() || choice.tournament == game.table.settings().tournament;
    let games = room.all_sittings().into_iter().map(|sitting| Game { table: sitting.table(), sitting });
    games.filter(is_chosen).filter(is_running).collect()
}

fn changed_wall(mut games: Vec<Game>, sent: Option<&Outline>, language: Language) -> Option<(Outline, Wall)> {
    let total = games.len();
    games.sort_by_key(|game| Reverse(game.sitting.key));
    games.truncate(BOARDS);
    games.reverse();
    let outline = |Game { sitting, table }: &Game| BoardOutline {
        key: sitting.key,
        version: table.version(),
        seating: table.seating().clone(),
    };
    let outline = Outline { boards: games.iter().map(outline).collect(), total };
    let boards = games.iter().map(|game| game::wall_board(&game.sitting.id, &game.table, platform::now(), language));
    (sent != Some(&outline)).then(|| (outline, Wall { boards: boards.collect(), total }))
}
