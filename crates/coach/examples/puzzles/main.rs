//! Makes the shipped puzzles from games between the levels, and fits the model that rates them.
//!
//! ```sh
//! cargo run --release -p touchmove-coach --example puzzles -- fit TRAIN.csv TEST.csv crates/coach/src/puzzle/rating.bin
//! cargo run --release -p touchmove-coach --example puzzles -- mine 0 20000 > found.txt
//! cargo run --release -p touchmove-coach --example puzzles -- pick found.txt crates/coach/src/puzzle/shipped.bin
//! ```

mod fit;
mod forcing;
mod mates;
mod mine;
mod pick;
mod prover;
mod stock;
mod traps;

use std::{env, error::Error, fs};

use touchmove_coach::puzzle::{Collection, Puzzle, SHIPPED};
use touchmove_rules::Variant;

const USAGE: &str = "usage: puzzles fit TRAIN.csv TEST.csv OUT | mine FIRST_SEED END_SEED | pick FOUND OUT";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let shipped = Collection::read(SHIPPED).ok_or("the shipped puzzles are damaged")?;
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["fit", train, test, out] => fit::run(train, test, out)?,
        ["mine", first, end] => mine::run(first.parse()?..end.parse()?, &shipped),
        ["pick", found, out] => pick::run(&shipped, &read_found(found)?, out)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn read_found(path: &str) -> Result<Vec<Puzzle>, Box<dyn Error>> {
    let read = |(index, line)| Puzzle::read(line, Variant::Standard).ok_or(format!("line {}: no puzzle", index + 1));
    Ok(fs::read_to_string(path)?.lines().enumerate().map(read).collect::<Result<_, _>>()?)
}
