//! The path of lessons: the stages that are built in, and those in a teacher's folder.

use std::sync::{Arc, LazyLock};

use touchmove_coach::lesson::Stage;

use crate::words::lessons::translated;

/// A stage, under the name that its address has.
#[derive(Clone)]
pub struct Lesson {
    pub id: String,
    pub stage: Arc<Stage>,
}

pub struct PathChapter {
    /// The message that names it.
    pub title: &'static str,
    pub lessons: Vec<Lesson>,
}

macro_rules! chapters {
    ($($title:literal: $($id:literal)*,)*) => {
        &[$(($title, &[$(($id, include_str!(concat!("stages/", $id, ".toml")))),*])),*]
    };
}

/// Exercises may change places within their stage. One whose board or goal changes loses everybody's stars.
pub const SOURCES: &[(&str, &[(&str, &str)])] = chapters! {
    "lesson-chapter-pieces": "rook" "bishop" "queen" "king" "knight" "pawn",
    "lesson-chapter-capturing": "capturing" "protecting" "worth",
    "lesson-chapter-board": "board" "setup",
    "lesson-chapter-mate": "check" "ways-out" "mate-in-one",
    "lesson-chapter-special": "castling" "no-castling" "en-passant" "promotion",
    "lesson-chapter-draws": "stalemate" "under-promotion" "draws",
    "lesson-chapter-club": "notation" "writing" "manners",
    "lesson-chapter-advice": "phases" "opening" "open-lines" "loose-pieces",
    "lesson-chapter-tricks": "fork" "pin" "skewer" "mate-in-two",
    "lesson-chapter-games": "pawn-race" "small-games" "queen-mate" "rook-mate",
    "lesson-chapter-openings": "scholars-mate" "italian" "four-knights" "spanish" "scotch" "sicilian" "french"
        "queens-gambit" "london",
    "lesson-chapter-endings": "ladder" "lone-king" "pawn-square" "opposition" "key-squares" "holding"
        "queen-against-pawn" "two-bishops" "bridge" "third-rank",
};

/// The stage that teaches the names of the squares.
pub const COORDINATES_STAGE: &str = "board";

/// A test proves that every one of them can be read and solved.
pub static BUILT_IN: LazyLock<Vec<PathChapter>> = LazyLock::new(|| {
    let read = |&(id, source): &(&str, &str)| {
        Some(Lesson { id: id.into(), stage: translated(id, Stage::read(source).ok()?).into() })
    };
    SOURCES
        .iter()
        .map(|&(title, files)| PathChapter { title, lessons: files.iter().filter_map(read).collect() })
        .collect()
});

pub fn built_in() -> impl Iterator<Item = &'static Lesson> {
    BUILT_IN.iter().flat_map(|chapter| &chapter.lessons)
}
