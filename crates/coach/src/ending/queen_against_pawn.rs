//! King and queen against king and pawn: the moves until the pawn is captured with a win, or its king is mated.
//!
//! What follows a promotion is not looked at, except for capturing the new piece at once.

use std::sync::OnceLock;

use touchmove_rules::{Bitboard, File, Rank, Role, Side, Square, attacks};

use super::layers::{Layers, cornered, union};
use super::mates;

/// Of the black pawn.
pub const RANKS: [Rank; 3] = [Rank::Second, Rank::Third, Rank::Fourth];

#[derive(Clone, Copy)]
pub struct Placing {
    pub king: Square,
    pub queen: Square,
    pub pawn: Square,
}

/// The pawn keeps its file until the table is left, so each file has a table of its own.
fn table(file: File) -> &'static Layers {
    static TABLES: [OnceLock<Layers>; 8] = [const { OnceLock::new() }; 8];
    TABLES[file as usize].get_or_init(|| {
        let mut placings = Vec::new();
        for pawn in RANKS.map(|rank| Square::new(file, rank)) {
            for king in Bitboard::ALL {
                placings.extend(Bitboard::ALL.into_iter().map(|queen| Placing { king, queen, pawn }));
            }
        }
        Layers::solve(placings.len(), |lost| {
            let won: Vec<_> = placings.iter().map(|placing| placing.won(lost)).collect();
            placings.iter().map(|placing| placing.lost(&won)).collect()
        })
    })
}

impl Placing {
    pub fn moves_to_win(self, black_king: Square) -> Option<u32> {
        table(self.pawn.file()).moves(self.entry(), black_king)
    }

    fn entry(self) -> usize {
        4096 * (self.pawn.rank() as usize - 1) + 64 * self.king.index() + self.queen.index()
    }

    fn lines(self) -> Bitboard {
        attacks::queen(self.queen, Bitboard::of(self.king) | self.pawn)
    }

    /// Where the black king must be for White to win by capturing what stands on the pawn's square.
    fn won_by_capture(self) -> Bitboard {
        let by_king =
            attacks::king(self.king).contains(self.pawn).then(|| mates::lost(Role::Queen, self.pawn, self.queen));
        let by_queen = self.lines().contains(self.pawn).then(|| mates::lost(Role::Queen, self.king, self.pawn));
        union(by_king.into_iter().chain(by_queen))
    }

    fn won(self, lost: &[Bitboard]) -> Bitboard {
        let empty = !(Bitboard::of(self.king) | self.queen | self.pawn);
        let mut won = self.won_by_capture();
        for king in attacks::king(self.king) & empty {
            won |= lost[Self { king, ..self }.entry()];
        }
        for queen in self.lines() & empty {
            won |= lost[Self { queen, ..self }.entry()];
        }
        won
    }

    fn lost(self, won: &[Bitboard]) -> Bitboard {
        let white = Bitboard::of(self.king) | self.queen;
        if !white.several() || (white & (attacks::pawn(Side::Black, self.pawn) | self.pawn)).any() {
            return Bitboard::EMPTY;
        }
        let mut may_push = Bitboard::EMPTY;
        let mut saved_by_push = Bitboard::EMPTY;
        if let Some(pawn) = self.pawn.offset(0, -1).filter(|&to| !white.contains(to)) {
            let pushed = Self { pawn, ..self };
            let still_won = if pawn.rank() == Rank::First { pushed.won_by_capture() } else { won[pushed.entry()] };
            may_push = !(pushed.lines() | pawn);
            saved_by_push = may_push & !still_won;
        }
        let taken = attacks::king(self.king) | self.king | self.pawn;
        let doomed = won[self.entry()] & !Bitboard::of(self.queen);
        !(taken | self.queen | saved_by_push) & cornered(!(self.lines() | taken), doomed, self.lines() | may_push)
    }
}
