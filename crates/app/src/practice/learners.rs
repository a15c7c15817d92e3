//! The puzzles as the host follows them: how many a learner has solved of those that were set, and where they are stuck.

use jiff::Timestamp;
use rusqlite::Connection;
use touchmove_coach::lesson::Ground;
use touchmove_coach::puzzle::{Collection, Difficulty, Frequency, Theme, Themes};
use touchmove_rules::Attempt;

use super::api::{PuzzleTally, RecurringMistake};
use super::choice::Topic;
use super::exercise::PuzzleId;
use super::progress::{self, Progress, Solved};
use super::{Puzzles, my_chess, own_games, view};
use crate::board::ground::written;
use crate::board::{Marks, arrow};
use crate::people::Holder;
use crate::request::{Failure, Host};
use crate::words::Language;
use crate::wrong_tries::{StuckPosition, Subject, WrongTries};

/// Which puzzles count.
#[derive(Clone, Copy)]
pub struct PuzzleKind {
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
}

/// What one learner has done with the rated puzzles.
pub struct PuzzleRecord(Progress);

/// What somebody's games say about them, in short.
pub struct GamesRecord {
    pub mistake: Option<RecurringMistake>,
    pub unsearched: usize,
}

impl PuzzleKind {
    fn has_theme(self, themes: Themes) -> bool {
        self.theme.is_none_or(|theme| themes.contains(theme))
    }

    /// A harder one counts too.
    fn is_hard_enough(self, rating: u16) -> bool {
        self.difficulty.is_none_or(|least| rating >= *least.ratings().start())
    }
}

impl PuzzleRecord {
    pub fn read(connection: &Connection, learner: &Holder) -> rusqlite::Result<Self> {
        progress::read(connection, learner).map(Self)
    }

    pub fn solved(&self) -> usize {
        self.0.solved.len()
    }

    pub fn solved_since(&self, since: Timestamp, kind: PuzzleKind, shipped: &Collection) -> usize {
        let Self(progress) = self;
        let is_seen = |id| progress.solved.contains_key(&id) || progress.tried.contains(&id);
        let mut of_kind =
            shipped.entries().iter().filter(|it| kind.has_theme(it.themes) && kind.is_hard_enough(it.rating));
        // The learner is then given easier ones, and must be able to finish with those.
        let has_run_out = of_kind.all(|entry| is_seen(PuzzleId::Shipped(entry.id)));
        let counts = |&(&id, solved): &(&PuzzleId, &Solved)| {
            let fits = |(rating, themes)| kind.has_theme(themes) && (has_run_out || kind.is_hard_enough(rating));
            solved.at >= since && rating_and_themes(id, shipped).or(solved.imported).is_some_and(fits)
        };
        progress.solved.iter().filter(counts).count()
    }
}

/// Those since the learner last solved a puzzle, if the latest was at one of this kind.
pub fn wrong_tries_at(all: &[WrongTries], kind: PuzzleKind, shipped: &Collection) -> u32 {
    let is_at_kind = |tries: &&WrongTries| {
        let known = place(tries).and_then(|(id, _)| rating_and_themes(PuzzleId::read(id)?, shipped));
        tries.subject == Subject::PUZZLES && known.is_none_or(|(_, themes)| kind.has_theme(themes))
    };
    all.iter().find(is_at_kind).map_or(0, |tries| tries.count)
}

fn rating_and_themes(id: PuzzleId, shipped: &Collection) -> Option<(u16, Themes)> {
    let PuzzleId::Shipped(id) = id else { return None };
    shipped.get(id).map(|entry| (entry.rating, entry.themes))
}

pub(super) fn position_of(id: PuzzleId, found: usize) -> String {
    format!("{id} {found}")
}

fn place(tries: &WrongTries) -> Option<(&str, usize)> {
    let (id, found) = tries.position.split_once(' ')?;
    Some((id, found.parse().ok()?))
}

impl GamesRecord {
    pub fn read(connection: &Connection, learner: &Holder, language: Language) -> rusqlite::Result<Self> {
        Ok(Self {
            mistake: my_chess::recurring_mistake(&own_games::latest(connection, learner)?, language),
            unsearched: own_games::unsearched(connection, learner, Frequency::GAMES)?.len(),
        })
    }
}

impl Puzzles {
    pub async fn stuck_position(
        &self,
        host: &Host,
        learner: Holder,
        tries: WrongTries,
    ) -> Result<Option<StuckPosition>, Failure> {
        let language = host.language;
        let Some((id, found)) = place(&tries) else { return Ok(None) };
        let exercise = self.exercise(learner, id).await?;
        let shown = view::puzzle(&exercise, Topic::Mix, PuzzleTally { solved: 0, count: 0 }, language);
        let Some((shown, turn)) = shown.zip(exercise.puzzle().turn(found)) else { return Ok(None) };
        let attempts: Vec<Attempt> = tries.tried.iter().filter_map(|uci| uci.parse().ok()).collect();
        let ground = Ground::Game(turn.position);
        Ok(Some(StuckPosition {
            title: language.phrase("stuck-puzzle"),
            task: shown.headline,
            fen: turn.position.to_string(),
            near: shown.side,
            tried: attempts.iter().map(|&attempt| written(&ground, attempt, language)).collect(),
            marks: Marks { arrows: attempts.iter().map(|it| arrow(it.from, it.to)).collect(), ..Marks::default() },
            solution: view::turn(&turn, found, language).hints.pop().map(|hint| hint.text),
        }))
    }
}
