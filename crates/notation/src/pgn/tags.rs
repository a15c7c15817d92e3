//! A game's tags.

use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::Range,
};

/// Names with their values, in the order in which they were first set. Each name stands once.
///
/// ```
/// use touchmove_notation::pgn::Tags;
///
/// let mut tags = Tags::from_iter([("White", "Anna"), ("Black", "?")]);
/// tags.set("Black", "Ben");
/// assert_eq!(tags.iter().collect::<Vec<_>>(), [("White", "Anna"), ("Black", "Ben")]);
/// ```
#[derive(Clone, Default)]
pub struct Tags {
    /// All names and values in one string, so that a reader can use the same memory for every game.
    text: String,
    spans: Vec<Span>,
}

#[derive(Clone)]
struct Span {
    name: Range<usize>,
    value: Range<usize>,
}

impl Tags {
    /// A tag's value. The reader gives the standard's names their usual capitals, whatever the file has.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.index_of(name).map(|index| &self.text[self.spans[index].value.clone()])
    }

    /// Adds a tag, or changes its value.
    pub fn set(&mut self, name: &str, value: &str) {
        let known = self.index_of(name);
        let span = Span { name: self.store(name), value: self.store(value) };
        match known {
            Some(index) => self.spans[index] = span,
            None => self.spans.push(span),
        }
    }

    /// Takes a tag away, if it is there.
    pub fn remove(&mut self, name: &str) {
        if let Some(index) = self.index_of(name) {
            self.spans.remove(index);
        }
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.spans.iter().map(|span| (&self.text[span.name.clone()], &self.text[span.value.clone()]))
    }

    /// The number of tags.
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// Whether there is no tag.
    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
    }

    /// Adds a tag that is known to be new from its text `Name "value`, in one copy.
    #[inline]
    pub(super) fn push_written(&mut self, written: &str, name_length: usize) {
        let Range { start, end } = self.store(written);
        self.spans.push(Span { name: start..start + name_length, value: start + name_length + 2..end });
    }

    #[inline]
    fn index_of(&self, name: &str) -> Option<usize> {
        let text = self.text.as_bytes();
        self.spans.iter().position(|span| span.name.len() == name.len() && text[span.name.clone()] == *name.as_bytes())
    }

    #[inline]
    fn store(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }
}

impl<Name: AsRef<str>, Value: AsRef<str>> Extend<(Name, Value)> for Tags {
    fn extend<Pairs: IntoIterator<Item = (Name, Value)>>(&mut self, pairs: Pairs) {
        pairs.into_iter().for_each(|(name, value)| self.set(name.as_ref(), value.as_ref()));
    }
}

impl<Name: AsRef<str>, Value: AsRef<str>> FromIterator<(Name, Value)> for Tags {
    fn from_iter<Pairs: IntoIterator<Item = (Name, Value)>>(pairs: Pairs) -> Self {
        let mut tags = Self::default();
        tags.extend(pairs);
        tags
    }
}

impl PartialEq for Tags {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Tags {}

impl Hash for Tags {
    fn hash<State: Hasher>(&self, state: &mut State) {
        state.write_usize(self.len());
        self.iter().for_each(|tag| tag.hash(state));
    }
}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
