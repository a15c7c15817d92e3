//! One turn of a level below full strength.

use std::cmp::Reverse;

use touchmove_rules::{Move, Position, Role};

use super::{
    Choice, GameSoFar,
    dice::{BIT, Dice},
    features::Scene,
    glance::{self, PAWN},
    instinct,
    sight::{Sight, lead, material},
    style::{Foresight, Style},
};
use crate::{Limits, Score, score::DRAW};

/// For this many moves every level is at least as varied as people are.
const OPENING_MOVES: u32 = 4;
/// A game that is set up with fewer pieces has no opening.
const OPENING_PIECES: usize = 28;
const PEOPLES_TEMPERATURE: i32 = 100;
/// A move that is this much less likely than the likeliest never comes to mind. Such moves look like accidents.
const UNTHINKABLE: i32 = 9 * BIT;

/// Technique takes over against a bare king, or after this many plies without a capture or pawn move,
const PATIENCE: u32 = 8;
/// with a lead of this many pawns,
const WINNING_LEAD: i32 = 3;
/// against pieces, other than pawns, that are worth no more than this.
const FEW_DEFENDERS: i32 = 9;

/// No lead counts for more than this, in centipawns, and a mate counts for more still:
const LARGEST_LEAD: i32 = 50 * PAWN;
/// this much for each move by which it is shorter than
const SOONER_MATE: i32 = 3 * PAWN;
/// this many moves.
const DISTANT_MATE: i32 = 10;

/// A move that the level thinks of.
struct Candidate {
    legal: Move,
    instinct: i32,
}

/// Chooses among `allowed`, or among all legal moves if none of those is legal.
pub fn choose(style: &Style, game: &GameSoFar, seed: u64, allowed: &[Move]) -> Option<Choice> {
    let position = game.position();
    if let Some(nodes) = style.technique.filter(|_| calls_for_technique(position)) {
        let found = game.search_briefly(&Limits { root_moves: allowed.to_vec(), ..Limits::nodes(nodes) });
        return Some(Choice { best: found.best_move()?, score: found.score() });
    }
    let dice = Dice::new(seed).with(game.earlier().len() as u64).with(position.board().occupied().0);
    let recapture_on = game.recent.recapture_on();
    let rates = instinct::miss_rates();
    let sight = Sight::new(position.turn(), recapture_on, &rates, style.carelessness, dice.with(0));
    let candidates = candidates(style, game, &sight, allowed);
    let scores = scores(style, game, &sight, &candidates);

    let in_opening = position.fullmove_number() <= OPENING_MOVES && position.board().occupied().len() >= OPENING_PIECES;
    let temperature = if in_opening { style.temperature.max(PEOPLES_TEMPERATURE) } else { style.temperature };
    let appeal = |(candidate, &score): (&Candidate, &Score)| {
        let by_score = i64::from(bounded(score)) * i64::from(style.trust * BIT) / i64::from(100 * PAWN);
        candidate.instinct * PEOPLES_TEMPERATURE / temperature + by_score as i32
    };
    let picked = dice.with(1).pick(&candidates.iter().zip(&scores).map(appeal).collect::<Vec<_>>())?;
    Some(Choice { best: candidates[picked].legal, score: scores[picked] })
}

fn calls_for_technique(position: &Position) -> bool {
    let board = position.board();
    let us = position.turn();
    let defenders = material(board, !us) - board.pieces(!us, Role::Pawn).len() as i32;
    let is_due = position.halfmove_clock() >= PATIENCE || material(board, !us) == 0;
    is_due && lead(board, us) >= WINNING_LEAD && defenders <= FEW_DEFENDERS
}

/// The moves that come to mind, the likeliest first.
fn candidates(style: &Style, game: &GameSoFar, sight: &Sight, allowed: &[Move]) -> Vec<Candidate> {
    let position = game.position();
    let mut moves = position.legal_moves().to_vec();
    narrow(&mut moves, |legal| allowed.contains(&legal));
    narrow(&mut moves, |legal| {
        let wins = position.captured_by(legal).is_some() || position.play_unchecked(legal).is_checkmate();
        !wins || sight.notices(position, legal)
    });
    let instincts = instinct::preferences(&Scene::new(position, game.recent, sight), &moves);
    let likeliest = instincts.iter().copied().max().unwrap_or_default();
    let rated = moves.into_iter().zip(instincts).map(|(legal, instinct)| Candidate { legal, instinct });
    let mut candidates: Vec<_> = rated.filter(|candidate| likeliest - candidate.instinct < UNTHINKABLE).collect();
    candidates.sort_by_key(|candidate| Reverse(candidate.instinct));
    candidates.truncate(style.candidates);
    candidates
}

/// Keeps the moves that pass the test, unless none does.
fn narrow(moves: &mut Vec<Move>, test: impl Fn(Move) -> bool) {
    if moves.iter().any(|&legal| test(legal)) {
        moves.retain(|&legal| test(legal));
    }
}

/// What the level believes each candidate to be worth.
fn scores(style: &Style, game: &GameSoFar, sight: &Sight, candidates: &[Candidate]) -> Vec<Score> {
    let moves: Vec<Move> = candidates.iter().map(|candidate| candidate.legal).collect();
    match style.foresight {
        Foresight::Glance(plies) => {
            let afters = moves.iter().map(|&legal| game.position().play_unchecked(legal));
            let value = |after| if game.is_drawn_by(&after) { DRAW } else { glance::value(&after, plies, sight) };
            afters.map(value).map(Score::from_value).collect()
        }
        Foresight::Search(nodes) => {
            let limits = Limits { lines: moves.len(), root_moves: moves.clone(), ..Limits::nodes(nodes) };
            let found = game.search_briefly(&limits);
            let line_of = |legal| found.lines.iter().find(|line| line.moves.first() == Some(legal));
            moves.iter().map(|legal| line_of(legal).map_or(found.score(), |line| line.score)).collect()
        }
    }
}

/// Centipawns, with mates near enough to the other scores to be weighed against instinct.
fn bounded(score: Score) -> i32 {
    match score {
        Score::Centipawns(centipawns) => centipawns.clamp(-LARGEST_LEAD, LARGEST_LEAD),
        Score::Mate(moves) => {
            let size = LARGEST_LEAD + SOONER_MATE * (DISTANT_MATE - moves.abs()).max(0);
            if moves > 0 { size } else { -size }
        }
    }
}
