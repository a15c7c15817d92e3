//! "Who needs me?": the class at work, with those who are stuck first.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::Assignments;
use super::api::{ChildAtWork, ClassAtWork, Stuck, WhichClass};
use super::course::{Course, Record};
use crate::common::lock;
use crate::people::{Holder, Person};
use crate::platform;
use crate::request::{Failure, Host, Live};
use crate::words::{Language, Message};
use crate::wrong_tries::{self, StuckPosition, Subject, WrongTries};

const LOOK_EVERY: Duration = Duration::from_secs(1);

impl Assignments {
    pub(super) async fn at_work(&self, host: &Host, which: &WhichClass) -> Result<ClassAtWork, Failure> {
        self.look(which, host.language).await
    }

    pub(super) fn watch(self: Arc<Self>, host: &Host, which: WhichClass) -> Live {
        let language = host.language;
        let sent = Arc::new(Mutex::new(None));
        Live::of_looks(LOOK_EVERY, None::<tokio::sync::watch::Receiver<()>>, move || {
            let (assignments, which, sent) = (self.clone(), which.clone(), sent.clone());
            async move {
                let view = Some(assignments.look(&which, language).await?);
                let before = std::mem::replace(&mut *lock(&sent), view.clone());
                Ok(if before == view { None } else { view })
            }
        })
    }

    async fn look(&self, which: &WhichClass, language: Language) -> Result<ClassAtWork, Failure> {
        let (children, course) = self.class(which).await?;
        let here = self.people.lobby().ids_here();
        let at_work = |(person, record): (Person, Record)| ChildAtWork {
            is_here: here.contains(&person.id),
            work: course.work_of(&person, &record),
            stuck: stuck_at(&record.wrong_tries, &course)
                .map(|tries| Stuck { wrong_tries: tries.count, at: tries.at.as_millisecond() as f64 }),
            person,
        };
        let mut children: Vec<_> = children.into_iter().map(at_work).collect();
        children.sort_by_key(|child| Reverse(child.stuck.map(|stuck| (child.is_here, stuck.wrong_tries))));
        let assignments = course.assignments.iter().map(|stored| course.view(stored, language)).collect();
        Ok(ClassAtWork { assignments, children })
    }

    pub(super) async fn stuck_position(&self, host: &Host, player: &str) -> Result<StuckPosition, Failure> {
        let child = Holder::Player(self.people.lobby().person(player)?.id.clone());
        let learner = child.clone();
        let all = self.db.read(move |sql| wrong_tries::read(sql, &learner)).await?;
        let position = match stuck_at(&all, &self.course(Vec::new()).await?).cloned() {
            Some(tries) if tries.subject == Subject::PUZZLES => self.puzzles.stuck_position(host, child, tries).await?,
            Some(tries) => self.lessons.stuck_position(host, tries).await?,
            None => None,
        };
        position.ok_or(Failure::missing(Message::new("not-stuck")))
    }

    pub(super) async fn note_helped(&self, _: &Host, player: &str) -> Result<(), Failure> {
        let player = self.people.lobby().person(player)?.id.clone();
        Ok(self.db.write(move |sql| wrong_tries::note_helped(sql, &player)).await?)
    }
}

/// The latest, if there are several.
fn stuck_at<'a>(all: &'a [WrongTries], course: &Course) -> Option<&'a WrongTries> {
    let now = platform::timestamp();
    all.iter().find(|tries| tries.is_stuck(now) && course.has(&tries.subject))
}
