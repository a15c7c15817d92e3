//! Goes through a recorded game. Its moves are given, so the pins and checks that a generator needs after each move
//! would be worked out in vain.

use core::hint::select_unpredictable;

use super::Position;
use crate::{Bitboard, Move, Rank, Role, Side, Square, attacks, moves::Kind, zobrist};

/// A position that is moved forward in place, by moves as notation names them. It checks them as strictly as
/// [`Position::only_move`] and is about twice as fast, but it knows only the plainest moves.
///
/// ```
/// use touchmove_rules::{Bitboard, Notated, Position, Replay, Role, Square};
///
/// let mut replay = Replay::new(&Position::start());
/// let knight = Notated { role: Role::Knight, origins: Bitboard::ALL, to: Square::F3, captures: false, checks: false };
/// assert_eq!(replay.play(knight).map(|played| played.from()), Some(Square::G1));
/// assert_eq!(replay.play(knight), None);
/// assert_eq!(replay.position(), Position::start().play("g1f3".parse()?)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Replay {
    /// Its checks, pins and right to capture en passant are not up to date.
    stale: Position,
    is_check: bool,
}

/// What notation says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Notated {
    /// The role that moves.
    pub role: Role,
    /// The squares from which it may come.
    pub origins: Bitboard,
    /// Where it lands.
    pub to: Square,
    /// Whether it captures there.
    pub captures: bool,
    /// Whether it gives check.
    pub checks: bool,
}

/// By side, by capturing or not, by role and by square: from where that square is reached on an empty board. One
/// look-up takes the place of a jump by role, which the processor could not foresee.
static ORIGINS: [[[[Bitboard; 64]; 6]; 2]; 2] = [
    [origins(Side::White, false), origins(Side::White, true)],
    [origins(Side::Black, false), origins(Side::Black, true)],
];

const fn origins(side: Side, captures: bool) -> [[Bitboard; 64]; 6] {
    let mut table = [[Bitboard::EMPTY; 64]; 6];
    let mut pair = 0;
    while pair < 64 * 64 {
        let from = Square::wrapping(pair / 64);
        let to = Square::wrapping(pair % 64);
        let ahead = (to.rank() as i8 - from.rank() as i8) * side.forward();
        let files = (to.file() as i8 - from.file() as i8).abs();
        let ranks = ahead.abs();
        let is_home = from.rank().seen_by(side) as u8 == Rank::Second as u8;
        let pawn =
            if captures { files == 1 && ahead == 1 } else { files == 0 && (ahead == 1 || ahead == 2 && is_home) };
        let bishop = files == ranks && files > 0;
        let rook = (files == 0) != (ranks == 0);
        let reaches = [pawn, files * ranks == 2, bishop, rook, bishop || rook, from.distance(to) == 1];
        let mut role = 0;
        while role < reaches.len() {
            table[role][to.index()].0 |= (reaches[role] as u64) << from.index();
            role += 1;
        }
        pair += 1;
    }
    table
}

impl Replay {
    /// Starts from a position.
    #[inline]
    pub fn new(position: &Position) -> Self {
        let key = position.key ^ position.en_passant().map_or(0, zobrist::right);
        Self { stale: Position { key, en_passant_is_legal: false, ..*position }, is_check: position.is_check() }
    }

    /// The position that has been reached.
    pub fn position(&self) -> Position {
        let mut position = self.stale;
        position.begin_turn(position.king(position.turn), true);
        position
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.stale.turn
    }

