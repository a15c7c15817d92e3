//! What an exercise is known by in the store: its board and its goal. So stars stay on it when it gets another place,
//! other words or another file.

use std::collections::HashMap;

use sha2::{Digest, Sha256};
use touchmove_coach::lesson::{Aim, Exercise, Goal, Quiz, Tour};

use super::path::{Lesson, built_in};

const FINGERPRINT_BYTES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ExerciseKey {
    /// The id of a built-in stage. It is empty for a teacher's, whose file may be renamed.
    pub stage: String,
    pub fingerprint: String,
}

/// One for each exercise. Those that are alike are told apart by their order.
pub fn exercise_keys(lesson: &Lesson) -> Vec<ExerciseKey> {
    let is_built_in = built_in().any(|known| known.id == lesson.id);
    let stage = if is_built_in { lesson.id.as_str() } else { "" };
    let mut counts = HashMap::<String, u32>::new();
    let key = |exercise| {
        let essence = essence(exercise);
        let count = counts.entry(essence.clone()).or_default();
        *count += 1;
        let digest = Sha256::digest(format!("{essence}|{count}"));
        let fingerprint = digest.iter().take(FINGERPRINT_BYTES).map(|byte| format!("{byte:02x}")).collect();
        ExerciseKey { stage: stage.to_owned(), fingerprint }
    };
    lesson.stage.exercises.iter().map(key).collect()
}

/// Stored stars depend on every letter of this.
fn essence(exercise: &Exercise) -> String {
    let details = match &exercise.goal {
        Goal::Squares(squares) | Goal::AnySquare(squares) | Goal::Tour(Tour::Stars(squares)) => listed(*squares),
        Goal::Reach(square) | Goal::Move(Aim::Protect(square) | Aim::Touched(square)) => square.to_string(),
        Goal::SetUp(pieces) => pieces.len().to_string(),
        Goal::Quiz(Quiz::Allowed(attempt)) | Goal::Write(attempt) => attempt.to_string(),
        Goal::Move(Aim::Listed(moves)) | Goal::Read(moves) => listed(moves),
        Goal::Line(lines) => listed(&lines.moves[0]),
        // Only its words tell one question from another.
        Goal::Quiz(Quiz::Own(_)) => letters(exercise.task.as_ref().map_or("", |task| task.in_language("en"))),
        _ => String::new(),
    };
    format!("{}|{}|{details}", exercise.start, exercise.goal.name())
}

fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn letters(text: &str) -> String {
    text.to_lowercase().replace(|mark: char| !mark.is_alphanumeric(), "")
}
