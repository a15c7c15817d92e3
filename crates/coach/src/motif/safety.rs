//! Whether a piece is safe where it stands, at a glance and without a search.

use touchmove_rules::{Bitboard, Board, Move, Placed, Position, Square, attacks};

use super::worth;

pub fn attackers(board: &Board, Placed { piece, square }: Placed) -> Bitboard {
    board.attackers(square, !piece.side, board.occupied())
}

/// The other side's pieces that this one attacks.
pub fn targets(board: &Board, Placed { piece, square }: Placed) -> impl Iterator<Item = Placed> + use<> {
    board.placed(attacks::of(piece, square, board.occupied()) & board.side(!piece.side))
}

/// A protector also counts if it stands behind an attacker, which uncovers it by capturing.
pub fn is_protected(board: &Board, placed: Placed) -> bool {
    board.attackers(placed.square, placed.piece.side, board.occupied() ^ attackers(board, placed)).any()
}

pub fn cheapest_attacker(board: &Board, placed: Placed) -> Option<Placed> {
    board.placed(attackers(board, placed)).min_by_key(|attacker| worth(attacker.piece.role))
}

/// Whether it can be taken for nothing, or by a piece of less worth.
pub fn is_exposed(board: &Board, placed: Placed) -> bool {
    cheapest_attacker(board, placed)
        .is_some_and(|attacker| worth(attacker.piece.role) < worth(placed.piece.role) || !is_protected(board, placed))
}

/// The piece that pins the one on `square` to the king of the side to move.
pub fn pinner(position: &Position, square: Square) -> Option<Placed> {
    let board = position.board();
    let king = position.king(position.turn());
    let uncovered = board.attackers(king, !position.turn(), board.occupied() ^ square);
    board.placed(uncovered).find(|attacker| attacks::between(attacker.square, king).contains(square))
}

pub fn mate_in_one(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&legal| position.play_unchecked(legal).is_checkmate())
}

/// Or in one.
pub fn can_mate_in_two(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|first| {
        let next = position.play_unchecked(first);
        let loses = |defence| mate_in_one(&next.play_unchecked(defence)).is_some();
        !next.is_stalemate() && next.legal_moves().into_iter().all(loses)
    })
}
