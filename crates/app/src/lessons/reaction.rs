//! The step that a learner has typed or tapped, and what the teacher says to it.

use touchmove_coach::ending;
use touchmove_coach::lesson::{Aim, Answer, Exercise, Goal, Ground, Miss, Outcome, Quiz, Run, Step, Task, TooHard};
use touchmove_notation::MoveFault;
use touchmove_rules::{Attempt, Position, Square};

use super::api::{LessonFrame, LessonOutcome, LessonReaction, LessonTry};
use super::signs;
use super::view::{self, frame, joined};
use crate::board::ground::{refused, spoken, written};
use crate::board::{Marks, Refused, Speaker, moves, read_attempt, squares, verdict};
use crate::coach;
use crate::words::{Language, Message, lessons};

/// A sentence, and the marks that show it.
pub type Said = (String, Marks);

/// This searches.
pub fn react(mut run: Run, tried: &LessonTry, language: Language) -> Result<LessonReaction, TooHard> {
    let before = run.clone();
    let teacher = Teacher { run: &before, language };
    let step = match read_step(&run, &tried.step, language) {
        Ok(step) => step,
        Err(Untaken::Move(fault)) => return Ok(teacher.refused(fault, &tried.step)),
        Err(Untaken::Other(message)) => return Ok(teacher.misread(message)),
    };
    Ok(match run.take(step)? {
        // Children tap the piece first, as they would to move it.
        Outcome::Refused(_) if matches!((step, &run.exercise().goal), (Step::Square(on), Goal::Reach(piece)) if on == *piece) => {
            teacher.misread(Message::new("lesson-that-is-the-piece"))
        }
        Outcome::Refused(illegal) => teacher.refused(illegal.into(), &tried.step),
        Outcome::Wrong(miss, answer) => teacher.wrong(step, miss, &answer),
        Outcome::GoesOn(reply) => teacher.goes_on(&run, step, reply),
        Outcome::Solved => teacher.solved(&run, step, None, run.rating(tried.wrong_tries, tried.hint)),
        Outcome::Drawn(reply) => teacher.solved(&run, step, Some(reply), run.rating(tried.wrong_tries, tried.hint)),
    })
}

/// Stands at the run as it was before the step.
struct Teacher<'a> {
    run: &'a Run<'a>,
    language: Language,
}

