//! The ten levels, through the public API and UCI.

use std::{collections::HashSet, time::Instant};

use touchmove_engine::{Choice, Control, GameSoFar, Level, Limits, Score, people, uci};
use touchmove_rules::{Move, Position, Side, Variant};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn legal(position: &Position, uci: &str) -> Move {
    position.legal_moves().into_iter().find(|legal| legal.to_string() == uci).unwrap()
}

fn game(fen: &str, moves: &str) -> GameSoFar {
    let mut game = GameSoFar::from(Position::from_fen(fen).unwrap());
    moves.split_whitespace().for_each(|uci| game.play(legal(game.position(), uci)).unwrap());
    game
}

fn choose(level: Level, game: &GameSoFar, seed: u64) -> Option<Choice> {
    level.choose(game, seed, &Limits::nodes(2_000), Control::untimed())
}

/// With how many of a hundred seeds the level plays that move.
fn percent(number: u8, game: &GameSoFar, uci: &str) -> usize {
    (0..100).filter(|&seed| choose(level(number), game, seed).unwrap().best.to_string() == uci).count()
}

/// Plays until mate, stalemate, the fifty-move rule or `plies`.
fn play(mut game: GameSoFar, players: [u8; 2], seed: u64, plies: usize) -> (Position, Vec<Move>) {
    let mut moves = Vec::new();
    while moves.len() < plies
        && game.position().halfmove_clock() < 100
        && let Some(choice) = choose(level(players[game.position().turn().index()]), &game, seed)
    {
        game.play(choice.best).unwrap();
        moves.push(choice.best);
    }
    (*game.position(), moves)
}

