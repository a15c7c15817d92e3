//! A priority queue for small whole numbers.

use super::tree::NodeId;

const END: u32 = u32::MAX;

/// Gives out the node with the lowest cost, and of those the newest. Each cost has a linked list.
#[derive(Default)]
pub struct Queue {
    heads: Vec<NodeId>,
    /// For each node, the next one of the same cost.
    links: Vec<NodeId>,
    lowest: usize,
}

impl Queue {
    #[inline]
    pub fn push(&mut self, node: NodeId, cost: usize) {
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
    pub fn pop(&mut self) -> Option<NodeId> {
        self.lowest += self.heads[self.lowest..].iter().position(|&head| head != END)?;
        let node = self.heads[self.lowest];
        self.heads[self.lowest] = self.links[node as usize];
        Some(node)
    }
}
