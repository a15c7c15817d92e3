//! A legal move, and an attempt that may not be one.

use core::{error::Error, fmt, str::FromStr};

use crate::{Role, Square, Variant, Wing, castling::Castling};

/// A legal move of the position that produced it. Only a [`Position`](crate::Position) makes one.
///
/// `Display` writes standard UCI, such as `e2e4`, `e1g1` or `a7a8q`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(4))]
pub struct Move {
    pub(crate) from: Square,
    /// In castling, the rook's square: in Chess960 the king's landing square does not tell the move.
    pub(crate) to: Square,
    pub(crate) role: Role,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Plain,
    EnPassant,
    Castling,
    Promotion(Role),
}

impl Move {
    /// The square that the piece leaves; in castling, the king's.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// The square on which the piece lands; in castling, where the king lands.
    #[inline]
    pub fn to(self) -> Square {
        if self.kind == Kind::Castling { Castling::new(self.from, self.to).king_to } else { self.to }
    }

    /// The role that moves: a pawn in a promotion, the king in castling.
    #[inline]
    pub const fn role(self) -> Role {
        self.role
    }

    /// What the pawn becomes.
    #[inline]
    pub const fn promotion(self) -> Option<Role> {
        match self.kind {
            Kind::Promotion(role) => Some(role),
            _ => None,
        }
    }

    /// In en passant, the square of the captured pawn.
    #[inline]
    pub const fn en_passant(self) -> Option<Square> {
        match self.kind {
            Kind::EnPassant => Some(Square::new(self.to.file(), self.from.rank())),
            _ => None,
        }
    }

    /// In castling, the wing.
    #[inline]
    pub fn castling(self) -> Option<Wing> {
        (self.kind == Kind::Castling).then(|| Wing::of(self.from, self.to))
    }

    /// In castling, where the rook stands and where it lands.
    #[inline]
    pub fn castling_rook(self) -> Option<(Square, Square)> {
        (self.kind == Kind::Castling).then(|| (self.to, Castling::new(self.from, self.to).rook_to))
    }

    /// The move as UCI writes it in `variant`. Attempting that in the same position gives this move again.
    #[inline]
    pub fn uci(self, variant: Variant) -> Attempt {
        let to = match variant {
            Variant::Standard => self.to(),
            Variant::Chess960 => self.to,
        };
        Attempt { from: self.from, to, promotion: self.promotion() }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.uci(Variant::Standard).fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

/// What somebody tries to play, legal or not. It is read from and written as UCI.
///
/// ```
/// use touchmove_rules::{Attempt, Role, Square};
///
/// assert_eq!("a7a8q".parse(), Ok(Attempt { from: Square::A7, to: Square::A8, promotion: Some(Role::Queen) }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Attempt {
    /// Where the piece is picked up.
    pub from: Square,
    /// Where it is put down. A king castles by going two squares, or onto its own rook.
    pub to: Square,
    /// What a pawn is to become.
    pub promotion: Option<Role>,
}

impl Attempt {
    /// An attempt without a promotion.
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None }
    }
}

/// Castling becomes the king onto its rook, which every position understands.
impl From<Move> for Attempt {
    #[inline]
    fn from(legal: Move) -> Self {
        legal.uci(Variant::Chess960)
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{}", role.to_char()))
    }
}

/// The text was not two squares and an optional piece letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnreadableUci;

impl fmt::Display for UnreadableUci {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a UCI move such as e2e4 or a7a8q")
    }
}

impl Error for UnreadableUci {}

impl FromStr for Attempt {
    type Err = UnreadableUci;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let square = |at: usize| text.get(at..at + 2).and_then(|name| name.parse().ok()).ok_or(UnreadableUci);
        let from = square(0)?;
        let to = square(2)?;
        let promotion = match text.as_bytes()[4..] {
            [] => None,
            [letter] => Some(Role::from_char(letter.into()).ok_or(UnreadableUci)?),
            _ => return Err(UnreadableUci),
        };
        Ok(Self { from, to, promotion })
    }
}
