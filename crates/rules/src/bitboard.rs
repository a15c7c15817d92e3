//! Sets of squares.

use core::{fmt, iter::FusedIterator, ops};

use crate::{File, Rank, Side, Square};

/// A set of squares, one bit each: a1 is the lowest bit and h8 the highest.
///
/// ```
/// use touchmove_rules::{Bitboard, File, Rank, Square};
///
/// let crossing = Bitboard::file(File::E) & Bitboard::rank(Rank::Fourth);
/// assert_eq!(crossing.into_iter().collect::<Vec<_>>(), [Square::E4]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// Every square.
    pub const ALL: Self = Self(!0);
    /// The light squares.
    pub const LIGHT: Self = Self(0x55aa_55aa_55aa_55aa);
    /// The dark squares.
    pub const DARK: Self = Self(!Self::LIGHT.0);

    /// Just this square.
    #[inline]
    pub const fn of(square: Square) -> Self {
        Self(1 << square as u8)
    }

    /// The eight squares of a file.
    #[inline]
    pub const fn file(file: File) -> Self {
        Self(0x0101_0101_0101_0101 << file as u8)
    }

    /// The eight squares of a rank.
    #[inline]
    pub const fn rank(rank: Rank) -> Self {
        Self(0xff << (8 * rank as u8))
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & Self::of(square).0 != 0
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has a square.
    #[inline]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Whether the set has two squares or more.
    #[inline]
    pub const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The number of squares.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The square with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.0 == 0 { None } else { Some(Square::wrapping(self.0.trailing_zeros())) }
    }

    /// The square with the highest index.
    #[inline]
    pub const fn last(self) -> Option<Square> {
        if self.0 == 0 { None } else { Some(Square::wrapping(self.0.ilog2())) }
    }

    /// Every square moved one rank the way that `side`'s pawns go. What leaves the board is dropped.
    #[inline]
    pub const fn forward(self, side: Side) -> Self {
        match side {
            Side::White => Self(self.0 << 8),
            Side::Black => Self(self.0 >> 8),
        }
    }

    /// Every square moved one file towards `a`.
    #[inline]
    pub const fn towards_a(self) -> Self {
        Self((self.0 & !Self::file(File::A).0) >> 1)
    }

    /// Every square moved one file towards `h`.
    #[inline]
    pub const fn towards_h(self) -> Self {
        Self((self.0 & !Self::file(File::H).0) << 1)
    }
}

impl From<Square> for Bitboard {
    #[inline]
    fn from(square: Square) -> Self {
        Self::of(square)
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl<Other: Into<Bitboard>> ops::$operator<Other> for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Other) -> Self {
                Self(ops::$operator::$method(self.0, other.into().0))
            }
        }

        impl<Other: Into<Bitboard>> ops::$assigning<Other> for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Other) {
                ops::$assigning::$assign(&mut self.0, other.into().0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares with spaces between them, such as `f1 f2`.
impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.into_iter()
            .enumerate()
            .try_for_each(|(index, square)| write!(f, "{}{square}", if index == 0 { "" } else { " " }))
    }
}

impl Extend<Square> for Bitboard {
    fn extend<Source: IntoIterator<Item = Square>>(&mut self, squares: Source) {
        *self |= Self::from_iter(squares);
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<Source: IntoIterator<Item = Square>>(squares: Source) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square)
    }
}

/// The squares of a [`Bitboard`], from a1 to h8.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Squares {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        self.0.last().inspect(|&square| self.0 ^= square)
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}
