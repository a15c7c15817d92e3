//! `touchmove puzzles`

mod rows;
mod unpacked;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Subcommand;
use touchmove_app::game::Terms;
use touchmove_app::practice::Intake;
use touchmove_app::request::Visitor;
use touchmove_app::words::{Language, Message};
use touchmove_coach::puzzle::{Collection, Rater, SHIPPED};

use self::rows::Rows;
use super::{options::DataFolder, output::OutputOption, pgn::remark};
use crate::{running::Running, stop::Stop};

/// More faulty rows than these are only counted.
const MOST_TOLD: usize = 20;

/// Export, import and rate puzzles, as CSV with the column titles of Lichess's puzzle file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove puzzles export -o puzzles.csv
  touchmove puzzles import lichess_db_puzzle.csv.zst
  touchmove puzzles rate class.csv")]
#[command(mut_arg("data", |data| data.global(true).display_order(98)))]
pub struct PuzzlesCommand {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    folder: DataFolder,
}

#[derive(Subcommand)]
enum Task {
    /// Write the puzzles that come with Touchmove; their ratings are estimates
    #[command(after_help = "Examples:\n  touchmove puzzles export -o puzzles.csv")]
    Export(OutputOption),
    /// Add puzzles to practice; "FEN" and "Moves" are needed, and "Rating" and "Themes" are worked out if missing
    #[command(after_help = "Examples:\n  touchmove puzzles import lichess_db_puzzle.csv.zst")]
    Import(File),
    /// Estimate each puzzle's rating on Lichess's scale from "FEN" and "Moves", one number a line
    #[command(after_help = "Examples:\n  touchmove puzzles rate class.csv")]
    Rate(File),
    /// Remove all imported puzzles; everybody's stars and puzzle ratings stay
    #[command(after_help = "Examples:\n  touchmove puzzles clear")]
    Clear,
}

#[derive(clap::Args)]
struct File {
    /// The CSV file, which may be compressed as .zst; - is standard input. The first move is the opponent's
    #[arg(value_name = "FILE")]
    path: PathBuf,
}

impl PuzzlesCommand {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let open = || Running::open(&self.folder.path()?, Terms::default());
        let host = Visitor { language, is_host: true, ..Visitor::default() }.as_host()?;
        match &self.task {
            Task::Export(output) => export(output),
            Task::Rate(file) => rate(Rows::open(&file.path, language)?, language),
            Task::Import(file) => {
                let (mut rows, app) = (Rows::open(&file.path, language)?, open()?);
                let mut intake = Intake::new()?;
                let (good, refused) = take_in(&mut rows, &mut intake, language)?;
                rows.bar.finish_and_clear();
                let added = app.wait(app.puzzles.import(&host, intake))?;
                let told = Message::new("puzzles-imported").with("file", &rows.file).number("added", added);
                let told = told.number("known", good - added).number("refused", refused);
                writeln!(io::stdout(), "{}", language.say(&told))?;
                if refused == 0 { Ok(()) } else { Err(Stop::FaultShown) }
            }
            Task::Clear => {
                let app = open()?;
                let removed = app.wait(app.puzzles.clear_imported(&host))?;
                Ok(writeln!(
                    io::stdout(),
                    "{}",
                    language.say(&Message::new("puzzles-cleared").number("count", removed))
                )?)
            }
        }
    }
}

/// The easiest first. No field can hold a comma or a quotation mark.
fn export(output: &OutputOption) -> Result<(), Stop> {
    let mut output = output.open()?;
    let shipped = Collection::read(SHIPPED).ok_or(Stop::Fault(Message::new("puzzles-not-loaded")))?;
    let mut entries = shipped.entries().to_vec();
    entries.sort_by_key(|entry| entry.rating);
    let rows = entries.iter().map(|entry| {
        let [fen, moves] = entry.puzzle().to_lichess();
        let themes: Vec<_> = entry.themes.iter().map(|theme| theme.lichess_name()).collect();
        format!("{:08x},{fen},{moves},{},{}\n", entry.id, entry.rating, themes.join(" "))
    });
    output.write("PuzzleId,FEN,Moves,Rating,Themes\n")?;
    output.write(&rows.collect::<String>())?;
    output.finish()
}

/// It stops at a faulty row, because the numbers after it would stand beside the wrong puzzles.
fn rate(mut rows: Rows, language: Language) -> Result<(), Stop> {
    let mut rater = Rater::default();
    let mut output = BufWriter::new(io::stdout().lock());
    while rows.advance()? {
        writeln!(output, "{}", rater.rate(&rows.puzzle(language).map_err(Stop::Fault)?))?;
    }
    Ok(output.flush()?)
}

/// Returns how many rows are puzzles, and how many are not.
fn take_in(rows: &mut Rows, intake: &mut Intake, language: Language) -> Result<(usize, usize), Stop> {
    let mut rater = Rater::default();
    let (mut good, mut refused) = (0, 0);
    while rows.advance()? {
        let fault = match (rows.puzzle(language), rows.rating()) {
            (Ok(puzzle), Ok(rating)) => {
                let rating = rating.unwrap_or_else(|| rater.rate(&puzzle));
                let is_kept = intake.add(&puzzle, rating, rows.themes().unwrap_or_else(|| puzzle.themes()))?;
                (!is_kept).then(|| rows.at_this_row(Message::new("puzzles-too-many-moves")))
            }
            (Err(fault), _) | (_, Err(fault)) => Some(fault),
        };
        *if fault.is_some() { &mut refused } else { &mut good } += 1;
        if let Some(fault) = fault.filter(|_| refused <= MOST_TOLD) {
            rows.bar.suspend(|| remark(&(language.say(&fault) + "\n")));
        }
    }
    Ok((good, refused))
}
