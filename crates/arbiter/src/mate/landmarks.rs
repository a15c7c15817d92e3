//! One node for each structure of pawns and material that a search has met.
//!
//! A rare structure may be the only one that allows a mate, so each gets the same chance to be tried from.

use touchmove_rules::{Board, Role};

use super::{
    dice::{Dice, mix},
    material,
    seen::Seen,
    tree::{NodeId, ROOT},
};

const MOST_LANDMARKS: usize = 50_000;

pub struct Landmarks {
    structures: Seen,
    nodes: Vec<NodeId>,
}

impl Landmarks {
    pub fn new() -> Self {
        Self { structures: Seen::new(), nodes: vec![ROOT] }
    }

    /// Keeps `node` if its structure is new.
    pub fn offer(&mut self, node: NodeId, board: &Board) {
        let structure = mix(mix(material::census(board)) ^ board.role(Role::Pawn).0);
        if self.nodes.len() < MOST_LANDMARKS && self.structures.insert(structure) {
            self.nodes.push(node);
        }
    }

    pub fn choose(&self, dice: &mut Dice) -> NodeId {
        self.nodes[dice.below(self.nodes.len())]
    }
}
