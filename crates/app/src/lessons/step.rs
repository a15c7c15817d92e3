//! Finds the step that a learner has typed or tapped.

use touchmove_coach::lesson::{Goal, Run, Step};
use touchmove_notation::MoveFault;

use crate::board::read_attempt;
use crate::words::{Language, Message, lessons};

/// Why a text is no step.
pub enum Untaken {
    Move(MoveFault),
    Other(Message),
}

pub fn read_step(run: &Run, typed: &str, language: Language) -> Result<Step, Untaken> {
    let plain = typed.trim().to_lowercase();
    let exercise = run.exercise();
    match exercise.goal {
        Goal::Squares(_) | Goal::AnySquare(_) | Goal::Reach(_) | Goal::SetUp(_) => {
            let unreadable = || Untaken::Other(Message::new("lesson-type-square").quote("text", typed));
            plain.parse().map(Step::Square).map_err(|_| unreadable())
        }
        Goal::Quiz(_) => {
            let labels: Vec<_> =
                exercise.answers().iter().map(|&(answer, _)| lessons::answer(answer, language)).collect();
            let by_number = || plain.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < labels.len());
            let picked = by_number().or_else(|| labels.iter().position(|label| label.to_lowercase() == plain));
            picked
                .map(Step::Answer)
                .ok_or(Untaken::Other(Message::new("lesson-type-answer").number("most", labels.len())))
        }
        _ => read_attempt(run.now(), typed, language.letters()).map(Step::Move).map_err(Untaken::Move),
    }
}
