//! The positions that a search has reached, and how it reached them.

use touchmove_rules::{Move, Position};

/// A position takes nine times the room of a node, so a large tree keeps one only every so many plies.
const PLIES_BETWEEN_KEPT: usize = 8;
/// Up to this many, every position is kept.
const KEPT_FREELY: usize = 1 << 14;

/// The limits on memory. They stay just under powers of two, at which vectors double.
const MOST_NODES: usize = 2_090_000;
const MOST_KEPT: usize = 260_000;

/// A node's number.
pub type NodeId = u32;

/// The position that the search starts from.
pub const ROOT: NodeId = 0;

const OPEN: u32 = u32::MAX;
const CLOSED: u32 = u32::MAX - 1;

struct Node {
    parent: NodeId,
    last: Option<Move>,
    /// `OPEN`, `CLOSED`, or closed with its position at this index.
    kept: u32,
}

/// Nodes are open until their moves have been tried, and then closed.
pub struct Tree {
    nodes: Vec<Node>,
    kept: Vec<Position>,
    /// The moves from a kept position to the node that was closed last, last one first.
    replayed: Vec<Move>,
}

impl Tree {
    /// A tree of just the root, which is closed.
    pub fn new(root: &Position) -> Self {
        Self { nodes: vec![Node { parent: ROOT, last: None, kept: 0 }], kept: vec![*root], replayed: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_NODES || self.kept.len() >= MOST_KEPT
    }

    pub fn add(&mut self, parent: NodeId, last: Move) -> NodeId {
        self.nodes.push(Node { parent, last: Some(last), kept: OPEN });
        (self.nodes.len() - 1) as NodeId
    }

    pub fn is_open(&self, node: NodeId) -> bool {
        self.nodes[node as usize].kept == OPEN
    }

    /// Closes an open node, and gives the position of its parent and its own.
    pub fn close(&mut self, node: NodeId) -> (Position, Position) {
        self.nodes[node as usize].kept = CLOSED;
        self.replayed.clear();
        let mut at = &self.nodes[node as usize];
        while at.kept == CLOSED {
            self.replayed.extend(at.last);
            at = &self.nodes[at.parent as usize];
        }
        let parent = self.replayed[1..].iter().rfold(self.kept[at.kept as usize], |now, &one| now.play_unchecked(one));
        (parent, parent.play_unchecked(self.replayed[0]))
    }

    /// Offers the position of the node that was closed last, because it has children.
    pub fn offer(&mut self, node: NodeId, position: &Position) {
        if node != ROOT && (self.kept.len() < KEPT_FREELY || self.replayed.len() >= PLIES_BETWEEN_KEPT) {
            self.nodes[node as usize].kept = self.kept.len() as u32;
            self.kept.push(*position);
        }
    }

    /// The moves from the root to `node`.
    pub fn line(&self, node: NodeId) -> Vec<Move> {
        let ancestors =
            std::iter::successors(Some(&self.nodes[node as usize]), |at| self.nodes.get(at.parent as usize));
        let mut line: Vec<Move> = ancestors.map_while(|at| at.last).collect();
        line.reverse();
        line
    }
}
