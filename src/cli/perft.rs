//! `touchmove perft`

use std::io::{self, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::thread;

use touchmove_app::table::read_start;
use touchmove_rules::{Position, Variant, perft};

use super::options::between;
use crate::stop::Stop;

/// Count the legal move sequences of a given length
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  touchmove perft 5 --divide")]
pub struct Perft {
    /// The length in plies, at most 64
    #[arg(value_parser = between(0_u32, 64))]
    depth: u32,
    /// The position [default: the start]
    #[arg(long, value_name = "FEN")]
    fen: Option<String>,
    /// Castle as in Chess960
    #[arg(long)]
    chess960: bool,
    /// The number of threads, at most 256
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = between(1_u16, 256))]
    threads: u16,
    /// Also print the count after each first move
    #[arg(long)]
    divide: bool,
    /// Use the code for any processor, even if this one has BMI2
    #[arg(long)]
    portable: bool,
}

impl Perft {
    pub fn run(self) -> Result<(), Stop> {
        if self.portable {
            touchmove_rules::forgo_bmi2();
        }
        let variant = if self.chess960 { Variant::Chess960 } else { Variant::Standard };
        let fen = self.fen.clone().unwrap_or_else(|| Position::start().to_string());
        let position = read_start(&fen, self.chess960).map_err(Stop::Fault)?;
        let mut output = io::stdout().lock();
        let total = if self.divide && self.depth > 0 {
            let mut total = 0;
            for first in position.legal_moves() {
                let count = self.count(&position.play_unchecked(first), self.depth - 1);
                writeln!(output, "{}: {count}", first.uci(variant))?;
                total += count;
            }
            total
        } else {
            self.count(&position, self.depth)
        };
        Ok(writeln!(output, "{total}")?)
    }

    fn count(&self, position: &Position, depth: u32) -> u64 {
        if self.threads == 1 || depth < 3 {
            return perft(position, depth);
        }
        // Two plies give hundreds of parts, so that no thread is left alone with a long one at the end.
        let children =
            |parent: Position| parent.legal_moves().into_iter().map(move |legal| parent.play_unchecked(legal));
        let parts: Vec<_> = children(*position).flat_map(children).collect();
        let next = AtomicUsize::new(0);
        let total = AtomicU64::new(0);
        thread::scope(|scope| {
            for _ in 0..self.threads {
                scope.spawn(|| {
                    while let Some(part) = parts.get(next.fetch_add(1, Relaxed)) {
                        total.fetch_add(perft(part, depth - 2), Relaxed);
                    }
                });
            }
        });
        total.into_inner()
    }
}
