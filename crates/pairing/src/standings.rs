//! Points and tie-breaks (FIDE Handbook C.07, from March 2026).

use std::cmp::Reverse;

use crate::{Entry, MAX_ROUNDS, Points, Side, System, TieBreak, Tournament, encounter};

/// A line of the standings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    /// Who it is.
    pub player: usize,
    /// From 1. Players whom nothing tells apart share it.
    pub rank: usize,
    /// From games and byes.
    pub points: Points,
    /// Each tie-break with its value, in order.
    pub tie_breaks: Vec<(TieBreak, Points)>,
}

impl Standing {
    /// The tie-break that tells two players with the same points apart, with this player's value and the other's.
    pub fn decided_by(&self, other: &Self) -> Option<(TieBreak, Points, Points)> {
        let values = self.tie_breaks.iter().zip(&other.tie_breaks);
        let first = values
            .map(|(&(tie_break, own), &(_, theirs))| (tie_break, own, theirs))
            .find(|(_, own, theirs)| own != theirs);
        first.filter(|_| self.points == other.points)
    }

    fn is_tied_with(&self, other: &Self) -> bool {
        self.points == other.points && self.tie_breaks == other.tie_breaks
    }
}

impl Tournament {
    /// Everyone, the best first. A game without a result counts for nothing yet. Whoever
    /// [has left early](Self::has_left_early) comes last, and no game of theirs counts for anybody.
    pub fn standings(&self, tie_breaks: &[TieBreak]) -> Vec<Standing> {
        let (left, stayed): (Vec<_>, _) = (0..self.players().len()).partition(|&player| self.has_left_early(player));
        let counted = self.without_games_of(&left);
        let mut standings = counted.ranked(&stayed, tie_breaks, 1);
        standings.extend(counted.ranked(&left, tie_breaks, stayed.len() + 1));
        standings
    }

    /// Whether a player has left a round robin with fewer than half of their games played (FIDE Handbook C.05).
    pub fn has_left_early(&self, player: usize) -> bool {
        let players = self.players().len();
        let Some(rounds) = self.system().rounds_for(players).filter(|&rounds| rounds > 0) else { return false };
        let games = rounds / (players.next_multiple_of(2) - 1) * (players - 1);
        let entries = self.entries(player);
        let to_come = self.rounds()..self.planned_rounds.unwrap_or(rounds).min(MAX_ROUNDS);
        let has_left = match to_come.is_empty() {
            true => {
                entries.iter().rfind(|entry| entry.opponent().is_some()).is_some_and(|last| last.is_voluntary_absence())
            }
            false => to_come.clone().all(|round| self.sits_out(round, player).is_some()),
        };
        // A tournament that was ended early had fewer games to play.
        let games =
            if to_come.is_empty() { entries.iter().filter_map(|entry| entry.opponent()).count() } else { games };
        let completed = entries.iter().filter(|entry| entry.game().is_some() || entry.is_free_point()).count();
        has_left && 2 * completed < games
    }

    fn ranked(&self, players: &[usize], tie_breaks: &[TieBreak], mut rank: usize) -> Vec<Standing> {
        let line = |player| Standing { player, rank: 1, points: self.points(player), tie_breaks: Vec::new() };
        let mut standings: Vec<_> = players.iter().copied().map(line).collect();
        standings.sort_by_key(|standing| Reverse(standing.points));
        for &tie_break in tie_breaks {
            standings.chunk_by_mut(Standing::is_tied_with).for_each(|tied| self.break_tie(tie_break, tied));
        }
        for tied in standings.chunk_by_mut(Standing::is_tied_with) {
            tied.iter_mut().for_each(|standing| standing.rank = rank);
            rank += tied.len();
        }
        standings
    }

    fn break_tie(&self, tie_break: TieBreak, tied: &mut [Standing]) {
        let players: Vec<_> = tied.iter().map(|standing| standing.player).collect();
        let values: Vec<_> = match tie_break {
            TieBreak::DirectEncounter => encounter::places(self, &players).into_iter().map(Points::whole).collect(),
            _ => players.iter().map(|&player| self.value(tie_break, player)).collect(),
        };
        for (standing, value) in tied.iter_mut().zip(values) {
            standing.tie_breaks.push((tie_break, value));
        }
        let last = |standing: &Standing| standing.tie_breaks.last().map(|&(_, value)| value);
        match tie_break {
            TieBreak::DirectEncounter => tied.sort_by_key(last),
            _ => tied.sort_by_key(|standing| Reverse(last(standing))),
        }
    }

