//! Small games on disk: one row for each child and kind.

use rusqlite::{Connection, Row, params};
use touchmove_rules::Side;

use super::kinds::Kind;
use super::saved::{Computer, Saved};
use super::scene::read_squares;
use crate::people::Holder;

/// Of one kind, or of all. A game that cannot be played again is left out, and the next one takes its place.
pub fn read_games(connection: &Connection, child: &Holder, kind: Option<&str>) -> rusqlite::Result<Vec<Saved>> {
    let [device, player, _] = child.columns();
    let sql = "SELECT * FROM small_games WHERE (player = ?1 OR device = ?2) AND kind = coalesce(?3, kind)";
    connection
        .prepare_cached(sql)?
        .query_map(params![player, device, kind], read)?
        .filter_map(Result::transpose)
        .collect()
}

fn read(row: &Row) -> rusqlite::Result<Option<Saved>> {
    let stars = read_squares(&row.get::<_, String>("stars")?);
    let moves: String = row.get("moves")?;
    let kind = Kind::named(&row.get::<_, String>("kind")?);
    let Some(mut saved) = kind.and_then(|kind| Saved::replayed(kind, stars, &moves)) else { return Ok(None) };
    let side = if row.get("computer_is_white")? { Side::White } else { Side::Black };
    saved.computer = row.get::<_, Option<u8>>("level")?.map(|level| Computer { side, level });
    saved.version = row.get("version")?;
    saved.seed = row.get("seed")?;
    saved.beaten = row.get("beaten")?;
    Ok(Some(saved))
}

/// Replaces the child's game of this kind, and returns the new version and the highest level beaten. With `seen`, it
/// writes nothing unless that is still the stored version.
pub fn save_game(
    connection: &Connection,
    child: &Holder,
    saved: &Saved,
    seen: Option<u32>,
) -> rusqlite::Result<Option<(u32, u8)>> {
    let [device, player, _] = child.columns();
    let stars: Vec<_> = saved.scenes()[0].stars.into_iter().map(|square| square.to_string()).collect();
    let moves: Vec<_> = saved.scenes().iter().filter_map(|scene| scene.last).map(|played| played.to_string()).collect();
    let mut upsert = connection.prepare_cached(
        "INSERT INTO small_games (player, device, kind, version, level, computer_is_white, seed, stars, moves, beaten)
         VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6, ?7, ?8, ?9)
         ON CONFLICT DO UPDATE SET version = version + 1, level = ?4, computer_is_white = ?5, seed = ?6, stars = ?7,
             moves = ?8, beaten = max(beaten, ?9) WHERE version = coalesce(?10, version)
         RETURNING version, beaten",
    )?;
    let level = saved.computer.map(|computer| computer.level);
    let is_white = saved.is_computers(Side::White);
    let (stars, moves) = (stars.join(" "), moves.join(" "));
    let values = params![player, device, saved.kind.id, level, is_white, saved.seed, stars, moves, saved.beaten, seen];
    upsert.query_map(values, |row| row.try_into())?.next().transpose()
}
