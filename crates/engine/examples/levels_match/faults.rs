//! How much people throw away, and how much the level of their rating does in their place.

use touchmove_engine::{Control, Level, Limits, fitting::Phase};

use crate::{BAND_NAMES, BANDS, Turn, judge::Judge, margin::Tally};

/// A blunder throws away this share of a point or more.
const BLUNDER: f64 = 0.15;

#[derive(Default)]
struct Record {
    loss: Tally,
    blunders: Tally,
}

/// Takes `count` turns for each band and phase.
pub fn report(turns: impl Iterator<Item = Turn>, count: usize) {
    // By band, by phase and for all phases, and for the person and the level.
    let mut records: [[[Record; 2]; 4]; BANDS.len()] = Default::default();
    let mut taken = [[0; 3]; BANDS.len()];
    for (seed, turn) in (0..).zip(turns) {
        let position = turn.so_far.position();
        let phase = Phase::of(position) as usize;
        taken[turn.band()][phase] += 1;
        if taken[turn.band()][phase] > count {
            continue;
        }
        let choose = |level: Level| level.choose(&turn.so_far, seed, &Limits::default(), Control::untimed());
        let Some(choice) = Level::rated(turn.rating).and_then(choose) else { continue };
        let mut judge = Judge::default();
        for (player, chosen) in [turn.played, choice.best].into_iter().enumerate() {
            let loss = judge.loss(position, chosen);
            for column in [phase, 3] {
                let record = &mut records[turn.band()][column][player];
                record.loss.add(turn.game, loss);
                record.blunders.add(turn.game, f64::from(loss >= BLUNDER));
            }
        }
    }
    println!("Each cell is the people's figure, then the level's, in percent.\n");
    println!("| rating | | opening | middlegame | endgame | all | margin |\n|{}", " --- |".repeat(7));
    for (name, phases) in BAND_NAMES.iter().zip(&records) {
        print_row(name, "loss", phases.each_ref().map(|pair| pair.each_ref().map(|record| &record.loss)));
        print_row("", "blunders", phases.each_ref().map(|pair| pair.each_ref().map(|record| &record.blunders)));
    }
}

fn print_row(band: &str, measure: &str, phases: [[&Tally; 2]; 4]) {
    let cells = phases.map(|pair| pair.map(|tally| format!("{:.1}", 100.0 * tally.mean())).join(" / "));
    println!("| {band} | {measure} | {} | ±{:.1} |", cells.join(" | "), 100.0 * phases[3][0].margin());
}
