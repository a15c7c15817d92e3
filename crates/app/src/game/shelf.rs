//! Which of the computer's levels somebody has beaten. It follows from their games, so it is stored nowhere else.

use rusqlite::{Connection, params};
use touchmove_rules::Position;

use crate::people::Holder;

/// Only a win from the usual start counts. A flag loses unless its proof says that no mate was possible.
pub fn beaten_levels(connection: &Connection, holder: &Holder) -> rusqlite::Result<Vec<u8>> {
    let mut select = connection.prepare_cached(
        "SELECT DISTINCT started.event ->> '$.computer.opponent.level' AS level FROM games
         JOIN events AS started ON started.game = games.key AND started.sequence = 1
         JOIN events AS ended ON ended.game = games.key AND ended.sequence = version
         WHERE games.key IN (SELECT game FROM seats WHERE device = ?1 UNION ALL SELECT game FROM seats WHERE player = ?2)
           AND level IS NOT NULL
           AND started.event ->> '$.start' = ?3
           AND ended.event ->> '$.ruling.against' = started.event ->> '$.computer.side'
           AND coalesce(ended.event ->> '$.ruling.proof.by', 'mate') IN ('mate', 'undecided')
         ORDER BY level",
    )?;
    let [device, player, _] = holder.columns();
    select.query_map(params![device, player, Position::start().to_string()], |row| row.get(0))?.collect()
}
