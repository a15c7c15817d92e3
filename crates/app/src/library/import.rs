//! Reading a file into the library, in constant memory.

use std::io::Read;
use std::sync::{Arc, Mutex};

use touchmove_notation::pgn::{self, Batch, Batches, Entry, Keep};

use super::api::{ImportNote, ImportReport};
use super::store::{Card, Owner, shelve};
use super::summary::own_title;
use super::{Library, card};
use crate::common::lock;
use crate::jobs::Priority;
use crate::platform;
use crate::request::{Asking, Failure, Visitor};
use crate::words::{self, Language, Message};

/// A move may have to wait for one such commit, which takes some milliseconds.
const GAMES_A_COMMIT: usize = 200;

/// A report names so many faults, and so many repairs.
const NOTES_OF_A_KIND: usize = 200;

/// Hears every note as it comes, also those that the report has no room for.
pub type Listener = Box<dyn FnMut(&ImportNote) + Send>;

struct Import {
    language: Language,
    listener: Option<Listener>,
    /// How many repairs, and how many faults, the report names.
    noted: [usize; 2],
    report: ImportReport,
}

impl Library {
    /// If the input or the disk fails, the games until then stay, and the report says why it stopped.
    pub async fn import(
        &self,
        visitor: &Visitor,
        file: String,
        input: impl Read + Send + 'static,
        listener: Option<Listener>,
    ) -> Result<ImportReport, Failure> {
        visitor.allow(Asking::Ruling)?;
        let _turn = self.imports.wait().await?;
        let report = ImportReport { file, ..ImportReport::default() };
        let import = Arc::new(Mutex::new(Import { language: visitor.language, listener, report, noted: [0; 2] }));
        let stopped = self.import_batches(self.owner(visitor), Batches::new(input), &import).await.err();
        let report = std::mem::take(&mut lock(&import).report);
        let error = stopped.map(|failure| failure.body(visitor.language).error);
        Ok(ImportReport { read: report.added + report.known + report.refused, error, ..report })
    }

    async fn import_batches(
        &self,
        owner: Owner,
        mut batches: Batches<impl Read + Send + 'static>,
        import: &Arc<Mutex<Import>>,
    ) -> Result<(), Failure> {
        // So that a game which has just been played here is known.
        self.catch_up().await?;
        let began_at = platform::timestamp().as_millisecond();
        let broke = |error| Failure::unusable(Message::new("library-input-broke").because(words::cause(&error)));
        while let (Some(batch), rest) = platform::wait_on(move || (batches.next(), batches)).await? {
            batches = rest;
            let batch = batch.map_err(broke)?;
            let reader = import.clone();
            let mut games = self.jobs.run(Priority::Background, move || lock(&reader).read(batch)).await?.into_iter();
            while games.len() > 0 {
                let part: Vec<_> = games.by_ref().take(GAMES_A_COMMIT).collect();
                if !self.db.has_space_for(part.iter().map(|(_, text)| text.len()).sum()) {
                    return Err(Failure::conflict(Message::new("library-disk-nearly-full")));
                }
                let count = part.len();
                let owner = owner.clone();
                let added = self.db.write(move |sql| shelve(sql, &owner, &part, began_at)).await?;
                let report = &mut lock(import).report;
                report.added += added;
                report.known += count - added;
            }
        }
        Ok(())
    }
}

impl Import {
    /// The card and the text of each game that can be kept.
    fn read(&mut self, batch: Batch) -> Vec<(Card, String)> {
        batch.entries(Keep::Everything).filter_map(|entry| self.take(&entry)).collect()
    }

    fn take(&mut self, entry: &Entry) -> Option<(Card, String)> {
        let language = self.language;
        self.report.read += 1;
        if let Some(fault) = &entry.fault {
            self.note(entry, fault.place, true, || words::pgn::fault(fault, language));
            return None;
        }
        let text = entry.game.to_string();
        // Export format can be longer than what was read, and must be read again whenever the game is opened.
        if text.len() >= pgn::limits::GAME_BYTES {
            self.note(entry, entry.place, true, || language.phrase("library-too-long-to-keep"));
            return None;
        }
        self.report.repaired += usize::from(!entry.warnings.is_empty());
        for warning in &entry.warnings {
            self.note(entry, warning.place, false, || words::pgn::warning(warning, language));
        }
        Some((card::of(&entry.game, &text), text))
    }

    fn note(&mut self, entry: &Entry, place: pgn::Place, refused: bool, text: impl Fn() -> String) {
        self.report.refused += usize::from(refused);
        let game = self.report.read;
        let title = || own_title(&entry.game, self.language);
        let text = || entry.packed_file.as_ref().map_or_else(&text, |file| format!("{file}: {}", text()));
        let mendable = entry.fault.as_ref().is_some_and(|fault| fault.kind.is_in_moves());
        let note = || ImportNote {
            refused,
            mendable,
            game,
            title: title(),
            line: place.line,
            column: place.column,
            text: text(),
        };
        if let Some(listen) = &mut self.listener {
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
}
