//! One or two queens, rooks or bishops against a lone king: the exact distance to mate.

use std::sync::OnceLock;

use touchmove_rules::{Bitboard, Role, Side, Square, attacks};

use super::layers::{Layers, cornered, union};

/// The board is mirrored until the white king is on one of the 16 squares from a1 to d4.
const KING_SQUARES: usize = 16;
const SINGLES: usize = 64;
const PAIRS: usize = 64 * 63 / 2;

/// The squares of White's pieces. A single one is named twice.
pub type Pieces = [Square; 2];

pub fn moves_to_mate(role: Role, king: Square, pieces: Pieces, black_king: Square) -> Option<u32> {
    let mirror = Mirror::for_king(king);
    table(role, pieces[0] != pieces[1]).moves(entry(king, pieces), mirror.square(black_king))
}

/// Where the black king, to move, will be mated by one piece.
pub fn lost(role: Role, king: Square, piece: Square) -> Bitboard {
    Mirror::for_king(king).squares(table(role, false).lost(entry(king, [piece; 2])))
}

pub fn table(role: Role, has_two: bool) -> &'static Layers {
    static TABLES: [[OnceLock<Layers>; 2]; Role::ALL.len()] =
        [const { [const { OnceLock::new() }; 2] }; Role::ALL.len()];
    TABLES[role as usize][usize::from(has_two)].get_or_init(|| {
        let squares = || Bitboard::ALL.into_iter();
        let pairs = squares().flat_map(|high| squares().take(high.index()).map(move |low| [low, high]));
        let placings: Vec<_> =
            squares().map(|single| [single; 2]).chain(pairs.take(if has_two { PAIRS } else { 0 })).collect();
        let kings: Vec<_> = squares().filter(|&king| Mirror::for_king(king).0 == 0).collect();
        let all = || placings.iter().flat_map(|&pieces| kings.iter().map(move |&king| (king, pieces)));
        let earlier = |lost: &[Bitboard]| all().map(|(king, pieces)| lost_earlier(lost, role, king, pieces)).collect();
        Layers::solve(placings.len() * KING_SQUARES, earlier)
    })
}

fn entry(king: Square, [one, other]: Pieces) -> usize {
    let mirror = Mirror::for_king(king).0;
    let king = king.index() ^ mirror;
    let (one, other) = (one.index() ^ mirror, other.index() ^ mirror);
    let (low, high) = (one.min(other), one.max(other));
    let placing = if low == high { low } else { SINGLES + high * (high - 1) / 2 + low };
    placing * KING_SQUARES + king / 8 * 4 + king % 8
}

fn lost_earlier(lost: &[Bitboard], role: Role, king: Square, [one, other]: Pieces) -> Bitboard {
    let pieces = Bitboard::of(one) | other;
    // Bishops that can't mate are three quarters of their table.
    let is_harmless = role == Role::Bishop && one.is_light() == other.is_light();
    if pieces.contains(king) || is_harmless {
        return Bitboard::EMPTY;
    }
    let lines = union(pieces.into_iter().map(|piece| reach(role, piece, pieces | king)));
    let mut doomed = won(lost, role, king, [one, other]) & !pieces;
    if one != other {
        // A capture is no way out if the piece that is left still mates.
        doomed |= won(lost, role, king, [one; 2]) & Bitboard::of(other);
        doomed |= won(lost, role, king, [other; 2]) & Bitboard::of(one);
    }
    let near = attacks::king(king) | king;
    !(near | pieces) & cornered(!(lines | near), doomed, lines)
}

/// Where the black king must be for White to have a move into `lost`.
fn won(lost: &[Bitboard], role: Role, king: Square, [one, other]: Pieces) -> Bitboard {
    let occupied = Bitboard::of(king) | one | other;
    let mut won = Bitboard::EMPTY;
    for to in attacks::king(king) & !occupied {
        won |= Mirror::for_king(to).squares(lost[entry(to, [one, other])]);
    }
    for to in reach(role, one, occupied) & !occupied {
        won |= lost[entry(king, [to, if one == other { to } else { other }])];
    }
    if one != other {
        for to in reach(role, other, occupied) & !occupied {
            won |= lost[entry(king, [one, to])];
        }
    }
    won
}

fn reach(role: Role, from: Square, occupied: Bitboard) -> Bitboard {
    attacks::of(role.of(Side::White), from, occupied)
}

/// The bits of a square's index that it flips.
#[derive(Clone, Copy)]
struct Mirror(usize);

impl Mirror {
    const FILES: usize = 0b000_111;
    const RANKS: usize = 0b111_000;

    fn for_king(king: Square) -> Self {
        let index = king.index();
        Self(if index % 8 > 3 { Self::FILES } else { 0 } | if index / 8 > 3 { Self::RANKS } else { 0 })
    }

    fn square(self, square: Square) -> Square {
        Square::from_index(square.index() ^ self.0).unwrap_or(square)
    }

    fn squares(self, Bitboard(bits): Bitboard) -> Bitboard {
        Bitboard(match self.0 {
            0 => bits,
            Self::FILES => bits.reverse_bits().swap_bytes(),
            Self::RANKS => bits.swap_bytes(),
            _ => bits.reverse_bits(),
        })
    }
}