#[test]
fn there_are_ten_levels() {
    assert_eq!(Level::all().map(Level::number).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    assert_eq!([0, 10, 11].map(Level::new), [None, Some(Level::FULL), None]);
}

#[test]
fn a_game_refuses_a_move_of_another_position() {
    let e4 = legal(&Position::start(), "e2e4");
    assert!(GameSoFar::new(Position::start(), &[e4, e4]).is_err());
}

#[test]
fn a_game_goes_on_after_a_restart_as_it_would_have() {
    for number in 1..=9 {
        let (_, whole) = play(GameSoFar::default(), [number; 2], 5, 40);
        let (before, after) = whole.split_at(whole.len() / 2);
        let (_, resumed) = play(GameSoFar::new(Position::start(), before).unwrap(), [number; 2], 5, after.len());
        assert_eq!(resumed, after, "level {number}");
    }
}

/// New weights or styles change this game, and so may a change to the search.
#[test]
fn a_seed_gives_the_same_game_on_every_machine() {
    let (reached, _) = play(GameSoFar::default(), [2, 7], 1, 24);
    assert_eq!(reached.to_string(), "r1bqk2r/ppp2ppp/5b2/8/2Bn4/PP6/2p2PPP/RNBQ1RK1 w kq - 0 13");
}

#[test]
fn every_level_varies_its_opening() {
    for number in 1..=9 {
        let openings: HashSet<_> = (0..20).map(|seed| play(GameSoFar::default(), [number; 2], seed, 6).1).collect();
        assert!(openings.len() >= 14, "level {number} has {} openings in 20 games", openings.len());
    }
}

#[test]
fn any_valid_position_gets_legal_moves() {
    let standard = [
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
        "qqqqkqqq/qq6/8/8/8/8/QQ6/QQQQKQQQ w - - 0 1",
        "4k3/8/8/8/8/8/8/4K3 w - - 99 4294967295",
        "4k3/P6P/8/3pP3/8/8/p6p/4K3 w - d6 0 1",
    ];
    let castles_in_place = Position::from_fen_in("1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1", Variant::Chess960);
    for start in standard.map(Position::from_fen).into_iter().chain([castles_in_place]) {
        for number in 1..=10 {
            let (_, moves) = play(GameSoFar::from(start.unwrap()), [number; 2], number.into(), 12);
            assert!(!moves.is_empty(), "level {number} in {start:?}");
        }
    }
}

#[test]
fn there_is_no_choice_in_checkmate_or_stalemate() {
    for fen in ["R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "7k/5Q2/6K1/8/8/8/8/8 b - - 20 60"] {
        assert!(Level::all().all(|level| choose(level, &game(fen, ""), 1).is_none()));
    }
}

#[test]
fn a_free_queen_is_often_overlooked_at_level_1_and_hardly_ever_at_level_9() {
    let game = game("rnb1kbnr/pppp1ppp/8/4p1q1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3", "");
    let taken = [1, 4, 7, 9].map(|number| percent(number, &game, "c1g5"));
    assert!(taken.is_sorted() && taken[0] < 60 && taken[3] >= 95, "{taken:?}");
}

#[test]
fn level_1_mostly_recaptures() {
    let game = game("rnbqkb1r/ppp2ppp/4pn2/3p2B1/2PP4/8/PP2PPPP/RN1QKBNR w KQkq - 0 4", "g5f6");
    assert!(percent(1, &game, "d8f6") + percent(1, &game, "g7f6") > 60);
}

#[test]
fn levels_from_5_mate_with_queen_or_rook() {
    for number in 5..=9 {
        for fen in ["8/8/8/4k3/8/8/8/3QK3 w - - 0 60", "8/8/8/4k3/8/8/8/R3K3 w - - 0 60"] {
            let mates = (0..5).filter(|&seed| play(game(fen, ""), [number, 9], seed, 100).0.is_checkmate()).count();
            assert!(mates >= 4, "level {number} mates {mates} times in 5 from {fen}");
        }
    }
}

#[test]
fn the_few_pieces_draw_is_seen() {
    // Taking the knight leaves king and queen against king and pawn.
    let usual = game("6k1/6p1/8/8/n7/8/8/3QK3 w - - 0 60", "");
    let schmidt = usual.clone().with_few_pieces_draw(true);
    for number in 1..=9 {
        let takes = [&usual, &schmidt].map(|game| percent(number, game, "d1a4"));
        assert!(takes[1] < takes[0], "level {number}: {takes:?}");
    }
    let mut limits = Limits::nodes(2_000);
    limits.root_moves = vec![legal(usual.position(), "d1a4")];
    for level in Level::all() {
        let choice = level.choose(&schmidt, 1, &limits, Control::untimed()).unwrap();
        assert_eq!((choice.best, choice.score), (limits.root_moves[0], Score::Centipawns(0)), "level {level}");
    }
}

#[test]
fn a_draw_is_accepted_when_level_and_late_but_not_early() {
    let late = game("3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 40", "");
    for level in Level::all() {
        assert!(level.accepts_draw(&late, Side::White) && level.accepts_draw(&late, Side::Black));
        assert!(!level.accepts_draw(&GameSoFar::default(), Side::Black));
    }
}

#[test]
fn a_draw_is_accepted_when_worse_and_declined_when_better() {
    let black_is_worse = game("r5k1/5ppp/8/8/8/1P6/P4PPP/2R3K1 w - - 0 25", "");
    assert!(level(7).accepts_draw(&black_is_worse, Side::Black));
    assert!(!level(7).accepts_draw(&black_is_worse, Side::White));
}

#[test]
fn a_low_level_lets_a_child_win_unless_the_child_gets_nowhere() {
    let lost = |clock: u32| game(&format!("8/8/8/4k3/8/8/8/3QK3 w - - {clock} 60"), "");
    assert!(!level(6).accepts_draw(&lost(0), Side::Black));
    assert!(level(7).accepts_draw(&lost(0), Side::Black));
    assert!(level(6).accepts_draw(&lost(40), Side::Black));
}

#[test]
fn only_high_levels_resign_and_only_when_long_hopeless() {
    let fen = "r5k1/pp3ppp/2n5/8/8/2N5/PP3PPP/R2QR1K1 w - - 0 30";
    let hopeless = game(fen, "h2h3 h7h6 a2a3 a7a6 b2b3");
    assert_eq!(
        Level::all().filter(|level| level.resigns(&hopeless)).map(Level::number).collect::<Vec<_>>(),
        [7, 8, 9, 10]
    );
    assert!(!Level::FULL.resigns(&game(fen, "h2h3")));
    assert!(!Level::FULL.resigns(&game(fen, "h2h3 h7h6 a2a3 a7a6 b2b3 b7b6")));
}

#[test]
fn nobody_resigns_just_before_being_mated() {
    let mate_next = game("7k/8/8/5K2/8/8/8/Q7 b - - 0 60", "h8g8 a1a2 g8h8 f5f6 h8h7 a2a7 h7h8 f6g6");
    assert!(!Level::FULL.resigns(&mate_next));
}

#[test]
fn uci_plays_the_level_and_seed_that_are_set() {
    let game = game(&Position::start().to_string(), "e2e4");
    for seed in 1..=10 {
        let options = format!("setoption name Level value 2\nsetoption name Seed value {seed}\n");
        let script = options + "position startpos moves e2e4\ngo movetime 60000\n";
        let mut answer = Vec::new();
        let start = Instant::now();
        uci::run(script.as_bytes(), &mut answer, || start.elapsed()).unwrap();
        let expected = format!("bestmove {}\n", choose(level(2), &game, seed).unwrap().best);
        assert!(answer.ends_with(expected.as_bytes()), "{}", String::from_utf8_lossy(&answer));
    }
}

#[test]
fn any_rating_in_the_range_is_a_level_with_the_nearest_number() {
    let ratings: Vec<_> = Level::all().map(Level::rating).collect();
    assert!(ratings[..9].is_sorted() && ratings[9].is_none());
    assert!(Level::all().take(9).all(|level| level.rating().and_then(Level::rated) == Some(level)));
    let numbers = [99, 100, 1150, 1151, 2200, 2201].map(|rating| Level::rated(rating).map(Level::number));
    assert_eq!(numbers, [None, Some(1), Some(6), Some(7), Some(9), None]);
}

#[test]
fn six_hundred_points_more_win_most_games() {
    for weaker in [400, 1000, 1600] {
        let lost = |seed: &u64| {
            let mut game = GameSoFar::default();
            let levels = [weaker, weaker + 600].map(|rating| Level::rated(rating).unwrap());
            while game.position().fullmove_number() < 150
                && let Some(choice) = choose(levels[game.position().turn().index()], &game, *seed)
            {
                game.play(choice.best).unwrap();
            }
            game.position().is_checkmate() && game.position().turn() == Side::White
        };
        let losses = (0..8).filter(lost).count();
        assert!(losses >= 6, "{weaker} is mated in {losses} of 8 games");
    }
}

#[test]
fn a_beginner_is_likelier_than_a_club_player_to_fall_for_the_scholars_mate() {
    let game = game(&Position::start().to_string(), "e2e4 e7e5 f1c4 b8c6 d1h5");
    let [beginner, club_player] = [800, 2000].map(|rating| {
        let chances = people::likelihoods(&game, rating);
        assert!((chances.iter().map(|(_, chance)| chance).sum::<f32>() - 1.0).abs() < 1e-4);
        chances.iter().find(|(legal, _)| legal.to_string() == "g8f6").unwrap().1
    });
    assert!(beginner > 2.0 * club_player, "{beginner} and {club_player}");
}

#[test]
fn uci_plays_the_rating_only_with_limit_strength_and_the_likeliest_move_without_variety() {
    let game = game(&Position::start().to_string(), "e2e4");
    let answer = |options: &str, seed: u64| {
        let set = |option: &str| format!("setoption name {}\n", option.replace('=', " value "));
        let options: String = format!("{options} Seed={seed}").split(' ').map(set).collect();
        let mut answer = Vec::new();
        let script = options + "position startpos moves e2e4\ngo nodes 2000\n";
        uci::run(script.as_bytes(), &mut answer, Default::default).unwrap();
        let text = String::from_utf8(answer).unwrap();
        legal(game.position(), &text.rsplit_once("bestmove ").unwrap().1[..4])
    };
    for seed in 1..=8 {
        let drawn = |level| choose(level, &game, seed).unwrap().best;
        assert_eq!(answer("UCI_Elo=850 Level=1", seed), drawn(level(1)));
        assert_eq!(answer("UCI_Elo=850 Level=1 UCI_LimitStrength=true", seed), drawn(Level::rated(850).unwrap()));
        let likeliest = people::likeliest(&game, 850, &[]).unwrap().best;
        assert_eq!(answer("UCI_LimitStrength=true UCI_Elo=850 Variety=false", seed), likeliest);
    }
}
