//! Can this side still mate, if both sides help? (Laws, Articles 5.1.2, 5.2.2 and 6.9.)

mod flood;
mod forced;
mod guide;
mod material;
mod net;
mod queue;
mod regions;
mod search;
mod seen;
mod tree;
mod verdict;

use regions::Regions;
use search::Outcome;
use touchmove_rules::{Move, Position, Side};
pub use verdict::{Budget, ForcedEnd, Proof, Verdict};

/// Whether some series of legal moves ends with `side` giving mate. Move counters play no part.
pub fn can_mate(position: &Position, side: Side, budget: Budget) -> Verdict {
    let too_little = |position: &Position| material::too_little(position.board(), side);
    let (mut line, end) = forced::follow(position, too_little);
    if end.turn() != side && end.is_checkmate() {
        return Verdict::Mate(line);
    }
    let proof = if too_little(&end) {
        Proof::Material
    } else if let Some(proof) = locked(&end, side) {
        proof
    } else {
        match search::run(&end, side, budget.0) {
            Outcome::Mate(rest) => {
                line.extend(rest);
                return Verdict::Mate(line);
            }
            Outcome::Exhausted => Proof::Exhausted,
            Outcome::OutOfBudget => return Verdict::Undecided,
        }
    };
    Verdict::Never(after_forced(line, &end, proof))
}

/// The proof that neither side can ever mate, if one is found. It is quick enough to run after every move.
pub fn dead_position(position: &Position) -> Option<Proof> {
    let too_little =
        |position: &Position| Side::ALL.into_iter().all(|side| material::too_little(position.board(), side));
    let (line, end) = forced::follow(position, too_little);
    let proof = if end.is_checkmate() {
        return None;
    } else if too_little(&end) {
        Proof::Material
    } else if end.is_stalemate() {
        Proof::Exhausted
    } else {
        locked(&end, Side::White).and_then(|_| locked(&end, Side::Black))?
    };
    Some(after_forced(line, &end, proof))
}

/// A mating line for the same side that is no longer than `line`, which must be a mating line of `position`.
pub fn shorten(position: &Position, line: &[Move]) -> Vec<Move> {
    // Cuts out detours: from each position, takes the move that leads farthest along the line.
    let mut stations = vec![*position];
    for &one in line {
        stations.push(stations[stations.len() - 1].play_unchecked(one));
    }
    let places: std::collections::HashMap<u64, usize> = stations.iter().map(Position::key).zip(0..).collect();
    let (mut short, mut at) = (Vec::new(), 0);
    while at < line.len() {
        let from = stations[at];
        let jumps =
            from.legal_moves().into_iter().filter_map(|one| Some((*places.get(&from.play_unchecked(one).key())?, one)));
        let (to, one) = jumps.max_by_key(|&(to, _)| to).unwrap_or((at + 1, line[at]));
        short.push(one);
        at = to;
    }
    short
}

fn locked(position: &Position, winner: Side) -> Option<Proof> {
    let regions = Regions::of(position)?;
    (!net::is_possible(&regions.units, regions.walls, winner))
        .then(|| Proof::Locked { king_regions: Side::ALL.map(|side| regions.king(side)) })
}

/// The proof for the start of a forced `line`, given the one for its `end`.
fn after_forced(line: Vec<Move>, end: &Position, proof: Proof) -> Proof {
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
