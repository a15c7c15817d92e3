//! A sentence that has its facts but no language yet.

use std::fmt::Display;

use touchmove_rules::{Placed, Role};

/// How much of a person's text is quoted back to them.
const QUOTED_CHARACTERS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// A Fluent message, or `message.attribute`.
    pub(super) key: &'static str,
    pub(super) facts: Vec<(&'static str, Fact)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fact {
    Text(String),
    Number(usize),
    Piece(Placed),
    Letter(Role),
    List(Vec<String>),
    Message(Message),
}

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self { key, facts: Vec::new() }
    }

    /// A square, a side, a role, a name: anything that is the same in every language or selects a variant.
    pub fn with(self, name: &'static str, value: impl Display) -> Self {
        self.fact(name, Fact::Text(value.to_string()))
    }

    /// Text from outside, with nothing in it that a terminal would obey.
    pub fn text(self, name: &'static str, value: impl Display) -> Self {
        self.with(name, value.to_string().replace(touchmove_notation::is_steering, "\u{fffd}"))
    }

    /// The start of what somebody typed.
    pub fn quote(self, name: &'static str, typed: &str) -> Self {
        match typed.char_indices().nth(QUOTED_CHARACTERS) {
            Some((end, _)) => self.text(name, format!("{}…", &typed[..end])),
            None => self.text(name, typed),
        }
    }

    pub fn number(self, name: &'static str, value: usize) -> Self {
        self.fact(name, Fact::Number(value))
    }

    /// A piece, in every form that the language declares.
    pub fn piece(self, name: &'static str, placed: Placed) -> Self {
        self.fact(name, Fact::Piece(placed))
    }

    /// A role's letter in the language's notation. A pawn has none.
    pub fn letter(self, name: &'static str, role: Role) -> Self {
        self.fact(name, Fact::Letter(role))
    }

    /// "a, b and c".
    pub fn list(self, name: &'static str, items: impl IntoIterator<Item = impl Display>) -> Self {
        self.fact(name, Fact::List(items.into_iter().map(|item| item.to_string()).collect()))
    }

    /// Gives the [`cause`](super::cause) of a fault, as `$detail`.
    pub fn because(self, cause: Self) -> Self {
        self.fact("detail", Fact::Message(cause))
    }

    fn fact(mut self, name: &'static str, fact: Fact) -> Self {
        self.facts.push((name, fact));
        self
    }
}
