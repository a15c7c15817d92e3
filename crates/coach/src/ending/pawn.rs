//! King and pawn against king: the exact distance to a promotion that wins, and the rules of thumb that explain it.

use std::sync::LazyLock;

use touchmove_rules::{Bitboard, File, Rank, Role, Side, Square, attacks};

use super::layers::{Layers, cornered, union};
use super::mates;

pub static TABLE: LazyLock<Layers> = LazyLock::new(|| {
    let all = || Bitboard::ALL.into_iter().flat_map(|king| Bitboard::ALL.into_iter().map(move |pawn| (king, pawn)));
    Layers::solve(64 * 64, |lost| all().map(|(king, pawn)| lost_earlier(lost, king, pawn)).collect())
});

pub fn entry(king: Square, pawn: Square) -> usize {
    64 * king.index() + pawn.index()
}

fn lost_earlier(lost: &[Bitboard], king: Square, pawn: Square) -> Bitboard {
    if king == pawn || matches!(pawn.rank(), Rank::First | Rank::Eighth) {
        return Bitboard::EMPTY;
    }
    let mut won = union(attacks::king(king).into_iter().map(|to| lost[entry(to, pawn)]));
    let step = |from: Square| from.offset(0, 1).filter(|&to| to != king);
    match step(pawn) {
        // A rook wins where a queen would stalemate.
        Some(to) if to.rank() == Rank::Eighth => {
            won |= mates::lost(Role::Queen, king, to) | mates::lost(Role::Rook, king, to)
        }
        Some(to) => {
            won |= lost[entry(king, to)];
            let double = step(to).filter(|_| pawn.rank() == Rank::Second);
            won |= union(double.map(|far| lost[entry(king, far)] & !Bitboard::of(to)));
        }
        None => {}
    }
    let attacked = attacks::pawn(Side::White, pawn);
    let near = attacks::king(king) | king;
    !(near | pawn) & cornered(!(attacked | near), won & !Bitboard::of(pawn), attacked)
}

/// A pawn, and the side that it belongs to.
#[derive(Clone, Copy)]
pub struct Pawn(pub Square, pub Side);

impl Pawn {
    pub fn goal(self) -> Square {
        Square::new(self.0.file(), Rank::Eighth.seen_by(self.1))
    }

    pub fn is_at_the_edge(self) -> bool {
        matches!(self.0.file(), File::A | File::H)
    }

    fn steps(self) -> u8 {
        self.0.distance(self.goal())
    }

    /// The square of the pawn: from where a king catches it, if it is the pawn's move and nothing is in the way.
    pub fn square(self) -> Bitboard {
        // From its first square it takes two steps at once.
        let moves = self.steps().min(5);
        Bitboard::ALL.into_iter().filter(|square| square.distance(self.goal()) <= moves).collect()
    }

    /// If its king gets to one of these and the pawn is not lost at once, it promotes whoever is to move.
    pub fn key_squares(self) -> Bitboard {
        let pawn = Bitboard::of(self.0);
        let beside = pawn.towards_a() | pawn.towards_h();
        let ahead = (pawn | beside).forward(self.1);
        let last_ranks = Bitboard::rank(Rank::Seventh.seen_by(self.1)) | Bitboard::rank(Rank::Eighth.seen_by(self.1));
        match self.steps() {
            _ if self.is_at_the_edge() => union(beside.first().map(|next| Bitboard::file(next.file()) & last_ranks)),
            1 => beside | ahead,
            2 | 3 => ahead | ahead.forward(self.1),
            _ => ahead.forward(self.1),
        }
    }
}
