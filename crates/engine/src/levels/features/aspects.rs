//! The ways in which several facts count roles, stakes and distances.

use touchmove_rules::{Bitboard, Board, Role, Square};

use crate::levels::{
    inputs::{Aspect, band, upto},
    sight::cheapest,
    threats::Check,
};

pub fn role(role: Role) -> Aspect {
    upto(role.index(), 6)
}

pub fn maybe_role(role: Option<Role>) -> Aspect {
    upto(role.map_or(6, Role::index), 7)
}

pub fn cheapest_role(board: &Board, squares: Bitboard) -> Aspect {
    maybe_role(cheapest(board, squares).map(|(role, _)| role))
}

pub fn stake(pawns: i32) -> Aspect {
    band(pawns, [1, 2, 3, 4, 6])
}

pub fn apart(one: Square, other: Square) -> Aspect {
    upto(one.distance(other).into(), 6)
}

pub fn check(check: Check) -> Aspect {
    upto(check as usize, Check::KINDS)
}

/// How a player stands, by centipawns.
pub fn standing(centipawns: i32) -> Aspect {
    band(centipawns, [-600, -300, -120, -40, 40, 120, 300, 600])
}
