//! What a review says is true on the board. `examples/review_truth` runs the same checker over people's games.

mod cases;
mod checker;

use touchmove_coach::review::{Record, Remark};
use touchmove_engine::{Control, GameSoFar, Level, Limits};
use touchmove_rules::Position;

const NODES: u64 = 1_500;

fn game_between(levels: [u8; 2], seed: u64) -> Record {
    let mut record = Record::new(Position::start(), Vec::new());
    for level in levels.into_iter().cycle().take(90).filter_map(Level::new) {
        let game = GameSoFar::new(record.start, &record.moves).unwrap();
        let Some(choice) = level.choose(&game, seed, &Limits::default(), Control::untimed()) else { break };
        record.moves.push(choice.best);
    }
    record
}

#[test]
fn every_sentence_about_games_between_the_low_levels_is_true() {
    let mut claims = 0;
    let mut sentences = 0;
    for (seed, levels) in (0..6).zip([[1, 2], [3, 2], [3, 4]].into_iter().cycle()) {
        let review = checker::rough_review(&game_between(levels, seed), NODES).unwrap();
        for (checked, judged) in checker::check(&review).iter().zip(&review.moves) {
            assert_eq!(checked.faults, [""; 0], "{} {}: {}", judged.before, judged.played, checked.text);
            claims += checked.claims.len();
            sentences += checked.sentences;
        }
    }
    assert!(claims > 50 && sentences > 500, "{claims} gains in {sentences} sentences");
}

#[test]
fn the_checker_notices_a_piece_that_is_named_wrongly() {
    let start: Position = "r4rk1/pp3ppp/8/8/1n6/8/PP3PPP/3QK3 w".parse().unwrap();
    let record = Record::new(start, vec![start.judge("d1d4".parse().unwrap()).unwrap()]);
    let mut review = checker::rough_review(&record, 5_000).unwrap();
    assert_eq!(checker::check(&review)[0].faults, [""; 0]);

    let Remark::Allows(loss) = &mut review.moves[0].remark else { panic!("the fork is not seen") };
    let touchmove_coach::motif::Prize::Material(haul) = &mut loss.prize else { panic!("it is no mate") };
    haul.won = vec![touchmove_rules::Role::Rook];
    assert!(!checker::check(&review)[0].faults.is_empty());
}
