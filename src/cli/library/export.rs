//! `touchmove library export`

use futures_util::{StreamExt, stream};
use touchmove_app::library::{GameCount, LibrarySearch};
use touchmove_app::words::Message;

use super::{Desk, checked};
use crate::cli::output::OutputOption;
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
    #[command(flatten)]
    output: OutputOption,
    #[command(flatten, next_help_heading = "Search")]
    search: LibrarySearch,
}

impl Export {
    pub fn run(self, desk: &Desk) -> Result<(), Stop> {
        let Desk { app, host, .. } = desk;
        let named = self.ids.iter().map(|id| app.wait(app.library.fetch(host, id))?.pgn(host.language));
        let mut parts = stream::iter([Ok(named.collect::<Result<Vec<_>, _>>()?)]).boxed();
        if self.ids.is_empty() {
            parts = app.wait(app.library.export(host, checked(&self.search)?))?.boxed();
        }
        let as_json = desk.json && self.output.file().is_none();
        let line = |text: String| if as_json { format!("{}\n", serde_json::json!({ "pgn": text })) } else { text };
        let mut output = self.output.open()?;
        let mut games = 0;
        while let Some(texts) = app.wait(parts.next()).transpose()? {
            games += texts.len();
            output.write(&texts.into_iter().map(line).collect::<String>())?;
        }
        output.finish()?;
        let Some(path) = self.output.file() else { return Ok(()) };
        desk.count(GameCount { games }, Message::new("library-exported").text("path", path.display()))
    }
}
