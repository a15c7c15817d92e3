//! How well the model guesses people's moves.

use touchmove_engine::people;

use crate::{BAND_NAMES, BANDS, Turn, margin::Tally};

#[derive(Default)]
struct Record {
    with_search: Tally,
    network_alone: Tally,
    log_loss: Tally,
}

pub fn report(turns: impl Iterator<Item = Turn>) {
    let mut records: [Record; BANDS.len() + 1] = Default::default();
    for turn in turns {
        let chances = people::likelihoods(&turn.so_far, turn.rating);
        let chance = chances.iter().find(|(legal, _)| *legal == turn.played).map_or(0.0, |(_, chance)| *chance);
        let likeliest = people::likeliest(&turn.so_far, turn.rating, &[]).map(|choice| choice.best);
        for band in [turn.band(), BANDS.len()] {
            records[band].with_search.add(turn.game, f64::from(likeliest == Some(turn.played)));
            records[band].network_alone.add(turn.game, f64::from(chances[0].0 == turn.played));
            records[band].log_loss.add(turn.game, -f64::from(chance).ln());
        }
    }
    println!("| rating | positions | likeliest move, % | without the search, % | log loss |\n|{}", " --- |".repeat(5));
    for (name, record) in BAND_NAMES.iter().chain(&["all"]).zip(&records) {
        let shares = [&record.with_search, &record.network_alone].map(Tally::percent).join(" | ");
        println!("| {name} | {} | {shares} | {:.3} |", record.log_loss.count(), record.log_loss.mean());
    }
}
