//! A position before it is checked, and what can be wrong with it.

use core::{error::Error, fmt};

use crate::{Bitboard, Board, File, Placed, Rank, Role, Side, Square, Variant, Wing, attacks};

/// All that a FEN says, unchecked. [`Position::new`](crate::Position::new) checks it.
///
/// ```
/// use touchmove_rules::{Position, Setup, SetupFault, Side, Square};
///
/// let mut setup = Setup::START;
/// setup.board.remove(Square::E8);
/// assert_eq!(Position::new(setup), Err(SetupFault::NoKing { side: Side::Black }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// Where the pieces stand.
    pub board: Board,
    /// The side to move.
    pub turn: Side,
    /// The squares of the rooks that have the right to castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just crossed with its double step.
    pub en_passant: Option<Square>,
    /// The plies since the last capture or pawn move.
    pub halfmove_clock: u32,
    /// The number of the move that is being played.
    pub fullmove_number: u32,
    /// Standard chess or Chess960.
    pub variant: Variant,
}

/// Why no game could reach a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum SetupFault {
    /// A side has no king.
    NoKing { side: Side },
    /// A side has more than one king.
    SeveralKings { side: Side, kings: Bitboard },
    /// The kings stand next to each other.
    KingsTouch { kings: Bitboard },
    /// A pawn stands on the first or the eighth rank.
    PawnOnEdge { square: Square },
    /// A side has more than eight pawns.
    TooManyPawns { side: Side },
    /// A side has more extra pieces than its missing pawns could have become.
    TooManyPieces { side: Side },
    /// The side that is not to move is in check, so its king could be captured.
    WaitingKingInCheck { king: Placed, attacker: Placed },
    /// No single move gives these checks at once.
    ImpossibleCheck { king: Placed, checkers: Bitboard },
    /// A right to castle names a square on which no rook that could castle stands.
    CastlingWithoutRook { square: Square },
    /// A side has a right to castle, but its king has left its starting square.
    CastlingKingMoved { king: Placed },
    /// No pawn can just have crossed the en passant square.
    ImpossibleEnPassant { square: Square },
}

impl Setup {
    /// The setup in which a game starts.
    pub const START: Self =
        Self { castling_rooks: Bitboard(0x8100_0000_0000_0081), ..Self::new(Board::START, Side::White) };

    /// A setup of standard chess at move 1, with no right to castle or to capture en passant.
    pub const fn new(board: Board, turn: Side) -> Self {
        Self {
            board,
            turn,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
            variant: Variant::Standard,
        }
    }

    pub(crate) fn check(&self) -> Result<(), SetupFault> {
        let kings = [self.only_king(Side::White)?, self.only_king(Side::Black)?];
        if kings[0].square.distance(kings[1].square) == 1 {
            return Err(SetupFault::KingsTouch { kings: self.board.role(Role::King) });
        }
        let edges = Bitboard::rank(Rank::First) | Bitboard::rank(Rank::Eighth);
        if let Some(square) = (self.board.role(Role::Pawn) & edges).first() {
            return Err(SetupFault::PawnOnEdge { square });
        }
        if let Some(square) = (self.castling_rooks & !edges).first() {
            return Err(SetupFault::CastlingWithoutRook { square });
        }
        for king in kings {
            self.check_material(king.piece.side)?;
            self.check_checks(king)?;
            self.check_castling(king)?;
        }
        self.check_en_passant()
    }

    fn only_king(&self, side: Side) -> Result<Placed, SetupFault> {
        let kings = self.board.pieces(side, Role::King);
        if kings.several() {
            return Err(SetupFault::SeveralKings { side, kings });
        }
        self.board.placed(kings).next().ok_or(SetupFault::NoKing { side })
    }

    fn check_material(&self, side: Side) -> Result<(), SetupFault> {
        let beyond = |role: Role, at_start: usize| self.board.pieces(side, role).len().saturating_sub(at_start);
        let promoted =
            beyond(Role::Queen, 1) + beyond(Role::Rook, 2) + beyond(Role::Bishop, 2) + beyond(Role::Knight, 2);
        match self.board.pieces(side, Role::Pawn).len() {
            9.. => Err(SetupFault::TooManyPawns { side }),
            pawns if pawns + promoted > 8 => Err(SetupFault::TooManyPieces { side }),
            _ => Ok(()),
        }
    }

