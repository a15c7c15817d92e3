//! Diplomas. An exam asks each question once, and gives no hints.

mod papers;
mod store;
#[cfg(test)]
mod tests;

use touchmove_coach::lesson::{Exercise, Run, TooHard};
use touchmove_notation::MoveFault;

use self::papers::{DIPLOMAS, Diploma, NEEDED, QUESTIONS};
pub(super) use self::store::diplomas_of_players;
use self::store::{Sitting, Sittings};
use super::api::{DiplomaCard, Exam, ExamAnswer, LessonOutcome, LessonReaction, LessonTry};
use super::path::BUILT_IN;
use super::reaction::{Untaken, read_step};
use super::{Lessons, Place, reaction, solution, view};
use crate::platform;
use crate::request::{Failure, Visitor};
use crate::words::{Language, Message};

impl Lessons {
    pub(super) async fn diplomas(&self, visitor: &Visitor) -> Result<Vec<DiplomaCard>, Failure> {
        let sittings = self.sittings(visitor).await?;
        Ok(DIPLOMAS.iter().map(|diploma| card(diploma, sittings.get(diploma.id), visitor.language)).collect())
    }

    /// The one that follows this stage, if the visitor has yet to win it.
    pub(super) async fn diploma_after(&self, visitor: &Visitor, stage: &str) -> Result<Option<DiplomaCard>, Failure> {
        Ok(self.diplomas(visitor).await?.into_iter().find(|card| card.after == stage && card.passed_on.is_none()))
    }

    pub(super) async fn exam(&self, visitor: &Visitor, id: &str) -> Result<Exam, Failure> {
        let diploma = named(id)?;
        Ok(exam(diploma, self.sittings(visitor).await?.get(id), visitor.language))
    }

    pub(super) async fn begin_exam(&self, visitor: &Visitor, id: &str) -> Result<Exam, Failure> {
        let diploma = named(id)?;
        let learner = self.people.holder(visitor);
        let seed = u32::from_le_bytes(platform::random());
        self.db.write(move |sql| store::begin(sql, &learner, diploma.id, seed)).await?;
        self.exam(visitor, id).await
    }

    pub(super) async fn answer(
        &self,
        visitor: &Visitor,
        place: Place,
        tried: LessonTry,
    ) -> Result<ExamAnswer, Failure> {
        let (id, number) = place;
        self.people.allow_help(visitor)?;
        let diploma = named(&id)?;
        let learner = self.people.holder(visitor);
        let is_at_it = |sitting: &Sitting| sitting.answers.len() + 1 == number as usize;
        let mut sitting = self.sittings(visitor).await?.remove(&id).filter(is_at_it).ok_or_else(not_open)?;
        let question = open_question(diploma, &sitting).ok_or_else(not_open)?;
        let reaction = self.with_run(question.clone(), tried, visitor.language, examine).await?;
        if matches!(reaction.outcome, LessonOutcome::Solved | LessonOutcome::Wrong) {
            sitting.answers.push(reaction.outcome == LessonOutcome::Solved);
            sitting.passed_at = sitting.passed_at.or(passes(&sitting.answers).then(platform::timestamp));
            let answered = sitting.clone();
            let is_noted = self.db.write(move |sql| store::note_answer(sql, &learner, diploma.id, &answered)).await?;
            is_noted.then_some(()).ok_or_else(not_open)?;
        }
        Ok(ExamAnswer { reaction, exam: exam(diploma, Some(&sitting), visitor.language) })
    }

    async fn sittings(&self, visitor: &Visitor) -> Result<Sittings, Failure> {
        let learner = self.people.holder(visitor);
        Ok(self.db.read(move |sql| store::sittings(sql, &learner)).await?)
    }
}

fn named(id: &str) -> Result<&'static Diploma, Failure> {
    DIPLOMAS.iter().find(|diploma| diploma.id == id).ok_or(Failure::missing(Message::new("diploma-unknown")))
}

fn not_open() -> Failure {
    Failure::conflict(Message::new("diploma-question-closed"))
}

fn passes(answers: &[bool]) -> bool {
    answers.len() == QUESTIONS && answers.iter().filter(|&&is_right| is_right).count() >= NEEDED
}

fn open_question(diploma: &'static Diploma, sitting: &Sitting) -> Option<&'static Exercise> {
    diploma.question(sitting.answers.len(), sitting.seed, sitting.number)
}

/// As in a lesson, but a move against the rules is a wrong answer, and a wrong answer is shown the right one.
fn examine(run: Run, tried: &LessonTry, language: Language) -> Result<LessonReaction, TooHard> {
    let question = run.exercise();
    let is_unclear = matches!(
        read_step(&run, &tried.step, language),
        Err(Untaken::Move(MoveFault::Unreadable | MoveFault::Ambiguous { .. } | MoveFault::TwoReadings { .. }))
    );
    let mut reaction = reaction::react(run, tried, language)?;
    reaction.stars = None;
    match reaction.outcome {
        LessonOutcome::Solved => reaction.text.clear(),
        // What cannot be read is a slip of the finger.
        LessonOutcome::Refused if is_unclear || reaction.rule.is_none() => {}
        LessonOutcome::GoesOn => {}
        LessonOutcome::Refused | LessonOutcome::Wrong => {
            let solved = question.solve().expect("a test solves every question");
            let right = solution::solution(question, &solved, language);
            let broken_rule = reaction.rule.map(|_| reaction.text.clone());
            // The first diploma comes before the lessons on notation.
            let shown = match right.marks.arrows.is_empty() {
                true => language.say(&Message::new("diploma-solution").text("solution", right.text)),
                false => language.phrase("diploma-solution-arrows"),
            };
            reaction = LessonReaction {
                outcome: LessonOutcome::Wrong,
                headline: Some(language.phrase("lesson-not-quite")),
                text: view::joined([broken_rule, Some(shown)]),
                marks: right.marks,
                rule: None,
                frames: Vec::new(),
                spoken: String::new(),
                scene: view::scene(&Run::new(question), language),
                stars: None,
            };
        }
    }
    Ok(reaction)
}

fn card(diploma: &Diploma, sitting: Option<&Sitting>, language: Language) -> DiplomaCard {
    let chapter = BUILT_IN.iter().find(|chapter| chapter.title == diploma.after);
    let passed_at = sitting.and_then(|sitting| sitting.passed_at);
    DiplomaCard {
        id: diploma.id,
        title: language.say(&Message::new("diploma-title").with("diploma", diploma.id)),
        after: chapter.and_then(|chapter| chapter.lessons.last()).map(|last| last.id.clone()).unwrap_or_default(),
        passed_on: passed_at.map(|at| at.to_zoned_datetime(platform::time_zone()).date().to_string()),
    }
}

fn exam(diploma: &'static Diploma, sitting: Option<&Sitting>, language: Language) -> Exam {
    let question = sitting.and_then(|sitting| open_question(diploma, sitting));
    Exam {
        diploma: card(diploma, sitting, language),
        skills: language.say(&Message::new("diploma-skills").with("diploma", diploma.id)),
        questions: QUESTIONS,
        needed: NEEDED,
        answers: sitting.map(|sitting| sitting.answers.clone()).unwrap_or_default(),
        question: question.map(|question| view::exercise(question, language)),
    }
}
