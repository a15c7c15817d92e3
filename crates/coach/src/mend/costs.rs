//! How unlikely each slip is.

use touchmove_notation::scoresheet::{Cell, Legibility};
use touchmove_rules::{Bitboard, Move, Position, Role};

use super::Slip;

/// Tenths of the natural logarithm of the odds against something, so that costs add up. A cost of 60 is one in 400.
pub type Cost = i32;

/// One letter or digit is that of a neighbouring square, or of the square as the other side counts.
pub const NEAR_MISS: Cost = 60;
/// Any other wrong letter or digit.
pub const WRONG_SIGN: Cost = 66;
/// Both the file and the rank are counted from the other side.
pub const TURNED: Cost = 72;
/// The cell has little to do with the move.
pub const OTHER: Cost = 125;
pub const LEFT_OUT: Cost = 65;
pub const TWICE: Cost = 55;
pub const SWAPPED: Cost = 85;
/// The numbers show that a row lacks a move, but not whose.
pub const BLANK_MISPLACED: Cost = 7;
/// A blank where nothing is missing, or a word that is no move.
pub const NO_MOVE: Cost = 35;

const UNCLEAR: Cost = 20;
const CAPTURE_AS_STEP: Cost = 45;
/// Dearer than a wrong sign, so that one which explains it is offered.
const FALSE_CAPTURE: Cost = 85;
const FALSE_CHECK: Cost = 50;
const NEEDLESS_ORIGIN: Cost = 30;

/// The slip that makes `cell` of a legal move.
pub fn of_writing(cell: &Cell, position: &Position, legal: Move) -> (Slip, Cost) {
    if cell.fits(position, legal) {
        return if cell.legibility == Legibility::Whole { (Slip::Unclear, UNCLEAR) } else { (Slip::Unreadable, 0) };
    }
    match (cell.castling, legal.castling()) {
        (Some(_), Some(_)) => (Slip::Wing, NEAR_MISS),
        (None, Some(_)) if cell.role == Some(Role::King) && is_target(cell, legal) => (Slip::Unclear, UNCLEAR),
        (None, None) => of_travel(cell, position, legal),
        _ => (Slip::Other, OTHER),
    }
}

fn is_target(cell: &Cell, legal: Move) -> bool {
    (cell.to_file, cell.to_rank) == (Some(legal.to().file()), Some(legal.to().rank()))
}

fn of_travel(cell: &Cell, position: &Position, legal: Move) -> (Slip, Cost) {
    let is_other_role = cell.role.is_some_and(|role| role != legal.role());
    // The `e` of `exd5` stands where the piece's letter should.
    let from_file = cell.from_file.filter(|_| !(is_other_role && cell.role == Some(Role::Pawn)));
    let (from, to) = (legal.from(), legal.to());
    let coordinates = [
        (Slip::File, cell.to_file.map(|file| file as u8), to.file() as u8),
        (Slip::Rank, cell.to_rank.map(|rank| rank as u8), to.rank() as u8),
        (Slip::File, from_file.map(|file| file as u8), from.file() as u8),
        (Slip::Rank, cell.from_rank.map(|rank| rank as u8), from.rank() as u8),
    ];
    let wrong_squares = coordinates.iter().filter_map(|&(slip, written, real)| of_coordinate(slip, written?, real));
    let is_unnamed_capture = !is_other_role
        && legal.role() == Role::Pawn
        && from.file() != to.file()
        && from_file.is_none()
        && !cell.marked_as_capture;
    let others = [
        is_other_role.then_some((Slip::Piece, WRONG_SIGN)),
        is_unnamed_capture.then_some((Slip::Unclear, CAPTURE_AS_STEP)),
        cell.prey.filter(|&prey| position.captured_by(legal) != Some(prey)).map(|_| (Slip::Piece, WRONG_SIGN)),
        of_promotion(cell.promotion, legal.promotion()),
    ];
    let is_turned = coordinates.iter().all(|&(_, written, real)| written.is_none_or(|written| written + real == 7));
    let mut slips = wrong_squares.chain(others.into_iter().flatten());
    match (slips.next(), slips.next()) {
        (Some(only), None) => only,
        _ if is_turned && others.iter().all(Option::is_none) => (Slip::Mirrored, TURNED),
        _ => (Slip::Other, OTHER),
    }
}

fn of_coordinate(slip: Slip, written: u8, real: u8) -> Option<(Slip, Cost)> {
    match written.abs_diff(real) {
        0 => None,
        1 => Some((slip, NEAR_MISS)),
        _ if written + real == 7 => Some((Slip::Mirrored, NEAR_MISS)),
        _ => Some((slip, WRONG_SIGN)),
    }
}

fn of_promotion(written: Option<Role>, real: Option<Role>) -> Option<(Slip, Cost)> {
    match (written, real) {
        _ if written == real => None,
        (None, Some(Role::Queen)) => Some((Slip::Unclear, UNCLEAR)),
        _ => Some((Slip::Piece, WRONG_SIGN)),
    }
}

/// What it costs on one sheet that a capture or a check is not marked. Many children never mark them.
#[derive(Clone, Copy)]
pub struct Marks {
    unmarked_capture: Cost,
    unmarked_check: Cost,
}

impl Marks {
    pub fn of(cells: &[Cell]) -> Self {
        let captures = cells.iter().filter(|cell| cell.marked_as_capture).count();
        let has_checks = cells.iter().any(|cell| cell.marked_as_check);
        // About one move in four or five captures.
        let unmarked_capture = match captures {
            0 => 0,
            _ if captures * 10 < cells.len() => 15,
            _ => 40,
        };
        Self { unmarked_capture, unmarked_check: if has_checks { 30 } else { 0 } }
    }

    /// The cost of marks that do not fit a move. They make no move illegal, but they show where a line has gone astray.
    pub fn cost(self, cell: &Cell, before: &Position, legal: Move, after: &Position) -> Cost {
        if matches!(cell.legibility, Legibility::Blank | Legibility::NoMove) {
            return 0;
        }
        let of_mark = |is_marked, is_true, unmarked, untrue| match (is_marked, is_true) {
            (false, true) => unmarked,
            (true, false) => untrue,
            _ => 0,
        };
        let checks = if cell.marked_as_mate { after.is_checkmate() } else { after.is_check() };
        of_mark(cell.marked_as_capture, before.captured_by(legal).is_some(), self.unmarked_capture, FALSE_CAPTURE)
            + of_mark(cell.marked_as_check, checks, self.unmarked_check, FALSE_CHECK)
            + if has_needless_origin(cell, before, legal) { NEEDLESS_ORIGIN } else { 0 }
    }
}

/// Whoever writes `Rad1` has seen a second rook that could go there. `Ra1-d1` says no such thing.
fn has_needless_origin(cell: &Cell, before: &Position, legal: Move) -> bool {
    cell.from_file.is_some() != cell.from_rank.is_some()
        && cell.role.is_some_and(|role| role != Role::Pawn)
        && before.only_move(legal.role(), Bitboard::ALL, legal.to(), None).is_some()
}
