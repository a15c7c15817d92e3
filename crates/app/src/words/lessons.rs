//! What the teacher says about exercises, and about faults in lesson files.

use std::path::{Path, PathBuf};

use touchmove_coach::lesson::{Aim, Answer, Exercise, Fault, FaultKind, Goal, Quiz, Stage, Text};

use super::{Language, Message, fen_fault, refusals};

/// An author's words.
pub fn own(text: &Text, language: Language) -> String {
    text.in_language(language.tag()).trim().replace(touchmove_notation::is_steering, " ")
}

/// A built-in stage, with the texts of each language's `stages.ftl` added to the English ones of its file.
pub fn translated(id: &str, mut stage: Stage) -> Stage {
    for (name, text) in stage.texts_mut() {
        for language in Language::ALL {
            if let Some(words) = language.find(&format!("stage-{id}.{name}"), None) {
                text.insert(language.tag(), words);
            }
        }
    }
    stage
}

pub fn answer(answer: Answer, language: Language) -> String {
    match answer {
        Answer::Own(choice) => own(&choice.text, language),
        Answer::Check => language.phrase("lesson-answer.check"),
        Answer::Checkmate => language.phrase("lesson-answer.checkmate"),
        Answer::Stalemate => language.phrase("lesson-answer.stalemate"),
        Answer::NoneOfThese => language.phrase("lesson-answer"),
        Answer::Yes => language.phrase("lesson-answer.yes"),
        Answer::No => language.phrase("lesson-answer.no"),
    }
}

pub fn task(exercise: &Exercise, language: Language) -> String {
    exercise.task.as_ref().map_or_else(|| language.say(&about(exercise, "lesson-task")), |text| own(text, language))
}

/// The first hint.
pub fn idea(exercise: &Exercise, language: Language) -> String {
    exercise.hint.as_ref().map_or_else(|| language.say(&about(exercise, "lesson-idea")), |text| own(text, language))
}

/// The answer to a move that does no harm, but is not the kind that was asked for.
pub fn not_asked(exercise: &Exercise, language: Language) -> String {
    let usual = || language.say(&about(exercise, "lesson-not-asked"));
    exercise.wrong.as_ref().map_or_else(usual, |text| own(text, language))
}

/// A message that has a variant for each goal.
fn about(exercise: &Exercise, key: &'static str) -> Message {
    let message = Message::new(key).number("moves", exercise.moves.unwrap_or(1) as usize);
    let message = match exercise.goal {
        Goal::Reach(square) | Goal::Move(Aim::Protect(square) | Aim::Touched(square)) => message.with("square", square),
        Goal::Quiz(Quiz::Allowed(tried)) => message.with("from", tried.from).with("to", tried.to),
        Goal::Win(points) => message.number("points", points as usize),
        _ => message,
    };
    message.with("goal", exercise.goal.name())
}

/// A fault in a lesson file.
#[derive(Clone)]
pub struct FileFault {
    path: PathBuf,
    line: Option<usize>,
    sentences: Vec<Message>,
}

impl FileFault {
    pub fn of_file(path: &Path, message: Message) -> Self {
        Self { path: path.to_owned(), line: None, sentences: vec![message] }
    }

    pub fn in_file(path: &Path, fault: &Fault) -> Self {
        Self { path: path.to_owned(), line: Some(fault.line), sentences: fault_sentences(fault) }
    }

    /// For a screen that shows which file it is.
    pub fn say_without_file(&self, language: Language) -> String {
        let line = self.line.map(|line| Message::new("own-lesson-line").with("line", line));
        language.say_all(line.into_iter().chain(self.sentences.clone()))
    }

    /// `FILE:LINE: what is wrong`, as editors read it.
    pub fn say(&self, language: Language) -> String {
        let file = self.path.display().to_string().replace(touchmove_notation::is_steering, "\u{fffd}");
        let line = self.line.map_or_else(String::new, |line| format!(":{line}"));
        format!("{file}{line}: {}", language.say_all(self.sentences.clone()))
    }
}

pub fn fault_sentences(fault: &Fault) -> Vec<Message> {
    let reason = match &fault.kind {
        FaultKind::Move { illegal, board, .. } => Some(refusals::illegal_move(*illegal, board)),
        _ => None,
    };
    [what_is_wrong(&fault.kind)].into_iter().chain(reason).collect()
}

fn what_is_wrong(kind: &FaultKind) -> Message {
    match kind {
        FaultKind::Syntax(detail) => Message::new("lesson-fault-syntax").text("detail", detail.replace('\n', ": ")),
        FaultKind::ExerciseCount { most } => Message::new("lesson-fault-exercises").number("most", *most),
        FaultKind::TextLength { most } => Message::new("lesson-fault-text").number("most", *most),
        FaultKind::Unreadable { key, found } => {
            Message::new("lesson-fault-word").with("key", key).quote("found", found)
        }
        FaultKind::OutOfRange { key, most } => Message::new("lesson-fault-range").with("key", key).with("most", most),
        FaultKind::Missing { key } => Message::new("lesson-fault-missing").with("key", key),
        FaultKind::Needless { key } => Message::new("lesson-fault-needless").with("key", key),
        FaultKind::Position(fault) => fen_fault(*fault),
        FaultKind::Move { uci, .. } => Message::new("lesson-fault-move").with("move", uci),
        FaultKind::NeedsKings => Message::new("lesson-fault-kings"),
        FaultKind::NoRace => Message::new("lesson-fault-race"),
        FaultKind::ChoiceCount { most } => Message::new("lesson-fault-choices").number("most", *most),
        FaultKind::Unsolvable => Message::new("lesson-fault-unsolvable"),
        FaultKind::NotFewest { stated, fewest } => {
            Message::new("lesson-fault-fewest").with("stated", stated).with("fewest", fewest)
        }
        FaultKind::Unprovable => Message::new("lesson-fault-unprovable"),
        FaultKind::TooHard => Message::new("lesson-fault-too-hard"),
    }
}
