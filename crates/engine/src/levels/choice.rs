//! One turn of a level below full strength.

use touchmove_rules::{Move, Position, Role};

use super::{
    Choice, GameSoFar,
    candidates::{Candidate, look_ahead, think_of},
    dice::{BIT, Dice},
    features::Person,
    glance::PAWN,
    sight::{Sight, lead, material},
    style::{Phase, Style},
};
use crate::{Limits, weights};

const CANDIDATES: usize = 10;
/// For this many moves every level is at least as varied as people are.
const OPENING_MOVES: u32 = 4;
/// A game that is set up with fewer pieces has no opening.
const OPENING_PIECES: usize = 28;
const PEOPLES_TEMPERATURE: i32 = 100;

/// Technique takes over against a bare king, or after this many plies without a capture or pawn move,
const PATIENCE: u32 = 8;
/// with a lead of this many pawns,
const WINNING_LEAD: i32 = 3;
/// against pieces, other than pawns, that are worth no more than this,
const FEW_DEFENDERS: i32 = 9;
/// if the level has this many nodes for it.
const LEAST_TECHNIQUE: i32 = 100;

/// Draws one of `allowed`, or of all legal moves if none of those is legal.
pub fn draw(rating: u16, game: &GameSoFar, seed: u64, allowed: &[Move]) -> Option<Choice> {
    let style = Style::of(rating);
    let position = game.position();
    let is_bare = material(position.board(), !position.turn()) == 0;
    if let Some(choice) =
        (is_bare || position.halfmove_clock() >= PATIENCE).then(|| finish(&style, game, allowed)).flatten()
    {
        return Some(choice);
    }
    let dice = Dice::new(seed).with(game.earlier().len() as u64).with(position.board().occupied().0);
    let rates = &weights::people().miss_rates;
    let sight = Sight::new(position.turn(), game.recapture_on(), rates, style.carelessness, dice.with(0));
    let mut candidates = think_of(game, Person::rated(rating), &sight, allowed, CANDIDATES);
    look_ahead(game, &mut candidates, style.nodes as u64);

    let in_opening = position.fullmove_number() <= OPENING_MOVES && position.board().occupied().len() >= OPENING_PIECES;
    let temperature = if in_opening { style.temperature.max(PEOPLES_TEMPERATURE) } else { style.temperature };
    let trust = style.trust[Phase::of(position) as usize];
    let appeal = |candidate: &Candidate| {
        candidate.instinct * PEOPLES_TEMPERATURE / temperature + candidate.felt_value() * trust * BIT / (100 * PAWN)
    };
    let picked = candidates[dice.with(1).pick(&candidates.iter().map(appeal).collect::<Vec<_>>())?];
    Some(Choice { best: picked.legal, score: picked.score })
}

/// The real search's move, if this is a won ending and the level knows how to finish one.
pub fn finish(style: &Style, game: &GameSoFar, allowed: &[Move]) -> Option<Choice> {
    if style.technique < LEAST_TECHNIQUE || !is_won_ending(game.position()) {
        return None;
    }
    let found = game.search_briefly(&Limits { root_moves: allowed.to_vec(), ..Limits::nodes(style.technique as u64) });
    Some(Choice { best: found.best_move()?, score: found.score() })
}

fn is_won_ending(position: &Position) -> bool {
    let board = position.board();
    let us = position.turn();
    let defenders = material(board, !us) - board.pieces(!us, Role::Pawn).len() as i32;
    lead(board, us) >= WINNING_LEAD && defenders <= FEW_DEFENDERS
}
