//! An exercise that is being made in the page. It becomes the text of a lesson file, and is read and solved as one.

use touchmove_coach::lesson::{Exercise, Fault, FaultKind, Ground, Solution, Stage};

use super::api::{DraftCheck, ExerciseDraft};
use super::solution::solution;
use crate::board::ground::{legal_moves, read_ground};
use crate::words::{self, Language, Message};

const MOST_MATING_MOVES: u32 = 4;
const MOST_WINNING_MOVES: u32 = 3;
/// A goal that nobody has chosen is looked for only so far, which is quick.
const MOST_SUGGESTED_MOVES: u32 = 2;
const QUEEN_POINTS: u32 = 9;

pub struct Made {
    /// From `[[exercise]]` to its last line.
    pub text: String,
    exercise: Exercise,
    solution: Solution,
}

/// A TOML string on one line. JSON writes strings in a way that TOML reads.
pub fn quoted(text: &str) -> String {
    let words: Vec<_> = text.split(|mark: char| mark.is_whitespace() || mark.is_control()).collect();
    serde_json::Value::from(words.join(" ").trim()).to_string()
}

/// This searches.
pub fn check(draft: &ExerciseDraft, language: Language) -> Result<DraftCheck, Message> {
    let start = start(draft)?;
    let goal = goal(draft, &start);
    let made = Writer { draft, start, goal }.solved();
    Ok(DraftCheck {
        goal: goal.to_owned(),
        legal: legal_moves(&start, language),
        solution: made.as_ref().ok().map(|made| solution(&made.exercise, &made.solution, language)),
        fault: made.err().map(|fault| say(&fault, goal, language)),
    })
}

/// This searches.
pub fn make(draft: &ExerciseDraft, language: Language) -> Result<Made, Message> {
    let start = start(draft)?;
    let goal = goal(draft, &start);
    let faulty = |fault| Message::new("own-lesson-faulty").with("faults", say(&fault, goal, language));
    Writer { draft, start, goal }.solved().map_err(faulty)
}

/// Lesson files know no Chess960, so its castling is left out.
fn start(draft: &ExerciseDraft) -> Result<Ground, Message> {
    match read_ground(&draft.fen)? {
        Ground::Game(position) if position.variant() != touchmove_rules::Variant::Standard => {
            read_ground(&position.to_string().split(' ').take(2).collect::<Vec<_>>().join(" "))
        }
        ground => Ok(ground),
    }
}

/// The one that was chosen, or else the first that fits.
fn goal<'a>(draft: &'a ExerciseDraft, start: &Ground) -> &'a str {
    let is_quick = |goal| Writer { draft, start: *start, goal }.in_fewest_moves(MOST_SUGGESTED_MOVES, 1).is_ok();
    match &draft.goal {
        Some(goal) => goal,
        None if !draft.squares.is_empty() || start.board().side(!start.turn()).is_empty() => "stars",
        None if is_quick("mate") => "mate",
        None if draft.answers.is_empty() && is_quick("win") => "win",
        None => "move",
    }
}

fn say(fault: &Fault, goal: &str, language: Language) -> String {
    let message = match fault.kind {
        FaultKind::Unsolvable => Message::new("own-exercise-unsolvable").with("goal", goal),
        FaultKind::TooHard if matches!(goal, "mate" | "win") => Message::new("own-exercise-too-deep"),
        FaultKind::Missing { key: "squares" | "answer" } | FaultKind::Unreadable { key: "squares", .. } => {
            Message::new("own-exercise-incomplete").with("goal", goal)
        }
        _ => return language.say_all(words::lessons::fault_sentences(fault)),
    };
    language.say(&message)
}

struct Writer<'a> {
    draft: &'a ExerciseDraft,
    start: Ground,
    goal: &'a str,
}

impl Writer<'_> {
    /// The numbers that a file has to state are found by trying.
    fn solved(&self) -> Result<Made, Fault> {
        match self.goal {
            "mate" => self.in_fewest_moves(MOST_MATING_MOVES, 1),
            "win" => self.with_most_points(),
            _ => self.read(""),
        }
    }

    fn in_fewest_moves(&self, most: u32, points: u32) -> Result<Made, Fault> {
        let points = if self.goal == "win" { format!("points = {points}\n") } else { String::new() };
        let mut moves = 1;
        loop {
            match self.read(&format!("{points}moves = {moves}\n")) {
                Err(Fault { kind: FaultKind::Unsolvable, .. }) if moves < most => moves += 1,
                outcome => return outcome,
            }
        }
    }

    /// A fork that wins the rook counts before a pawn that can be taken at once.
    fn with_most_points(&self) -> Result<Made, Fault> {
        let mut best = self.in_fewest_moves(MOST_WINNING_MOVES, 1)?;
        let most = best.exercise.moves.unwrap_or(1).max(MOST_SUGGESTED_MOVES);
        for points in 2..=QUEEN_POINTS {
            let Ok(better) = self.in_fewest_moves(most, points) else { break };
            best = better;
        }
        Ok(best)
    }

    fn read(&self, numbers: &str) -> Result<Made, Fault> {
        let text = format!("[[exercise]]\n{}{numbers}{}", self.keys(), self.words());
        let mut stage = Stage::read(&format!("title = \"-\"\n{text}"))?;
        let exercise = stage.exercises.swap_remove(0);
        Ok(Made { solution: exercise.solve()?, exercise, text })
    }

    fn keys(&self) -> String {
        let squares: Vec<_> = self.draft.squares.iter().map(|square| square.0.to_string()).collect();
        let values = [
            ("goal", self.goal.to_owned()),
            ("fen", self.start.to_string()),
            ("squares", squares.join(" ")),
            ("answer", if self.goal == "move" { self.draft.answers.join(" ") } else { String::new() }),
        ];
        values.iter().map(|(key, value)| line(key, value)).collect()
    }

    /// The goal `move` has no sentence of its own, and gets a plain one in each language.
    fn words(&self) -> String {
        let usual = |language: Language| {
            let task = language.say(&Message::new("own-exercise-task"));
            line(&format!("task.{}", language.tag()), &task)
        };
        let task = match line("task", &self.draft.task) {
            none if none.is_empty() && self.goal == "move" => Language::ALL.map(usual).concat(),
            own => own,
        };
        task + &line("hint", &self.draft.hint)
    }
}

/// Nothing for a blank value.
fn line(key: &str, value: &str) -> String {
    if value.trim().is_empty() { String::new() } else { format!("{key} = {}\n", quoted(value)) }
}
