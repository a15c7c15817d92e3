use touchmove_notation::Letters;
use touchmove_rules::Bitboard;
use touchmove_rules::Side::{Black, White};

use super::api::SmallGoal::{self, FirstCapture, FirstCheck, Pawns, Stars};
use super::computer::{Strength, choose};
use super::kinds::{KINDS, Kind};
use super::saved::{Computer, Saved};
use super::scene::{Ending, STARS, Scene, replay, scatter_stars};
use super::view;
use crate::common::SideName;
use crate::words::Language;

fn after(goal: SmallGoal, start: &str, moves: &str) -> Scene {
    replay(Scene::new(goal, start, Bitboard::EMPTY).unwrap(), moves).unwrap().pop().unwrap()
}

#[test]
fn every_demo_is_won_by_white_and_every_kind_has_its_own_words_and_real_lessons() {
    for kind in KINDS {
        assert_eq!(view::demo(kind).last().and_then(|frame| frame.winner), Some(SideName::White), "{}", kind.id);
        for lesson in kind.lessons.split(' ') {
            let file = format!("{}/src/lessons/stages/{lesson}.toml", env!("CARGO_MANIFEST_DIR"));
            assert!(std::path::Path::new(&file).exists(), "{lesson}");
        }
    }
    for language in Language::ALL {
        let titles: std::collections::HashSet<_> =
            KINDS.iter().map(|kind| view::card(kind, 0, language).title).collect();
        assert_eq!(titles.len(), KINDS.len());
    }
}

#[test]
fn each_ending_comes_when_it_should() {
    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let shuffle = "a1a2 h8h7 a2a1 h7h8 ".repeat(25);
    for (goal, start, moves, ending, winner) in [
        (Pawns, "8/8/8/8/8/8/p7/7R", "h1h2 a2a1q", Some(Ending::Promoted), Some(Black)),
        (Pawns, "8/8/8/p7/8/8/8/R7", "a1a5", Some(Ending::NoPawnsLeft), Some(White)),
        (Pawns, "8/8/8/p7/8/8/8/1R6", "b1b4 a5b4", Some(Ending::NoPiecesLeft), Some(Black)),
        (Pawns, "8/8/8/p7/8/P7/8/8", "a3a4", Some(Ending::Stuck), Some(White)),
        (Pawns, "8/p7/8/8/1P6/8/8/8", "b4b5 a7a5 b5a6", Some(Ending::NoPawnsLeft), Some(White)),
        (Pawns, START, "f2f3 e7e5 g2g4 d8h4", Some(Ending::Checkmate), Some(Black)),
        (Pawns, "k7/p7/P7/8/8/8/8/K6R w - - 0 1", "h1b1", Some(Ending::Stalemate), None),
        (Stars, "7r/8/8/8/8/8/8/R7", &shuffle, Some(Ending::FiftyMoves), None),
        (FirstCapture, START, "e2e4 d7d6 f1b5", None, None),
        (FirstCapture, START, "e2e4 d7d5 a2a3 d5e4", Some(Ending::Captured), Some(Black)),
        (FirstCheck, START, "e2e4 d7d5 e4d5", None, None),
        (FirstCheck, START, "e2e4 d7d5 f1b5", Some(Ending::Checked), Some(White)),
    ] {
        let scene = after(goal, start, moves);
        assert_eq!((scene.ending, scene.winner()), (ending, winner), "{moves}");
    }
}

#[test]
fn nine_stars_lie_where_no_piece_starts() {
    for seed in 0..50 {
        let saved = Saved::new(&KINDS[0], None, seed).unwrap();
        assert_eq!((scatter_stars(seed) & !saved.scene().ground.board().occupied()).len(), STARS);
    }
}

#[test]
fn a_winning_pawn_needs_no_choice_of_piece() {
    for id in ["pawn-war", "growing-1"] {
        let mut saved =
            Saved::replayed(Kind::named(id).unwrap(), Bitboard::EMPTY, "a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6b7 h5h4")
                .unwrap();
        let legal = view::game(&saved, Language::English).legal;
        assert_eq!(
            legal.iter().filter(|legal| legal.uci.starts_with("b7")).map(|legal| legal.promotion).collect::<Vec<_>>(),
            [None]
        );
        saved.play("b8", Letters::English).unwrap();
        assert_eq!(saved.scene().winner(), Some(White), "{id}");
    }
}

/// Sees only what its own move gains, and every fifth time not even that.
const BEGINNER: Strength = Strength { depth: 1, daydreams: 20 };

fn beginners_wins(kind: &'static Kind, level: u8, games: u32) -> usize {
    let is_won = |&seed: &u32| {
        let mut saved = Saved::new(kind, Some(Computer { side: Black, level }), seed).unwrap();
        while let Some((legal, _)) = choose(saved.scene(), BEGINNER, u64::from(seed) * 1_000 + saved.ply() as u64 + 1) {
            saved.play(&legal.to_string(), Letters::English).unwrap();
            saved.reply();
        }
        assert_eq!(saved.beaten == level, saved.scene().winner() == Some(White));
        saved.beaten > 0
    };
    (1..=games).filter(is_won).count()
}

#[test]
fn a_beginner_often_beats_the_first_level_in_every_game() {
    for kind in KINDS {
        let wins = beginners_wins(kind, 1, 20);
        assert!(wins >= 8, "{}: {wins} of 20", kind.id);
    }
}

#[test]
#[ignore = "a measurement, for docs/measurements.md"]
fn a_beginners_wins_in_fifty_small_games() {
    for kind in KINDS {
        println!("{}: {:?}", kind.id, [1, 2, 3].map(|level| beginners_wins(kind, level, 50)));
    }
}
