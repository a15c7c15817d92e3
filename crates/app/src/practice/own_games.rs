//! Which games are somebody's own, which of them are yet to be searched, and what was found in them.

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use rusqlite::{Connection, OptionalExtension, Row, params};
use touchmove_coach::puzzle::{Frequency, Habit};
use touchmove_rules::{Move, Position, Side};

use super::mistakes::variant;
use super::progress::{HOLDER_EXISTS, time};
use super::search::Findings;
use crate::game::GameKey;
use crate::people::Holder;

/// A shorter game without a mistake says nothing about its player.
const FEWEST_MOVES: u32 = 8;

/// A finished game that has not been searched, or has got a full review since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsearched {
    /// By its id.
    Played(String),
    Imported {
        own_game: i64,
        number: i64,
        side: Side,
        pgn: String,
    },
}

/// A game that counts for "My chess".
#[derive(Clone, Debug)]
pub struct OwnGame {
    /// The id of a game played here, or the number of an imported one.
    pub id: String,
    pub is_imported: bool,
    pub played_at: Timestamp,
    pub cases: Vec<Case>,
}

/// The worst case of a habit in one game.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub habit: Habit,
    pub ply: usize,
    pub position: Position,
    pub played: Move,
    pub overlooked: Option<Move>,
    /// Whether what was overlooked is the other side's answer, and not a better move.
    pub is_answer: bool,
}

/// Among so many of the latest games played here, and all imported ones that the holder has named.
pub fn unsearched(connection: &Connection, holder: &Holder, latest: usize) -> rusqlite::Result<Vec<Unsearched>> {
    let [device, player, _] = holder.columns();
    let mut imported = connection.prepare_cached(
        "SELECT own.key, import, side, pgn FROM own_games AS own JOIN library ON library.key = import
         JOIN library_texts ON library_texts.key = import WHERE (device = ?1 OR player = ?2) AND deletion IS NULL
         AND (moves IS NULL OR NOT is_reviewed AND EXISTS (SELECT 1 FROM reviews WHERE reviews.import = own.import))
         ORDER BY own.key DESC LIMIT ?3",
    )?;
    let mut played = connection.prepare_cached(
        "SELECT id FROM (
            SELECT key, id, played_at FROM games WHERE +is_over AND key IN
            (SELECT game FROM seats WHERE device = ?1 UNION ALL SELECT game FROM seats WHERE player = ?2)
            ORDER BY played_at DESC, key DESC LIMIT ?3
         ) WHERE NOT EXISTS (
            SELECT 1 FROM searched_games WHERE game = key
            AND (is_reviewed OR NOT EXISTS (SELECT 1 FROM reviews WHERE reviews.game = key))
         ) ORDER BY played_at DESC, key DESC",
    )?;
    let values = params![device, player, latest as i64];
    let imported = imported.query_map(values, |row| {
        Ok(Unsearched::Imported { own_game: row.get(0)?, number: row.get(1)?, side: side(row)?, pgn: row.get(3)? })
    })?;
    imported.chain(played.query_map(values, |row| row.get(0).map(Unsearched::Played))?).collect()
}

/// Whether the holder's latest game has been searched, and gave them no exercise.
pub fn latest_gave_nothing(connection: &Connection, holder: &Holder) -> rusqlite::Result<bool> {
    let [device, player, _] = holder.columns();
    let sql = "SELECT key IN (SELECT game FROM searched_games)
               AND NOT EXISTS (SELECT 1 FROM mistakes WHERE game = games.key AND (device = ?1 OR player = ?2))
               FROM games WHERE +is_over AND key IN
               (SELECT game FROM seats WHERE device = ?1 UNION ALL SELECT game FROM seats WHERE player = ?2)
               ORDER BY played_at DESC, key DESC LIMIT 1";
    Ok(connection.query_row(sql, [device, player], |row| row.get(0)).optional()?.unwrap_or(false))
}

