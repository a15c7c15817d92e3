//! Which puzzle comes next.

use jiff::ZonedDateTime;
use touchmove_coach::{
    motif::Motif,
    puzzle::{Difficulty, Shipped, THEMES, shipped},
};

use super::{Exercise, is_due};
use crate::store::Progress;

/// In a mix, a theme joins once each of those before it has had this many more puzzles.
const HEAD_START: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Mix,
    Mistakes,
    Theme(Motif),
}

impl Subject {
    pub fn read(name: Option<&str>) -> Option<Self> {
        match name {
            None => Some(Self::Mix),
            Some("mistakes") => Some(Self::Mistakes),
            Some(name) => Motif::from_name(name).filter(|motif| THEMES.contains(motif)).map(Self::Theme),
        }
    }

    pub fn covers(self, theme: Motif) -> bool {
        self == Self::Mix || self == Self::Theme(theme)
    }
}

/// The shipped puzzles of a subject and a difficulty.
pub fn of_set(subject: Subject, difficulty: Difficulty) -> impl Iterator<Item = &'static Shipped> {
    shipped().iter().filter(move |one| subject.covers(one.theme) && one.difficulty == difficulty)
}

/// `skipped` are ids, the latest last. Those of the shipped puzzles come again only when there is no other.
pub fn next(
    progress: &Progress,
    subject: Subject,
    from: Difficulty,
    skipped: &[&str],
    now: &ZonedDateTime,
) -> Option<Exercise> {
    let due = progress.mistakes.iter().filter(|mistake| is_due(mistake.standing, now));
    let mut own = due.map(|mistake| Exercise::Own(Box::new(mistake.clone())));
    let own = own.find(|exercise| !matches!(subject, Subject::Theme(_)) && !skipped.contains(&exercise.id().as_str()));
    own.or_else(|| next_shipped(progress, subject, from, skipped).map(Exercise::Shipped))
}

/// The unsolved ones of this difficulty, then harder ones, then easier ones, then those solved longest ago.
fn next_shipped(progress: &Progress, subject: Subject, from: Difficulty, skipped: &[&str]) -> Option<&'static Shipped> {
    let sets = (THEMES.iter().enumerate().filter(|&(_, &theme)| subject.covers(theme)))
        .flat_map(|(order, &theme)| Difficulty::ALL.map(|difficulty| (order, theme, difficulty)));
    let placed =
        sets.flat_map(|(order, theme, difficulty)| of_set(Subject::Theme(theme), difficulty).zip(HEAD_START * order..));
    let urgency = |&(one, place): &(&Shipped, usize)| {
        let skipped_at = skipped.iter().rposition(|&id| id == one.id);
        (skipped_at, progress.solved.get(one.id), one.difficulty < from, one.difficulty, place)
    };
    placed.min_by_key(urgency).map(|(one, _)| one)
}
