//! Trapped pieces are too rare in games to stock a theme, so they are looked for without a search.

use touchmove_coach::motif::worth;
use touchmove_rules::{Move, Placed, Position, Role, attacks};

/// An answer to `tried` that seems to trap a piece.
pub fn trapping_move(before: &Position, tried: Move) -> Option<Move> {
    let after = before.play_unchecked(tried);
    let us = before.turn();
    let board = after.board();
    let pieces = board.side(us) & !board.role(Role::Pawn) & !board.role(Role::King);
    let unthreatened = pieces & !board.attacked(!us, board.occupied());
    after.legal_moves().into_iter().find(|&answer| {
        let hit = attacks::of(answer.role().of(!us), answer.to(), board.occupied()) & unthreatened;
        board.placed(hit).any(|victim| {
            let is_cheap = worth(answer.role()) < worth(victim.piece.role);
            let is_safe =
                || answer.role() == Role::Pawn || board.attackers(answer.to(), us, board.occupied()).is_empty();
            is_cheap && is_safe() && seems_trapped(&after.play_unchecked(answer), victim)
        })
    })
}

/// Whether a piece is attacked by one of no more worth, and so is every square that it could go to.
fn seems_trapped(position: &Position, Placed { piece, square }: Placed) -> bool {
    let board = position.board();
    let hunter = !piece.side;
    let mut attackers = board.placed(board.attackers(square, hunter, board.occupied()));
    let flights = attacks::of(piece, square, board.occupied()) & !board.side(piece.side);
    attackers.any(|attacker| worth(attacker.piece.role) <= worth(piece.role))
        && (flights & !board.attacked(hunter, board.occupied() ^ square)).is_empty()
}
