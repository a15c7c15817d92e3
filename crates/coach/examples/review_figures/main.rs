//! Measures the review against Lichess's puzzles and against Stockfish.
//!
//! ```sh
//! review_figures puzzles PUZZLES.csv [--cache DIR] [--show MOTIF]
//! review_figures games GAMES.pgn --engine /usr/games/stockfish [--cache DIR]
//! ```

mod cache;
mod games;
mod puzzles;
#[allow(dead_code)]
#[path = "../../../engine/examples/shared/uci_client.rs"]
mod uci_client;

use std::{error::Error, path::PathBuf};

use cache::Cache;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let mut arguments = pico_args::Arguments::from_env();
    let kind = arguments.subcommand()?;
    let cache = Cache(arguments.opt_value_from_str::<_, PathBuf>("--cache")?);
    let show: Option<String> = arguments.opt_value_from_str("--show")?;
    let engine: String = arguments.opt_value_from_str("--engine")?.unwrap_or_else(|| "stockfish".to_owned());
    match (kind.as_deref(), arguments.opt_free_from_str::<PathBuf>()?) {
        (Some("puzzles"), Some(file)) => puzzles::measure(&file, &cache, show.as_deref()),
        (Some("games"), Some(file)) => games::measure(&file, &engine, &cache),
        _ => Err("usage: review_figures puzzles PUZZLES.csv | games GAMES.pgn --engine STOCKFISH".into()),
    }
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:5.1}% ({part} of {whole})", 100.0 * part as f64 / whole.max(1) as f64)
}
