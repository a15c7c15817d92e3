//! `touchmove pgn`

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::{Serialize, Serializer};
use touchmove_app::words::{self, Language, Message};
use touchmove_coach::mend::{self, Repair};
use touchmove_notation::pgn::{Batch, Batches, Entries, Entry, Keep, Tags};

use super::options::between;
use super::output::{Output, OutputOption};
use crate::{in_order, stop::Stop};

/// A shorter file is over before a progress bar could be read.
const LONG_FILE_BYTES: u64 = 10 << 20;

/// More threads would only wait for the one stream, and each holds a batch in memory.
const MOST_THREADS: usize = 16;

/// Read PGN as people write it, and write it clean
///
/// Faults and warnings go to standard error, with file, line and column. A game with a fault is not written, and the
/// exit status is then 1.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  touchmove pgn mail.txt -o clean.pgn\n  touchmove pgn --count club/*.pgn\n  touchmove pgn --mend sheet.txt"
)]
pub struct Pgn {
    /// PGN files, lists of FENs, or ZIP files of them; - or none is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write a line of JSON for each game, with its warnings or its fault
    #[arg(long, conflicts_with = "count")]
    json: bool,
    /// Check every move of the main lines, and only count games, plies and faulty games
    #[arg(long)]
    count: bool,
    /// For a game with a move that cannot be played, suggest up to three repairs, the likeliest first
    #[arg(long, conflicts_with = "count")]
    mend: bool,
    /// Show no warnings and no progress bar
    #[arg(long, short)]
    quiet: bool,
    /// The number of threads [default: one for each core, up to 16]
    #[arg(long, value_name = "N", value_parser = between(1_u16, 256))]
    threads: Option<u16>,
    #[command(flatten)]
    output: OutputOption,
}

#[derive(Default)]
struct Tally {
    games: u64,
    plies: u64,
    faulty: u64,
}

/// All that is to be said about one batch.
#[derive(Default)]
struct Report {
    output: String,
    remarks: String,
    tally: Tally,
}

#[derive(Serialize)]
struct GameLine<'a> {
    #[serde(serialize_with = "in_file_order")]
    tags: &'a Tags,
    #[serde(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reading {
    Whole {
        plies: usize,
        fen: String,
        warnings: Vec<String>,
    },
    Faulty {
        error: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        repairs: Option<Vec<Offer>>,
    },
}

/// A repair of a faulty game.
#[derive(Serialize)]
struct Offer {
    /// The whole main line, in UCI.
    moves: Vec<String>,
    text: String,
}

/// `None` unless the game that was read last has a fault in its moves.
fn offers(entries: &Entries, entry: &Entry, language: Language) -> Option<Vec<Offer>> {
    entry.fault.as_ref()?;
    let (sheet, _) = entries.scoresheet(entry)?;
    let offer = |repair: &Repair| Offer {
        moves: repair.moves.iter().map(|legal| legal.uci(sheet.start.variant()).to_string()).collect(),
        text: words::scoresheet::repair(&sheet, repair, language),
    };
    Some(mend::repairs(&sheet).iter().map(offer).collect())
}

fn list_offers(offers: &[Offer], language: Language) -> String {
    if offers.is_empty() {
        return format!("  {}\n", language.phrase("scoresheet-no-repair"));
    }
    let told = |(offer, number): (&Offer, usize)| {
        Message::new("scoresheet-repair").number("number", number).with("text", &offer.text)
    };
    offers.iter().zip(1..).map(told).map(|message| format!("  {}\n", language.say(&message))).collect()
}

fn in_file_order<Json: Serializer>(tags: &Tags, json: Json) -> Result<Json::Ok, Json::Error> {
    json.collect_map(tags.iter())
}

