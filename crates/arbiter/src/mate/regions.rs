//! Where each piece can ever stand, or a little more.
//!
//! Start by assuming that every piece is a wall: it never moves and is never captured. Then give up whatever
//! assumption a single move could break, until none is left to break. What remains holds after any series of moves.

use touchmove_rules::{Bitboard, Piece, Position, Rank, Role, Side, Square, Wing, attacks};

use super::flood;

/// One piece and its future.
#[derive(Clone, Copy)]
pub struct Unit {
    pub piece: Piece,
    /// Where it can ever stand.
    pub region: Bitboard,
    /// What it can ever attack from there.
    pub reach: Bitboard,
}

/// The future of every piece.
pub struct Regions {
    pub units: Vec<Unit>,
    /// Where each of the units stands now.
    starts: Vec<Square>,
    /// The pieces that never move and are never captured.
    pub walls: Bitboard,
    /// The pawns that never leave their file and are never captured, by their starting squares.
    steadfast: Bitboard,
}

/// What one side as a whole can do, under the present assumptions.
#[derive(Clone, Copy, Default)]
struct Camp {
    /// Attacked for ever, so closed to the other king.
    guarded: Bitboard,
    /// Where a piece that can be captured may stand.
    prey: Bitboard,
    /// Where it may capture.
    threats: Bitboard,
}

impl Regions {
    /// `None` if a pawn might promote or capture en passant at once: then nearly anything can happen.
    pub fn of(position: &Position) -> Option<Self> {
        let board = position.board();
        if position.en_passant().is_some() || has_free_pawn(position) {
            return None;
        }
        let units = board.placed(Bitboard::ALL).map(|placed| Unit {
            piece: placed.piece,
            region: placed.square.into(),
            reach: Bitboard::EMPTY,
        });
        let mut regions = Self {
            units: units.collect(),
            starts: board.occupied().into_iter().collect(),
            walls: board.occupied(),
            steadfast: board.role(Role::Pawn),
        };
        loop {
            let before = (regions.walls, regions.steadfast);
            let grown = regions.grow(position)?;
            if !grown && before == (regions.walls, regions.steadfast) {
                return Some(regions);
            }
        }
    }

    /// Where the king of `side` can ever stand.
    pub fn king(&self, side: Side) -> Bitboard {
        self.units.iter().find(|unit| unit.piece == Role::King.of(side)).map_or(Bitboard::EMPTY, |king| king.region)
    }

    /// One round over all pieces. Says whether a region grew; `None` on a promotion.
    fn grow(&mut self, position: &Position) -> Option<bool> {
        let mut camps = self.camps();
        let mut grown = false;
        for index in 0..self.units.len() {
            let unit = self.units[index];
            let start = self.starts[index];
            let enemy = camps[(!unit.piece.side).index()];
            let closed = if unit.piece.role == Role::King { enemy.guarded } else { Bitboard::EMPTY };
            let region = match unit.piece.role {
                Role::Pawn => self.pawn_region(&unit, start, enemy.prey)?,
                _ => {
                    let seeds = unit.region | self.castling_squares(position, unit.piece.side, start);
                    flood::fill(unit.piece, seeds, !self.walls & !closed)
                }
            };
            let reach = flood::step(unit.piece, region);
            grown |= region != unit.region;
            if region.several() {
                self.walls &= !Bitboard::of(start);
            }
            camps[unit.piece.side.index()].threats |= reach & !closed;
            self.units[index] = Unit { region, reach, ..unit };
        }
        for (unit, &start) in self.units.iter().zip(&self.starts).filter(|(unit, _)| unit.piece.role != Role::King) {
            if (unit.region & camps[(!unit.piece.side).index()].threats).any() {
                self.walls &= !Bitboard::of(start);
                self.steadfast &= !Bitboard::of(start);
            }
        }
        Some(grown)
    }

