//! A stage and its exercises.

use touchmove_arbiter::{Game, RuleSet};
use touchmove_rules::{Attempt, Bitboard, Piece, Square};

use super::{Aim, Ground, Illustration, Lines, Quiz, Task, Text, Tour, Way};

/// Some exercises on one topic: what one file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// Its name on the path.
    pub title: Text,
    /// What is said before the first exercise.
    pub intro: Option<Text>,
    /// The name of its picture.
    pub picture: Option<String>,
    /// The name of the rule that it practises.
    pub rule: Option<String>,
    /// At least one.
    pub exercises: Vec<Exercise>,
    /// Exercises that the teacher solves on the board. Each is shown before the exercise that follows it in the file.
    pub examples: Vec<Exercise>,
}

impl Stage {
    /// Each text under a name of its own: `title`, `intro`, `task-2` for the task of the second exercise, `why-2-1`
    /// for what is said about its first choice, and so on. A translation that is kept elsewhere can go by these.
    pub fn texts_mut(&mut self) -> Vec<(String, &mut Text)> {
        let mut texts = vec![("title".to_owned(), Some(&mut self.title)), ("intro".to_owned(), self.intro.as_mut())];
        for (number, example) in (1..).zip(&mut self.examples) {
            texts.push((format!("example-{number}"), example.task.as_mut()));
        }
        for (number, Exercise { task, hint, wrong, done, goal, .. }) in (1..).zip(&mut self.exercises) {
            for (key, text) in [("task", task), ("hint", hint), ("wrong", wrong), ("done", done)] {
                texts.push((format!("{key}-{number}"), text.as_mut()));
            }
            match goal {
                Goal::Quiz(Quiz::Own(choices)) => {
                    for (place, choice) in (1..).zip(choices) {
                        texts.push((format!("text-{number}-{place}"), Some(&mut choice.text)));
                        texts.push((format!("why-{number}-{place}"), choice.why.as_mut()));
                    }
                }
                Goal::Line(Lines { ideas, .. }) => {
                    texts.extend((1..).zip(ideas).map(|(place, idea)| (format!("idea-{number}-{place}"), Some(idea))));
                }
                _ => {}
            }
        }
        texts.into_iter().filter_map(|(name, text)| Some((name, text?))).collect()
    }
}

/// A board, and something to do on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise {
    /// Where it begins in its file, from 1.
    pub line: usize,
    /// What has to be done.
    pub goal: Goal,
    /// The board that the learner gets.
    pub start: Ground,
    /// The moves that led to `start`, each with the board before it.
    pub before: Vec<(Ground, Attempt)>,
    /// The rules by which a draw is judged.
    pub rules: RuleSet,
    /// The fewest moves that solve it, as stated. [`solve`](Self::solve) proves the number.
    pub moves: Option<u32>,
    /// It is a drill, which can be [`dealt`](Self::dealt) anew for each go.
    pub is_fresh: bool,
    /// What to do.
    pub task: Option<Text>,
    /// The idea, as the first hint.
    pub hint: Option<Text>,
    /// Said after a try that is harmless, but not what was asked.
    pub wrong: Option<Text>,
    /// Said once it is solved.
    pub done: Option<Text>,
    /// What is drawn to go with the task.
    pub illustration: Illustration,
}

/// What an exercise asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Point at all of these squares.
    Squares(Bitboard),
    /// Point at one of these squares.
    AnySquare(Bitboard),
    /// Point at every square to which the piece on this one may move.
    Reach(Square),
    /// Put these pieces, one after the other, where they start a game.
    SetUp(Vec<Piece>),
    /// Pick an answer.
    Quiz(Quiz),
    /// Make several moves while the other side only captures what it is offered.
    Tour(Tour),
    /// Make one move of a kind.
    Move(Aim),
    /// Give checkmate against the best defence, within the stated moves.
    Mate,
    /// Win so many points against the best defence, within the stated moves.
    Win(i32),
    /// Play these moves, of both sides, from their notation.
    Read(Vec<Attempt>),
    /// Write this move down.
    Write(Attempt),
    /// Play on against the best defence until checkmate.
    PlayOut,
    /// Play on against the best defence until the fate of a pawn is settled.
    Ending(Task),
    /// Play one's own moves of a line, while the other side plays its own.
    Line(Lines),
    /// Be first to promote, or leave the other side without a move.
    Race,
}

impl Goal {
    /// Its name in a lesson file, such as `"capture-all"`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Squares(_) => "squares",
            Self::AnySquare(_) => "any-square",
            Self::Reach(_) => "reach",
            Self::SetUp(_) => "set-up",
            Self::Quiz(Quiz::Own(_)) => "question",
            Self::Quiz(Quiz::NameIt) => "name-it",
            Self::Quiz(Quiz::IsDraw) => "is-draw",
            Self::Quiz(Quiz::Allowed(_)) => "allowed",
            Self::Tour(Tour::Stars(_)) => "stars",
            Self::Tour(Tour::CaptureAll) => "capture-all",
            Self::Tour(Tour::Castle) => "castle",
            Self::Move(Aim::Listed(_)) => "move",
            Self::Move(Aim::Check) => "check",
            Self::Move(Aim::Escape(None)) => "escape",
            Self::Move(Aim::Escape(Some(Way::Flee))) => "flee",
            Self::Move(Aim::Escape(Some(Way::Capture))) => "capture-attacker",
            Self::Move(Aim::Escape(Some(Way::Block))) => "block",
            Self::Move(Aim::EnPassant) => "en-passant",
            Self::Move(Aim::Rescue) => "rescue",
            Self::Move(Aim::Protect(_)) => "protect",
            Self::Move(Aim::Develop) => "develop",
            Self::Move(Aim::OpenFile) => "open-file",
            Self::Move(Aim::Draw) => "draw",
            Self::Move(Aim::Touched(_)) => "touched",
            Self::Mate => "mate",
            Self::Win(_) => "win",
            Self::Read(_) => "read",
            Self::Write(_) => "write",
            Self::PlayOut => "play-out",
            Self::Ending(Task::Promote) => "promote",
            Self::Ending(Task::StopPawn) => "stop-pawn",
            Self::Ending(Task::Hold) => "hold",
            Self::Line(_) => "line",
            Self::Race => "race",
        }
    }
}

impl Exercise {
    /// The game up to the start, and then these moves. `None` on a free board, or if the game ends before them.
    pub fn game(&self, then: &[Attempt]) -> Option<Game> {
        let first = self.before.first().map_or(&self.start, |(ground, _)| ground);
        let mut game = Game::new(*first.position()?, self.rules);
        for &attempt in self.before.iter().map(|(_, played)| played).chain(then) {
            game.play(attempt).ok()?;
        }
        Some(game)
    }

    /// Whether the game is drawn after these moves, or a draw can be claimed.
    pub(super) fn is_drawn_after(&self, then: &[Attempt]) -> bool {
        self.game(then).is_some_and(|game| match game.ending() {
            Some(ending) => ending.winner().is_none(),
            None => !game.claims().is_empty(),
        })
    }
}
