//! Reads a stream so that ASCII is ASCII and every line ends in `\n`. UTF-16 may begin and end anywhere in it,
//! because people join files.

use std::{
    io::{self, Read},
    mem,
};

/// The end of what has been read waits for the next read, since a change of encoding or a line end may straddle it.
const HELD_BACK: usize = 256;

/// What stands for a half of a surrogate pair: no UTF-8, so that decoding warns of it.
const BROKEN: u8 = 0xff;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Width {
    Bytes,
    LittleEndian,
    BigEndian,
}

#[derive(Debug)]
pub struct Source<Input> {
    input: Input,
    held: Vec<u8>,
    width: Width,
    has_ended: bool,
}

impl<Input: Read> Source<Input> {
    pub fn new(input: Input) -> Self {
        Self { input, held: Vec::new(), width: Width::Bytes, has_ended: false }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Reads to the end, so that whoever sends the stream is not cut off.
    pub fn discard(&mut self) -> io::Result<()> {
        if mem::replace(&mut self.has_ended, true) {
            Ok(())
        } else {
            io::copy(&mut self.input, &mut io::sink()).map(drop)
        }
    }

    /// Reads `wanted` more bytes, unless the stream ends first, and appends them.
    pub fn fill(&mut self, text: &mut Vec<u8>, wanted: usize) -> io::Result<()> {
        if self.has_ended {
            return Ok(());
        }
        let start = text.len();
        text.reserve(self.held.len() + wanted);
        text.append(&mut self.held);
        let read = self.input.by_ref().take(wanted as u64).read_to_end(text).inspect_err(|_| self.has_ended = true)?;
        self.has_ended = read < wanted;
        let held_back = if self.has_ended { 0 } else { HELD_BACK };
        let is_plain = memchr::memchr2(0, b'\r', &text[start.saturating_sub(1)..]).is_none();
        if self.width == Width::Bytes && (is_plain || memchr::memchr(0, &text[start..]).is_none()) {
            self.held.extend(text.drain(text.len() - held_back..));
        } else {
            let raw = text.split_off(start);
            self.transcode(&raw, held_back, text);
        }
        if !is_plain || self.width != Width::Bytes {
            end_lines(&mut text[start.saturating_sub(1)..]);
        }
        Ok(())
    }

    fn transcode(&mut self, mut raw: &[u8], held_back: usize, text: &mut Vec<u8>) {
        while let Some((at, next)) = self.width.change(raw) {
            mem::replace(&mut self.width, next).append(&raw[..at], text);
            raw = &raw[at..];
        }
        let mut end = raw.len().saturating_sub(held_back);
        if self.width != Width::Bytes && held_back > 0 {
            end &= !1;
            let splits_pair = self.width.units(&raw[end..]).next().is_some_and(|unit| unit >> 10 == 0b11_0111);
            end += 2 * usize::from(splits_pair);
        }
        self.width.append(&raw[..end], text);
        self.held.extend(&raw[end..]);
    }
}

impl Width {
    fn units(self, raw: &[u8]) -> impl Iterator<Item = u16> {
        let unit = if self == Self::BigEndian { u16::from_be_bytes } else { u16::from_le_bytes };
        raw.as_chunks().0.iter().map(move |&pair| unit(pair))
    }

    fn append(self, raw: &[u8], text: &mut Vec<u8>) {
        if self == Self::Bytes {
            return text.extend(raw);
        }
        for letter in char::decode_utf16(self.units(raw)) {
            match letter {
                Ok(letter) => text.extend(letter.encode_utf8(&mut [0; 4]).as_bytes()),
                Err(_) => text.push(BROKEN),
            }
        }
    }

    /// Where text of another width begins.
    fn change(self, raw: &[u8]) -> Option<(usize, Self)> {
        if self == Self::Bytes {
            return memchr::memchr_iter(0, raw).find_map(|zero| Self::wide_around(raw, zero));
        }
        (0..raw.len()).step_by(2).find_map(|at| {
            let rest = &raw[at..];
            let next = match rest.strip_prefix("\u{feff}".as_bytes()).unwrap_or(rest) {
                // As UTF-16 these would be rare Chinese characters. A zero must not follow, or it would be UTF-16.
                [b'[', b'E', b'v', b'e', b'n', b't', b' ', b'"', 1..=255, ..] => Self::Bytes,
                _ => Self::marked(rest)?,
            };
            (next != self).then_some((at, next))
        })
    }

    /// Where the UTF-16 begins that a zero byte is part of: at a byte order mark, or else at ASCII in two bytes each.
    fn wide_around(raw: &[u8], zero: usize) -> Option<(usize, Self)> {
        if raw.get(zero + 1) == Some(&0) {
            return None;
        }
        let marked = (zero.saturating_sub(HELD_BACK / 2)..zero).find_map(|at| Some((at, Self::marked(&raw[at..])?)));
        let unmarked = if zero == 0 { (0, Self::BigEndian) } else { (zero - 1, Self::LittleEndian) };
        marked.or(matches!(raw[zero..], [0, 1..=255, 0, 1..=255, 0, 1..=255, 0, ..]).then_some(unmarked))
    }

    fn marked(raw: &[u8]) -> Option<Self> {
        match raw {
            [0xff, 0xfe, ..] => Some(Self::LittleEndian),
            [0xfe, 0xff, ..] => Some(Self::BigEndian),
            _ => None,
        }
    }
}

/// Turns each `\r` that ends a line by itself into `\n`. The last byte is left until it is known what follows it.
fn end_lines(text: &mut [u8]) {
    let is_alone = |(&byte, &next): (&u8, &u8)| (byte == b'\r') & (next != b'\n');
    // Without a branch this is done many bytes at a time, and it finds nothing in a file from Windows.
    if text.iter().zip(text.iter().skip(1)).fold(false, |any, pair| any | is_alone(pair)) {
        for at in 1..text.len() {
            if is_alone((&text[at - 1], &text[at])) {
                text[at - 1] = b'\n';
            }
        }
    }
}