    fn check_checks(&self, king: Placed) -> Result<(), SetupFault> {
        let checkers = self.board.attackers(king.square, !king.piece.side, self.board.occupied());
        let (Some(attacker), Some(last)) = (self.board.placed(checkers).next(), checkers.last()) else { return Ok(()) };
        if king.piece.side != self.turn {
            return Err(SetupFault::WaitingKingInCheck { king, attacker });
        }
        // A double check uncovers a slider, and the piece that uncovers it cannot land on the far side of the king.
        let uncovered = (checkers & (self.board.straight_sliders() | self.board.diagonal_sliders())).any();
        let opposite = attacks::line(attacker.square, last).contains(king.square);
        match checkers.len() {
            1 => Ok(()),
            2 if uncovered && !opposite => Ok(()),
            _ => Err(SetupFault::ImpossibleCheck { king, checkers }),
        }
    }

    fn check_castling(&self, king: Placed) -> Result<(), SetupFault> {
        let side = king.piece.side;
        let standard = self.variant == Variant::Standard;
        let home = Rank::First.seen_by(side);
        let mut previous_wing = None;
        for square in self.castling_rooks & Bitboard::rank(home) {
            if king.square.rank() != home || (standard && king.square.file() != File::E) {
                return Err(SetupFault::CastlingKingMoved { king });
            }
            let wing = Wing::of(king.square, square);
            if !self.board.pieces(side, Role::Rook).contains(square)
                || (standard && square.file() != wing.corner())
                || previous_wing.replace(wing) == Some(wing)
            {
                return Err(SetupFault::CastlingWithoutRook { square });
            }
        }
        Ok(())
    }

    fn check_en_passant(&self) -> Result<(), SetupFault> {
        let Some(square) = self.en_passant else { return Ok(()) };
        let passed = Bitboard::of(square);
        let possible = square.rank() == Rank::Sixth.seen_by(self.turn)
            && (passed.forward(!self.turn) & self.board.pieces(!self.turn, Role::Pawn)).any()
            && ((passed | passed.forward(self.turn)) & self.board.occupied()).is_empty();
        if possible { Ok(()) } else { Err(SetupFault::ImpossibleEnPassant { square }) }
    }
}

impl SetupFault {
    /// The squares that show the fault; none if it is about a count.
    pub fn squares(&self) -> Bitboard {
        match *self {
            Self::NoKing { .. } | Self::TooManyPawns { .. } | Self::TooManyPieces { .. } => Bitboard::EMPTY,
            Self::SeveralKings { kings, .. } | Self::KingsTouch { kings } => kings,
            Self::PawnOnEdge { square }
            | Self::CastlingWithoutRook { square }
            | Self::ImpossibleEnPassant { square } => square.into(),
            Self::WaitingKingInCheck { king, attacker } => Bitboard::of(king.square) | attacker.square,
            Self::ImpossibleCheck { king, checkers } => checkers | king.square,
            Self::CastlingKingMoved { king } => king.square.into(),
        }
    }
}

impl fmt::Display for SetupFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoKing { side } => write!(f, "there is no {side} king"),
            Self::SeveralKings { side, .. } => write!(f, "there is more than one {side} king"),
            Self::KingsTouch { .. } => write!(f, "the kings stand next to each other"),
            Self::PawnOnEdge { square } => write!(f, "a pawn cannot stand on {square}"),
            Self::TooManyPawns { side } => write!(f, "there are more than eight {side} pawns"),
            Self::TooManyPieces { side } => write!(f, "there are more {side} pieces than promotions could give"),
            Self::WaitingKingInCheck { king, attacker } => write!(f, "the {attacker} could capture the {king}"),
            Self::ImpossibleCheck { king, .. } => write!(f, "no move gives all these checks to the {king}"),
            Self::CastlingWithoutRook { square } => write!(f, "no rook can castle from {square}"),
            Self::CastlingKingMoved { king } => write!(f, "the {king} cannot have a right to castle"),
            Self::ImpossibleEnPassant { square } => write!(f, "no pawn can just have crossed {square}"),
        }
    }
}

impl Error for SetupFault {}
