//! The results of rated games outside tournaments.

use rusqlite::{Connection, params};
use touchmove_arbiter::GameResult;
use touchmove_rules::Side;

use super::glicko::RatedGame;
use crate::{common::BySide, game::GameKey, platform};

pub fn rated_games(connection: &Connection) -> rusqlite::Result<Vec<RatedGame>> {
    let mut select = connection.prepare_cached("SELECT ended_at, white, black, winner FROM rated_games")?;
    let games = select.query_map([], |row| {
        let (at, white, black, winner): (_, _, _, Option<String>) = row.try_into()?;
        let winner = Side::ALL.into_iter().find(|side| Some(side.name()) == winner.as_deref());
        Ok(RatedGame { at, players: BySide { white, black }, winner, tournament: None })
    });
    games?.collect()
}

/// In the commit that ends the game. Later events, such as the offer of a rematch, change nothing.
pub fn rate(connection: &Connection, key: GameKey, result: GameResult) -> rusqlite::Result<()> {
    let winner = Side::ALL.into_iter().find(|&side| result == GameResult::Win(side));
    let sql = "INSERT OR IGNORE INTO rated_games SELECT ?1, ?2, white.player, black.player, ?3
               FROM seats AS white JOIN seats AS black USING (game)
               WHERE game = ?1 AND white.side = 'white' AND black.side = 'black' AND white.player <> black.player";
    connection.execute(sql, params![key.0, platform::timestamp().as_millisecond(), winner.map(Side::name)]).map(drop)
}

/// Before a player is erased. A game whose other player is erased too will be deleted, but its result must stay.
pub fn keep_results(connection: &Connection, player: &str) -> rusqlite::Result<()> {
    let sql = "UPDATE rated_games SET game = NULL WHERE ?1 IN (white, black) AND iif(white = ?1, black, white)
               NOT IN (SELECT id FROM players WHERE 'erasing:' || id NOT IN club_switches)";
    connection.execute(sql, [player]).map(drop)
}

/// Changes whenever a result comes or goes.
pub fn stamp(connection: &Connection) -> rusqlite::Result<(i64, i64)> {
    connection.query_row("SELECT count(*), coalesce(max(ended_at), 0) FROM rated_games", [], |row| row.try_into())
}
