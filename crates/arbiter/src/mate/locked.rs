//! The static argument: the pieces are confined to regions from which they cannot form a mate.

use touchmove_rules::{Bitboard, Position, Role, Side, Square, attacks};

use super::{
    Proof,
    regions::{Regions, Unit},
};

/// The subsets of the three by three squares round a king.
const PATTERNS: usize = 1 << 9;

/// The proof that `winner` can never mate, if the regions give one.
pub fn proof(position: &Position, winner: Side) -> Option<Proof> {
    let regions = Regions::of(position)?;
    let locked = !can_form_net(&regions.units, regions.walls, winner);
    locked.then(|| Proof::Locked { king_regions: Side::ALL.map(|side| regions.king(side)) })
}

/// Whether `winner` could attack the other king and close all its flights. Only `walls` block lines.
///
/// It is generous: it lets two pieces share a square, and never asks whether the check could be parried.
pub fn can_form_net(units: &[Unit], walls: Bitboard, winner: Side) -> bool {
    let attackers = units.iter().filter(|unit| unit.piece.side == winner && unit.piece.role != Role::King);
    let checked = attackers.fold(Bitboard::EMPTY, |all, unit| all | unit.reach);
    let kings = units.iter().filter(|unit| unit.piece == Role::King.of(!winner));
    kings.flat_map(|king| king.region & checked).any(|king| closes_round(king, units, walls, winner))
}

fn closes_round(king: Square, units: &[Unit], walls: Bitboard, winner: Side) -> bool {
    let zone = attacks::king(king) | king;
    let share = |unit: &Unit| match (unit.piece.side == winner, unit.piece.role) {
        (true, _) => unit.reach & zone,
        (false, Role::King) => Bitboard::EMPTY,
        (false, _) => unit.region & attacks::king(king),
    };
    if units.iter().fold(Bitboard::EMPTY, |all, unit| all | share(unit)) != zone {
        return false;
    }
    let mut closed = Patterns::new();
    closed.insert(0);
    units.iter().filter(|unit| share(unit).any()).any(|unit| {
        let mut options = Patterns::new();
        for from in unit.region & !Bitboard::of(king) {
            options.insert(pattern(closed_by(unit, from, king, walls, winner) & zone, king));
        }
        for before in closed.iter() {
            options.iter().for_each(|option| closed.insert(before | option));
        }
        closed.contains(pattern(zone, king))
    })
}

/// The winner's pieces close squares by attacking them, the loser's by standing on them.
fn closed_by(unit: &Unit, from: Square, king: Square, walls: Bitboard, winner: Side) -> Bitboard {
    if unit.piece.side != winner {
        from.into()
    } else if unit.piece.role == Role::King && attacks::king(king).contains(from) {
        Bitboard::EMPTY
    } else {
        attacks::of(unit.piece, from, walls & !Bitboard::of(king))
    }
}

/// Squares of the zone round `king`, as nine bits.
pub fn pattern(squares: Bitboard, king: Square) -> usize {
    let rows = squares.0.rotate_left(9).rotate_right(king.index() as u32) as usize;
    (rows & 0o7) | (rows >> 5 & 0o70) | (rows >> 10 & 0o700)
}

/// A set of patterns.
#[derive(Clone, Copy)]
struct Patterns([u64; PATTERNS / 64]);

impl Patterns {
    fn new() -> Self {
        Self([0; PATTERNS / 64])
    }

    fn insert(&mut self, pattern: usize) {
        self.0[pattern / 64] |= 1 << (pattern % 64);
    }

    fn contains(&self, pattern: usize) -> bool {
        self.0[pattern / 64] >> (pattern % 64) & 1 == 1
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        (0..PATTERNS / 64)
            .flat_map(move |word| Bitboard(self.0[word]).into_iter().map(move |bit| 64 * word + bit.index()))
    }
}
