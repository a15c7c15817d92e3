//! Series of moves.

use touchmove_rules::{Move, Position};

use super::{ForcedEnd, Proof};

/// The position after a `line` of legal moves.
pub fn after(start: &Position, line: &[Move]) -> Position {
    line.iter().fold(*start, |now, &one| now.play_unchecked(one))
}

/// `start`, and the position after each move of a `line`.
pub fn stations(start: &Position, line: &[Move]) -> Vec<Position> {
    let mut stations = vec![*start];
    for (index, &one) in line.iter().enumerate() {
        stations.push(stations[index].play_unchecked(one));
    }
    stations
}

/// The only moves, until there is a choice, no move or a repetition, or `enough` says so; and where they lead.
pub fn forced(start: &Position, enough: impl Fn(&Position) -> bool) -> (Vec<Move>, Position) {
    let mut line = Vec::new();
    let mut passed = Vec::new();
    let mut position = *start;
    while position.count_legal_moves() == 1 && !enough(&position) && !passed.contains(&position.key()) {
        let only = position.legal_moves()[0];
        passed.push(position.key());
        line.push(only);
        position = position.play_unchecked(only);
    }
    (line, position)
}

/// The proof for the start of a forced `line`, given the one for its `end`.
pub fn proof_before(line: Vec<Move>, end: &Position, proof: Proof) -> Proof {
    if line.is_empty() {
        return proof;
    }
    let then = match proof {
        _ if end.is_checkmate() => ForcedEnd::Checkmate,
        _ if end.is_stalemate() => ForcedEnd::Stalemate,
        Proof::Material => ForcedEnd::Material,
        _ => ForcedEnd::Stuck,
    };
    Proof::Forced { line, then }
}