    fn value(&self, tie_break: TieBreak, player: usize) -> Points {
        let entries = self.entries(player);
        let count =
            |counts: &dyn Fn(Entry) -> bool| Points::whole(entries.iter().filter(|&&entry| counts(entry)).count());
        let is_win = |entry: Entry| entry.points() == Points::ONE;
        let is_with_black = |entry: Entry| matches!(entry.game(), Some((_, Side::Black)));
        match tie_break {
            TieBreak::Buchholz => self.buchholz(player, 0, 0),
            TieBreak::BuchholzCut1 => self.buchholz(player, 1, 0),
            TieBreak::BuchholzCut2 => self.buchholz(player, 2, 0),
            TieBreak::BuchholzMedian1 => self.buchholz(player, 1, 1),
            TieBreak::BuchholzMedian2 => self.buchholz(player, 2, 2),
            TieBreak::SonnebornBerger => {
                self.opposition(player).map(|(entry, score)| score.times(entry.points())).sum()
            }
            TieBreak::Wins => count(&is_win),
            TieBreak::GamesWon => count(&|entry| entry.game().is_some() && is_win(entry)),
            TieBreak::BlackGames => count(&is_with_black),
            TieBreak::BlackWins => count(&|entry| is_with_black(entry) && is_win(entry)),
            TieBreak::Progressive => (1..=self.rounds()).map(|round| self.points_before(round, player)).sum(),
            TieBreak::Koya => self.koya(player),
            // A player alone is ahead of nobody.
            TieBreak::DirectEncounter => Points::ZERO,
        }
    }

    /// Without so many of the weakest and of the strongest opponents. Article 16.5: a round that the player chose to
    /// miss is cut before any other.
    fn buchholz(&self, player: usize, weakest: usize, strongest: usize) -> Points {
        let was_missed = |entry: Entry| entry.is_voluntary_absence() && self.system() == System::Swiss;
        let mut rounds: Vec<_> = self.opposition(player).collect();
        rounds.sort_by_key(|&(entry, score)| (!was_missed(entry), score));
        let mut scores: Vec<_> = rounds.iter().skip(weakest).map(|&(_, score)| score).collect();
        scores.sort();
        scores.into_iter().rev().skip(strongest).sum()
    }

    fn koya(&self, player: usize) -> Points {
        let has_free_rounds = self.system() != System::Swiss && !self.players().len().is_multiple_of(2);
        let free_rounds = if has_free_rounds { self.rounds() / self.players().len() } else { 0 };
        let half = Points::from_halves((self.rounds() - free_rounds) as u32);
        let is_strong = |opponent| self.points(opponent) >= half;
        let counted = self.entries(player).iter().filter(|entry| entry.opponent().is_some_and(is_strong));
        counted.map(|entry| entry.points()).sum()
    }

    /// Each round with its opponent's score. Article 16.4: in a Swiss round without a game, that is the player's own
    /// score, but no more than the absent opponent's, or than a draw in every round.
    fn opposition(&self, player: usize) -> impl Iterator<Item = (Entry, Points)> {
        let own = self.points(player);
        let is_swiss = self.system() == System::Swiss;
        self.entries(player).iter().filter(|entry| !entry.is_pending()).filter_map(move |&entry| {
            let score = match entry.opponent() {
                Some(opponent) if !is_swiss => self.points(opponent),
                None if !is_swiss => return None,
                Some(opponent) if entry.game().is_some() => self.adjusted_score(opponent),
                Some(opponent) => own.min(self.adjusted_score(opponent)),
                None => own.min(Points::from_halves(self.rounds() as u32)),
            };
            Some((entry, score))
        })
    }

    /// Article 16.3: for their opponents' sake, the byes of a player who has left count as draws.
    fn adjusted_score(&self, player: usize) -> Points {
        let entries = self.entries(player);
        let left = entries.iter().rposition(|entry| !entry.is_voluntary_absence()).map_or(0, |last| last + 1);
        let worth = |(round, entry): (usize, &Entry)| match entry {
            Entry::Bye(_) if round >= left => Points::HALF,
            _ => entry.points(),
        };
        entries.iter().enumerate().map(worth).sum()
    }
}
