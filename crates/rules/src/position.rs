//! A valid position, and what a move does to it.

mod replay;

use core::{
    fmt,
    hash::{Hash, Hasher},
};

pub use replay::{Notated, Replay};

use crate::{
    Bitboard, Board, Move, Piece, Rank, Role, Setup, SetupFault, Side, Square, Variant, Wing, attacks,
    castling::Castling, moves::Kind, zobrist,
};

/// A position that is valid: it comes from a checked [`Setup`] or from legal moves. It is cheap to copy.
///
/// `Display` writes its FEN, and `FromStr` reads one. Two positions are equal if their FENs and variants are;
/// [`repeats`](Self::repeats) leaves the move counters out, as the Laws do.
#[derive(Clone, Copy)]
pub struct Position {
    board: Board,
    checkers: Bitboard,
    pinned: Bitboard,
    castling_rooks: Bitboard,
    key: u64,
    halfmove_clock: u32,
    fullmove_number: u32,
    turn: Side,
    variant: Variant,
    /// The square that a pawn has just crossed, kept even if it cannot be captured, to say why it cannot.
    passed: Option<Square>,
    en_passant_is_legal: bool,
}

impl Position {
    /// The position in which a game starts.
    pub fn start() -> Self {
        Self::assemble(Setup::START)
    }

    /// Checks a setup.
    ///
    /// # Errors
    /// The first thing that makes it impossible.
    pub fn new(setup: Setup) -> Result<Self, SetupFault> {
        setup.check()?;
        Ok(Self::assemble(setup))
    }

    fn assemble(setup: Setup) -> Self {
        let Setup { board, turn, castling_rooks, en_passant, halfmove_clock, fullmove_number, variant } = setup;
        let pieces = board.placed(Bitboard::ALL).map(|placed| zobrist::piece(placed.piece, placed.square));
        let turn_key = if turn == Side::Black { zobrist::BLACK_TO_MOVE } else { 0 };
        let mut position = Self {
            board,
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            castling_rooks,
            key: pieces.chain(castling_rooks.into_iter().map(zobrist::right)).fold(turn_key, |key, part| key ^ part),
            halfmove_clock,
            fullmove_number: fullmove_number.max(1),
            turn,
            variant,
            passed: en_passant,
            en_passant_is_legal: false,
        };
        position.begin_turn(position.king(turn), true);
        position
    }

    /// The position as a setup that can be changed.
    pub fn to_setup(&self) -> Setup {
        Setup {
            board: self.board,
            turn: self.turn,
            castling_rooks: self.castling_rooks,
            en_passant: self.en_passant(),
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number,
            variant: self.variant,
        }
    }

    /// Where the pieces stand.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Standard chess or Chess960.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Where a side's king stands.
    #[inline]
    pub fn king(&self, side: Side) -> Square {
        Square::wrapping(self.board.pieces(side, Role::King).0.trailing_zeros())
    }

    /// The rooks of both sides that have kept the right to castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// The rook with which `side` has the right to castle on `wing`.
    pub fn castling_rook(&self, side: Side, wing: Wing) -> Option<Square> {
        (self.castling_rooks & self.board.side(side)).into_iter().find(|&rook| Wing::of(self.king(side), rook) == wing)
    }

