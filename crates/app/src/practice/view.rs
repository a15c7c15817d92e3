//! How far somebody has come, a puzzle as it is set, and the answer to each try.

use jiff::ZonedDateTime;
use touchmove_arbiter::{Game, RuleSet};
use touchmove_coach::motif::Motif;
use touchmove_coach::puzzle::{Difficulty, Goal, Puzzle, Rebuttal, THEMES, Turn};
use touchmove_notation::san;
use touchmove_rules::{Move, Variant};

use super::api::{OwnMistakes, Practice, PuzzleAnswer, PuzzleOutcome, PuzzleSet, PuzzleTurn, PuzzleView};
use super::exercise::{Exercise, Topic, days_until, is_due, of_set};
use super::store::{Progress, Standing};
use crate::board::{Marks, Speaker, moves};
use crate::coach;
use crate::words::{self, Language, Message};

pub fn puzzle(
    exercise: &Exercise,
    subject: Topic,
    progress: &Progress,
    now: &ZonedDateTime,
    language: Language,
) -> Option<PuzzleView> {
    let puzzle = exercise.puzzle();
    let first = exercise.puzzle().turn(0)?;
    let last = moves::spoken(&first.before, first.last, &Speaker::nameless(language));
    let mut text = format!("{} {last}", language.phrase("puzzle-last-move"));
    let (label, difficulty, (solved, count)) = match exercise {
        Exercise::Shipped(shipped) => {
            let label = match subject {
                Topic::Theme(theme) => Message::new("puzzle-theme").with("theme", theme),
                _ => Message::new("puzzle-mix"),
            };
            (label, Some(shipped.difficulty.into()), tally(progress, subject, shipped.difficulty))
        }
        Exercise::Own(mistake) => {
            let played = san(&first.position, mistake.played, language.letters());
            text = format!("{text} {}", language.say(&Message::new("puzzle-was-played").with("move", played)));
            let due = progress.mistakes.iter().filter(|other| is_due(other.standing, now)).count();
            (Message::new("puzzle-own").with("number", first.position.fullmove_number()), None, (0, due))
        }
    };
    Some(PuzzleView {
        id: exercise.id(),
        side: first.position.turn().into(),
        chess960: first.position.variant() == Variant::Chess960,
        headline: language.say(&task(puzzle.goal())),
        text,
        label: language.say(&label),
        difficulty,
        solved,
        count,
        turn: turn(&first, 0, language)?,
    })
}

fn task(goal: Goal) -> Message {
    match goal {
        Goal::Mate { moves } => Message::new("puzzle-mate").number("count", moves),
        Goal::Material => Message::new("puzzle-material"),
        Goal::BestMove => Message::new("puzzle-best-move"),
    }
}

fn turn(turn: &Turn, found: usize, language: Language) -> Option<PuzzleTurn> {
    Some(PuzzleTurn {
        found,
        before: turn.before.to_string(),
        last: moves::plies(&turn.before, &[turn.last], language).pop()?,
        legal: moves::legal_moves(&Game::restore(turn.position, RuleSet::Fide), language),
        hints: coach::hint_steps(&turn.hint(), &turn.position, language),
    })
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
    let reply = moves::spoken(&next.before, next.last, &Speaker::nameless(language));
    let text = format!("{reply} {}", language.phrase("puzzle-go-on"));
    PuzzleAnswer { turn: turn(next, found, language), ..answer(PuzzleOutcome::Right, at, &[tried], text, language) }
}

/// An own mistake has a `standing`, which tells when it comes back.
pub fn solved(
    puzzle: &Puzzle,
    at: &Turn,
    tried: Move,
    standing: Option<(Standing, &ZonedDateTime)>,
    language: Language,
) -> PuzzleAnswer {
    let after = at.position.play_unchecked(tried);
    let why = match puzzle.combination() {
        _ if after.is_checkmate() => language.phrase("puzzle-checkmate"),
        Some(won) => words::review::win(&won, language),
        None => language.phrase("puzzle-only-move"),
    };
    let outlook = standing.map(|(standing, now)| match standing.due_at {
        Some(at) => Message::new("puzzle-returns").number("days", days_until(at, now)),
        None => Message::new("puzzle-learnt"),
    });
    let text = [why].into_iter().chain(outlook.map(|message| language.say(&message))).collect::<Vec<_>>().join(" ");
    let marks = if after.is_checkmate() { moves::check_marks(&after) } else { Marks::default() };
    PuzzleAnswer { marks, ..answer(PuzzleOutcome::Solved, at, &[tried], text, language) }
}

/// This searches.
pub fn wrong(puzzle: &Puzzle, at: &Turn, tried: Move, language: Language) -> PuzzleAnswer {
    let (reply, text) = match at.rebut(tried) {
        Rebuttal::Punished(judged) => {
            let text = words::review::danger(&judged, language).unwrap_or_else(|| language.phrase("puzzle-weaker"));
            (judged.reply.first().copied(), text)
        }
        Rebuttal::Slower => (None, language.phrase("puzzle-slower")),
        Rebuttal::Parried(reply) => {
            let lack = match puzzle.goal() {
                Goal::Mate { .. } => "puzzle-no-mate",
                Goal::Material | Goal::BestMove => "puzzle-weaker",
            };
            let spoken = moves::spoken(&at.position.play_unchecked(tried), reply, &Speaker::nameless(language));
            (Some(reply), format!("{spoken} {}", language.phrase(lack)))
        }
    };
    let line: Vec<_> = [tried].into_iter().chain(reply).collect();
    let marks = reply.map(|reply| coach::way_of(reply, &at.position)).unwrap_or_default();
    PuzzleAnswer { marks, ..answer(PuzzleOutcome::Wrong, at, &line, text, language) }
}

pub fn overview(progress: &Progress, now: &ZonedDateTime, language: Language) -> Practice {
    let sets = THEMES.iter().flat_map(|&theme| Difficulty::ALL.map(|level| set(progress, theme, level, language)));
    Practice { mistakes: own_mistakes(progress, now), sets: sets.flatten().collect() }
}

/// How many puzzles are solved, and how many there are.
pub(super) fn tally(progress: &Progress, subject: Topic, difficulty: Difficulty) -> (usize, usize) {
    let all = || of_set(subject, difficulty);
    (all().filter(|one| progress.solved.contains_key(one.id)).count(), all().count())
}

fn own_mistakes(progress: &Progress, now: &ZonedDateTime) -> OwnMistakes {
    let returns = || progress.mistakes.iter().filter_map(|mistake| mistake.standing.due_at);
    let later = || returns().filter(|&at| at > now.timestamp());
    OwnMistakes {
        due: returns().count() - later().count(),
        waiting: later().count(),
        learnt: progress.mistakes.len() - returns().count(),
        days_to_wait: later().min().map(|at| days_until(at, now)),
        unsearched: progress.unsearched.len(),
    }
}

fn set(progress: &Progress, theme: Motif, difficulty: Difficulty, language: Language) -> Option<PuzzleSet> {
    let (solved, count) = tally(progress, Topic::Theme(theme), difficulty);
    let next = of_set(Topic::Theme(theme), difficulty).min_by_key(|one| progress.solved.get(one.id))?;
    let say = |message: Message| language.say(&message.with("theme", theme));
    Some(PuzzleSet {
        theme: theme.name(),
        difficulty: difficulty.into(),
        label: say(Message::new("puzzle-theme")),
        text: say(Message::new("puzzle-theme.text")),
        solved,
        count,
        fen: next.puzzle.start().to_string(),
    })
}
