//! `touchmove judge`

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use touchmove_app::board::{self, Refused, Speaker};
use touchmove_app::common::{Rules, json};
use touchmove_app::table::{Step, numbered_start, put_to_arbiter, read_start, with_short_line};
use touchmove_app::words::{Language, Message};
use touchmove_arbiter::{Claim, Ending, Game, mate::Verdict};
use touchmove_rules::Position;

use super::options::between;
use crate::lines::{self, InputLine};
use crate::stop::Stop;
use crate::terminal;

/// The most bytes in one request of a batch: five times the longest possible game.
const LINE_LIMIT: usize = 1 << 20;

/// Give the arbiter's ruling on a game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove judge f3 e5 g4 Qh4
  touchmove judge --fen '8/p3k3/8/8/8/2N5/8/4K3 b - - 0 1' flag:black
  touchmove judge --chess960 --fen '1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1' O-O
  echo '{\"steps\": [\"e2e5\"]}' | touchmove judge --batch")]
pub struct Judge {
    /// A move, resign:white, resign:black, flag:white, flag:black, claim or claim:MOVE
    #[arg(value_name = "STEP")]
    steps: Vec<String>,
    /// The rule set [default: fide]
    #[arg(long, value_enum, value_name = "RULES")]
    rules: Option<Rules>,
    /// The starting position
    #[arg(long, value_name = "FEN")]
    fen: Option<String>,
    /// Castle as in Chess960
    #[arg(long)]
    chess960: bool,
    /// Start from this position of Chess960, from 0 to 959
    #[arg(long, value_name = "N", conflicts_with = "fen", value_parser = between(0_u16, 959))]
    start_number: Option<u16>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// Answer each JSON line of standard input with one JSON line
    #[arg(long, conflicts_with_all = ["steps", "rules", "fen", "chess960", "start_number"])]
    batch: bool,
}

#[derive(Deserialize)]
struct Request {
    fen: Option<String>,
    chess960: Option<bool>,
    start_number: Option<u16>,
    rules: Option<Rules>,
    steps: Option<Vec<String>>,
}

struct Judged {
    game: Game,
    refused: Option<Refused>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    Ruling {
        fen: String,
        result: &'static str,
        ending: Option<&'static str>,
        check: bool,
        claims: Vec<&'static str>,
        refused: Option<&'a Refused>,
        mate_line: Option<Vec<String>>,
        proven: bool,
        /// Why the game ended.
        text: Option<String>,
    },
    Fault {
        error: String,
    },
}

impl Judge {
    pub fn run(self, language: Language) -> Result<(), Stop> {
        if self.batch {
            return batch(language);
        }
        let chess960 = Some(self.chess960);
        let steps = Some(self.steps.clone());
        let request = Request { fen: self.fen, chess960, start_number: self.start_number, rules: self.rules, steps };
        let judged = judge(request, language);
        if self.json {
            write_json(&judged, language)?;
        } else {
            write_for_a_person(judged.as_ref().map_err(|fault| Stop::Fault(fault.clone()))?, &self.steps, language)?;
        }
        if judged.is_ok_and(|judged| judged.refused.is_none()) { Ok(()) } else { Err(Stop::FaultShown) }
    }
}

/// Each request gets its answer, so a faulty one is no fault of the run. A blank line is no request.
fn batch(language: Language) -> Result<(), Stop> {
    while let Some(line) = lines::next(&mut io::stdin().lock(), LINE_LIMIT)? {
        let request = match line {
            InputLine::Text(text) if text.is_empty() => continue,
            InputLine::Text(text) => {
                json::read(text.as_bytes()).map_err(|detail| Message::new("bad-request").text("detail", detail))
            }
            InputLine::TooLong => Err(Message::new("too-large").with("limit", LINE_LIMIT)),
        };
        write_json(&request.and_then(|request| judge(request, language)), language)?;
    }
    Ok(())
}

fn judge(request: Request, language: Language) -> Result<Judged, Message> {
    let start = match (&request.fen, request.start_number) {
        (Some(_), Some(_)) => Err(Message::new("start-number-with-fen")),
        (None, Some(number)) => numbered_start(number),
        (fen, None) => {
            read_start(&fen.clone().unwrap_or_else(|| Position::start().to_string()), request.chess960 == Some(true))
        }
    }?;
    let mut game = Game::new(start, request.rules.unwrap_or_default().into());
    let refused = request.steps.iter().flatten().enumerate().find_map(|(index, typed)| {
        let before = *game.position();
        let refusal = put_to_arbiter(&mut game, &Step::read(typed, before.turn()), language.letters()).err()?;
        Some(board::refused(index, &refusal, &before, language))
    });
    Ok(Judged { game, refused })
}

fn write_json(judged: &Result<Judged, Message>, language: Language) -> io::Result<()> {
    let answer = match judged {
        Ok(Judged { game, refused }) => Answer::Ruling {
            fen: game.position().to_string(),
            result: game.result().as_str(),
            ending: game.ending().map(Ending::name),
            check: game.position().is_check(),
            claims: game.claims().into_iter().map(Claim::name).collect(),
            refused: refused.as_ref(),
            mate_line: match game.ending() {
                Some(Ending::Timeout { verdict: Verdict::Mate(line), .. }) => {
                    Some(line.iter().map(|played| played.uci(game.position().variant()).to_string()).collect())
                }
                _ => None,
            },
            proven: game.ending().is_none_or(Ending::is_proven),
            text: game.ending().map(|ending| board::verdict(game, ending, &Speaker::nameless(language)).text),
        },
        Err(fault) => Answer::Fault { error: language.say(fault) },
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&answer)?)
}

fn write_for_a_person(Judged { game, refused }: &Judged, steps: &[String], language: Language) -> io::Result<()> {
    let speaker = Speaker::nameless(language);
    let position = game.position();
    let mut output = io::stdout().lock();
    writeln!(output, "{}\n{position}\n", terminal::diagram(position.board(), touchmove_rules::Side::White, language))?;
    if let Some(Refused { step, text, .. }) = refused {
        let message =
            Message::new("judge-refused").with("number", step + 1).quote("step", &steps[*step]).with("text", text);
        writeln!(output, "{}", language.say(&message))?;
    }
    if let Some(ending) = game.ending() {
        let verdict = board::verdict(game, &with_short_line(ending, game), &speaker);
        return writeln!(output, "{}", terminal::verdict_text(&verdict, game.result().as_str(), language));
    }
    let claims = game.claims().into_iter().map(board::can_claim);
    let about_the_mover =
        [Message::new("to-move")].into_iter().chain(claims).map(|message| speaker.about(position.turn(), message));
    writeln!(output, "{}", language.say_all(board::check(position).into_iter().chain(about_the_mover)))
}
