//! The crate as its users call it.

mod encodings;
mod export;
mod faults;
mod fen;
mod moves;
mod position_lists;
mod reading;
mod results;
mod round_trip;
mod scoresheets;
mod sheets;
mod streams;
mod zip_files;

use touchmove_notation::pgn::{self, Entry, Keep, Reader};

/// The entries of a text, after checking that it does not matter how much of them is kept.
fn entries(text: impl AsRef<[u8]>) -> Vec<Entry> {
    let all: Vec<_> = pgn::read(&text).collect();
    let gist = |entry: &Entry| (entry.place, entry.fault.clone(), entry.plies, entry.end, entry.game.tags.clone());
    for keep in [Keep::MainLine, Keep::Summary] {
        let lean: Vec<_> = Reader::new(text.as_ref()).keep(keep).map(|entry| gist(&entry.unwrap())).collect();
        assert!(lean == all.iter().map(gist).collect::<Vec<_>>(), "{keep:?} reads other games");
    }
    all
}

fn entry(text: impl AsRef<[u8]>) -> Entry {
    let mut all = entries(&text);
    assert_eq!(all.len(), 1, "{}", String::from_utf8_lossy(text.as_ref()));
    all.remove(0)
}

/// A game's movetext in export format on one line, or its fault.
fn told(entry: &Entry) -> String {
    match &entry.fault {
        Some(fault) => fault.to_string(),
        None => entry.game.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " "),
    }
}

fn all_told(text: impl AsRef<[u8]>) -> Vec<String> {
    entries(text).iter().map(told).collect()
}

fn warnings(text: impl AsRef<[u8]>) -> Vec<String> {
    entry(text).warnings.iter().map(ToString::to_string).collect()
}
