//! A game with its variations, comments and drawings, for the analysis board.

use touchmove_notation::pgn::{self, Colour, Command, Line, Nag};
use touchmove_rules::{Move, Position};

use super::api::{Annotation, Shape, TreeMove, TreeNode};
use super::{Speaker, arrow, moves};
use crate::common::SquareName;
use crate::opening;
use crate::table::milliseconds;
use crate::words::{Language, Message};

const NULL_MOVE: &str = "--";

pub fn tree(game: &pgn::Game, language: Language) -> Vec<TreeNode> {
    let mut start = TreeNode { comment: said(game.line.text()), ..bare(&game.start, language) };
    game.line.commands().for_each(|command| obey(command, &mut start));
    let mut tree = Tree { nodes: vec![start], speaker: Speaker::nameless(language) };
    tree.grow(&game.line, 0, game.start);
    tree.nodes
}

struct Tree {
    nodes: Vec<TreeNode>,
    speaker: Speaker,
}

impl Tree {
    /// Adds a line that begins in `before`, the position of the node `parent`.
    fn grow(&mut self, line: &Line, mut parent: usize, mut before: Position) {
        for ply in &line.plies {
            let index = self.nodes.len();
            let after = ply.after(&before);
            let mut node = TreeNode {
                played: Some(self.played(ply, parent, &before)),
                comment: said(ply.text()),
                annotations: ply.nags.iter().map(|&nag| annotation(nag, self.speaker.language)).collect(),
                ..bare(&after, self.speaker.language)
            };
            ply.commands().for_each(|command| obey(command, &mut node));
            self.nodes.push(node);
            for variation in &ply.variations {
                let first = self.nodes.len();
                self.grow(variation, parent, before);
                if let Some(node) = self.nodes.get_mut(first) {
                    node.preface = said(variation.text());
                    variation.commands().for_each(|command| obey(command, node));
                }
            }
            parent = index;
            before = after;
        }
    }

    fn played(&self, ply: &pgn::Ply, parent: usize, before: &Position) -> TreeMove {
        let speaker = &self.speaker;
        let side = before.turn();
        let (san, text) = match ply.played {
            Some(played) => (
                touchmove_notation::san(before, played, speaker.language.letters()),
                moves::spoken(before, played, speaker),
            ),
            None => (NULL_MOVE.to_owned(), speaker.say_about(side, Message::new("library-null-move"))),
        };
        TreeMove {
            parent,
            number: before.fullmove_number(),
            side: side.into(),
            san,
            uci: uci(ply.played, before),
            way: ply.played.map(|played| arrow(played.from(), played.to())),
            captured: ply.played.and_then(|played| before.captured_by(played)).map(Into::into),
            text: Some(text),
        }
    }
}

/// A move or a null move, in a game that has this position.
pub fn uci(played: Option<Move>, position: &Position) -> String {
    played.map_or_else(|| "0000".to_owned(), |played| played.uci(position.variant()).to_string())
}

fn bare(position: &Position, language: Language) -> TreeNode {
    let opening = opening::of_position(position).map(|named| named.said_in(language));
    TreeNode { fen: position.to_string(), checked: moves::checked(position), opening, ..TreeNode::default() }
}

fn said(text: String) -> Option<String> {
    Some(text).filter(|text| !text.is_empty())
}

pub fn annotation(nag: Nag, language: Language) -> Annotation {
    Annotation {
        code: nag.0,
        symbol: nag.symbol().map_or_else(|| format!("${}", nag.0), str::to_owned),
        text: language.say(&Message::new("library-annotation").number("code", nag.0.into())),
    }
}

fn obey(command: Command, node: &mut TreeNode) {
    let shape =
        |colour, from, to| Shape { colour: colour_name(colour).into(), from: SquareName(from), to: SquareName(to) };
    match command {
        Command::Clock(left) => node.clock_ms = Some(milliseconds(left)),
        Command::Arrow { colour, from, to } => node.shapes.push(shape(colour, from, to)),
        Command::Mark { colour, square } => node.shapes.push(shape(colour, square, square)),
        // A depth may follow the comma.
        Command::Other { name: "eval", value } => node.evaluation = value.split(',').next().map(str::to_owned),
        Command::Other { .. } => {}
    }
}

fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Yellow => "yellow",
        Colour::Blue => "blue",
        _ => "green",
    }
}