/// Keeps what was found in a game played here, for whoever holds each side's seat. Habits are counted only for
/// somebody who played one side: with both, nobody knows whose they were.
pub fn keep_of_played(
    connection: &Connection,
    game: GameKey,
    found: &[Findings],
    is_reviewed: bool,
    now: Timestamp,
) -> rusqlite::Result<()> {
    let searched = "INSERT OR REPLACE INTO searched_games SELECT key, ?2 FROM games WHERE key = ?1";
    connection.execute(searched, params![game.0, is_reviewed])?;
    connection.execute("DELETE FROM own_games WHERE game = ?1", [game.0])?;
    for findings in found {
        let side = Side::from(findings.side).name();
        let seat = "SELECT game, NULL, device, player FROM seats WHERE game = ?1 AND side = ?2";
        keep_mistakes(connection, seat, game.0, findings, now)?;
        let own = "INSERT INTO own_games (game, side, device, player, played_at, moves, is_reviewed)
                   SELECT game, side, device, player, played_at, ?3, ?4 FROM seats AS own JOIN games ON key = game
                   WHERE game = ?1 AND side = ?2 AND coalesce(device, player) IS NOT NULL AND NOT (?5 AND EXISTS (
                       SELECT 1 FROM seats WHERE game = ?1 AND side <> ?2 AND (device = own.device OR player = own.player)
                   )) RETURNING key";
        let values = params![game.0, side, findings.moves, is_reviewed, found.len() > 1];
        if let Some(own_game) = connection.query_row(own, values, |row| row.get(0)).optional()? {
            keep_habits(connection, own_game, findings)?;
        }
    }
    Ok(())
}

/// Keeps what was found in an imported game, unless it has been given back in the meantime.
pub fn keep_of_imported(
    connection: &Connection,
    (own_game, number, side): (i64, i64, Side),
    found: Option<&Findings>,
    is_reviewed: bool,
    now: Timestamp,
) -> rusqlite::Result<()> {
    let searched = "UPDATE own_games SET moves = ?4, is_reviewed = ?5 WHERE (key, import, side) = (?1, ?2, ?3)";
    let moves = found.map_or(0, |findings| findings.moves);
    let is_there = connection.execute(searched, params![own_game, number, side.name(), moves, is_reviewed])? > 0;
    let Some(findings) = found.filter(|_| is_there) else { return Ok(()) };
    let owner = "SELECT NULL, key, device, player FROM own_games WHERE key = ?1 AND side = ?2";
    keep_mistakes(connection, owner, own_game, findings, now)?;
    connection.execute("DELETE FROM habits WHERE own_game = ?1", [own_game])?;
    keep_habits(connection, own_game, findings)
}

/// `owner` selects the game and its holder by `key` and the side. A mistake is due at once.
fn keep_mistakes(
    connection: &Connection,
    owner: &str,
    key: i64,
    findings: &Findings,
    now: Timestamp,
) -> rusqlite::Result<()> {
    let mut insert = connection.prepare_cached(&format!(
        "INSERT OR IGNORE INTO mistakes
         (game, own_game, device, player, ply, puzzle, is_chess960, played, open_task, streak, due_at)
         SELECT *, ?3, ?4, ?5, ?6, ?7, 0, ?8 FROM ({owner}) WHERE coalesce(device, player) IS NOT NULL"
    ))?;
    let (side, due_at) = (Side::from(findings.side).name(), now.as_millisecond());
    for new in &findings.mistakes {
        insert.execute(params![
            key,
            side,
            new.ply,
            new.puzzle,
            findings.is_chess960,
            new.played,
            new.open_task,
            due_at
        ])?;
    }
    Ok(())
}

fn keep_habits(connection: &Connection, own_game: i64, findings: &Findings) -> rusqlite::Result<()> {
    let mut insert = connection.prepare_cached("INSERT INTO habits VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)")?;
    let is_chess960 = findings.is_chess960;
    for new in &findings.habits {
        let (played, overlooked) = (&new.played, &new.overlooked);
        insert.execute(params![
            own_game,
            new.habit,
            new.ply,
            new.fen,
            is_chess960,
            played,
            overlooked,
            new.is_answer
        ])?;
    }
    Ok(())
}

/// The side of an imported game that the holder has named as theirs, and how many exercises it has given them.
pub fn side_of_import(connection: &Connection, holder: &Holder, number: i64) -> rusqlite::Result<Option<(Side, u32)>> {
    let [device, player, _] = holder.columns();
    let sql = "SELECT side, (SELECT count(*) FROM mistakes WHERE own_game = own_games.key) FROM own_games
               WHERE import = ?3 AND (device = ?1 OR player = ?2)";
    connection.query_row(sql, params![device, player, number], |row| Ok((side(row)?, row.get(1)?))).optional()
}

