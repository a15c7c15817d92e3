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

fn faults(mut position: Position, side: Side, game: &str) -> Faults {
    let start = position;
    let moves = game.split_whitespace().map(|san| {
        let played = legal(&position, san);
        position = position.play_unchecked(played);
        played
    });
    Faults::search(&Record::new(start, moves.collect()), side).unwrap()
}

fn mistakes_of(side: Side, game: &str) -> Vec<(usize, String)> {
    let mistakes = faults(Position::start(), side, game).mistakes();
    mistakes.iter().map(|found| (found.ply, found.puzzle.solution()[0].to_string())).collect()
}

fn themes(fen: &str, moves: &str) -> Vec<&'static str> {
    Puzzle::from_lichess(fen, moves).unwrap().themes().iter().map(Theme::lichess_name).collect()
}

#[test]
fn every_shipped_puzzle_is_distinct_and_does_what_its_themes_say() {
    let shipped = Collection::read(SHIPPED).unwrap();
    let entries = shipped.entries();
    assert!(entries.len() >= 10_000, "{}", entries.len());
    assert_eq!(entries.iter().map(|entry| entry.id).collect::<HashSet<_>>().len(), entries.len());
    for entry in entries {
        let puzzle = entry.puzzle();
        let end = puzzle.solution().iter().fold(puzzle.start(), |position, &played| position.play_unchecked(played));
        assert_eq!(end.is_checkmate(), entry.themes.contains(Theme::Mate), "{puzzle}");
        assert_eq!(end.is_checkmate() && puzzle.solution().len() == 3, entry.themes.contains(Theme::MateIn2));
    }
    let count = |&theme: &Theme| entries.iter().filter(|entry| entry.themes.contains(theme)).count();
    let counts: Vec<_> = Theme::ALL.iter().map(count).collect();
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
    assert!(counts.iter().filter(|&&count| count >= 40).count() >= 24, "{counts:?}");
    for hundreds in 4..20 {
        let count = entries.iter().filter(|entry| entry.rating / 100 == hundreds).count();
        assert!(count >= 20, "{hundreds}00: {count}");
    }
}

#[test]
fn the_puzzles_of_the_first_release_keep_their_ids() {
    let shipped = Collection::read(SHIPPED).unwrap();
    let ids = include_str!("first-ids.txt").split_whitespace().map(|id| u32::from_str_radix(id, 16).unwrap());
    assert_eq!(ids.filter_map(|id| shipped.get(id)).count(), 509);
}

#[test]
fn packing_keeps_castling_en_passant_and_promotion_and_a_cut_record_is_not_read() {
    for text in [
        "r3k2r/1P6/8/8/3pP3/8/8/R3K2R b Kq e3 0 20;d4e3;b7a8n;e8d7 e1g1",
        "r3k2r/8/8/3pP3/8/8/8/R3K2R w Qk d6 0 9;e5d6;e8g8 e1c1 f8f1;",
    ] {
        let packed = puzzle(text).pack().unwrap();
        assert_eq!(Puzzle::unpack(&mut &packed[..]).unwrap().to_string(), text);
        assert!((0..packed.len()).all(|length| Puzzle::unpack(&mut &packed[..length]).is_none()));
    }
}

#[test]
fn mates_and_tricks_get_their_names() {
    for (theme, fen, moves) in [
        ("smotheredMate", "5r1k/6pp/8/6N1/8/8/8/6K1 b - - 0 1", "f8g8 g5f7"),
        ("arabianMate", "7k/R7/5N2/8/8/8/p7/6K1 b - - 0 1", "a2a1n a7h7"),
        ("anastasiaMate", "7k/4N1p1/8/8/8/R7/8/6K1 b - - 0 1", "h8h7 a3h3"),
        ("hookMate", "8/p4pk1/5N2/4P3/8/8/8/K6R b - - 0 1", "g7f8 h1h8 f8e7 h8e8"),
        ("bodenMate", "2kr4/3n3p/8/8/5B2/8/4B3/6K1 b - - 0 1", "h7h6 e2a6"),
        ("dovetailMate", "8/7p/3p4/3kp3/8/1P6/8/K1Q5 b - - 0 1", "h7h6 c1c4"),
        ("doubleCheck", "4k3/p7/8/8/4N3/8/8/K3R3 b - - 0 1", "a7a6 e4f6"),
        ("promotion", "7k/P7/8/8/8/8/8/K7 b - - 0 1", "h8h7 a7a8q"),
        ("attraction", "6k1/p4q2/8/4N3/8/8/8/K6R b - - 0 1", "a7a6 h1h8 g8h8 e5f7"),
        ("sacrifice", "6k1/p4q2/8/4N3/8/8/8/K6R b - - 0 1", "a7a6 h1h8 g8h8 e5f7"),
        ("deflection", "3qk3/p4p2/8/8/2B5/8/8/K2Q4 b - - 0 1", "a7a6 c4f7 e8f7 d1d8"),
        ("capturingDefender", "6k1/p5p1/5n2/3b2B1/8/8/8/K2R4 b - - 0 1", "a7a6 g5f6 g7f6 d1d5"),
        ("intermezzo", "3r2k1/p7/8/8/8/3N4/2P5/K3R3 b - - 0 1", "d8d3 e1e8 g8f7 c2d3"),
    ] {
        assert!(themes(fen, moves).contains(&theme), "{theme}: {:?}", themes(fen, moves));
    }
    let plain = themes("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1", "d8d2 e1e8");
    assert_eq!(plain, ["mate", "mateIn1", "backRankMate", "endgame", "rookEndgame"]);
    assert!(Motif::ALL.iter().all(|motif| Theme::from_name(motif.name()).is_some()));
}