impl Teacher<'_> {
    fn reaction(&self, outcome: LessonOutcome, run: &Run, (text, marks): Said) -> LessonReaction {
        let scene = view::scene(run, self.language);
        let frames = Vec::new();
        let spoken = String::new();
        LessonReaction { outcome, headline: None, text, marks, rule: None, frames, spoken, scene, stars: None }
    }

    fn say(&self, message: Message) -> String {
        self.language.say(&message)
    }

    /// The step and the moves after it, each with the board before it.
    fn line(&self, step: Step, answer: &[Attempt]) -> Vec<(Ground, Attempt, Ground)> {
        let Step::Move(first) = step else { return Vec::new() };
        let mut ground = *self.run.now();
        let play = |&legal: &Attempt| {
            let before = ground;
            ground = before.play(legal).ok()?;
            Some((before, legal, ground))
        };
        [first].iter().chain(answer).map_while(play).collect()
    }

    fn refused(&self, fault: MoveFault, typed: &str) -> LessonReaction {
        let Refused { text, mut marks, rule, .. } = refused(fault, typed, self.run.now(), self.language);
        // Here the dots would be the answer, and pointing at a wrong square is a wrong try.
        let is_guess = matches!(self.run.exercise().goal, Goal::Reach(_));
        marks.dots.retain(|_| !is_guess);
        let outcome = if is_guess { LessonOutcome::Wrong } else { LessonOutcome::Refused };
        LessonReaction { rule, ..self.reaction(outcome, self.run, (text, marks)) }
    }

    fn misread(&self, message: Message) -> LessonReaction {
        self.reaction(LessonOutcome::Refused, self.run, (self.say(message), Marks::default()))
    }

    fn wrong(&self, step: Step, miss: Miss, answer: &[Attempt]) -> LessonReaction {
        let line = self.line(step, answer);
        let said = match step {
            Step::Square(square) if miss == Miss::Again => {
                return self.misread(Message::new("lesson-found-before").with("square", square));
            }
            Step::Square(square) => {
                (self.wrong_square(square), Marks { crosses: squares(square.into()), ..Marks::default() })
            }
            Step::Answer(index) => explained(self.run.exercise(), index, self.language),
            Step::Move(_) => self.wrong_move(miss, &line),
        };
        // The sentence tells of a single reply itself.
        let told = line.iter().take(if line.len() == 2 { 1 } else { line.len() });
        LessonReaction {
            headline: matches!(step, Step::Answer(_)).then(|| self.language.phrase("lesson-not-quite")),
            frames: frames(&line),
            spoken: joined(told.map(|(before, legal, _)| Some(spoken(before, *legal, self.language)))),
            ..self.reaction(LessonOutcome::Wrong, self.run, said)
        }
    }

    fn wrong_square(&self, square: Square) -> String {
        let exercise = self.run.exercise();
        let Some(piece) = self.run.in_hand() else {
            let that = self.say(Message::new("lesson-wrong-square").with("square", square));
            return joined([Some(that), Some(lessons::not_asked(exercise, self.language))]);
        };
        let home = Square::A1.seen_by(piece.side).rank();
        self.say(Message::new("lesson-wrong-home").with("role", piece.role).with("side", piece.side).with("rank", home))
    }

    fn wrong_move(&self, miss: Miss, line: &[(Ground, Attempt, Ground)]) -> Said {
        let exercise = self.run.exercise();
        let language = self.language;
        let rights = |ground: &Ground| ground.position().map(Position::castling_rooks);
        let message = match (miss, line) {
            (Miss::Loses, _) => Message::new("lesson-miss-loses"),
            (Miss::Mated, _) => Message::new("lesson-miss-mated"),
            (Miss::Parried, _) if exercise.goal == Goal::Mate => Message::new("lesson-miss-no-mate"),
            (Miss::Parried, _) => Message::new("lesson-miss-parried"),
            (Miss::TooLittle, [(before, legal, _), ..])
                if before.prey(*legal).is_some() || legal.promotion.is_some() =>
            {
                Message::new("lesson-miss-too-little")
            }
            (Miss::TooLittle, _) => Message::new("lesson-miss-nothing"),
            (Miss::NoCheck, _) => Message::new("lesson-miss-no-check"),
            (Miss::NotMate, _) => Message::new("lesson-miss-not-mate"),
            (Miss::Stalemate, _) => Message::new("lesson-miss-stalemate"),
            (Miss::TooSlow, _) => Message::new("lesson-miss-too-slow"),
            (Miss::DeadEnd, [(before, _, after)]) if rights(before) != rights(after) => {
                Message::new("lesson-miss-castling-gone")
            }
            (Miss::DeadEnd, _) => Message::new("lesson-miss-dead-end"),
            (Miss::Slip, [(before, legal, _), answer @ ..])
                if let Some((why, marks)) = slipped(before, *legal, language) =>
            {
                let reply = answer.first().map(|(before, reply, _)| spoken(before, *reply, language));
                return (joined([Some(why), reply]), marks);
            }
            (Miss::Drawn, _) => Message::new("lesson-miss-drawn"),
            (Miss::Lost, _) => Message::new("lesson-miss-lost"),
            (Miss::RaceLost, _) => Message::new("lesson-miss-race"),
            (_, [(before, legal, _), ..]) if matches!(exercise.goal, Goal::Read(_) | Goal::Write(_)) => {
                Message::new("lesson-miss-other-move").with("move", written(before, *legal, language))
            }
            _ => return (lessons::not_asked(exercise, language), Marks::default()),
        };
        let verdict = self.say(message.with("side", !exercise.start.turn()));
        match line {
            [_, (before, reply, _)] => {
                (joined([Some(verdict), Some(spoken(before, *reply, language))]), view::way(*reply))
            }
            _ => (verdict, Marks::default()),
        }
    }

    fn goes_on(&self, run: &Run, step: Step, reply: Option<Attempt>) -> LessonReaction {
        let line = self.line(step, reply.as_slice());
        let language = self.language;
        let told = line
            .iter()
            .flat_map(|(before, legal, after)| [Some(spoken(before, *legal, language)), view::check(after, language)]);
        let pointed = match step {
            Step::Square(square) => Some(self.say(Message::new("lesson-right-square").with("square", square))),
            _ => None,
        };
        LessonReaction {
            frames: frames(&line),
            spoken: joined(told.chain([pointed, view::stars_left(run, language)])),
            ..self.reaction(LessonOutcome::GoesOn, run, Said::default())
        }
    }

    fn solved(&self, run: &Run, step: Step, reply: Option<Attempt>, stars: u8) -> LessonReaction {
        let exercise = run.exercise();
        let language = self.language;
        let line = self.line(step, reply.as_slice());
        let position = run.now().position();
        let (reason, marks) = match (step, &exercise.goal) {
            (Step::Answer(index), _) => explained(exercise, index, language),
            (Step::Move(legal), Goal::Move(Aim::Draw)) => ruling(exercise, &[legal], language),
            (_, Goal::Ending(Task::Hold)) if position.is_some_and(Position::is_stalemate) => {
                let played: Vec<_> = run.played().iter().map(|&(_, played)| played).collect();
                ruling(exercise, &played, language)
            }
            (Step::Move(legal), Goal::Write(_)) => (
                self.say(Message::new("lesson-written").with("move", written(self.run.now(), legal, language))),
                Marks::default(),
            ),
            (_, Goal::Move(Aim::Protect(square))) => (String::new(), signs::protectors(run, *square)),
            (Step::Move(_), _) => (String::new(), position.map(moves::check_marks).unwrap_or_default()),
            (Step::Square(_), _) => Said::default(),
        };
        let shorter = exercise.moves.filter(|&fewest| fewest < run.moves_made()).map(|fewest| {
            self.say(
                Message::new("lesson-could-be-shorter")
                    .with("made", run.moves_made())
                    .number("fewest", fewest as usize),
            )
        });
        let praise = match position {
            Some(position) if position.is_checkmate() && !line.is_empty() => Message::new("lesson-praise-mate"),
            _ if exercise.goal == Goal::Move(Aim::Check) => Message::new("lesson-praise-check"),
            _ if exercise.goal == Goal::Ending(Task::Hold) => Message::new("lesson-praise-held"),
            _ if exercise.goal == Goal::Ending(Task::Promote) => Message::new("lesson-praise-through"),
            _ if exercise.goal == Goal::Race => Message::new("lesson-praise-won"),
            // Any number will do that differs from one exercise to the next.
            _ => Message::new("lesson-praise").number("which", if stars == 3 { 1 + exercise.line % 5 } else { 0 }),
        };
        let text = joined([Some(reason), exercise.done.as_ref().map(|done| lessons::own(done, language)), shorter]);
        LessonReaction {
            headline: Some(self.say(praise)),
            frames: frames(&line),
            spoken: joined(line.iter().map(|(before, legal, _)| Some(spoken(before, *legal, language)))),
            stars: Some(stars),
            ..self.reaction(LessonOutcome::Solved, run, (text, marks))
        }
    }
}

