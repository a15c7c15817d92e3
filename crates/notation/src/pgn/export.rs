//! Writes a game in export format. No text in a tag or a comment can break out of it.

use std::{
    borrow::Cow,
    fmt::{self, Write},
};

use touchmove_rules::{Position, Side, Variant};

use super::{Game, Line};
use crate::{Letters, san::push_san};

/// The standard keeps lines under 80 characters.
const LINE_WIDTH: usize = 79;

/// A command's value of this length fits on a line with its name and its brackets.
const VALUE_WIDTH: usize = 60;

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
        let variant = match (self.start.variant(), self.tags.get("Variant")) {
            (Variant::Chess960, _) => Some("Chess960"),
            (Variant::Standard, Some(name @ "From Position")) => Some(name),
            // Other readers know few of the names that ordinary chess goes by.
            (Variant::Standard, name) => name.and(Some("Standard")),
        };
        let fen = (self.start != Position::start()).then(|| self.start.to_string());
        let is_written = |name| ROSTER.iter().any(|&(known, _)| known == name) || DERIVED.contains(&name);
        let mut others: Vec<_> = (self.tags.iter().filter(|&(name, _)| !is_written(name)))
            .chain(variant.map(|name| ("Variant", name)))
            .chain(fen.iter().flat_map(|fen| [("FEN", fen.as_str()), ("SetUp", "1")]))
            .map(|(name, value)| (plain_name(name), value))
            .collect();
        // The standard, 8.1.1: the tags after the first seven are in ASCII order.
        others.sort_by(|(first, _), (second, _)| first.cmp(second));
        others.iter().for_each(|(name, value)| push_tag(text, name, value));
    }
}

/// A name of the letters that the standard allows.
fn plain_name(name: &str) -> Cow<'_, str> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric();
    match name.starts_with(is_plain) {
        true if name.chars().all(is_plain) => name.into(),
        true => name.replace(|letter| !is_plain(letter), "_").into(),
        false => format!("X{}", name.replace(|letter| !is_plain(letter), "_")).into(),
    }
}

fn push_tag(text: &mut String, name: &str, value: &str) {
    text.extend(["[", name, " \""]);
    for letter in value.chars() {
        if matches!(letter, '\\' | '"') {
            text.push('\\');
        }
        text.push(if crate::is_steering(letter) { ' ' } else { letter });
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
        let comment = with_short_values(comment);
        let mut previous = None;
        for word in words(&comment) {
            // A line that starts with one of these could be read as an escape or a tag.
            let is_mistakable = word.starts_with(['%', '[']) && !word.starts_with("[%");
            if previous.replace(word).is_none_or(opens_command) || is_mistakable {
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

fn words(comment: &str) -> impl Iterator<Item = &str> {
    comment.split(|mark: char| mark.is_whitespace() || crate::is_steering(mark)).filter(|word| !word.is_empty())
}

/// Whether a word is a command's `[%name`, which stays on the line of its value.
fn opens_command(word: &str) -> bool {
    word.starts_with("[%") && !word.contains(']')
}

/// Parts the lists in commands that no line could hold. Not every program reads arrows or marks across a space, so
/// those become several commands.
fn with_short_values(comment: &str) -> Cow<'_, str> {
    if comment.len() <= VALUE_WIDTH || !comment.contains("[%") {
        return comment.into();
    }
    let mut short = String::new();
    let mut command = None;
    for word in words(comment) {
        let mut width = 0;
        for item in word.split_inclusive(',') {
            if let Some(name) = command.filter(|_| width > 0 && width + item.len() > VALUE_WIDTH) {
                if matches!(name, "cal" | "csl") {
                    short.pop();
                    short.extend(["] [%", name]);
                }
                short.push(' ');
                width = 0;
            }
            short.push_str(item);
            width += item.len();
        }
        short.push(' ');
        let opened = word.rsplit_once("[%").map(|(_, name)| name);
        command = opened.or(command).filter(|_| !opened.unwrap_or(word).contains(']'));
    }
    short.into()
}
