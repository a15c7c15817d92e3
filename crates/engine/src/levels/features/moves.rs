//! What a person notices about one move.

use touchmove_rules::{Bitboard, Board, Move, Position, Role, Side, Square, attacks};

use super::{
    Scene,
    aspects::{apart, cheapest_role, check, maybe_role, role, stake, standing},
};
use crate::levels::{
    glance::Glimpse,
    inputs::{Aspect, INPUTS, Inputs, SCENE_INPUTS, band, flag, upto},
    sight::worth,
    threats::{Check, Threats},
};

/// A move and what comes of it.
struct Trial {
    legal: Move,
    after: Position,
    role: Aspect,
    captured: Option<Role>,
    /// What the moved piece attacks from its new square.
    reach: Bitboard,
    /// The pawns' worth won or lost on that square.
    gain: i32,
    safe: Aspect,
}

impl Scene<'_> {
    /// Appends the inputs of the move that has this index among the scene's.
    pub fn describe_move(&self, legal: Move, index: usize, on: &mut Vec<u16>) {
        let trial = self.try_out(legal);
        let mut inputs = Inputs::new(on, SCENE_INPUTS);
        self.shape(&trial, &mut inputs);
        self.looks(&trial, self.glimpses[index], &mut inputs);
        self.habit(&trial, &mut inputs);
        self.surroundings(&trial, &mut inputs);
        self.exchange(&trial, &mut inputs);
        self.attention(&trial, &mut inputs);
        self.defence(&trial, &mut inputs);
        self.attack(&trial, &mut inputs);
        self.kings(&trial, &mut inputs);
        self.placement(&trial, &mut inputs);
        debug_assert_eq!(inputs.end(), INPUTS);
    }

    fn try_out(&self, legal: Move) -> Trial {
        let after = self.position.play_unchecked(legal);
        let captured = self.position.captured_by(legal);
        let landed = legal.promotion().unwrap_or(legal.role());
        let can_be_captured = !after.checkers().several() && landed != Role::King;
        let loss = if can_be_captured { self.sight.winnings(after.board(), legal.to(), !self.us) } else { 0 };
        let gain = captured.map_or(0, worth) + worth(landed) - worth(legal.role()) - loss;
        let reach = attacks::of(landed.of(self.us), legal.to(), after.board().occupied());
        Trial { legal, after, role: role(legal.role()), captured, reach, gain, safe: flag(gain >= 0) }
    }

    /// Where the move goes, how far and in which direction.
    fn shape(&self, trial: &Trial, inputs: &mut Inputs) {
        let legal = trial.legal;
        let from = trial.legal.from();
        let to = trial.legal.to();
        let direction = band(self.rank(to) - self.rank(from), [0, 1]);
        let length = upto(usize::from(from.distance(to)) - usize::from(from != to), 6);
        inputs.fact([trial.role, self.square(to)]);
        inputs.fact([trial.role, self.square(from)]);
        inputs.fact([trial.role, direction, length, flag(trial.captured.is_some())]);
        inputs.fact([trial.role, self.phase]);
        inputs.facts(2, legal.promotion().map(|role| [flag(role == Role::Queen)]));
        inputs.facts(2, legal.castling().map(|wing| [upto(wing as usize, 2)]));
    }

    /// How good the move looks, alone and beside the others.
    fn looks(&self, trial: &Trial, Glimpse { at_once, settled }: Glimpse, inputs: &mut Inputs) {
        let captures = flag(trial.captured.is_some());
        let behind = self.best_value() - settled;
        inputs.fact([band(behind, [1, 6, 12, 20, 30, 42, 56, 75, 100, 135, 180, 240, 330, 450, 650, 2000]), captures]);
        inputs.fact([upto(self.ranking.partition_point(|&better| better > settled), 12)]);
        inputs.fact([standing(settled), band(behind, [25, 80, 200])]);
        let gain = at_once - self.evaluation;
        inputs.fact([band(gain, [-150, -100, -70, -50, -35, -22, -12, -2, 10, 25, 50, 100, 200, 350]), captures]);
        inputs.fact([trial.role, band(settled - self.evaluation, [-250, -120, -60, -30, -10, 20, 80, 200])]);
    }

    /// Whether the move, or the need for it, is new. What a player has passed over once, they mostly pass over again.
    fn habit(&self, trial: &Trial, inputs: &mut Inputs) {
        let from = trial.legal.from();
        let to = trial.legal.to();
        let piece = trial.legal.role().of(self.us);
        let was_possible = |before: &Board| {
            let is_step = piece.role == Role::Pawn && trial.captured.is_none();
            let could_reach = is_step || attacks::of(piece, from, before.occupied()).contains(to);
            could_reach
                && before.piece_at(from) == Some(piece)
                && before.piece_at(to) == self.position.board().piece_at(to)
        };
        for plies in [2, 4] {
            let earlier = self.game.plies_ago(plies).map(|(before, _)| flag(was_possible(before.board())));
            let captures = flag(trial.captured.is_some());
            inputs.facts(
                2 * 2 * 3 * 2,
                earlier.map(|old| [old, captures, band(trial.gain, [0, 1]), flag(trial.after.is_check())]),
            );
        }
        inputs.fact_if(self.theirs.victims.contains(from), [trial.role, flag(self.long_threatened.contains(from))]);
        let moved_ago =
            (1..=6).position(|turns| self.game.plies_ago(2 * turns).is_some_and(|(_, played)| played.to() == from));
        inputs.fact([trial.role, upto(moved_ago.unwrap_or(6), 7)]);
        for plies in [3, 4] {
            inputs.facts(6, self.game.plies_ago(plies).map(|(_, played)| [apart(played.to(), to)]));
        }
        inputs.fact_if(self.game.has_seen(&trial.after), [standing(self.best_value())]);
    }

    /// The kings and pawns around the square that the move reaches.
    fn surroundings(&self, trial: &Trial, inputs: &mut Inputs) {
        let board = trial.after.board();
        let to = trial.legal.to();
        let aside = |other: Square| (other.file() as usize).abs_diff(to.file() as usize);
        let ahead =
            |other: Square, most: i32| (self.rank(other) - self.rank(to)).clamp(-most, most).abs_diff(-most) as usize;
        for side in [self.us, !self.us] {
            let king = self.position.king(side);
            inputs.fact([trial.role, upto(aside(king), 5), upto(ahead(king, 3), 7)]);
        }
        let near = attacks::king(to) | attacks::knight(to);
        let pawns = board.placed(near & board.role(Role::Pawn));
        let pawns = pawns.map(|it| {
            [trial.role, flag(it.piece.side == self.us), upto(aside(it.square), 3), upto(ahead(it.square, 2), 5)]
        });
        inputs.facts(6 * 2 * 3 * 5, pawns);
    }

    /// What is captured, and who fights for the square.
    fn exchange(&self, trial: &Trial, inputs: &mut Inputs) {
        let board = trial.after.board();
        let to = trial.legal.to();
        let [attackers, defenders] = self.contest(board, to);
        let gain = band(trial.gain, [-6, -3, -2, -1, 0, 1, 2, 3, 4, 6]);
        inputs.fact([gain, flag(trial.captured.is_some()), flag(trial.after.is_check())]);
        inputs.fact_if(trial.captured.is_some(), [trial.role, maybe_role(trial.captured), flag(attackers.any())]);
        inputs.fact([trial.role, cheapest_role(board, attackers), flag(defenders.any())]);
        inputs.fact([upto(attackers.len(), 4), upto(defenders.len(), 4), flag(trial.captured.is_some())]);
        inputs.fact_if(attackers.any(), [cheapest_role(board, defenders), flag(trial.captured.is_some())]);
        let attackers_pinned = attackers.any() && (attackers & !trial.after.pinned()).is_empty();
        inputs.fact_if(attackers_pinned, []);
    }

    /// How the move relates to the last two.
    fn attention(&self, trial: &Trial, inputs: &mut Inputs) {
        let from = trial.legal.from();
        let to = trial.legal.to();
        let [theirs, ours] = [1, 2].map(|plies| self.game.plies_ago(plies).map(|(_, played)| played));
        let captures = flag(trial.captured.is_some());
        let occupied = self.position.board().occupied();
        let reach_of = |last: Move, side| attacks::of(last.role().of(side), last.to(), occupied);
        inputs.facts(
            6 * 2 * 2,
            theirs.map(|last| [apart(last.to(), to), captures, flag(self.game.recapture_on().is_some())]),
        );
        inputs.facts(6, theirs.map(|last| [apart(last.to(), from)]));
        let answer = |last: Move| {
            let attacked = reach_of(last, !self.us);
            [
                trial.role,
                flag(attacked.contains(from)),
                flag(attacked.contains(to)),
                flag(trial.reach.contains(last.to())),
            ]
        };
        inputs.facts(6 * 8, theirs.map(answer));
        inputs.facts(6 * 6, ours.map(|last| [trial.role, apart(last.to(), from)]));
        inputs.facts(6 * 6, ours.map(|last| [trial.role, role(last.role())]));
        let sequel = |last: Move| {
            let opened = attacks::between(from, to).contains(last.from());
            [flag(last.from() == to), flag(opened), flag(reach_of(last, self.us).contains(to)), captures]
        };
        inputs.facts(16, ours.map(sequel));
    }

    /// Which threats the move meets, ignores or allows.
    fn defence(&self, trial: &Trial, inputs: &mut Inputs) {
        let before = self.position.board();
        let board = trial.after.board();
        let from = trial.legal.from();
        let [attackers, defenders] = self.contest(before, from);
        let left = Threats::new(board, !self.us, !Bitboard::of(trial.legal.to()), self.sight);
        inputs.fact([trial.role, cheapest_role(before, attackers), flag(defenders.any())]);
        inputs.fact_if(self.theirs.victims.contains(from), [trial.role, trial.safe]);
        inputs.fact([stake(self.theirs.largest), stake(left.largest), flag(trial.after.is_check())]);
        inputs.fact([
            upto((self.theirs.victims & !left.victims).len(), 3),
            upto((left.victims & !self.theirs.victims).len(), 3),
        ]);
        inputs.fact([band(trial.gain - left.largest, [-6, -3, -2, -1, 0, 1, 2, 3, 5])]);
        let guarded = board.placed(trial.reach & board.side(self.us) & left.reach & !self.reach_before(trial));
        inputs.facts(6 * 2, guarded.map(|it| [role(it.piece.role), flag(self.theirs.victims.contains(it.square))]));
        let their_check = Check::best(&trial.after, self.sight);
        inputs.fact([check(self.their_check), check(their_check)]);
        inputs.fact_if(self.position.is_check(), [trial.role, flag(trial.captured.is_some())]);
        inputs.fact([upto(self.shields(before, self.us).len(), 2), upto(self.shields(board, self.us).len(), 2)]);
    }

    /// What the move attacks and threatens.
    fn attack(&self, trial: &Trial, inputs: &mut Inputs) {
        let board = trial.after.board();
        let us = self.us;
        let made = Threats::new(board, us, !self.ours.victims, self.sight);
        let hit = board.placed(trial.reach & board.side(!us) & !board.role(Role::King));
        inputs
            .facts(6 * 6 * 2, hit.map(|it| [trial.role, role(it.piece.role), flag(made.victims.contains(it.square))]));
        inputs.fact([stake(made.largest), upto(made.victims.len(), 3), flag(trial.after.is_check()), trial.safe]);
        inputs.fact_if((made.victims & !trial.reach).any(), [stake(made.largest)]);
        let pinned = self.shields(board, !us) & !self.shields(self.position.board(), !us);
        inputs.fact_if(pinned.any(), [trial.role, cheapest_role(board, pinned)]);
        inputs.fact_if((trial.reach & trial.after.pinned()).any(), [trial.safe]);
        let our_check = trial.after.pass().map_or(Check::None, |passed| Check::best(&passed, self.sight));
        inputs.fact([check(our_check), trial.safe]);
        let space = made.reach.len() as i32 - self.ours.reach.len() as i32;
        inputs.fact([band(space, [-5, -2, 0, 1, 3, 6])]);
    }

    /// Checks, and nearness to the kings.
    fn kings(&self, trial: &Trial, inputs: &mut Inputs) {
        let after = &trial.after;
        let from = trial.legal.from();
        let to = trial.legal.to();
        let king = after.king(!self.us);
        let replies = after.count_legal_moves();
        inputs.fact_if(after.is_check(), [trial.role, trial.safe, flag((after.checkers() & !Bitboard::of(to)).any())]);
        inputs.fact_if(after.is_check() || replies < 4, [flag(after.is_check()), upto(replies, 5)]);
        let approach = band(i32::from(from.distance(king)) - i32::from(to.distance(king)), [0, 1]);
        inputs.fact([trial.role, apart(to, king), approach]);
        inputs.fact([trial.role, apart(to, self.position.king(self.us))]);
        let around = trial.reach & attacks::king(king);
        inputs.fact([
            trial.role,
            upto(around.len(), 3),
            flag((around & self.ours.reach & !self.reach_before(trial)).any()),
        ]);
    }

    /// How well the piece stands afterwards.
    fn placement(&self, trial: &Trial, inputs: &mut Inputs) {
        let board = trial.after.board();
        let us = self.us;
        let from = trial.legal.from();
        let to = trial.legal.to();
        let our_pawns = board.pieces(us, Role::Pawn);
        let their_pawns = board.pieces(!us, Role::Pawn);
        let freedom = |reach: Bitboard| (reach & !board.side(us)).len() as i32;
        inputs.fact([trial.role, band(freedom(trial.reach) - freedom(self.reach_before(trial)), [-3, -1, 1, 3, 6])]);
        let others = our_pawns & !Bitboard::of(to);
        for square in [from, to] {
            let file = Bitboard::file(square.file());
            inputs.fact([trial.role, flag((file & others).any()), flag((file & their_pawns).any())]);
        }
        let passed = trial.legal.role() == Role::Pawn
            && (path(us, to) & (their_pawns | attacks::pawns(!us, their_pawns))).is_empty();
        inputs.fact_if(passed, [upto(self.rank(to) as usize, 8)]);
        for step in [us.forward(), -us.forward()] {
            let neighbour = to.offset(0, step).and_then(|square| board.piece_at(square));
            inputs.facts(6 * 2 * 6, neighbour.map(|piece| [trial.role, flag(piece.side == us), role(piece.role)]));
        }
        inputs.fact([
            trial.role,
            flag(attacks::pawns(us, others).contains(to)),
            flag((trial.reach & board.pieces(us, trial.legal.role())).any()),
        ]);
        let nearest = |square: Square| their_pawns.into_iter().map(|pawn| i32::from(pawn.distance(square))).min();
        let approach = (trial.legal.role() == Role::King).then(|| Some(nearest(from)? - nearest(to)?)).flatten();
        inputs.facts(3, approach.map(|steps| [band(steps, [0, 1])]));
    }

    /// The attackers and the defenders of our piece on `square`.
    fn contest(&self, board: &Board, square: Square) -> [Bitboard; 2] {
        [!self.us, self.us].map(|side| self.sight.attackers(board, square, side, board.occupied()))
    }

    /// The pieces of `side` that stand alone between its king or queen and a rook or bishop.
    fn shields(&self, board: &Board, side: Side) -> Bitboard {
        let mut shields = Bitboard::EMPTY;
        for behind in board.pieces(side, Role::King) | board.pieces(side, Role::Queen) {
            let aimed = (attacks::straight(behind) & board.role(Role::Rook))
                | (attacks::diagonal(behind) & board.role(Role::Bishop));
            for slider in aimed & board.side(!side) {
                let between = attacks::between(behind, slider) & board.occupied();
                if !between.several() {
                    shields |= between & board.side(side);
                }
            }
        }
        shields
    }

    fn reach_before(&self, trial: &Trial) -> Bitboard {
        attacks::of(trial.legal.role().of(self.us), trial.legal.from(), self.position.board().occupied())
    }
}

/// The squares ahead of a pawn.
fn path(side: Side, from: Square) -> Bitboard {
    (1..8).filter_map(|steps| from.offset(0, steps * side.forward())).collect()
}