    /// The number of the move that is being played.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        self.stale.fullmove_number
    }

    /// Plays the move, if it is legal and all that is said of it is true.
    ///
    /// Otherwise nothing changes, and the caller should ask the [`position`](Self::position). That goes also for
    /// castling, promotion and en passant, and where a second piece could make the move but for a pin.
    #[inline(always)]
    pub fn play(&mut self, notated: Notated) -> Option<Move> {
        let from = self.origin(notated)?;
        let played = Move { from, to: notated.to, role: notated.role, kind: Kind::Plain };
        if self.gives_check(played)? != notated.checks {
            return None;
        }
        self.is_check = notated.checks;
        self.make(played, notated.captures);
        Some(played)
    }

    /// Where the one piece stands that has a free way.
    #[inline(always)]
    fn origin(&self, Notated { role, origins, to, captures, .. }: Notated) -> Option<Square> {
        let board = &self.stale.board;
        let us = self.stale.turn;
        let is_free = |&from: &Square| (attacks::between(from, to) & board.occupied()).is_empty();
        let mut movers = ORIGINS[us.index()][usize::from(captures)][role.index()][to.index()];
        movers &= board.pieces(us, role) & origins;
        if movers.several() {
            movers = Some(movers.into_iter().filter(is_free).collect::<Bitboard>()).filter(|free| !free.several())?;
        }
        let edges = Bitboard::rank(Rank::First) | Bitboard::rank(Rank::Eighth);
        let targets = select_unpredictable(captures, board.side(!us), !board.occupied())
            & select_unpredictable(role == Role::Pawn, !edges, Bitboard::ALL);
        movers.first().filter(|from| is_free(from) & targets.contains(to))
    }

    /// Whether a move gives check, or `None` if it leaves its own king in check.
    #[inline(always)]
    fn gives_check(&self, Move { from, to, role, .. }: Move) -> Option<bool> {
        let board = &self.stale.board;
        let us = self.stale.turn;
        let ours = self.stale.king(us);
        let theirs = self.stale.king(!us);
        let occupied = (board.occupied() ^ from) | to;
        let is_direct = ORIGINS[us.index()][1][role.index()][theirs.index()].contains(to)
            & (attacks::between(to, theirs) & occupied).is_empty();
        // The sliders that the move could uncover against a king.
        let behind = |king| {
            let aimed = (attacks::straight(king) & board.straight_sliders())
                | (attacks::diagonal(king) & board.diagonal_sliders());
            aimed & attacks::line(king, from)
        };
        let uncovered = (behind(ours) & board.side(!us)) | (behind(theirs) & (board.side(us) ^ from));
        if !(self.is_check | (role == Role::King) | uncovered.any()) {
            return Some(is_direct);
        }
        let is_attacked = |king, by: Side, gone: Square| {
            let leapers = (attacks::knight(king) & board.role(Role::Knight))
                | (attacks::pawn(!by, king) & board.role(Role::Pawn))
                | (attacks::king(king) & board.role(Role::King));
            let sliders = (attacks::straight(king) & board.straight_sliders())
                | (attacks::diagonal(king) & board.diagonal_sliders());
            let mut aimed = ((leapers | sliders) & board.side(by) & !Bitboard::of(gone)).into_iter();
            aimed.any(|attacker| (attacks::between(attacker, king) & occupied).is_empty())
        };
        let is_safe = !is_attacked(select_unpredictable(role == Role::King, to, ours), !us, to);
        is_safe.then(|| is_direct || ((uncovered & board.side(us)).any() && is_attacked(theirs, us, from)))
    }

    #[inline(always)]
    fn make(&mut self, Move { from, to, role, .. }: Move, captures: bool) {
        let position = &mut self.stale;
        let us = position.turn;
        let is_pawn = role == Role::Pawn;
        if captures && let Some(captured) = position.board.role_at(to) {
            position.board.toggle(captured.of(!us), to.into());
            position.key ^= zobrist::piece(captured.of(!us), to);
        }
        position.board.toggle(role.of(us), Bitboard::of(from) | to);
        position.key ^= zobrist::piece(role.of(us), from) ^ zobrist::piece(role.of(us), to) ^ zobrist::BLACK_TO_MOVE;
        let left = select_unpredictable(role == Role::King, position.board.side(us), from.into());
        for rook in position.castling_rooks & (left | to) {
            position.castling_rooks ^= rook;
            position.key ^= zobrist::right(rook);
        }
        let is_double_step = is_pawn & (from.index() ^ to.index() == 16);
        position.passed = select_unpredictable(is_double_step, Some(Square::wrapping(to as u32 ^ 8)), None);
        position.halfmove_clock =
            select_unpredictable(is_pawn | captures, 0, position.halfmove_clock.saturating_add(1));
        position.fullmove_number = position.fullmove_number.saturating_add(u32::from(us == Side::Black));
        position.turn = !us;
    }
}
