//! Gives root moves the values that [`Prover`] has proven, which the search then takes as they are.

use super::{Searcher, mate::Prover, root::RootMove};
use crate::score::{MATE, mated_at};

/// A proof takes some forty times as long with each further move.
pub(crate) const LONGEST_PROOF: u32 = 4;

impl Searcher<'_> {
    /// Marks root moves that mate within `moves`, the shortest first, until there is one for each line. Returns
    /// whether the proof was finished.
    pub(super) fn prove_mates(&mut self, moves: u32) -> bool {
        let mut prover = Prover::new(self.job);
        let mut wanted = self.line_count();
        for length in 1..=moves.min(LONGEST_PROOF) as usize {
            for root_move in self.root_moves.iter_mut().filter(|root_move| !root_move.is_proven) {
                if wanted > 0
                    && let Some(line) = prover.mate_by(&self.job.position, root_move.line[0], length)
                {
                    *root_move = RootMove::proven(MATE - line.len() as i32, line);
                    wanted -= 1;
                }
            }
        }
        self.root_moves.sort_by_key(|root_move| std::cmp::Reverse(root_move.value));
        !prover.stopped
    }

    /// Whether the first move of a line allows one of the mates that must not be missed. Such a move is marked.
    pub(super) fn refute_lines(&mut self) -> bool {
        let moves = self.job.limits.sure_mates;
        if moves == 0 {
            return false;
        }
        let count = self.line_count();
        let mut prover = Prover::new(self.job);
        let mut is_any_refuted = false;
        for root_move in self.root_moves.iter_mut().take(count).filter(|root_move| !root_move.is_checked) {
            let first = root_move.line[0];
            root_move.is_checked = true;
            let after = self.job.position.play_unchecked(first);
            if let Some(mate) = prover.mate(&after, moves.min(LONGEST_PROOF) as usize) {
                *root_move = RootMove::proven(mated_at(1 + mate.len()), [&[first], &mate[..]].concat());
                is_any_refuted = true;
            }
        }
        is_any_refuted
    }
}
