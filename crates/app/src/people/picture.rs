//! The animal that a player picks, so that a child who cannot read finds their name.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

/// These names are stored, so none ever changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PlayerPicture {
    Bear,
    Cat,
    Chick,
    Dog,
    Fox,
    Frog,
    Koala,
    Lion,
    Monkey,
    Mouse,
    Panda,
    Penguin,
    Pig,
    Rabbit,
    Tiger,
}

impl FromSql for PlayerPicture {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_value(json!(value.as_str()?)).map_err(|error| FromSqlError::Other(error.into()))
    }
}

pub fn set_picture(connection: &Connection, player: &str, picture: Option<PlayerPicture>) -> rusqlite::Result<()> {
    connection
        .execute("UPDATE players SET picture = ?2 WHERE id = ?1", params![player, json!(picture).as_str()])
        .map(drop)
}
