//! Whether a gain holds against every defence. The engine's line does not show that: a side that stands badly often
//! gives something away by choice. This search counts material and nothing else.

use std::cmp::Reverse;

use touchmove_rules::{Move, Position, Role, Square};

use super::{safety::targets, worth};

/// What takes more positions than this is not proven. That is a few thousandths of a second.
const NODES: u32 = 8_000;
/// The most moves of the winner after the first, beside those that are forced on it.
const DEEPEST: usize = 4;
/// So often may the defender put things off with a check or a trade, at no cost to the winner's moves.
const DELAYS: usize = 3;

/// Whether the side to move wins so many pawns, or mates, by the first move of `line`. The rest says what to try first.
pub(crate) fn holds(position: &Position, line: &[Move], pawns: i32) -> bool {
    let Some(&first) = line.first() else { return false };
    let mut proof = Proof { plan: line.iter().step_by(2).skip(1).copied().collect(), nodes_left: NODES };
    let after = position.play_unchecked(first);
    let owed = pawns - gain(position, first);
    let deepest = line.len().div_ceil(2).min(DEEPEST);
    (0..=deepest).any(|moves| proof.beats_every_defence(&after, Task { owed, moves, delays: DELAYS, is_wide: true }))
}

/// What is left for the winner to do.
#[derive(Clone, Copy)]
struct Task {
    /// The pawns that are still to be won.
    owed: i32,
    /// The moves that it has for that. After them, only captures are played out.
    moves: usize,
    delays: usize,
    /// Whether it may try every quiet move, which it may once.
    is_wide: bool,
}

/// What the defender's last move asks of the winner.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Duty {
    None,
    /// It has captured on this square.
    TakeBack(Square),
    /// It has given check or attacked a piece, so the winner cannot rest on what it has.
    Move,
}

struct Proof {
    /// The winner's later moves in the engine's line.
    plan: Vec<Move>,
    nodes_left: u32,
}

impl Proof {
    fn beats_every_defence(&mut self, position: &Position, task: Task) -> bool {
        let defences = greediest_first(position);
        if defences.is_empty() {
            return position.is_check();
        }
        if task.owed > 0 && task.moves == 0 {
            return false;
        }
        // While it can take the gain back, the defender may first attack something, so that the winner has no answer.
        let can_take_back = task.owed + gain(position, defences[0]) > 0;
        defences.into_iter().all(|defence| {
            let next = position.play_unchecked(defence);
            let taken = gain(position, defence);
            let task = Task { owed: task.owed + taken, ..task };
            if task.owed > 0 || taken > 0 {
                return self.wins(&next, task, if taken > 0 { Duty::TakeBack(defence.to()) } else { Duty::None });
            }
            let is_urgent = task.delays > 0 && (next.is_check() || (can_take_back && attacks_more(&next, defence)));
            !is_urgent || self.wins(&next, task, Duty::Move)
        })
    }

    fn wins(&mut self, position: &Position, task: Task, duty: Duty) -> bool {
        let must_move = duty == Duty::Move || position.is_check();
        if task.owed <= 0 && !must_move {
            return true;
        }
        let Some(nodes_left) = self.nodes_left.checked_sub(1) else { return false };
        self.nodes_left = nodes_left;
        let mut tries = greediest_first(position);
        tries.sort_by_key(|&legal| gain(position, legal) < task.owed.max(1) && !self.plan.contains(&legal));
        tries.into_iter().any(|legal| {
            let next = position.play_unchecked(legal);
            let won = gain(position, legal);
            let is_forced = must_move || duty == Duty::TakeBack(legal.to());
            let is_delay = is_forced && task.delays > 0;
            let is_forcing = won > 0 || next.is_check() || self.plan.contains(&legal);
            let rest = Task {
                owed: task.owed - won,
                moves: task.moves.saturating_sub(usize::from(!is_delay)),
                delays: task.delays - usize::from(is_delay),
                is_wide: task.is_wide && (is_forcing || is_forced),
            };
            let can_succeed = rest.owed <= 0 || rest.moves > 0 || next.is_check();
            can_succeed && (is_forcing || is_forced || task.is_wide) && self.goes_on(&next, rest)
        })
    }

    fn goes_on(&mut self, position: &Position, task: Task) -> bool {
        self.nodes_left = self.nodes_left.saturating_sub(1);
        self.nodes_left > 0 && self.beats_every_defence(position, task)
    }
}

/// Whether the piece that has just moved attacks one that is worth more.
fn attacks_more(position: &Position, played: Move) -> bool {
    let mover = played.role().of(!position.turn()).on(played.to());
    targets(position.board(), mover).any(|target| worth(target.piece.role) > worth(played.role()))
}

/// The pawns that a move wins at once, by capture and promotion.
pub(super) fn gain(position: &Position, legal: Move) -> i32 {
    position.captured_by(legal).map_or(0, worth) + legal.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

/// The legal moves: the greatest gain first, and by the cheapest piece.
pub(super) fn greediest_first(position: &Position) -> Vec<Move> {
    let (mut gaining, quiet): (Vec<_>, Vec<_>) =
        position.legal_moves().into_iter().partition(|&legal| gain(position, legal) > 0);
    gaining.sort_by_key(|&legal| (Reverse(gain(position, legal)), legal.role()));
    gaining.extend(quiet);
    gaining
}
