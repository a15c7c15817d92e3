//! Puzzles for paper. The sheets of a theme and level are numbered and share no puzzle, so that the next one is new
//! to the class and an old one can be printed again.

use touchmove_coach::puzzle::{Collection, Difficulty, Entry, Theme};

use super::Puzzles;
use super::api::{PuzzleSheet, SheetPuzzle, SheetWish};
use super::choice::scramble;
use super::exercise::{Exercise, Rated};
use super::view::task;
use crate::board::{Ply, moves};
use crate::request::{Failure, Visitor};
use crate::words::{self, Language, Message};

const ON_A_SHEET: usize = 6;

impl Puzzles {
    pub(super) async fn sheet(&self, visitor: &Visitor, wish: SheetWish) -> Result<PuzzleSheet, Failure> {
        self.people.allow_help(visitor)?;
        let language = visitor.language;
        let theme = wish.theme.as_deref().map(known_theme).transpose()?;
        let sheets = sheets(self.shipped().await?, theme, wish.difficulty.into());
        let unknown = Message::new("no-such-sheet").number("count", sheets.len());
        let entries = sheets.get(wish.number.wrapping_sub(1)).ok_or(Failure::missing(unknown))?;
        let about = |message: Message| theme.map(|theme| language.say(&message.with("theme", theme)));
        Ok(PuzzleSheet {
            title: about(Message::new("puzzle-theme")).unwrap_or_else(|| language.phrase("puzzle-mix")),
            text: about(Message::new("puzzle-theme.text")),
            difficulty: wish.difficulty,
            number: wish.number,
            sheets: sheets.len(),
            puzzles: entries.iter().filter_map(|entry| printed(entry, language)).collect(),
        })
    }
}

pub fn known_theme(name: &str) -> Result<Theme, Failure> {
    Theme::from_name(name).ok_or(Failure::missing(Message::new("no-such-theme").quote("theme", name)))
}

/// Each begins with its easiest puzzle. A level with too few for one sheet borrows those that are nearest to it.
pub fn sheets(shipped: &Collection, theme: Option<Theme>, difficulty: Difficulty) -> Vec<Vec<&Entry>> {
    let (least, most) = difficulty.ratings().into_inner();
    let distance = |entry: &Entry| entry.rating.abs_diff(entry.rating.clamp(least, most));
    let has_theme = |entry: &&Entry| theme.is_none_or(|theme| entry.themes.contains(theme));
    let mut entries: Vec<_> = shipped.entries().iter().filter(has_theme).collect();
    // Each theme has an order of its own, or the first sheets of related themes would be alike.
    let salt = theme.map_or(0, |theme| theme as u64 + 1) << u32::BITS;
    entries.sort_by_key(|entry| (distance(entry), scramble(salt | u64::from(entry.id))));
    let fitting = entries.iter().filter(|entry| distance(entry) == 0).count();
    let mut sheets: Vec<_> =
        entries.chunks(ON_A_SHEET).take((fitting / ON_A_SHEET).max(1)).map(<[_]>::to_vec).collect();
    sheets.iter_mut().for_each(|sheet| sheet.sort_by_key(|entry| entry.rating));
    sheets
}

fn printed(entry: &Entry, language: Language) -> Option<SheetPuzzle> {
    let exercise = Exercise::Rated(Rated::from(entry));
    let puzzle = exercise.puzzle();
    let first = puzzle.turn(0)?;
    let start = first.position;
    let end = puzzle.solution().iter().fold(start, |position, &played| position.play_unchecked(played));
    let won = puzzle.combination().filter(|_| !end.is_checkmate());
    let last = first.last.filter(|_| start.en_passant().is_some());
    Some(SheetPuzzle {
        fen: start.to_string(),
        side: start.turn().into(),
        task: language.say(&task(&exercise)),
        last: last.map(|last| moves::way(last, start.variant())),
        first: moves::way(*puzzle.solution().first()?, start.variant()),
        solution: moves::numbered(&from_move_one(moves::plies(&start, puzzle.solution(), language))),
        text: won.map(|won| words::review::win(&won, language)),
    })
}

/// On paper there is no game before the puzzle.
fn from_move_one(mut line: Vec<Ply>) -> Vec<Ply> {
    let before = line.first().map_or(0, |first| first.number - 1);
    line.iter_mut().for_each(|ply| ply.number -= before);
    line
}
