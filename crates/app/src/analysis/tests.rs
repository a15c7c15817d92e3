use touchmove_notation::pgn::{self, Game};

use super::api::Edit;
use super::edit::apply;
use super::path::Path;
use super::tree::Tree;
use crate::board::Shape;
use crate::common::SquareName;
use crate::words::Language;

fn game(text: &str) -> Game {
    pgn::read(text).next().unwrap().into_result().unwrap()
}

fn written(played: &Game, tree: &Tree) -> Game {
    let mut whole = Game::new(played.start);
    whole.line = tree.pgn_line();
    whole
}

/// The movetext after these edits, each of which is made at the end of its moves.
fn edited(text: &str, edits: &[(&str, Edit)]) -> String {
    let played = game(text);
    let mut tree = Tree::new(&played, &played.line);
    for (at, edit) in edits {
        apply(&mut tree, &Path::read(played.start, at).unwrap(), edit, Language::English).unwrap();
    }
    written(&played, &tree).to_string().split("\n\n").nth(1).unwrap().replace('\n', " ")
}

fn play(typed: &str) -> Edit {
    Edit::Play { typed: typed.to_owned() }
}

fn comment(text: &str, signs: &[u8]) -> Edit {
    Edit::Comment { text: text.to_owned(), signs: signs.to_vec() }
}

fn shape(colour: &'static str, from: &str, to: &str) -> Shape {
    Shape { colour: colour.into(), from: SquareName(from.parse().unwrap()), to: SquareName(to.parse().unwrap()) }
}

#[test]
fn what_is_tried_after_the_last_move_does_not_make_the_game_longer() {
    let edits = [("e2e4 e7e5", play("Nf3")), ("e2e4 e7e5", play("f4")), ("e2e4 e7e5 f2f4", Edit::Promote)];
    assert_eq!(edited("1. e4 e5", &edits), "1. e4 e5 (1... e5 2. f4 (2. Nf3)) *");
}

#[test]
fn a_variation_is_promoted_past_all_others_and_never_past_the_game() {
    let text = "1. e4 (1. d4 d5 (1... Nf6)) ({ Or } 1. c4) e5";
    assert_eq!(edited(text, &[("c2c4", Edit::Promote), ("c2c4", Edit::Promote)]), {
        "1. e4 ({ Or } 1. c4) (1. d4 d5 (1... Nf6)) 1... e5 *"
    });
    assert_eq!(edited(text, &[("d2d4 g8f6", Edit::Promote)]), "1. e4 (1. d4 Nf6 (1... d5)) ({ Or } 1. c4) 1... e5 *");
    assert_eq!(edited(text, &[("d2d4 d7d5", Edit::Delete)]), "1. e4 (1. d4 Nf6) ({ Or } 1. c4) 1... e5 *");
}

#[test]
fn variations_that_begin_alike_become_one_with_all_their_comments() {
    let text = "1. e4 { a } (1. e4 $1 { b } c5) (1. d4 { c }) (1. d4 { d } -- 2. c4) e5";
    assert_eq!(edited(text, &[]), "1. e4 $1 { a } { b } (1. d4 { c } { d } 1... -- 2. c4) 1... e5 (1... c5) *");
}

#[test]
fn a_comment_a_drawing_and_a_clock_leave_each_other_alone() {
    let text = "1. e4 { [%clk 0:04:58] Old [%cal Ga1a2] }";
    let draw = Edit::Draw { shapes: vec![shape("red", "f7", "f7"), shape("blue", "f1", "c4")] };
    assert_eq!(edited(text, &[("e2e4", draw)]), "1. e4 { [%csl Rf7] [%cal Bf1c4] [%clk 0:04:58] Old } *");
    let sly = comment("} 1-0 [%cal Rh1h8]", &[5]);
    assert_eq!(edited(text, &[("e2e4", sly)]), "1. e4 $5 { [%clk 0:04:58] [%cal Ga1a2] ) 1-0 [ %cal Rh1h8] } *");
}

#[test]
fn after_any_edits_the_game_is_as_it_was_and_all_goes_through_pgn() {
    const TEXTS: [&str; 5] = ["", "Schön!", "{a} (b) ; c", "[Event \"x\"]\n\n1. d4 *", "% [%clk 0:00:01] \\"];
    let mut dice = fastrand::Rng::with_seed(18);
    for text in ["1. e4 e5 2. Nf3 (2. f4 { x } --) Nc6", "[FEN \"4k3/1P6/8/8/8/8/8/R3K3 w Q - 0 1\"] *"] {
        let played = game(text);
        let mut tree = Tree::new(&played, &played.line);
        let mut path = Path::read(played.start, "").unwrap();
        for _ in 0..400 {
            path.moves.truncate(if dice.u8(..4) == 0 { dice.usize(..5) } else { 12 });
            let position = path.positions().pop().unwrap();
            let some_move = dice.choice(position.legal_moves().into_iter().take(3).collect::<Vec<_>>());
            let edit = match (dice.u8(..10), some_move) {
                (0, _) => Edit::Delete,
                (1 | 2, _) => Edit::Promote,
                (3, _) => comment(dice.choice(TEXTS).unwrap(), &[dice.u8(1..20)][..path.moves.len().min(1)]),
                (4, _) | (_, None) => Edit::Draw { shapes: vec![shape("green", "a1", "h8")] },
                (_, Some(legal)) => play(&legal.uci(position.variant()).to_string()),
            };
            let is_played = path.moves.iter().copied().eq(played.moves().take(path.moves.len()).map(Some));
            let outcome = apply(&mut tree, &path, &edit, Language::English);
            assert_eq!(outcome.is_err(), is_played && matches!(edit, Edit::Delete | Edit::Promote), "{edit:?}");
            path = outcome.unwrap_or(path);

            let text = written(&played, &tree).to_string();
            let again = game(&text);
            assert!(played.line.plies.is_empty() || again.moves().eq(played.moves()), "{text}");
            tree = Tree::new(&played, &again.line);
            assert_eq!(written(&played, &tree).to_string(), text);
        }
    }
}
