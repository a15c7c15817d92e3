//! Where a demonstration stands: its slides, what the host has tried on one of them, and the question. No I/O.
//! This is stored as JSON.

use serde::{Deserialize, Serialize};
use touchmove_coach::lesson::Ground;
use touchmove_rules::{Attempt, Position};

use super::api::Direction;
use super::slide::{Caption, Slide};
use crate::common::SquareName;

/// The oldest tries give way to new ones.
const MOST_TRIES: usize = 600;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Show {
    pub title: Caption,
    /// Never empty.
    slides: Vec<Slide>,
    at: usize,
    /// What has been played or set up from the slide `at`, and how many of those are on the board.
    tries: Vec<Slide>,
    depth: usize,
    pub is_flipped: bool,
    /// The piece whose reach is shown.
    pub reach: Option<SquareName>,
    pub is_on_tablets: bool,
    /// How often the tablets have been called to the board.
    pub calls: u32,
    pub question: Option<Question>,
}

/// It is open whenever its board is shown, so the host can try an answer and come back to the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub fen: String,
    pub is_revealed: bool,
}

impl Default for Show {
    fn default() -> Self {
        Self {
            title: Caption::default(),
            slides: vec![Slide::of(&Ground::Game(Position::start()))],
            at: 0,
            tries: Vec::new(),
            depth: 0,
            is_flipped: false,
            reach: None,
            is_on_tablets: false,
            calls: 0,
            question: None,
        }
    }
}

impl Show {
    /// `slides` is not empty.
    pub fn open(&mut self, title: Caption, slides: Vec<Slide>) {
        *self = Self { title, slides, is_on_tablets: self.is_on_tablets, calls: self.calls, ..Self::default() };
    }

    pub fn is_whole(&self) -> bool {
        self.at < self.slides.len() && self.depth <= self.tries.len()
    }

    pub fn slide(&self) -> &Slide {
        self.depth.checked_sub(1).map_or(&self.slides[self.at], |index| &self.tries[index])
    }

    pub fn slide_mut(&mut self) -> &mut Slide {
        self.depth.checked_sub(1).map_or(&mut self.slides[self.at], |index| &mut self.tries[index])
    }

    pub fn open_question(&self) -> Option<&Question> {
        self.question.as_ref().filter(|question| question.fen == self.slide().fen)
    }

    pub fn call_tablets(&mut self) {
        self.is_on_tablets = true;
        self.calls = self.calls.wrapping_add(1);
    }

    pub fn can_go_back(&self) -> bool {
        self.at > 0 || self.depth > 0
    }

    pub fn can_go_on(&self) -> bool {
        self.at + 1 < self.slides.len() || self.depth < self.tries.len()
    }

    pub fn go(&mut self, direction: Direction) {
        let last = self.slides.len() - 1;
        let is_start = |index: &usize| self.slides[*index].is_start;
        let next_start = (self.at + 1..=last).find(is_start);
        let this_start = (0..self.at).rfind(is_start).unwrap_or(0);
        self.reach = None;
        match direction {
            Direction::Back if self.depth > 0 => self.depth -= 1,
            Direction::Back => self.turn_to(self.at.saturating_sub(1)),
            // Back on a slide that has a next one, the tries are left behind.
            Direction::On if self.depth < self.tries.len() && (self.depth > 0 || self.at == last) => self.depth += 1,
            Direction::On => self.turn_to(last.min(self.at + 1)),
            Direction::FarBack if self.depth > 0 => self.depth = 0,
            Direction::FarBack => self.turn_to(this_start),
            Direction::FarOn if self.at == last => self.depth = self.tries.len(),
            Direction::FarOn => self.turn_to(next_start.unwrap_or(last)),
        }
    }

    fn turn_to(&mut self, index: usize) {
        if index != self.at {
            self.at = index;
            self.tries.clear();
            self.depth = 0;
        }
    }

    /// A move that comes next anyway goes on to its slide, with the words and drawings that are there.
    pub fn play(&mut self, before: &Ground, played: Attempt, after: &Ground) {
        let is_next = |slide: &Slide| !slide.is_start && slide.last_move() == Some(played);
        self.reach = None;
        if self.depth == 0 && self.slides.get(self.at + 1).is_some_and(is_next) {
            self.turn_to(self.at + 1);
        } else if self.tries.get(self.depth).is_some_and(is_next) {
            self.depth += 1;
        } else {
            self.add_try(self.slide().followed_by(before, played, after));
        }
    }

    /// Changes that follow each other are one step.
    pub fn set_up(&mut self, ground: &Ground) {
        let slide = Slide { is_seen_by_black: self.slide().is_seen_by_black, ..Slide::of(ground) };
        self.depth -= usize::from(self.depth > 0 && self.slide().last.is_none());
        self.reach = None;
        self.add_try(slide);
    }

    fn add_try(&mut self, slide: Slide) {
        self.tries.truncate(self.depth);
        self.tries.push(slide);
        self.tries.drain(..self.tries.len().saturating_sub(MOST_TRIES));
        self.depth = self.tries.len();
    }
}
