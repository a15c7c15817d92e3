//! The one thing that a player should practise after a game.

use touchmove_rules::Side;

use super::{Judgement, Reason, Remark, Review};
use crate::motif::Motif;

/// A fault in a game that was decided changes no chances. It weighs as much as a drop of this many points.
const LEAST_WEIGHT: f64 = 5.0;
/// A learner gains most by keeping their pieces, so a fault that loses nothing for certain counts only this much.
const QUIET: f64 = 0.4;

/// The kind of fault that has cost a side most.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Practice {
    /// What went wrong.
    pub reason: Reason,
    /// The tactic that has cost most among those faults, if any has one.
    pub motif: Option<Motif>,
    /// The side's moves with that reason, in the order of the game. Never empty.
    pub plies: Vec<usize>,
}

impl Review {
    /// `None` if none of the side's moves has a [reason](super::Judgement::reason).
    pub fn practice(&self, side: Side) -> Option<Practice> {
        let own = (0..self.moves.len()).filter(|&ply| self.moves[ply].before.turn() == side);
        let faults: Vec<_> = own.filter_map(|ply| Some((ply, self.moves[ply].reason()?))).collect();
        let reason = self.costliest(&faults)?;
        let plies: Vec<_> = faults.iter().filter(|(_, other)| *other == reason).map(|&(ply, _)| ply).collect();
        let motifs: Vec<_> = plies.iter().filter_map(|&ply| Some((ply, self.moves[ply].overlooked_motif()?))).collect();
        Some(Practice { reason, motif: self.costliest(&motifs), plies })
    }

    /// The kind whose plies give away most in all.
    fn costliest<Kind: Copy + PartialEq>(&self, faults: &[(usize, Kind)]) -> Option<Kind> {
        let cost = |kind: &Kind| {
            let alike = faults.iter().filter(|(_, other)| other == kind);
            alike.map(|&(ply, _)| cost_of(&self.moves[ply])).sum::<f64>()
        };
        faults.iter().map(|&(_, kind)| kind).max_by(|one, other| cost(one).total_cmp(&cost(other)))
    }
}

fn cost_of(judged: &Judgement) -> f64 {
    judged.drop().max(LEAST_WEIGHT) * if judged.remark == Remark::Worsens { QUIET } else { 1.0 }
}
