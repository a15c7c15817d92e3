//! What a person notices about a position and about each move in it. Any change here needs a new fit.

use touchmove_rules::{Bitboard, Board, Move, Position, Role, Side, Square, attacks};

use super::{
    inputs::{Aspect, INPUTS, Inputs, SCENE_INPUTS, band, flag, upto},
    sight::{Sight, cheapest, lead, material, worth},
    threats::{Check, Threats},
};

/// The last two moves, which still hold the player's attention.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recent {
    pub theirs: Option<Move>,
    /// What the opponent's move captured.
    pub lost: Option<Role>,
    pub ours: Option<Move>,
}

impl Recent {
    /// What is recent once `legal` is played in `position`.
    pub fn after(self, position: &Position, legal: Move) -> Self {
        Self { theirs: Some(legal), lost: position.captured_by(legal), ours: self.theirs }
    }

    pub fn recapture_on(self) -> Option<Square> {
        self.lost.and(self.theirs).map(Move::to)
    }
}

/// A position as the player to move sees it.
pub struct Scene<'a> {
    position: &'a Position,
    recent: Recent,
    sight: &'a Sight,
    us: Side,
    phase: Aspect,
    ours: Threats,
    theirs: Threats,
    their_check: Check,
}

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

impl<'a> Scene<'a> {
    pub fn new(position: &'a Position, recent: Recent, sight: &'a Sight) -> Self {
        let board = position.board();
        let us = position.turn();
        Self {
            position,
            recent,
            sight,
            us,
            phase: band(material(board, us) + material(board, !us), [20, 40, 60, 74]),
            ours: Threats::new(board, us, Bitboard::ALL, sight),
            theirs: Threats::new(board, !us, Bitboard::ALL, sight),
            their_check: position.pass().map_or(Check::None, |passed| Check::best(&passed, sight)),
        }
    }

    /// Appends the inputs that all moves share.
    pub fn describe(&self, on: &mut Vec<u16>) {
        let board = self.position.board();
        let us = self.us;
        let mut inputs = Inputs::new(on, 0);
        inputs.fact([self.phase, band(lead(board, us), [-8, -4, -1, 2, 5, 9])]);
        inputs.fact([band(self.position.fullmove_number().min(99) as i32, [2, 3, 4, 6, 8, 11, 15, 20, 30])]);
        inputs.fact([flag(self.position.is_check()), stake(self.theirs.largest)]);
        inputs.fact([stake(self.ours.largest)]);
        inputs.fact([maybe_role(self.recent.lost)]);
        inputs.fact([band(material(board, !us), [1, 4, 9])]);
        inputs.fact([flag((self.position.castling_rooks() & board.side(us)).any()), flag(us == Side::White)]);
        inputs.facts(6 * 64, self.recent.theirs.map(|last| [role(last.role()), self.square(last.to())]));
        let pieces = board.placed(Bitboard::ALL);
        let pieces = pieces.map(|it| [flag(it.piece.side == us), role(it.piece.role), self.square(it.square)]);
        inputs.facts(2 * 6 * 64, pieces);
        debug_assert_eq!(inputs.end(), SCENE_INPUTS);
    }

    /// Appends the inputs of one move.
    pub fn describe_move(&self, legal: Move, on: &mut Vec<u16>) {
        let trial = self.try_out(legal);
        let mut inputs = Inputs::new(on, SCENE_INPUTS);
        self.shape(&trial, &mut inputs);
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
        let theirs = self.recent.theirs;
        let ours = self.recent.ours;
        let captures = flag(trial.captured.is_some());
        let occupied = self.position.board().occupied();
        let reach_of = |last: Move, side| attacks::of(last.role().of(side), last.to(), occupied);
        inputs.facts(6 * 2 * 2, theirs.map(|last| [apart(last.to(), to), captures, flag(self.recent.lost.is_some())]));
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

    fn square(&self, square: Square) -> Aspect {
        upto(square.seen_by(self.us).index(), 64)
    }

    fn rank(&self, square: Square) -> i32 {
        square.rank().seen_by(self.us) as i32
    }
}

/// The squares ahead of a pawn.
fn path(side: Side, from: Square) -> Bitboard {
    (1..8).filter_map(|steps| from.offset(0, steps * side.forward())).collect()
}

fn role(role: Role) -> Aspect {
    upto(role.index(), 6)
}

fn maybe_role(role: Option<Role>) -> Aspect {
    upto(role.map_or(6, Role::index), 7)
}

fn cheapest_role(board: &Board, squares: Bitboard) -> Aspect {
    maybe_role(cheapest(board, squares).map(|(role, _)| role))
}

fn stake(pawns: i32) -> Aspect {
    band(pawns, [1, 2, 3, 4, 6])
}

fn apart(one: Square, other: Square) -> Aspect {
    upto(one.distance(other).into(), 6)
}

fn check(check: Check) -> Aspect {
    upto(check as usize, Check::KINDS)
}
