//! What each child has done over the term, for the screen and for a spreadsheet.

use super::Assignments;
use super::api::{ClassProgress, Learner, WhichClass};
use super::course::Record;
use crate::common::spreadsheet::{self, inert};
use crate::game::count_finished_games;
use crate::lessons::api::{LessonPath, StageCard};
use crate::people::{Holder, Person};
use crate::practice::GamesRecord;
use crate::request::{Failure, Host};
use crate::words::{Language, Message};

impl Assignments {
    pub(super) async fn progress(&self, host: &Host, which: &WhichClass) -> Result<ClassProgress, Failure> {
        let language = host.language;
        let (path, held) = self.lessons.path_and_diplomas(host).await?;
        let (children, course) = self.class(which).await?;
        let players: Vec<_> = children.iter().map(|(person, _)| person.id.clone()).collect();
        let read = move |sql: &_| {
            let of_player = |player: String| {
                Ok((count_finished_games(sql, &player)?, GamesRecord::read(sql, &Holder::Player(player), language)?))
            };
            players.into_iter().map(of_player).collect()
        };
        let played: Vec<_> = self.db.read(read).await?;
        // A teacher's file may have come or gone since the path was read.
        let lessons: Vec<_> = stages(&path).map(|card| (card, course.lesson(&card.id))).collect();
        let learner = |((person, record), (games, found)): ((Person, Record), (u32, GamesRecord))| Learner {
            earned: lessons
                .iter()
                .map(|(card, lesson)| lesson.map_or_else(|| vec![0; card.earned.len()], |it| it.stars(&record.earned)))
                .collect(),
            wrong_tries: lessons.iter().map(|(_, it)| it.map_or(0, |it| it.wrong_tries(&record.wrong_tries))).collect(),
            diplomas: held.iter().filter(|(player, _)| *player == person.id).map(|(_, id)| id.clone()).collect(),
            puzzles: record.puzzles.solved(),
            games,
            unsearched: found.unsearched,
            mistake: found.mistake,
            work: course.work_of(&person, &record),
            person,
        };
        let learners = children.into_iter().zip(played).map(learner).collect();
        Ok(ClassProgress { path, learners })
    }
}

fn stages(path: &LessonPath) -> impl Iterator<Item = &StageCard> {
    path.chapters.iter().flat_map(|chapter| &chapter.stages)
}

/// No cell is a fraction, which a spreadsheet would take for a date.
pub fn csv(ClassProgress { path, learners }: &ClassProgress, language: Language) -> Result<Vec<u8>, csv::Error> {
    let sums = [
        "csv-name",
        "csv-class",
        "csv-lessons",
        "csv-stars",
        "csv-diplomas",
        "csv-puzzles",
        "csv-games",
        "csv-work-done",
        "csv-work-set",
        "csv-wrong-tries",
        "csv-mistake",
    ];
    let lesson = |card: &StageCard| {
        language.say(&Message::new("csv-lesson").with("lesson", &card.title).number("count", card.earned.len()))
    };
    let titles = sums.into_iter().map(|key| language.phrase(key)).chain(stages(path).map(lesson)).collect();
    let mut writer = spreadsheet::writer(language);
    for row in [titles].into_iter().chain(learners.iter().map(|learner| cells(learner, path))) {
        writer.write_record(row.iter().map(|cell| inert(cell)))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn cells(learner: &Learner, path: &LessonPath) -> Vec<String> {
    let Learner { person, earned, wrong_tries, work, .. } = learner;
    let held = path.diplomas.iter().filter(|card| learner.diplomas.iter().any(|id| id == card.id));
    let sums = [
        person.name.clone(),
        person.class.clone().unwrap_or_default(),
        earned.iter().filter(|stars| !stars.contains(&0)).count().to_string(),
        earned.iter().flatten().map(|&stars| u32::from(stars)).sum::<u32>().to_string(),
        held.map(|card| card.title.as_str()).collect::<Vec<_>>().join(", "),
        learner.puzzles.to_string(),
        learner.games.to_string(),
        work.iter().filter(|progress| progress.is_done()).count().to_string(),
        work.len().to_string(),
        wrong_tries.iter().sum::<u32>().to_string(),
        learner.mistake.as_ref().map(|mistake| mistake.text.clone()).unwrap_or_default(),
    ];
    let solved = |(stars, &wrong_tries): (&Vec<u8>, &u32)| match stars.iter().filter(|&&stars| stars > 0).count() {
        0 if wrong_tries == 0 => String::new(),
        solved => solved.to_string(),
    };
    sums.into_iter().chain(earned.iter().zip(wrong_tries).map(solved)).collect()
}
