//! Reviews the first move of each puzzle, and compares the reply with the solution and the motifs with the themes.

use std::{fs, path::Path};

use touchmove_coach::{
    motif::Motif,
    review::{Analyst, Judgement, Record, Review, STUDY},
};
use touchmove_rules::Position;

use crate::{Cache, Outcome, percent};

const HARDEST: u32 = 1999;

struct Reviewed {
    /// The puzzle's line in the file.
    row: String,
    is_solved: bool,
    themes: Vec<Motif>,
    judged: Judgement,
}

/// `show` names a motif whose disagreements in the tuning half are listed.
pub fn measure(file: &Path, cache: &Cache, show: Option<&str>) -> Outcome<()> {
    let text = fs::read_to_string(file)?;
    for (half, name) in ["tuning half (odd rows)", "held-out half (even rows)"].into_iter().enumerate() {
        let rows = text.lines().enumerate().skip(1 + half).step_by(2);
        let reviewed = rows.filter_map(|(index, row)| review(index, row, cache).transpose());
        let reviewed = reviewed.collect::<Outcome<Vec<_>>>()?;
        println!("{name}");
        report(&reviewed);
        if let Some(motif) = show.and_then(Motif::from_name) {
            list_disagreements(&reviewed, motif);
            break;
        }
    }
    Ok(())
}

fn review(index: usize, row: &str, cache: &Cache) -> Outcome<Option<Reviewed>> {
    let [fen, moves, rating, themes] = row.split(',').collect::<Vec<_>>()[..] else {
        return Err(format!("line {}: expected FEN,Moves,Rating,Themes", index + 1).into());
    };
    if rating.parse::<u32>()? > HARDEST {
        return Ok(None);
    }
    let start = Position::from_fen(fen)?;
    let mut moves = moves.split(' ');
    let record = Record::new(start, vec![start.judge(moves.next().unwrap_or_default().parse()?)?]);
    let judged = cache.review(&format!("puzzle-{index}"), &record, || search_reply(&record))?.moves.remove(0);
    let is_solved = judged.reply.first().map(ToString::to_string).as_deref() == moves.next();
    let is_theme = |motif: &Motif| themes.split(' ').any(|theme| theme.to_lowercase() == motif.name().replace('-', ""));
    let themes = Motif::ALL.iter().copied().filter(is_theme).collect();
    Ok(Some(Reviewed { row: row.to_owned(), is_solved, themes, judged }))
}

/// The reply and its motifs come from the last position alone, which a review always studies. The rest is cut short.
fn search_reply(record: &Record) -> Option<Review> {
    let mut analyst = Analyst::new(false);
    let positions = record.positions();
    let findings = vec![analyst.look(&positions[0], &[], 1), analyst.look(&positions[1], &positions[..1], STUDY)];
    Review::from_findings(record, findings)
}

fn report(reviewed: &[Reviewed]) {
    let solved = reviewed.iter().filter(|puzzle| puzzle.is_solved).count();
    println!("  the reply starts with the solution {}", percent(solved, reviewed.len()));
    let single = Motif::ALL.chunks(1).map(|motif| (motif[0].name(), motif));
    for (name, motifs) in single.chain([("all", Motif::ALL), ("all but mate", &Motif::ALL[1..])]) {
        let mut both = 0;
        let mut theirs = 0;
        let mut ours = 0;
        for (puzzle, motif) in reviewed.iter().flat_map(|puzzle| motifs.iter().map(move |motif| (puzzle, motif))) {
            let is_theirs = puzzle.themes.contains(motif);
            let is_ours = puzzle.judged.motifs().contains(motif);
            both += usize::from(is_theirs && is_ours);
            theirs += usize::from(is_theirs);
            ours += usize::from(is_ours);
        }
        println!("  {name:18} recall {:22} precision {}", percent(both, theirs), percent(both, ours));
    }
}

fn list_disagreements(reviewed: &[Reviewed], motif: Motif) {
    for Reviewed { row, themes, judged, .. } in reviewed {
        if themes.contains(&motif) != judged.motifs().contains(&motif) {
            let reply: Vec<_> = judged.reply.iter().map(ToString::to_string).collect();
            let kept = judged.punishment.as_ref().map_or(0, |combination| combination.moves.len());
            let fault = if themes.contains(&motif) { "missed" } else { "extra" };
            println!("{fault} {row}\n    {} | {}", reply[..kept].join(" "), reply[kept..].join(" "));
        }
    }
}
