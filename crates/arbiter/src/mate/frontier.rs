//! Which open node a search takes next.
//!
//! No guide is right everywhere, so several orders take turns. Each holds every node, so none is ever missed.

use touchmove_rules::{Move, Position, Side};

use super::{dice::mix, guide::FARTHEST, material, tree::NodeId};

/// The counters of each order. Features that collide share one, which only blurs the order a little.
const COUNTERS: usize = 1 << 14;
/// In the guided order, each doubling of a count adds this much to the guess.
const STALENESS_COST: usize = 2;
const MOST_PIECES: usize = 32;

/// Each order counts how often it has met some feature of a node, and prefers what is rare.
#[derive(Clone, Copy)]
pub enum Order {
    /// The lowest guess, with a little dislike of moves that were often tried at that guess.
    Guided,
    /// The move that was least often tried at its guess. It leads out of the guide's blind alleys.
    Novel,
    /// The rarest pair of king squares for its material, with the most pieces. It needs no guide.
    Varied,
}

struct Lane {
    order: Order,
    queue: Queue,
    counters: Vec<u16>,
}

pub struct Frontier {
    lanes: Vec<Lane>,
    turn: usize,
}

impl Frontier {
    pub fn new(orders: &[Order]) -> Self {
        let lane = |&order| Lane { order, queue: Queue::default(), counters: vec![0; COUNTERS] };
        Self { lanes: orders.iter().map(lane).collect(), turn: 0 }
    }

    /// Adds the `node` of a `position` that the move `last` led to.
    pub fn push(&mut self, node: NodeId, position: &Position, last: Move, guess: usize) {
        let arrival = [position.turn().index(), last.role().index(), last.to().index(), guess];
        let arrival = arrival.into_iter().fold(0, |packed, part| packed << 8 | part as u64);
        for lane in &mut self.lanes {
            let cost = match lane.order {
                Order::Guided => guess + STALENESS_COST * lane.staleness(arrival),
                Order::Novel => guess + FARTHEST * lane.staleness(arrival),
                Order::Varied => {
                    let board = position.board();
                    let [white, black] = Side::ALL.map(|side| position.king(side) as u64);
                    let staleness = lane.staleness(material::census(board) << 12 | white << 6 | black);
                    MOST_PIECES - board.occupied().len() + MOST_PIECES * staleness
                }
            };
            lane.queue.push(node, cost);
        }
    }

    /// The best node that `is_open`, in the order whose turn it is.
    pub fn pop(&mut self, is_open: impl Fn(NodeId) -> bool) -> Option<NodeId> {
        self.turn = (self.turn + 1) % self.lanes.len();
        std::iter::from_fn(|| self.lanes[self.turn].queue.pop()).find(|&node| is_open(node))
    }
}

impl Lane {
    /// Counts a `feature`, and gives the number of times that its count has doubled.
    fn staleness(&mut self, feature: u64) -> usize {
        let count = &mut self.counters[mix(feature) as usize % COUNTERS];
        *count = count.saturating_add(1);
        count.ilog2() as usize
    }
}

const END: u32 = u32::MAX;

/// A priority queue for small whole numbers. It gives out the node with the lowest cost, and of those the newest.
/// Each cost has a linked list.
#[derive(Default)]
struct Queue {
    heads: Vec<NodeId>,
    /// For each node, the next one of the same cost.
    links: Vec<NodeId>,
    lowest: usize,
}

impl Queue {
    #[inline]
    fn push(&mut self, node: NodeId, cost: usize) {
        if cost >= self.heads.len() {
            self.heads.resize(cost + 1, END);
        }
        if node as usize >= self.links.len() {
            self.links.resize((node as usize + 1).next_power_of_two(), END);
        }
        self.links[node as usize] = std::mem::replace(&mut self.heads[cost], node);
        self.lowest = self.lowest.min(cost);
    }

    #[inline]
    fn pop(&mut self) -> Option<NodeId> {
        self.lowest += self.heads[self.lowest..].iter().position(|&head| head != END)?;
        let node = self.heads[self.lowest];
        self.heads[self.lowest] = self.links[node as usize];
        Some(node)
    }
}
