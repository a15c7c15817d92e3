//! Moving whole sets of squares at once.

use touchmove_rules::{Bitboard, Piece, Role, Side, attacks};

/// The squares that `piece` attacks from some of `squares` if everything is in its way: a slider takes one step.
#[inline]
pub fn step(piece: Piece, squares: Bitboard) -> Bitboard {
    let up_and_down = |set: Bitboard| set.forward(Side::White) | set.forward(Side::Black);
    let beside = squares.towards_a() | squares.towards_h();
    match piece.role {
        Role::Pawn => attacks::pawns(piece.side, squares),
        Role::Knight => {
            let two_aside = squares.towards_a().towards_a() | squares.towards_h().towards_h();
            up_and_down(two_aside) | Bitboard(beside.0 << 16 | beside.0 >> 16)
        }
        Role::Bishop => up_and_down(beside),
        Role::Rook => up_and_down(squares) | beside,
        Role::Queen | Role::King => up_and_down(squares | beside) | beside,
    }
}

/// `seeds`, and all that `piece` can get to from there over `open` squares.
#[inline]
pub fn fill(piece: Piece, seeds: Bitboard, open: Bitboard) -> Bitboard {
    let mut region = seeds;
    loop {
        let wider = region | (step(piece, region) & open);
        if wider == region {
            return region;
        }
        region = wider;
    }
}

/// Every square in front of one of `squares` on its file, as `side`'s pawns go.
#[inline]
pub fn ahead(side: Side, squares: Bitboard) -> Bitboard {
    let spread = |set: u64, by: u32| set | if side == Side::White { set << by } else { set >> by };
    Bitboard([8, 16, 32].into_iter().fold(squares.forward(side).0, spread))
}
