//! An author's words.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::FaultKind;
use super::file::Misread;

const ENGLISH: &str = "en";
const LONGEST_TEXT: usize = 400;

/// An author's words, in at least one language. A language is named by its tag, such as `en`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(BTreeMap<Spanned<String>, String>);

impl Text {
    /// The words in this language, or else in English, or else in any: those are better than none.
    pub fn in_language(&self, tag: &str) -> &str {
        let words = self.0.get(tag).or_else(|| self.0.get(ENGLISH)).or_else(|| self.0.values().next());
        words.map_or("", String::as_str)
    }

    /// Adds a translation.
    pub fn insert(&mut self, tag: &str, words: String) {
        self.0.insert(Spanned::new(0..0, tag.to_owned()), words);
    }

    /// A fault in its length is reported at the byte `at`.
    pub(super) fn check(&self, languages: Option<&[&str]>, at: usize) -> Result<(), Misread> {
        if let Some(known) = languages
            && let Some(tag) = self.0.keys().find(|tag| !known.contains(&tag.get_ref().as_str()))
        {
            let detail = format!("unknown field `{}`, expected `{}`", tag.get_ref(), known.join("` or `"));
            return Err(Misread(tag.span().start, FaultKind::Syntax(detail)));
        }
        let fits = |words: &String| (1..=LONGEST_TEXT).contains(&words.trim().chars().count());
        if self.0.is_empty() || !self.0.values().all(fits) {
            return Err(Misread(at, FaultKind::TextLength { most: LONGEST_TEXT }));
        }
        Ok(())
    }
}

/// A text by itself counts as English.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextVisitor)
    }
}

struct TextVisitor;

impl<'de> Visitor<'de> for TextVisitor {
    type Value = Text;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text in quotes")
    }

    fn visit_str<E: de::Error>(self, words: &str) -> Result<Text, E> {
        let mut text = Text(BTreeMap::new());
        text.insert(ENGLISH, words.to_owned());
        Ok(text)
    }

    fn visit_map<Map: MapAccess<'de>>(self, map: Map) -> Result<Text, Map::Error> {
        BTreeMap::deserialize(MapAccessDeserializer::new(map)).map(Text)
    }
}
