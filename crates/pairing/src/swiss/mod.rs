//! The Dutch system (FIDE Handbook C.04.3, from February 2026). `docs/internals/methods.md` has the method.

mod bracket;
mod entrant;
mod matcher;
mod quality;
#[cfg(test)]
mod tests;
mod wide;

use crate::{Board, Bye, Points, Round, Side, Tournament};
use bracket::Bracket;
use entrant::Entrant;
use matcher::{Edge, Matcher};

/// The players of the round, by rank. A vertex is an index into them, and the one after the last stands for the bye.
struct Field {
    entrants: Vec<Entrant>,
}

impl Field {
    fn bye(&self) -> usize {
        self.entrants.len()
    }

    /// All who may meet (C1 to C3). `None` if that cannot pair everyone (C4); the bye has the lowest score (C5).
    fn matcher(&self) -> Option<Matcher> {
        let bye = self.bye();
        let entrants = &self.entrants;
        let vertices = bye.next_multiple_of(2);
        let pairs = (0..vertices).flat_map(|high| (high + 1..vertices).map(move |low| Edge { high, low }));
        let allowed = pairs.filter(|&Edge { high, low }| match entrants.get(low) {
            Some(opponent) => entrants[high].may_meet(opponent),
            None => entrants[high].may_have_bye,
        });
        let mut matcher = Matcher::new(vertices, allowed.collect());
        let bye_points = |edge: Edge| (edge.low == bye).then(|| entrants[edge.high].points);
        matcher.maximise(|edge| -bye_points(edge).map_or(0, |points| points.quarters() as i32));
        if !matcher.is_perfect() {
            return None;
        }
        if vertices > bye {
            let lowest = bye_points(matcher.edge_of(bye));
            matcher.retain(|edge| edge.low != bye || bye_points(edge) == lowest);
        }
        Some(matcher)
    }

    fn scores(&self) -> Vec<Points> {
        let mut scores: Vec<_> = self.entrants.iter().map(|entrant| entrant.points).collect();
        scores.dedup();
        scores
    }

    fn board(&self, edge: Edge) -> Board {
        let high = &self.entrants[edge.high];
        let low = &self.entrants[edge.low];
        let is_white = high.history.side_against(&low.history).0 == Side::White;
        let (white, black) = if is_white { (high, low) } else { (low, high) };
        Board { white: white.player, black: black.player, result: None }
    }
}

pub fn next_round(tournament: &Tournament) -> Option<Round> {
    let field = Field { entrants: Entrant::ranked(tournament) };
    if tournament.rounds() == 0 { Some(first_round(&field)) } else { pair(&field) }
}

/// Nobody has a past yet, so the first candidate is perfect: the upper half against the lower, and the bye for the last.
fn first_round(field: &Field) -> Round {
    let pairs = field.entrants.len() / 2;
    let mut round = Round::default();
    round.boards.extend((0..pairs).map(|high| field.board(Edge { high, low: pairs + high })));
    round.byes.extend(field.entrants.get(2 * pairs).map(|last| (last.player, Bye::Allocated)));
    round
}

fn pair(field: &Field) -> Option<Round> {
    let mut matcher = field.matcher()?;
    let scores = field.scores();
    for (index, &score) in scores.iter().enumerate() {
        Bracket::new(field, &matcher, score, scores.get(index + 1).copied()).pair(&mut matcher);
    }
    let mut round = Round::default();
    for (vertex, entrant) in field.entrants.iter().enumerate() {
        match matcher.edge_of(vertex) {
            edge if edge.low == field.bye() => round.byes.push((entrant.player, Bye::Allocated)),
            edge if edge.high == vertex => round.boards.push(field.board(edge)),
            _ => {}
        }
    }
    Some(round)
}
