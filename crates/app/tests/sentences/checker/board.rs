//! Facts on a board, by shakmaty's rules.

use shakmaty::{Bitboard, Chess, Color, Move, Position, Rank, Role, Square, attacks, san::SanPlus};

use super::reading::Mention;

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 100,
    }
}

pub fn lead(position: &Chess, side: Color) -> i32 {
    position.board().iter().map(|(_, piece)| worth(piece.role) * if piece.color == side { 1 } else { -1 }).sum()
}

pub fn after(position: &Chess, line: &[Move]) -> Chess {
    let mut position = position.clone();
    line.iter().for_each(|&played| position.play_unchecked(played));
    position
}

/// `None` unless each move is legal, and has the right sign for check or mate.
pub fn read_line(position: &Chess, written: &[String]) -> Option<Vec<Move>> {
    let mut position = position.clone();
    let play = |word: &String| {
        let played = word.parse::<SanPlus>().ok()?.san.to_move(&position).ok()?;
        (SanPlus::from_move_and_play_unchecked(&mut position, played).to_string() == *word).then_some(played)
    };
    written.iter().map(play).collect()
}

/// The squares of a side's pieces that fit a mention.
pub fn all(position: &Chess, mention: Mention, side: Color) -> Bitboard {
    let pieces = position.board().by_piece(mention.role.of(side));
    let fitting = mention.square.map_or(pieces, |square| pieces & square);
    if mention.side.is_none_or(|named| named == side) { fitting } else { Bitboard::EMPTY }
}

/// `None` unless just one piece fits.
pub fn the(position: &Chess, mention: Mention, side: Color) -> Option<Square> {
    all(position, mention, side).single_square()
}

pub fn attackers(position: &Chess, square: Square, by: Color) -> Bitboard {
    position.board().attacks_to(square, by, position.board().occupied())
}

pub fn is_unprotected(position: &Chess, square: Square) -> bool {
    position.board().color_at(square).is_some_and(|side| attackers(position, square, side).is_empty())
}

/// Whether the piece can be taken by a cheaper one, or without anything taking back.
pub fn is_in_danger(position: &Chess, square: Square) -> bool {
    let board = position.board();
    let Some(piece) = board.piece_at(square) else { return false };
    let enemies = attackers(position, square, !piece.color);
    let is_cheaper = |enemy| board.role_at(enemy).is_some_and(|role| worth(role) < worth(piece.role));
    let guards = board.attacks_to(square, piece.color, board.occupied() ^ enemies);
    enemies.any() && (guards.is_empty() || enemies.into_iter().any(is_cheaper))
}

/// Where the piece stands that a move captures.
pub fn prey(played: Move) -> Option<Square> {
    let square = Square::from_coords(played.to().file(), played.from()?.rank());
    played.is_capture().then_some(if played.is_en_passant() { square } else { played.to() })
}

/// Whether the move is made by such a piece of the side to move.
pub fn is_by(position: &Chess, played: Move, mover: Mention) -> bool {
    played.from().is_some_and(|from| all(position, mover, position.turn()).contains(from))
}

pub fn takes(position: &Chess, played: Move, victim: Mention) -> bool {
    prey(played).is_some_and(|square| all(position, victim, !position.turn()).contains(square))
}

/// Whether `front` alone stands between one of the `attackers` and `back`, on a line that it moves along.
pub fn is_in_line(position: &Chess, attackers: Bitboard, front: Square, back: Square) -> bool {
    let board = position.board();
    attackers.into_iter().any(|from| {
        let sees = |piece| attacks::attacks(from, piece, board.occupied() ^ front).contains(back);
        attacks::between(from, back).contains(front) && board.piece_at(from).is_some_and(sees)
    })
}

/// Whether the side to move mates in so many moves, whatever the other side does.
pub fn mates_in(position: &Chess, moves: usize) -> bool {
    moves > 0 && position.legal_moves().into_iter().any(|first| mates_with(position, first, moves))
}

pub fn mates_with(position: &Chess, first: Move, moves: usize) -> bool {
    let next = after(position, &[first]);
    let loses = |defence| mates_in(&after(&next, &[defence]), moves - 1);
    next.is_checkmate() || (moves > 1 && !next.is_stalemate() && next.legal_moves().into_iter().all(loses))
}

pub fn is_passed(position: &Chess, pawn: Square, side: Color) -> bool {
    let is_ahead = |other: Square| side.relative_rank(other.rank()) > side.relative_rank(pawn.rank());
    let stops = |other: Square| other.file().distance(pawn.file()) <= 1 && is_ahead(other);
    !position.board().by_piece(Role::Pawn.of(!side)).into_iter().any(stops)
}

/// The knights and bishops of the side to move on their first rank.
pub fn at_home(position: &Chess) -> Bitboard {
    let minors = position.our(Role::Knight) | position.our(Role::Bishop);
    minors & Bitboard::from_rank(position.turn().relative_rank(Rank::First))
}

pub fn reach(position: &Chess, square: Square) -> usize {
    let board = position.board();
    board.color_at(square).map_or(0, |side| (board.attacks_from(square) & !board.by_color(side)).count())
}

pub fn doubled_pawns(position: &Chess, side: Color) -> usize {
    let pawns = position.board().by_piece(Role::Pawn.of(side));
    pawns.into_iter().filter(|pawn| (pawns & Bitboard::from_file(pawn.file())).more_than_one()).count()
}
