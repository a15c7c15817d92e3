//! Can neither side mate? It is asked after every move, so it gives up at once on a position that looks lively.

use std::collections::VecDeque;

use touchmove_rules::{Position, Side};

use super::{
    Budget, Proof, line, lively, locked, material,
    search::{Goal, Outcome},
    solver::Solver,
};

/// What each side gets in a position that looks closed or forced.
const BUDGET: Budget = Budget(1_000_000);

/// The proof that neither side can ever mate, if one is found. It is quick enough to run after every move.
///
/// ```
/// use touchmove_arbiter::mate::{Proof, dead_position};
/// use touchmove_rules::Position;
///
/// let wall = Position::from_fen("8/2k5/8/p2p2p1/P2P2P1/8/5K2/8 b - - 0 1")?;
/// assert!(matches!(dead_position(&wall), Some(Proof::Locked { .. })));
/// assert_eq!(dead_position(&Position::start()), None);
/// # Ok::<(), touchmove_rules::FenFault>(())
/// ```
pub fn dead_position(position: &Position) -> Option<Proof> {
    let (line, end) = line::forced(position, has_too_little);
    let proof = if lively::is_soon_lively(&end) || end.is_checkmate() {
        return None;
    } else if has_too_little(&end) {
        Proof::Material
    } else {
        stuck(&end)?
    };
    Some(line::proof_before(line, &end, proof))
}

/// Whether [`dead_position`] is sure to give `None` within microseconds, with no search.
pub fn is_plainly_alive(position: &Position) -> bool {
    let (_, end) = line::forced(position, has_too_little);
    lively::is_soon_lively(&end) || end.is_checkmate()
}

fn has_too_little(position: &Position) -> bool {
    Side::ALL.into_iter().all(|side| material::too_little(position.board(), side))
}

/// The sides' solvers take turns, so that a side that can mate easily ends the work for both.
fn stuck(position: &Position) -> Option<Proof> {
    let mut lock = None;
    let mut solvers = VecDeque::new();
    for winner in Side::ALL.into_iter().filter(|&side| !material::too_little(position.board(), side)) {
        match locked::proof(position, winner) {
            Some(proof) => lock = Some(proof),
            None => solvers.push_back(Solver::new(
                position,
                Goal { winner, also: lively::is_lively, few_pieces_draw: false },
                BUDGET,
            )),
        }
    }
    if solvers.is_empty() {
        return lock;
    }
    while let Some(mut solver) = solvers.pop_front() {
        match solver.round() {
            Some(Outcome::Exhausted) => {}
            None if solver.has_budget() => solvers.push_back(solver),
            _ => return None,
        }
    }
    Some(Proof::Exhausted)
}
