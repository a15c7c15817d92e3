//! What the rounds so far mean for one player's pairing.

use std::cmp::Ordering;

use crate::{Points, Tournament, sides::History};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Float {
    Down,
    Up,
}

pub struct Entrant {
    pub player: usize,
    pub points: Points,
    pub history: History,
    /// In the last round, and in the one before.
    pub floats: [Option<Float>; 2],
    pub is_topscorer: bool,
    pub may_have_bye: bool,
    pub rounds_without_game: usize,
    pub opponents: Vec<usize>,
}

impl Entrant {
    pub fn ranked(tournament: &Tournament) -> Vec<Self> {
        let round = tournament.rounds();
        let histories = History::of_all(tournament, round, |player| tournament.sits_out(round, player).is_none());
        let mut present: Vec<_> = tournament.present().collect();
        present.sort_by_cached_key(|&player| tournament.rank_key(round, player));
        present.into_iter().map(|player| Self::new(tournament, player, histories[player].clone())).collect()
    }

    fn new(tournament: &Tournament, player: usize, history: History) -> Self {
        let round = tournament.rounds();
        let entries = tournament.entries(player);
        let points = tournament.points(player);
        let opponents: Vec<_> = entries.iter().filter_map(|entry| Some(entry.game()?.0)).collect();
        Self {
            player,
            points,
            history,
            floats: [1, 2].map(|ago| float(tournament, round.checked_sub(ago)?, player)),
            is_topscorer: tournament.planned_rounds == Some(round + 1) && points > Points::from_halves(round as u32),
            may_have_bye: !entries.iter().any(|entry| entry.is_free_point()),
            rounds_without_game: round - opponents.len(),
            opponents,
        }
    }

    pub fn may_meet(&self, other: &Self) -> bool {
        let need_the_same = self.history.need().is_some() && self.history.need() == other.history.need();
        !self.opponents.contains(&other.player) && (!need_the_same || self.is_topscorer || other.is_topscorer)
    }
}

fn float(tournament: &Tournament, round: usize, player: usize) -> Option<Float> {
    let entry = tournament.entries(player)[round];
    let Some((opponent, _)) = entry.game() else { return (entry.points() > Points::ZERO).then_some(Float::Down) };
    match tournament.points_before(round, player).cmp(&tournament.points_before(round, opponent)) {
        Ordering::Greater => Some(Float::Down),
        Ordering::Less => Some(Float::Up),
        Ordering::Equal => None,
    }
}
