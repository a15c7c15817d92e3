//! The numbers from which a puzzle's rating is estimated: what its moves look like, how likely people are to think of
//! them, and how soon a search sees their point. Each is scaled to about one.

use std::collections::BTreeSet;

use touchmove_engine::{Control, Engine, GameSoFar, Limits, people};
use touchmove_rules::{Move, Position, Role, Square, attacks};

use super::{Puzzle, Theme};
use crate::{
    motif::{Course, lead, safety::is_exposed, worth},
    review::chances,
};

const OF_A_MOVE: usize = 34;
const OF_THE_WHOLE: usize = 28;
/// How many numbers describe a puzzle.
pub const TRAITS: usize = 3 * OF_A_MOVE + OF_THE_WHOLE + Theme::ALL.len();
/// Searches so shallow that they see about what a person sees at a glance, and after a moment.
const DEPTHS: [u32; 2] = [1, 3];
/// Whose eye the moves are seen with.
const SOLVER_RATING: u16 = 1300;

type MoveTraits = [f32; OF_A_MOVE];

impl Puzzle {
    /// What [`Rater`](super::Rater) knows about the puzzle. It does not depend on the moves after the solution.
    pub fn traits(&self, engine: &mut Engine) -> [f32; TRAITS] {
        let start = self.start();
        let course = Course::new(&start, &self.solution, None);
        let mut game = GameSoFar::from(self.before);
        engine.new_game();
        let mut moves = Vec::new();
        for (ply, earlier) in self.lead_in.iter().chain(&self.solution).enumerate() {
            if game.position().turn() == start.turn() {
                moves.push(of_move(&game, &course, ply - self.lead_in.iter().len(), engine));
            }
            // The moves of a puzzle are legal.
            let _ = game.play(*earlier);
        }
        let themes = Self { sequel: Vec::new(), ..self.clone() }.themes();
        let shows = |theme| flag(themes.contains(theme) && theme != Theme::Opening);
        let hardest_later = moves[1..].iter().max_by(|one, other| one[0].total_cmp(&other[0]));
        let totals: MoveTraits = std::array::from_fn(|index| moves.iter().map(|one| one[index]).sum::<f32>() / 2.0);
        let all = moves[0].into_iter().chain(*hardest_later.unwrap_or(&[0.0; OF_A_MOVE])).chain(totals);
        let mut all = all.chain(self.of_the_whole(&course, engine)).chain(Theme::ALL.iter().copied().map(shows));
        std::array::from_fn(|_| all.next().unwrap_or_default())
    }

    fn of_the_whole(&self, course: &Course, engine: &mut Engine) -> [f32; OF_THE_WHOLE] {
        let plies = self.solution.len();
        let (start, end) = (course.position(0), course.position(plies));
        let board = start.board();
        let lead = lead(start, start.turn()) as f32;
        let lowest = (0..plies).step_by(2).map(|ply| course.gain(ply)).min().unwrap_or(0);
        let answers = (1..plies).step_by(2).map(|ply| log(course.position(ply).count_legal_moves()));
        let movers = self.solution.iter().step_by(2).map(|own| own.role());
        let end_score = engine.search(end, &[], &Limits::depth(2), Control::untimed()).score();
        let king = end.king(end.turn());
        let around_king = attacks::king(king);
        let own_king = attacks::king(start.king(start.turn()));
        let threat = start.pass().map(|passed| engine.search(&passed, &[], &Limits::depth(1), Control::untimed()));
        let last_loss = self.lead_in.and_then(|lead_in| self.before.captured_by(lead_in));
        let heavy = board.role(Role::Queen) | board.role(Role::Rook);
        [
            flag(plies == 1),
            flag(plies == 3),
            flag(plies == 5),
            flag(plies == 7),
            log(plies),
            board.occupied().len() as f32 / 16.0 - 1.0,
            board.role(Role::Pawn).len() as f32 / 8.0 - 1.0,
            board.role(Role::Queen).len() as f32 / 2.0,
            heavy.len() as f32 / 4.0,
            (lead / 5.0).clamp(-2.0, 2.0),
            flag(lead > 0.0),
            (course.gain(plies) as f32 / 5.0).clamp(-2.0, 2.0),
            flag(course.gain(plies) <= 1),
            lowest.max(-12) as f32 / 5.0,
            answers.sum::<f32>() / 2.0,
            movers.collect::<BTreeSet<_>>().len() as f32 - 1.0,
            (50.0 - chances(end_score) as f32) / 25.0,
            flag(!end.is_checkmate() && course.can_take_back(plies)),
            around_king.len() as f32 / 4.0 - 1.0,
            (around_king & !end.board().side(end.turn())).len() as f32 / 4.0,
            flag(end.is_check()) * f32::from(self.solution[plies - 1].to().distance(king)) / 4.0,
            (own_king & board.attacked(!start.turn(), board.occupied())).len() as f32 / 3.0,
            threat.map_or(0.0, |threat| (chances(threat.score()) as f32 - 50.0) / 25.0),
            last_loss.map_or(0.0, |role| worth(role) as f32 / 5.0),
            flag(self.lead_in.is_some_and(|lead_in| lead_in.role() == Role::King)),
            flag(self.before.is_check()),
            flag(self.solution.get(2).is_some_and(|second| second.from() == self.solution[0].to())),
            flag(self.solution.get(2).is_some_and(|second| second.to() == self.solution[0].to())),
        ]
    }
}

