//! New positions of the same kinds as given ones, to see how far the solver generalises.

use fastrand::Rng;
use touchmove_rules::{Bitboard, Board, Position, Role, Setup, Square};

const MOST_CHANGES: usize = 3;
const MOST_PLIES: usize = 4;

/// `position`, perhaps mirrored and with the sides swapped, after a few random moves or edits.
pub fn vary(position: &Position, rng: &mut Rng) -> Position {
    let mut varied = reflect(position, rng.bool(), rng.bool());
    for _ in 0..rng.usize(1..=MOST_CHANGES) {
        varied = if rng.bool() { play_on(varied, rng) } else { edit(&varied, rng).unwrap_or(varied) };
    }
    varied
}

/// Rights to castle and to capture en passant are dropped.
fn reflect(position: &Position, mirror: bool, swap_sides: bool) -> Position {
    let mask = if mirror { 0o07 } else { 0 } | if swap_sides { 0o70 } else { 0 };
    let swapped = |side: touchmove_rules::Side| if swap_sides { !side } else { side };
    let mut board = Board::EMPTY;
    for placed in position.board().placed(Bitboard::ALL) {
        let square = Square::from_index(placed.square.index() ^ mask).expect("a reflected square is on the board");
        board.put(square, placed.piece.role.of(swapped(placed.piece.side)));
    }
    Position::new(Setup::new(board, swapped(position.turn()))).expect("a reflected position is valid")
}

fn play_on(position: Position, rng: &mut Rng) -> Position {
    (0..rng.usize(1..=MOST_PLIES))
        .fold(position, |now, _| rng.choice(now.legal_moves()).map_or(now, |one| now.play_unchecked(one)))
}

/// Removes a piece, moves one anywhere, adds its twin or a bishop, or passes the turn. `None` if that is not valid.
fn edit(position: &Position, rng: &mut Rng) -> Option<Position> {
    let mut setup = Setup::new(*position.board(), position.turn());
    let from = rng.choice(setup.board.occupied())?;
    let to = rng.choice(!setup.board.occupied())?;
    let piece = setup.board.remove(from)?;
    let stays_and_arrives = [
        (false, None),
        (false, Some(piece)),
        (true, Some(piece)),
        (true, Some(Role::Bishop.of(piece.side))),
        (true, None),
    ];
    let (stays, arrives) = rng.choice(stays_and_arrives)?;
    if stays {
        setup.board.put(from, piece);
    }
    if let Some(piece) = arrives {
        setup.board.put(to, piece);
    } else if stays {
        setup.turn = !setup.turn;
    }
    Position::new(setup).ok()
}
