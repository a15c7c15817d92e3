//! Answers about a position that somebody has copied from a wooden board.

use touchmove_arbiter::{Game, RuleSet};
use touchmove_rules::{Position, Setup, SetupFault, Side};

use super::api::{Answer, AttemptAnswer, Question};
use super::past::Past;
use super::slips::slip_in;
use crate::board::{Marks, Speaker, Verdict, can_claim, moves, refused, squares, verdict};
use crate::common::FieldFault;
use crate::table::{Step, put_to_arbiter, with_short_line};
use crate::words::{self, Language, Message};

/// With so few pieces left, players may well have gone fifty moves with no capture or pawn move.
const ENDGAME_PIECES: usize = 7;
/// From here on, the moves towards the fifty are worth telling.
const MANY_QUIET_MOVES: usize = 25;

/// This may search for a mate. It fails only if the question cannot be read; an impossible set-up is an answer.
pub fn answer(question: &Question, language: Language) -> Result<Answer, FieldFault> {
    let past = Past::of(question)?;
    let answer = match past.position {
        Ok(position) => possible(question, &past, position, language),
        Err(fault) => impossible(&past.setup, fault, language),
    };
    // Whoever tries moves has heard of the slip, and wants the board as it is.
    let is_as_set_up = question.moves.as_ref().is_none_or(Vec::is_empty) && answer.verdict.is_none();
    Ok(match slip_in(&past.setup).filter(|_| is_as_set_up) {
        Some(slip) => Answer {
            slip: Some(slip.name),
            headline: language.say(&slip.headline),
            text: language.say(&slip.advice),
            marks: Marks { rings: squares(slip.squares), ..Marks::default() },
            ..answer
        },
        None => answer,
    })
}

fn possible(question: &Question, past: &Past, position: Position, language: Language) -> Answer {
    let speaker = Speaker::nameless(language);
    let game = Game::new(position, question.rules.unwrap_or_default().into());
    let verdict = game.ending().map(|ending| verdict(&game, ending, &speaker));
    let (finding, headline, text, marks) = match game.ending().zip(verdict.clone()) {
        Some((ending, Verdict { headline, text, marks, .. })) => (ending.name(), headline, text, marks),
        None => {
            let (finding, headline) =
                if position.is_check() { ("check", "headline-check") } else { ("playing", "headline-playing") };
            let count = Message::new("move-count").number("count", position.count_legal_moves());
            let sentences = moves::check(&position).into_iter().chain([speaker.about(position.turn(), count)]);
            let sentences = sentences.chain(fifty_moves(&game, past, &speaker));
            (finding, language.phrase(headline), language.say_all(sentences), moves::check_marks(&position))
        }
    };
    // Even in a dead position people want to see where a piece could go, so these games are not judged.
    let moves_in = |position| moves::legal_moves(&Game::restore(position, RuleSet::Fide), language);
    Answer {
        fen: position.to_string(),
        turn: position.turn().into(),
        finding,
        slip: None,
        headline,
        text,
        marks,
        checked: moves::checked(&position),
        verdict,
        legal: moves_in(position),
        castlings: moves::castlings(&position, position.turn()),
        waiting: past.for_certain(&position).pass().map(moves_in).unwrap_or_default(),
        doubts: past.doubts(&position, language),
        attempt: question.attempt.as_deref().map(|typed| attempt(&position, typed, &speaker)),
        flag: question.flag.and_then(|flagged| flag(game, flagged.into(), &speaker)),
    }
}

fn fifty_moves(game: &Game, past: &Past, speaker: &Speaker) -> Option<Message> {
    let position = game.position();
    let rules = game.rules().name();
    let quiet_moves = position.halfmove_clock() as usize / 2;
    if let Some(&claim) = game.claims().first() {
        Some(speaker.about(position.turn(), can_claim(claim)))
    } else if past.knows_move_count(position) {
        let counted = Message::new("fifty-counted").number("moves", quiet_moves).with("rules", rules);
        (quiet_moves >= MANY_QUIET_MOVES).then_some(counted)
    } else {
        let is_endgame = position.board().occupied().len() <= ENDGAME_PIECES;
        is_endgame.then(|| Message::new("fifty-unknown").with("rules", rules))
    }
}

fn impossible(setup: &Setup, fault: SetupFault, language: Language) -> Answer {
    Answer {
        fen: setup.to_string(),
        turn: setup.turn.into(),
        finding: "impossible",
        slip: None,
        headline: language.phrase("headline-impossible"),
        text: language.say(&words::fen_fault(fault.into())),
        marks: Marks { rings: squares(fault.squares()), ..Marks::default() },
        checked: None,
        verdict: None,
        legal: Vec::new(),
        castlings: Vec::new(),
        waiting: Vec::new(),
        doubts: Vec::new(),
        attempt: None,
        flag: None,
    }
}

fn attempt(position: &Position, typed: &str, speaker: &Speaker) -> AttemptAnswer {
    let language = speaker.language;
    let mut game = Game::restore(*position, RuleSet::Fide);
    match put_to_arbiter(&mut game, &Step::Move(typed.to_owned()), language.letters()) {
        Ok(()) => AttemptAnswer {
            text: format!("{} {}", language.phrase("move-allowed"), moves::spoken(position, game.moves()[0], speaker)),
            marks: Marks { arrows: vec![moves::way(game.moves()[0], position.variant())], ..Marks::default() },
            rule: None,
            uci: Some(game.moves()[0].uci(position.variant()).to_string()),
            played: moves::plies(position, game.moves(), language).pop(),
        },
        Err(refusal) => {
            let refused = refused(0, &refusal, position, language);
            AttemptAnswer { text: refused.text, marks: refused.marks, rule: refused.rule, uci: None, played: None }
        }
    }
}

/// If the game is already over, its ending stands.
fn flag(mut game: Game, flagged: Side, speaker: &Speaker) -> Option<Verdict> {
    if game.ending().is_none() {
        game.flag(flagged).ok()?;
    }
    Some(verdict(&game, &with_short_line(game.ending()?, &game), speaker))
}
