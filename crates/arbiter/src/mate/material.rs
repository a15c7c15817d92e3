//! Material that cannot mate, wherever it stands.

use touchmove_rules::{Bitboard, Board, Role, Side};

/// Whether `side` could not mate even if every piece of both sides stood where it liked.
pub fn too_little(board: &Board, side: Side) -> bool {
    let ours = board.side(side) & !board.role(Role::King);
    let theirs = board.side(!side) & !board.role(Role::King);
    let bishops = board.role(Role::Bishop);
    if ours.is_empty() {
        true
    } else if ours == board.pieces(side, Role::Knight) {
        // A lone knight needs an enemy piece to block a flight square, and a queen there could capture it.
        !ours.several() && theirs == board.pieces(!side, Role::Queen)
    } else if ours == board.pieces(side, Role::Bishop) {
        // Bishops of one colour need a blocker on the other colour that cannot step into the check.
        let one_colour = (bishops & Bitboard::LIGHT).is_empty() || (bishops & Bitboard::DARK).is_empty();
        one_colour && (board.role(Role::Pawn) | board.role(Role::Knight)).is_empty()
    } else {
        false
    }
}

/// How many of each piece there are, in the low 48 bits.
pub fn census(board: &Board) -> u64 {
    let counts = Side::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| board.pieces(side, role).len()));
    counts.fold(0, |packed, count| packed << 4 | count as u64)
}
