//! `touchmove review`

mod report;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use touchmove_app::common::BySide;
use touchmove_app::opening::{self, Opening};
use touchmove_app::review::{self, Audience, ReviewedMove};
use touchmove_app::words::{self, Language, Message};
use touchmove_coach::review::{Review, Watch};
use touchmove_notation::pgn::{Entry, Reader};

use super::options::between;
use super::output::OutputOption;
use super::pgn::{cannot_read, name_for, name_of, open, remark};
use crate::stop::Stop;

const BAR_STEPS: f32 = 1000.0;

/// Say what went wrong in a game, and what went well
///
/// Every game in the files is reviewed. A game with a fault is named and left out, and the exit status is then 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove review game.pgn
  touchmove review --pgn game.pgn -o annotated.pgn
  echo 'f3 e5 g4 Qh4' | touchmove review --json -")]
pub struct ReviewGames {
    /// PGN files; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Write a line of JSON for each game
    #[arg(long, conflicts_with_all = ["pgn", "all"])]
    json: bool,
    /// Write the games as annotated PGN
    #[arg(long, conflicts_with = "all")]
    pgn: bool,
    /// Also say something about every other move
    #[arg(long)]
    all: bool,
    /// Speak to this player as "you": a name in the file, or White or Black where it has none
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The number of threads, which changes only the speed [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = between(1_u16, 256))]
    threads: Option<u16>,
    #[command(flatten)]
    output: OutputOption,
}

#[derive(Serialize)]
#[serde(untagged)]
enum GameLine {
    Reviewed {
        accuracy: BySide<Option<f64>>,
        opening: Option<Opening>,
        moves: Vec<ReviewedMove>,
        chances: Vec<f64>,
        moments: Vec<usize>,
        credits: Vec<usize>,
    },
    Faulty {
        error: String,
    },
}

impl ReviewGames {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let mut output = self.output.open()?;
        let mut games = 0;
        let mut all_reviewed = true;
        for file in &self.files {
            let name = name_of(file);
            let unreadable = |error| cannot_read(&name, &error);
            let games_before = games;
            for entry in Reader::new(open(file, language).map_err(unreadable)?.0) {
                let entry = entry.map_err(unreadable)?;
                games += 1;
                let searched = self
                    .search(&entry, games, language)
                    .map_err(|fault| format!("{}:{fault}", name_for(&entry, &name)));
                all_reviewed &= searched.is_ok();
                match searched {
                    Ok(review) => output.write(&self.written(entry, &review, games, language))?,
                    Err(error) if self.json => output.write(&json(&GameLine::Faulty { error }))?,
                    Err(error) => remark(&(error + "\n")),
                }
            }
            if games == games_before {
                return Err(Stop::Fault(Message::new("review-no-game").with("file", name)));
            }
        }
        output.finish()?;
        if all_reviewed { Ok(()) } else { Err(Stop::FaultShown) }
    }

    /// A fault comes with its line and column.
    fn search(&self, entry: &Entry, number: usize, language: Language) -> Result<Review, String> {
        if let Some(fault) = &entry.fault {
            return Err(format!("{}: {}", fault.place, words::pgn::fault(fault, language)));
        }
        let record = review::record(&entry.game);
        let placed = |text| format!("{}: {text}", entry.place);
        review::check_length(&record).map_err(|message| placed(language.say(&message)))?;
        // It shows only if standard error is a terminal.
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%");
        let bar = ProgressBar::new(BAR_STEPS as u64)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_message(language.say(&Message::new("review-searching").number("number", number)));
        let threads = self.threads.map_or_else(review::threads, usize::from);
        let stop = &AtomicBool::new(false);
        let progress = &|part| bar.set_position((part * BAR_STEPS) as u64);
        let review = Review::search(&record, &Watch { threads, stop, progress });
        bar.finish_and_clear();
        Ok(review.expect("nothing sets the flag that stops it"))
    }

    fn written(&self, Entry { game, .. }: Entry, review: &Review, number: usize, language: Language) -> String {
        let audience = Audience::of_file(&game, self.player.as_deref(), language);
        if self.pgn {
            review::annotated(game, review, &audience).to_string()
        } else if self.json {
            json(&GameLine::Reviewed {
                accuracy: review::accuracy(review),
                opening: opening::of_game(game.positions()).map(|named| named.said_in(language)),
                moves: review::moves(review, &audience),
                chances: review::chances(review),
                moments: review.moments(),
                credits: review.credits(),
            })
        } else {
            let gap = if number > 1 { "\n\n" } else { "" };
            format!("{gap}{}\n", report::report(review, game.result(), &audience, self.all))
        }
    }
}

fn json(line: &GameLine) -> String {
    super::json_line::json_line(line).unwrap_or_default() + "\n"
}
