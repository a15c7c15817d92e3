//! Reading a file into the library, in constant memory.

use std::{io::Read, mem};

use jiff::Timestamp;
use touchmove_notation::pgn::{self, Entry, Reader};

use super::api::{ImportNote, ImportReport};
use super::store::Card;
use super::summary::own_title;
use super::{Library, card};
use crate::db::StoreFault;
use crate::words::{self, Message};

/// A move may have to wait for one such commit, which takes some milliseconds.
const GAMES_A_COMMIT: usize = 200;
const BYTES_A_COMMIT: usize = 256 << 10;

/// A report names so many faults, and so many repairs.
const NOTES_OF_A_KIND: usize = 200;

struct Import<'a> {
    library: &'a Library,
    began_at: i64,
    batch: Vec<(Card, String)>,
    batch_bytes: usize,
    /// How many repairs, and how many faults, the report names.
    noted: [usize; 2],
    report: ImportReport,
}

impl Library {
    /// `listener` hears every note as it comes, also those that the report has no room for. If the input or the disk
    /// fails, the games until then stay, and the report says why it stopped.
    pub fn import(
        &self,
        file: String,
        input: impl Read,
        mut listener: Option<&mut dyn FnMut(&ImportNote)>,
    ) -> ImportReport {
        let mut import = Import {
            library: self,
            began_at: Timestamp::now().as_millisecond(),
            batch: Vec::new(),
            batch_bytes: 0,
            noted: [0; 2],
            report: ImportReport { file, ..ImportReport::default() },
        };
        let stopped = import.run(Reader::new(input), &mut listener).unwrap_or_else(|fault| Some(fault.message()));
        let ImportReport { added, known, refused, .. } = import.report;
        let error = stopped.map(|message| self.language.say(&message));
        ImportReport { read: added + known + refused, error, ..import.report }
    }
}

type Listener<'a> = Option<&'a mut dyn FnMut(&ImportNote)>;

impl Import<'_> {
    /// Returns why the input ended early, if it did.
    fn run(&mut self, mut reader: Reader<impl Read>, listener: &mut Listener) -> Result<Option<Message>, StoreFault> {
        // So that a game which has just been played here is known.
        self.library.catch_up()?;
        let mut entry = Entry::default();
        let broken = loop {
            match reader.read_into(&mut entry) {
                Ok(true) => self.take(&entry, listener)?,
                Ok(false) => break None,
                Err(error) => break Some(Message::new("library-input-broke").because(words::cause(&error))),
            }
        };
        self.commit()?;
        Ok(broken)
    }

    fn take(&mut self, entry: &Entry, listener: &mut Listener) -> Result<(), StoreFault> {
        let language = self.library.language;
        self.report.read += 1;
        if let Some(fault) = &entry.fault {
            self.note(entry, fault.place, true, || words::pgn::fault(fault, language), listener);
            return Ok(());
        }
        let text = entry.game.to_string();
        // Export format can be longer than what was read, and must be read again whenever the game is opened.
        if text.len() >= pgn::limits::GAME_BYTES {
            self.note(entry, entry.place, true, || language.phrase("library-too-long-to-keep"), listener);
            return Ok(());
        }
        self.report.repaired += usize::from(!entry.warnings.is_empty());
        for warning in &entry.warnings {
            self.note(entry, warning.place, false, || words::pgn::warning(warning, language), listener);
        }
        self.batch_bytes += text.len();
        self.batch.push((card::of(&entry.game, &text), text));
        if self.batch.len() >= GAMES_A_COMMIT || self.batch_bytes >= BYTES_A_COMMIT { self.commit() } else { Ok(()) }
    }

    fn note(
        &mut self,
        entry: &Entry,
        place: pgn::Place,
        refused: bool,
        text: impl Fn() -> String,
        listener: &mut Listener,
    ) {
        self.report.refused += usize::from(refused);
        let (game, language) = (self.report.read, self.library.language);
        let (line, column) = (place.line, place.column);
        let note = || ImportNote { refused, game, title: own_title(&entry.game, language), line, column, text: text() };
        if let Some(listen) = listener {
            listen(&note());
        }
        let noted = &mut self.noted[usize::from(refused)];
        if *noted < NOTES_OF_A_KIND {
            *noted += 1;
            self.report.notes.push(note());
        } else {
            self.report.omitted += 1;
        }
    }

    fn commit(&mut self) -> Result<(), StoreFault> {
        let (games, owner, at) = (mem::take(&mut self.batch), self.library.owner.clone(), self.began_at);
        let count = games.len();
        self.batch_bytes = 0;
        if count > 0 {
            let added = self.library.writer.write_blocking(move |store| store.shelve(&owner, &games, at))?;
            self.report.added += added;
            self.report.known += count - added;
        }
        Ok(())
    }
}
