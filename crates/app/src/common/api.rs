//! The rules' values as JSON spells them.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use touchmove_arbiter::RuleSet;
use touchmove_rules::{Role, Side, Square};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[ts(rename = "Side")]
#[serde(rename_all = "lowercase")]
pub enum SideName {
    White,
    Black,
}

impl From<Side> for SideName {
    fn from(side: Side) -> Self {
        [Self::White, Self::Black][side.index()]
    }
}

impl From<SideName> for Side {
    fn from(name: SideName) -> Self {
        Self::ALL[name as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "Role")]
#[serde(rename_all = "lowercase")]
pub enum RoleName {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl From<Role> for RoleName {
    fn from(role: Role) -> Self {
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King][role.index()]
    }
}

/// From `a1` to `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, TS)]
#[ts(rename = "Square", type = "string")]
pub struct SquareName(pub Square);

impl Serialize for SquareName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A view has hundreds of squares, and this is several times quicker than `Display`.
        let letters = [self.0.file().to_char() as u8, self.0.rank().to_char() as u8];
        serializer.serialize_str(str::from_utf8(&letters).unwrap_or_default())
    }
}

impl<'de> Deserialize<'de> for SquareName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// The FIDE Laws of Chess, 2023
    #[default]
    Fide,
    /// The leaflet in TCG Toys' box 1080B
    Tcg,
    /// The leaflet in Schmidt's Schach box
    Schmidt,
}

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Fide => Self::Fide,
            Rules::Tcg => Self::Tcg,
            Rules::Schmidt => Self::Schmidt,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BySide<T> {
    pub white: T,
    pub black: T,
}

impl<T> BySide<T> {
    pub fn each(mut value: impl FnMut(Side) -> T) -> Self {
        Self { white: value(Side::White), black: value(Side::Black) }
    }
}

impl<T> std::ops::Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }
}
