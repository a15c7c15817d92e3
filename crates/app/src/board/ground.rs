//! Moves on a board that may or may not be a position.

use touchmove_arbiter::{Game, RuleSet};
use touchmove_coach::lesson::Ground;
use touchmove_notation::{MoveFault, san};
use touchmove_rules::{Attempt, Role};

use super::api::{LegalMove, Refused};
use super::{Speaker, free, moves, refusal};
use crate::{table::Refusal, words::Language};

pub fn legal_moves(ground: &Ground, language: Language) -> Vec<LegalMove> {
    match ground {
        Ground::Game(position) => moves::legal_moves(&Game::restore(*position, RuleSet::Fide), language),
        Ground::Free(board) => free::legal_moves(board),
    }
}

pub fn refused(fault: MoveFault, typed: &str, ground: &Ground, language: Language) -> Refused {
    match ground {
        Ground::Game(position) => {
            refusal::refused(0, &Refusal::Move { fault, typed: typed.into() }, position, language)
        }
        Ground::Free(board) => free::refused(fault, typed, board, language),
    }
}

/// A legal move in words.
pub fn spoken(before: &Ground, legal: Attempt, language: Language) -> String {
    let speaker = Speaker::nameless(language);
    match before {
        Ground::Game(position) => {
            position.judge(legal).map(|played| moves::spoken(position, played, &speaker)).unwrap_or_default()
        }
        Ground::Free(board) => free::spoken(board, legal, &speaker),
    }
}

/// A legal move in notation; on a free board in the long form, which beginners find easier.
pub fn written(before: &Ground, legal: Attempt, language: Language) -> String {
    let letters = language.letters();
    if let Some((position, Ok(played))) = before.position().map(|position| (position, position.judge(legal))) {
        return san(position, played, letters);
    }
    let role = before.board().role_at(legal.from).filter(|&role| role != Role::Pawn);
    let mut text: String = role.map(|role| letters.of(role)).into_iter().collect();
    text += &format!("{}{}{}", legal.from, if before.prey(legal).is_some() { "x" } else { "-" }, legal.to);
    text.extend(legal.promotion.into_iter().flat_map(|role| ['=', letters.of(role)]));
    text
}
