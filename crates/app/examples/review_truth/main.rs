//! Reviews people's games, checks every sentence on the board, and counts the faults that have a reason.
//!
//! ```sh
//! review_truth GAMES.pgn [--games N] [--under RATING] [--nodes N] [--engine STOCKFISH] [--cache DIR] [--show]
//! ```
//!
//! `--nodes` gives each position so many nodes, in place of a review's own search. `--engine` is asked about every gain
//! that is named. `--show` lists the faults with their sentences.

#[path = "../../../coach/examples/review_figures/cache.rs"]
mod cache;
#[path = "../../tests/sentences/checker/mod.rs"]
mod checker;
mod oracle;
#[allow(dead_code)]
#[path = "../../../engine/examples/shared/uci_client.rs"]
mod uci_client;

use std::{collections::BTreeMap, error::Error, fs, path::PathBuf, sync::atomic::AtomicBool};

use touchmove_coach::review::{Record, Review, Verdict, Watch};
use touchmove_notation::pgn;

use crate::{cache::Cache, checker::Prize, oracle::Oracle};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// For each question: how often the answer was yes, and how often it was asked.
#[derive(Default)]
struct Tally(BTreeMap<String, (usize, usize)>);

impl Tally {
    fn count(&mut self, question: &str, yes: usize, asked: usize) {
        let counts = self.0.entry(question.to_owned()).or_default();
        counts.0 += yes;
        counts.1 += asked;
    }
}

fn main() -> Outcome<()> {
    let mut arguments = pico_args::Arguments::from_env();
    let cache = Cache(arguments.opt_value_from_str("--cache")?);
    let games = arguments.opt_value_from_str("--games")?.unwrap_or(1000);
    let under: Option<u32> = arguments.opt_value_from_str("--under")?;
    let nodes: Option<u64> = arguments.opt_value_from_str("--nodes")?;
    let engine: Option<String> = arguments.opt_value_from_str("--engine")?;
    let shows = arguments.contains("--show");
    let text = fs::read(arguments.free_from_str::<PathBuf>()?)?;

    let mut oracle = engine.map(|engine| Oracle::start(&engine, &cache)).transpose()?;
    let watch = Watch { threads: 1, stop: &AtomicBool::new(false), progress: &|_| {} };
    let mut tally = Tally::default();
    let chosen =
        (1..).zip(pgn::read(&text)).filter(|(_, entry)| under.is_none_or(|limit| is_under(&entry.game, limit)));
    for (number, entry) in chosen.take(games) {
        let game = entry.into_result()?;
        let record = Record::new(game.start, game.moves().collect());
        let search = || nodes.map_or_else(|| Review::search(&record, &watch), |it| checker::rough_review(&record, it));
        let review = cache.review(&format!("game-{number}-{}", nodes.unwrap_or(0)), &record, search)?;
        check(&review, oracle.as_mut(), shows, &mut tally)?;
    }
    for (question, (yes, asked)) in tally.0 {
        println!("{question:44} {:5.1}% ({yes} of {asked})", 100.0 * yes as f64 / asked as f64);
    }
    Ok(())
}

fn is_under(game: &pgn::Game, limit: u32) -> bool {
    let rating = |tag| game.tags.get(tag)?.parse::<u32>().ok();
    ["WhiteElo", "BlackElo"].into_iter().all(|tag| rating(tag).is_some_and(|rating| rating < limit))
}

fn check(review: &Review, mut oracle: Option<&mut Oracle>, shows: bool, tally: &mut Tally) -> Outcome<()> {
    let checked = checker::check(review);
    tally.count("games without a false sentence", checked.iter().all(|it| it.faults.is_empty()).into(), 1);
    for (checked, judged) in checked.iter().zip(&review.moves) {
        let report = |kind: &str| println!("{kind} | {} | {} | {}", judged.before, judged.played, checked.text);
        tally.count("true sentences", checked.sentences.saturating_sub(checked.faults.len()), checked.sentences);
        checked.faults.iter().for_each(|fault| report(&format!("false: {fault}")));
        if let Some(verdict) = judged.verdict {
            let kind = if verdict == Verdict::Inaccuracy { "inaccuracies" } else { "mistakes and blunders" };
            tally.count(&format!("{kind} with a reason"), judged.reason().is_some().into(), 1);
            tally.count("faults with a purpose for the better move", has_purpose(&checked.text).into(), 1);
            if shows {
                report(&format!("{} {}", verdict.name(), judged.reason().map_or("-", |reason| reason.name())));
            }
        }
        let Some(oracle) = &mut oracle else { continue };
        for claim in &checked.claims {
            let is_confirmed = oracle.confirms(claim)?;
            let kind = if matches!(claim.prize, Prize::Mate { .. }) { "mates" } else { "gains and losses" };
            tally.count(&format!("{kind} that Stockfish confirms"), is_confirmed.into(), 1);
            if !is_confirmed {
                report(&format!("unconfirmed: {} {:?}", claim.first, claim.prize));
            }
        }
    }
    Ok(())
}

fn has_purpose(text: &str) -> bool {
    !text.contains("Better was to move")
}