/// The first number says how unlikely people are to play the move.
fn of_move(game: &GameSoFar, course: &Course, ply: usize, engine: &mut Engine) -> MoveTraits {
    let (position, after) = (course.position(ply), course.position(ply + 1));
    let Some((played, mover)) = course.played(ply).zip(course.mover(ply)) else { return [0.0; OF_A_MOVE] };
    let counts = |tried: Move| tried == played || position.play_unchecked(tried).is_checkmate();
    let appeal = people::likelihoods(game, SOLVER_RATING);
    let chance: f32 = appeal.iter().filter(|(tried, _)| counts(*tried)).map(|(_, chance)| chance).sum();
    let others = || appeal.iter().filter(|(tried, _)| !counts(*tried));
    let share = |test: &dyn Fn(Move) -> bool| others().filter(|other| test(other.0)).map(|other| other.1).sum::<f32>();
    let checks = |tried| position.play_unchecked(tried).is_check();
    let captures = |tried| position.captured_by(tried).is_some();
    let [glance, look] = DEPTHS.map(|depth| seen(engine, position, depth, &counts));
    let ranks = |square: Square| square.rank().seen_by(position.turn()) as i8;
    let targets = attacks::of(mover.piece, mover.square, after.board().occupied()) & after.board().side(after.turn());
    [
        -chance.max(1e-4).ln() / 2.0,
        chance * 2.0,
        log(others().filter(|other| other.1 > chance).count()),
        log(appeal.len()) - 2.0,
        log(others().filter(|other| checks(other.0)).count()),
        log(others().filter(|other| captures(other.0)).count()),
        share(&checks) * 2.0,
        share(&captures) * 2.0,
        share(&|tried| tried.to() == played.to()) * 2.0,
        flag(position.is_check()),
        flag(after.is_check()),
        flag(after.is_check() && !after.checkers().contains(played.to())),
        flag(captures(played)),
        flag(!captures(played) && !after.is_check()),
        position.captured_by(played).map_or(0.0, |role| worth(role) as f32 / 5.0),
        flag(is_exposed(after.board(), mover)),
        flag(course.can_take_back(ply + 1)),
        flag(played.role() != Role::King && is_exposed(position.board(), mover.piece.on(played.from()))),
        flag(ranks(played.to()) < ranks(played.from())),
        f32::from(ranks(played.to())) / 4.0 - 1.0,
        f32::from(played.from().distance(played.to())) / 4.0,
        flag(played.role() == Role::Pawn),
        flag(played.role() == Role::Knight),
        flag(played.role() == Role::Bishop),
        flag(played.role() == Role::Rook),
        flag(played.role() == Role::Queen),
        flag(after.pinned().any()),
        targets.len() as f32 / 2.0,
        glance[0],
        glance[1],
        glance[2],
        look[0],
        look[1],
        look[2],
    ]
}

/// Whether a search misses the move, how good it finds the position, and by how much its best move leads.
fn seen(engine: &mut Engine, position: &Position, depth: u32, counts: &dyn Fn(Move) -> bool) -> [f32; 3] {
    let mut limits = Limits::depth(depth);
    limits.lines = 2;
    let found = engine.search(position, &[], &limits, Control::untimed());
    let best = chances(found.score()) as f32;
    let second = found.lines.get(1).map_or(0.0, |line| chances(line.score) as f32);
    [flag(!found.best_move().is_some_and(counts)), best / 25.0 - 2.0, (best - second) / 25.0]
}

fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

fn log(count: usize) -> f32 {
    (count as f32).ln_1p()
}
