//! The geometry of castling. A right is the square of its rook, which serves standard chess and Chess960 alike.

use core::fmt;

use crate::{Bitboard, File, Square, attacks};

/// Which game is played. The two differ only in where king and rooks may start, and in how castling is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    /// The king castles from the e-file with a rook from a corner. UCI writes `e1g1`.
    #[default]
    Standard,
    /// King and rook may start anywhere on their first rank. UCI writes the king onto the rook: `e1h1`.
    Chess960,
}

impl Variant {
    /// `"standard"` or `"chess960"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Chess960 => "chess960",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The half of the board towards which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Towards the h-file: `O-O`.
    Kingside,
    /// Towards the a-file: `O-O-O`.
    Queenside,
}

impl Wing {
    /// Kingside, then queenside.
    pub const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// `"kingside"` or `"queenside"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Kingside => "kingside",
            Self::Queenside => "queenside",
        }
    }

    /// The wing on which `square` lies, as seen from the king.
    #[inline]
    pub(crate) fn of(king: Square, square: Square) -> Self {
        if square.file() > king.file() { Self::Kingside } else { Self::Queenside }
    }

    pub(crate) const fn corner(self) -> File {
        match self {
            Self::Kingside => File::H,
            Self::Queenside => File::A,
        }
    }

    /// The files on which king and rook land.
    #[inline]
    pub const fn landing_files(self) -> (File, File) {
        match self {
            Self::Kingside => (File::G, File::F),
            Self::Queenside => (File::C, File::D),
        }
    }
}

impl fmt::Display for Wing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The four squares of one castling.
#[derive(Clone, Copy)]
pub(crate) struct Castling {
    pub king: Square,
    pub rook: Square,
    pub king_to: Square,
    pub rook_to: Square,
}

impl Castling {
    #[inline]
    pub fn new(king: Square, rook: Square) -> Self {
        let (king_file, rook_file) = Wing::of(king, rook).landing_files();
        Self { king, rook, king_to: Square::new(king_file, king.rank()), rook_to: Square::new(rook_file, king.rank()) }
    }

    /// The squares that the king passes over, without the two ends.
    #[inline]
    pub fn crossed(self) -> Bitboard {
        attacks::between(self.king, self.king_to)
    }

    /// The other pieces that stand where king or rook must pass or land.
    #[inline]
    pub fn blockers(self, occupied: Bitboard) -> Bitboard {
        let paths = self.crossed() | self.king_to | attacks::between(self.rook, self.rook_to) | self.rook_to;
        paths & (occupied ^ self.king ^ self.rook)
    }
}

/// What one castling asks of the squares of its rank, as bits from the a-file up.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    pub empty: u8,
    /// From where the king stands to where it lands.
    pub safe: u8,
}

impl Path {
    #[inline(always)]
    pub fn of(king: File, rook: File) -> Self {
        static PATHS: [[Path; 8]; 8] = {
            let mut paths = [[Path { empty: 0, safe: 0 }; 8]; 8];
            let mut pair = 0;
            while pair < 64 {
                paths[pair / 8][pair % 8] = Path::new(pair as u8 / 8, pair as u8 % 8);
                pair += 1;
            }
            paths
        };
        PATHS[king as usize][rook as usize]
    }

    const fn new(king: u8, rook: u8) -> Self {
        const fn span(one: u8, other: u8) -> u8 {
            let (low, high) = if one < other { (one, other) } else { (other, one) };
            (u8::MAX << low) & (u8::MAX >> (7 - high))
        }
        let (king_to, rook_to) = if rook > king { Wing::Kingside } else { Wing::Queenside }.landing_files();
        let safe = span(king, king_to as u8);
        Self { empty: (safe | span(rook, rook_to as u8)) & !(1 << king | 1 << rook), safe }
    }
}