    /// The square onto which a pawn can capture en passant, only if that capture is legal.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.passed.filter(|_| self.en_passant_is_legal)
    }

    pub(crate) fn passed(&self) -> Option<Square> {
        self.passed
    }

    /// The plies since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move that is being played. It starts at 1 and rises after Black's move.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// The pieces that give check.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// The pieces of the side to move that shield their king from a rook, bishop or queen.
    #[inline]
    pub fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers.any()
    }

    /// Whether the side to move is in check and has no legal move.
    #[inline]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_legal_moves() == 0
    }

    /// Whether the side to move is not in check and has no legal move.
    #[inline]
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_legal_moves() == 0
    }

    /// A Zobrist hash of all that [`repeats`](Self::repeats) compares. It is the same on every machine, but may
    /// change between releases, so do not store it.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// Whether this is "the same position" as the Laws mean it (Article 9.2): the same pieces on the same squares,
    /// the same side to move, and the same rights to castle and to capture en passant.
    #[inline]
    pub fn repeats(&self, other: &Self) -> bool {
        self.key == other.key
            && (self.board, self.turn, self.castling_rooks, self.en_passant())
                == (other.board, other.turn, other.castling_rooks, other.en_passant())
    }

    /// The role that a move of this position captures.
    #[inline]
    pub fn captured_by(&self, legal: Move) -> Option<Role> {
        match legal.kind {
            Kind::Castling => None,
            Kind::EnPassant => Some(Role::Pawn),
            Kind::Plain | Kind::Promotion(_) => self.board.role_at(legal.to),
        }
    }

    /// The position after a move *that this position produced*; that is not checked again.
    ///
    /// A move from another position is a bug in the caller: it is memory-safe, but the result is meaningless. Use
    /// [`play`](Self::play) for anything that comes from outside.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, legal: Move) -> Self {
        self.play_as(self.turn, legal)
    }

    /// `us` is the side to move, for a caller who knows it at compile time.
    #[inline(always)]
    pub(crate) fn play_as(&self, us: Side, legal: Move) -> Self {
        let Move { from, to, role, kind } = legal;
        debug_assert!(self.board.pieces(us, role).contains(from), "{legal} is not a move of {self}");
        let mut next = self.with_turn_passed(us);
        next.toggle(role.of(us), from);
        match kind {
            Kind::Plain | Kind::Promotion(_) => {
                if let Some(captured) = self.board.role_at(to) {
                    next.key ^= zobrist::piece(captured.of(!us), to);
                    next.halfmove_clock = 0;
                }
                next.board.clear(!us, to);
                next.toggle(legal.promotion().unwrap_or(role).of(us), to);
            }
            Kind::EnPassant => {
                next.toggle(Role::Pawn.of(!us), Square::new(to.file(), from.rank()));
                next.toggle(Role::Pawn.of(us), to);
            }
            Kind::Castling => {
                let castling = Castling::new(from, to);
                next.toggle(Role::Rook.of(us), castling.rook);
                next.toggle(Role::Rook.of(us), castling.rook_to);
                next.toggle(Role::King.of(us), castling.king_to);
            }
        }
        if role == Role::Pawn {
            next.halfmove_clock = 0;
            if from.index().abs_diff(to.index()) == 16 {
                next.passed = Some(Square::wrapping((from as u32 + to as u32) / 2));
            }
        }
        let left = if role == Role::King { Bitboard::rank(Rank::First.seen_by(us)) } else { from.into() };
        next.castling_rooks &= !(left | to);
        for rook in self.castling_rooks & (left | to) {
            next.key ^= zobrist::right(rook);
        }
        next.begin_turn(self.king(!us), matches!(role, Role::Pawn | Role::Knight));
        next
    }

    /// The position if the side to move did nothing: a null move, for searches and annotations. `None` in check.
    #[inline]
    pub fn pass(&self) -> Option<Self> {
        (!self.is_check()).then(|| {
            let mut next = self.with_turn_passed(self.turn);
            next.begin_turn(next.king(next.turn), false);
            next
        })
    }

    #[inline(always)]
    fn with_turn_passed(&self, us: Side) -> Self {
        Self {
            key: self.key ^ zobrist::BLACK_TO_MOVE ^ self.en_passant().map_or(0, zobrist::right),
            halfmove_clock: self.halfmove_clock.saturating_add(1),
            fullmove_number: self.fullmove_number.saturating_add(u32::from(us == Side::Black)),
            turn: !us,
            passed: None,
            en_passant_is_legal: false,
            ..*self
        }
    }

    #[inline(always)]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.board.toggle(piece, square.into());
        self.key ^= zobrist::piece(piece, square);
    }

    /// Works out the checks, pins and en passant right of the side to move.
    #[inline(always)]
    fn begin_turn(&mut self, king: Square, leaper_may_check: bool) {
        let board = &self.board;
        let us = self.turn;
        let leapers =
            (attacks::knight(king) & board.role(Role::Knight)) | (attacks::pawn(us, king) & board.role(Role::Pawn));
        let sliders =
            (attacks::straight(king) & board.straight_sliders()) | (attacks::diagonal(king) & board.diagonal_sliders());
        self.checkers = if leaper_may_check { leapers & board.side(!us) } else { Bitboard::EMPTY };
        self.pinned = Bitboard::EMPTY;
        for slider in sliders & board.side(!us) {
            let shields = attacks::between(king, slider) & board.occupied();
            if shields.is_empty() {
                self.checkers |= slider;
            } else if !shields.several() {
                self.pinned |= shields & board.side(us);
            }
        }
        if let Some(passed) = self.passed
            && self.en_passant_capturers(passed).any()
        {
            self.en_passant_is_legal = true;
            self.key ^= zobrist::right(passed);
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start()
    }
}

impl TryFrom<Setup> for Position {
    type Error = SetupFault;

    fn try_from(setup: Setup) -> Result<Self, SetupFault> {
        Self::new(setup)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.to_setup() == other.to_setup()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<State: Hasher>(&self, state: &mut State) {
        state.write_u64(self.key);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