impl Pgn {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let standard_input = [PathBuf::from("-")];
        let mut tally = Tally::default();
        let mut all_read = true;
        let mut output = self.output.open()?;
        for path in if self.files.is_empty() { &standard_input[..] } else { &self.files } {
            match self.read(path, &mut output, &mut tally, language) {
                Err(Stop::Fault(message)) if self.files.len() > 1 && !output.is_broken() => {
                    remark(&format!("touchmove: {}\n", language.say(&message)));
                    all_read = false;
                }
                read => read?,
            }
        }
        let Tally { games, plies, faulty } = tally;
        if self.count {
            output.write(&format!("{games} games, {plies} plies, {faulty} faulty\n"))?;
        }
        if all_read {
            output.finish()?;
        }
        if faulty > 0 && !self.json && !self.count {
            return Err(Stop::Fault(Message::new("pgn-left-out").number("count", faulty as usize)));
        }
        if all_read && faulty == 0 { Ok(()) } else { Err(Stop::FaultShown) }
    }

    fn read(&self, path: &Path, output: &mut Output, total: &mut Tally, language: Language) -> Result<(), Stop> {
        let name = name_of(path);
        let unreadable = |error| cannot_read(&name, &error);
        let (input, length) = open(path, language).map_err(unreadable)?;
        let cores = || thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
        let bar = self.progress_bar(length, output);
        let games_before = total.games;
        let batches = Batches::new(input).inspect(|batch| bar.inc(batch.as_ref().map_or(0, Batch::size) as u64));
        let report = |batch: io::Result<Batch>| batch.map(|batch| self.report(batch, &name, language));
        in_order::map(batches, self.threads.map_or_else(cores, usize::from), report, |report| {
            let Report { output: games, remarks, tally } = report.map_err(unreadable)?;
            output.write(&games)?;
            if !remarks.is_empty() {
                bar.suspend(|| remark(&remarks));
            }
            total.games += tally.games;
            total.plies += tally.plies;
            total.faulty += tally.faulty;
            Ok::<_, Stop>(())
        })?;
        if total.games == games_before && !self.quiet {
            remark(&format!("{name}: {}: {}\n", language.phrase("pgn-warning"), language.phrase("pgn-empty")));
        }
        Ok(())
    }

    /// It shows only on a terminal, and not among the games.
    fn progress_bar(&self, length: u64, output: &Output) -> ProgressBar {
        if self.quiet || (!self.count && output.is_terminal()) { ProgressBar::hidden() } else { bar_for(length) }
    }

    fn report(&self, batch: Batch, file: &str, language: Language) -> Report {
        let mut report = Report::default();
        let mut entry = Entry::default();
        let mut entries = batch.entries(if self.count { Keep::Summary } else { Keep::Everything });
        while entries.read_into(&mut entry) {
            report.tally.games += 1;
            match entry.fault {
                Some(_) => report.tally.faulty += 1,
                None => report.tally.plies += entry.plies as u64,
            }
            if !self.count || entry.fault.is_some() {
                let repairs = self.mend.then(|| offers(&entries, &entry, language)).flatten();
                // Writing to a string cannot fail.
                let _ = self.tell(&entry, repairs, file, language, &mut report);
            }
        }
        report
    }

    fn tell(
        &self,
        entry: &Entry,
        repairs: Option<Vec<Offer>>,
        file: &str,
        language: Language,
        report: &mut Report,
    ) -> std::fmt::Result {
        let file = name_for(entry, file);
        let error =
            entry.fault.as_ref().map(|fault| format!("{file}:{}: {}", fault.place, words::pgn::fault(fault, language)));
        let warnings = entry.warnings.iter().map(|warning| (warning.place, words::pgn::warning(warning, language)));
        if self.json {
            let reading = error.map_or_else(
                || Reading::Whole {
                    plies: entry.plies,
                    fen: entry.end.to_string(),
                    warnings: warnings.map(|(place, text)| format!("{file}:{place}: {text}")).collect(),
                },
                |error| Reading::Faulty { error, repairs },
            );
            let line = super::json_line::json_line(&GameLine { tags: &entry.game.tags, reading });
            return writeln!(report.output, "{}", line.map_err(|_| std::fmt::Error)?);
        }
        if let Some(error) = error {
            let repairs = repairs.map(|offers| list_offers(&offers, language)).unwrap_or_default();
            return write!(report.remarks, "{error}\n{repairs}");
        }
        for (place, text) in warnings.take_while(|_| !self.quiet) {
            writeln!(report.remarks, "{file}:{place}: {}: {text}", language.phrase("pgn-warning"))?;
        }
        write!(report.output, "{}", entry.game)
    }
}

pub(super) fn name_of(path: &Path) -> String {
    if path == "-" {
        "<stdin>".into()
    } else {
        path.display().to_string().replace(touchmove_notation::is_steering, "\u{fffd}")
    }
}

/// The name of the file in which a game stands, which may lie in a ZIP file.
pub(super) fn name_for(entry: &Entry, file: &str) -> String {
    entry.packed_file.as_ref().map_or_else(|| file.to_owned(), |packed| format!("{file}/{packed}"))
}

pub(super) fn cannot_read(name: &str, error: &io::Error) -> Stop {
    Stop::Fault(Message::new("pgn-cannot-read").with("file", name).because(words::cause(error)))
}

pub(super) fn bar_for(length: u64) -> ProgressBar {
    if length < LONG_FILE_BYTES {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {decimal_bytes} / {decimal_total_bytes}, {eta}");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

/// The stream, and its length if that is known.
pub(super) fn open(path: &Path, language: Language) -> io::Result<(Box<dyn Read + Send>, u64)> {
    if path != "-" {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        return Ok((Box::new(file), length));
    }
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
        remark(&(language.say(&Message::new("pgn-from-keyboard").with("keys", keys)) + "\n"));
    }
    Ok((Box::new(io::stdin()), 0))
}

/// A closed standard error is no reason to stop writing games.
pub(super) fn remark(text: &str) {
    drop(io::stderr().write_all(text.as_bytes()));
}
