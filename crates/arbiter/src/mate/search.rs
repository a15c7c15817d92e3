//! A best-first search over every position that can be reached. It finds its goal, or runs out of positions.

use touchmove_rules::{Move, Position, Role, Side};

use super::{
    dice::Dice,
    frontier::{Frontier, Order},
    guide::Guide,
    landmarks::Landmarks,
    locked, material,
    seen::Seen,
    tree::{NodeId, ROOT, Tree},
};
use crate::rule_set::has_few_pieces;

/// What ends a search.
pub enum Outcome {
    /// These moves lead to the goal.
    Reached(Vec<Move>),
    /// No moves lead to a mate.
    Exhausted,
}

/// What a search looks for.
#[derive(Clone, Copy)]
pub struct Goal {
    pub winner: Side,
    /// Positions that are as good as a mate by `winner`.
    pub also: fn(&Position) -> bool,
    /// Whether no way leads on from a position with few pieces.
    pub few_pieces_draw: bool,
}

/// A search that can be paused.
pub struct Search {
    goal: Goal,
    guide: Guide,
    tree: Tree,
    seen: Seen,
    frontier: Frontier,
    landmarks: Landmarks,
    next: (NodeId, Position),
}

impl Search {
    pub fn new(root: &Position, goal: Goal, guide: Guide) -> Self {
        let frontier = Frontier::new(match guide {
            Guide::AnyMate => &[Order::Guided, Order::Novel, Order::Varied],
            Guide::Towards(_) => &[Order::Guided, Order::Novel],
        });
        let mut seen = Seen::new();
        seen.insert(root.key());
        Self { goal, guide, tree: Tree::new(root), seen, frontier, landmarks: Landmarks::new(), next: (ROOT, *root) }
    }

    /// Goes on while there is room and `fuel`, one for each new position.
    pub fn run(&mut self, fuel: &mut u64) -> Option<Outcome> {
        while *fuel > 0 && !self.tree.is_full() {
            let (node, position) = self.next;
            let before = self.tree.len();
            if let Some(line) = self.expand(node, &position) {
                return Some(Outcome::Reached(line));
            }
            if self.tree.len() > before {
                self.tree.offer(node, &position);
                *fuel = fuel.saturating_sub((self.tree.len() - before) as u64);
            }
            let Some(next) = self.pick() else { return Some(Outcome::Exhausted) };
            self.next = next;
        }
        None
    }

    /// The moves to some position that was reached: the root, any node or, half of the time, a landmark.
    pub fn random_line(&self, dice: &mut Dice) -> Vec<Move> {
        self.tree.line(match dice.below(4) {
            0 => ROOT,
            1 => dice.below(self.tree.len()) as NodeId,
            _ => self.landmarks.choose(dice),
        })
    }

    /// The next node to expand. Those that are locked are dropped.
    fn pick(&mut self) -> Option<(NodeId, Position)> {
        loop {
            let node = self.frontier.pop(|node| self.tree.is_open(node))?;
            let (parent, position) = self.tree.close(node);
            if is_turning_point(&parent, &position) {
                if locked::proof(&position, self.goal.winner).is_some() {
                    continue;
                }
                self.landmarks.offer(node, position.board());
            }
            return Some((node, position));
        }
    }

    /// Adds the new children of a node, and gives the line to one that is the goal.
    fn expand(&mut self, node: NodeId, position: &Position) -> Option<Vec<Move>> {
        let Goal { winner, also, few_pieces_draw } = self.goal;
        for &one in &position.legal_moves() {
            let child = position.play_unchecked(one);
            if !self.seen.insert(child.key()) || material::too_little(child.board(), winner) {
                continue;
            }
            let id = self.tree.add(node, one);
            if (child.turn() != winner && child.is_checkmate()) || also(&child) {
                return Some(self.tree.line(id));
            }
            if !(few_pieces_draw && has_few_pieces(&child)) {
                self.frontier.push(id, &child, one, self.guide.distance(&child, winner));
            }
        }
        None
    }
}

/// Regions hardly change but by a pawn move, a capture, a lapsed en passant, or a king leaving a pawn's check.
fn is_turning_point(parent: &Position, position: &Position) -> bool {
    position.halfmove_clock() == 0
        || parent.en_passant().is_some()
        || (parent.checkers() & parent.board().role(Role::Pawn)).any()
}
