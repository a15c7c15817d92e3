//! `touchmove library list`

use touchmove_app::library::{LibraryGame, LibraryPage, LibrarySearch};
use touchmove_app::words::{Language, Message};

use super::{Desk, checked};
use crate::stop::Stop;

/// List the games, or those that a search finds
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove library list
  touchmove library search anna ben --from 2024-05 --to 2024-08
  touchmove library list --player müller --result lost --order newest --json")]
pub struct List {
    /// The same as --player
    #[arg(value_name = "NAME", conflicts_with = "player")]
    names: Vec<String>,
    /// Show at most so many games
    #[arg(long, default_value_t = 50, value_name = "N")]
    limit: usize,
    /// Leave out so many games first
    #[arg(long, default_value_t = 0, value_name = "N")]
    offset: usize,
    #[command(flatten, next_help_heading = "Search")]
    search: LibrarySearch,
}

impl List {
    pub fn run(mut self, desk: &Desk) -> Result<(), Stop> {
        self.search.player.get_or_insert(self.names.join(" "));
        let page = desk.app.wait(desk.app.library.page(&desk.host, checked(&self.search)?, self.offset, self.limit))?;
        desk.answer(&page, |language| table(&page, language))
    }
}

fn table(LibraryPage { games, total, .. }: &LibraryPage, language: Language) -> String {
    let width = games.iter().map(|game| game.id.len()).max().unwrap_or(0);
    let row = |LibraryGame { id, date, result, title, event, .. }: &LibraryGame| {
        let event = event.as_ref().map(|event| format!(" ({event})")).unwrap_or_default();
        format!("{id:>width$}  {:10}  {result:^7}  {title}{event}\n", date.as_deref().unwrap_or("?"))
    };
    let count = if games.len() == *total {
        Message::new("library-listed")
    } else {
        Message::new("library-listed-some").number("shown", games.len())
    };
    games.iter().map(row).collect::<String>() + &language.say(&count.number("games", *total))
}
