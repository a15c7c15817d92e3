//! Which moves have turned out well lately. Such moves are tried early and reduced less.

use touchmove_rules::{Bitboard, Move, Position, Role, Side};

use super::{Searcher, Technique, is_noisy};

/// No counter gets further from zero.
const LIMIT: i32 = 16_384;
const BONUS_OFFSET: i32 = 120;
const LARGEST_BONUS: i32 = 2000;
const SQUARES: usize = 64;
const FOOTPRINTS: usize = 2 * Role::ALL.len() * SQUARES;

/// Which piece went to which square.
#[derive(Clone, Copy)]
pub(super) struct Footprint(u16);

impl Footprint {
    pub fn of(side: Side, legal: Move) -> Self {
        Self(((side.index() * Role::ALL.len() + legal.role().index()) * SQUARES + legal.to().index()) as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The last two moves, the latest first.
pub(super) type Recent = [Option<Footprint>; 2];

pub(super) struct Histories {
    /// By footprint, the square left, and whether the opponent attacks that and the square reached.
    quiet: Vec<[[i16; 4]; SQUARES]>,
    /// By an earlier move's footprint and this one's.
    continuation: Vec<i16>,
    /// By footprint and the role captured.
    noisy: Vec<[i16; Role::ALL.len()]>,
}

impl Histories {
    pub fn new() -> Self {
        Self {
            quiet: vec![[[0; 4]; SQUARES]; FOOTPRINTS],
            continuation: vec![0; FOOTPRINTS * FOOTPRINTS],
            noisy: vec![[0; Role::ALL.len()]; FOOTPRINTS],
        }
    }

    #[inline]
    pub fn of_quiet(&self, side: Side, quiet: Move, threats: Bitboard, recent: Recent) -> i32 {
        let footprint = Footprint::of(side, quiet).index();
        let after = |earlier: Option<Footprint>| {
            earlier.map_or(0, |earlier| i32::from(self.continuation[earlier.index() * FOOTPRINTS + footprint]))
        };
        i32::from(self.quiet[footprint][quiet.from().index()][exposure(quiet, threats)])
            + after(recent[0])
            + after(recent[1])
    }

    #[inline]
    pub fn of_noisy(&self, position: &Position, noisy: Move) -> i32 {
        self.noisy[Footprint::of(position.turn(), noisy).index()][victim(position, noisy)].into()
    }
}

impl Searcher<'_> {
    /// Rewards the move that refuted a node, and marks down those that were tried in vain before it.
    pub(super) fn learn_from_cutoff(&mut self, position: &Position, ply: usize, depth: i32, best: Move) {
        let bonus = (self.job.margins.history_bonus * depth - BONUS_OFFSET).min(LARGEST_BONUS);
        let best_is_quiet = !is_noisy(position, best);
        if best_is_quiet && self.uses(Technique::Killer) {
            self.frame(ply).killer = Some(best);
        }
        if !self.uses(Technique::History) {
            return;
        }
        self.reward(position, ply, best, bonus);
        for index in 0..self.frame(ply).failed.len() {
            let failed = self.frame(ply).failed[index];
            if best_is_quiet || is_noisy(position, failed) {
                self.reward(position, ply, failed, -bonus);
            }
        }
    }

    fn reward(&mut self, position: &Position, ply: usize, legal: Move, bonus: i32) {
        let recent = if self.uses(Technique::Continuation) { self.recent(ply) } else { [None; 2] };
        let threats = self.frame(ply).threats;
        let histories = &mut self.memory.histories;
        let footprint = Footprint::of(position.turn(), legal).index();
        if is_noisy(position, legal) {
            return nudge(&mut histories.noisy[footprint][victim(position, legal)], bonus, LIMIT);
        }
        nudge(&mut histories.quiet[footprint][legal.from().index()][exposure(legal, threats)], bonus, LIMIT);
        for earlier in recent.into_iter().flatten() {
            nudge(&mut histories.continuation[earlier.index() * FOOTPRINTS + footprint], bonus, LIMIT);
        }
    }
}

fn exposure(quiet: Move, threats: Bitboard) -> usize {
    2 * usize::from(threats.contains(quiet.from())) + usize::from(threats.contains(quiet.to()))
}

/// A promotion without a capture takes the king's place, which is otherwise unused.
fn victim(position: &Position, noisy: Move) -> usize {
    position.captured_by(noisy).unwrap_or(Role::King).index()
}

/// Adds a bonus, but less of it the nearer the counter is to that end, so old results fade.
pub(super) fn nudge(counter: &mut i16, bonus: i32, limit: i32) {
    *counter += (bonus - i32::from(*counter) * bonus.abs() / limit) as i16;
}
