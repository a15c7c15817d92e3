//! Which positions are not worth a search for a proof that they are dead.

use touchmove_rules::{Placed, Position, Role, Side, attacks};

use super::{flood, material};

/// A side with this many moves, not counting its pawns', is in no danger of stalemate.
const EASY_MOVES: usize = 2;
/// A rook or queen with this many squares to go to is at large.
const AT_LARGE: usize = 6;

/// Whether both sides can move at ease and one has the means to mate. A wrong yes only lets a dead game go on.
pub fn is_lively(position: &Position) -> bool {
    !position.is_check()
        && Side::ALL.into_iter().any(|side| has_means(position, side))
        && moves_at_ease(position)
        && position.pass().is_some_and(|passed| moves_at_ease(&passed))
}

/// Whether the position is lively, or can be after one move, as it is after most checks.
pub fn is_soon_lively(position: &Position) -> bool {
    is_lively(position) || position.legal_moves().iter().any(|&one| is_lively(&position.play_unchecked(one)))
}

fn has_means(position: &Position, side: Side) -> bool {
    let board = position.board();
    let ours = board.side(side);
    let pawns = board.role(Role::Pawn);
    if pawns.is_empty() && board.straight_sliders().is_empty() {
        return !material::too_little(board, side);
    }
    let pawn_can_run = (pawns & ours & !flood::ahead(!side, board.occupied())).any();
    let majors = board.straight_sliders() & ours;
    let room = |at: Placed| (attacks::of(at.piece, at.square, board.occupied()) & !ours).len();
    // A knight that can move will sooner or later open a way for a rook or queen that is still shut in.
    let knight_can_open =
        majors.any() && board.placed(board.pieces(side, Role::Knight)).any(|at| room(at) >= EASY_MOVES);
    pawn_can_run || knight_can_open || board.placed(majors).any(|at| room(at) >= AT_LARGE)
}

fn moves_at_ease(position: &Position) -> bool {
    let mut count = 0;
    let empty = !position.board().occupied();
    position.generate(empty, |set| count += if set.role() == Role::Pawn { 0 } else { set.len() });
    count >= EASY_MOVES
}
