//! Points and games as the boards have them, which is all that ranks a tournament without rounds.

use std::cmp::Reverse;

use touchmove_pairing::Points;
use touchmove_rules::Side;

use super::api::{BoardResult, SimulScore};
use super::round::Board;
use super::roundless::GIVER;
use super::tournament::Tournament;
use super::view::figure;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub points: Points,
    /// Those that were played, and won, drawn or lost.
    pub games: usize,
}

impl Score {
    pub fn add(&mut self, result: BoardResult, side: Side) {
        self.points = self.points + result.points(side);
        self.games += usize::from(result.is_rateable());
    }
}

/// For a list that is in order, each one's place. Those with the same `rank` share one.
pub fn places<T, Rank: PartialEq>(ordered: &[T], rank: impl Fn(&T) -> Rank) -> Vec<usize> {
    let mut places = Vec::new();
    for equals in ordered.chunk_by(|one, other| rank(one) == rank(other)) {
        places.resize(places.len() + equals.len(), places.len() + 1);
    }
    places
}

impl Tournament {
    /// Those that the standings count, with their results.
    pub(super) fn counted_boards(&self) -> impl Iterator<Item = (&Board, BoardResult)> {
        let rounds = if self.has_rounds() { self.rounds_complete() } else { self.rounds.len() };
        self.rounds[..rounds]
            .iter()
            .flat_map(|round| &round.sheet.boards)
            .filter_map(|board| Some((board, board.result?)))
    }

    /// By player. Byes are not in it.
    pub(super) fn scores(&self) -> Vec<Score> {
        let mut scores = vec![Score::default(); self.entrants.len()];
        for (board, result) in self.counted_boards() {
            Side::ALL.into_iter().for_each(|side| scores[board.players[side]].add(result, side));
        }
        scores
    }

    /// Each place with its player and their score. Children come and go, so no tie-break would be fair.
    pub(super) fn ranked_by_points(&self) -> Vec<(usize, usize, Score)> {
        let mut scores: Vec<_> = self.scores().into_iter().enumerate().collect();
        scores.sort_by_key(|(_, score)| (Reverse(score.points), score.games == 0));
        let places = places(&scores, |(_, score)| score.points);
        places.into_iter().zip(scores).map(|(place, (player, score))| (place, player, score)).collect()
    }

    pub(super) fn simul_score(&self) -> Option<SimulScore> {
        let scores = self.is_simul().then(|| self.scores())?;
        let giver = scores.get(GIVER)?.points;
        let guests = scores[GIVER + 1..].iter().map(|score| score.points).sum();
        Some(SimulScore { giver: figure(giver), guests: figure(guests) })
    }
}
