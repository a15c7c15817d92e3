//! Judges one attempt rule by rule, in the order in which a teacher would: whose piece, how it moves, what is in
//! the way, and last the safety of the king.

use crate::{
    Attempt, Bitboard, Illegal, Move, Placed, Position, Rank, Role, Square, Variant, Wing, attacks, castling::Castling,
    moves::Kind,
};

impl Position {
    /// The position after an attempt, if it is legal.
    ///
    /// # Errors
    /// As [`judge`](Self::judge).
    pub fn play(&self, attempt: Attempt) -> Result<Self, Illegal> {
        self.judge(attempt).map(|legal| self.play_unchecked(legal))
    }

    /// The legal move that an attempt stands for.
    ///
    /// ```
    /// use touchmove_rules::Position;
    ///
    /// let position = Position::from_fen("4k3/8/8/8/8/8/5r2/4K2R w K - 0 1")?;
    /// let illegal = position.judge("e1g1".parse()?).unwrap_err();
    /// assert_eq!(illegal.reason(), "castle-through-check");
    /// assert_eq!(illegal.to_string(), "the king would cross f1, which the black rook on f2 attacks");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The most specific reason why it is illegal.
    pub fn judge(&self, Attempt { from, to, promotion }: Attempt) -> Result<Move, Illegal> {
        let mover = self.first_of(from.into()).ok_or(Illegal::EmptySquare { square: from })?;
        if mover.piece.side != self.turn() {
            return Err(Illegal::NotYourPiece { mover });
        }
        let plain = match self.castling_meant(mover, to) {
            Some(wing) => self.judge_castling(wing)?,
            None => {
                let kind = match mover.piece.role {
                    Role::Pawn => self.pawn_path(mover, to)?,
                    _ => self.piece_path(mover, to)?,
                };
                let plain = Move { from, to, role: mover.piece.role, kind };
                self.king_stays_safe(mover, plain)?;
                plain
            }
        };
        let promotes = plain.role == Role::Pawn && to.rank() == Rank::Eighth.seen_by(self.turn());
        match (promotes, promotion) {
            (false, None) => Ok(plain),
            (false, Some(_)) => Err(Illegal::NotAPromotion { mover }),
            (true, None) => Err(Illegal::PromotionMissing { to }),
            (true, Some(role @ (Role::Pawn | Role::King))) => Err(Illegal::PromotionToRole { role }),
            (true, Some(role)) => Ok(Move { kind: Kind::Promotion(role), ..plain }),
        }
    }

    /// The move that castles on `wing` (Laws, Article 3.8).
    ///
    /// # Errors
    /// The first condition of castling that is not met.
    pub fn judge_castling(&self, wing: Wing) -> Result<Move, Illegal> {
        let us = self.turn();
        let board = self.board();
        let king = self.king(us);
        let rook = self.castling_rook(us, wing).ok_or(Illegal::CastleNoRight { king, wing })?;
        let castling = Castling::new(king, rook);
        let blockers = castling.blockers(board.occupied());
        if let Some(blocker) = self.nearest(king, blockers) {
            return Err(Illegal::CastleBlocked { blocker, blockers });
        }
        if let Some(attacker) = self.first_of(self.checkers()) {
            return Err(Illegal::CastleInCheck { king, attacker, attackers: self.checkers() });
        }
        for crossed in castling.crossed() {
            let attackers = board.attackers(crossed, !us, board.occupied());
            if let Some(attacker) = self.first_of(attackers) {
                return Err(Illegal::CastleThroughCheck { crossed, attacker, attackers });
            }
        }
        let attackers = self.attackers_after(castling);
        match self.first_of(attackers) {
            Some(attacker) => Err(Illegal::CastleIntoCheck { to: castling.king_to, attacker, attackers }),
            None => Ok(Move { from: king, to: rook, role: Role::King, kind: Kind::Castling }),
        }
    }

