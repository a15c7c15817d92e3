//! `touchmove backup` and `touchmove restore`

use std::io::{self, Write};
use std::path::PathBuf;

use touchmove_app::db::Store;
use touchmove_app::words::{Language, Message};

use super::DataFolder;
use crate::stop::Stop;

/// Copy all games, players and lesson files to a new file; games may go on meanwhile
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  touchmove backup games.db")]
pub struct Backup {
    /// The file to write; it must not exist yet
    file: PathBuf,
    #[command(flatten)]
    folder: DataFolder,
}

/// Bring a backup back into a data folder that has no database
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  touchmove restore games.db --data new-folder")]
pub struct Restore {
    /// The backup to read
    file: PathBuf,
    #[command(flatten)]
    folder: DataFolder,
}

impl Backup {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let games = Store::back_up(self.folder.data.as_deref(), &self.file)?;
        let done = Message::new("backed-up").number("games", games as usize).text("path", self.file.display());
        Ok(writeln!(io::stdout(), "{}", language.say(&done))?)
    }
}

impl Restore {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let games = Store::restore(&self.file, self.folder.data.as_deref())?;
        Ok(writeln!(io::stdout(), "{}", language.say(&Message::new("restored").number("games", games as usize)))?)
    }
}
