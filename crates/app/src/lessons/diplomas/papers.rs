//! The three diplomas, and the questions of their exams.

use std::sync::LazyLock;

use touchmove_coach::lesson::{Exercise, Stage};

pub const QUESTIONS: usize = 8;
/// So many have to be right.
pub const NEEDED: usize = 6;
/// A paper's file has so many exercises in a row for each question.
const VERSIONS: usize = 3;

pub struct Diploma {
    /// Also the piece that stands for it.
    pub id: &'static str,
    /// The chapter of the path that it follows.
    pub after: &'static str,
    /// For each question, the positions that it may be asked with. No lesson has any of them.
    pub paper: LazyLock<Vec<Vec<Exercise>>>,
}

macro_rules! diploma {
    ($id:literal, $after:literal) => {
        Diploma { id: $id, after: $after, paper: LazyLock::new(|| paper(include_str!(concat!($id, ".toml")))) }
    };
}

pub static DIPLOMAS: [Diploma; 3] = [
    diploma!("pawn", "lesson-chapter-capturing"),
    diploma!("rook", "lesson-chapter-draws"),
    diploma!("king", "lesson-chapter-tricks"),
];

impl Diploma {
    /// `seed` is the learner's own, so that neighbours get different exams. Each new `sitting` changes every position.
    pub fn question(&self, index: usize, seed: u32, sitting: u32) -> Option<&Exercise> {
        let versions = self.paper.get(index)?;
        let first = seed >> (4 * index) & 0xff;
        versions.get((first + sitting) as usize % versions.len())
    }
}

/// A test proves that each can be read, and that all its positions can be solved.
fn paper(source: &str) -> Vec<Vec<Exercise>> {
    let read = |source: &str| Stage::read(source).map(|stage| stage.exercises).unwrap_or_default();
    let written = read(source);
    let mirrored = read(&mirrored(source));
    let versions = |(written, mirrored): (&[Exercise], &[Exercise])| {
        // Castling has no mirror image.
        let may_castle = |it: &Exercise| it.start.position().is_some_and(|position| position.castling_rooks().any());
        if written.iter().any(may_castle) { written.to_vec() } else { [written, mirrored].concat() }
    };
    written.chunks(VERSIONS).zip(mirrored.chunks(VERSIONS)).map(versions).collect()
}

/// Swaps left and right in every square's name.
fn mirrored(source: &str) -> String {
    let following = source.chars().skip(1).chain([' ']);
    let swap = |(letter, next): (char, char)| match (letter, next) {
        ('a'..='h', '1'..='8') => char::from(b'h' - (letter as u8 - b'a')),
        _ => letter,
    };
    source.chars().zip(following).map(swap).collect()
}
