//! A line with all its positions: what is captured when, and where it has paid off.

use touchmove_rules::{Board, Move, Placed, Position, Role, Side, Square};

use super::material::{lead, worth};

/// What is won later than this is not the point of the first move, and a search is less sure of it.
const LONGEST: usize = 9;
/// A gain is safe if it is still there after this many more plies.
const SETTLING: usize = 4;
/// After a gain of this many pawns, the story is told, whatever else follows.
const DECISIVE: i32 = 2;

/// "Own" is the side that moves first.
pub(crate) struct Course<'a> {
    moves: &'a [Move],
    /// One more than moves.
    positions: Vec<Position>,
    base: Position,
}

impl<'a> Course<'a> {
    /// Material is counted from `base`, or else from the start.
    pub fn new(start: &Position, moves: &'a [Move], base: Option<&Position>) -> Self {
        let mut positions = vec![*start];
        for (ply, &played) in moves.iter().enumerate() {
            positions.push(positions[ply].play_unchecked(played));
        }
        Self { moves, positions, base: *base.unwrap_or(start) }
    }

    pub fn side(&self) -> Side {
        self.positions[0].turn()
    }

    pub fn base(&self) -> &Position {
        &self.base
    }

    /// The position before this ply.
    pub fn position(&self, ply: usize) -> &Position {
        &self.positions[ply]
    }

    pub fn board_after(&self, ply: usize) -> &Board {
        self.positions[ply + 1].board()
    }

    pub fn played(&self, ply: usize) -> Option<Move> {
        self.moves.get(ply).copied()
    }

    pub fn own_plies(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.moves.len()).step_by(2)
    }

    /// The piece that moves at this ply, where it lands.
    pub fn mover(&self, ply: usize) -> Option<Placed> {
        let played = self.played(ply)?;
        Some(played.promotion().unwrap_or(played.role()).of(self.positions[ply].turn()).on(played.to()))
    }

    /// The piece that captures at this ply, where it starts, and the piece that it captures.
    pub fn capture(&self, ply: usize) -> Option<(Placed, Placed)> {
        let played = self.played(ply)?;
        let position = &self.positions[ply];
        let victim = position.captured_by(played)?.of(!position.turn()).on(played.en_passant().unwrap_or(played.to()));
        Some((played.role().of(position.turn()).on(played.from()), victim))
    }

    /// The ply at which the piece that stands on `square` after `ply` is captured, wherever it has gone by then.
    pub fn fate(&self, ply: usize, mut square: Square) -> Option<usize> {
        (ply + 1..self.moves.len()).find(|&later| {
            let is_taken = self.capture(later).is_some_and(|(_, victim)| victim.square == square);
            if self.moves[later].from() == square {
                square = self.moves[later].to();
            }
            is_taken
        })
    }

    /// The role of a piece that stands there after `ply`, if the line captures it.
    pub fn takes(&self, ply: usize, victim: Placed) -> Option<Role> {
        self.fate(ply, victim.square).map(|_| victim.piece.role)
    }

    pub fn ends_in_mate(&self) -> bool {
        self.moves.len() % 2 == 1 && self.positions[self.moves.len()].is_checkmate()
    }

    /// The pawns won after so many plies, or at the end of a shorter line.
    pub fn gain(&self, plies: usize) -> i32 {
        lead(&self.positions[plies.min(self.moves.len())], self.side()) - lead(&self.base, self.side())
    }

    /// How many plies it takes until material is won for good.
    pub fn payoff(&self) -> Option<usize> {
        let horizon = self.moves.len().min(LONGEST);
        let gains = || (1..=horizon).step_by(2).map(|plies| (plies, self.safe_gain(plies)));
        let wanted = gains().map(|(_, gain)| gain).max().filter(|&gain| gain > 0)?.min(DECISIVE);
        let (mut plies, _) = gains().find(|&(_, gain)| gain >= wanted)?;
        // An exchange that has begun is played to its end, so that what it costs is counted.
        let is_open =
            |plies| self.gain(plies) < wanted || self.is_recapture(plies) || self.gain(plies + 1) < self.gain(plies);
        while plies < self.moves.len() && is_open(plies) {
            plies += 1;
        }
        (self.gain(plies) > 0 && plies <= LONGEST + SETTLING).then_some(plies)
    }

    /// The even trades within so many plies, each as the role won and the role given. Where three captures follow each
    /// other, like goes with like, or else the first is the one that is left over.
    pub fn trades(&self, plies: usize) -> Vec<(Role, Role)> {
        let victim = |ply: usize| self.capture(ply).map(|(_, victim)| victim.piece.role);
        let trade = |ply: usize| {
            let taken_before = match ply {
                0 => self.base.board().piece_at(self.moves[0].to()).filter(|piece| piece.side == self.side())?.role,
                _ => victim(ply - 1).filter(|_| self.is_recapture(ply))?,
            };
            let taken = victim(ply).filter(|&role| worth(role) == worth(taken_before))?;
            Some((ply, if ply.is_multiple_of(2) { (taken, taken_before) } else { (taken_before, taken) }))
        };
        let mut candidates: Vec<_> = (0..plies).rev().filter_map(trade).collect();
        candidates.sort_by_key(|(_, (won, given))| won != given);
        let mut chosen: Vec<(usize, (Role, Role))> = Vec::new();
        for (ply, roles) in candidates {
            if chosen.iter().all(|(other, _)| other.abs_diff(ply) > 1) {
                chosen.push((ply, roles));
            }
        }
        chosen.into_iter().map(|(_, roles)| roles).collect()
    }

    fn is_recapture(&self, ply: usize) -> bool {
        self.capture(ply).is_some() && self.moves[ply].to() == self.moves[ply - 1].to()
    }

    /// The least that is left of the gain after an own move, once the other side has had its say.
    fn safe_gain(&self, plies: usize) -> i32 {
        // What is taken and at once taken back is no loss.
        let after_answer = |own: usize| self.gain(own + 1).max(self.gain(own + 2).min(self.gain(own)));
        let is_unanswered = plies == self.moves.len() && self.can_take_back(plies);
        if is_unanswered {
            return 0;
        }
        (plies..=plies + SETTLING - 2).step_by(2).map(after_answer).min().unwrap_or(0)
    }

    /// Whether the piece that has moved last after so many plies can be captured.
    pub fn can_take_back(&self, plies: usize) -> bool {
        self.positions[plies].legal_moves().iter().any(|answer| answer.to() == self.moves[plies - 1].to())
    }
}
