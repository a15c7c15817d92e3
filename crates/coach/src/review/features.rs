//! Plain things that can be read off a board.

use touchmove_rules::{Bitboard, Board, File, Placed, Position, Rank, Role, Side, Square, attacks};

use crate::motif::{Course, worth};

/// After this move number, a piece that leaves its first rank is no longer called new.
const LAST_OPENING_MOVE: u32 = 15;
/// The opening has more pieces on the board than this.
const OPENING_PIECES: usize = 24;
/// With no more queens, rooks, bishops and knights than this, the king should help.
const KINGS_ENDGAME: usize = 4;

pub fn is_opening(position: &Position) -> bool {
    position.fullmove_number() <= LAST_OPENING_MOVE && position.board().occupied().len() > OPENING_PIECES
}

fn is_endgame(board: &Board) -> bool {
    let officers = board.occupied() & !board.role(Role::Pawn) & !board.role(Role::King);
    officers.len() <= KINGS_ENDGAME && board.role(Role::Queen).is_empty()
}

/// The knights and bishops of the side to move that stand on their first rank.
pub fn at_home(position: &Position) -> Bitboard {
    let board = position.board();
    let first_rank = Bitboard::rank(Rank::First.seen_by(position.turn()));
    (board.role(Role::Knight) | board.role(Role::Bishop)) & board.side(position.turn()) & first_rank
}

pub fn is_on_first_rank(placed: Placed) -> bool {
    placed.square.rank() == Rank::First.seen_by(placed.piece.side)
}

pub fn is_on_rim(placed: Placed) -> bool {
    matches!(placed.square.file(), File::A | File::H)
}

pub fn is_central(file: File) -> bool {
    matches!(file, File::D | File::E)
}

pub fn is_centre(square: Square) -> bool {
    is_central(square.file()) && matches!(square.rank(), Rank::Fourth | Rank::Fifth)
}

/// How many squares a piece attacks that its own side does not stand on.
pub fn reach(board: &Board, Placed { piece, square }: Placed) -> usize {
    (attacks::of(piece, square, board.occupied()) & !board.side(piece.side)).len()
}

/// Whether no pawn of the other side stands ahead of this one, on its file or the next.
pub fn is_passed(board: &Board, Placed { piece, square }: Placed) -> bool {
    let file = Bitboard::file(square.file());
    let blockers = board.pieces(!piece.side, Role::Pawn) & (file | file.towards_a() | file.towards_h());
    blockers.into_iter().all(|pawn| pawn.rank().seen_by(piece.side) <= square.rank().seen_by(piece.side))
}

/// How many of a side's pawns share their file with another.
pub fn doubled_pawns(board: &Board, side: Side) -> usize {
    let pawns = board.pieces(side, Role::Pawn);
    pawns.into_iter().filter(|pawn| (pawns & Bitboard::file(pawn.file())).several()).count()
}

/// The squares within two steps of a side's king.
pub fn king_zone(position: &Position, side: Side) -> Bitboard {
    Bitboard::ALL.into_iter().filter(|square| square.distance(position.king(side)) <= 2).collect()
}

/// Whether a pawn stands before its king, which the other side's queen may attack. The centre's pawns are meant to move.
pub fn shelters_king(position: &Position, pawn: Placed) -> bool {
    let side = pawn.piece.side;
    let king = Role::King.of(side).on(position.king(side));
    let is_near = (pawn.square.file() as u8).abs_diff(king.square.file() as u8) <= 1;
    is_near
        && king_zone(position, side).contains(pawn.square)
        && is_on_first_rank(king)
        && !is_central(pawn.square.file())
        && position.board().pieces(!side, Role::Queen).any()
}

/// A king's steps from this square to the nearest pawn. `None` before the endgame, and without pawns.
pub fn steps_to_pawns(position: &Position, square: Square) -> Option<u8> {
    let board = Some(position.board()).filter(|board| is_endgame(board))?;
    board.role(Role::Pawn).into_iter().map(|pawn| pawn.distance(square)).min()
}

/// A rook's single steps from this square to the centre. `None` before the endgame.
pub fn steps_to_centre(position: &Position, square: Square) -> Option<u8> {
    is_endgame(position.board()).then(|| from_centre(square))
}

/// In a rook's single steps.
pub fn from_centre(square: Square) -> u8 {
    let beyond = |line: u8| line.saturating_sub(4).max(3_u8.saturating_sub(line));
    beyond(square.file() as u8) + beyond(square.rank() as u8)
}

/// Whether the piece that makes the line's first move is captured by the answer.
pub fn is_taken_at_once(line: &Course) -> bool {
    line.mover(0).is_some_and(|mover| line.fate(0, mover.square) == Some(1))
}

/// Whether the line begins with a capture, and a piece of the same worth is taken back.
pub fn is_trade(line: &Course) -> bool {
    let is_even = |(one, other): (Placed, Placed)| worth(one.piece.role) == worth(other.piece.role);
    line.capture(0).is_some_and(is_even) && is_taken_at_once(line)
}
