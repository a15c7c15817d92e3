//! Who may act: the seats of each game, and the host.

use rusqlite::{Connection, OptionalExtension, params};
use touchmove_rules::Side;

use super::store::GameKey;
use crate::common::{BySide, secret};
use crate::people::Holder;
use crate::table::{Occupant, SeatState, Settings};

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub side: Side,
    pub token: String,
    pub holder: Holder,
    /// The holder's name, if that is a player.
    pub name: Option<String>,
}

impl Seat {
    /// The seats of a new game. The computer's side has none.
    pub fn for_new_game(settings: &Settings, holder: impl Fn(Side) -> Holder) -> Vec<Self> {
        let sides = Side::ALL.into_iter().filter(|&side| settings.computer_on(side).is_none());
        sides.map(|side| Self { side, token: secret::new(), holder: holder(side), name: None }).collect()
    }

    /// Who sits at a table with these seats. `presence` tells of a seat that is taken in a game across devices.
    pub fn seating(seats: &[Self], settings: &Settings, presence: impl Fn(Side) -> SeatState) -> BySide<Occupant> {
        // At one screen both seats are held by whoever started the game, who is only one of the two.
        let is_one_each = settings.across_devices || settings.computer.is_some();
        BySide::each(|side| {
            let seat = seats.iter().find(|seat| seat.side == side);
            let is_open = seat.is_some_and(|seat| matches!(seat.holder, Holder::Invited(_)));
            Occupant {
                name: seat.and_then(|seat| seat.name.clone()).filter(|_| is_one_each),
                presence: settings.across_devices.then(|| if is_open { SeatState::Invited } else { presence(side) }),
            }
        })
    }
}

/// Gives the invited seat to `holder`, if nobody has it yet.
pub fn take_invitation(
    connection: &Connection,
    key: GameKey,
    invitation: &str,
    holder: &Holder,
) -> rusqlite::Result<Option<Side>> {
    let sql = "UPDATE seats SET device = ?3, player = ?4, invitation = NULL WHERE game = ?1 AND invitation = ?2 RETURNING side";
    let [device, player, _] = holder.columns();
    connection.query_row(sql, params![key.0, invitation, device, player], side).optional()
}

fn side(row: &rusqlite::Row) -> rusqlite::Result<Side> {
    Ok(if row.get::<_, String>("side")? == Side::White.name() { Side::White } else { Side::Black })
}

pub(crate) fn insert(connection: &Connection, key: GameKey, seats: &[Seat]) -> rusqlite::Result<()> {
    // A player may have been erased a moment ago; the seat is then nobody's.
    let mut insert = connection.prepare_cached(
        "INSERT INTO seats (game, side, token, device, player, invitation)
         VALUES (?1, ?2, ?3, ?4, (SELECT id FROM players WHERE id = ?5), ?6)",
    )?;
    for seat in seats {
        let [device, player, invitation] = seat.holder.columns();
        insert.execute(params![key.0, seat.side.name(), seat.token, device, player, invitation])?;
    }
    Ok(())
}

pub(crate) fn of_game(connection: &Connection, key: GameKey) -> rusqlite::Result<Vec<Seat>> {
    let mut select = connection.prepare_cached(
        "SELECT side, token, device, player, invitation, name FROM seats LEFT JOIN players ON id = player WHERE game = ?1",
    )?;
    let seats = select.query_map([key.0], |row| {
        let holder = match (row.get("device")?, row.get("player")?, row.get("invitation")?) {
            (Some(device), ..) => Holder::Device(device),
            (_, Some(player), _) => Holder::Player(player),
            (.., Some(invitation)) => Holder::Invited(invitation),
            _ => Holder::Nobody,
        };
        Ok(Seat { side: side(row)?, token: row.get("token")?, holder, name: row.get("name")? })
    })?;
    seats.collect()
}
