//! One change to a game's variations, comments, signs or drawings.

use touchmove_notation::pgn::Nag;
use touchmove_notation::read_move;

use super::api::Edit;
use super::path::Path;
use super::tree::{Node, START, Tree};
use crate::board::Shape;
use crate::common::FieldFault;
use crate::request::Failure;
use crate::table::{Refusal, Rejection};
use crate::words::{Language, Message};

const COMMENT_CHARACTERS: usize = 2_000;
const MOST_SHAPES: usize = 64;
const MOST_SIGNS: usize = 8;

/// Moves of the path that the tree lacks are added, as when a line of the coach is taken up. Returns where to stand.
pub fn apply(tree: &mut Tree, path: &Path, edit: &Edit, language: Language) -> Result<Path, Failure> {
    let mut node = START;
    for &played in &path.moves {
        // Only a file can bring a null move.
        if played.is_none() && tree.child(node, None).is_none() {
            return Err(Failure::conflict(Message::new("analysis-changed")));
        }
        node = tree.play(node, played);
    }
    let mut path = path.clone();
    match edit {
        Edit::Play { typed } => {
            let position = tree.node(node).position;
            let refused = |fault| Rejection::Refused(Refusal::Move { fault, typed: typed.clone() });
            let played = read_move(&position, typed, language.letters());
            let played = played.map_err(|fault| Failure::rejected(refused(fault), &position))?;
            tree.play(node, Some(played));
            path.moves.push(Some(played));
        }
        Edit::Comment { signs, .. } if node == START && !signs.is_empty() => {
            return Err(FieldFault { field: "signs", message: Message::new("analysis-sign-without-move") }.into());
        }
        Edit::Comment { text, signs } => comment(tree.node(node), text, signs)?,
        Edit::Draw { shapes } => draw(tree.node(node), shapes)?,
        Edit::Promote | Edit::Delete if tree.is_played(node) => {
            return Err(Failure::conflict(Message::new("analysis-was-played")));
        }
        Edit::Promote => tree.promote(node),
        Edit::Delete => {
            tree.delete(node);
            path.moves.pop();
        }
    }
    Ok(path)
}

fn comment(node: &mut Node, text: &str, signs: &[u8]) -> Result<(), FieldFault> {
    // A comment from a file may be longer, and must not keep its move from getting a sign.
    if text != node.ply.text() {
        within("text", text.chars().count(), COMMENT_CHARACTERS, Message::new("analysis-comment-too-long"))?;
        // What somebody writes must not pass for a command.
        let prose = text.replace("[%", "[ %");
        node.ply.comments = joined(commands(&node.ply.comments).chain([prose]));
    }
    within("signs", signs.len(), MOST_SIGNS, Message::new("analysis-too-many-signs"))?;
    node.ply.nags = signs.iter().copied().map(Nag).collect();
    Ok(())
}

fn draw(node: &mut Node, shapes: &[Shape]) -> Result<(), FieldFault> {
    within("shapes", shapes.len(), MOST_SHAPES, Message::new("analysis-too-many-shapes"))?;
    let mut rings = Vec::new();
    let mut arrows = Vec::new();
    for Shape { colour, from, to } in shapes {
        let letter = match colour.as_ref() {
            "green" => 'G',
            "red" => 'R',
            "yellow" => 'Y',
            "blue" => 'B',
            other => {
                let message = Message::new("analysis-no-such-colour").quote("text", other);
                return Err(FieldFault { field: "shapes", message });
            }
        };
        if from == to {
            rings.push(format!("{letter}{}", to.0));
        } else {
            arrows.push(format!("{letter}{}{}", from.0, to.0));
        }
    }
    let lists = [("csl", rings), ("cal", arrows)].into_iter().filter(|(_, list)| !list.is_empty());
    let drawings = lists.map(|(name, list)| format!("[%{name} {}]", list.join(",")));
    node.preface = without_drawings(&node.preface).collect();
    node.ply.comments = joined(drawings.chain(without_drawings(&node.ply.comments)));
    Ok(())
}

fn within(field: &'static str, count: usize, limit: usize, message: Message) -> Result<(), FieldFault> {
    if count <= limit { Ok(()) } else { Err(FieldFault { field, message: message.number("limit", limit) }) }
}

/// Each command as it is written, such as `[%clk 0:04:58]`.
pub fn commands(comments: &[String]) -> impl Iterator<Item = String> {
    let opened = comments.iter().flat_map(|comment| comment.split("[%").skip(1));
    opened.filter_map(|rest| rest.split_once(']')).map(|(command, _)| format!("[%{command}]"))
}

fn without_drawings(comments: &[String]) -> impl Iterator<Item = String> {
    let is_drawing = |command: &String| command.starts_with("[%cal") || command.starts_with("[%csl");
    let drawings: Vec<_> = commands(comments).filter(is_drawing).collect();
    let rest = move |comment: &String| drawings.iter().fold(comment.clone(), |rest, drawing| rest.replace(drawing, ""));
    comments.iter().map(rest).filter(|rest| !rest.trim().is_empty())
}

/// One comment, or none if there is nothing to say.
fn joined(parts: impl Iterator<Item = String>) -> Vec<String> {
    let comment = parts.collect::<Vec<_>>().join(" ");
    Vec::from_iter((!comment.trim().is_empty()).then_some(comment))
}
