//! The quality criteria C6 to C21, as sums over a pairing's edges, the weightiest first.

use super::{
    Field,
    bracket::Bracket,
    entrant::{Entrant, Float},
    matcher::{Edge, Matcher},
};
use crate::{Points, Side, Strength, sides::History};

/// C6 to C8: most pairs, and the lowest scores left over; in this bracket, and then in the next.
pub fn of_downfloaters(bracket: &Bracket, matcher: &mut Matcher) {
    let points = |vertex: usize| bracket.field.entrants.get(vertex).map(|entrant| entrant.points);
    for group in [bracket.score].into_iter().chain(bracket.next_score) {
        matcher.maximise(|edge| i32::from(points(edge.low) == Some(group)));
        for score in mover_scores(bracket).into_iter().chain((group != bracket.score).then_some(bracket.score)) {
            matcher.maximise(|edge| i32::from(points(edge.low) == Some(group) && points(edge.high) == Some(score)));
        }
    }
}

/// C9: the bye goes to whoever has missed the fewest games.
pub fn of_bye(field: &Field, matcher: &mut Matcher) {
    let missed = |edge: Edge| field.entrants[edge.high].rounds_without_game as i32;
    matcher.maximise(|edge| if edge.low == field.bye() { -missed(edge) } else { 0 });
}

/// C10 to C21: sides, and repeated floats.
pub fn of_pairs(bracket: &Bracket, matcher: &mut Matcher) {
    let entrants = &bracket.field.entrants;
    let mut maximise = |value: &dyn Fn(&Entrant, &Entrant) -> i32| {
        matcher.maximise(|edge| if bracket.holds(edge) { value(&entrants[edge.high], &entrants[edge.low]) } else { 0 });
    };
    for harm in [History::would_be_three_ahead, History::would_have_thrice_running] {
        maximise(&|high, low| if high.is_topscorer || low.is_topscorer { -harmed(high, low, harm) } else { 0 });
    }
    for strength in [Strength::Mild, Strength::Strong] {
        maximise(&|high, low| -harmed(high, low, |history, side| history.is_denied(side, strength)));
    }
    let floated = |entrant: &Entrant, ago: usize, way| i32::from(entrant.floats[ago] == Some(way));
    let resides = |entrant: &Entrant| i32::from(entrant.points == bracket.score);
    for ago in 0..2 {
        // A resident who is paired here does not float down again.
        maximise(&|high, low| resides(high) * floated(high, ago, Float::Down) + floated(low, ago, Float::Down));
        maximise(&|high, low| (resides(high) - 1) * floated(low, ago, Float::Up));
    }
    let scores = mover_scores(bracket);
    for ago in 0..2 {
        for &score in &scores {
            maximise(&|high, _| i32::from(high.points == score) * floated(high, ago, Float::Down));
        }
        for &score in &scores {
            maximise(&|high, low| -i32::from(high.points == score) * floated(low, ago, Float::Up));
        }
    }
}

/// From the highest down.
fn mover_scores(bracket: &Bracket) -> Vec<Points> {
    let mut scores: Vec<_> = bracket.movers.iter().map(|&mover| bracket.field.entrants[mover].points).collect();
    scores.dedup();
    scores
}

/// How many of the two suffer from the side that they would get.
fn harmed(high: &Entrant, low: &Entrant, harm: impl Fn(&History, Side) -> bool) -> i32 {
    let (side, _) = high.history.side_against(&low.history);
    i32::from(harm(&high.history, side)) + i32::from(harm(&low.history, !side))
}
