//! One board of a demonstration, with its words and drawings. This is stored as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use touchmove_coach::lesson::{FreeBoard, Ground};
use touchmove_notation::read_setup;
use touchmove_rules::{Attempt, Position, Role};

use crate::board::ground::{any_ground, spoken, with_a_mover, written};
use crate::board::{self, Marks, Shape};
use crate::common::SquareName;
use crate::table::variant;
use crate::words::Language;

/// A text by the tag of each language, since each tablet has its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Caption(BTreeMap<String, String>);

impl Caption {
    pub fn new(say: &dyn Fn(Language) -> String) -> Self {
        Self(Language::ALL.into_iter().map(|language| (language.tag().to_owned(), say(language))).collect())
    }

    pub fn said_in(&self, language: Language) -> String {
        self.0.get(language.tag()).or(self.0.values().next()).cloned().unwrap_or_default()
    }
}

/// An arrow, or a ring if `from` is `to`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pub colour: String,
    pub from: SquareName,
    pub to: SquareName,
}

impl From<Shape> for Stroke {
    fn from(Shape { colour, from, to }: Shape) -> Self {
        Self { colour: colour.into_owned(), from, to }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Slide {
    pub fen: String,
    pub chess960: bool,
    /// The move that led here, in UCI.
    pub last: Option<String>,
    pub is_seen_by_black: bool,
    /// An exercise, a puzzle or a game begins here.
    pub is_start: bool,
    pub headline: Caption,
    pub text: Caption,
    pub strokes: Vec<Stroke>,
    pub stars: Vec<SquareName>,
}

impl Slide {
    /// A board that no move has led to.
    pub fn of(ground: &Ground) -> Self {
        let ground = &match *ground {
            Ground::Free(free) => Ground::Free(with_a_mover(free)),
            game => game,
        };
        Self {
            fen: ground.to_string(),
            chess960: ground.position().is_some_and(|position| position.variant() == variant(true)),
            text: Caption::new(&|language| remark(ground, language).unwrap_or_default()),
            ..Self::default()
        }
    }

    /// The slide that follows this one by a legal move.
    pub fn followed_by(&self, before: &Ground, played: Attempt, after: &Ground) -> Self {
        let told = |language| {
            let sentences = [spoken(before, played, language)].into_iter().chain(remark(after, language));
            sentences.collect::<Vec<_>>().join(" ")
        };
        Self {
            last: Some(played.to_string()),
            is_seen_by_black: self.is_seen_by_black,
            headline: Caption::new(&|language| written(before, played, language)),
            text: Caption::new(&told),
            stars: self.stars.iter().copied().filter(|star| star.0 != played.to).collect(),
            ..Self::of(after)
        }
    }

    pub fn draw(&mut self, marks: &Marks, colour: &str) {
        let ringed = marks.rings.iter().chain(&marks.dots).chain(&marks.crosses).map(|&square| (square, square));
        let ways = marks.arrows.iter().map(|arrow| (arrow.from, arrow.to)).chain(ringed);
        self.strokes.extend(ways.map(|(from, to)| Stroke { colour: colour.to_owned(), from, to }));
    }

    pub fn last_move(&self) -> Option<Attempt> {
        self.last.as_ref()?.parse().ok()
    }

    pub fn ground(&self) -> Ground {
        let read = read_setup(&self.fen, variant(self.chess960));
        match read.map_or(Ground::Game(Position::start()), |(setup, _)| any_ground(setup)) {
            Ground::Free(free) => Ground::Free(self.with_pawn_move_replayed(&free).unwrap_or(free)),
            game => game,
        }
    }

    /// The FEN of a free board does not say that a pawn may be captured in passing.
    fn with_pawn_move_replayed(&self, free: &FreeBoard) -> Option<FreeBoard> {
        let last = self.last_move().filter(|last| last.from.file() == last.to.file())?;
        let mover = !free.turn();
        let mut before = *free.board();
        before.remove(last.to);
        before.put(last.from, Role::Pawn.of(mover));
        FreeBoard::new(before, mover).play(last).ok().filter(|after| after.board() == free.board())
    }
}

fn remark(ground: &Ground, language: Language) -> Option<String> {
    let position = ground.position()?;
    if position.is_checkmate() {
        Some(language.phrase("demonstration-checkmate"))
    } else if position.is_stalemate() {
        Some(language.phrase("demonstration-stalemate"))
    } else {
        board::check(position).map(|check| language.say(&check))
    }
}
