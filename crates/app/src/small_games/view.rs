//! A small game with its sentences.

use touchmove_rules::{Attempt, Bitboard, Rank, Role, Side};

use super::api::{SmallComputer, SmallEnding, SmallFrame, SmallGameCard, SmallGameView, SmallGoal, SmallTally};
use super::kinds::Kind;
use super::saved::Saved;
use super::scene::{Ending, STARS_TO_WIN, Scene, read_squares, replay};
use crate::board::{LegalMove, Marks, Told, arrow, ground, moves, squares};
use crate::common::BySide;
use crate::words::{Language, Message};

pub fn card(kind: &Kind, beaten: u8, language: Language) -> SmallGameCard {
    let say = |message: Message| language.say(&message.with("game", kind.id).number("stars", STARS_TO_WIN.into()));
    SmallGameCard {
        id: kind.id,
        title: say(Message::new("small-game")),
        text: say(Message::new("small-game.text")),
        goal: kind.goal,
        emblem: kind.emblem.into(),
        fen: kind.start,
        stars: squares(read_squares(kind.demo.stars)),
        lessons: kind.lessons.split(' ').collect(),
        grows: kind.grows(),
        beaten,
        standing: (beaten > 0).then(|| say(Message::new("small-game-beaten").number("level", beaten.into()))),
    }
}

pub fn demo(kind: &Kind) -> Vec<SmallFrame> {
    let start = Scene::new(kind.goal, kind.demo.start.unwrap_or(kind.start), read_squares(kind.demo.stars));
    let scenes = start.and_then(|start| replay(start, kind.demo.moves)).unwrap_or_default();
    scenes.iter().map(|scene| frame(&scenes[0], scene)).collect()
}

fn frame(start: &Scene, scene: &Scene) -> SmallFrame {
    let position = scene.ground.position();
    let pawns = |scene: &Scene, side: Side| match scene.goal {
        SmallGoal::Pawns => scene.ground.board().pieces(side, Role::Pawn).len(),
        _ => 0,
    };
    let tally = |side: Side| {
        if scene.goal == SmallGoal::Stars {
            return Some(SmallTally { done: scene.collected[side.index()].into(), needed: STARS_TO_WIN.into() });
        }
        let needed = pawns(start, !side);
        // A pawn that has got through was not captured.
        let promoted = usize::from(scene.ending == Some(Ending::Promoted) && scene.turn() == side);
        (needed > 0).then(|| SmallTally { done: needed - pawns(scene, !side) - promoted, needed })
    };
    let far_rank = |side: Side| Bitboard::rank(Rank::Eighth.seen_by(side));
    SmallFrame {
        fen: scene.ground.to_string(),
        turn: scene.turn().into(),
        last: scene.last.map(|played| arrow(played.from, played.to)),
        checked: position.and_then(moves::checked),
        stars: squares(scene.stars),
        finish: BySide::each(|side| if pawns(start, side) > 0 { squares(far_rank(side)) } else { Vec::new() }),
        tally: BySide::each(tally),
        marks: position.map(moves::check_marks).unwrap_or_default(),
        winner: scene.winner().map(Into::into),
    }
}

pub fn game(saved: &Saved, language: Language) -> SmallGameView {
    let scene = saved.scene();
    let is_open = scene.ending.is_none() && !saved.is_computers(scene.turn());
    let ending = |ending: Ending| {
        let message = Message::new("small-game-ending").with("ending", ending.name()).with("side", !scene.turn());
        SmallEnding { name: ending.name(), text: language.say(&message.number("stars", STARS_TO_WIN.into())) }
    };
    SmallGameView {
        version: saved.version,
        computer: saved.computer.map(|computer| SmallComputer { side: computer.side.into(), level: computer.level }),
        ply: saved.ply(),
        frame: frame(&saved.scenes()[0], scene),
        legal: if is_open { legal_moves(scene, language) } else { Vec::new() },
        text: last_move(saved, language).unwrap_or_default(),
        ending: scene.ending.map(ending),
        can_take_back: saved.takeback_ply().is_some(),
        beaten: saved.beaten,
    }
}

fn legal_moves(scene: &Scene, language: Language) -> Vec<LegalMove> {
    let mut legal = ground::legal_moves(&scene.ground, language);
    if !scene.asks_for_promotion() {
        legal.retain_mut(|legal| legal.promotion.take().is_none_or(|role| role == Role::Queen.into()));
    }
    legal
}

fn last_move(saved: &Saved, language: Language) -> Option<String> {
    let [.., before, scene] = saved.scenes() else { return None };
    let star = (before.stars != scene.stars).then(|| Message::new("small-game-star"));
    let check = scene.ground.position().and_then(moves::check);
    let rest = language.say_all(star.into_iter().chain(check));
    Some(format!("{} {rest}", ground::spoken(&before.ground, scene.last?, language)).trim_end().to_owned())
}

pub fn hint(good: Attempt, language: Language) -> Told {
    let text = language.say(&Message::new("small-game-hint").with("from", good.from).with("to", good.to));
    Told { text, marks: Marks { arrows: vec![arrow(good.from, good.to)], ..Marks::default() } }
}
