//! Moves on a board that may or may not be a position.

use touchmove_arbiter::{Game, RuleSet};
use touchmove_coach::lesson::{FreeBoard, Ground};
use touchmove_notation::{MoveFault, castling_rooks_at_home, is_chess960_fen, read_fen, read_setup, san};
use touchmove_rules::{Attempt, Position, Role, Setup};

use super::api::{LegalMove, Refused};
use super::{Speaker, free, moves, refusal};
use crate::table::{Refusal, variant};
use crate::words::{self, Language, Message};

/// A position if it is one, and a free board if not.
pub fn any_ground(setup: Setup) -> Ground {
    Position::new(setup).map_or(Ground::Free(with_a_mover(FreeBoard::new(setup.board, setup.turn))), Ground::Game)
}

/// A side that is alone on the board always has the move.
pub fn with_a_mover(free: FreeBoard) -> FreeBoard {
    let is_alone = free.board().side(free.turn()).is_empty() && free.board().occupied().any();
    if is_alone { free.pass() } else { free }
}

/// Any board, from a FEN as people paste it. If that says nothing of castling, kings and rooks at home may castle.
pub fn read_ground(text: &str) -> Result<Ground, Message> {
    let variant = variant(is_chess960_fen(text));
    let (mut setup, _) = read_setup(text, variant).map_err(words::fen_fault)?;
    if text.split_whitespace().count() <= 2 && !text.contains(['_', '%']) {
        setup.castling_rooks = castling_rooks_at_home(&setup);
        return Ok(any_ground(setup));
    }
    Ok(read_fen(text, variant).map_or_else(|_| any_ground(setup), |pasted| Ground::Game(pasted.position)))
}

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
