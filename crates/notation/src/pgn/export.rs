//! Writes a game in export format. No text in a tag or a comment can break out of it.

use std::fmt::{self, Write};

use touchmove_rules::{Position, Side, Variant};

use super::{Game, Line};
use crate::{Letters, san::push_san};

/// The standard keeps lines under 80 characters.
const LINE_WIDTH: usize = 79;

/// The tags before `Result` that every game has, in their fixed order, with the values that mean "unknown".
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

/// The tags whose values follow from the game.
const DERIVED: [&str; 4] = ["Result", "Variant", "SetUp", "FEN"];

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(1024);
        self.push_tags(&mut text);
        let mut movetext = Movetext { line_start: text.len() + 1, gap: text.len(), text, after_bracket: true };
        movetext.text.push('\n');
        movetext.line(&self.line, self.start)?;
        movetext.word().push_str(self.result());
        movetext.wrap();
        f.write_str(&movetext.text)?;
        f.write_str("\n\n")
    }
}

impl Game {
    fn push_tags(&self, text: &mut String) {
        for (name, unknown) in ROSTER {
            push_tag(text, name, self.tags.get(name).unwrap_or(unknown));
        }
        push_tag(text, "Result", self.result());
        match (self.start.variant(), self.tags.get("Variant")) {
            (Variant::Chess960, _) => push_tag(text, "Variant", "Chess960"),
            (_, Some(name @ "From Position")) => push_tag(text, "Variant", name),
            // Other readers know few of the names that ordinary chess goes by.
            (_, Some(_)) => push_tag(text, "Variant", "Standard"),
            (_, None) => {}
        }
        if self.start != Position::start() {
            push_tag(text, "SetUp", "1");
            push_tag(text, "FEN", &self.start.to_string());
        }
        let is_written = |name| ROSTER.iter().any(|&(known, _)| known == name) || DERIVED.contains(&name);
        for (name, value) in self.tags.iter().filter(|&(name, _)| !is_written(name)) {
            push_tag(text, name, value);
        }
    }
}

fn push_tag(text: &mut String, name: &str, value: &str) {
    text.push('[');
    if !name.starts_with(|letter: char| letter.is_ascii_alphanumeric()) {
        text.push('X');
    }
    text.extend(name.chars().map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' }));
    text.push_str(" \"");
    for letter in value.chars() {
        if matches!(letter, '\\' | '"') {
            text.push('\\');
        }
        text.push(if letter.is_control() { ' ' } else { letter });
    }
    text.push_str("\"]\n");
}

/// Text that is broken into lines as it grows.
struct Movetext {
    text: String,
    line_start: usize,
    /// The last space at which the line may break.
    gap: usize,
    after_bracket: bool,
}

impl Movetext {
    fn line(&mut self, line: &Line, mut position: Position) -> fmt::Result {
        line.comments.iter().for_each(|comment| self.comment(comment));
        let mut needs_number = true;
        for ply in &line.plies {
            let before = position;
            let text = self.word();
            match before.turn() {
                Side::White => write!(text, "{}. ", before.fullmove_number())?,
                Side::Black if needs_number => write!(text, "{}... ", before.fullmove_number())?,
                Side::Black => {}
            }
            position = match ply.played {
                Some(legal) => push_san(text, &before, legal, Letters::English),
                None => {
                    text.push_str("--");
                    ply.after(&before)
                }
            };
            ply.nags.iter().try_for_each(|nag| write!(self.word(), "{nag}"))?;
            ply.comments.iter().for_each(|comment| self.comment(comment));
            for variation in ply.variations.iter().filter(|variation| !variation.plies.is_empty()) {
                self.word().push('(');
                self.after_bracket = true;
                self.line(variation, before)?;
                self.text.push(')');
            }
            needs_number = !(ply.comments.is_empty() && ply.variations.is_empty());
        }
        Ok(())
    }

    /// PGN cannot escape a closing brace, so braces become round brackets.
    fn comment(&mut self, comment: &str) {
        self.word().push('{');
        let words = comment.split(|mark: char| mark.is_whitespace() || mark.is_control());
        for (index, word) in words.filter(|word| !word.is_empty()).enumerate() {
            // A line that starts with one of these could be read as an escape or a tag.
            if index == 0 || word.starts_with(['%', '[']) || word.ends_with(']') {
                self.text.push(' ');
            } else {
                self.word();
            }
            self.text.extend(word.chars().map(|mark| match mark {
                '{' => '(',
                '}' => ')',
                _ => mark,
            }));
        }
        self.text.push_str(" }");
    }

    /// Begins something that may start a new line.
    fn word(&mut self) -> &mut String {
        if !std::mem::take(&mut self.after_bracket) {
            self.wrap();
            self.gap = self.text.len();
            self.text.push(' ');
        }
        &mut self.text
    }

    /// Moves the last word to a new line if it does not fit.
    fn wrap(&mut self) {
        if self.text.len() - self.line_start > LINE_WIDTH && self.gap > self.line_start {
            self.text.replace_range(self.gap..=self.gap, "\n");
            self.line_start = self.gap + 1;
        }
    }
}
