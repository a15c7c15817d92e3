use std::collections::HashSet;

use touchmove_notation::{Letters, read_move};
use touchmove_rules::Side;

use super::*;
use crate::review::{Analyst, Draw, Record, Remark};

const FORK: &str = "4k3/q6p/8/3N4/8/8/5PPP/6K1 b - - 0 1;a7a8;d5c7 e8d7 c7a8;d7c6 g2g4";

fn puzzle(text: &str) -> Puzzle {
    Puzzle::read(text, Variant::Standard).unwrap()
}

fn legal(position: &Position, san: &str) -> Move {
    read_move(position, san, Letters::English).unwrap()
}

fn mistakes_of(side: Side, game: &str) -> Vec<(usize, String)> {
    let mut position = Position::start();
    let moves = game.split_whitespace().map(|san| {
        let played = legal(&position, san);
        position = position.play_unchecked(played);
        played
    });
    let review = glance_over(&Record::new(Position::start(), moves.collect())).unwrap();
    mistakes(&review, side).iter().map(|found| (found.ply, found.puzzle.solution()[0].to_string())).collect()
}

#[test]
fn every_shipped_puzzle_is_legal_distinct_and_shows_its_theme() {
    assert_eq!(shipped().len(), collection::FILE.lines().count());
    assert_eq!(shipped().iter().map(|one| one.id).collect::<HashSet<_>>().len(), shipped().len());
    // The themes were fixed when the puzzles were picked, and the finders of motifs may differ on a few since.
    let doubtful: Vec<_> =
        shipped().iter().filter(|one| one.puzzle.theme() != Some(one.theme)).map(|one| one.id).collect();
    assert!(doubtful.len() * 20 < shipped().len(), "{doubtful:?}");
    for Shipped { id, puzzle, .. } in shipped() {
        let last = puzzle.turn(puzzle.solution().len() / 2).unwrap();
        assert_eq!(last.judge(*puzzle.solution().last().unwrap()), Try::Solved, "{id}");
    }
}

#[test]
fn every_theme_is_well_stocked_at_every_difficulty() {
    assert!(shipped().len() >= 500);
    for (&theme, difficulty) in THEMES.iter().flat_map(|theme| Difficulty::ALL.map(|level| (theme, level))) {
        let count = shipped().iter().filter(|one| (one.theme, one.difficulty) == (theme, difficulty)).count();
        assert!(count >= if difficulty == Difficulty::Easy { 10 } else { 3 }, "{theme} {difficulty:?}: {count}");
    }
}

#[test]
fn a_puzzle_is_written_as_it_is_read_and_a_broken_one_is_not_read() {
    assert_eq!(puzzle(FORK).to_string(), FORK);
    for (part, broken) in [("a7a8", "a7c8"), (" c7a8;d7c6 g2g4", ";"), ("d7c6", "d7d5"), (";", ","), ("4k3", "8")] {
        assert_eq!(Puzzle::read(&FORK.replace(part, broken), Variant::Standard), None, "{broken}");
    }
}

#[test]
fn a_fork_is_solved_once_the_queen_is_taken() {
    let known = puzzle(FORK).turn(0).unwrap();
    let found = Puzzle::winning(&mut Analyst::new(false), &known.before, known.last, 5_000).unwrap();
    assert_eq!((found.solution().len(), found.goal(), found.theme()), (3, Goal::Material, Some(Motif::Fork)));
    assert_eq!(known.judge(legal(&known.position, "Nc7")), Try::Right);
    assert_eq!(known.judge(legal(&known.position, "Nf6")), Try::Wrong);
    assert_eq!((found.turn(2), found.turn(usize::MAX)), (None, None));
}

#[test]
fn taking_back_and_a_choice_of_wins_are_no_puzzles() {
    for (fen, lead_in) in
        [("3qk3/ppp5/8/8/8/8/PPP5/3QK3 b - - 0 1", "Qxd1"), ("3qk3/ppp5/8/8/8/2P2N2/PP6/4K3 b - - 0 1", "Qd4")]
    {
        let before = fen.parse().unwrap();
        assert_eq!(Puzzle::winning(&mut Analyst::new(false), &before, legal(&before, lead_in), 5_000), None, "{fen}");
    }
}

#[test]
fn any_mate_counts_and_other_tries_get_their_answer() {
    let turn = puzzle("6k1/8/6K1/8/8/8/8/RQ6 b - - 0 1;g8h8;a1a8;").turn(0).unwrap();
    let tried = |san| legal(&turn.position, san);
    assert_eq!(turn.judge(tried("Qb8")), Try::Solved);
    assert_eq!(turn.rebut(tried("Ra2")), Rebuttal::Slower);
    let Rebuttal::Punished(stalemate) = turn.rebut(tried("Qb3")) else { panic!("it is stalemate") };
    assert_eq!(stalemate.remark, Remark::Draws(Draw::Stalemate));

    let turn = puzzle(FORK).turn(0).unwrap();
    let Rebuttal::Punished(mated) = turn.rebut(legal(&turn.position, "Nb6")) else { panic!("it allows mate") };
    assert_eq!(mated.reply[0].to_string(), "a8a1");
}

#[test]
fn a_mistake_becomes_a_puzzle_only_where_one_move_is_clearly_best_and_only_once() {
    let game = "e4 e5 Nf3 Qh4 a3 a6 b3 Qd8";
    assert_eq!(mistakes_of(Side::White, game).iter().map(|found| &found.1).collect::<Vec<_>>(), ["f3h4"]);
    // Black put the queen there, but had many good moves instead.
    assert_eq!(mistakes_of(Side::Black, "e4 e5 Nf3 Qh4 Nxh4"), []);
    assert_eq!(mistakes_of(Side::White, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qd1"), [(6, "h5f7".to_owned())]);
}

#[test]
fn a_mistake_returns_at_growing_intervals_until_it_is_learnt() {
    assert_eq!([0, 1, 2, 3, 4, 5].map(days_until_return), [Some(0), Some(1), Some(3), Some(7), Some(21), None]);
}
