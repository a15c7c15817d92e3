//! Turns a stream of bytes into batches of whole games.

mod cut;
mod decode;
mod text;
mod zip;

use std::{
    io::{self, Cursor, Read},
    iter::FusedIterator,
    mem,
    sync::Arc,
};

pub use self::{decode::decode, text::Batch};
use self::{text::Text, zip::Zip};
use super::{FaultKind, limits};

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
    text: Text<Input>,
    has_begun: bool,
    zip: Option<Zip>,
    /// The file of the `zip` that is being read, and its name.
    unpacked: Option<Text<Cursor<Vec<u8>>>>,
    packed_file: Option<Arc<str>>,
}

impl<Input: Read> Batches<Input> {
    /// The batches of a text in any encoding, or of the PGN files in a ZIP file.
    pub fn new(input: Input) -> Self {
        Self { text: Text::new(input), has_begun: false, zip: None, unpacked: None, packed_file: None }
    }

    pub(super) fn reuse(&mut self, buffer: Vec<u8>) {
        self.text.reuse(buffer);
    }

    fn read(&mut self) -> io::Result<Option<Batch>> {
        if !mem::replace(&mut self.has_begun, true)
            && let Some(bytes) = self.text.bytes_if(&zip::SIGNATURES, limits::ZIP_BYTES)?
        {
            match Zip::open(bytes) {
                Ok(zip) => self.zip = Some(zip),
                Err(refusal) => return Ok(Some(Batch::refused(refusal))),
            }
        }
        let Some(zip) = &mut self.zip else { return self.text.next_batch() };
        let batch = loop {
            if let Some(text) = &mut self.unpacked
                && let Some(batch) = text.next_batch()?
            {
                break batch;
            }
            self.unpacked = None;
            let Some(file) = zip.next_file() else { return Ok(None) };
            self.packed_file = Some(file.name);
            let Some(bytes) = file.bytes else { break Batch::refused(FaultKind::ZipUnreadable) };
            self.unpacked = Some(Text::new(Cursor::new(bytes)));
        };
        Ok(Some(Batch { packed_file: self.packed_file.clone(), ..batch }))
    }
}

impl<Input: Read> Iterator for Batches<Input> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

impl<Input: Read> FusedIterator for Batches<Input> {}
