//! Moves on a board that no game could reach, such as a lone knight.

use touchmove_rules::{Attempt, Bitboard, Board, Illegal, Placed, Rank, Role, Side, Square, attacks};

/// Any arrangement of pieces, and a side to move. Kings are optional, and there is no castling. A side that has just
/// one king must keep it safe, as in a game.
///
/// ```
/// use touchmove_coach::lesson::FreeBoard;
/// use touchmove_rules::{Side, Square};
///
/// let lone_knight = FreeBoard::new("8/8/8/8/8/8/8/N7".parse()?, Side::White);
/// assert_eq!(lone_knight.reach(Square::A1), [Square::B3, Square::C2].into_iter().collect());
/// assert_eq!(lone_knight.play("a1a3".parse()?).unwrap_err().reason(), "wrong-shape");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FreeBoard {
    board: Board,
    turn: Side,
    /// The square that a pawn has just crossed.
    crossed: Option<Square>,
}

impl FreeBoard {
    /// A board on which no pawn has just made a double step.
    pub const fn new(board: Board, turn: Side) -> Self {
        Self { board, turn, crossed: None }
    }

    /// Where the pieces stand.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The same board with the other side to move.
    pub fn pass(&self) -> Self {
        Self::new(self.board, !self.turn)
    }

    /// Where the piece on a square may go when it is its side's turn.
    pub fn reach(&self, from: Square) -> Bitboard {
        let Some(mover) = self.on(from) else { return Bitboard::EMPTY };
        let own_turn = if mover.piece.side == self.turn { *self } else { self.pass() };
        let paths = own_turn.paths(mover);
        if own_turn.king().is_none() {
            return paths;
        }
        paths.into_iter().filter(|&to| own_turn.danger(mover, to).is_none()).collect()
    }

    /// Every move of the side to move.
    pub fn moves(&self) -> Vec<Attempt> {
        let mut moves = Vec::new();
        for mover in self.board.placed(self.board.side(self.turn)) {
            for to in self.reach(mover.square) {
                let plain = Attempt::new(mover.square, to);
                if promotes(mover, to) {
                    moves.extend(Role::PROMOTIONS.map(|role| Attempt { promotion: Some(role), ..plain }));
                } else {
                    moves.push(plain);
                }
            }
        }
        moves
    }

    /// The board after an attempt, with the other side to move.
    ///
    /// # Errors
    /// The reason that the same attempt would get in a game.
    pub fn play(&self, Attempt { from, to, promotion }: Attempt) -> Result<Self, Illegal> {
        let mover = self.on(from).ok_or(Illegal::EmptySquare { square: from })?;
        if mover.piece.side != self.turn {
            return Err(Illegal::NotYourPiece { mover });
        }
        if !self.paths(mover).contains(to) {
            return Err(self.why_no_path(mover, to));
        }
        if let Some(danger) = self.danger(mover, to) {
            return Err(danger);
        }
        let role = match promotion {
            None if promotes(mover, to) => return Err(Illegal::PromotionMissing { to }),
            Some(_) if !promotes(mover, to) => return Err(Illegal::NotAPromotion { mover }),
            Some(role) if !Role::PROMOTIONS.contains(&role) => return Err(Illegal::PromotionToRole { role }),
            _ => promotion.unwrap_or(mover.piece.role),
        };
        let mut board = self.moved(mover, to);
        board.put(to, role.of(self.turn));
        let crossed = attacks::between(from, to).first().filter(|_| role == Role::Pawn);
        Ok(Self { board, turn: !self.turn, crossed })
    }

    fn on(&self, square: Square) -> Option<Placed> {
        self.board.piece_at(square).map(|piece| piece.on(square))
    }

    fn king(&self) -> Option<Square> {
        let kings = self.board.pieces(self.turn, Role::King);
        kings.first().filter(|_| !kings.several())
    }

    /// Where a piece could go if no king mattered. A king is never captured.
    fn paths(&self, Placed { piece, square }: Placed) -> Bitboard {
        let us = piece.side;
        let occupied = self.board.occupied();
        let prey = self.board.side(!us) & !self.board.role(Role::King);
        let attacked = attacks::of(piece, square, occupied);
        if piece.role != Role::Pawn {
            return attacked & (prey | !occupied);
        }
        let single = Bitboard::of(square).forward(us) & !occupied;
        let double = (single & Bitboard::rank(Rank::Third.seen_by(us))).forward(us) & !occupied;
        single | double | (attacked & self.crossed.map_or(prey, |crossed| prey | crossed))
    }

