//! Cuts one text into batches.

use std::{
    io::{self, Read},
    mem,
    sync::Arc,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::cut;
use crate::pgn::{FaultKind, Place, limits};

/// A batch fits into a processor's second cache, where it still is when it is parsed.
const BATCH_BYTES: usize = 256 << 10;

/// A batch is not cut shorter than this, so that a title stays with the game below it.
const SHORTEST: usize = 32 << 10;

/// How ZIP, gzip, Zstandard, bzip2, 7-Zip, RAR, PDF, RTF and Word files begin.
const SIGNATURES: [&[u8]; 10] = [
    b"PK\x05\x06",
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

/// Some whole games, not yet decoded.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub(in crate::pgn) bytes: Vec<u8>,
    pub(in crate::pgn) place: Place,
    pub(in crate::pgn) packed_file: Option<Arc<str>>,
    /// Why this is only the start of something that is not read: one game that is too long, or a file that is no text.
    pub(in crate::pgn) refusal: Option<FaultKind>,
}

impl Batch {
    /// Its length in bytes, which for a file in UTF-16 or a ZIP file is not what it has there.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub(super) fn refused(refusal: FaultKind) -> Self {
        Self { bytes: b"*".into(), refusal: Some(refusal), ..Self::default() }
    }
}

#[derive(Debug)]
pub struct Text<Input> {
    /// It turns UTF-16 into UTF-8, and lets all else through.
    input: DecodeReaderBytes<Input, Vec<u8>>,
    has_ended: bool,
    /// What has been read and is in no batch yet, and where it starts.
    rest: Vec<u8>,
    place: Place,
    is_in_long_game: bool,
}

impl<Input: Read> Text<Input> {
    pub fn new(input: Input) -> Self {
        let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { input, has_ended: false, rest: Vec::new(), place: Place::default(), is_in_long_game: false }
    }

    /// All bytes of the stream as they are, or just over `limit` of them, if it starts with one of the signatures.
    /// This must be asked before any batch is.
    pub fn bytes_if(&mut self, signatures: &[&[u8]], limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.read(signatures.iter().map(|signature| signature.len()).max().unwrap_or(0))?;
        if !signatures.iter().any(|signature| self.rest.starts_with(signature)) {
            end_lines(&mut self.rest);
            return Ok(None);
        }
        self.read(limit)?;
        self.discard().map(Some)
    }

    /// Takes over the memory of a batch that is done with, which saves asking the system for more.
    pub fn reuse(&mut self, mut buffer: Vec<u8>) {
        buffer.clear();
        buffer.append(&mut self.rest);
        self.rest = buffer;
    }

    pub fn next_batch(&mut self) -> io::Result<Option<Batch>> {
        if mem::take(&mut self.is_in_long_game) {
            self.skip_to_next_game()?;
        }
        loop {
            // Doubling keeps the time linear, although each round searches all of the text.
            self.fill(BATCH_BYTES.max(self.rest.len().min(limits::GAME_BYTES / 8)))?;
            if self.place == Place::default() && is_no_text(&self.rest) {
                self.discard()?;
                return Ok(Some(Batch::refused(FaultKind::NotText)));
            }
            let is_full = self.rest.len() > limits::GAME_BYTES + cut::LOOKAHEAD;
            if self.has_ended && !is_full {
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
            let next = cut::first(&self.rest).or(self.has_ended.then_some(self.rest.len()));
            self.take(next.unwrap_or(self.rest.len().saturating_sub(cut::LOOKAHEAD)));
            if next.is_some() {
                return Ok(());
            }
            self.fill(BATCH_BYTES)?;
        }
    }

    fn take(&mut self, length: usize) -> Batch {
        let rest = self.rest.split_off(length);
        let batch = Batch { bytes: mem::replace(&mut self.rest, rest), place: self.place, ..Batch::default() };
        self.place = self.place.after(&batch.bytes);
        batch
    }

    /// Reads `wanted` more bytes, unless the stream ends first, so that every line ends in `\n`.
    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        let unsettled = self.rest.len().saturating_sub(1);
        self.rest.reserve(if self.has_ended { 0 } else { wanted });
        self.read(wanted)?;
        end_lines(&mut self.rest[unsettled..]);
        Ok(())
    }

    fn read(&mut self, wanted: usize) -> io::Result<()> {
        if mem::replace(&mut self.has_ended, true) {
            return Ok(());
        }
        let read = self.input.by_ref().take(wanted as u64).read_to_end(&mut self.rest);
        // After an error, what is left is part of a game, and must not pass for a whole one.
        self.has_ended = read.inspect_err(|_| self.rest.clear())? < wanted;
        Ok(())
    }

    /// Reads to the end, so that whoever sends the stream is not cut off, and gives what had been read before.
    fn discard(&mut self) -> io::Result<Vec<u8>> {
        let rest = mem::take(&mut self.rest);
        if !mem::replace(&mut self.has_ended, true) {
            io::copy(&mut self.input, &mut io::sink())?;
        }
        Ok(rest)
    }
}

/// UTF-16 that lacks its mark has a zero in every other byte.
fn is_no_text(start: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| start.starts_with(signature))
        || matches!(start, [0, 1..=255, 0, 1..=255, ..] | [1..=255, 0, 1..=255, 0, ..])
}

/// Turns each `\r` that ends a line by itself into `\n`. The last byte is left until it is known what follows it.
fn end_lines(text: &mut [u8]) {
    let is_alone = |(&byte, &next): (&u8, &u8)| (byte == b'\r') & (next != b'\n');
    // Without a branch this is done many bytes at a time, and it finds nothing in a file from Windows.
    let has_any = || text.iter().zip(text.iter().skip(1)).fold(false, |any, pair| any | is_alone(pair));
    if memchr::memchr(b'\r', text).is_some() && has_any() {
        for at in 1..text.len() {
            if is_alone((&text[at - 1], &text[at])) {
                text[at - 1] = b'\n';
            }
        }
    }
}
