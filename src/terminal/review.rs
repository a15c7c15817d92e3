//! The review of a finished game. It is the one that the page shows, whether it was made here or on a server.

use std::{sync::mpsc::Receiver, thread, time::Duration};

use touchmove_app::board::{Arrow, Marks, Shape, TreeNode};
use touchmove_app::common::BySide;
use touchmove_app::review::{self, ReviewView, ReviewedMove, Reviewing};
use touchmove_app::words::{Language, Message};
use touchmove_rules::Side;

use super::{bell::Bell, seat::Seat, sight::Sight};

/// Between two questions about a review that is still being searched.
const REST: Duration = Duration::from_millis(100);

pub struct Reviewer {
    bell: Bell,
    /// The game that all below is about.
    id: String,
    /// With its progress in per cent.
    search: Option<(Receiver<Result<Reviewing, Message>>, usize)>,
    reading: Option<Reading>,
    news: Option<Result<(), Message>>,
}

impl Reviewer {
    pub fn new(bell: Bell) -> Self {
        Self { bell, id: String::new(), search: None, reading: None, news: None }
    }

    pub fn begin(&mut self, seat: &dyn Seat) {
        self.id.clone_from(&seat.sight().id);
        if self.reading.is_some() {
            self.news = Some(Ok(()));
        } else if self.search.is_none() {
            self.news = None;
            let ask = seat.review_source();
            let (post, answers) = self.bell.mailbox();
            self.search = Some((answers, 0));
            thread::spawn(move || {
                loop {
                    let answer = ask();
                    let goes_on = matches!(answer, Ok(Reviewing::SoFar(_)));
                    if !post.send(answer) || !goes_on {
                        return;
                    }
                    thread::sleep(REST);
                }
            });
        }
    }

    pub fn attend(&mut self, seat: &dyn Seat) {
        if self.id != seat.sight().id {
            *self = Self::new(self.bell.clone());
        }
        let Some((answers, percent)) = &mut self.search else { return };
        match answers.try_iter().last() {
            None => {}
            Some(Ok(Reviewing::SoFar(so_far))) => *percent = (so_far.progress * 100.0) as usize,
            Some(Ok(Reviewing::Done(view))) => {
                self.reading = Some(Reading::of(*view));
                self.news = Some(Ok(()));
            }
            Some(Err(message)) => self.news = Some(Err(message)),
        }
        self.search.take_if(|_| self.news.is_some());
    }

    /// In per cent, while the search runs.
    pub fn progress(&self) -> Option<usize> {
        self.search.as_ref().map(|&(_, percent)| percent)
    }

    /// Whether a review that was asked for has come since the last call, or why it will not.
    pub fn take_news(&mut self) -> Option<Result<(), Message>> {
        self.news.take()
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.reading.as_ref()
    }
}

pub struct Reading {
    accuracy: BySide<Option<f64>>,
    faults: BySide<[usize; 3]>,
    /// White's, at the start and after each move, from 0 to 100.
    pub chances: Vec<f64>,
    notes: Vec<Note>,
}

/// What the review says of one move.
pub struct Note {
    pub is_fault: bool,
    /// As on a score sheet: `?!`, `?`, `??`, `!`, or nothing.
    pub sign: String,
    /// "Blunder", "Good move", or nothing for an ordinary move.
    pub label: Option<String>,
    pub text: String,
    /// For the position after the move.
    pub marks: Marks,
}

/// Squares cannot show two sets of arrows, so the other side's answer comes before the better move.
fn marks_of(node: &TreeNode) -> Marks {
    let colour = if node.shapes.iter().any(|shape| shape.colour == "red") { "red" } else { "green" };
    let mut marks = Marks::default();
    for &Shape { from, to, .. } in node.shapes.iter().filter(|shape| shape.colour == colour) {
        if from == to { marks.rings.push(from) } else { marks.arrows.push(Arrow { from, to }) }
    }
    marks
}

fn main_line(nodes: &[TreeNode]) -> impl Iterator<Item = &TreeNode> {
    let mut latest = 0;
    nodes.iter().enumerate().filter_map(move |(index, node)| {
        node.played.as_ref().filter(|played| played.parent == latest)?;
        latest = index;
        Some(node)
    })
}

impl Reading {
    fn of(ReviewView { accuracy, faults, chances, moves, nodes, .. }: ReviewView) -> Self {
        let note = |(ReviewedMove { verdict, label, text, .. }, node): (_, &TreeNode)| {
            let sign = node.annotations.iter().map(|annotation| annotation.symbol.as_str()).collect();
            Note { is_fault: verdict.is_some(), sign, label, text, marks: marks_of(node) }
        };
        Self { accuracy, faults, chances, notes: moves.into_iter().zip(main_line(&nodes)).map(note).collect() }
    }

    /// On the move that led to the position after `ply` moves.
    pub fn note(&self, ply: usize) -> Option<&Note> {
        self.notes.get(ply.checked_sub(1)?)
    }

    /// A line for each side.
    pub fn summary(&self, sight: &Sight, language: Language) -> String {
        let speaker = sight.speaker(language);
        Side::ALL.map(|side| speaker.say_about(side, review::tally(self.accuracy[side], self.faults[side]))).join("\n")
    }

    /// A line for each move that stands out, and then the summary.
    pub fn in_words(&self, sight: &Sight, language: Language) -> Vec<String> {
        let line = |ply| {
            let note = self.note(ply)?;
            Some(format!("{}: {}. {}", sight.numbered(ply, language)?, note.label.as_ref()?, note.text))
        };
        (1..=sight.ply()).filter_map(line).chain([self.summary(sight, language)]).collect()
    }
}
