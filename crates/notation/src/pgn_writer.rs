//! Writes one game in PGN's export format.

use touchmove_rules::{Move, Position, Side, Variant};

use crate::{Letters, san};

/// The standard keeps lines under 80 characters.
const LINE_WIDTH: usize = 79;

/// The tags that every game has, in their fixed order, with the values that mean "unknown".
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// Builds the PGN of one game. No text in a tag or a comment can break out of it.
///
/// ```
/// use touchmove_notation::PgnWriter;
/// use touchmove_rules::Position;
///
/// let start = Position::start();
/// let mut pgn = PgnWriter::new(start);
/// pgn.tag("White", "Anna \"Rook\" Berg");
/// pgn.play(start.judge("e2e4".parse()?)?);
/// let text = pgn.finish();
/// assert!(text.contains(r#"[White "Anna \"Rook\" Berg"]"#));
/// assert!(text.ends_with("1. e4 *\n\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PgnWriter {
    tags: Vec<(String, String)>,
    /// The pieces of the movetext between which a line may break.
    words: Vec<String>,
    position: Position,
    follows_a_move: bool,
}

impl PgnWriter {
    /// A game from `start`, with the seven standard tags, and `FEN` if it is not the usual start.
    pub fn new(start: Position) -> Self {
        let tags = ROSTER.map(|(name, value)| (name.to_owned(), value.to_owned())).to_vec();
        let mut writer = Self { tags, words: Vec::new(), position: start, follows_a_move: false };
        if start.variant() == Variant::Chess960 {
            writer.tag("Variant", "Chess960");
        }
        if start != Position::start() {
            writer.tag("SetUp", "1");
            writer.tag("FEN", &start.to_string());
        }
        writer
    }

    /// Sets a tag. The value of `Result` also ends the movetext, if it is one of the four results.
    pub fn tag(&mut self, name: &str, value: &str) {
        let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        let value = value.replace(char::is_control, " ").replace('\\', r"\\").replace('"', "\\\"");
        match self.tags.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name, value)),
        }
    }

    /// Adds a legal move of the position reached so far.
    pub fn play(&mut self, legal: Move) {
        let (number, san) = (self.position.fullmove_number(), san(&self.position, legal, Letters::English));
        self.words.push(match self.position.turn() {
            Side::White => format!("{number}. {san}"),
            Side::Black if self.follows_a_move => san,
            Side::Black => format!("{number}... {san}"),
        });
        self.position = self.position.play_unchecked(legal);
        self.follows_a_move = true;
    }

    /// Adds a comment. PGN cannot escape a closing brace, so braces become round brackets.
    pub fn comment(&mut self, text: &str) {
        let text = text.replace('{', "(").replace('}', ")").replace(char::is_control, " ");
        let mut words = vec!["{".to_owned()];
        for word in text.split_whitespace() {
            match words.last_mut() {
                // A line that starts with one of these would be read as an escape or a tag.
                Some(last) if word.starts_with(['%', '[']) || word.ends_with(']') => *last = format!("{last} {word}"),
                _ => words.push(word.to_owned()),
            }
        }
        if let Some(last) = words.last_mut() {
            last.push_str(" }");
        }
        self.words.append(&mut words);
        self.follows_a_move = false;
    }

    /// The game's text, with the empty line that parts it from the next game.
    pub fn finish(self) -> String {
        let mut text = String::new();
        let mut result = "*";
        for (name, value) in &self.tags {
            text += &format!("[{name} \"{value}\"]\n");
            if name == "Result" && ["1-0", "0-1", "1/2-1/2"].contains(&value.as_str()) {
                result = value;
            }
        }
        let mut width = LINE_WIDTH;
        for word in self.words.iter().map(String::as_str).chain([result]) {
            let fits = width + 1 + word.len() <= LINE_WIDTH;
            text.push(if fits { ' ' } else { '\n' });
            text += word;
            width = word.len() + if fits { width + 1 } else { 0 };
        }
        text + "\n\n"
    }
}
