//! The computer's side: a short look ahead, and at the lower levels much daydreaming.

use std::cmp::Reverse;

use touchmove_coach::motif::worth;
use touchmove_rules::{Attempt, Bitboard, Rank, Role, Side, attacks};

use super::api::SmallGoal;
use super::scene::Scene;

#[derive(Clone, Copy)]
pub struct Strength {
    /// How many plies it looks at.
    pub depth: u8,
    /// Of a hundred moves, how many it makes without looking.
    pub daydreams: u8,
}

/// From level 1 up.
pub const LEVELS: [Strength; 3] =
    [Strength { depth: 1, daydreams: 88 }, Strength { depth: 2, daydreams: 45 }, Strength { depth: 3, daydreams: 8 }];
pub const HINT: Strength = Strength { depth: 3, daydreams: 0 };

const WIN: i32 = 100_000;
const PAWN: i32 = 100;
const STAR: i32 = 150;
/// For a piece that hunts alone: each pawn that it attacks, and the square ahead of the foremost.
const AIM: i32 = 25;

/// `None` once the game is over.
pub fn choose(scene: &Scene, strength: Strength, seed: u64) -> Option<(Attempt, Scene)> {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut children: Vec<_> = scene.children().collect();
    dice.shuffle(&mut children);
    if dice.u8(..100) < strength.daydreams {
        return children.into_iter().min_by_key(|(legal, after)| keenness(scene, *legal, after));
    }
    // Of moves that end equally well, the one that gains most at once.
    children.sort_by_cached_key(|(_, after)| Reverse(score(after, scene.turn())));
    let mut best = None;
    let mut floor = -2 * WIN;
    for (legal, after) in children {
        let value = -search(&after, strength.depth - 1, -2 * WIN, -floor);
        if value > floor {
            floor = value;
            best = Some((legal, after));
        }
    }
    best
}

/// A daydreamer does not stumble into a win or a capture, and its pawns dawdle while one piece has to catch them all.
fn keenness(before: &Scene, legal: Attempt, after: &Scene) -> (bool, bool, Option<Rank>) {
    let is_hunted =
        before.goal == SmallGoal::Pawns && before.ground.board().pieces(after.turn(), Role::Pawn).is_empty();
    let advance = is_hunted.then(|| legal.to.rank().seen_by(before.turn()));
    (after.winner().is_some(), before.ground.prey(legal).is_some(), advance)
}

/// Alpha-beta, for the side to move. A win counts for more the sooner it comes.
fn search(scene: &Scene, depth: u8, mut floor: i32, ceiling: i32) -> i32 {
    if scene.ending.is_some() {
        return scene.winner().map_or(0, |_| -WIN - i32::from(depth));
    } else if depth == 0 {
        return score(scene, scene.turn());
    }
    for (_, after) in scene.children() {
        floor = floor.max(-search(&after, depth - 1, -ceiling, -floor));
        if floor >= ceiling {
            break;
        }
    }
    floor
}

fn score(scene: &Scene, side: Side) -> i32 {
    progress(scene, side) - progress(scene, !side)
}

fn progress(scene: &Scene, side: Side) -> i32 {
    let board = scene.ground.board();
    let mut total = STAR * i32::from(scene.collected[side.index()]);
    for placed in board.placed(board.side(side) & !board.role(Role::King)) {
        let advance = placed.square.rank().seen_by(side) as i32;
        let nearest_star = scene.stars.into_iter().map(|star| star.distance(placed.square) as i32).min();
        total += PAWN * worth(placed.piece.role);
        total += match (scene.goal, placed.piece.role) {
            (SmallGoal::Pawns, Role::Pawn) => advance.pow(3),
            (SmallGoal::Pawns, _) if board.side(side).len() == 1 => {
                let aims = attacks::of(placed.piece, placed.square, board.occupied());
                let runner = board.side(!side).into_iter().max_by_key(|pawn| pawn.rank().seen_by(!side));
                let stop = runner.and_then(|pawn| pawn.offset(0, (!side).forward()));
                AIM * (aims & (board.side(!side) | stop.into_iter().collect::<Bitboard>())).len() as i32
            }
            (SmallGoal::Stars, _) => -nearest_star.unwrap_or(0),
            _ => advance.min(3),
        };
    }
    total
}
