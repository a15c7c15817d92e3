//! Moves that are learnt as a line, such as an opening. The other side's moves are part of it.

use touchmove_rules::Attempt;

use super::judge::{Judged, punished, wrong};
use super::search::Search;
use super::{Ground, Miss, Outcome, Run, Text};

/// One or more ways through an exercise. Each begins and ends with a move of the learner.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lines {
    /// The other side follows the first of these that fits the moves so far.
    pub moves: Vec<Vec<Attempt>>,
    /// For each of the learner's moves in the first line: what it is for. A drill has none.
    pub ideas: Vec<Text>,
}

impl Run<'_> {
    /// What is left of each line that the moves so far belong to.
    pub(super) fn continuations<'a>(&self, lines: &'a Lines) -> impl Iterator<Item = &'a [Attempt]> {
        let played: Vec<_> = self.played.iter().map(|&(_, played)| played).collect();
        lines.moves.iter().filter_map(move |line| line.strip_prefix(played.as_slice()))
    }

    pub(super) fn judge_line(&self, lines: &Lines, legal: Attempt, after: &Ground, search: &mut Search) -> Judged {
        Ok(match self.continuations(lines).find(|rest| rest.first() == Some(&legal)) {
            Some(&[_, reply, ..]) => Outcome::GoesOn(Some(reply)),
            Some(_) => Outcome::Solved,
            None => punished(search, after, self.now.lead(self.now.turn()))?.unwrap_or(wrong(Miss::NotAsked, None)),
        })
    }
}
