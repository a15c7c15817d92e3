//! Tournaments on disk, each as one JSON object.

use std::collections::HashMap;

use rusqlite::{Connection, params};

use super::tournament::Tournament;
use crate::game::{Change, Fresh, Written, decide_game, delete_game, insert_game};
use crate::table::Decision;

/// A tournament at one version.
#[derive(Clone, Debug)]
pub struct StoredTournament {
    pub id: String,
    pub version: u32,
    pub tournament: Tournament,
}

/// The games that start, end and go with a change of their tournament.
#[derive(Default)]
pub struct TournamentGames {
    pub started: Vec<(Fresh, Change)>,
    pub called_off: Vec<String>,
    pub decided: Vec<(String, Decision)>,
}

/// One that cannot be read gives its id and the cause, and stays in the file.
pub fn read_tournaments(connection: &Connection) -> rusqlite::Result<Vec<Result<StoredTournament, String>>> {
    let mut select = connection.prepare("SELECT id, version, tournament FROM tournaments")?;
    let tournaments = select.query_map([], |row| {
        let (id, version, json): (String, u32, String) = row.try_into()?;
        Ok(match serde_json::from_str(&json) {
            Ok(tournament) => Ok(StoredTournament { id, version, tournament }),
            Err(error) => Err(format!("tournament {id}: {error}")),
        })
    });
    tournaments?.collect()
}

/// Its games stay.
pub fn delete_tournament(connection: &Connection, id: &str) -> rusqlite::Result<()> {
    connection.execute("DELETE FROM tournaments WHERE id = ?1", [id]).map(drop)
}

/// For those of these games that exist, whether they are over.
pub fn games_over(connection: &Connection, ids: &[String]) -> rusqlite::Result<HashMap<String, bool>> {
    let mut select = connection.prepare_cached("SELECT id, is_over FROM games WHERE id = ?1")?;
    let mut found = HashMap::new();
    for id in ids {
        for game in select.query_map([id], |row| <(String, bool)>::try_from(row))? {
            found.extend([game?]);
        }
    }
    Ok(found)
}

/// In one commit with its games, so that a crash leaves no board without its game, or at odds with it.
pub fn save_tournament(
    connection: &Connection,
    stored: &StoredTournament,
    games: &TournamentGames,
) -> rusqlite::Result<Written> {
    let sql = "INSERT INTO tournaments VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET version = ?2, tournament = ?3 WHERE version = ?2 - 1";
    let json = serde_json::to_string(&stored.tournament)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
    if connection.execute(sql, params![stored.id, stored.version, json])? == 0 {
        return Ok(Written::Overtaken);
    }
    games.started.iter().try_for_each(|(fresh, first)| insert_game(connection, fresh, first).map(drop))?;
    games.called_off.iter().try_for_each(|id| delete_game(connection, id, false).map(drop))?;
    games.decided.iter().try_for_each(|(id, decision)| decide_game(connection, id, *decision))?;
    Ok(Written::Saved)
}
