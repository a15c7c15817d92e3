//! What is at stake in a position, as far as a player sees it.

use touchmove_rules::{Bitboard, Board, Position, Role, Side, attacks};

use super::sight::Sight;

/// What one side could win if it were its turn.
#[derive(Clone, Copy)]
pub struct Threats {
    /// Every square that the side attacks.
    pub reach: Bitboard,
    /// The pieces that it would gain by capturing.
    pub victims: Bitboard,
    /// The largest such gain, in pawns.
    pub largest: i32,
}

impl Threats {
    /// The threats of `by` against the pieces on `among`.
    pub fn new(board: &Board, by: Side, among: Bitboard, sight: &Sight) -> Self {
        let reach = board.attacked(by, board.occupied());
        let mut threats = Self { reach, victims: Bitboard::EMPTY, largest: 0 };
        for square in reach & among & board.side(!by) & !board.role(Role::King) {
            let winnings = sight.winnings(board, square, by);
            if winnings > 0 {
                threats.victims |= square;
                threats.largest = threats.largest.max(winnings);
            }
        }
        threats
    }
}

/// The most dangerous direct check that the side to move has.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    #[default]
    None,
    /// The checking piece cannot be won.
    Safe,
    /// It also threatens to win a piece.
    Fork,
    Mate,
}

impl Check {
    pub const KINDS: usize = 4;

    pub fn best(position: &Position, sight: &Sight) -> Self {
        let us = position.turn();
        let occupied = position.board().occupied();
        let king = position.king(!us);
        let checking = Role::ALL.map(|role| attacks::of(role.of(!us), king, occupied));
        let targets = checking[Role::Queen.index()] | checking[Role::Knight.index()];
        let moves = position.legal_moves_onto(targets);
        let checks = moves.iter().filter(|legal| checking[legal.role().index()].contains(legal.to()));
        let kinds = checks.filter(|&&check| sight.notices(position, check)).map(|&check| {
            let after = position.play_unchecked(check);
            let board = after.board();
            if after.is_checkmate() {
                return Self::Mate;
            }
            if sight.winnings(board, check.to(), !us) > 0 {
                return Self::None;
            }
            let pieces = board.side(!us) & !board.role(Role::Pawn) & !board.role(Role::King);
            let hit = attacks::of(check.role().of(us), check.to(), board.occupied()) & pieces;
            if hit.into_iter().any(|square| sight.winnings(board, square, us) > 0) { Self::Fork } else { Self::Safe }
        });
        kinds.max().unwrap_or_default()
    }
}
