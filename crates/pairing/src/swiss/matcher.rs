//! The perfect matching that is best by a list of goals, each of which outweighs all later ones.
//!
//! The goals are packed into one wide weight for each edge. The order of transpositions alone would take thousands of
//! bits for 500 players. But such a goal concerns a single vertex, so once it is decided, deleting edges keeps it, and
//! its bits are free for the next.

use std::collections::VecDeque;

use super::wide::{self, Goal};

/// The choices of one matching fill the weights up to this width, or take at least `LEAST_CHOICE_BITS`.
const USUAL_BITS: u32 = 500;
const LEAST_CHOICE_BITS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    /// The smaller index, which is the higher rank.
    pub high: usize,
    pub low: usize,
}

impl Edge {
    fn touches(self, vertex: usize) -> bool {
        self.high == vertex || self.low == vertex
    }
}

/// A goal for one vertex: an edge of the greatest value that it can still have.
pub struct Choice<'a> {
    vertex: usize,
    value: Box<dyn Fn(Edge) -> i32 + 'a>,
}

impl<'a> Choice<'a> {
    pub fn new(vertex: usize, value: impl Fn(Edge) -> i32 + 'a) -> Self {
        Self { vertex, value: Box::new(value) }
    }
}

pub struct Matcher {
    /// In order. An edge that has been ruled out stays, so that indexes hold.
    edges: Vec<Edge>,
    is_allowed: Vec<bool>,
    edges_at: Vec<Vec<usize>>,
    is_settled: Vec<bool>,
    goals: Vec<Goal>,
    /// The edge of each vertex in the best matching, unless a goal has been added since.
    matched: Vec<Option<Edge>>,
    is_stale: bool,
}

impl Matcher {
    pub fn new(vertices: usize, edges: Vec<Edge>) -> Self {
        let mut edges_at = vec![Vec::new(); vertices];
        for (index, edge) in edges.iter().enumerate() {
            edges_at[edge.high].push(index);
            edges_at[edge.low].push(index);
        }
        Self {
            is_allowed: vec![true; edges.len()],
            edges,
            edges_at,
            is_settled: vec![false; vertices],
            goals: Vec::new(),
            matched: vec![None; vertices],
            is_stale: true,
        }
    }

    pub fn allows(&self, edge: Edge) -> bool {
        self.edges.binary_search(&edge).is_ok_and(|index| self.is_allowed[index])
    }

    pub fn is_settled(&self, vertex: usize) -> bool {
        self.is_settled[vertex]
    }

    pub fn is_perfect(&mut self) -> bool {
        self.refresh();
        self.matched.iter().all(Option::is_some)
    }

    /// In the best matching, which must be perfect.
    pub fn edge_of(&mut self, vertex: usize) -> Edge {
        self.refresh();
        self.matched[vertex].expect("no edge of a perfect matching is ever ruled out")
    }

    /// Adds a goal below the others: the greatest sum of values. They must all have one sign.
    pub fn maximise(&mut self, value: impl Fn(Edge) -> i32) {
        let values: Vec<_> =
            self.allowed().map(|(index, edge)| (index, value(edge))).filter(|&(_, value)| value != 0).collect();
        let by_vertex = values.chunk_by(|one, next| self.edges[one.0].high == self.edges[next.0].high);
        let range: u32 = by_vertex.filter_map(|own| own.iter().map(|(_, value)| value.unsigned_abs()).max()).sum();
        if range > 0 {
            self.goals.push(Goal::new(range, values));
            self.is_stale = true;
        }
    }

    pub fn forget_goals(&mut self) {
        self.goals.clear();
    }

    /// Rules out edges, none of which may be in the best matching.
    pub fn retain(&mut self, keep: impl Fn(Edge) -> bool) {
        for (is_allowed, &edge) in self.is_allowed.iter_mut().zip(&self.edges) {
            *is_allowed = *is_allowed && keep(edge);
        }
    }

    /// Keeps these vertices with their present partners for good.
    pub fn settle(&mut self, vertices: &[usize]) {
        for &vertex in vertices {
            let edge = self.edge_of(vertex);
            for end in [edge.high, edge.low] {
                self.is_settled[end] = true;
                self.edges_at[end].iter().for_each(|&index| self.is_allowed[index] = false);
            }
        }
    }

    /// Makes the choices in turn, below all goals, and keeps to them from then on.
    pub fn choose(&mut self, choices: Vec<Choice>) {
        let mut waiting = VecDeque::from(choices);
        while let Some(first) = waiting.front() {
            let batch = if self.has_its_best(first) { 1 } else { self.match_with(waiting.iter()) };
            for choice in waiting.drain(..batch) {
                self.keep_to(&choice);
            }
        }
    }

    fn has_its_best(&self, choice: &Choice) -> bool {
        let best = self.values_of(choice).map(|(_, value)| value).max();
        !self.is_stale && self.matched[choice.vertex].map(&choice.value) == best
    }

    /// Matches with as many of the choices as fit into the weights, and returns their number.
    fn match_with<'a>(&mut self, choices: impl Iterator<Item = &'a Choice<'a>>) -> usize {
        let lasting = self.goals.len();
        let mut room = USUAL_BITS.saturating_sub(self.goals.iter().map(|goal| goal.bits).sum()).max(LEAST_CHOICE_BITS);
        for choice in choices {
            let all = || self.values_of(choice);
            let least = all().map(|(_, value)| value).min().unwrap_or(0);
            let values: Vec<_> = all().map(|(index, value)| (index, value - least)).collect();
            let goal = Goal::new(values.iter().map(|(_, value)| value.unsigned_abs()).max().unwrap_or(0), values);
            let Some(left) = room.checked_sub(goal.bits) else { break };
            room = left;
            self.goals.push(goal);
        }
        self.is_stale = true;
        self.refresh();
        self.goals.drain(lasting..).len()
    }

    fn keep_to(&mut self, choice: &Choice) {
        let chosen = (choice.value)(self.edge_of(choice.vertex));
        for &index in &self.edges_at[choice.vertex] {
            self.is_allowed[index] &= (choice.value)(self.edges[index]) == chosen;
        }
        // A vertex with one edge left takes its partner from the others, whose choices then narrow.
        let only = match self.values_of(choice).collect::<Vec<_>>()[..] {
            [(only, _)] => self.edges[only],
            _ => return,
        };
        for &index in &self.edges_at[only.high + only.low - choice.vertex] {
            self.is_allowed[index] &= self.edges[index].touches(choice.vertex);
        }
    }

    fn values_of(&self, choice: &Choice) -> impl Iterator<Item = (usize, i32)> {
        let allowed = self.edges_at[choice.vertex].iter().filter(|&&index| self.is_allowed[index]);
        allowed.map(|&index| (index, (choice.value)(self.edges[index])))
    }

    fn allowed(&self) -> impl Iterator<Item = (usize, Edge)> {
        self.edges.iter().copied().enumerate().filter(|&(index, _)| self.is_allowed[index])
    }

    fn refresh(&mut self) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let open: Vec<_> = (0..self.is_settled.len()).filter(|&vertex| !self.is_settled[vertex]).collect();
        let place = |vertex| open.partition_point(|&other| other < vertex);
        let mut cells = vec![None; self.edges.len()];
        for (index, edge) in self.allowed() {
            cells[index] = Some(place(edge.high) * open.len() + place(edge.low));
        }
        for (&vertex, partner) in open.iter().zip(wide::best_matching(open.len(), &cells, &self.goals)) {
            self.matched[vertex] =
                partner.map(|partner| Edge { high: vertex.min(open[partner]), low: vertex.max(open[partner]) });
        }
    }
}
