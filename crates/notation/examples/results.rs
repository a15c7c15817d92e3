//! Counts the results in a PGN file: `cargo run --release --example results games.pgn`

use std::{collections::BTreeMap, env, error::Error, fs::File};

use touchmove_notation::pgn::{Entry, Keep, Reader};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: results FILE")?;
    let mut reader = Reader::new(File::open(&path)?).keep(Keep::Summary);
    let mut results = BTreeMap::<_, u64>::new();
    let mut entry = Entry::default();
    while reader.read_into(&mut entry)? {
        match &entry.fault {
            Some(fault) => eprintln!("{path}:{fault}"),
            None => *results.entry(entry.game.result()).or_default() += 1,
        }
    }
    for (result, games) in results {
        println!("{result:>7} {games:>9}");
    }
    Ok(())
}
