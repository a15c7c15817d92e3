//! Tournaments, and the results behind the club rating.

use std::collections::HashMap;

use rusqlite::{Connection, params};
use touchmove_arbiter::GameResult;
use touchmove_rules::Side;

use super::tournament::Tournament;
use crate::common::BySide;
use crate::db::{Store, StoreFault};
use crate::game::{Change, Fresh, GameKey, Written};
use crate::people::Person;
use crate::ratings::RatedGame;

/// A tournament at one version.
#[derive(Clone, Debug)]
pub struct StoredTournament {
    pub id: String,
    pub version: u32,
    pub tournament: Tournament,
}

/// The games that start and go with a change of their tournament.
#[derive(Default)]
pub struct TournamentGames {
    pub started: Vec<(Fresh, Change)>,
    pub called_off: Vec<String>,
}

impl Store {
    /// One that cannot be read gives its id and the cause, and stays in the file.
    pub fn tournaments(&self) -> Result<Vec<Result<StoredTournament, String>>, StoreFault> {
        self.sql(|connection| {
            let mut select = connection.prepare("SELECT id, version, tournament FROM tournaments")?;
            let tournaments = select.query_map([], |row| {
                let (id, version, json): (String, u32, String) = row.try_into()?;
                Ok(match serde_json::from_str(&json) {
                    Ok(tournament) => Ok(StoredTournament { id, version, tournament }),
                    Err(error) => Err(format!("tournament {id}: {error}")),
                })
            });
            tournaments?.collect()
        })
    }

    /// One commit, so that a crash leaves no board without its game.
    pub fn save_tournament(&self, stored: &StoredTournament, games: &TournamentGames) -> Result<Written, StoreFault> {
        let sql = "INSERT INTO tournaments VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET version = ?2, tournament = ?3 WHERE version = ?2 - 1";
        let save = || {
            let saved = self.sql(|connection| {
                let json = serde_json::to_string(&stored.tournament)
                    .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
                connection.execute(sql, params![stored.id, stored.version, json])
            })?;
            if saved == 0 {
                return Ok(Written::Overtaken);
            }
            games.started.iter().try_for_each(|(fresh, first)| self.create(fresh, first).map(drop))?;
            games.called_off.iter().try_for_each(|id| self.delete(id, false).map(drop))?;
            Ok(Written::Saved)
        };
        self.as_one_commit(save)
    }

    /// Its games stay.
    pub fn delete_tournament(&self, id: &str) -> Result<(), StoreFault> {
        self.commit(|connection| connection.execute("DELETE FROM tournaments WHERE id = ?1", [id]).map(drop))
    }

    /// For those of these games that exist, whether they are over.
    pub fn games_over(&self, ids: &[String]) -> Result<HashMap<String, bool>, StoreFault> {
        self.sql(|connection| {
            let mut select = connection.prepare_cached("SELECT id, is_over FROM games WHERE id = ?1")?;
            let mut found = HashMap::new();
            for id in ids {
                for game in select.query_map([id], |row| <(String, bool)>::try_from(row))? {
                    found.extend([game?]);
                }
            }
            Ok(found)
        })
    }

    /// Gives the id of the player with each name, and adds those whom the roster lacks. One who has no class gets
    /// the one that is named.
    pub fn enrol(&self, people: &[Person]) -> Result<Vec<String>, StoreFault> {
        let sql = "INSERT INTO players (id, name, folded_name, class) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET class = coalesce(class, ?4) RETURNING id";
        self.commit(|connection| {
            let enrol = |Person { id, name, class }: &Person| {
                connection
                    .prepare_cached(sql)?
                    .query_row(params![id, name, name.to_lowercase(), class], |row| row.get(0))
            };
            people.iter().map(enrol).collect()
        })
    }

    pub fn rated_games(&self) -> Result<Vec<RatedGame>, StoreFault> {
        self.sql(|connection| {
            let mut select = connection.prepare_cached("SELECT ended_at, white, black, winner FROM rated_games")?;
            let games = select.query_map([], |row| {
                let (at, white, black, winner): (_, _, _, Option<String>) = row.try_into()?;
                let winner = Side::ALL.into_iter().find(|side| Some(side.name()) == winner.as_deref());
                Ok(RatedGame { at, players: BySide { white, black }, winner, tournament: None })
            });
            games?.collect()
        })
    }

    pub fn hides_ratings(&self) -> Result<bool, StoreFault> {
        self.sql(|connection| connection.prepare("SELECT 1 FROM club_switches WHERE name = 'hide-ratings'")?.exists([]))
    }

    pub fn hide_ratings(&self, hidden: bool) -> Result<(), StoreFault> {
        let sql = match hidden {
            true => "INSERT OR IGNORE INTO club_switches VALUES ('hide-ratings')",
            false => "DELETE FROM club_switches WHERE name = 'hide-ratings'",
        };
        self.commit(|connection| connection.execute(sql, []).map(drop))
    }
}

/// In the commit that ends the game. Later events, such as the offer of a rematch, change nothing.
pub fn rate(connection: &Connection, key: GameKey, result: GameResult, now: i64) -> rusqlite::Result<()> {
    let winner = Side::ALL.into_iter().find(|&side| result == GameResult::Win(side));
    let sql = "INSERT OR IGNORE INTO rated_games SELECT ?1, ?2, white.player, black.player, ?3
               FROM seats AS white JOIN seats AS black USING (game)
               WHERE game = ?1 AND white.side = 'white' AND black.side = 'black' AND white.player <> black.player";
    connection.execute(sql, params![key.0, now, winner.map(Side::name)]).map(drop)
}
