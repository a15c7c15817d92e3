//! What is set, held against what one child has done. Nothing is stored about that but the usual progress.

use rusqlite::Connection;
use touchmove_coach::puzzle::{Collection, Theme};

use super::api::{Assignment, WorkProgress, WorkTask};
use super::store::StoredAssignment;
use crate::lessons::{Earned, Outline};
use crate::people::{Holder, Person};
use crate::practice::{self, PuzzleKind, PuzzleRecord};
use crate::words::{Language, Message};
use crate::wrong_tries::{self, Subject, WrongTries};

/// The assignments, and all that they can name.
pub struct Course<'a> {
    pub assignments: Vec<StoredAssignment>,
    pub lessons: Vec<Outline>,
    /// Only if puzzles are set, since the offline app has to fetch them.
    pub shipped: Option<&'a Collection>,
}

/// What one child has done.
pub struct Record {
    pub earned: Earned,
    pub puzzles: PuzzleRecord,
    pub wrong_tries: Vec<WrongTries>,
}

impl Record {
    pub fn read(connection: &Connection, child: &Holder) -> rusqlite::Result<Self> {
        Ok(Self {
            earned: Earned::read(connection, child)?,
            puzzles: PuzzleRecord::read(connection, child)?,
            wrong_tries: wrong_tries::read(connection, child)?,
        })
    }
}

impl WorkProgress {
    pub fn is_done(&self) -> bool {
        self.solved == self.count
    }
}

impl Course<'_> {
    pub fn lesson(&self, id: &str) -> Option<&Outline> {
        self.lessons.iter().find(|outline| outline.id() == id)
    }

    /// Whether a child could still try it.
    pub fn has(&self, subject: &Subject) -> bool {
        *subject == Subject::PUZZLES || self.lessons.iter().any(|outline| outline.index_of(subject).is_some())
    }

    pub fn view(&self, stored: &StoredAssignment, language: Language) -> Assignment {
        let (title, picture, is_missing) = match &stored.task {
            WorkTask::Lesson { lesson } => match self.lesson(lesson) {
                Some(outline) => (outline.title(language), outline.picture(), false),
                None => (lesson.clone(), None, true),
            },
            WorkTask::Puzzles { theme, .. } => {
                let title = match theme {
                    Some(theme) => Message::new("puzzle-theme").with("theme", theme),
                    None => Message::new("puzzle-mix"),
                };
                (language.say(&title), Some("target".to_owned()), false)
            }
        };
        Assignment {
            id: stored.key,
            to: stored.recipients.clone(),
            task: stored.task.clone(),
            title,
            picture,
            is_missing,
        }
    }

    /// With each assignment of theirs.
    pub fn work_of(&self, child: &Person, record: &Record) -> Vec<WorkProgress> {
        let theirs = self.assignments.iter().filter(|stored| stored.recipients.include(Some(child)));
        theirs.filter_map(|stored| self.progress(stored, record)).collect()
    }

    /// `None` if its lesson is missing.
    pub fn progress(&self, stored: &StoredAssignment, record: &Record) -> Option<WorkProgress> {
        let (solved, count, wrong_tries) = match &stored.task {
            WorkTask::Lesson { lesson } => {
                let outline = self.lesson(lesson)?;
                let stars = outline.stars(&record.earned);
                let solved = stars.iter().filter(|&&stars| stars > 0).count();
                (solved as u32, stars.len() as u32, outline.wrong_tries(&record.wrong_tries))
            }
            WorkTask::Puzzles { theme, difficulty, count } => {
                let shipped = self.shipped?;
                let theme = theme.as_deref().and_then(Theme::from_name);
                let kind = PuzzleKind { theme, difficulty: difficulty.map(Into::into) };
                let solved = record.puzzles.solved_since(stored.set_at, kind, shipped) as u32;
                (solved.min(*count), *count, practice::wrong_tries_at(&record.wrong_tries, kind, shipped))
            }
        };
        let wrong_tries = if solved == count { 0 } else { wrong_tries };
        Some(WorkProgress { assignment: stored.key, solved, count, wrong_tries })
    }
}
