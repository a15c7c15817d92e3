//! Gives the games of a text one by one.

use std::{
    collections::VecDeque,
    io::{self, Read},
    iter::{self, FusedIterator},
    mem,
    ops::Range,
    sync::Arc,
};

use touchmove_rules::Position;

use super::{
    Batch, Batches, Entry, Fault, FaultKind, Keep, Misnumbered, Place, Warning, WarningKind,
    input::decode,
    limits,
    parse::{self, Notes},
};
use crate::scoresheet::Scoresheet;

/// Reads the games of a stream, in any encoding or in a ZIP file. It buffers the stream itself.
///
/// It is an iterator of entries, which ends after an error of the stream. [`read_into`](Self::read_into) is faster,
/// because it allocates nothing for a game.
#[derive(Debug)]
pub struct Reader<Input> {
    batches: Batches<Input>,
    entries: Entries,
}

/// The games of a text in memory. Give it the bytes of a file as they are, so that it can find out their encoding.
pub fn read<Text: AsRef<[u8]>>(text: Text) -> impl Iterator<Item = Entry> {
    // Reading from memory cannot fail.
    Reader::new(io::Cursor::new(text)).map_while(Result::ok)
}

impl<Input: Read> Reader<Input> {
    /// A reader that keeps [`Keep::Everything`].
    pub fn new(input: Input) -> Self {
        Self { batches: Batches::new(input), entries: Batch::default().entries(Keep::Everything) }
    }

    /// Says how much of each game to keep.
    #[must_use]
    pub fn keep(mut self, keep: Keep) -> Self {
        self.entries.keep = keep;
        self
    }

    /// Puts the next game into `entry`, or gives `false` at the end.
    ///
    /// # Errors
    /// Those of the stream. A fault in a game is not an error, but part of its entry.
    pub fn read_into(&mut self, entry: &mut Entry) -> io::Result<bool> {
        while !self.entries.read_into(entry) {
            self.batches.reuse(self.entries.take_buffer());
            let Some(batch) = self.batches.next().transpose()? else { return Ok(false) };
            self.entries = batch.entries(self.entries.keep);
        }
        Ok(true)
    }
}

impl<Input: Read> Iterator for Reader<Input> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut entry = Entry::default();
        self.read_into(&mut entry).map(|found| found.then_some(entry)).transpose()
    }
}

impl<Input: Read> FusedIterator for Reader<Input> {}

/// The games of one [`Batch`].
#[derive(Clone, Debug)]
pub struct Entries {
    text: String,
    /// How far the text has been read, in bytes and as a place.
    at: usize,
    place: Place,
    /// Where the moves of the last game stand.
    moves: Range<usize>,
    /// What decoding has repaired in the games to come.
    decoded: VecDeque<(usize, WarningKind)>,
    packed_file: Option<Arc<str>>,
    refusal: Option<FaultKind>,
    keep: Keep,
    usual_start: Position,
}

impl Batch {
    /// Decodes the batch, so that its games can be read.
    pub fn entries(self, keep: Keep) -> Entries {
        let (text, decoded) = decode(self.bytes);
        let Self { place, packed_file, refusal, .. } = self;
        Entries { text, at: 0, place, moves: 0..0, decoded, packed_file, refusal, keep, usual_start: Position::start() }
    }
}

impl Entries {
    fn take_buffer(&mut self) -> Vec<u8> {
        self.at = 0;
        mem::take(&mut self.text).into_bytes()
    }

    /// Puts the next game into `entry`, or gives `false` at the end.
    pub fn read_into(&mut self, entry: &mut Entry) -> bool {
        if self.at == self.text.len() {
            return false;
        }
        entry.reset(&self.usual_start);
        let mut notes = Notes::default();
        let Some(mut span) = parse::game(&self.text, self.at, self.keep, entry, &mut notes) else { return false };
        if self.refusal.is_some() || span.end - span.start > limits::GAME_BYTES {
            span.end = if self.refusal.is_some() { self.text.len() } else { span.end };
            span.fault = Some((span.start, self.refusal.take().unwrap_or(FaultKind::TooLong)));
            notes = Notes::default();
            entry.game.line.plies.clear();
            entry.plies = 0;
            entry.end = entry.game.start;
        }
        let mut guesses = iter::from_fn(|| self.decoded.pop_front_if(|(at, _)| *at < span.end));
        if let Some((at, kind)) = guesses.next() {
            notes.add(at, kind);
            guesses.for_each(drop);
        }
        let place = |at| self.place.after(&self.text.as_bytes()[self.at..at]);
        entry.place = place(span.start);
        entry.packed_file.clone_from(&self.packed_file);
        entry.fault = span.fault.map(|(at, kind)| {
            let slip =
                notes.last_slip.filter(|_| matches!(kind, FaultKind::Move { .. } | FaultKind::MoveMissing { .. }));
            let misnumbered =
                slip.map(|slip| Misnumbered { place: place(slip.at), written: slip.written, expected: slip.expected });
            Fault { place: place(at), kind, misnumbered }
        });
        entry.warnings.extend(notes.sorted().map(|(at, kind, times)| Warning { place: place(at), kind, times }));
        self.place = place(span.end);
        self.at = span.end;
        self.moves = span.moves;
        true
    }

    /// The main line of `entry`, which must be the game that was read last, as it is written: also after a move that
    /// cannot be played. With it comes the result that follows the moves. `None` if its fault is not in its moves.
    pub fn scoresheet(&self, entry: &Entry) -> Option<(Scoresheet, Option<&'static str>)> {
        let has_moves = entry.fault.as_ref().is_none_or(|fault| fault.kind.is_in_moves());
        Some(parse::cells::read(self.text.get(self.moves.clone()).filter(|_| has_moves)?, entry))
    }
}

impl Iterator for Entries {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let mut entry = Entry::default();
        self.read_into(&mut entry).then_some(entry)
    }
}

impl FusedIterator for Entries {}
