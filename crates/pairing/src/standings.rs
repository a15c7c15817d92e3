//! Points and tie-breaks (FIDE Handbook C.07, from March 2026).

use std::cmp::Reverse;

use crate::{Entry, Points, System, Tournament, encounter};

/// A way to tell players with the same points apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TieBreak {
    /// The sum of the opponents' points.
    Buchholz,
    /// The same without the weakest opponent, or without a round that the player chose to miss.
    BuchholzCut1,
    /// The points of the opponents beaten, and half of those drawn with.
    SonnebornBerger,
    /// The games among the tied players. Its value is the place among them, or 0 where it decides nothing.
    DirectEncounter,
    /// The rounds that brought a full point, played or not.
    Wins,
}

impl System {
    /// The usual tie-breaks, in order. Buchholz says nothing where everyone has the same opponents.
    pub fn tie_breaks(self) -> &'static [TieBreak] {
        use TieBreak::*;
        match self {
            Self::Swiss => &[BuchholzCut1, Buchholz, SonnebornBerger, DirectEncounter, Wins],
            Self::RoundRobin | Self::DoubleRoundRobin => &[DirectEncounter, Wins, SonnebornBerger],
        }
    }
}

/// A line of the standings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    /// Everyone, the best first. A game without a result counts for nothing yet.
    pub fn standings(&self, tie_breaks: &[TieBreak]) -> Vec<Standing> {
        let line = |player| Standing { player, rank: 1, points: self.points(player), tie_breaks: Vec::new() };
        let mut standings: Vec<_> = (0..self.players().len()).map(line).collect();
        standings.sort_by_key(|standing| Reverse(standing.points));
        for &tie_break in tie_breaks {
            standings.chunk_by_mut(Standing::is_tied_with).for_each(|tied| self.break_tie(tie_break, tied));
        }
        let mut rank = 1;
        for tied in standings.chunk_by_mut(Standing::is_tied_with) {
            tied.iter_mut().for_each(|standing| standing.rank = rank);
            rank += tied.len();
        }
        standings
    }

    fn break_tie(&self, tie_break: TieBreak, tied: &mut [Standing]) {
        let players: Vec<_> = tied.iter().map(|standing| standing.player).collect();
        let each = |value: &dyn Fn(usize) -> Points| players.iter().map(|&player| value(player)).collect::<Vec<_>>();
        let values = match tie_break {
            TieBreak::Buchholz => each(&|player| self.opposition(player).map(|(_, score)| score).sum()),
            TieBreak::BuchholzCut1 => each(&|player| self.buchholz_cut_1(player)),
            TieBreak::SonnebornBerger => {
                each(&|player| self.opposition(player).map(|(entry, score)| score.times(entry.points())).sum())
            }
            TieBreak::Wins => each(&|player| {
                Points::whole(self.entries(player).iter().filter(|entry| entry.points() == Points::ONE).count())
            }),
            TieBreak::DirectEncounter => encounter::places(self, &players).into_iter().map(Points::whole).collect(),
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

    /// Article 16.5: a round that the player chose to miss is cut before any other.
    fn buchholz_cut_1(&self, player: usize) -> Points {
        let mut rounds: Vec<_> = self.opposition(player).collect();
        rounds
            .sort_by_key(|&(entry, score)| (!(entry.is_voluntary_absence() && self.system() == System::Swiss), score));
        rounds.iter().skip(1).map(|&(_, score)| score).sum()
    }

    /// Each round with its opponent's score. Article 16.4: in a Swiss round without a game, that is the player's own
    /// score, but no more than the absent opponent's, or than a draw in every round.
    fn opposition(&self, player: usize) -> impl Iterator<Item = (Entry, Points)> {
        let (own, is_swiss) = (self.points(player), self.system() == System::Swiss);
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
