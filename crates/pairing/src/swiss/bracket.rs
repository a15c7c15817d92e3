//! Pairs one bracket: of the candidates of best quality, the first in the order of transpositions and exchanges.

use super::{
    Field,
    matcher::{Choice, Edge, Matcher},
    quality,
};
use crate::Points;

pub struct Bracket<'a> {
    pub field: &'a Field,
    pub score: Points,
    pub next_score: Option<Points>,
    /// Those left over from higher brackets.
    pub movers: Vec<usize>,
    residents: Vec<usize>,
}

impl<'a> Bracket<'a> {
    pub fn new(field: &'a Field, matcher: &Matcher, score: Points, next_score: Option<Points>) -> Self {
        let points = |vertex: usize| field.entrants[vertex].points;
        let members = (0..field.bye()).filter(|&vertex| points(vertex) >= score && !matcher.is_settled(vertex));
        let (residents, movers) = members.partition(|&vertex| points(vertex) == score);
        Self { field, score, next_score, movers, residents }
    }

    /// Whether the edge is a pair of this bracket. Two movers cannot meet, or a higher bracket would have paired them.
    pub fn holds(&self, edge: Edge) -> bool {
        self.field.entrants.get(edge.low).is_some_and(|low| low.points == self.score)
    }

    pub fn pair(&self, matcher: &mut Matcher) {
        matcher.forget_goals();
        quality::of_downfloaters(self, matcher);
        if self.leaves_only_the_bye(matcher) {
            quality::of_bye(self.field, matcher);
        }
        quality::of_pairs(self, matcher);
        self.pair_movers(matcher);
        self.pair_remainder(matcher);
    }

    fn leaves_only_the_bye(&self, matcher: &mut Matcher) -> bool {
        let members = || self.movers.iter().chain(&self.residents);
        let bye = self.field.bye();
        if !members().any(|&high| matcher.allows(Edge { high, low: bye })) {
            return false;
        }
        let left: Vec<_> = members().map(|&member| matcher.edge_of(member)).filter(|&edge| !self.holds(edge)).collect();
        matches!(left[..], [only] if only.low == bye)
    }

    fn pair_movers(&self, matcher: &mut Matcher) {
        let is_paired = |edge| i32::from(self.holds(edge));
        matcher.choose(self.movers.iter().map(|&mover| Choice::new(mover, is_paired)).collect());
        self.take_first_opponents(matcher, &self.movers);
    }

    fn pair_remainder(&self, matcher: &mut Matcher) {
        let remainder: Vec<_> = self.residents.iter().copied().filter(|&vertex| !matcher.is_settled(vertex)).collect();
        let pairs = remainder.iter().filter(|&&vertex| self.leads(vertex, matcher.edge_of(vertex))).count();
        // The higher-ranked player of a pair counts as in S1. So an exchange is a member of S2 who leads a pair.
        let place = |edge: Edge| remainder.binary_search(&edge.high).ok().filter(|_| self.holds(edge));
        matcher.maximise(|edge| -i32::from(place(edge).is_some_and(|place| place >= pairs)));
        matcher.maximise(|edge| -(place(edge).unwrap_or(0) as i32));

        let leading =
            |&vertex: &usize, sign: i32| Choice::new(vertex, move |edge| sign * i32::from(self.leads(vertex, edge)));
        let (s1, s2) = remainder.split_at(pairs);
        if s2.iter().any(|&vertex| self.leads(vertex, matcher.edge_of(vertex))) {
            let highest_leave = s1.iter().rev().map(|vertex| leading(vertex, -1));
            matcher.choose(highest_leave.chain(s2.iter().map(|vertex| leading(vertex, 1))).collect());
        }
        self.take_first_opponents(matcher, &remainder);
    }

    fn leads(&self, vertex: usize, edge: Edge) -> bool {
        edge.high == vertex && self.holds(edge)
    }

    /// It is settled which of these players lead a pair. In turn, each takes the highest-ranked opponent left.
    fn take_first_opponents(&self, matcher: &mut Matcher, players: &[usize]) {
        let (leaders, others): (Vec<_>, Vec<_>) =
            players.iter().partition(|&&vertex| self.leads(vertex, matcher.edge_of(vertex)));
        let is_among = |list: &[usize], vertex| list.binary_search(&vertex).is_ok();
        matcher.retain(|edge| match self.holds(edge) {
            true => !is_among(&others, edge.high) && !is_among(&leaders, edge.low),
            false => !is_among(&leaders, edge.high),
        });
        matcher.choose(leaders.iter().map(|&leader| Choice::new(leader, |edge| -(edge.low as i32))).collect());
        matcher.settle(&leaders);
    }
}
