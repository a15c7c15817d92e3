//! Sides, roles and pieces.

use core::{fmt, ops::Not};

use crate::Square;

/// White or Black. `!side` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Side {
    White,
    Black,
}

impl Side {
    /// White, then Black.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// 0 for White and 1 for Black.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The way this side's pawns go, in ranks: 1 or -1.
    #[inline]
    pub const fn forward(self) -> i8 {
        match self {
            Self::White => 1,
            Self::Black => -1,
        }
    }

    /// `"white"` or `"black"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// What a piece is, whichever side it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// From pawn to king.
    pub const ALL: [Self; 6] = [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// What a pawn may become, the queen first.
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The role's place in [`ALL`](Self::ALL).
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The role that an English letter names, in either case.
    pub fn from_char(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.to_char() == letter.to_ascii_lowercase())
    }

    /// The small English letter: one of `pnbrqk`.
    pub const fn to_char(self) -> char {
        b"pnbrqk"[self as usize] as char
    }

    /// `"pawn"` to `"king"`.
    pub const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }

    /// The piece of this role that belongs to `side`.
    #[inline]
    pub const fn of(self, side: Side) -> Piece {
        Piece { side, role: self }
    }
}

/// A side's role, such as a black rook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub struct Piece {
    pub side: Side,
    pub role: Role,
}

impl Piece {
    /// The piece that a FEN letter names: capitals are White's.
    pub fn from_char(letter: char) -> Option<Self> {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        Role::from_char(letter).map(|role| role.of(side))
    }

    /// The piece's letter in a FEN.
    pub const fn to_char(self) -> char {
        match self.side {
            Side::White => self.role.to_char().to_ascii_uppercase(),
            Side::Black => self.role.to_char(),
        }
    }

    /// This piece standing on `square`.
    #[inline]
    pub const fn on(self, square: Square) -> Placed {
        Placed { piece: self, square }
    }
}

/// A piece and where it stands, such as the black rook on f2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub struct Placed {
    pub piece: Piece,
    pub square: Square,
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.side, self.role)
    }
}

impl fmt::Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.piece, self.square)
    }
}
