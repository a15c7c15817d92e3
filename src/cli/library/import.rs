//! `touchmove library import`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use touchmove_app::library::{ImportNote, ImportReport};
use touchmove_app::request::Failure;
use touchmove_app::words::{self, Language, Message};

use super::Desk;
use crate::cli::pgn::{bar_for, name_of, open};
use crate::stop::Stop;

/// Add the games of PGN files to the host's library; those that it has already are left out
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove library import club.pgn school/*.pgn
  echo '1. e4 e5 2. Nf3' | touchmove library import --json")]
pub struct Import {
    /// The files to read; - or none is standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
}

impl Import {
    pub fn run(self, desk: &Desk) -> Result<(), Stop> {
        let mut is_flawless = true;
        for path in &self.files {
            let report = import(desk, path)?;
            if let Some(error) = &report.error {
                drop(writeln!(io::stderr(), "{}: {error}", report.file));
            }
            is_flawless &= report.refused == 0 && report.error.is_none();
            if !desk.json && report.error.is_some() && report.read == 0 {
                continue;
            }
            match desk.answer(&report, |language| language.say(&outcome(&report))) {
                // That nobody reads the reports is no reason to leave files out.
                Ok(()) | Err(Stop::OutputClosed) => {}
                Err(stop) => return Err(stop),
            }
        }
        if is_flawless { Ok(()) } else { Err(Stop::FaultShown) }
    }
}

fn import(Desk { app, host, json }: &Desk, path: &Path) -> Result<ImportReport, Failure> {
    let language = host.language;
    let file = name_of(path);
    let (input, bar) = match open(path, language) {
        Ok((input, length)) => (input, bar_for(length)),
        Err(error) => {
            let error = Some(language.say(&Message::new("file-unreadable").because(words::cause(&error))));
            return Ok(ImportReport { file, error, ..ImportReport::default() });
        }
    };
    let input = bar.wrap_read(input);
    let name = file.clone();
    let tell = move |note: &ImportNote| drop(bar.suspend(|| writeln!(io::stderr(), "{}", told(&name, note, language))));
    app.wait(app.library.import(host, file, input, (!json).then(|| Box::new(tell) as _)))
}

fn told(file: &str, note: &ImportNote, language: Language) -> String {
    let message = Message::new(if note.refused { "library-note-refused" } else { "library-note-repaired" });
    let message = message.with("place", format!("{file}:{}:{}", note.line, note.column)).number("game", note.game);
    let title = note.title.as_ref().map(|title| format!(" ({title})")).unwrap_or_default();
    language.say(&message.with("title", title).with("text", &note.text))
}

fn outcome(report: &ImportReport) -> Message {
    let counts = [
        ("read", report.read),
        ("added", report.added),
        ("known", report.known),
        ("repaired", report.repaired),
        ("refused", report.refused),
    ];
    let message = Message::new("library-imported").with("file", &report.file);
    counts.into_iter().fold(message, |message, (name, count)| message.number(name, count))
}