    fn camps(&self) -> [Camp; 2] {
        let mut camps = [Camp::default(); 2];
        for (unit, &start) in self.units.iter().zip(&self.starts) {
            let camp = &mut camps[unit.piece.side.index()];
            if self.walls.contains(start) {
                camp.guarded |= attacks::of(unit.piece, start, Bitboard::ALL);
            }
            if unit.piece.role != Role::King {
                camp.prey |= unit.region;
            } else {
                // A king with little room guards some squares from wherever it stands.
                let mut neighbours = unit.region.into_iter().map(attacks::king);
                let common = neighbours.try_fold(Bitboard::ALL, |all, next| Some(all & next).filter(|left| left.any()));
                camp.guarded |= common.unwrap_or_default();
            }
        }
        camps
    }

    /// A capture en passant needs no rule of its own: the pawn that passed could have stopped on that square.
    fn pawn_region(&mut self, pawn: &Unit, start: Square, prey: Bitboard) -> Option<Bitboard> {
        let side = pawn.piece.side;
        let file = Bitboard::file(start.file());
        let stays_on_file = (pawn.region & !file).is_empty();
        let open = !self.walls & !if stays_on_file { self.never_overtaken(side, start) } else { Bitboard::EMPTY };
        let mut region = pawn.region;
        loop {
            let wider = region | (region.forward(side) & open) | (attacks::pawns(side, region) & prey);
            if wider == region {
                break;
            }
            region = wider;
        }
        if (region & !file).any() {
            self.steadfast &= !Bitboard::of(start);
        }
        (region & Bitboard::rank(Rank::Eighth.seen_by(side))).is_empty().then_some(region)
    }

    /// For each steadfast pawn ahead on the file, the farthest square that it can hold, which one from `start` cannot.
    fn never_overtaken(&self, side: Side, start: Square) -> Bitboard {
        let ahead = flood::ahead(side, start.into()) & self.steadfast;
        if (ahead & !self.walls).is_empty() {
            return Bitboard::EMPTY;
        }
        let blockers = self.units.iter().zip(&self.starts).filter(|(_, start)| ahead.contains(**start));
        blockers
            .filter_map(|(other, _)| if side == Side::White { other.region.last() } else { other.region.first() })
            .collect()
    }

    /// Where castling could put this king or rook. In Chess960 two pieces with no other move may still castle.
    fn castling_squares(&self, position: &Position, side: Side, start: Square) -> Bitboard {
        let mut squares = Bitboard::EMPTY;
        if position.castling_rooks().is_empty() {
            return squares;
        }
        let king = position.king(side);
        for wing in Wing::ALL {
            let Some(rook) = position.castling_rook(side, wing) else { continue };
            let (king_file, rook_file) = wing.landing_files();
            let king_to = Square::new(king_file, king.rank());
            let rook_to = Square::new(rook_file, king.rank());
            let path = attacks::between(king, king_to) | attacks::between(rook, rook_to) | king_to | rook_to;
            if (path & self.walls & !(Bitboard::of(king) | rook)).is_empty() {
                if start == king {
                    squares |= king_to;
                } else if start == rook {
                    squares |= rook_to;
                }
            }
        }
        squares
    }
}

/// Whether some pawn has nothing at all ahead of it. It spares most positions the whole analysis.
fn has_free_pawn(position: &Position) -> bool {
    let board = position.board();
    Side::ALL.into_iter().any(|side| (board.pieces(side, Role::Pawn) & !flood::ahead(!side, board.occupied())).any())
}

#[cfg(test)]
mod tests {
    use super::{super::samples, *};

    #[test]
    fn no_piece_ever_leaves_its_region_and_no_wall_falls() {
        let mut checked = 0;
        for walk in samples::walks() {
            let Some(regions) = Regions::of(&walk[0]) else { continue };
            checked += 1;
            for position in &walk {
                let board = position.board();
                for placed in board.placed(Bitboard::ALL) {
                    let foreseen = |unit: &Unit| unit.piece == placed.piece && unit.region.contains(placed.square);
                    assert!(regions.units.iter().any(foreseen), "{position} from {}", walk[0]);
                }
                let walls = |position: &Position| position.board().placed(regions.walls).collect::<Vec<_>>();
                assert_eq!(walls(position), walls(&walk[0]), "{position} from {}", walk[0]);
            }
        }
        assert!(checked > 100, "only {checked} samples have regions");
    }
}
