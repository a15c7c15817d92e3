//! What a board by itself says about castling.

use touchmove_rules::{Bitboard, Board, Rank, Role, Setup, Side, Square, Variant};

/// The rooks that could still castle, if all that is known is where the pieces stand.
pub fn castling_rooks_at_home(setup: &Setup) -> Bitboard {
    let of = |side| match setup.variant {
        Variant::Standard => corner_rooks(&setup.board, side),
        Variant::Chess960 => outer_rooks(&setup.board, side),
    };
    of(Side::White) | of(Side::Black)
}

fn corner_rooks(board: &Board, side: Side) -> Bitboard {
    let king_is_home = board.pieces(side, Role::King).contains(Square::E1.seen_by(side));
    if king_is_home { Board::START.pieces(side, Role::Rook) & board.pieces(side, Role::Rook) } else { Bitboard::EMPTY }
}

/// The outermost rook on either side of a king that could have started where it stands.
fn outer_rooks(board: &Board, side: Side) -> Bitboard {
    let home = Bitboard::rank(Rank::First.seen_by(side));
    let king = (board.pieces(side, Role::King) & home & home.towards_a() & home.towards_h()).first();
    let Some(king) = king else { return Bitboard::EMPTY };
    let rooks = board.pieces(side, Role::Rook) & home;
    let queenside = rooks.first().filter(|rook| rook.file() < king.file());
    let kingside = rooks.last().filter(|rook| rook.file() > king.file());
    queenside.into_iter().chain(kingside).collect()
}

/// Whether both sides have their pieces in the same order behind unmoved pawns.
pub fn is_shuffled_start(board: &Board) -> bool {
    let is_mirrored = |role| {
        let white = board.pieces(Side::White, role) & Bitboard::rank(Rank::First);
        Bitboard(white.0.swap_bytes()) == board.pieces(Side::Black, role)
    };
    board.occupied() == Board::START.occupied() && Role::ALL[1..].iter().copied().all(is_mirrored)
}
