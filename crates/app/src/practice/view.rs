//! A puzzle as it is set, and the answer to each try.

use jiff::ZonedDateTime;
use touchmove_arbiter::{Game, RuleSet};
use touchmove_coach::puzzle::{Difficulty, Goal, OpenTask, Rebuttal, Theme, Try, Turn};
use touchmove_notation::san;
use touchmove_rules::{Move, Variant};

use super::api::{PuzzleAnswer, PuzzleOutcome, PuzzleTally, PuzzleTurn, PuzzleView};
use super::choice::Topic;
use super::exercise::Exercise;
use super::progress::Streak;
use super::schedule::{Standing, days_until};
use crate::board::{Marks, Speaker, moves};
use crate::coach;
use crate::words::{self, Language, Message};

pub fn puzzle(exercise: &Exercise, topic: Topic, tally: PuzzleTally, language: Language) -> Option<PuzzleView> {
    let first = exercise.puzzle().turn(0)?;
    let last = last_move(&first, language).map(|last| format!("{} {last}", language.phrase("puzzle-last-move")));
    let (label, rating, in_the_game) = match exercise {
        Exercise::Rated(rated) => (label(topic), Some(rated.rating), None),
        Exercise::Own(mistake) => {
            let told = match mistake.open {
                Some(OpenTask::Safe) => Message::new("puzzle-was-unsafe"),
                _ => Message::new("puzzle-was-played"),
            };
            let told = language.say(&told.with("move", san(&first.position, mistake.played, language.letters())));
            (Message::new("puzzle-own").with("number", first.position.fullmove_number()), None, Some(told))
        }
    };
    Some(PuzzleView {
        id: exercise.id().to_string(),
        side: first.position.turn().into(),
        chess960: first.position.variant() == Variant::Chess960,
        headline: language.say(&task(exercise)),
        text: joined([last, in_the_game]),
        label: language.say(&label),
        difficulty: rating.map(|rating| Difficulty::of(rating).into()),
        rating,
        solved: tally.solved,
        count: tally.count,
        turn: turn(&first, 0, language),
    })
}

fn label(topic: Topic) -> Message {
    match topic {
        Topic::Theme(theme) => Message::new("puzzle-theme").with("theme", theme),
        Topic::Daily => Message::new("puzzle-daily"),
        Topic::Streak => Message::new("puzzle-streak"),
        Topic::Mix | Topic::Mistakes => Message::new("puzzle-mix"),
    }
}

fn open_task(exercise: &Exercise) -> Option<OpenTask> {
    if let Exercise::Own(mistake) = exercise { mistake.open } else { None }
}

pub fn task(exercise: &Exercise) -> Message {
    let is_defence = matches!(exercise, Exercise::Rated(rated) if rated.themes.contains(Theme::DefensiveMove));
    match (open_task(exercise), exercise.puzzle().goal()) {
        (Some(OpenTask::Safe), _) => Message::new("puzzle-safe-move"),
        (Some(OpenTask::Strong), _) => Message::new("puzzle-strong-move"),
        (None, Goal::Mate { moves }) => Message::new("puzzle-mate").number("count", moves),
        (None, Goal::Material) => Message::new("puzzle-material"),
        (None, Goal::BestMove) if is_defence && exercise.puzzle().solution().len() == 1 => {
            Message::new("puzzle-defend")
        }
        (None, Goal::BestMove) => Message::new("puzzle-best-move"),
    }
}

pub fn turn(turn: &Turn, found: usize, language: Language) -> PuzzleTurn {
    PuzzleTurn {
        found,
        before: turn.before.to_string(),
        last: moves::plies(&turn.before, turn.last.as_slice(), language).pop(),
        checked: moves::checked(&turn.position),
        legal: moves::legal_moves(&Game::restore(turn.position, RuleSet::Fide), language),
        hints: coach::hint_steps(&turn.hint(), &turn.position, language),
    }
}

fn last_move(turn: &Turn, language: Language) -> Option<String> {
    Some(moves::spoken(&turn.before, turn.last?, &Speaker::nameless(language)))
}

