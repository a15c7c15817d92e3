//! What a person notices about the position as a whole.

use std::cmp::Reverse;

use touchmove_rules::{Bitboard, Move, Position, Side, Square};

use super::{
    Person,
    aspects::{check, maybe_role, role, stake, standing},
};
use crate::{
    eval::Evaluator,
    levels::{
        GameSoFar,
        glance::{self, Glimpse},
        inputs::{Aspect, Inputs, SCENE_INPUTS, band, flag, upto},
        sight::{Sight, lead, material},
        threats::{Check, Threats},
    },
};

/// The rating is told as the number of these steps that it has passed, so that near ratings share most inputs.
const LOWEST_RATING: u16 = 800;
const RATING_STEP: u16 = 100;
const RATING_STEPS: usize = 15;

/// A position as the player to move sees it.
pub struct Scene<'a> {
    pub game: &'a GameSoFar,
    pub position: &'a Position,
    pub sight: &'a Sight,
    pub us: Side,
    pub phase: Aspect,
    pub ours: Threats,
    pub theirs: Threats,
    pub their_check: Check,
    /// The player's pieces that were in danger before the opponent's last move already.
    pub long_threatened: Bitboard,
    /// The evaluation before any move.
    pub evaluation: i32,
    /// For each move.
    pub glimpses: Vec<Glimpse>,
    /// The moves' settled values, the best first.
    pub ranking: Vec<i32>,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a GameSoFar, moves: &[Move], sight: &'a Sight) -> Self {
        let position = game.position();
        let board = position.board();
        let us = position.turn();
        let mut evaluator = Evaluator::new();
        let evaluation = evaluator.evaluate(position);
        let glimpses: Vec<_> = moves.iter().map(|&legal| glance::at(position, legal, sight, &mut evaluator)).collect();
        let mut ranking: Vec<_> = glimpses.iter().map(|glimpse| glimpse.settled).collect();
        ranking.sort_unstable_by_key(|&value| Reverse(value));
        let threatened = |(before, _): (&Position, _)| Threats::new(before.board(), !us, Bitboard::ALL, sight).victims;
        Self {
            game,
            position,
            sight,
            us,
            phase: band(material(board, us) + material(board, !us), [20, 40, 60, 74]),
            ours: Threats::new(board, us, Bitboard::ALL, sight),
            theirs: Threats::new(board, !us, Bitboard::ALL, sight),
            their_check: position.pass().map_or(Check::None, |passed| Check::best(&passed, sight)),
            long_threatened: game.plies_ago(1).map_or(Bitboard::EMPTY, threatened),
            evaluation,
            glimpses,
            ranking,
        }
    }

    /// Appends the inputs that all moves share.
    pub fn describe(&self, person: Person, on: &mut Vec<u16>) {
        let mut inputs = Inputs::new(on, 0);
        let steps = usize::from(person.rating.saturating_sub(LOWEST_RATING) / RATING_STEP).min(RATING_STEPS);
        inputs.facts(RATING_STEPS, (0..steps).map(|step| [upto(step, RATING_STEPS)]));
        inputs.fact([band(person.seconds.min(9999) as i32, [180, 480, 1500]), flag(person.is_of_old_scale)]);
        self.situation(&mut inputs);
        self.last_moves(&mut inputs);
        self.pieces(&mut inputs);
        debug_assert_eq!(inputs.end(), SCENE_INPUTS);
    }

    fn situation(&self, inputs: &mut Inputs) {
        let board = self.position.board();
        let us = self.us;
        let best = self.best_value();
        let second = self.ranking.get(1).map_or(best, |&second| second);
        inputs.fact([self.phase, band(lead(board, us), [-8, -4, -1, 2, 5, 9])]);
        inputs.fact([band(self.position.fullmove_number().min(99) as i32, [2, 3, 4, 6, 8, 11, 15, 20, 30, 45])]);
        inputs.fact([flag(self.position.is_check()), stake(self.theirs.largest)]);
        inputs.fact([flag((self.theirs.victims & !self.long_threatened).any()), check(self.their_check)]);
        inputs.fact([stake(self.ours.largest)]);
        inputs.fact([band(material(board, !us), [1, 4, 9])]);
        let may_castle = |side| flag((self.position.castling_rooks() & board.side(side)).any());
        inputs.fact([may_castle(us), may_castle(!us), flag(us == Side::White)]);
        inputs.fact([standing(best)]);
        inputs.fact([band(best - second, [10, 30, 70, 150, 300])]);
        inputs.fact([band(best - self.evaluation, [-150, -50, 0, 50, 150, 300])]);
        inputs.fact([band(self.position.halfmove_clock().min(99) as i32, [1, 3, 8, 20])]);
    }

    fn last_moves(&self, inputs: &mut Inputs) {
        for plies in [1, 2] {
            let last = self.game.plies_ago(plies);
            inputs.fact([maybe_role(last.and_then(|(before, played)| before.captured_by(played)))]);
            inputs.facts(6 * 64, last.map(|(_, played)| [role(played.role()), self.square(played.to())]));
        }
        inputs.facts(64, self.game.plies_ago(1).map(|(_, played)| [self.square(played.from())]));
    }

    fn pieces(&self, inputs: &mut Inputs) {
        let board = self.position.board();
        let us = self.us;
        let attacked = (board.side(us) & self.theirs.reach) | (board.side(!us) & self.ours.reach);
        for squares in [Bitboard::ALL, attacked] {
            let pieces = board.placed(squares);
            let pieces = pieces.map(|it| [flag(it.piece.side == us), role(it.piece.role), self.square(it.square)]);
            inputs.facts(2 * 6 * 64, pieces);
        }
    }

    pub fn best_value(&self) -> i32 {
        self.ranking.first().map_or(self.evaluation, |&best| best)
    }

    pub fn square(&self, square: Square) -> Aspect {
        upto(square.seen_by(self.us).index(), 64)
    }

    pub fn rank(&self, square: Square) -> i32 {
        square.rank().seen_by(self.us) as i32
    }
}
