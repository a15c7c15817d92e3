//! `touchmove pair`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use touchmove_app::words::{self, Language, Message};
use touchmove_pairing::{Bye, System, Tournament, trf};

use crate::stop::Stop;

/// Room for the most players and rounds, in UTF-16.
const MAX_MEGABYTES: usize = 4;

/// Pair the next round of a tournament in a TRF file
///
/// It prints the number of boards, then the start numbers of White and Black for each, and `N 0` for the bye.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  touchmove pair club.trf\n  touchmove pair club.trf --standings")]
pub struct Pair {
    /// The tournament; - is standard input
    #[arg(value_name = "FILE.trf")]
    file: PathBuf,
    /// Print the standings instead: rank, start number, points, tie-breaks and name, with tabs between them
    #[arg(long)]
    standings: bool,
}

impl Pair {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        let name = self.file.display().to_string();
        let refuse = |fault| Stop::Fault(words::pairing::trf_fault(&name, &fault));
        let report = trf::read(&text_of(&self.file)?).map_err(refuse)?;
        if let Some(fault) = if self.standings { report.standings_fault } else { report.pairing_fault } {
            return Err(refuse(fault));
        }
        // For the pairing, an adjourned game is a draw by the rules.
        let matters = |warning: &&trf::Warning| self.standings || !matches!(warning, trf::Warning::Adjourned { .. });
        for warning in report.warnings.iter().filter(matters) {
            writeln!(io::stderr(), "{}", language.say(&words::pairing::trf_warning(&name, warning)))?;
        }
        let lines = if self.standings { standings(&report.tournament) } else { next_round(&report.tournament)? };
        Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
    }
}

fn text_of(path: &Path) -> Result<String, Stop> {
    let about = |message: Message| Stop::Fault(message.text("file", path.display()));
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let mut take = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    let read = if path == "-" { take(&mut io::stdin()) } else { File::open(path).and_then(|mut file| take(&mut file)) };
    if read.map_err(|error| about(Message::new("trf-cannot-open").because(words::cause(&error))))? > limit {
        return Err(about(Message::new("trf-too-large").number("megabytes", MAX_MEGABYTES)));
    }
    Ok(touchmove_notation::decode_text(&bytes).text)
}

fn next_round(tournament: &Tournament) -> Result<Vec<String>, Stop> {
    let round = tournament.pair().map_err(|why| Stop::Fault(words::pairing::no_pairing(why)))?;
    let number = |player: usize| tournament.players()[player].number;
    let boards = round.boards.iter().map(|board| format!("{} {}", number(board.white), number(board.black)));
    let is_left_over = |bye| bye == Bye::Allocated || tournament.system() != System::Swiss;
    let byes =
        round.byes.iter().filter(|&&(_, bye)| is_left_over(bye)).map(|&(player, _)| format!("{} 0", number(player)));
    let mut lines: Vec<_> = boards.chain(byes).collect();
    lines.insert(0, lines.len().to_string());
    Ok(lines)
}

fn standings(tournament: &Tournament) -> Vec<String> {
    let standings = tournament.standings(&tournament.tie_breaks);
    let lines = standings.iter().map(|standing| {
        let player = &tournament.players()[standing.player];
        let tie_breaks: String = standing.tie_breaks.iter().map(|(_, value)| format!("\t{value}")).collect();
        let name = player.name.replace(touchmove_notation::is_steering, "\u{fffd}");
        // Pasted into a spreadsheet, a name must not become a formula.
        let guard = if name.starts_with(['=', '+', '-', '@', '"']) { "'" } else { "" };
        format!("{}\t{}\t{}{tie_breaks}\t{guard}{name}", standing.rank, player.number, standing.points)
    });
    lines.collect()
}
