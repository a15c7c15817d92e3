//! `touchmove library export`

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use touchmove_app::library::{Library, LibraryFault, LibrarySearch};
use touchmove_app::words::{self, Message};

use super::{Voice, checked};
use crate::stop::Stop;

/// Write games as PGN: some by their ids, those that a search finds, or all
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove library export 17
  touchmove library export -o all.pgn
  touchmove library export --player Anna --source played > anna.pgn")]
pub struct Export {
    /// The games' ids, as "list" shows them
    #[arg(value_name = "ID", conflicts_with = "LibrarySearch")]
    ids: Vec<String>,
    /// The file to write, which must not exist yet [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Search")]
    search: LibrarySearch,
}

impl Export {
    pub fn run(self, library: &Library, voice: Voice) -> Result<(), Stop> {
        let named = self.ids.iter().map(|id| library.fetch(id)).collect::<Result<Vec<_>, _>>()?;
        let found = if named.is_empty() { library.find(&checked(&self.search)?)? } else { Vec::new() };
        let texts =
            named.iter().map(|game| library.pgn(game)).chain(found.iter().map(|&card| library.pgn_of_card(card)));
        let Some(path) = self.output else { return write(texts, io::stdout().lock(), voice.json).map(drop) };
        let file = File::create_new(&path).map_err(|error| {
            let message = match error.kind() {
                io::ErrorKind::AlreadyExists => Message::new("store-exists"),
                _ => Message::new("store-failed").because(words::cause(&error)),
            };
            Stop::Fault(message.text("path", path.display()))
        })?;
        voice.count(write(texts, file, false)?, Message::new("library-exported").text("path", path.display()))
    }
}

/// Returns the number of games.
fn write(
    texts: impl Iterator<Item = Result<String, LibraryFault>>,
    output: impl Write,
    as_json: bool,
) -> Result<usize, Stop> {
    let (mut output, mut games) = (BufWriter::new(output), 0);
    for text in texts.filter(|text| text.as_deref() != Ok("")) {
        if as_json {
            writeln!(output, "{}", serde_json::json!({ "pgn": text? }))?;
        } else {
            output.write_all(text?.as_bytes())?;
        }
        games += 1;
    }
    output.flush()?;
    Ok(games)
}
