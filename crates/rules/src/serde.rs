//! Values are serialised as the text that chess programs exchange, and checked again when they are read.

use core::{fmt, marker::PhantomData};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Attempt, Bitboard, Board, File, Move, Piece, Position, Rank, Role, Side, Square, Variant, Wing};

/// FEN itself cannot tell the variant.
const CHESS960: &str = " chess960";

struct Text<Value>(PhantomData<Value>);

macro_rules! as_text {
    ($($type:ty: $expecting:literal, |$value:ident| $write:expr, |$text:ident| $read:expr;)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = *self;
                serializer.collect_str(&$write)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Text::<Self>(PhantomData))
            }
        }

        impl de::Visitor<'_> for Text<$type> {
            type Value = $type;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str($expecting)
            }

            fn visit_str<E: de::Error>(self, $text: &str) -> Result<$type, E> {
                let found: Option<$type> = $read;
                found.ok_or_else(|| E::invalid_value(de::Unexpected::Str($text), &self))
            }
        }
    )*};
}

as_text! {
    File: "a file from a to h", |file| file, |text| text.parse().ok().and_then(File::from_char);
    Rank: "a rank from 1 to 8", |rank| rank, |text| text.parse().ok().and_then(Rank::from_char);
    Square: "a square such as e4", |square| square, |text| text.parse().ok();
    Side: "white or black", |side| side, |text| Side::ALL.into_iter().find(|side| side.name() == text);
    Role: "a role such as knight", |role| role, |text| Role::ALL.into_iter().find(|role| role.name() == text);
    Piece: "a piece's letter in FEN", |piece| piece.to_char(), |text| text.parse().ok().and_then(Piece::from_char);
    Wing: "kingside or queenside", |wing| wing, |text| Wing::ALL.into_iter().find(|wing| wing.name() == text);
    Variant: "standard or chess960", |variant| variant,
        |text| [Variant::Standard, Variant::Chess960].into_iter().find(|variant| variant.name() == text);
    Attempt: "a move in UCI", |attempt| attempt, |text| text.parse().ok();
    Board: "the first field of a FEN", |board| board, |text| Some(text.parse().map_err(E::custom)?);
    Position: "a FEN",
        |position| format_args!("{position}{}", if position.variant() == Variant::Chess960 { CHESS960 } else { "" }),
        |text| {
            let (fen, variant) = text.strip_suffix(CHESS960).map_or((text, Variant::Standard), |fen| (fen, Variant::Chess960));
            Some(Position::from_fen_in(fen, variant).map_err(E::custom)?)
        };
}

/// Only a position makes a move, so it is read back as an [`Attempt`].
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Attempt::from(*self).serialize(serializer)
    }
}

impl Serialize for Bitboard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bitboard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u64::deserialize(deserializer).map(Self)
    }
}
