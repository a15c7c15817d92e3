//! Can this side still mate, if both sides help? (Laws, Articles 5.1.2, 5.2.2 and 6.9.)
//!
//! `docs/internals/dead-positions.md` explains the method, and why a verdict is never wrong.

mod compose;
mod dead;
mod dice;
mod flood;
mod frontier;
mod guide;
mod landmarks;
mod line;
mod lively;
mod locked;
mod material;
mod net;
mod picture;
mod queue;
mod regions;
mod routes;
#[cfg(test)]
mod samples;
mod search;
mod seen;
mod shorten;
mod sketch;
mod solver;
mod survey;
mod tree;
mod verdict;

pub use dead::{dead_position, is_plainly_alive};
use search::{Goal, Outcome};
pub use shorten::shorten;
use solver::Solver;
use touchmove_rules::{Position, Side};
pub use verdict::{Budget, ForcedEnd, Proof, Verdict};

/// Whether some series of legal moves ends with `side` giving mate. Move counters play no part.
///
/// ```
/// use touchmove_arbiter::mate::{Budget, Proof, Verdict, can_mate};
/// use touchmove_rules::{Position, Side};
///
/// // A knight can mate a king that has a pawn, but not one that has only a queen.
/// let pawn = Position::from_fen("8/p3k3/8/8/8/2N5/8/4K3 b - - 0 1")?;
/// assert!(matches!(can_mate(&pawn, Side::White, Budget::RULING), Verdict::Mate(_)));
/// let queen = Position::from_fen("8/q3k3/8/8/8/2N5/8/4K3 b - - 0 1")?;
/// assert_eq!(can_mate(&queen, Side::White, Budget::RULING), Verdict::Never(Proof::Material));
/// # Ok::<(), touchmove_rules::FenFault>(())
/// ```
pub fn can_mate(position: &Position, side: Side, budget: Budget) -> Verdict {
    let too_little = |position: &Position| material::too_little(position.board(), side);
    let (line, end) = line::forced(position, too_little);
    let verdict = if end.turn() != side && end.is_checkmate() {
        Verdict::Mate(Vec::new())
    } else if too_little(&end) {
        Verdict::Never(Proof::Material)
    } else if end.count_legal_moves() == 0 {
        Verdict::Never(Proof::Exhausted)
    } else {
        locked::proof(&end, side).map_or_else(|| solve(&end, side, budget), Verdict::Never)
    };
    match verdict {
        Verdict::Mate(rest) => Verdict::Mate([line, rest].concat()),
        Verdict::Never(proof) => Verdict::Never(line::proof_before(line, &end, proof)),
        Verdict::Undecided => Verdict::Undecided,
    }
}

fn solve(position: &Position, winner: Side, budget: Budget) -> Verdict {
    let mut solver = Solver::new(position, Goal { winner, also: |_| false }, budget);
    while solver.has_budget() {
        match solver.round() {
            Some(Outcome::Reached(line)) => return Verdict::Mate(line),
            Some(Outcome::Exhausted) => return Verdict::Never(Proof::Exhausted),
            None => {}
        }
    }
    Verdict::Undecided
}
