//! `touchmove library`

mod export;
mod import;
mod list;

use std::io::{self, Write};

use clap::Subcommand;
use serde::Serialize;
use touchmove_app::db::Writer;
use touchmove_app::library::{
    GameCount, Library, LibraryFault, LibrarySearch, Owner, Search, UNDO_DAYS, checked_search,
};
use touchmove_app::words::{Language, Message};

use super::DataFolder;
use crate::stop::Stop;

/// Import, search, export and delete games; those played here are in the library too
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove library import club.pgn
  touchmove library list müller --result won --from 2024
  touchmove library export 17
  touchmove library delete 17 18
  touchmove library undo")]
#[command(mut_arg("data", |data| data.global(true).display_order(98)))]
pub struct LibraryCommand {
    #[command(subcommand)]
    task: Task,
    /// Answer in JSON, for scripts
    #[arg(long, global = true, display_order = 99)]
    json: bool,
    #[command(flatten)]
    folder: DataFolder,
}

#[derive(Subcommand)]
enum Task {
    Import(import::Import),
    #[command(visible_alias = "search")]
    List(list::List),
    Export(export::Export),
    Delete(Delete),
    /// Bring back what was deleted last; again for the deletion before
    #[command(after_help = "Examples:\n  touchmove library undo")]
    Undo,
}

/// Delete imported games; for 30 days "undo" brings them back
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove library delete 17 18
  touchmove library delete --all --player Anna --to 2020")]
struct Delete {
    /// The games' ids, as "list" shows them
    #[arg(value_name = "ID", required_unless_present = "all", conflicts_with_all = ["all", "LibrarySearch"])]
    ids: Vec<String>,
    /// Delete every imported game that the search finds
    #[arg(long)]
    all: bool,
    #[command(flatten, next_help_heading = "Search")]
    search: LibrarySearch,
}

/// How to answer.
#[derive(Clone, Copy)]
struct Voice {
    language: Language,
    json: bool,
}

impl LibraryCommand {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let writer = Writer::of_writer(self.folder.open()?)?;
        let voice = Voice { language, json: self.json };
        let library = Library::open(writer.clone(), Owner::Host, language);
        let done = library.map_err(Stop::from).and_then(|library| self.task.run(&library, voice));
        // The writer last: closing it folds the log into the one file.
        writer.stop();
        done
    }
}

impl Task {
    fn run(self, library: &Library, voice: Voice) -> Result<(), Stop> {
        match self {
            Self::Import(import) => import.run(library, voice),
            Self::List(list) => list.run(library, voice),
            Self::Export(export) => export.run(library, voice),
            Self::Delete(Delete { ids, all, search }) => {
                let games = if all { library.delete_found(&checked(&search)?)? } else { library.delete(&ids)? };
                voice.count(games, Message::new("library-deleted").number("days", UNDO_DAYS))
            }
            Self::Undo => voice.count(library.undo()?, Message::new("library-undone")),
        }
    }
}

impl Voice {
    fn answer(self, facts: &impl Serialize, words: impl FnOnce(Language) -> String) -> Result<(), Stop> {
        let line =
            if self.json { serde_json::to_string(facts).map_err(io::Error::from)? } else { words(self.language) };
        Ok(writeln!(io::stdout(), "{line}")?)
    }

    fn count(self, games: usize, message: Message) -> Result<(), Stop> {
        self.answer(&GameCount { games }, |language| language.say(&message.number("games", games)))
    }
}

fn checked(search: &LibrarySearch) -> Result<Search, Stop> {
    checked_search(search).map_err(|fault| Stop::WrongCall(fault.message))
}

impl From<LibraryFault> for Stop {
    fn from(fault: LibraryFault) -> Self {
        Self::Fault(fault.message())
    }
}
