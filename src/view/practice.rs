//! How far somebody has come with the puzzles.

use jiff::ZonedDateTime;
use touchmove_coach::{
    motif::Motif,
    puzzle::{Difficulty, THEMES},
};

use crate::{
    api::{OwnMistakes, Practice, PuzzleSet},
    practice::{self, Subject},
    store::Progress,
    words::{Language, Message},
};

pub fn overview(progress: &Progress, now: &ZonedDateTime, language: Language) -> Practice {
    let sets = THEMES.iter().flat_map(|&theme| Difficulty::ALL.map(|level| set(progress, theme, level, language)));
    Practice { mistakes: own_mistakes(progress, now), sets: sets.flatten().collect() }
}

/// How many puzzles are solved, and how many there are.
pub(super) fn tally(progress: &Progress, subject: Subject, difficulty: Difficulty) -> (usize, usize) {
    let all = || practice::of_set(subject, difficulty);
    (all().filter(|one| progress.solved.contains_key(one.id)).count(), all().count())
}

fn own_mistakes(progress: &Progress, now: &ZonedDateTime) -> OwnMistakes {
    let returns = || progress.mistakes.iter().filter_map(|mistake| mistake.standing.due_at);
    let later = || returns().filter(|&at| at > now.timestamp());
    OwnMistakes {
        due: returns().count() - later().count(),
        waiting: later().count(),
        learnt: progress.mistakes.len() - returns().count(),
        days_to_wait: later().min().map(|at| practice::days_until(at, now)),
        unsearched: progress.unsearched.len(),
    }
}

fn set(progress: &Progress, theme: Motif, difficulty: Difficulty, language: Language) -> Option<PuzzleSet> {
    let (solved, count) = tally(progress, Subject::Theme(theme), difficulty);
    let next = practice::of_set(Subject::Theme(theme), difficulty).min_by_key(|one| progress.solved.get(one.id))?;
    let say = |message: Message| language.say(&message.with("theme", theme));
    Some(PuzzleSet {
        theme: theme.name(),
        difficulty: difficulty.into(),
        label: say(Message::new("puzzle-theme")),
        text: say(Message::new("puzzle-theme.text")),
        solved,
        count,
        fen: next.puzzle.start().to_string(),
    })
}
