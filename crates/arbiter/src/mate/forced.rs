//! Lines in which each move is the only legal one.

use touchmove_rules::{Move, Position};

/// The only moves, until there is a choice, no move or a repetition, or `enough` says so; and where they lead.
pub fn follow(start: &Position, enough: impl Fn(&Position) -> bool) -> (Vec<Move>, Position) {
    let (mut line, mut passed, mut position) = (Vec::new(), Vec::new(), *start);
    while position.count_legal_moves() == 1 && !enough(&position) && !passed.contains(&position.key()) {
        let only = position.legal_moves()[0];
        passed.push(position.key());
        line.push(only);
        position = position.play_unchecked(only);
    }
    (line, position)
}
