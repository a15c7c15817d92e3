//! A game with all that was tried in it. Each move is there once, and the moves that were played stay the main line.

use std::{iter, mem};

use touchmove_notation::pgn::{Game, Line, Ply};
use touchmove_rules::{Move, Position};

/// The node before the first move.
pub const START: usize = 0;

pub struct Tree {
    /// A deleted node stays here, but is nobody's child.
    nodes: Vec<Node>,
    /// The nodes up to this one are the game as it was played.
    last_played: usize,
}

pub struct Node {
    /// The move that leads here, with its signs and comments, and without variations.
    pub ply: Ply,
    /// The comments before the first move of a variation.
    pub preface: Vec<String>,
    pub position: Position,
    parent: usize,
    /// The first goes on with the line.
    children: Vec<usize>,
}

impl Tree {
    /// The moves of `played`, with the variations, signs and comments of `notes`.
    pub fn new(played: &Game, notes: &Line) -> Self {
        let mut ply = Ply::null();
        ply.comments = notes.comments.clone();
        let start = Node { ply, preface: Vec::new(), position: played.start, parent: START, children: Vec::new() };
        let mut tree = Self { nodes: vec![start], last_played: START };
        tree.last_played = played.moves().fold(START, |node, played| tree.play(node, Some(played)));
        tree.graft(START, notes);
        tree.settle_prefaces();
        tree
    }

    /// Returns the node of the line's first move.
    fn graft(&mut self, root: usize, line: &Line) -> Option<usize> {
        // The whole line first, so that a variation which repeats a move cannot take the place of the next.
        let mut node = root;
        let mut advance = |ply: &Ply| {
            node = self.play(node, ply.played);
            node
        };
        let nodes: Vec<_> = line.plies.iter().map(&mut advance).collect();
        for (ply, &node) in line.plies.iter().zip(&nodes) {
            let known = &mut self.nodes[node].ply;
            known.comments.extend_from_slice(&ply.comments);
            let new_signs: Vec<_> = ply.nags.iter().filter(|nag| !known.nags.contains(nag)).collect();
            known.nags.extend(new_signs);
            for variation in &ply.variations {
                if let Some(first) = self.graft(self.nodes[node].parent, variation) {
                    self.nodes[first].preface.extend_from_slice(&variation.comments);
                }
            }
        }
        nodes.first().copied()
    }

    /// In the middle of a line, what is said before a move is a comment on the move before.
    fn settle_prefaces(&mut self) {
        for parent in 0..self.nodes.len() {
            if let Some(next) = self.next(parent) {
                let preface = mem::take(&mut self.nodes[next].preface);
                self.nodes[parent].ply.comments.extend(preface);
            }
        }
    }

    pub fn node(&mut self, node: usize) -> &mut Node {
        &mut self.nodes[node]
    }

    fn next(&self, node: usize) -> Option<usize> {
        self.nodes[node].children.first().copied()
    }

    /// The node after a legal move or a null move. A new one is the last of the variations there.
    pub fn play(&mut self, parent: usize, played: Option<Move>) -> usize {
        self.child(parent, played).unwrap_or_else(|| {
            let ply = played.map_or_else(Ply::null, Ply::new);
            let position = ply.after(&self.nodes[parent].position);
            let node = self.nodes.len();
            self.nodes.push(Node { ply, preface: Vec::new(), position, parent, children: Vec::new() });
            self.nodes[parent].children.push(node);
            node
        })
    }

    pub fn child(&self, parent: usize, played: Option<Move>) -> Option<usize> {
        self.nodes[parent].children.iter().copied().find(|&child| self.nodes[child].ply.played == played)
    }

    pub fn is_played(&self, node: usize) -> bool {
        node <= self.last_played
    }

    /// Makes the variation that holds this node the first of those beside it. Only the game stays before it.
    pub fn promote(&mut self, mut node: usize) {
        while !self.is_played(node) {
            let parent = self.nodes[node].parent;
            let top = usize::from(parent < self.last_played);
            let siblings = &mut self.nodes[parent].children;
            if let Some(place) = siblings.iter().position(|&sibling| sibling == node).filter(|&place| place > top) {
                siblings[top..=place].rotate_right(1);
                return self.settle_prefaces();
            }
            node = parent;
        }
    }

    /// Takes a move away, with all that follows it. It must not be one that was played.
    pub fn delete(&mut self, node: usize) {
        let parent = self.nodes[node].parent;
        self.nodes[parent].children.retain(|&child| child != node);
        self.settle_prefaces();
    }

    /// The main line goes on with what was tried after the game's last move.
    pub fn whole_line(&self) -> Line {
        let mut line = self.next(START).map(|first| self.line_from(first)).unwrap_or_default();
        line.comments = self.nodes[START].ply.comments.clone();
        line
    }

    /// PGN has no variation after the last move, so what was tried there becomes one that repeats that move. In a game
    /// without moves it is the main line.
    pub fn pgn_line(&self) -> Line {
        let mut line = self.whole_line();
        if self.last_played > START && line.plies.len() > self.last_played {
            let mut sequel = Line::from_iter(self.nodes[self.last_played].ply.played);
            sequel.plies.extend(line.plies.split_off(self.last_played));
            line.plies[self.last_played - 1].variations.push(sequel);
        }
        line
    }

    fn line_from(&self, first: usize) -> Line {
        let with_variations = |node: usize| {
            let mut ply = self.nodes[node].ply.clone();
            if let [main, others @ ..] = &self.nodes[self.nodes[node].parent].children[..]
                && *main == node
            {
                ply.variations = others.iter().map(|&other| self.line_from(other)).collect();
            }
            ply
        };
        let mut line = Line::default();
        line.comments = self.nodes[first].preface.clone();
        line.plies = iter::successors(Some(first), |&node| self.next(node)).map(with_variations).collect();
        line
    }
}
