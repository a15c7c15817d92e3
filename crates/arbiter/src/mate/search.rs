//! A best-first search over every position that can be reached. It finds a mate, or runs out of positions.

use touchmove_rules::{Move, Position, Role, Side};

use super::{
    guide, locked, material,
    queue::Queue,
    seen::Seen,
    tree::{NodeId, ROOT, Tree},
};

/// How a search ended.
pub enum Outcome {
    Mate(Vec<Move>),
    Exhausted,
    OutOfBudget,
}

/// This many nodes fit into 150 MB.
const MOST_NODES: u64 = 3_000_000;

pub fn run(root: &Position, winner: Side, limit: u64) -> Outcome {
    let mut search = Search {
        winner,
        tree: Tree::new(root),
        seen: Seen::new(),
        queues: Default::default(),
        visits: vec![0; (guide::FARTHEST + 1) * 768],
    };
    search.seen.insert(root.key());
    let mut next = Some((ROOT, *root));
    let mut turn = 0;
    while let Some((node, position)) = next {
        if search.tree.len() as u64 > limit.min(MOST_NODES) {
            return Outcome::OutOfBudget;
        }
        if let Some(line) = search.expand(node, &position) {
            return Outcome::Mate(line);
        }
        turn += 1;
        next = search.pick(turn % 2);
    }
    Outcome::Exhausted
}

struct Search {
    winner: Side,
    tree: Tree,
    seen: Seen,
    queues: [Queue; 2],
    visits: Vec<u16>,
}

impl Search {
    fn pick(&mut self, queue: usize) -> Option<(NodeId, Position)> {
        loop {
            let node = self.queues[queue].pop()?;
            if self.tree.is_open(node) {
                let (parent, position) = self.tree.close(node);
                let changed =
                    position.halfmove_clock() == 0 || (parent.checkers() & parent.board().role(Role::Pawn)).any();
                if !(changed && locked(&position, self.winner).is_some()) {
                    return Some((node, position));
                }
            }
        }
    }

    fn expand(&mut self, node: NodeId, position: &Position) -> Option<Vec<Move>> {
        let before = self.tree.len();
        for &one in &position.legal_moves() {
            let child = position.play_unchecked(one);
            if !self.seen.insert(child.key()) || material::too_little(child.board(), self.winner) {
                continue;
            }
            let id = self.tree.add(node, one);
            if child.turn() != self.winner && child.is_checkmate() {
                return Some(self.tree.line(id));
            }
            let guess = guide::distance(&child, self.winner);
            let visits = &mut self.visits
                [guess * 768 + (position.turn().index() * 6 + one.role().index()) * 64 + one.to().index()];
            *visits = visits.saturating_add(1);
            let rarity = visits.ilog2() as usize;
            self.queues[0].push(id, guess + 2 * rarity);
            self.queues[1].push(id, guess + 128 * rarity);
        }
        if self.tree.len() > before {
            self.tree.offer(node, position);
        }
        None
    }
}