#[test]
fn a_long_sacrifice_is_rated_far_above_a_back_rank_mate() {
    let rate = |fen, moves| Rater::default().rate(&Puzzle::from_lichess(fen, moves).unwrap());
    assert!(rate("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1", "d8d2 e1e8") < 700);
    assert!(rate("6k1/8/6K1/8/8/8/8/1Q6 b - - 0 1", "g8h8 b1b8") < 700);
    // Réti against Tartakower, Vienna 1910.
    let vienna = "rnb1kb1r/pp3ppp/2p2n2/4q3/4N3/3Q4/PPPB1PPP/2KR1BNR b kq - 1 8";
    assert!(rate(vienna, "f6e4 d3d8 e8d8 d2g5 d8c7 g5d8") > 1_300);
}

#[test]
fn a_habit_is_told_only_from_enough_games_and_a_change_only_beyond_luck() {
    let told = |games: &str| {
        let frequency = Frequency::of(&games.chars().map(|game| game == 'x').collect::<Vec<_>>())?;
        Some((frequency.lately.times, frequency.lately.games, frequency.trend()))
    };
    assert_eq!(told("xxxx"), None);
    assert_eq!(told("x...."), None);
    assert_eq!(told("x.x.."), Some((2, 5, None)));
    assert_eq!(told("x.x..x.xx."), Some((5, 10, Some(Trend::Unclear))));
    assert_eq!(told("x.x..x....xx.xx.x..."), Some((3, 10, Some(Trend::Unclear))));
    assert_eq!(told("..........xx.xx.x..."), Some((0, 10, Some(Trend::Better))));
    assert_eq!(told("xx.xxxx.x..x........"), Some((7, 10, Some(Trend::Worse))));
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
    let found = Puzzle::winning(&mut Analyst::new(false), &known.before, known.last.unwrap(), 5_000).unwrap();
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
fn a_missed_win_becomes_a_puzzle_for_the_side_that_missed_it() {
    assert_eq!(mistakes_of(Side::White, "e4 e5 Nf3 Qh4 a3 Qd8"), [(4, "f3h4".to_owned())]);
    assert_eq!(mistakes_of(Side::White, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qd1"), [(6, "h5f7".to_owned())]);
    assert_eq!(mistakes_of(Side::Black, "e4 d5 Qg4 Bxg4"), []);
}

#[test]
fn a_hung_queen_comes_back_and_any_safe_move_counts() {
    let faults = faults(Position::start(), Side::White, "e4 d5 Qg4 Bxg4");
    assert_eq!(
        faults.habits().iter().map(|&(habit, ply, _)| (habit, ply)).collect::<Vec<_>>(),
        [(Habit::Unprotected, 2)]
    );
    let [mistake] = &faults.mistakes()[..] else { panic!("there is one") };
    assert_eq!((mistake.ply, mistake.open), (2, Some(OpenTask::Safe)));
    let turn = mistake.puzzle.turn(0).unwrap();
    let counts = |san| turn.meets(OpenTask::Safe, legal(&turn.position, san));
    assert_eq!(["exd5", "Nc3", "e5", "Qg4", "Ba6"].map(counts), [true, true, true, false, false]);
}

#[test]
fn where_even_the_best_move_loses_a_rook_none_is_called_safe() {
    let faults = faults(Position::start(), Side::White, "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3#");
    let mistake = faults.mistakes().into_iter().find(|mistake| mistake.ply == 10).unwrap();
    assert_eq!(mistake.open, Some(OpenTask::Strong));
}

#[test]
fn a_games_first_move_can_be_an_exercise() {
    let start = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30".parse().unwrap();
    let [mistake] = &faults(start, Side::White, "h3 h6").mistakes()[..] else { panic!("there is one") };
    assert_eq!(mistake.puzzle, puzzle("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30;;a1a8;"));
    assert_eq!((mistake.open, mistake.puzzle.turn(0).unwrap().last), (None, None));
}

#[test]
fn a_mistake_returns_at_growing_intervals_until_it_is_learnt() {
    assert_eq!([0, 1, 2, 3, 4, 5].map(days_until_return), [Some(0), Some(1), Some(3), Some(7), Some(21), None]);
}
