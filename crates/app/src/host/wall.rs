//! The host's view of all running games, or of those of one tournament.

use std::{cmp::Reverse, sync::Arc, time::Duration};

use serde::Deserialize;

use crate::common::BySide;
use crate::game::{self, GameKey, Games, LiveGame, Snapshot, Wall};
use crate::platform;
use crate::request::{Host, Live};
use crate::table::{Occupant, SeatState};
use crate::words::Language;

const LOOK_EVERY: Duration = Duration::from_millis(150);
/// More would be too small to follow.
const BOARDS: usize = 100;

#[derive(Deserialize)]
pub struct Choice {
    tournament: Option<String>,
}

struct Running {
    live: Arc<LiveGame>,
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

pub fn watch(games: Arc<Games>, host: &Host, choice: Choice) -> Live {
    let language = host.language;
    let mut sent = None;
    Live::of_looks(LOOK_EVERY, None::<tokio::sync::watch::Receiver<()>>, move || {
        let (outline, wall) =
            changed_wall(running_games(&games, &choice, sent.as_ref()), sent.as_ref(), language).unzip();
        sent = outline.or(sent.take());
        std::future::ready(Ok(wall))
    })
}

/// A game is running while it is in memory: somebody has it open, its clock runs, or it has just had a move.
fn running_games(games: &Games, choice: &Choice, sent: Option<&Outline>) -> Vec<Running> {
    let is_running = |Running { live, table }: &Running| {
        let BySide { white, black } = table.seating();
        let is_waiting = [white, black].iter().any(|seat| seat.presence == Some(SeatState::Invited));
        // A finished game stays only if the wall has seen it running, and only while its players stay.
        let was_shown = || sent.is_some_and(|sent| sent.boards.iter().any(|board| board.key == live.key));
        !is_waiting && (!table.is_over() || (was_shown() && live.is_watched()))
    };
    let is_chosen =
        |game: &Running| choice.tournament.is_none() || choice.tournament == game.table.settings().tournament;
    let games = games.all_in_memory().into_iter().map(|live| Running { table: live.table(), live });
    games.filter(is_chosen).filter(is_running).collect()
}

fn changed_wall(mut games: Vec<Running>, sent: Option<&Outline>, language: Language) -> Option<(Outline, Wall)> {
    let total = games.len();
    games.sort_by_key(|game| Reverse(game.live.key));
    games.truncate(BOARDS);
    games.reverse();
    let outline = |Running { live, table }: &Running| BoardOutline {
        key: live.key,
        version: table.version(),
        seating: table.seating().clone(),
    };
    let outline = Outline { boards: games.iter().map(outline).collect(), total };
    let boards = games.iter().map(|game| game::wall_board(&game.live.id, &game.table, platform::now(), language));
    (sent != Some(&outline)).then(|| (outline, Wall { boards: boards.collect(), total }))
}