/// Says which side of an imported game is the holder's, or that none is. False if it is somebody else's.
pub fn name_side(connection: &Connection, holder: &Holder, number: i64, side: Option<Side>) -> rusqlite::Result<bool> {
    let [device, player, _] = holder.columns();
    let side = side.map(Side::name);
    let values = params![device, player, number, side];
    let taken = "SELECT 1 FROM own_games WHERE import = ?3 AND side = ?4 AND (device, player) IS NOT (?1, ?2)";
    if connection.prepare_cached(taken)?.exists(values)? {
        return Ok(false);
    }
    let other = "DELETE FROM own_games WHERE import = ?3 AND side IS NOT ?4 AND (device = ?1 OR player = ?2)";
    connection.execute(other, values)?;
    let own = format!(
        "INSERT OR IGNORE INTO own_games (device, player, import, side, played_at, is_reviewed)
         SELECT ?1, ?2, ?3, ?4, ?5, 0 WHERE ?4 IS NOT NULL AND {HOLDER_EXISTS}"
    );
    if let Some(at) = played_at(connection, number)? {
        connection.execute(&own, params![device, player, number, side, at.as_millisecond()])?;
    }
    Ok(true)
}

/// Noon of the day that an imported game gives, or else when it was imported.
fn played_at(connection: &Connection, number: i64) -> rusqlite::Result<Option<Timestamp>> {
    let noon = |date: i32| {
        let day = Date::new((date / 10_000) as i16, (date / 100 % 100).max(1) as i8, (date % 100).max(1) as i8).ok()?;
        Some(day.at(12, 0, 0, 0).to_zoned_datetime(TimeZone::UTC).ok()?.timestamp())
    };
    let read = |row: &Row| Ok(row.get::<_, Option<i32>>(0)?.and_then(noon).unwrap_or(time(row.get(1)?)));
    connection.query_row("SELECT date, added_at FROM library WHERE key = ?1", [number], read).optional()
}

/// The games that count, the latest first.
pub fn latest(connection: &Connection, holder: &Holder) -> rusqlite::Result<Vec<OwnGame>> {
    let [device, player, _] = holder.columns();
    let mut games = connection.prepare_cached(
        "SELECT own.key, coalesce(games.id, CAST(import AS TEXT)), import IS NOT NULL, own.played_at
         FROM own_games AS own LEFT JOIN games ON games.key = own.game LEFT JOIN library ON library.key = import
         WHERE (device = ?1 OR player = ?2) AND deletion IS NULL
         AND (moves >= ?3 OR EXISTS (SELECT 1 FROM habits WHERE own_game = own.key))
         ORDER BY own.played_at DESC, coalesce(own.game, import) DESC LIMIT ?4",
    )?;
    let mut cases = connection.prepare_cached("SELECT * FROM habits WHERE own_game = ?1")?;
    let games = games.query_map(params![device, player, FEWEST_MOVES, Frequency::GAMES as i64], |row| {
        let cases = cases.query_map([row.get::<_, i64>(0)?], read_case)?.filter_map(Result::transpose);
        let cases = cases.collect::<Result<_, _>>()?;
        Ok(OwnGame { id: row.get(1)?, is_imported: row.get(2)?, played_at: time(row.get(3)?), cases })
    })?;
    games.collect()
}

/// `None` for a row that cannot be read.
fn read_case(row: &Row) -> rusqlite::Result<Option<Case>> {
    let (habit, fen, played): (String, String, String) = (row.get("habit")?, row.get("fen")?, row.get("played")?);
    let (overlooked, is_answer): (Option<String>, bool) = (row.get("overlooked")?, row.get("is_answer")?);
    let ply = row.get::<_, u32>("ply")? as usize;
    let legal = |position: Position, uci: &str| position.judge(uci.parse().ok()?).ok();
    Ok(Position::from_fen_in(&fen, variant(row)?).ok().and_then(|position| {
        let played = legal(position, &played)?;
        let from = if is_answer { position.play_unchecked(played) } else { position };
        let overlooked = overlooked.and_then(|uci| legal(from, &uci));
        Some(Case { habit: Habit::from_name(&habit)?, ply, position, played, overlooked, is_answer })
    }))
}

fn side(row: &Row) -> rusqlite::Result<Side> {
    Ok(if row.get::<_, String>("side")? == Side::White.name() { Side::White } else { Side::Black })
}
