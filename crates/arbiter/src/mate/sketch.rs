//! A position with its roaming pieces blurred, which stands for very many real positions at once.
//!
//! Kings, pawns and shut-in pieces keep their squares. Any other piece is a *ghost*: it is somewhere in its region, or
//! has been captured. Every doubt is settled in favour of a move being legal and of a check being mate. So whatever
//! a real game can do, the sketch can follow.

use touchmove_rules::{Bitboard, Board, Piece, Position, Rank, Role, Side, Square, attacks};

use super::{dice::mix, flood, locked, regions::Unit};

/// A piece that can get to this many squares without giving check is blurred.
const ROAMING: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Ghost {
    piece: Piece,
    /// At its side's turn, no move over squares that are empty in the sketch leads out of it.
    region: Bitboard,
}

/// Which roaming pieces become ghosts. Fewer ghosts prove more, but take longer.
#[derive(Clone, Copy)]
pub enum Blur {
    All,
    Bishops,
    Only(Side),
}

#[derive(Clone)]
pub struct Sketch {
    board: Board,
    ghosts: Vec<Ghost>,
    turn: Side,
    /// Where a pawn may capture en passant.
    passed: Bitboard,
}

/// What a move changed, as far as a check can come of it.
#[derive(Clone, Copy)]
pub enum Change {
    /// A ghost moved, or two squares were emptied.
    Unknown,
    /// A piece left one of `from` and now stands on `to`.
    Moved { from: Bitboard, to: Square },
}

