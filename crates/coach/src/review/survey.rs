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

use super::{Analyst, Finding, Judgement, Record, Review, chances};

/// Nodes for the first look at each position, and for the second-best move.
const GLANCE: u64 = 6_000;
/// Nodes on either side of a move that is eventful,
const SECOND_LOOK: u64 = 24_000;
/// and of one that is a close call.
const CLOSE_LOOK: u64 = 90_000;
/// The nodes with which a review looks at the last position, where no later move shows what comes next.
pub const STUDY: u64 = 200_000;
/// A move is eventful if it changes the chances by this many points, either way.
const EVENTFUL: f64 = 4.0;
/// With such a drop, a longer search may change whether a move is a blunder. A greater drop is beyond doubt.
const CLOSE_CALL: Range<f64> = 14.0..26.0;
/// So many of the greatest drops are looked at before all others, so that there is soon something to show.
const FIRST_MOMENTS: usize = 3;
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
    /// The nodes of the longest look at each position.
    spent: Vec<u64>,
    rounds_begun: usize,
    /// Of the round that has begun last.
    looks: usize,
    looks_noted: usize,
}

/// The search of one position, which takes a fifth of a second at most.
#[derive(Clone, Debug)]
pub struct Look {
    positions: Arc<[Position]>,
    index: usize,
    few_pieces_draw: bool,
    nodes: u64,
    /// What is known, if only the second-best move is looked for.
    best: Option<Finding>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    Glance,
    GreatestDrops,
    /// A longer look at one position can make the move on its other side eventful, so this comes several times.
    Events,
    RunnersUp,
}

/// Each with the part of the whole work that it is.
const ROUNDS: [(Round, Range<f32>); 6] = [
    (Round::Glance, 0.0..0.17),
    (Round::GreatestDrops, 0.17..0.23),
    (Round::Events, 0.23..0.65),
    (Round::Events, 0.65..0.87),
    (Round::Events, 0.87..0.95),
    (Round::RunnersUp, 0.95..1.0),
];

impl Survey {
    /// Nothing is searched yet.
    pub fn new(record: &Record) -> Self {
        let positions: Arc<[Position]> = record.positions().into();
        Self {
            record: record.clone(),
            findings: vec![Finding::new(Score::Centipawns(0), Vec::new(), None); positions.len()],
            spent: vec![0; positions.len()],
            positions,
            rounds_begun: 0,
            looks: 0,
            looks_noted: 0,
        }
    }

    /// Looks that may run in any order. All must be noted before the next call. `None` after the last round.
    pub fn next_round(&mut self) -> Option<Vec<Look>> {
        let round = ROUNDS.get(self.rounds_begun)?.0;
        let looks = if round == Round::RunnersUp { self.runners_up() } else { self.longer_looks(self.wanted(round)) };
        self.rounds_begun += 1;
        self.looks = looks.len();
        self.looks_noted = 0;
        Some(looks)
    }

    /// The nodes that each position should have had after this round.
    fn wanted(&self, round: Round) -> Vec<u64> {
        let mut wanted = vec![GLANCE; self.positions.len()];
        let plies = match round {
            Round::GreatestDrops => self.greatest_drops(),
            Round::Events => (0..self.record.moves.len()).collect(),
            Round::Glance | Round::RunnersUp => Vec::new(),
        };
        for ply in plies {
            let nodes = self.nodes_around(ply);
            wanted[ply] = wanted[ply].max(nodes);
            wanted[ply + 1] = wanted[ply + 1].max(nodes);
        }
        if round == Round::Events {
            wanted[self.record.moves.len()] = STUDY;
        }
        wanted
    }

    fn nodes_around(&self, ply: usize) -> u64 {
        let change = self.change(ply);
        let is_mate = |index: usize| matches!(self.findings[index].score, Score::Mate(_));
        if CLOSE_CALL.contains(&change) && self.had_second_look(ply) && !self.is_best(ply) {
            CLOSE_LOOK
        } else if change.abs() >= EVENTFUL || is_mate(ply) != is_mate(ply + 1) {
            SECOND_LOOK
        } else {
            GLANCE
        }
    }

    /// The points of winning chances that the move loses, by what is known so far.
    fn change(&self, ply: usize) -> f64 {
        chances(self.findings[ply].score) + chances(self.findings[ply + 1].score) - 100.0
    }

    fn had_second_look(&self, ply: usize) -> bool {
        self.spent[ply].min(self.spent[ply + 1]) >= SECOND_LOOK
    }

    fn is_best(&self, ply: usize) -> bool {
        self.findings[ply].line.first() == self.record.moves.get(ply)
    }

    /// In the order of the game.
    fn greatest_drops(&self) -> Vec<usize> {
        let mut plies: Vec<_> = (0..self.record.moves.len()).filter(|&ply| !self.is_best(ply)).collect();
        plies.sort_by(|&one, &other| self.change(other).total_cmp(&self.change(one)));
        plies.truncate(FIRST_MOMENTS);
        plies.sort();
        plies
    }

    fn longer_looks(&mut self, wanted: Vec<u64>) -> Vec<Look> {
        let due: Vec<_> = wanted.into_iter().enumerate().filter(|&(index, nodes)| nodes > self.spent[index]).collect();
        for &(index, nodes) in &due {
            self.spent[index] = nodes;
        }
        due.into_iter().map(|(index, nodes)| self.look(index, nodes, None)).collect()
    }

    /// Only a move that was best can be praised as the only good one.
    fn runners_up(&self) -> Vec<Look> {
        let found = (0..self.record.moves.len()).filter(|&ply| self.is_best(ply));
        found.map(|ply| self.look(ply, GLANCE, Some(self.findings[ply].clone()))).collect()
    }

    fn look(&self, index: usize, nodes: u64, best: Option<Finding>) -> Look {
        Look { positions: self.positions.clone(), index, few_pieces_draw: self.record.few_pieces_draw, nodes, best }
    }

    /// Whether the rounds so far give the [`first_moments`](Self::first_moments), which is after a quarter of the work.
    pub fn has_first_moments(&self) -> bool {
        ROUNDS[..self.rounds_begun].iter().any(|(round, _)| *round == Round::GreatestDrops)
    }

    /// The greatest faults that a second look has confirmed so far, with their plies, in the order of the game.
    pub fn first_moments(&self) -> Vec<(usize, Judgement)> {
        let is_sure = |&ply: &usize| self.change(ply) >= CLOSE_CALL.start && self.had_second_look(ply);
        let judge = |ply: usize| {
            let earlier = &self.positions[..ply];
            let found = &self.findings[ply..];
            Judgement::new(earlier, &self.positions[ply], self.record.moves[ply], &found[0], &found[1])
        };
        self.greatest_drops().into_iter().filter(is_sure).map(|ply| (ply, judge(ply))).collect()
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
        let part = &ROUNDS[self.rounds_begun.saturating_sub(1)].1;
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
