//! An example as a film: the teacher solves it, and each step gets the answer that a learner's would.

use touchmove_coach::lesson::{Exercise, Goal, Run, Stage, Step};
use touchmove_coach::motif::worth;

use super::api::{ExampleStep, LessonExample, LessonOutcome, LessonReaction, LessonTry};
use super::{reaction::react, view};
use crate::board::ground::spoken;
use crate::words::Language;

/// This searches. Those that cannot be solved are left out; a teacher's file with one is not on the path at all.
pub fn examples(stage: &Stage, language: Language) -> Vec<LessonExample> {
    let filmed = |example: &Exercise| {
        let later = stage.exercises.iter().position(|exercise| exercise.line > example.line);
        let precedes = later.unwrap_or(0);
        Some(LessonExample { precedes, exercise: view::exercise(example, language), steps: film(example, language)? })
    };
    stage.examples.iter().filter_map(filmed).collect()
}

fn film(example: &Exercise, language: Language) -> Option<Vec<ExampleStep>> {
    let mut run = Run::new(example);
    let answered = |run: &Run, step: Step| {
        let tried = LessonTry { step: step.to_string(), ..LessonTry::default() };
        let reaction = react(run.clone(), &tried, language).ok()?;
        Some(ExampleStep { step: tried.step, reaction })
    };
    let mistake = example.illustration.mistake.and_then(|mistake| answered(&run, Step::Move(mistake)));
    let is_wrong =
        |shown: &ExampleStep| matches!(shown.reaction.outcome, LessonOutcome::Wrong | LessonOutcome::Refused);
    let mut steps: Vec<_> = mistake.into_iter().filter(is_wrong).collect();
    for step in example.solve().ok()?.steps {
        steps.push(answered(&run, step)?);
        run.take(step).ok()?;
    }
    if matches!(example.goal, Goal::Win(_)) && example.illustration.values {
        add_recapture(&mut steps.last_mut()?.reaction, &run, language);
    }
    Some(steps)
}

/// A trade is only half shown until the other side has captured back, with its cheapest piece.
fn add_recapture(reaction: &mut LessonReaction, run: &Run, language: Language) -> Option<()> {
    let now = run.now();
    let &(_, capture) = run.played().last()?;
    let recaptures = now.moves().into_iter().filter(|reply| reply.to == capture.to);
    let reply = recaptures.min_by_key(|reply| now.board().role_at(reply.from).map(worth))?;
    let steps = run.steps().iter().copied().chain([Step::Move(reply)]);
    let traded = Run::resume(run.exercise(), steps)?;
    reaction.frames.push(view::frame(traded.now(), Some(reply)));
    reaction.spoken = view::joined([Some(reaction.spoken.clone()), Some(spoken(now, reply, language))]);
    reaction.scene = view::scene(&traded, language);
    Some(())
}
