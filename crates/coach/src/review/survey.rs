//! Searches a whole game: every position briefly, and then again where something happened.

use std::{
    fmt,
    ops::Range,
    panic::resume_unwind,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use touchmove_engine::Score;
use touchmove_rules::Position;

use super::{Analyst, Finding, Record, Review, chances_of_centipawns};

/// Nodes for the first look at each position.
const GLANCE: u64 = 50_000;
/// The nodes with which a review looks again at the last position, and on either side of each eventful move.
pub const STUDY: u64 = 200_000;
/// Nodes for the second-best move.
const RUNNER_UP: u64 = 30_000;
/// A move that changes the chances by this many points, either way, gets a second look.
const EVENTFUL: f64 = 4.0;
/// Generous for the deepest search, even in an unoptimised build.
const STACK_BYTES: usize = 8 << 20;

/// How a review is run, stopped and watched.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    /// How many positions are searched at once. The result does not depend on it.
    pub threads: usize,
    /// Once this is set, the review ends after the searches that have begun.
    pub stop: &'a AtomicBool,
    /// Is told the part that is done, from 0 to 1, on any of the threads.
    pub progress: &'a (dyn Fn(f32) + Sync),
}

impl fmt::Debug for Watch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watch").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// A review in pieces, for a caller with threads of its own. [`Review::search`] gives the same result.
///
/// ```
/// use touchmove_coach::review::{Record, Survey};
/// use touchmove_rules::Position;
///
/// let start = Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?;
/// let mut survey = Survey::new(&Record::new(start, vec![start.judge("a1a8".parse()?)?]));
/// while let Some(looks) = survey.next_round() {
///     looks.iter().for_each(|look| survey.note(look.run()));
/// }
/// assert_eq!(survey.review().unwrap().moves[0].verdict, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Survey {
    record: Record,
    positions: Arc<[Position]>,
    findings: Vec<Finding>,
    unstudied: Vec<usize>,
    rounds_begun: usize,
    /// Of the round that has begun last.
    looks: usize,
    looks_noted: usize,
}

/// The search of one position, which takes about a tenth of a second.
#[derive(Clone, Debug)]
pub struct Look {
    positions: Arc<[Position]>,
    index: usize,
    few_pieces_draw: bool,
    nodes: u64,
    /// What is known, if only the second-best move is looked for.
    best: Option<Finding>,
}

/// The part of the whole work that each round is: a glance, two of study, and the second-best moves.
const ROUNDS: [Range<f32>; 4] = [0.0..0.3, 0.3..0.8, 0.8..0.88, 0.88..1.0];

impl Survey {
    /// Nothing is searched yet.
    pub fn new(record: &Record) -> Self {
        let positions: Arc<[Position]> = record.positions().into();
        Self {
            record: record.clone(),
            findings: vec![Finding::new(Score::Centipawns(0), Vec::new(), None); positions.len()],
            unstudied: (0..positions.len()).collect(),
            positions,
            rounds_begun: 0,
            looks: 0,
            looks_noted: 0,
        }
    }

    /// Looks that may run in any order. All must be noted before the next call. `None` after the last round.
    pub fn next_round(&mut self) -> Option<Vec<Look>> {
        let look = |index, nodes, best| Look {
            positions: self.positions.clone(),
            index,
            few_pieces_draw: self.record.few_pieces_draw,
            nodes,
            best,
        };
        let findings = &self.findings;
        let moves = &self.record.moves;
        let looks: Vec<_> = match self.rounds_begun {
            0 => (0..findings.len()).map(|index| look(index, GLANCE, None)).collect(),
            // A second look at one position can make the move on its other side eventful, so there are two rounds.
            1 | 2 => {
                let is_beside_event = |&mut index: &mut usize| {
                    index == moves.len() || (index.saturating_sub(1)..=index).any(|ply| is_eventful(findings, ply))
                };
                self.unstudied.extract_if(.., is_beside_event).map(|index| look(index, STUDY, None)).collect()
            }
            3 => {
                let is_of_interest =
                    |&ply: &usize| is_eventful(findings, ply) || findings[ply].line.first() == moves.get(ply);
                let chosen = (0..moves.len()).filter(is_of_interest);
                chosen.map(|ply| look(ply, RUNNER_UP, Some(findings[ply].clone()))).collect()
            }
            _ => return None,
        };
        self.rounds_begun += 1;
        self.looks = looks.len();
        self.looks_noted = 0;
        Some(looks)
    }

