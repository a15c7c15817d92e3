//! Adds to the shipped puzzles from games between the levels. Each step gives the same on every machine.
//!
//! ```sh
//! cargo run --release -p touchmove-coach --example puzzles -- mine 0 2800 > found.txt
//! cargo run --release -p touchmove-coach --example puzzles -- traps < found.txt > traps.txt
//! cat found.txt traps.txt | cargo run --release -p touchmove-coach --example puzzles -- pick > shipped.txt
//! mv shipped.txt crates/coach/src/puzzle/
//! ```

mod mine;
mod pick;
mod traps;

use std::{env, error::Error, io};

use touchmove_coach::puzzle::Puzzle;
use touchmove_rules::Variant;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["mine", first, end] => mine::run(first.parse()?..end.parse()?),
        ["traps"] => traps::run(&read_found()?),
        ["pick"] => pick::run(&read_found()?),
        _ => return Err("usage: puzzles mine FIRST_SEED END_SEED | puzzles traps | puzzles pick".into()),
    }
    Ok(())
}

fn read_found() -> Result<Vec<Puzzle>, Box<dyn Error>> {
    let read = |(index, line)| Puzzle::read(line, Variant::Standard).ok_or(format!("line {}: no puzzle", index + 1));
    Ok(io::read_to_string(io::stdin())?.lines().enumerate().map(read).collect::<Result<_, _>>()?)
}
