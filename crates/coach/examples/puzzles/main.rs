//! Makes the shipped puzzles from games between the levels. Each step gives the same on every machine.
//!
//! ```sh
//! cargo run --release -p touchmove-coach --example puzzles -- mine 0 2800 > found.txt
//! cargo run --release -p touchmove-coach --example puzzles -- pick < found.txt > shipped.txt
//! mv shipped.txt crates/coach/src/puzzle/
//! ```

mod mine;
mod pick;

use std::{env, error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["mine", first, end] => mine::run(first.parse()?..end.parse()?),
        ["pick"] => pick::run(&io::read_to_string(io::stdin())?)?,
        _ => return Err("usage: puzzles mine FIRST_SEED END_SEED | puzzles pick".into()),
    }
    Ok(())
}
