//! Finds the table for a position.

use touchmove_rules::{Position, Role, Side, Square};

use super::queen_against_pawn::{self, Placing};
use super::{mates, pawn};

/// How far a win is. Each of the winner's best moves makes it less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    Mate(u32),
    /// To the promotion or the capture of the pawn, after which the distance to mate is known.
    Pawn(u32),
}

/// A position of a table, with its squares as the strong side sees them.
#[derive(Clone, Copy)]
pub struct Ending {
    pub strong: Side,
    king: Square,
    weak_king: Square,
    material: Material,
}

#[derive(Clone, Copy)]
enum Material {
    TooLittle,
    Pieces(Role, mates::Pieces),
    Pawn(Square),
    QueenAgainstPawn { queen: Square, pawn: Square },
}

/// Whether a table has the position.
pub fn covers(position: &Position) -> bool {
    Ending::of(position).is_some()
}

/// Whether a table has the position, and its word is that of perfect play.
pub fn is_exact(position: &Position) -> bool {
    Ending::of(position).is_some_and(|ending| !matches!(ending.material, Material::QueenAgainstPawn { .. }))
}

impl Ending {
    pub fn of(position: &Position) -> Option<Self> {
        let board = position.board();
        let others = board.occupied() & !board.role(Role::King);
        if others.len() > 2 {
            return None;
        }
        let mut placed: Vec<_> = board.placed(others).collect();
        placed.sort_by_key(|placed| placed.piece.role == Role::Pawn);
        let strong = placed.first().map_or(Side::White, |placed| placed.piece.side);
        let pieces: Vec<_> =
            placed.iter().map(|it| (it.piece.role, it.square.seen_by(strong), it.piece.side == strong)).collect();
        let material = match pieces[..] {
            [] | [(Role::Knight | Role::Bishop, ..)] => Material::TooLittle,
            [(Role::Pawn, pawn, _)] => Material::Pawn(pawn),
            [(role, piece, _)] => Material::Pieces(role, [piece; 2]),
            [(role @ (Role::Bishop | Role::Rook | Role::Queen), one, _), (second, other, true)] if second == role => {
                Material::Pieces(role, [one, other])
            }
            [(Role::Queen, queen, _), (Role::Pawn, pawn, false)]
                if queen_against_pawn::RANKS.contains(&pawn.rank()) =>
            {
                Material::QueenAgainstPawn { queen, pawn }
            }
            _ => return None,
        };
        let king_of = |side| position.king(side).seen_by(strong);
        Some(Self { strong, king: king_of(strong), weak_king: king_of(!strong), material })
    }

    /// With the weak side to move. `None` if it gets a draw.
    fn distance(self) -> Option<Distance> {
        let Self { king, weak_king, .. } = self;
        match self.material {
            Material::TooLittle => None,
            Material::Pieces(role, pieces) => mates::moves_to_mate(role, king, pieces, weak_king).map(Distance::Mate),
            Material::Pawn(on) => pawn::TABLE.moves(pawn::entry(king, on), weak_king).map(Distance::Pawn),
            Material::QueenAgainstPawn { queen, pawn } => {
                Placing { king, queen, pawn }.moves_to_win(weak_king).map(Distance::Pawn)
            }
        }
    }
}

/// How far the side to move is from losing, if a table says that it will.
pub fn loses_in(position: &Position) -> Option<Distance> {
    if position.is_checkmate() {
        return Some(Distance::Mate(0));
    }
    Ending::of(position).filter(|ending| ending.strong != position.turn())?.distance()
}