impl Sketch {
    /// `None` if a side may still castle, which sketches leave out.
    pub fn of(position: &Position) -> Option<Self> {
        let passed = position.en_passant().into_iter().collect();
        let sketch = Self { board: *position.board(), ghosts: Vec::new(), turn: position.turn(), passed };
        position.castling_rooks().is_empty().then_some(sketch)
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Whether `side` has more than its king.
    pub fn is_armed(&self, side: Side) -> bool {
        self.board.side(side).several() || self.ghosts_of(side).next().is_some()
    }

    /// A hash that does not depend on the order of the ghosts.
    pub fn key(&self) -> u64 {
        let code = |piece: Piece| (2 * piece.role.index() + piece.side.index()) as u64;
        let ghosts = self.ghosts.iter().map(|ghost| mix(mix(ghost.region.0) ^ code(ghost.piece)));
        let sets =
            Role::ALL.map(|role| self.board.role(role)).into_iter().chain([self.board.side(self.turn), self.passed]);
        sets.fold(ghosts.fold(self.turn.index() as u64, u64::wrapping_add), |key, set| mix(mix(key) ^ set.0))
    }

    /// Hands `sink` the sketch after each move that might be legal.
    pub fn moves(&self, sink: &mut impl FnMut(Self, Change)) {
        let ours = self.board.side(self.turn);
        let targets = !ours & !self.board.role(Role::King);
        let mut finish = |mut next: Self, change| {
            if !next.is_surely_in_check(self.turn) {
                next.turn = !self.turn;
                // A ghost of the checking side has had no time to step into the check.
                let waiting = next.is_surely_in_check(next.turn).then_some(self.turn);
                next.widen_regions(waiting);
                sink(next, change);
            }
        };
        for placed in self.board.placed(ours & !self.board.role(Role::Pawn)) {
            for to in attacks::of(placed.piece, placed.square, self.board.occupied()) & targets {
                finish(self.moved(placed.square, to, placed.piece), Change::Moved { from: placed.square.into(), to });
            }
        }
        for from in self.board.pieces(self.turn, Role::Pawn) {
            self.pawn_moves(from, targets, &mut finish);
        }
        self.ghost_moves(targets, &mut finish);
    }

    fn moved(&self, from: Square, to: Square, piece: Piece) -> Self {
        let mut next = Self { passed: Bitboard::EMPTY, ..self.clone() };
        next.board.remove(from);
        next.board.put(to, piece);
        next
    }

    fn pawn_moves(&self, from: Square, targets: Bitboard, finish: &mut impl FnMut(Self, Change)) {
        let us = self.turn;
        let empty = !self.board.occupied();
        let single = Bitboard::of(from).forward(us) & empty;
        let double = (single & Bitboard::rank(Rank::Third.seen_by(us))).forward(us) & empty;
        let diagonal = attacks::pawn(us, from) & targets;
        for to in single | double | diagonal {
            let promotes = to.rank() == Rank::Eighth.seen_by(us);
            let change = Change::Moved { from: from.into(), to };
            for role in if promotes { &Role::PROMOTIONS[..] } else { &[Role::Pawn] } {
                let mut next = self.moved(from, to, role.of(us));
                if double.contains(to) {
                    next.passed = single & attacks::pawns(!us, self.board.pieces(!us, Role::Pawn));
                }
                if !(diagonal & empty).contains(to) {
                    finish(next, change);
                } else if self.passed.contains(to) {
                    next.board.remove(Square::new(to.file(), from.rank()));
                    finish(next, Change::Unknown);
                } else {
                    for (index, _) in self.ghosts_of(!us).filter(|(_, ghost)| ghost.region.contains(to)) {
                        let mut next = next.clone();
                        next.ghosts.swap_remove(index);
                        finish(next, change);
                    }
                }
            }
        }
    }

    /// A ghost moves within its region, which changes nothing, or captures, which shows where it is.
    fn ghost_moves(&self, targets: Bitboard, finish: &mut impl FnMut(Self, Change)) {
        let unchanged = || Self { passed: Bitboard::EMPTY, ..self.clone() };
        if self.ghosts_of(self.turn).next().is_some() {
            finish(unchanged(), Change::Unknown);
        }
        for (index, ghost) in self.ghosts_of(self.turn) {
            let from = ghost.region & !self.board.occupied();
            for to in flood::step(ghost.piece, from) & targets & self.board.occupied() {
                let mut next = unchanged();
                next.ghosts.swap_remove(index);
                next.board.put(to, ghost.piece);
                finish(next, Change::Moved { from, to });
            }
        }
    }

    fn ghosts_of(&self, side: Side) -> impl Iterator<Item = (usize, &Ghost)> {
        self.ghosts.iter().enumerate().filter(move |(_, ghost)| ghost.piece.side == side)
    }

    fn widen_regions(&mut self, except: Option<Side>) {
        let empty = !self.board.occupied();
        let pawns = self.board.role(Role::Pawn);
        for ghost in self.ghosts.iter_mut().filter(|ghost| Some(ghost.piece.side) != except) {
            // Squares under other pieces stay in the region, or each of their steps would make a new sketch.
            ghost.region = (ghost.region & !pawns) | flood::fill(ghost.piece, ghost.region & empty, empty);
        }
    }

    /// Turns roaming pieces into ghosts. Not during a check, when exact squares decide which moves are left.
    pub fn blur(&mut self, blur: Blur) {
        let pieces = self.board.occupied() & !self.board.role(Role::Pawn) & !self.board.role(Role::King);
        let candidates = match blur {
            Blur::All => pieces,
            Blur::Bishops => self.board.role(Role::Bishop),
            Blur::Only(side) => pieces & self.board.side(side),
        };
        if candidates.is_empty() || self.is_surely_in_check(self.turn) {
            return;
        }
        while let Some(placed) = self.board.placed(candidates).find(|placed| self.roams(placed.piece, placed.square)) {
            self.board.remove(placed.square);
            self.ghosts.push(Ghost { piece: placed.piece, region: placed.square.into() });
            self.widen_regions(None);
        }
    }

    fn roams(&self, piece: Piece, square: Square) -> bool {
        let king = self.king(!piece.side);
        let others = self.board.occupied() ^ square;
        let uncovers_check = (self.board.attackers(king, piece.side, others | self.haze()) & others).any();
        let checks = flood::step(piece, king.into());
        !uncovers_check && flood::fill(piece, square.into(), !others & !checks).len() >= ROAMING
    }

    fn king(&self, side: Side) -> Square {
        self.board.pieces(side, Role::King).first().expect("no move of a sketch captures a king")
    }

    /// Where a ghost might block a line.
    fn haze(&self) -> Bitboard {
        self.ghosts.iter().fold(Bitboard::EMPTY, |all, ghost| all | ghost.region)
    }

    fn is_surely_in_check(&self, side: Side) -> bool {
        self.board.attackers(self.king(side), !side, self.board.occupied() | self.haze()).any()
    }

    /// Whether the move that made this `change` might have mated the side to move.
    pub fn might_be_mate(&self, change: Change) -> bool {
        let winner = !self.turn;
        let king = self.king(self.turn);
        if let Change::Moved { from, to } = change
            && !self.might_be_aimed_through(from & attacks::queen(king, self.board.occupied()))
            && (!self.board.attackers(king, winner, self.board.occupied()).contains(to) || self.surely_captures(to))
        {
            return false;
        }
        if self.surely_captures_any_checker() {
            return false;
        }
        let walls = self.board.occupied() ^ king;
        let exact = self.board.placed(Bitboard::ALL).map(|placed| Unit {
            piece: placed.piece,
            region: placed.square.into(),
            reach: attacks::of(placed.piece, placed.square, walls),
        });
        let ghosts = self.ghosts.iter().map(|&Ghost { piece, region }| {
            let empty = !self.board.occupied();
            let region = flood::fill(piece, region & empty, empty);
            let through_king = flood::step(piece, region) & king;
            Unit { piece, region, reach: flood::step(piece, region | through_king) }
        });
        locked::can_form_net(&exact.chain(ghosts).collect::<Vec<_>>(), walls, winner)
    }

    /// Whether no piece might give check, or just one, and that one could be captured wherever it does.
    fn surely_captures_any_checker(&self) -> bool {
        let king = self.king(self.turn);
        let occupied = self.board.occupied();
        let exact = self.board.attackers(king, !self.turn, occupied).into_iter().map(Bitboard::of);
        let ghosts = self
            .ghosts_of(!self.turn)
            .map(|(_, ghost)| ghost.region & !occupied & attacks::of(ghost.piece, king, occupied));
        let mut checkers = exact.chain(ghosts).filter(|squares| squares.any());
        let first = checkers.next().unwrap_or_default();
        checkers.next().is_none() && first.into_iter().all(|square| self.surely_captures(square))
    }

    /// Whether an enemy slider might aim at the king to move from behind one of `squares`, which that king sees.
    fn might_be_aimed_through(&self, squares: Bitboard) -> bool {
        let enemy = !self.turn;
        let king = self.king(self.turn);
        squares.into_iter().any(|square| {
            let role = if attacks::straight(king).contains(square) { Role::Rook } else { Role::Bishop };
            let ray = attacks::queen(square, self.board.occupied()) & attacks::line(king, square);
            let behind = ray & !attacks::between(king, square);
            let slides = |piece: Piece| piece.side == enemy && (piece.role == role || piece.role == Role::Queen);
            self.board.placed(behind).any(|placed| slides(placed.piece))
                || self.ghosts.iter().any(|ghost| slides(ghost.piece) && (ghost.region & behind).any())
        })
    }

    /// Whether the side to move has a piece, other than its king, that nothing could stop from capturing on `target`.
    fn surely_captures(&self, target: Square) -> bool {
        let king = self.king(self.turn);
        let occupied = self.board.occupied();
        let capturers = self.board.attackers(target, self.turn, occupied | self.haze()) & !Bitboard::of(king);
        capturers.into_iter().any(|from| !self.might_be_aimed_through(attacks::queen(king, occupied) & from))
    }
}

#[cfg(test)]
mod tests;
