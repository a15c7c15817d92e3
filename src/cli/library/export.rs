//! `touchmove library export`

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use futures_util::{StreamExt, stream};
use touchmove_app::library::{GameCount, LibrarySearch};
use touchmove_app::request::Failure;
use touchmove_app::words::{self, Message};

use super::{Desk, checked};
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
    pub fn run(self, desk: &Desk) -> Result<(), Stop> {
        let Desk { app, host, .. } = desk;
        let named = self.ids.iter().map(|id| app.wait(app.library.fetch(host, id))?.pgn(host.language));
        let mut parts = stream::iter([Ok(named.collect::<Result<_, _>>()?)]).boxed();
        if self.ids.is_empty() {
            parts = app.wait(app.library.export(host, checked(&self.search)?))?.boxed();
        }
        let texts = std::iter::from_fn(|| app.wait(parts.next()));
        let Some(path) = self.output else { return write(texts, io::stdout().lock(), desk.json).map(drop) };
        let file = File::create_new(&path).map_err(|error| {
            let message = match error.kind() {
                io::ErrorKind::AlreadyExists => Message::new("store-exists"),
                _ => Message::new("store-failed").because(words::cause(&error)),
            };
            Stop::Fault(message.text("path", path.display()))
        })?;
        desk.count(write(texts, file, false)?, Message::new("library-exported").text("path", path.display()))
    }
}

fn write(
    parts: impl Iterator<Item = Result<Vec<String>, Failure>>,
    output: impl Write,
    as_json: bool,
) -> Result<GameCount, Stop> {
    let mut output = BufWriter::new(output);
    let mut games = 0;
    for part in parts {
        for text in part? {
            let text = if as_json { format!("{}\n", serde_json::json!({ "pgn": text })) } else { text };
            output.write_all(text.as_bytes())?;
            games += 1;
        }
    }
    output.flush()?;
    Ok(GameCount { games })
}