fn joined(sentences: [Option<String>; 2]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl PuzzleAnswer {
    pub fn followed_by(self, more: Option<Message>, language: Language) -> Self {
        Self { text: joined([Some(self.text), more.map(|message| language.say(&message))]), ..self }
    }
}

fn answer(outcome: PuzzleOutcome, at: &Turn, line: &[Move], text: String, language: Language) -> PuzzleAnswer {
    let headline = language.phrase(match outcome {
        PuzzleOutcome::Wrong => "puzzle-wrong",
        PuzzleOutcome::Right => "puzzle-right",
        PuzzleOutcome::Solved => "puzzle-solved",
    });
    let plies = moves::plies(&at.position, line, language);
    PuzzleAnswer { outcome, headline, text, marks: Marks::default(), plies, turn: None }
}

/// `next` is the turn after the solver has found `found` moves.
pub fn right(at: &Turn, tried: Move, next: &Turn, found: usize, language: Language) -> PuzzleAnswer {
    let text = joined([last_move(next, language), Some(language.phrase("puzzle-go-on"))]);
    PuzzleAnswer {
        turn: Some(turn(next, found, language)),
        ..answer(PuzzleOutcome::Right, at, &[tried], text, language)
    }
}

pub fn solved(exercise: &Exercise, at: &Turn, tried: Move, language: Language) -> PuzzleAnswer {
    let after = at.position.play_unchecked(tried);
    // What the solution wins says nothing about another good move.
    let won = exercise.puzzle().combination().filter(|_| at.judge(tried) != Try::Wrong);
    let text = match (won, open_task(exercise)) {
        _ if after.is_checkmate() => language.phrase("puzzle-checkmate"),
        (_, Some(OpenTask::Safe)) => language.phrase("puzzle-is-safe"),
        (Some(won), _) => words::review::win(&won, language),
        (None, Some(OpenTask::Strong)) => language.phrase("puzzle-is-strong"),
        (None, None) => language.phrase("puzzle-only-move"),
    };
    let marks = if after.is_checkmate() { moves::check_marks(&after) } else { Marks::default() };
    PuzzleAnswer { marks, ..answer(PuzzleOutcome::Solved, at, &[tried], text, language) }
}

/// When a mistake comes back.
pub fn outlook(standing: Standing, now: &ZonedDateTime) -> Message {
    match standing.due_at {
        Some(at) => Message::new("puzzle-returns").number("days", days_until(at, now)),
        None => Message::new("puzzle-learnt"),
    }
}

/// What has become of a streak.
pub fn streak(before: Streak, goes_on: bool) -> Message {
    match goes_on {
        true if before.length >= before.best && before.best > 0 => {
            Message::new("puzzle-streak-record").number("count", before.length + 1)
        }
        true => Message::new("puzzle-streak-goes-on").number("count", before.length + 1),
        false => Message::new("puzzle-streak-ends").number("count", before.length),
    }
}

/// This searches.
pub fn wrong(exercise: &Exercise, at: &Turn, tried: Move, language: Language) -> PuzzleAnswer {
    let (reply, text) = match at.rebut(tried) {
        Rebuttal::Punished(judged) => {
            let text = words::review::danger(&judged, language).unwrap_or_else(|| language.phrase("puzzle-weaker"));
            (judged.reply.first().copied(), text)
        }
        Rebuttal::Slower => (None, language.phrase("puzzle-slower")),
        Rebuttal::Parried(reply) => {
            let lack = match exercise.puzzle().goal() {
                Goal::Mate { .. } if open_task(exercise).is_none() => "puzzle-no-mate",
                _ => "puzzle-weaker",
            };
            let spoken = moves::spoken(&at.position.play_unchecked(tried), reply, &Speaker::nameless(language));
            (Some(reply), format!("{spoken} {}", language.phrase(lack)))
        }
    };
    let line: Vec<_> = [tried].into_iter().chain(reply).collect();
    let marks = reply.map(|reply| coach::way_of(reply, &at.position)).unwrap_or_default();
    PuzzleAnswer { marks, ..answer(PuzzleOutcome::Wrong, at, &line, text, language) }
}