    fn moved(&self, mover: Placed, to: Square) -> Board {
        let mut board = self.board;
        if mover.piece.role == Role::Pawn && self.crossed == Some(to) {
            board.remove(Square::new(to.file(), mover.square.rank()));
        }
        board.remove(mover.square);
        board.put(to, mover.piece);
        board
    }

    fn danger(&self, mover: Placed, to: Square) -> Option<Illegal> {
        let king = self.king()?;
        let after = self.moved(mover, to);
        let attackers_of = |board: &Board, square| board.attackers(square, !self.turn, board.occupied());
        let attackers = attackers_of(&after, if king == mover.square { to } else { king });
        let attacker = after.placed(attackers).next()?;
        Some(match after.placed(attackers & attackers_of(&self.board, king)).next() {
            _ if king == mover.square => Illegal::KingIntoCheck { to, attacker, attackers },
            Some(attacker) => Illegal::StillInCheck { king, attacker, attackers },
            None => Illegal::Pinned { mover, attacker, king },
        })
    }

    fn why_no_path(&self, mover: Placed, to: Square) -> Illegal {
        let from = mover.square;
        let is_pawn = mover.piece.role == Role::Pawn;
        let ahead = (to.rank() as i8 - from.rank() as i8) * self.turn.forward();
        let blocker = self.board.placed(attacks::between(from, to) | to).min_by_key(|near| near.square.distance(from));
        let has_shape = attacks::of(mover.piece, from, Bitboard::EMPTY).contains(to);
        let is_push = is_pawn && to.file() == from.file() && (1..=2).contains(&ahead);
        let beside = Square::new(to.file(), from.rank());
        let could_pass =
            from.rank() == Rank::Fifth.seen_by(self.turn) && self.board.pieces(!self.turn, Role::Pawn).contains(beside);
        match (blocker, self.on(to).filter(|occupant| occupant.piece.side == self.turn)) {
            _ if is_pawn && ahead < 0 => Illegal::PawnBackward { from },
            _ if is_push && ahead == 2 && from.rank() != Rank::Second.seen_by(self.turn) => {
                Illegal::PawnDoubleStep { from }
            }
            (Some(blocker), _) if is_push => Illegal::PawnBlocked { blocker },
            _ if !has_shape => Illegal::WrongShape { mover, to },
            (_, Some(occupant)) => Illegal::OwnPieceThere { occupant },
            (Some(blocker), _) => Illegal::Blocked { mover, blocker },
            _ if could_pass => Illegal::EnPassantExpired { pawn: beside },
            _ => Illegal::PawnNothingToCapture { to },
        }
    }
}

fn promotes(mover: Placed, to: Square) -> bool {
    mover.piece.role == Role::Pawn && to.rank() == Rank::Eighth.seen_by(mover.piece.side)
}

#[cfg(test)]
mod tests {
    use touchmove_rules::{Position, Setup};

    use super::*;

    #[test]
    fn where_both_kings_are_there_it_rules_as_a_game_does() {
        let mut dice = fastrand::Rng::with_seed(7);
        for _ in 0..4 {
            let mut position = Position::new(Setup::new(Board::START, Side::White)).unwrap();
            let mut free = FreeBoard::new(Board::START, Side::White);
            for _ in 0..120 {
                let moves = free.moves();
                assert_eq!(moves.len(), position.count_legal_moves(), "{position}");
                // A game takes a king's long step for an attempt to castle.
                for from in free.board().occupied() & !Bitboard::rank(Rank::First.seen_by(free.turn())) {
                    for attempt in Bitboard::ALL.into_iter().map(|to| Attempt::new(from, to)) {
                        let ruled = position.play(attempt).map(|after| *after.board());
                        assert_eq!(free.play(attempt).map(|after| after.board), ruled, "{attempt} in {position}");
                    }
                }
                let Some(chosen) = dice.choice(moves) else { break };
                position = position.play(chosen).unwrap();
                free = free.play(chosen).unwrap();
            }
        }
    }
}
