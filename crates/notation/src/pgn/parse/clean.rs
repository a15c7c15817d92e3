//! The fast path: movetext just as export format has it. It stops before anything else, and before anything that
//! deserves a warning, so it changes nothing but the time.

use touchmove_rules::{Bitboard, File, Move, Notated, Replay, Role, Side, Square};

use super::{comment, walk::Walk};
use crate::{
    pgn::{Keep, Line, Nag, Ply},
    san::exact,
};

/// What the first letter of a move says: the role, and from where it may come. Other bytes allow no square.
static MOVERS: [(Role, Bitboard); 256] = {
    let mut movers = [(Role::Pawn, Bitboard::EMPTY); 256];
    let mut index = 0;
    while index < File::ALL.len() {
        movers[b'a' as usize + index] = (Role::Pawn, Bitboard::file(File::ALL[index]));
        if index < 5 {
            movers[b"NBRQK"[index] as usize] = (Role::ALL[index + 1], Bitboard::ALL);
        }
        index += 1;
    }
    movers
};

/// The text of each move number with its dot, as the low bytes of a word, and its length.
static NUMBERS: [(u32, u8); 1000] = {
    let mut numbers = [(0, 0); 1000];
    let mut number = 0;
    while number < numbers.len() {
        let mut text = b'.' as u32;
        let mut length = 1;
        let mut rest = number as u32;
        while rest > 0 || length == 1 {
            text = text << 8 | (b'0' as u32 + rest % 10);
            length = length + 1;
            rest = rest / 10;
        }
        numbers[number] = (text, length);
        number += 1;
    }
    numbers
};

/// Reads as far as the text is clean, and says how far that is.
pub fn read(text: &str, mut at: usize, walk: &mut Walk, line: &mut Line, keep: Keep) -> usize {
    let bytes = text.as_bytes();
    // Eight bytes as one word. Near the end it is zero, which is no token, and the slow path reads the rest.
    let ahead = |at: usize| bytes.get(at..at + 8).and_then(|ahead| ahead.try_into().ok()).map_or(0, u64::from_le_bytes);
    let mut replay = Replay::new(&walk.position);
    let mut plies = 0;
    loop {
        let start = at;
        if (ahead(at) as u8).is_ascii_digit() {
            at += number(ahead(at), replay.fullmove_number().wrapping_add(walk.shift), replay.turn());
        }
        if (ahead(at) as u8).is_ascii_alphabetic() {
            let before = (keep == Keep::Everything).then_some(replay);
            let word = ahead(at);
            let Some((played, length, nag)) = plain_move(word, &mut replay).or_else(|| other_move(word, &mut replay))
            else {
                break;
            };
            at += length;
            plies += 1;
            if keep != Keep::Summary {
                line.plies.push(Ply { nags: before.and(nag).into_iter().collect(), ..Ply::new(played) });
                walk.before = before.unwrap_or(walk.before);
            }
        }
        match ahead(at) as u8 {
            b'{' => {
                let Some(close) = comment::plain_end(bytes, at) else { break };
                if keep == Keep::Everything {
                    line.comment_unless_empty(text[at + 1..close].trim());
                }
                at = close + 1 + usize::from(bytes.get(close + 1) == Some(&b' '));
            }
            _ if at > start => {}
            b' ' | b'\n' | b'\r' => at += 1,
            _ => break,
        }
    }
    if plies > 0 {
        walk.position = replay.position();
        walk.plies += plies;
    }
    at
}

/// The length of the right move number with the space after it, or else zero.
#[inline(always)]
fn number(word: u64, expected: u32, turn: Side) -> usize {
    let Some(&(text, digits_and_dot)) = NUMBERS.get(expected as usize) else { return 0 };
    let (more_dots, more) = if turn == Side::Black { (u64::from_le_bytes(*b"..\0\0\0\0\0\0"), 2) } else { (0, 0) };
    let text = u64::from(text) | more_dots << (8 * digits_and_dot);
    let length = usize::from(digits_and_dot) + more;
    let next = (word >> (8 * length)) as u8;
    let is_space = (next == b' ') | (next == b'\n');
    let is_right = (word ^ text) << (64 - 8 * length) == 0 && (is_space || next == b'\r' || next.is_ascii_alphabetic());
    if is_right { length + usize::from(is_space) } else { 0 }
}

/// A move, the length of its text with the space after it, and its annotation.
type Played = (Move, usize, Option<Nag>);

/// Plays a move such as `e4`, `exd5`, `Nf3` or `Qxf7+`. What changes from move to move is worked out without a branch,
/// because the processor could not foresee it.
#[inline(always)]
fn plain_move(word: u64, replay: &mut Replay) -> Option<Played> {
    let (role, origins) = MOVERS[usize::from(word as u8)];
    let captures = (word >> 8) as u8 == b'x';
    let square_at = usize::from((role != Role::Pawn) | captures) + usize::from(captures);
    let rest = word >> (8 * square_at);
    let file = (rest as u8).wrapping_sub(b'a');
    let rank = ((rest >> 8) as u8).wrapping_sub(b'1');
    let checks = (rest >> 16) as u8 == b'+';
    let space_at = 2 + usize::from(checks);
    if (file | rank) > 7 || (rest >> (8 * space_at)) as u8 > b' ' {
        return None;
    }
    let to = Square::from_index(usize::from(rank * 8 + file))?;
    Some((replay.play(Notated { role, origins, to, captures, checks })?, square_at + space_at + 1, None))
}

/// Plays any other move that is in SAN, and may have a sign such as `?!`.
#[cold]
fn other_move(word: u64, replay: &mut Replay) -> Option<Played> {
    let bytes = word.to_le_bytes();
    let length = bytes.iter().position(|&byte| byte <= b' ')?;
    let (san, nag) = match &bytes[..length] {
        [san @ .., b'!', b'!'] => (san, Some(Nag::BRILLIANT)),
        [san @ .., b'?', b'?'] => (san, Some(Nag::BLUNDER)),
        [san @ .., b'!', b'?'] => (san, Some(Nag::INTERESTING)),
        [san @ .., b'?', b'!'] => (san, Some(Nag::DUBIOUS)),
        [san @ .., b'!'] => (san, Some(Nag::GOOD)),
        [san @ .., b'?'] => (san, Some(Nag::MISTAKE)),
        san => (san, None),
    };
    let (played, after) = exact(&replay.position(), san)?;
    *replay = Replay::new(&after);
    Some((played, length + 1, nag))
}
