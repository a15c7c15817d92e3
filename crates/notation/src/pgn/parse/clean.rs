//! The fast path: movetext just as export format has it. It stops before anything else, and before anything that
//! deserves a warning, so it changes nothing but the time.

use touchmove_rules::{Bitboard, File, Move, Position, Rank, Role, Side, Square, Wing};

use super::{comment, walk::Walk};
use crate::pgn::{Keep, Line};

/// The role for each first letter of a move.
const ROLES: [Role; 256] = {
    let mut roles = [Role::Pawn; 256];
    let mut index = 1;
    while index < Role::ALL.len() {
        roles[b"PNBRQK"[index] as usize] = Role::ALL[index];
        index += 1;
    }
    roles
};

/// Reads as far as the text is clean, and says how far that is.
pub fn read(text: &str, mut at: usize, walk: &mut Walk, line: &mut Line, keep: Keep) -> usize {
    let bytes = text.as_bytes();
    while let Some(ahead) = bytes.get(at..).and_then(<[u8]>::first_chunk::<8>) {
        let length = match ahead[0] {
            b'A'..=b'z' => play(ahead, walk, line, keep),
            b'1'..=b'9' => number(ahead, walk),
            b'{' => comment::plain_end(bytes, at).map(|close| {
                if keep == Keep::Everything {
                    line.comment_unless_empty(text[at + 1..close].trim());
                }
                close + 1 - at + usize::from(bytes.get(close + 1) == Some(&b' '))
            }),
            b' ' | b'\n' | b'\r' => Some(1),
            _ => None,
        };
        let Some(length) = length else { break };
        at += length;
    }
    at
}

/// The length of the right move number, with the space after it.
#[inline(always)]
fn number(ahead: &[u8; 8], walk: &Walk) -> Option<usize> {
    let digit = |at: usize| u32::from(ahead[at].wrapping_sub(b'0'));
    let (value, digits) = match (digit(1), digit(2)) {
        (10.., _) => (digit(0), 1),
        (second, 10..) => (digit(0) * 10 + second, 2),
        (second, third) => (digit(0) * 100 + second * 10 + third, 3),
    };
    let (dots, next) = match (walk.position.turn(), &ahead[digits..]) {
        (Side::White, [b'.', next, ..]) => (1, *next),
        (Side::Black, [b'.', b'.', b'.', next, ..]) => (3, *next),
        _ => return None,
    };
    let is_space = (next == b' ') | (next == b'\n');
    (value == walk.next_number() && (is_space || next == b'\r' || next.is_ascii_alphabetic()))
        .then_some(digits + dots + usize::from(is_space))
}

/// Plays a move that is in SAN and is followed by a space, and gives the length of both.
#[inline(always)]
fn play(ahead: &[u8; 8], walk: &mut Walk, line: &mut Line, keep: Keep) -> Option<usize> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let word = u64::from_le_bytes(*ahead);
    // The lowest bit that is set marks the first byte up to a space.
    let spaces = word.wrapping_sub(EACH * 0x21) & !word & (EACH * 0x80);
    let length = spaces.trailing_zeros() as usize / 8;
    if !(2..8).contains(&length) {
        return None;
    }
    let mark = ahead[length - 1];
    let checks = (mark == b'+') | (mark == b'#');
    let legal = find(&walk.position, word, length - usize::from(checks))?;
    let after = walk.position.play_unchecked(legal);
    if after.is_check() != checks || (mark == b'#' && !after.is_checkmate()) {
        return None;
    }
    walk.advance(Some(legal), &after, line, keep);
    Some(length + 1)
}

/// The move that the first `length` bytes of `word` name. What changes from move to move is worked out without a
/// branch, because the processor could not foresee it.
#[inline(always)]
fn find(position: &Position, word: u64, mut length: usize) -> Option<Move> {
    let byte = |at: usize| (word >> (8 * (at % 8))) as u8;
    if byte(0) == b'O' {
        return castling(position, &word.to_le_bytes()[..length]);
    }
    let mut promotion = None;
    if byte(length.wrapping_sub(2)) == b'=' {
        (promotion, length) = (Some(ROLES[usize::from(byte(length - 1))]), length.checked_sub(2)?);
    }
    let (role, origin_end) = (ROLES[usize::from(byte(0))], length.checked_sub(2)?);
    let to = Square::new(file(byte(origin_end))?, rank(byte(origin_end + 1))?);
    let (is_pawn, captures) = (role == Role::Pawn, (origin_end > 0) & (byte(origin_end.wrapping_sub(1)) == b'x'));
    // A pawn's move starts with its file, whether or not it captures.
    let pawn_file = Bitboard(Bitboard::file(File::A).0 << (byte(0).wrapping_sub(b'a') % 8));
    let hints = origin_end.wrapping_sub(usize::from(captures) + usize::from(!is_pawn | captures));
    if is_pawn & (byte(0).wrapping_sub(b'a') > 7) {
        return None;
    }
    let legal = if hints == 0 {
        position.only_move(role, if is_pawn { pawn_file } else { Bitboard::ALL }, to, promotion)?
    } else {
        disambiguated(position, role, byte(1), to).filter(|_| hints == 1 && promotion.is_none())?
    };
    let takes = position.board().occupied().contains(to) | legal.en_passant().is_some();
    (takes == captures).then_some(legal)
}

/// The move of a piece that is named with its file or rank, if it needs that.
#[inline(never)]
fn disambiguated(position: &Position, role: Role, hint: u8, to: Square) -> Option<Move> {
    let only = |origins| position.only_move(role, origins, to, None);
    let origins = file(hint).map(Bitboard::file).or(rank(hint).map(Bitboard::rank)).filter(|_| role != Role::Pawn)?;
    let legal = only(origins)?;
    // The standard takes the rank only where the file does not tell.
    let vaguer = if hint.is_ascii_digit() { Bitboard::file(legal.from().file()) } else { Bitboard::ALL };
    only(vaguer).is_none().then_some(legal)
}

fn castling(position: &Position, text: &[u8]) -> Option<Move> {
    let wing = match text {
        b"O-O" => Wing::Kingside,
        b"O-O-O" => Wing::Queenside,
        _ => return None,
    };
    position.judge_castling(wing).ok()
}

#[inline(always)]
fn file(letter: u8) -> Option<File> {
    File::ALL.get(usize::from(letter.wrapping_sub(b'a'))).copied()
}

#[inline(always)]
fn rank(digit: u8) -> Option<Rank> {
    Rank::ALL.get(usize::from(digit.wrapping_sub(b'1'))).copied()
}
