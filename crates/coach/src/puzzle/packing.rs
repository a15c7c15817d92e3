//! A puzzle of standard chess in about 25 bytes.
//!
//! The occupied squares take eight bytes, and each piece half a byte. Then come the move number, the lengths of the
//! solution and the sequel in one byte, and each move as its place among the legal ones.

use touchmove_rules::{Bitboard, Board, Move, Position, Role, Setup, Side, Square, Variant};

use super::Puzzle;

/// Codes from 0 to 11 are pieces. These three say more about theirs, whose side follows from where it stands.
const ROOK_THAT_MAY_CASTLE: u8 = 12;
const PAWN_AFTER_DOUBLE_STEP: u8 = 13;
const BLACK_KING_TO_MOVE: u8 = 14;
const SEQUEL_BITS: u8 = 3;

impl Puzzle {
    /// `None` for Chess960, without a move that leads to it, or with more than 32 moves to find.
    pub fn pack(&self) -> Option<Vec<u8>> {
        let lead_in = self.lead_in.filter(|_| self.before.variant() == Variant::Standard)?;
        let board = self.before.board();
        let codes: Vec<_> = board.occupied().into_iter().filter_map(|square| code(&self.before, square)).collect();
        let mut bytes = board.occupied().0.to_le_bytes().to_vec();
        bytes.extend(codes.chunks(2).map(|pair| pair[0] | (pair.get(1).unwrap_or(&0) << 4)));
        bytes.push(self.before.fullmove_number().try_into().unwrap_or(u8::MAX));
        let sequel = &self.sequel[..self.sequel.len().min((1 << SEQUEL_BITS) - 1)];
        bytes.push((((self.solution.len() / 2) << SEQUEL_BITS) | sequel.len()).try_into().ok()?);
        let mut position = self.before;
        for &played in [lead_in].iter().chain(&self.solution).chain(sequel) {
            let place = position.legal_moves().iter().filter(|&&other| order(other) < order(played)).count();
            bytes.push(place.try_into().ok()?);
            position = position.play_unchecked(played);
        }
        Some(bytes)
    }

    /// Reads what [`pack`](Self::pack) wrote, and takes it off the front of `bytes`.
    pub fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        let occupied = Bitboard(u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?));
        let codes = bytes.split_off(..occupied.len().div_ceil(2))?.iter().flat_map(|pair| [pair & 15, pair >> 4]);
        let mut setup = Setup::new(Board::EMPTY, Side::White);
        occupied.into_iter().zip(codes).try_for_each(|(square, code)| place(&mut setup, square, code))?;
        setup.fullmove_number = (*bytes.split_off_first()?).into();
        let lengths = usize::from(*bytes.split_off_first()?);
        let plies = 2 * (lengths >> SEQUEL_BITS) + 1;
        let before = Position::new(setup).ok()?;
        let mut position = before;
        let mut play = |&place: &u8| {
            let mut moves = position.legal_moves();
            let place = Some(usize::from(place)).filter(|&place| place < moves.len())?;
            let played = *moves.select_nth_unstable_by_key(place, |&legal| order(legal)).1;
            position = position.play_unchecked(played);
            Some(played)
        };
        let lead_in = Some(play(bytes.split_off_first()?)?);
        let solution = bytes.split_off(..plies)?.iter().map(&mut play).collect::<Option<_>>()?;
        let sequel = bytes.split_off(..lengths % (1 << SEQUEL_BITS))?.iter().map(&mut play).collect::<Option<_>>()?;
        Some(Self { before, lead_in, solution, sequel })
    }
}

/// What is stored must not depend on the order in which moves are generated.
fn order(legal: Move) -> (Square, Square, Option<Role>) {
    (legal.from(), legal.to(), legal.promotion())
}

fn code(position: &Position, square: Square) -> Option<u8> {
    let piece = position.board().piece_at(square)?;
    let has_stepped =
        position.en_passant().is_some_and(|crossed| crossed.offset(0, piece.side.forward()) == Some(square));
    Some(match piece.role {
        Role::Rook if position.castling_rooks().contains(square) => ROOK_THAT_MAY_CASTLE,
        Role::Pawn if has_stepped && piece.side != position.turn() => PAWN_AFTER_DOUBLE_STEP,
        Role::King if piece.side == Side::Black && position.turn() == Side::Black => BLACK_KING_TO_MOVE,
        role => (2 * role.index() + piece.side.index()) as u8,
    })
}

fn place(setup: &mut Setup, square: Square, code: u8) -> Option<()> {
    let half = Side::ALL[square.index() / 32];
    let piece = match code {
        ROOK_THAT_MAY_CASTLE => {
            setup.castling_rooks |= Bitboard::of(square);
            Role::Rook.of(half)
        }
        PAWN_AFTER_DOUBLE_STEP => {
            setup.en_passant = square.offset(0, -half.forward());
            Role::Pawn.of(half)
        }
        BLACK_KING_TO_MOVE => {
            setup.turn = Side::Black;
            Role::King.of(Side::Black)
        }
        _ => Role::ALL.get(usize::from(code / 2))?.of(Side::ALL[usize::from(code % 2)]),
    };
    setup.board.put(square, piece);
    Some(())
}