fn slipped(before: &Ground, legal: Attempt, language: Language) -> Option<Said> {
    let position = before.position()?;
    let slip = ending::slip(position, position.judge(legal).ok()?)?;
    Some(coach::ending::explained(&slip, position, language))
}

fn frames(line: &[(Ground, Attempt, Ground)]) -> Vec<LessonFrame> {
    line.iter().map(|(_, legal, after)| frame(after, Some(*legal))).collect()
}

/// Why one of a quiz's answers is right or wrong.
pub fn explained(exercise: &Exercise, index: usize, language: Language) -> Said {
    match (&exercise.goal, exercise.answers().get(index)) {
        (_, Some((Answer::Own(choice), _))) => {
            (choice.why.as_ref().map(|why| lessons::own(why, language)).unwrap_or_default(), Marks::default())
        }
        (Goal::Quiz(Quiz::Allowed(tried)), _) => match exercise.start.play(*tried) {
            Ok(_) => (language.phrase("move-allowed"), view::way(*tried)),
            Err(illegal) => {
                let Refused { text, marks, .. } = refused(illegal.into(), "", &exercise.start, language);
                (text, marks)
            }
        },
        _ => ruling(exercise, &[], language),
    }
}

/// What the referee says after these moves. A draw that can be claimed is.
fn ruling(exercise: &Exercise, then: &[Attempt], language: Language) -> Said {
    let Some(mut game) = exercise.game(then) else { return Said::default() };
    let (Ok(_) | Err(_)) = game.claim();
    let speaker = Speaker::nameless(language);
    let position = game.position();
    if let Some(ending) = game.ending() {
        let verdict = verdict(&game, ending, &speaker);
        return (verdict.text, verdict.marks);
    }
    let count =
        speaker.about(position.turn(), Message::new("move-count").number("count", position.count_legal_moves()));
    let state = moves::check(position).unwrap_or(Message::new("lesson-game-goes-on"));
    (language.say_all([state, count]), moves::check_marks(position))
}

/// Why a text is no step.
pub enum Untaken {
    Move(MoveFault),
    Other(Message),
}

pub fn read_step(run: &Run, typed: &str, language: Language) -> Result<Step, Untaken> {
    let plain = typed.trim().to_lowercase();
    let exercise = run.exercise();
    match exercise.goal {
        Goal::Squares(_) | Goal::AnySquare(_) | Goal::Reach(_) | Goal::SetUp(_) => {
            let unreadable = || Untaken::Other(Message::new("lesson-type-square").quote("text", typed));
            plain.parse().map(Step::Square).map_err(|_| unreadable())
        }
        Goal::Quiz(_) => {
            let labels: Vec<_> =
                exercise.answers().iter().map(|&(answer, _)| lessons::answer(answer, language)).collect();
            let by_number = || plain.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < labels.len());
            let picked = by_number().or_else(|| labels.iter().position(|label| label.to_lowercase() == plain));
            picked
                .map(Step::Answer)
                .ok_or(Untaken::Other(Message::new("lesson-type-answer").number("most", labels.len())))
        }
        _ => read_attempt(run.now(), typed, language.letters()).map(Step::Move).map_err(Untaken::Move),
    }
}
