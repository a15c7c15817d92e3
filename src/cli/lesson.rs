//! `touchmove lesson`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use touchmove_app::lessons::{self, Folder, Solved, check_file};
use touchmove_app::words::{self, Language, Message};

use super::options::DataFolder;
use crate::stop::Stop;

/// Check lesson files, and solve their exercises
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove lesson forks.toml
  touchmove lesson --data class-3b")]
pub struct Lesson {
    /// The files to check [default: those in the data folder's `lessons`]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    folder: DataFolder,
}

impl Lesson {
    pub fn run(mut self, language: Language) -> Result<(), Stop> {
        let mut out = io::stdout().lock();
        if self.files.is_empty() {
            let folder = Folder::in_data_folder(&self.folder.path()?);
            self.files = folder.files();
            let count = Message::new("lesson-files").number("count", self.files.len());
            writeln!(out, "{}", language.say(&count.text("folder", folder.path().display())))?;
        }
        let mut all_is_well = true;
        for path in &self.files {
            match check_file(path) {
                Ok(solved) => show(&mut out, path, &solved, language)?,
                Err(faults) => {
                    all_is_well = false;
                    faults.iter().try_for_each(|fault| writeln!(out, "{}", fault.say(language)))?;
                }
            }
        }
        if all_is_well { Ok(()) } else { Err(Stop::FaultShown) }
    }
}

fn show(out: &mut impl Write, path: &Path, (stage, solutions): &Solved, language: Language) -> io::Result<()> {
    let sound = Message::new("lesson-file-sound").text("file", path.display()).number("count", solutions.len());
    writeln!(out, "{}", language.say(&sound.with("title", words::lessons::own(&stage.title, language))))?;
    for (number, (exercise, solution)) in (1..).zip(stage.exercises.iter().zip(solutions)) {
        let shown = lessons::solution(exercise, solution, language);
        let fewest = solution
            .fewest
            .map(|moves| format!(" ({})", language.say(&Message::new("lesson-fewest").with("moves", moves))));
        writeln!(
            out,
            "{number:>3}. {}\n     {}{}",
            shown.task,
            shown.text.replace('\u{a0}', " "),
            fewest.unwrap_or_default()
        )?;
    }
    Ok(())
}
