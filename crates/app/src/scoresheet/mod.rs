//! From a scoresheet to a game in the library: reading it, finding its slips, and keeping it.

pub(crate) mod api;
mod mending;
mod routes;
mod view;

use std::sync::Arc;

use touchmove_coach::mend::MOST_CELLS;
use touchmove_notation::pgn::{self, Batches, Keep};
use touchmove_notation::scoresheet::Scoresheet;
use touchmove_rules::{Position, Variant};

use self::api::{KeptSheet, SheetRepair, SheetView, WrittenSheet};
pub(crate) use self::mending::Mending;
pub(crate) use self::routes::routes;
use crate::common::FieldFault;
use crate::jobs::{Priority, Scheduler};
use crate::library::{self, Library};
use crate::people::People;
use crate::request::{Asking, Failure, Visitor};
use crate::table::read_start;
use crate::words::{self, Language, Message};

pub struct Scoresheets {
    pub jobs: Arc<Scheduler>,
    pub people: Arc<People>,
    pub library: Arc<Library>,
}

impl Scoresheets {
    /// The sheet of one game of a file or a pasted text. Games count from 1.
    pub async fn read(&self, visitor: Visitor, text: Vec<u8>, game: usize) -> Result<WrittenSheet, Failure> {
        visitor.allow(Asking::Ruling)?;
        self.jobs.try_run(Priority::Person, move || sheet_in(&text, game, visitor.language)).await?
    }

    pub async fn show(&self, visitor: Visitor, written: WrittenSheet, at: Option<usize>) -> Result<SheetView, Failure> {
        visitor.allow(Asking::Ruling)?;
        let sheet = written.checked()?;
        self.jobs.try_run(Priority::Person, move || view::of(&sheet, at, visitor.language)).await
    }

    pub async fn repairs(&self, visitor: Visitor, written: WrittenSheet) -> Result<Vec<SheetRepair>, Failure> {
        // A `?` at the end would ask what people play there.
        self.people.allow_help(&visitor)?;
        visitor.allow(Asking::Ruling)?;
        written.checked()?;
        self.jobs.has_room(Priority::Person)?;
        self.jobs.search(Priority::Person, Mending { written, language: visitor.language }).await
    }

    /// Only a sheet that can be played to its end is kept, so no repair is ever made unasked.
    pub async fn keep(&self, visitor: Visitor, written: WrittenSheet) -> Result<KeptSheet, Failure> {
        visitor.allow(Asking::Creation)?;
        let sheet = written.checked()?;
        let moves = sheet.playable();
        if moves.len() < sheet.cells.len() {
            let place = words::scoresheet::numbered(&sheet.start, moves.len(), &sheet.cells[moves.len()..][..1]);
            return Err(Failure::unusable(Message::new("scoresheet-not-whole").quote("move", &place)));
        }
        let mut game = pgn::Game::new(sheet.start);
        game.line = moves.into_iter().collect();
        let game = library::with_tags(game, &written.tags.unwrap_or_default())?;
        Ok(KeptSheet { id: self.library.keep(&visitor, &game).await?.to_string() })
    }
}

impl WrittenSheet {
    fn checked(&self) -> Result<Scoresheet, Failure> {
        if self.cells.len() > MOST_CELLS {
            return Err(Failure::unusable(Message::new("scoresheet-too-long").number("limit", MOST_CELLS / 2)));
        }
        let start = self.fen.as_ref().map_or(Ok(Position::start()), |fen| read_start(fen, self.chess960 == Some(true)));
        let start = start.map_err(|message| FieldFault { field: "fen", message })?;
        Ok(Scoresheet { start, cells: self.cells.clone() })
    }
}

fn sheet_in(text: &[u8], game: usize, language: Language) -> Result<WrittenSheet, Failure> {
    let mut before = game.saturating_sub(1);
    for batch in Batches::new(text).map_while(Result::ok) {
        let mut entries = batch.entries(Keep::MainLine);
        while let Some(entry) = entries.next() {
            if before > 0 {
                before -= 1;
                continue;
            }
            let Some((sheet, result)) = entries.scoresheet(&entry) else {
                return Err(unreadable(&entry, language));
            };
            let result = result.map(|result| ("Result".to_owned(), result.to_owned()));
            let tags = result.into_iter().chain(library::telling_tags(&entry.game));
            let written = WrittenSheet {
                cells: sheet.cells,
                fen: Some(sheet.start).filter(|&start| start != Position::start()).map(|start| start.to_string()),
                chess960: Some(sheet.start.variant() == Variant::Chess960),
                tags: Some(tags.collect()),
            };
            return written.checked().map(|_| written);
        }
    }
    Err(Failure::unusable(Message::new("pgn-no-game")))
}

fn unreadable(entry: &pgn::Entry, language: Language) -> Failure {
    let line = entry.fault.as_ref().map_or(entry.place.line, |fault| fault.place.line);
    let why = entry.fault.as_ref().map(|fault| words::pgn::fault(fault, language)).unwrap_or_default();
    Failure::unusable(Message::new("scoresheet-text-fault").with("line", line).with("why", why))
}
