//! Solves an exercise, and proves its number of moves.

use touchmove_rules::Attempt;

use super::{
    Exercise, Fault, FaultKind, Goal, Ground, Outcome, Run, Step,
    search::{Search, TooHard},
};

use crate::ending;

/// One way through an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What the learner does.
    pub steps: Vec<Step>,
    /// Both sides' moves, each with the board before it.
    pub played: Vec<(Ground, Attempt)>,
    /// Where one move solves it: the other moves that do.
    pub others: Vec<Attempt>,
    /// The fewest moves that can solve it, where a search has shown that no fewer do.
    pub fewest: Option<u32>,
}

impl Exercise {
    /// Follows the hints to the end, and has each step judged as a learner's would be.
    ///
    /// # Errors
    /// If it cannot be solved, or if its stated number of moves is not the fewest.
    pub fn solve(&self) -> Result<Solution, Fault> {
        self.solution().map_err(|kind| Fault { line: self.line, kind })
    }

    fn solution(&self) -> Result<Solution, FaultKind> {
        let mut run = Run::new(self);
        let mut steps = Vec::new();
        let mut budget = Search::for_an_exercise();
        loop {
            let step = budget.ask(|search| run.advice_within(search))?.ok_or(FaultKind::Unsolvable)?;
            steps.push(step);
            match budget.ask(|search| run.take_within(step, search))? {
                Outcome::Solved | Outcome::Drawn(_) => break,
                Outcome::GoesOn(_) => {}
                Outcome::Refused(_) | Outcome::Wrong(..) => return Err(FaultKind::Unsolvable),
            }
        }
        let fewest = budget.ask(|search| self.fewest(search))?;
        match (self.moves, fewest) {
            (Some(stated), Some(fewest)) if stated != fewest => return Err(FaultKind::NotFewest { stated, fewest }),
            (Some(_), None) => return Err(FaultKind::Unprovable),
            _ => {}
        }
        let is_one_move = matches!(self.goal, Goal::Move(_) | Goal::Mate | Goal::Win(_)) && steps.len() == 1;
        let mut others = Vec::new();
        if is_one_move {
            others = budget.ask(|search| Run::new(self).all_right_moves(search))?;
        }
        others.retain(|&other| Step::Move(other) != steps[0]);
        Ok(Solution { steps, played: run.played, others, fewest })
    }

    fn fewest(&self, search: &mut Search) -> Result<Option<u32>, TooHard> {
        let start = &self.start;
        Ok(match &self.goal {
            Goal::Tour(tour) => tour.shortest(start, search)?.map(|way| way.len() as u32),
            Goal::Mate | Goal::Win(_) => {
                search.quickest(start, Run::new(self).target(), self.moves.unwrap_or(1))?.map(|(moves, _)| moves)
            }
            Goal::PlayOut => start.position().and_then(ending::moves_to_mate),
            _ => None,
        })
    }
}
