//! What shows a checkmate or a stalemate.

use touchmove_rules::{Attempt, Bitboard, Illegal, Placed, Position, Role, Square, attacks};

/// One thing that keeps the side to move from moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Obstacle {
    /// The king's own piece stands on a square next to it.
    OwnPiece { occupant: Placed },
    /// An empty square next to the king is attacked.
    Covered { square: Square, attacker: Placed },
    /// An enemy piece next to the king is protected.
    Protected { prey: Placed, protector: Placed },
    /// A piece that could otherwise move, or answer the check, is pinned.
    Pinned { piece: Placed, attacker: Placed },
}

/// What takes each flight square from the king of the side to move, and then the pieces that a pin holds fast.
///
/// ```
/// use touchmove_arbiter::{Obstacle, obstacles};
/// use touchmove_rules::Square;
///
/// let stalemate = "k7/8/1Q6/8/8/8/8/5K2 b - - 0 1".parse()?;
/// let found = obstacles(&stalemate);
/// assert_eq!(found.len(), 3);
/// assert!(matches!(found[0], Obstacle::Covered { square: Square::A7, .. }));
/// # Ok::<(), touchmove_rules::FenFault>(())
/// ```
pub fn obstacles(position: &Position) -> Vec<Obstacle> {
    let board = position.board();
    let king = position.king(position.turn());
    let flights = attacks::king(king).into_iter().filter_map(|square| {
        match (position.judge(Attempt::new(king, square)).err()?, board.piece_at(square)) {
            (Illegal::KingIntoCheck { attacker, .. }, None) => Some(Obstacle::Covered { square, attacker }),
            (Illegal::KingIntoCheck { attacker, .. }, Some(prey)) => {
                Some(Obstacle::Protected { prey: prey.on(square), protector: attacker })
            }
            (_, occupant) => Some(Obstacle::OwnPiece { occupant: occupant?.on(square) }),
        }
    });
    let pins = (board.side(position.turn()) & !board.role(Role::King)).into_iter().filter_map(|from| {
        Bitboard::ALL.into_iter().find_map(|to| match position.judge(Attempt::new(from, to)) {
            Err(Illegal::Pinned { mover, attacker, .. }) => Some(Obstacle::Pinned { piece: mover, attacker }),
            _ => None,
        })
    });
    flights.chain(pins).collect()
}
