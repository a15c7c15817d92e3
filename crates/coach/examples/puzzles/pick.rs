//! Adds what was mined to the shipped puzzles, and rates them all.

use std::{collections::HashSet, error::Error, fs};

use touchmove_coach::puzzle::{Collection, Puzzle, Rater, Themes};

use crate::stock::Stock;

/// A shipped puzzle always stays, because somebody's progress may name it.
pub fn run(shipped: &Collection, found: &[Puzzle], path: &str) -> Result<(), Box<dyn Error>> {
    let mut all: Vec<_> = shipped.entries().iter().map(|entry| (entry.puzzle(), entry.themes)).collect();
    let mut ids: HashSet<_> = shipped.entries().iter().map(|entry| entry.id).collect();
    let mut stock = Stock::default();
    all.iter().for_each(|(puzzle, _)| stock.add(puzzle));
    for puzzle in found {
        if !stock.has_near_copy(puzzle) && ids.insert(puzzle.id()) {
            stock.add(puzzle);
            all.push((puzzle.trimmed(), puzzle.themes()));
        }
    }
    // Like next to like makes the file smaller once it is compressed.
    all.sort_by_key(|(puzzle, Themes(bits))| (*bits, puzzle.start().board().occupied().0));
    let mut rater = Rater::default();
    let records = all.iter().map(|(puzzle, themes)| Collection::record(puzzle, rater.rate(puzzle), *themes));
    let file = records.collect::<Option<Vec<_>>>().ok_or("a puzzle cannot be packed")?.concat();
    eprintln!("{} puzzles in {} bytes", all.len(), file.len());
    Ok(fs::write(path, file)?)
}
