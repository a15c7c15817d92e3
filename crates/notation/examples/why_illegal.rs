//! Says why a move is illegal: `cargo run --example why_illegal -- "4k3/8/8/8/8/8/5r2/4K2R w K - 0 1" O-O`

use std::{env, error::Error};

use touchmove_notation::{Letters, read_move, san};
use touchmove_rules::Position;

fn main() -> Result<(), Box<dyn Error>> {
    let (Some(fen), Some(typed)) = (env::args().nth(1), env::args().nth(2)) else {
        return Err("give a FEN and a move".into());
    };
    let position: Position = fen.parse()?;
    match read_move(&position, &typed, Letters::English) {
        Ok(legal) => println!("{} is legal", san(&position, legal, Letters::English)),
        Err(fault) => println!("{typed} is not legal: {fault}\nlook at {}", fault.squares()),
    }
    Ok(())
}
