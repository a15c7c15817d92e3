//! Turns a stream of bytes into batches of whole games.

mod code_page;
mod cut;
mod source;

use std::{
    io::{self, Read},
    iter::FusedIterator,
    mem,
};

pub use code_page::decode;
use source::Source;

use super::{FaultKind, Place, limits};

/// A batch fits into a processor's second cache, where it still is when it is parsed.
const BATCH_BYTES: usize = 256 << 10;

/// A batch is not cut shorter than this, so that a title stays with the game below it.
const SHORTEST: usize = 32 << 10;

/// How ZIP, gzip, Zstandard, bzip2, 7-Zip, RAR, PDF, RTF and Word files begin.
const SIGNATURES: [&[u8]; 9] = [
    b"PK\x03\x04",
    b"\x1f\x8b",
    b"\x28\xb5\x2f\xfd",
    b"BZh9",
    b"7z\xbc\xaf",
    b"Rar!\x1a",
    b"%PDF-",
    b"{\\rtf",
    b"\xd0\xcf\x11\xe0",
];

/// Cuts a stream into batches of whole games, which other threads can read. It looks at little of the text to do so.
///
/// ```
/// use std::thread;
/// use touchmove_notation::pgn::{Batches, Keep};
///
/// let file = "[Event \"?\"]\n\n1. e4 e5 *\n\n".repeat(30_000);
/// let mut counters = Vec::new();
/// for batch in Batches::new(file.as_bytes()) {
///     let batch = batch?;
///     counters.push(thread::spawn(|| batch.entries(Keep::Summary).count()));
/// }
/// assert_eq!(counters.into_iter().map(|counter| counter.join().unwrap()).sum::<usize>(), 30_000);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Batches<Input> {
    source: Source<Input>,
    /// What has been read and is in no batch yet, and where it starts.
    rest: Vec<u8>,
    place: Place,
    is_in_long_game: bool,
}

/// Some whole games, not yet decoded.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub(super) bytes: Vec<u8>,
    pub(super) place: Place,
    /// Why this is only the start of something that is not read: one game that is too long, or a file that is no text.
    pub(super) refusal: Option<FaultKind>,
}

impl Batch {
    /// Its length in bytes, which for a file in UTF-16 is less than it has there.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

impl<Input: Read> Batches<Input> {
    /// The batches of a stream in any encoding.
    pub fn new(input: Input) -> Self {
        Self { source: Source::new(input), rest: Vec::new(), place: Place::default(), is_in_long_game: false }
    }

    /// Takes over the memory of a batch that is done with, which saves asking the system for more.
    pub(super) fn reuse(&mut self, mut buffer: Vec<u8>) {
        buffer.clear();
        buffer.append(&mut self.rest);
        self.rest = buffer;
    }

    fn read(&mut self) -> io::Result<Option<Batch>> {
        if mem::take(&mut self.is_in_long_game) {
            self.skip_to_next_game()?;
        }
        loop {
            // Doubling keeps the time linear, although each round searches all of the text.
            let wanted = BATCH_BYTES.max(self.rest.len().min(limits::GAME_BYTES / 8));
            self.source.fill(&mut self.rest, wanted)?;
            if self.place == Place::default() && SIGNATURES.iter().any(|signature| self.rest.starts_with(signature)) {
                self.source.discard()?;
                self.rest.clear();
                return Ok(Some(Batch { bytes: b"*".into(), refusal: Some(FaultKind::NotText), ..Batch::default() }));
            }
            let is_full = self.rest.len() > limits::GAME_BYTES + cut::LOOKAHEAD;
            if self.source.has_ended() && !is_full {
                return Ok((!self.rest.is_empty()).then(|| self.take(self.rest.len())));
            }
            if let Some(at) = cut::last(&self.rest).filter(|&at| at >= SHORTEST || is_full) {
                return Ok(Some(self.take(at)));
            }
            if is_full {
                self.is_in_long_game = true;
                return Ok(Some(Batch { refusal: Some(FaultKind::TooLong), ..self.take(SHORTEST) }));
            }
        }
    }

    fn skip_to_next_game(&mut self) -> io::Result<()> {
        loop {
            let next = cut::first(&self.rest).or(self.source.has_ended().then_some(self.rest.len()));
            self.take(next.unwrap_or(self.rest.len().saturating_sub(cut::LOOKAHEAD)));
            if next.is_some() {
                return Ok(());
            }
            self.source.fill(&mut self.rest, BATCH_BYTES)?;
        }
    }

    fn take(&mut self, length: usize) -> Batch {
        let rest = self.rest.split_off(length);
        let batch = Batch { bytes: mem::replace(&mut self.rest, rest), place: self.place, refusal: None };
        self.place = self.place.after(&batch.bytes);
        batch
    }
}

impl<Input: Read> Iterator for Batches<Input> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        // After an error, what is left is part of a game, and must not pass for a whole one.
        self.read().inspect_err(|_| self.rest.clear()).transpose()
    }
}

impl<Input: Read> FusedIterator for Batches<Input> {}
