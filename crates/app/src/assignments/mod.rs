//! Work that the host sets for a class or a child, and the host's views of how the children get on.

pub(crate) mod api;
mod course;
mod routes;
mod store;
mod term;
mod watching;

use std::sync::Arc;

use touchmove_coach::puzzle::Theme;

use self::api::{MyWork, NewWork, Recipients, WhichClass, WorkCard, WorkTask};
use self::course::{Course, Record};
pub use self::routes::routes;
pub(crate) use self::store::carry_into_new_year;
use self::store::{MOST_ASSIGNMENTS, StoredAssignment};
use crate::db::Db;
use crate::lessons::Lessons;
use crate::people::{Holder, People, Person};
use crate::platform;
use crate::practice::Puzzles;
use crate::request::{Failure, Host, Visitor};
use crate::words::Message;

const MOST_TASKS: usize = 20;
const MOST_PUZZLES: usize = 50;

pub struct Assignments {
    pub db: Db,
    pub people: Arc<People>,
    pub lessons: Arc<Lessons>,
    pub puzzles: Arc<Puzzles>,
}

impl Assignments {
    async fn set(&self, _: &Host, NewWork { to, tasks }: NewWork) -> Result<(), Failure> {
        self.check_recipients(&to)?;
        self.check_tasks(&tasks).await?;
        let now = platform::timestamp();
        if !self.db.write(move |sql| store::add(sql, &to, &tasks, now)).await? {
            return Err(Failure::conflict(Message::new("work-too-much").number("most", MOST_ASSIGNMENTS)));
        }
        self.people.note_new_work();
        Ok(())
    }

    fn check_recipients(&self, recipients: &Recipients) -> Result<(), Failure> {
        let lobby = self.people.lobby();
        match recipients {
            Recipients::Class(class) if !lobby.roster().iter().any(|child| recipients.include(Some(child))) => {
                Err(Failure::missing(Message::new("no-such-class").quote("class", class)))
            }
            Recipients::Player(player) => Ok(lobby.person(player).map(drop)?),
            Recipients::Class(_) | Recipients::Everybody => Ok(()),
        }
    }

    async fn check_tasks(&self, tasks: &[WorkTask]) -> Result<(), Failure> {
        if !(1..=MOST_TASKS).contains(&tasks.len()) {
            return Err(Failure::unusable(Message::new("work-task-count").number("most", MOST_TASKS)));
        }
        let lessons = self.lessons.outlines().await?;
        for task in tasks {
            let fault = match task {
                WorkTask::Lesson { lesson } if !lessons.iter().any(|known| known.id() == lesson) => {
                    Failure::missing(Message::new("work-no-such-lesson").quote("lesson", lesson))
                }
                WorkTask::Puzzles { theme: Some(theme), .. } if Theme::from_name(theme).is_none() => {
                    Failure::missing(Message::new("no-such-theme").quote("theme", theme))
                }
                WorkTask::Puzzles { count, .. } if !(1..=MOST_PUZZLES).contains(&(*count as usize)) => {
                    Failure::unusable(Message::new("work-puzzle-count").number("most", MOST_PUZZLES))
                }
                _ => continue,
            };
            return Err(fault);
        }
        Ok(())
    }

    /// What the children have solved stays theirs.
    async fn take_back(&self, _: &Host, id: &str) -> Result<(), Failure> {
        let key = id.parse().map_err(|_| Failure::no_such_route())?;
        self.db.write(move |sql| store::delete(sql, key)).await?;
        self.people.note_new_work();
        Ok(())
    }

    async fn mine(&self, visitor: &Visitor) -> Result<MyWork, Failure> {
        let me = self.people.lobby().current(&visitor.device).cloned();
        let mut assignments = self.db.read(store::all).await?;
        // A host without a name is the teacher.
        let is_child = me.is_some() || !visitor.is_host;
        assignments.retain(|stored| is_child && stored.recipients.include(me.as_ref()));
        if assignments.is_empty() {
            return Ok(MyWork { work: Vec::new() });
        }
        let course = self.course(assignments).await?;
        let child = me.map_or_else(|| Holder::Device(visitor.device.clone()), |me| Holder::Player(me.id));
        let record = self.db.read(move |sql| Record::read(sql, &child)).await?;
        let card = |stored| {
            Some(WorkCard {
                progress: course.progress(stored, &record)?,
                assignment: course.view(stored, visitor.language),
            })
        };
        Ok(MyWork { work: course.assignments.iter().filter_map(card).collect() })
    }

    async fn course(&self, assignments: Vec<StoredAssignment>) -> Result<Course<'_>, Failure> {
        let has_puzzles = assignments.iter().any(|stored| matches!(stored.task, WorkTask::Puzzles { .. }));
        let shipped = if has_puzzles { Some(self.puzzles.shipped().await?) } else { None };
        Ok(Course { assignments, lessons: self.lessons.outlines().await?, shipped })
    }

    /// The children in the roster's order, each with what they have done, and the work of any of them.
    async fn class(&self, WhichClass { class }: &WhichClass) -> Result<(Vec<(Person, Record)>, Course<'_>), Failure> {
        let mut children = self.people.lobby().roster();
        children.retain(|child| class.as_ref().is_none_or(|class| child.class.as_deref().unwrap_or_default() == class));
        let mut assignments = self.db.read(store::all).await?;
        assignments.retain(|stored| class.is_none() || children.iter().any(|it| stored.recipients.include(Some(it))));
        let read = move |sql: &_| {
            let with_record =
                |child: Person| Record::read(sql, &Holder::Player(child.id.clone())).map(|it| (child, it));
            children.into_iter().map(with_record).collect()
        };
        Ok((self.db.read(read).await?, self.course(assignments).await?))
    }
}
