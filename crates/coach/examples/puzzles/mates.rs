//! An exact search for mates by checks alone. It takes microseconds, so it can be tried after every legal move.

use touchmove_rules::{Move, Position};

/// The shortest such mate of at most so many moves, against the longest defence.
pub fn by_checks(position: &Position, most: usize) -> Option<Vec<Move>> {
    let first =
        mating_check(position, most).and_then(|_| (1..=most).find_map(|moves| mating_check(position, moves)))?;
    let after = position.play_unchecked(first);
    let defences = after.legal_moves().into_iter().filter_map(|answer| {
        let rest = by_checks(&after.play_unchecked(answer), most - 1)?;
        Some([&[answer], &rest[..]].concat())
    });
    // Of equally long defences, a capture is the one that the solver needs to see answered.
    let longest = defences.max_by_key(|line| (line.len(), after.captured_by(line[0])));
    Some([vec![first], longest.unwrap_or_default()].concat())
}

fn mating_check(position: &Position, moves: usize) -> Option<Move> {
    position.legal_moves().into_iter().find(|&tried| {
        let after = position.play_unchecked(tried);
        after.is_check() && is_lost(&after, moves - 1)
    })
}

fn is_lost(position: &Position, moves: usize) -> bool {
    let loses = |answer| moves > 0 && mating_check(&position.play_unchecked(answer), moves).is_some();
    position.legal_moves().into_iter().all(loses)
}
