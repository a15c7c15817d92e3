//! `touchmove library`

mod export;
mod import;
mod list;

use std::io::{self, Write};

use clap::Subcommand;
use serde::Serialize;
use touchmove_app::game::Terms;
use touchmove_app::library::{GameCount, LibrarySearch, Search, UNDO_DAYS, checked_search};
use touchmove_app::request::Visitor;
use touchmove_app::words::{Language, Message};

use super::options::DataFolder;
use crate::{running::Running, stop::Stop};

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

/// The library as the host sees it, and how to answer.
struct Desk {
    app: Running,
    host: Visitor,
    json: bool,
}

impl LibraryCommand {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let app = Running::open(&self.folder.path()?, Terms::default())?;
        let desk = Desk { app, host: Visitor { language, is_host: true, ..Visitor::default() }, json: self.json };
        let Desk { app, host, .. } = &desk;
        match self.task {
            Task::Import(import) => import.run(&desk),
            Task::List(list) => list.run(&desk),
            Task::Export(export) => export.run(&desk),
            Task::Delete(Delete { ids, all, search }) => {
                let deleted = match all {
                    true => app.wait(app.library.delete_found(host, checked(&search)?))?,
                    false => app.wait(app.library.delete(host, &ids))?,
                };
                desk.count(deleted, Message::new("library-deleted").number("days", UNDO_DAYS))
            }
            Task::Undo => desk.count(app.wait(app.library.undo(host))?, Message::new("library-undone")),
        }
    }
}

impl Desk {
    fn answer(&self, facts: &impl Serialize, words: impl FnOnce(Language) -> String) -> Result<(), Stop> {
        let line = if self.json { super::json_line::json_line(facts)? } else { words(self.host.language) };
        Ok(writeln!(io::stdout(), "{line}")?)
    }

    fn count(&self, count: GameCount, message: Message) -> Result<(), Stop> {
        self.answer(&count, |language| language.say(&message.number("games", count.games)))
    }
}

fn checked(search: &LibrarySearch) -> Result<Search, Stop> {
    checked_search(search).map_err(|fault| Stop::WrongCall(fault.message))
}