    /// Takes what a look of this round has given.
    pub fn note(&mut self, (index, finding): (usize, Finding)) {
        self.findings[index] = finding;
        self.looks_noted += 1;
    }

    /// The part that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress_after(self.looks_noted)
    }

    fn progress_after(&self, looks: usize) -> f32 {
        let part = &ROUNDS[self.rounds_begun.saturating_sub(1)];
        part.start + looks as f32 / self.looks.max(1) as f32 * (part.end - part.start)
    }

    /// `None` unless every look of every round has been noted.
    pub fn review(self) -> Option<Review> {
        let is_whole = self.rounds_begun == ROUNDS.len() && self.looks_noted == self.looks;
        is_whole.then(|| Review::from_findings(&self.record, self.findings))?
    }
}

impl Look {
    /// Makes a look again from its parts, for a worker that shares no memory. `None` if the game has no such position.
    pub fn new(record: &Record, index: usize, nodes: u64, best: Option<Finding>) -> Option<Self> {
        let positions = record.positions().get(..=index)?.into();
        Some(Self { positions, index, few_pieces_draw: record.few_pieces_draw, nodes, best })
    }

    /// The number of moves before its position.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The position that it searches.
    pub fn position(&self) -> &Position {
        &self.positions[self.index]
    }

    /// How much it may search.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What is known, if only the second-best move is looked for.
    pub fn best(&self) -> Option<&Finding> {
        self.best.as_ref()
    }

    /// The index of the position, and what was found there.
    pub fn run(&self) -> (usize, Finding) {
        let mut analyst = Analyst::new(self.few_pieces_draw);
        let position = &self.positions[self.index];
        let earlier = &self.positions[..self.index];
        let finding = match &self.best {
            None => analyst.look(position, earlier, self.nodes),
            Some(best) => Finding { runner_up: analyst.runner_up(position, earlier, best, self.nodes), ..best.clone() },
        };
        (self.index, finding)
    }
}

/// Whether the move changes the chances, for better or worse.
fn is_eventful(findings: &[Finding], ply: usize) -> bool {
    let [before, after, ..] = &findings[ply..] else { return false };
    // Without the fit to Stockfish, which is measured on what these searches find.
    let chances = |finding: &Finding| chances_of_centipawns(finding.score.centipawns().into());
    (chances(before) + chances(after) - 100.0).abs() >= EVENTFUL
}

/// Shares the looks of each round out among threads. `None` if it was stopped.
pub(super) fn on_threads(record: &Record, watch: &Watch) -> Option<Review> {
    let mut survey = Survey::new(record);
    while let Some(looks) = survey.next_round() {
        let next = AtomicUsize::new(0);
        let done = AtomicUsize::new(0);
        let work = || {
            let mut found = Vec::new();
            while let Some(look) = looks.get(next.fetch_add(1, Relaxed)).filter(|_| !watch.stop.load(Relaxed)) {
                found.push(look.run());
                (watch.progress)(survey.progress_after(done.fetch_add(1, Relaxed) + 1));
            }
            found
        };
        let found = thread::scope(|scope| {
            // If the system has no thread to spare, the caller's does all the work.
            let start = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..watch.threads.min(looks.len())).filter_map(start).collect();
            let mut found = work();
            found.extend(helpers.into_iter().flat_map(|helper| helper.join().unwrap_or_else(|why| resume_unwind(why))));
            found
        });
        if found.len() < looks.len() {
            return None;
        }
        found.into_iter().for_each(|found| survey.note(found));
    }
    survey.review()
}
