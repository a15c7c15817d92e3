//! Which puzzle comes next, whose mistakes a game holds, and when a mistake comes back. Days are those of the calendar,
//! so that "tomorrow" is true at any hour.

use jiff::{SignedDuration, Span, Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};
use touchmove_coach::motif::Motif;
use touchmove_coach::puzzle::{self, Difficulty, Puzzle, Shipped, THEMES, days_until_return, shipped};
use touchmove_coach::review::Review;

use super::store::{NewMistake, Progress, Standing, StoredMistake};
use crate::common::SideName;
use crate::game::Seat;
use crate::jobs::{Pace, Search};
use crate::table::{MoveList, Table};

/// What the ids of own mistakes begin with. No shipped id does.
const OWN: &str = "own-";

/// A puzzle, with where it comes from.
#[derive(Clone, Debug)]
pub enum Exercise {
    Shipped(&'static Shipped),
    Own(Box<StoredMistake>),
}

impl Exercise {
    pub fn shipped(id: &str) -> Option<Self> {
        shipped().iter().find(|known| known.id == id).map(Self::Shipped)
    }

    pub fn key_of_own(id: &str) -> Option<i64> {
        id.strip_prefix(OWN)?.parse().ok()
    }

    pub fn id(&self) -> String {
        match self {
            Self::Shipped(shipped) => shipped.id.to_owned(),
            Self::Own(mistake) => format!("{OWN}{}", mistake.key),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Shipped(shipped) => &shipped.puzzle,
            Self::Own(mistake) => &mistake.puzzle,
        }
    }
}

/// The search for the mistakes in a finished game. Without a stored review it searches the whole game briefly. Either
/// way it takes up to a second or two.
#[derive(Serialize, Deserialize)]
pub struct MistakeSearch {
    game: MoveList,
    sides: Vec<SideName>,
    /// As text.
    review: Option<String>,
}

impl MistakeSearch {
    /// For those who hold the seats.
    pub fn of(table: &Table, seats: &[Seat], stored: Option<&Review>) -> Self {
        let sides = seats.iter().filter(|seat| is_played_by_holder(table, seat)).map(|seat| seat.side.into()).collect();
        Self { game: MoveList::of(&table.to_record()), sides, review: stored.map(Review::to_text) }
    }
}

impl Search for MistakeSearch {
    const NAME: &str = "mistakes";
    type Found = Vec<NewMistake>;

    fn run(self, _: Pace) -> Option<Vec<NewMistake>> {
        let record = self.game.to_record()?;
        let stored = self.review.and_then(|text| Review::from_text(&record, &text));
        let Some(review) = stored.or_else(|| puzzle::glance_over(&record)) else { return Some(Vec::new()) };
        let mistakes = self.sides.into_iter().flat_map(|side| puzzle::mistakes(&review, side.into()));
        Some(mistakes.map(NewMistake::from).collect())
    }
}

/// At one screen one player holds both seats, and only the typed names can tell that a side was somebody else's.
pub fn is_played_by_holder(table: &Table, seat: &Seat) -> bool {
    let settings = table.settings();
    let is_shared = !settings.across_devices && settings.computer.is_none();
    let Some(holder) = seat.name.as_ref().filter(|_| is_shared) else { return true };
    let is_holders = |side| settings.names[side].as_ref().map(|typed| typed.to_lowercase() == holder.to_lowercase());
    is_holders(seat.side).unwrap_or(is_holders(!seat.side) != Some(true))
}

/// In a mix, a theme joins once each of those before it has had this many more puzzles.
const HEAD_START: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Mix,
    Mistakes,
    Theme(Motif),
}

impl Topic {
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
pub fn of_set(subject: Topic, difficulty: Difficulty) -> impl Iterator<Item = &'static Shipped> {
    shipped().iter().filter(move |one| subject.covers(one.theme) && one.difficulty == difficulty)
}

/// `skipped` are ids, the latest last. Those of the shipped puzzles come again only when there is no other.
pub fn next(
    progress: &Progress,
    subject: Topic,
    from: Difficulty,
    skipped: &[&str],
    now: &ZonedDateTime,
) -> Option<Exercise> {
    let due = progress.mistakes.iter().filter(|mistake| is_due(mistake.standing, now));
    let mut own = due.map(|mistake| Exercise::Own(Box::new(mistake.clone())));
    let own = own.find(|exercise| !matches!(subject, Topic::Theme(_)) && !skipped.contains(&exercise.id().as_str()));
    own.or_else(|| next_shipped(progress, subject, from, skipped).map(Exercise::Shipped))
}

/// The unsolved ones of this difficulty, then harder ones, then easier ones, then those solved longest ago.
fn next_shipped(progress: &Progress, subject: Topic, from: Difficulty, skipped: &[&str]) -> Option<&'static Shipped> {
    let sets = (THEMES.iter().enumerate().filter(|&(_, &theme)| subject.covers(theme)))
        .flat_map(|(order, &theme)| Difficulty::ALL.map(|difficulty| (order, theme, difficulty)));
    let placed =
        sets.flat_map(|(order, theme, difficulty)| of_set(Topic::Theme(theme), difficulty).zip(HEAD_START * order..));
    let urgency = |&(one, place): &(&Shipped, usize)| {
        let skipped_at = skipped.iter().rposition(|&id| id == one.id);
        (skipped_at, progress.solved.get(one.id), one.difficulty < from, one.difficulty, place)
    };
    placed.min_by_key(urgency).map(|(one, _)| one)
}

/// After a wrong try or a hint: long enough to have thought of something else.
const SAME_DAY: SignedDuration = SignedDuration::from_mins(10);

pub fn is_due(standing: Standing, now: &ZonedDateTime) -> bool {
    standing.due_at.is_some_and(|at| at <= now.timestamp())
}

/// A mistake that is not due stays as it is, so a try that is sent twice counts once.
pub fn after_try(standing: Standing, is_unaided_solution: bool, now: &ZonedDateTime) -> Standing {
    if !is_due(standing, now) {
        return standing;
    }
    let streak = if is_unaided_solution { standing.streak.saturating_add(1) } else { 0 };
    let due_at = days_until_return(streak).and_then(|days| match days {
        0 => now.timestamp().checked_add(SAME_DAY).ok(),
        _ => Some(now.checked_add(Span::new().days(days)).ok()?.start_of_day().ok()?.timestamp()),
    });
    Standing { streak, due_at }
}

/// Zero for any time of today, or before.
pub fn days_until(at: Timestamp, now: &ZonedDateTime) -> usize {
    (at.to_zoned_datetime(now.time_zone().clone()).date() - now.date()).get_days().try_into().unwrap_or(0)
}
