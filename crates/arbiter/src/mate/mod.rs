//! Can this side still mate, if both sides help? (Laws, Articles 5.1.2, 5.2.2 and 6.9.)
//!
//! `docs/internals/dead-positions.md` explains the method, and why a verdict is never wrong.

mod compose;
mod dead;
mod dice;
mod flood;
mod frontier;
mod guide;
mod in_game;
mod landmarks;
mod line;
mod lively;
mod locked;
mod material;
mod picture;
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
pub use in_game::{DrawRules, can_mate_in};
use search::{Goal, Outcome};
pub use shorten::shorten;
use solver::Solver;
use touchmove_rules::{Position, Side};
pub use verdict::{Budget, ForcedEnd, Proof, Verdict};

/// Whether some series of legal moves ends with `side` giving mate. Move counters play no part, as they do in
/// [`can_mate_in`].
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
    solve_within(position, Goal { winner: side, also: |_| false, few_pieces_draw: false }, budget.0, &mut { budget.0 })
}

/// Spends at most `most` of `fuel`.
fn solve_within(position: &Position, goal: Goal, most: u64, fuel: &mut u64) -> Verdict {
    let side = goal.winner;
    let too_little = |position: &Position| material::too_little(position.board(), side);
    let (line, end) = line::forced(position, too_little);
    let verdict = if end.turn() != side && end.is_checkmate() {
        Verdict::Mate(Vec::new())
    } else if too_little(&end) {
        Verdict::Never(Proof::Material)
    } else if end.count_legal_moves() == 0 {
        Verdict::Never(Proof::Exhausted)
    } else {
        locked::proof(&end, side).map_or_else(|| solve(&end, goal, Budget(most.min(*fuel)), fuel), Verdict::Never)
    };
    match verdict {
        Verdict::Mate(rest) => Verdict::Mate([line, rest].concat()),
        Verdict::Never(proof) => Verdict::Never(line::proof_before(line, &end, proof)),
        Verdict::Undecided => Verdict::Undecided,
    }
}

fn solve(position: &Position, goal: Goal, budget: Budget, fuel: &mut u64) -> Verdict {
    let mut solver = Solver::new(position, goal, budget);
    let mut outcome = None;
    while outcome.is_none() && solver.has_budget() {
        outcome = solver.round();
    }
    *fuel -= solver.spent();
    match outcome {
        Some(Outcome::Reached(line)) => Verdict::Mate(line),
        Some(Outcome::Exhausted) => Verdict::Never(Proof::Exhausted),
        None => Verdict::Undecided,
    }
}
