//! The moves that come to a person's mind, and what a short look shows of each.

use std::cmp::Reverse;

use touchmove_rules::Move;

use super::{
    GameSoFar,
    dice::BIT,
    features::{Description, Person},
    glance::PAWN,
    sight::Sight,
};
use crate::{Limits, Score, score::DRAW, weights};

/// A move that is this much less likely than the likeliest never comes to mind. Such moves look like accidents.
const UNTHINKABLE: i32 = 9 * BIT;
/// With fewer nodes there is no search, and the glance's values stand.
const FEWEST_NODES: u64 = 100;

/// A lead counts in full up to the first of these, in centipawns, by half up to the second, and then by a quarter.
const LEADS: [i32; 2] = [2 * PAWN, 6 * PAWN];
/// No lead counts for more than this, and a mate counts for more still:
const LARGEST_LEAD: i32 = 10 * PAWN;
/// this much for each move by which it is shorter than
const SOONER_MATE: i32 = PAWN / 2;
/// this many moves.
const DISTANT_MATE: i32 = 10;

/// A move that a person thinks of.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    /// The move.
    pub legal: Move,
    /// How much the network likes it, in [`BIT`]s.
    pub instinct: i32,
    /// What it seems to be worth.
    pub score: Score,
}

/// Up to `count` moves, the likeliest first, among `allowed`, or among all legal moves if none of those is legal.
pub fn think_of(game: &GameSoFar, person: Person, sight: &Sight, allowed: &[Move], count: usize) -> Vec<Candidate> {
    let position = game.position();
    let mut moves = position.legal_moves().to_vec();
    narrow(&mut moves, |legal| allowed.contains(&legal));
    narrow(&mut moves, |legal| {
        let wins = position.captured_by(legal).is_some() || position.play_unchecked(legal).is_checkmate();
        !wins || sight.notices(position, legal)
    });
    let turn = Description::new(game, &moves, person, sight);
    let instincts = weights::people().preferences(&turn);
    let likeliest = instincts.iter().copied().max().unwrap_or_default();
    let rated = moves.into_iter().zip(instincts).zip(turn.settled);
    let rated = rated.map(|((legal, instinct), value)| Candidate { legal, instinct, score: Score::Centipawns(value) });
    let mut candidates: Vec<_> = rated.filter(|candidate| likeliest - candidate.instinct < UNTHINKABLE).collect();
    candidates.sort_by_key(|candidate| Reverse(candidate.instinct));
    candidates.truncate(count);
    candidates
}

/// Keeps the moves that pass the test, unless none does.
fn narrow(moves: &mut Vec<Move>, test: impl Fn(Move) -> bool) {
    if moves.iter().any(|&legal| test(legal)) {
        moves.retain(|&legal| test(legal));
    }
}

/// Scores the candidates by a search of so many nodes. A move that ends the game, or repeats it, is seen without one.
pub fn look_ahead(game: &GameSoFar, candidates: &mut [Candidate], nodes: u64) {
    if nodes >= FEWEST_NODES && candidates.len() > 1 {
        let root_moves = candidates.iter().map(|candidate| candidate.legal).collect();
        let found = game.search_briefly(&Limits { lines: candidates.len(), root_moves, ..Limits::nodes(nodes) });
        for candidate in candidates.iter_mut() {
            let line = found.lines.iter().find(|line| line.moves.first() == Some(&candidate.legal));
            candidate.score = line.map_or(candidate.score, |line| line.score);
        }
    }
    for candidate in candidates {
        let after = game.position().play_unchecked(candidate.legal);
        if after.is_checkmate() {
            candidate.score = Score::Mate(1);
        } else if game.is_drawn_by(&after) {
            candidate.score = Score::Centipawns(DRAW);
        }
    }
}

impl Candidate {
    /// Its score as people feel it, in centipawns: a pawn matters less in a game that is decided, but never nothing.
    pub fn felt_value(&self) -> i32 {
        match self.score {
            Score::Centipawns(value) => {
                let [near, far] = LEADS.map(|lead| value.clamp(-lead, lead));
                (near + (far - near) / 2 + (value - far) / 4).clamp(-LARGEST_LEAD, LARGEST_LEAD)
            }
            Score::Mate(moves) => {
                let size = LARGEST_LEAD + SOONER_MATE * (DISTANT_MATE - moves.abs()).max(0);
                if moves > 0 { size } else { -size }
            }
        }
    }
}
