//! Teams are ranked by their share of the points against everybody else. A sum, or the best few, would favour a large
//! team, and counting games among its own players would pull a large team towards a half.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use touchmove_rules::Side;

use super::api::{TeamView, TournamentStage};
use super::scores::{Score, places};
use super::standings::uncounted;
use super::tournament::Tournament;
use super::view::{Cast, figure};
use crate::common::checked_name;
use crate::words::Message;

/// A team with fewer comes after the others, so that one lucky game wins no cup.
const FEWEST_GAMES: usize = 3;
/// Shares are compared in so many parts, which tells any two apart.
const FINE: u64 = 1 << 32;

struct Team<'a> {
    name: &'a str,
    players: usize,
    score: Score,
}

impl Team<'_> {
    /// Its points out of `whole` games, rounded.
    fn share(&self, whole: u64) -> u64 {
        let most = 4 * self.score.games as u64;
        (u64::from(self.score.points.quarters()) * whole + most / 2).checked_div(most).unwrap_or(0)
    }

    fn rank(&self) -> (bool, bool, u64) {
        (self.score.games >= FEWEST_GAMES, self.score.games > 0, self.share(FINE))
    }
}

impl Tournament {
    pub(super) fn set_team(&mut self, player: usize, team: Option<&str>) -> Result<(), Message> {
        self.entrants[player].team = checked_name(team)?;
        Ok(())
    }

    /// Keeps each player's class, unless the teams were final `before`.
    pub fn note_classes(&mut self, before: &Self, class_of: impl Fn(&str) -> Option<String>) {
        if self.plan.teams && !before.has_final_teams() {
            self.entrants.iter_mut().for_each(|entrant| entrant.class = class_of(&entrant.player));
        }
    }

    fn has_final_teams(&self) -> bool {
        self.plan.teams && self.stage() == TournamentStage::Over
    }

    /// By player.
    pub(super) fn teams<'a>(&'a self, cast: &'a Cast) -> Vec<Option<&'a str>> {
        let is_final = self.has_final_teams();
        let team = |player: usize| {
            let entrant = &self.entrants[player];
            let class = if is_final { &entrant.class } else { &cast.people[player].class };
            entrant.team.as_deref().or(class.as_deref()).filter(|_| self.plan.teams && !self.is_giver(player))
        };
        (0..self.entrants.len()).map(team).collect()
    }
}

pub fn team_standings(tournament: &Tournament, cast: &Cast) -> Vec<TeamView> {
    if !tournament.plan.teams {
        return Vec::new();
    }
    let names = tournament.teams(cast);
    let keys: Vec<_> = names.iter().map(|name| name.map(|name| name.to_lowercase().replace(' ', ""))).collect();
    let mut teams = BTreeMap::new();
    for (key, name) in keys.iter().flatten().zip(names.into_iter().flatten()) {
        teams.entry(key).or_insert(Team { name, players: 0, score: Score::default() }).players += 1;
    }
    let uncounted = uncounted(tournament);
    for (board, result) in tournament.counted_boards().filter(|(_, result)| result.is_rateable()) {
        let is_counted = !uncounted.iter().any(|&player| board.side_of(player).is_some());
        for side in Side::ALL {
            let own = &keys[board.players[side]];
            let team = own.as_ref().and_then(|key| teams.get_mut(key));
            if let Some(team) = team.filter(|_| is_counted && *own != keys[board.players[!side]]) {
                team.score.add(result, side);
            }
        }
    }
    let mut teams: Vec<_> = teams.into_values().collect();
    teams.sort_by_key(|team| Reverse(team.rank()));
    let view = |(team, place): (&Team, usize)| TeamView {
        name: team.name.to_owned(),
        place,
        players: team.players,
        games: team.score.games,
        points: figure(team.score.points),
        percent: team.share(100) as usize,
    };
    teams.iter().zip(places(&teams, Team::rank)).map(view).collect()
}
