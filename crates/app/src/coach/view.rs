//! What the coach says at a table, with its marks. All of these search, for up to a tenth of a second.

use touchmove_arbiter::Game;
use touchmove_coach::advice::{self, Coach, Hint, Idea, Phase, Tip};
use touchmove_coach::motif::Prize;
use touchmove_coach::review;
use touchmove_rules::{Move, Position};

use super::api::{Advice, CoachWarning, Remark};
use crate::board::{Marks, arrow, moves, squares};
use crate::common::SquareName;
use crate::review::marks_of_combination;
use crate::words::{self, Language, Message};

pub fn advice(coach: &mut Coach, game: &Game, language: Language) -> Advice {
    let tip = coach.advise(game);
    Advice {
        phase: language.say(&Message::new("coach-phase").with("phase", Phase::of(game).name())),
        topic: tip.as_ref().map(Tip::topic),
        remark: tip.map(|tip| {
            let (headline, sentences) = words::coach::tip(&tip, game.position());
            let (marks, rule) = illustration(&tip, game.position());
            Remark { headline: language.say(&headline), text: language.say_all(sentences), marks, rule }
        }),
    }
}

/// The idea, the piece and the move. Empty if the game is over.
pub fn hints(game: &Game, language: Language) -> Vec<Remark> {
    advice::hint(game).map(|hint| hint_steps(&hint, game.position(), language)).unwrap_or_default()
}

/// Why a legal move is a blunder, if it is one. The marks are for the position after it.
pub fn warning(game: &Game, intended: Move, language: Language) -> Option<CoachWarning> {
    if let Some(exact) = super::ending::warning(game, intended, language) {
        return Some(exact);
    }
    let judged = advice::blunder(game, intended)?;
    let is_capture = game.position().captured_by(intended).is_some();
    let is_allowed = matches!(judged.remark, review::Remark::Allows(_));
    let loss = judged.loss.as_ref().filter(|loss| is_allowed || loss.catches_piece());
    let marks = loss.map(marks_of_combination).unwrap_or_default();
    let text = match &judged.remark {
        review::Remark::Misses(win) if matches!(win.prize, Prize::Material(_)) && is_capture && loss.is_none() => {
            language.phrase("coach-more-to-win")
        }
        _ => words::review::danger(&judged, language)?,
    };
    Some(CoachWarning {
        uci: intended.uci(game.position().variant()).to_string(),
        played: moves::plies(game.position(), &[intended], language).pop()?,
        remark: Remark { headline: language.phrase("coach-are-you-sure"), text, marks, rule: None },
    })
}

pub fn hint_steps(hint: &Hint, position: &Position, language: Language) -> Vec<Remark> {
    let in_danger = if let Idea::Save(piece) = hint.idea { vec![SquareName(piece.square)] } else { Vec::new() };
    let marks = [
        Marks { rings: in_danger, ..Marks::default() },
        Marks { rings: squares(hint.best.from().into()), ..Marks::default() },
        way_of(hint.best, position),
    ];
    let step = |((number, sentences), marks): ((usize, Vec<Message>), Marks)| Remark {
        headline: language.say(&Message::new("coach-hint-step").number("number", number)),
        text: language.say_all(sentences),
        marks,
        rule: None,
    };
    (1..).zip(words::coach::hint(hint, position)).zip(marks).map(step).collect()
}

pub fn way_of(legal: Move, position: &Position) -> Marks {
    Marks { arrows: vec![moves::way(legal, position.variant())], ..Marks::default() }
}

/// What to draw, and the rule of the rulebook that says more.
fn illustration(tip: &Tip, position: &Position) -> (Marks, Option<&'static str>) {
    match tip {
        Tip::MateThreat(mate) => (way_of(*mate, position), None),
        Tip::Danger(attacks) => {
            let rings = attacks.iter().map(|attack| SquareName(attack.victim.square)).collect();
            let arrows = attacks.iter().map(|attack| arrow(attack.attacker.square, attack.victim.square)).collect();
            (Marks { rings, arrows, ..Marks::default() }, None)
        }
        Tip::NewPhase(_) => (Marks::default(), Some("phases")),
        Tip::Castle(castling) => (way_of(*castling, position), Some("castle-early")),
        Tip::OpenFile(rook) => (way_of(*rook, position), Some("open-lines")),
        Tip::LoosePiece(piece) => (Marks { rings: squares(piece.square.into()), ..Marks::default() }, Some("protect")),
    }
}
