//! Searches a whole game: every position briefly, and then again where something happened.

use std::{
    fmt,
    ops::Range,
    panic::resume_unwind,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
};

use touchmove_rules::Position;

use super::{Analyst, Finding, Record, chances_of_centipawns};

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

struct Survey<'a> {
    record: &'a Record,
    positions: Vec<Position>,
    watch: &'a Watch<'a>,
}

/// A finding for each position of the game. `None` if it was stopped.
pub(super) fn findings(record: &Record, watch: &Watch) -> Option<Vec<Finding>> {
    let survey = Survey { record, positions: record.positions(), watch };
    let all: Vec<_> = (0..survey.positions.len()).collect();
    let mut findings: Vec<_> = survey.look(&all, GLANCE, 0.0..0.3)?.into_iter().map(|(_, found)| found).collect();

    // A second look at one position can make the move on its other side eventful, so there are two rounds.
    let mut unstudied = all;
    for part in [0.3..0.8, 0.8..0.88] {
        let is_beside_event = |&index: &usize| {
            index == record.moves.len() || (index.saturating_sub(1)..=index).any(|ply| is_eventful(&findings, ply))
        };
        let chosen: Vec<_>;
        (chosen, unstudied) = unstudied.into_iter().partition(is_beside_event);
        for (index, found) in survey.look(&chosen, STUDY, part)? {
            findings[index] = found;
        }
    }

    let is_of_interest =
        |&ply: &usize| is_eventful(&findings, ply) || findings[ply].line.first() == record.moves.get(ply);
    let chosen: Vec<_> = (0..record.moves.len()).filter(is_of_interest).collect();
    let seconds = survey.each(&chosen, 0.88..1.0, |analyst, index| {
        analyst.runner_up(&survey.positions[index], &survey.positions[..index], &findings[index], RUNNER_UP)
    })?;
    for (index, second) in seconds {
        findings[index].runner_up = second;
    }
    Some(findings)
}

/// Whether the move changes the chances, for better or worse.
fn is_eventful(findings: &[Finding], ply: usize) -> bool {
    let [before, after, ..] = &findings[ply..] else { return false };
    // Without the fit to Stockfish, which is measured on what these searches find.
    let chances = |finding: &Finding| chances_of_centipawns(finding.score.centipawns().into());
    (chances(before) + chances(after) - 100.0).abs() >= EVENTFUL
}

impl Survey<'_> {
    fn look(&self, chosen: &[usize], nodes: u64, part: Range<f32>) -> Option<Vec<(usize, Finding)>> {
        self.each(chosen, part, |analyst, index| analyst.look(&self.positions[index], &self.positions[..index], nodes))
    }

    /// Shares the chosen positions out among the threads, and gives the results in order.
    fn each<T: Send>(
        &self,
        chosen: &[usize],
        part: Range<f32>,
        search: impl Fn(&mut Analyst, usize) -> T + Sync,
    ) -> Option<Vec<(usize, T)>> {
        let (Watch { threads, stop, progress }, next, done) = (*self.watch, AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || {
            let (mut analyst, mut results) = (Analyst::new(self.record.few_pieces_draw), Vec::new());
            while let Some(&index) = chosen.get(next.fetch_add(1, Relaxed)).filter(|_| !stop.load(Relaxed)) {
                results.push((index, search(&mut analyst, index)));
                let share = (done.fetch_add(1, Relaxed) + 1) as f32 / chosen.len() as f32;
                progress(part.start + share * (part.end - part.start));
            }
            results
        };
        let mut results = thread::scope(|scope| {
            // If the system has no thread to spare, the caller's does all the work.
            let start = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..threads.min(chosen.len())).filter_map(start).collect();
            let mut results = work();
            results
                .extend(helpers.into_iter().flat_map(|helper| helper.join().unwrap_or_else(|why| resume_unwind(why))));
            results
        });
        results.sort_by_key(|&(index, _)| index);
        (results.len() == chosen.len()).then_some(results)
    }
}
