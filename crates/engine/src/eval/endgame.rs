//! What the network does not learn from shallow labels: how to drive a bare king to mate, and what cannot be won.

use touchmove_rules::{Bitboard, Board, Position, Role, Side, Square};

use crate::{exchange::worth, score::DRAW};

/// Added to the material once the win is a matter of technique.
const KNOWN_WIN: i32 = 700;
const PER_STEP_FROM_CENTRE: i32 = 20;
const PER_STEP_OF_KING_CLOSER: i32 = 10;
const PER_STEP_OF_KNIGHT_CLOSER: i32 = 5;
const PER_STEP_TO_MATING_CORNER: i32 = 40;
/// Without pawns, a lead of a minor piece or less rarely wins.
const DRAWISH_DIVISOR: i32 = 8;

/// The value for the side to move, if one side has only its king and the result does not hang on a promotion.
pub(crate) fn against_bare_king(position: &Position) -> Option<i32> {
    let board = position.board();
    let weak = Side::ALL.into_iter().find(|&side| !board.side(side).several())?;
    let bishops = board.role(Role::Bishop);
    let bishop_pair = (bishops & Bitboard::LIGHT).any() && (bishops & Bitboard::DARK).any();
    let hunted = position.king(weak);
    let hunter = position.king(!weak);
    let closeness = |square| 7 - i32::from(hunted.distance(square));
    let progress = if board.straight_sliders().any() || bishop_pair {
        PER_STEP_FROM_CENTRE * steps_from_centre(hunted) + PER_STEP_OF_KING_CLOSER * closeness(hunter)
    } else if let Some((bishop, knight)) = bishops.first().zip(board.role(Role::Knight).first()) {
        // The way to the right corner runs along the edge, and takes all three pieces.
        PER_STEP_TO_MATING_CORNER * steps_towards_corner(hunted, bishop.is_light())
            + PER_STEP_FROM_CENTRE / 2 * steps_from_centre(hunted)
            + 2 * PER_STEP_OF_KING_CLOSER * closeness(hunter)
            + PER_STEP_OF_KNIGHT_CLOSER * closeness(knight)
    } else {
        return (board.role(Role::Pawn).is_empty() && board.role(Role::Knight).len() <= 2).then_some(DRAW);
    };
    let value = KNOWN_WIN + material(board, !weak) + progress;
    Some(if position.turn() == weak { -value } else { value })
}

/// Shrinks the value for the side to move if the side that it favours has no pawn and too small a lead.
pub(super) fn damp_if_drawish(position: &Position, value: i32) -> i32 {
    let board = position.board();
    let leader = if value > 0 { position.turn() } else { !position.turn() };
    if board.pieces(leader, Role::Pawn).any() {
        return value;
    }
    let own = material(board, leader);
    let other = material(board, !leader);
    let other_pawns = worth(Role::Pawn) * board.role(Role::Pawn).len() as i32;
    let is_drawish =
        own <= worth(Role::Rook) + worth(Role::Bishop) && own - (other - other_pawns) <= worth(Role::Bishop);
    if is_drawish { value / DRAWISH_DIVISOR } else { value }
}

fn material(board: &Board, side: Side) -> i32 {
    Role::ALL.into_iter().map(|role| worth(role) * board.pieces(side, role).len() as i32).sum()
}

/// From 0 on the four central squares to 6 in a corner.
fn steps_from_centre(square: Square) -> i32 {
    [square.file() as i32, square.rank() as i32].into_iter().map(|line| (3 - line).max(line - 4)).sum()
}

/// Bishop and knight mate only in a corner of the bishop's colour: 7 there, 0 on the diagonal between the other two.
fn steps_towards_corner(square: Square, light_bishop: bool) -> i32 {
    let file = square.file() as i32;
    let rank = square.rank() as i32;
    if light_bishop { file - rank } else { file + rank - 7 }.abs()
}
