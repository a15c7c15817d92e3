//! Can this side still mate, if both sides help? (Laws, Articles 5.1.2, 5.2.2 and 6.9.)

mod material;
mod verdict;

use touchmove_rules::{Position, Side};
pub use verdict::{Budget, ForcedEnd, Proof, Verdict};

/// Whether some series of legal moves ends with `side` giving mate. Move counters play no part.
pub fn can_mate(position: &Position, side: Side, _budget: Budget) -> Verdict {
    if material::too_little(position.board(), side) { Verdict::Never(Proof::Material) } else { Verdict::Undecided }
}

/// The proof that neither side can ever mate, if one is found. It is quick enough to run after every move.
pub fn dead_position(position: &Position) -> Option<Proof> {
    Side::ALL.into_iter().all(|side| material::too_little(position.board(), side)).then_some(Proof::Material)
}
