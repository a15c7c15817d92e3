//! Takes an erased player out of games. Whoever else has played in one keeps it, without the name.

use rusqlite::{Connection, OptionalExtension, params};
use touchmove_rules::Side;

use super::decision::decide_game;
use super::store::{GameKey, Seat, read_seats};
use crate::common::BySide;
use crate::people::Holder;
use crate::table::Decision;

const TYPED_NAMES: &str = "SELECT game, event ->> '$.names.white', event ->> '$.names.black' FROM events
                           WHERE sequence = 1 AND json_valid(event)";

/// The games in which somebody has typed the player's name.
pub fn games_naming(connection: &Connection, player: &str) -> rusqlite::Result<Vec<GameKey>> {
    let Some(name) = name_of(connection, player)? else { return Ok(Vec::new()) };
    let mut select = connection.prepare(&format!("{TYPED_NAMES} AND game IN (SELECT key FROM games)"))?;
    let mut games = Vec::new();
    for row in select.query_map([], |row| row.try_into())? {
        let (key, white, black): (i64, Option<String>, Option<String>) = row?;
        if [white, black].iter().flatten().any(|typed| typed.to_lowercase() == name) {
            games.push(GameKey(key));
        }
    }
    Ok(games)
}

/// Takes a player out of up to `count` games in which they have a seat, and says of how many.
pub fn erase_from_games(connection: &Connection, player: &str, count: u32) -> rusqlite::Result<usize> {
    let mut select = connection.prepare_cached("SELECT DISTINCT game FROM seats WHERE player = ?1 LIMIT ?2")?;
    let games = select.query_map(params![player, count], |row| row.get(0).map(GameKey))?;
    let games: Vec<_> = games.collect::<Result<_, _>>()?;
    games.iter().try_for_each(|&game| erase_from_game(connection, player, game))?;
    Ok(games.len())
}

pub fn erase_from_game(connection: &Connection, player: &str, key: GameKey) -> rusqlite::Result<()> {
    let sql = "SELECT id, is_across_devices, is_over FROM games WHERE key = ?1";
    let game = connection.query_row(sql, [key.0], |row| <(String, bool, bool)>::try_from(row)).optional()?;
    let Some((id, is_across_devices, is_over)) = game else { return Ok(()) };
    let erased = Holder::Player(player.to_owned());
    let (own, others): (Vec<Seat>, _) =
        read_seats(connection, key)?.into_iter().partition(|seat| seat.holder == erased);
    let name = name_of(connection, player)?.unwrap_or_default();
    let typed = typed_names(connection, key)?;
    // At one screen, whoever starts a game holds both seats, whoever plays it.
    let mut companions = Vec::new();
    for side in Side::ALL {
        let Some(typed) = typed[side].as_deref().map(str::to_lowercase) else { continue };
        let is_own_seat = own.iter().any(|seat| seat.side == side);
        let known = player_called(connection, &typed)?;
        let is_short_name = known.is_none() && name.split(' ').any(|word| word == typed);
        if typed == name || (is_own_seat && (is_across_devices || is_short_name)) {
            let sql =
                "UPDATE events SET event = json_set(event, '$.names.' || ?2, NULL) WHERE game = ?1 AND sequence = 1";
            connection.execute(sql, params![key.0, side.name()])?;
        } else if is_own_seat {
            companions.push(known);
        }
    }
    if own.is_empty() {
        return Ok(());
    }
    let has_opponent = others.iter().any(|seat| matches!(seat.holder, Holder::Device(_) | Holder::Player(_)));
    if !has_opponent && companions.is_empty() {
        return connection.execute("DELETE FROM games WHERE key = ?1", [key.0]).map(drop);
    }
    if !is_over && companions.len() < own.len() {
        decide_game(connection, &id, Decision::NoResult)?;
    }
    let heir = companions.into_iter().flatten().next();
    let sql = "UPDATE seats SET player = ?3, token = hex(randomblob(16)) WHERE player = ?1 AND game = ?2";
    connection.execute(sql, params![player, key.0, heir]).map(drop)
}

fn typed_names(connection: &Connection, key: GameKey) -> rusqlite::Result<BySide<Option<String>>> {
    let mut select = connection.prepare_cached(&format!("{TYPED_NAMES} AND game = ?1"))?;
    let names = select.query_row([key.0], |row| Ok(BySide { white: row.get(1)?, black: row.get(2)? }));
    Ok(names.optional()?.unwrap_or_default())
}

/// In small letters.
fn name_of(connection: &Connection, player: &str) -> rusqlite::Result<Option<String>> {
    let name = connection.query_row("SELECT name FROM players WHERE id = ?1", [player], |row| row.get::<_, String>(0));
    Ok(name.optional()?.map(|name| name.to_lowercase()))
}

fn player_called(connection: &Connection, folded_name: &str) -> rusqlite::Result<Option<String>> {
    connection.query_row("SELECT id FROM players WHERE folded_name = ?1", [folded_name], |row| row.get(0)).optional()
}
