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
