//! Puts candidates in order, by their slips and by how natural their moves are.
//!
//! All are played side by side, and one that falls far behind is not looked at any further.

use touchmove_rules::Position;

use super::{
    costs::Cost,
    people::{People, QUESTIONS, surprise},
    search::Candidate,
};

/// A line may be this far behind the best and still catch up, because its rivals have their odd moves later.
const MARGIN: Cost = 120;
/// So many moves after a change say something about it.
const TELLING_PLIES: usize = 20;
/// One ply may use this share of the questions that are left.
const SHARE_OF_QUESTIONS: usize = 6;

struct Runner {
    candidate: Candidate,
    position: Position,
}

/// The likeliest first.
pub fn ranked(start: &Position, candidates: Vec<Candidate>, people: &mut People) -> Vec<Candidate> {
    let plies = candidates.iter().map(|candidate| candidate.repair.moves.len()).max().unwrap_or(0);
    let mut running: Vec<_> = candidates.into_iter().map(|candidate| Runner { candidate, position: *start }).collect();
    let mut behind = Vec::new();
    for ply in 0..plies {
        if is_telling(&running, ply) && people.asked() + SHARE_OF_QUESTIONS <= QUESTIONS {
            let dropped = judge(&mut running, ply, people);
            behind.splice(..0, dropped);
        }
        for Runner { candidate, position } in &mut running {
            *position = candidate.repair.moves.get(ply).map_or(*position, |&legal| position.play_unchecked(legal));
        }
    }
    running.into_iter().chain(behind).map(|runner| runner.candidate).collect()
}

/// Whether the lines differ at this ply, and it is not long after a change.
fn is_telling(running: &[Runner], ply: usize) -> bool {
    let step = |runner: &Runner| (runner.position.key(), runner.candidate.repair.moves.get(ply).copied());
    let mut changes = running.iter().flat_map(|runner| &runner.candidate.repair.changes);
    running.iter().any(|runner| step(runner) != step(&running[0]))
        && changes.any(|change| (change.moves.start..change.moves.end + TELLING_PLIES).contains(&ply))
}

/// Adds the cost of each line's move, and takes out the lines that are far behind, or for which no question is left.
fn judge(running: &mut Vec<Runner>, ply: usize, people: &mut People) -> Vec<Runner> {
    let most = people.asked() + (QUESTIONS - people.asked()) / SHARE_OF_QUESTIONS;
    let unasked = |Runner { candidate, position }: &mut Runner| {
        let moves = &candidate.repair.moves;
        let Some(&legal) = moves.get(ply) else { return false };
        let cost = people.ask(&moves[..ply], position, most).map(|likelihoods| surprise(likelihoods, legal));
        candidate.cost += cost.unwrap_or(0);
        cost.is_none()
    };
    let unjudged: Vec<_> = running.extract_if(.., unasked).collect();
    running.sort_by_key(|runner| runner.candidate.cost);
    let best = running.first().map_or(0, |runner| runner.candidate.cost);
    let mut dropped = running.split_off(running.partition_point(|runner| runner.candidate.cost <= best + MARGIN));
    dropped.extend(unjudged);
    dropped
}
