//! The alpha-beta search. `deepen` drives `root`, which calls `node`, which ends in `quiescence`.

mod budget;
mod correction;
mod deepen;
pub(crate) mod draws;
mod history;
mod job;
mod margins;
mod mate;
mod node;
mod picker;
mod proofs;
mod prune;
mod quiescence;
mod reduce;
mod root;
mod techniques;

use touchmove_rules::{Bitboard, Move, Position};

use crate::{
    eval::{self, Evaluator},
    score::MAX_PLY,
};
use correction::Corrections;
use history::{Footprint, Histories, Recent};
pub(crate) use job::Job;
pub(crate) use margins::Margins;
use picker::Ranked;
pub(crate) use proofs::LONGEST_PROOF;
use root::RootMove;
use techniques::Technique;
pub(crate) use techniques::Techniques;

/// Time and the stop flag are looked at once in this many nodes.
const NODES_PER_POLL: u64 = 1024;
/// The fifty-move rule looms: an evaluation would shrink to nothing over this many plies without progress.
const FADING_PLIES: i32 = 250;

/// Each depth meets many of the last one's positions again, so evaluations are kept in a table of this many bits.
const REMEMBERED_BITS: u32 = 15;

/// What one thread keeps from move to move.
pub(crate) struct Memory {
    histories: Histories,
    corrections: Corrections,
    evaluator: Box<Evaluator>,
    /// By a position's key: the key's upper bits, and below them its evaluation.
    evaluations: Vec<u64>,
    frames: Vec<Frame>,
}

impl Memory {
    pub fn new() -> Self {
        Self {
            histories: Histories::new(),
            corrections: Corrections::new(),
            evaluator: Box::new(Evaluator::new()),
            evaluations: vec![0; 1 << REMEMBERED_BITS],
            frames: vec![Frame::default(); MAX_PLY + 2],
        }
    }

    fn evaluate(&mut self, position: &Position) -> i32 {
        let key = position.key();
        let slot = &mut self.evaluations[key as usize % (1 << REMEMBERED_BITS)];
        if *slot >> u16::BITS != key >> u16::BITS {
            *slot = key >> u16::BITS << u16::BITS | u64::from(self.evaluator.evaluate(position) as u16);
        }
        i32::from(*slot as i16)
    }

    pub fn clear(&mut self) {
        *self = Self::new();
    }
}

/// What the search knows about one ply of the line that it is in. The lists keep their capacity from node to node.
#[derive(Clone, Default)]
struct Frame {
    /// The move being searched; `None` for a null move.
    played: Option<Footprint>,
    /// The plies by which it is reduced.
    reduction: i32,
    /// The squares that the opponent attacks.
    threats: Bitboard,
    /// How many siblings have been refuted.
    cutoffs: u32,
    /// The static evaluation; `None` in check.
    evaluation: Option<i32>,
    /// The quiet move that last refuted a sibling.
    killer: Option<Move>,
    /// The best line from here.
    line: Vec<Move>,
    moves: Vec<Ranked>,
    /// The moves that were searched and were not the best.
    failed: Vec<Move>,
}

/// One thread's part in one search.
pub(crate) struct Searcher<'a> {
    job: &'a Job<'a>,
    memory: &'a mut Memory,
    root_moves: Vec<RootMove>,
    /// The keys of all positions before the current one, in the game and in the search.
    keys: Vec<u64>,
    nodes: u64,
    nodes_reported: u64,
    next_poll: u64,
    /// The depth of the current iteration.
    root_depth: i32,
    deepest_ply: usize,
    /// Once this is set, every value that comes back is meaningless, and nothing may be learnt from it.
    stopped: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(job: &'a Job<'a>, memory: &'a mut Memory) -> Self {
        Self {
            job,
            memory,
            root_moves: RootMove::list(job),
            keys: job.earlier_keys.clone(),
            nodes: 0,
            nodes_reported: 0,
            next_poll: 0,
            root_depth: 0,
            deepest_ply: 0,
            stopped: false,
        }
    }

    fn uses(&self, technique: Technique) -> bool {
        self.job.techniques.contains(technique)
    }

    fn frame(&mut self, ply: usize) -> &mut Frame {
        &mut self.memory.frames[ply]
    }

    /// Steps into the position after a move. [`leave`](Self::leave) steps back.
    #[inline(always)]
    fn enter(&mut self, position: &Position, legal: Move, ply: usize) -> Position {
        let next = position.play_unchecked(legal);
        self.job.table.prefetch(next.key());
        let frame = self.frame(ply);
        frame.played = Some(Footprint::of(position.turn(), legal));
        frame.reduction = 0;
        self.keys.push(position.key());
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        next
    }

    fn leave(&mut self) {
        self.keys.pop();
    }

    #[cold]
    fn poll(&mut self) {
        let nodes_left = self.job.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.report_nodes());
        self.next_poll = self.nodes + nodes_left.clamp(1, NODES_PER_POLL);
        // However soon the end comes, there is time for the few nodes that find a sensible move.
        let has_a_move = self.root_depth > 1;
        self.stopped |=
            (has_a_move && nodes_left == 0) || ((has_a_move || self.nodes > NODES_PER_POLL) && self.job.must_end());
    }

    /// Adds this thread's new nodes to the total of all threads, and returns that.
    fn report_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.nodes_reported, self.nodes);
        self.job.add_nodes(new)
    }

    fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        // Fading and corrections would drown the small steps that lead to mate.
        if let Some(value) = eval::against_bare_king(position) {
            return value;
        }
        let without_progress = position.halfmove_clock().min(draws::FIFTY_MOVES) as i32;
        let value = self.memory.evaluate(position) * (FADING_PLIES - without_progress) / FADING_PLIES;
        if self.uses(Technique::Correction) {
            value + self.memory.corrections.of(position, self.last_pair(ply))
        } else {
            value
        }
    }

    /// Makes `best`, followed by the next ply's line, the line of this ply.
    fn extend_line(&mut self, ply: usize, best: Move) {
        if let [frame, next, ..] = &mut self.memory.frames[ply..] {
            frame.line.clear();
            frame.line.push(best);
            frame.line.extend_from_slice(&next.line);
        }
    }

    fn recent(&self, ply: usize) -> Recent {
        [1, 2].map(|back| self.memory.frames[ply.checked_sub(back)?].played)
    }

    fn last_pair(&self, ply: usize) -> Option<(Footprint, Footprint)> {
        let [theirs, ours] = self.recent(ply);
        theirs.zip(ours).filter(|_| self.uses(Technique::MoveCorrection))
    }

    fn note_threats(&mut self, position: &Position, ply: usize) {
        let board = position.board();
        self.frame(ply).threats = if self.uses(Technique::ThreatHistory) {
            board.attacked(!position.turn(), board.occupied())
        } else {
            Bitboard::EMPTY
        };
    }
}

/// The values that matter at a node: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Only asks whether the value is above `alpha`.
    fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// The same window, as the opponent sees it.
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// What a node is expected to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// On the best line: its exact value is wanted.
    Principal,
    /// One good move will refute the move that led here.
    Cut,
    /// Every move will fail.
    All,
}

impl Kind {
    /// What follows the first move.
    fn next(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// Captures and promotions to a queen. All other moves are quiet.
fn is_noisy(position: &Position, legal: Move) -> bool {
    position.board().side(!position.turn()).contains(legal.to())
        || legal.en_passant().is_some()
        || legal.promotion() == Some(touchmove_rules::Role::Queen)
}
