//! King and queen, or king and rook, against a king: the exact distance to mate, worked out backward from the mates.

use std::sync::LazyLock;

use touchmove_rules::{Bitboard, Position, Role, Side, Square, attacks};

/// For each square of the strong king and of its piece: some squares of the lone king.
type Layer = Vec<Bitboard>;

static QUEEN: LazyLock<Vec<Layer>> = LazyLock::new(|| layers(Role::Queen));
static ROOK: LazyLock<Vec<Layer>> = LazyLock::new(|| layers(Role::Rook));

/// Whether `strong` has a king and a queen or rook, against a lone king.
pub fn covers(position: &Position, strong: Side) -> bool {
    let board = position.board();
    board.occupied().len() == 3 && (board.straight_sliders() & board.side(strong)).any()
}

/// With the lone king to move: the moves that the other side needs to mate it. `None` if it gets a draw.
pub fn moves_to_mate(position: &Position) -> Option<usize> {
    let board = position.board();
    let weak = position.turn();
    let piece = board.straight_sliders().first()?;
    let layers = if board.role(Role::Queen).any() { &QUEEN } else { &ROOK };
    layers.iter().position(|lost| lost[index(position.king(!weak), piece)].contains(position.king(weak)))
}

fn index(king: Square, piece: Square) -> usize {
    64 * king.index() + piece.index()
}

/// Layer n holds where the lone king, to move, is mated within n moves.
fn layers(role: Role) -> Vec<Layer> {
    let mut layers = Vec::new();
    let mut lost = vec![Bitboard::EMPTY; 64 * 64];
    loop {
        let places = Bitboard::ALL.into_iter().flat_map(|king| Bitboard::ALL.into_iter().map(move |on| (king, on)));
        let next: Layer = places.map(|(king, piece)| lost_one_move_earlier(&lost, role, king, piece)).collect();
        if next == lost {
            return layers;
        }
        layers.push(next.clone());
        lost = next;
    }
}

fn lost_one_move_earlier(lost: &Layer, role: Role, king: Square, piece: Square) -> Bitboard {
    if king == piece {
        return Bitboard::EMPTY;
    }
    let lines = attacks::of(role.of(Side::White), piece, king.into());
    let near = attacks::king(king) | king;
    let after_king_moves = attacks::king(king).into_iter().map(|to| lost[index(to, piece)]);
    let after_piece_moves = lines.into_iter().map(|to| lost[index(king, to)]);
    let won = after_king_moves.chain(after_piece_moves).fold(Bitboard::EMPTY, |all, some| all | some);
    // Capturing the piece is a way out too.
    let safe = !(lines | near);
    let doomed = won & !Bitboard::of(piece);
    let is_no_stalemate = lines | neighbours(safe);
    !(near | piece) & !neighbours(safe & !doomed) & is_no_stalemate
}

fn neighbours(squares: Bitboard) -> Bitboard {
    let beside = squares.towards_a() | squares.towards_h();
    beside | (beside | squares).forward(Side::White) | (beside | squares).forward(Side::Black)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_mates_are_the_known_ones() {
        assert_eq!((QUEEN.len() - 1, ROOK.len() - 1), (10, 16));
    }

    #[test]
    fn a_stalemate_or_a_loose_piece_is_no_mate() {
        let distance = |fen: &str| moves_to_mate(&fen.parse().unwrap());
        assert_eq!(distance("k7/1Q6/1K6/8/8/8/8/8 b"), Some(0));
        assert_eq!(distance("k7/8/1K6/8/8/8/8/7R b"), Some(1));
        assert_eq!(distance("k7/8/1Q6/8/8/8/8/7K b"), None);
        assert_eq!(distance("k7/1R6/8/8/8/8/8/7K b"), None);
    }
}