    /// People castle by moving the king two squares, or by putting it on its rook.
    fn castling_meant(&self, mover: Placed, to: Square) -> Option<Wing> {
        let home = Square::E1.seen_by(self.turn());
        if mover.piece.role != Role::King || mover.square.rank() != home.rank() || to.rank() != home.rank() {
            return None;
        }
        let wing = Wing::of(mover.square, to);
        let onto_rook = self.board().pieces(self.turn(), Role::Rook).contains(to);
        let is_meant = match self.variant() {
            Variant::Standard => {
                mover.square == home
                    && (to.file() == wing.landing_files().0 || (onto_rook && to.file() == wing.corner()))
            }
            Variant::Chess960 => onto_rook && self.castling_rook(self.turn(), wing).is_none_or(|rook| rook == to),
        };
        is_meant.then_some(wing)
    }

    fn piece_path(&self, mover: Placed, to: Square) -> Result<Kind, Illegal> {
        if !attacks::of(mover.piece, mover.square, Bitboard::EMPTY).contains(to) {
            return Err(Illegal::WrongShape { mover, to });
        }
        self.not_onto_own_piece(to)?;
        match self.nearest(mover.square, attacks::between(mover.square, to)) {
            Some(blocker) => Err(Illegal::Blocked { mover, blocker }),
            None => Ok(Kind::Plain),
        }
    }

    fn pawn_path(&self, mover: Placed, to: Square) -> Result<Kind, Illegal> {
        let us = self.turn();
        let from = mover.square;
        let ahead = (to.rank() as i8 - from.rank() as i8) * us.forward();
        match ((to.file() as u8).abs_diff(from.file() as u8), ahead) {
            _ if ahead < 0 => Err(Illegal::PawnBackward { from }),
            (0, 2) if from.rank() != Rank::Second.seen_by(us) => Err(Illegal::PawnDoubleStep { from }),
            (0, 1 | 2) => match self.nearest(from, attacks::between(from, to) | to) {
                Some(blocker) => Err(Illegal::PawnBlocked { blocker }),
                None => Ok(Kind::Plain),
            },
            (1, 1) => self.pawn_capture(from, to),
            _ => Err(Illegal::WrongShape { mover, to }),
        }
    }

    fn pawn_capture(&self, from: Square, to: Square) -> Result<Kind, Illegal> {
        self.not_onto_own_piece(to)?;
        let us = self.turn();
        let beside = Square::new(to.file(), from.rank());
        if self.board().occupied().contains(to) {
            Ok(Kind::Plain)
        } else if self.passed() == Some(to) {
            Ok(Kind::EnPassant)
        } else if from.rank() == Rank::Fifth.seen_by(us) && self.board().pieces(!us, Role::Pawn).contains(beside) {
            Err(Illegal::EnPassantExpired { pawn: beside })
        } else {
            Err(Illegal::PawnNothingToCapture { to })
        }
    }

    fn not_onto_own_piece(&self, to: Square) -> Result<(), Illegal> {
        let occupant = self.first_of(self.board().side(self.turn()) & to);
        occupant.map_or(Ok(()), |occupant| Err(Illegal::OwnPieceThere { occupant }))
    }

    /// Laws, Article 3.9: no move may put or leave its own king in check.
    fn king_stays_safe(&self, mover: Placed, candidate: Move) -> Result<(), Illegal> {
        let us = self.turn();
        let to = candidate.to;
        let captured = Bitboard::of(candidate.en_passant().unwrap_or(to));
        let occupied = (self.board().occupied() & !(captured | mover.square)) | to;
        let king = if candidate.role == Role::King { to } else { self.king(us) };
        let attackers = self.board().attackers(king, !us, occupied) & !captured;
        let Some(attacker) = self.first_of(attackers) else { return Ok(()) };
        let unanswered = attackers & self.checkers();
        Err(match self.first_of(unanswered) {
            _ if candidate.role == Role::King => Illegal::KingIntoCheck { to, attacker, attackers },
            Some(attacker) => Illegal::StillInCheck { king, attacker, attackers },
            None => Illegal::Pinned { mover, attacker, king },
        })
    }

    fn first_of(&self, squares: Bitboard) -> Option<Placed> {
        self.board().placed(squares).next()
    }

    fn nearest(&self, origin: Square, squares: Bitboard) -> Option<Placed> {
        self.board().placed(squares).min_by_key(|placed| placed.square.distance(origin))
    }
}
