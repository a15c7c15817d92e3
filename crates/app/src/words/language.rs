//! The languages, their files, and which one to speak.

use serde::{Deserialize, Serialize};
use touchmove_notation::Letters;

use crate::platform;

/// Fluent files: the name and the text of each.
type Files = &'static [(&'static str, &'static str)];

macro_rules! files {
    ($folder:expr; $($name:literal)*) => {
        &[$(($name, include_str!(concat!($folder, "/", $name, ".ftl")))),*]
    };
}

macro_rules! languages {
    ($($language:ident: $tag:literal, $name:literal, $letters:expr;)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Language {
            #[default]
            $($language),*
        }

        impl Language {
            pub const ALL: [Self; [$($tag),*].len()] = [$(Self::$language),*];
            pub const TAGS: [&str; Self::ALL.len()] = [$($tag),*];
            const LETTERS: [Letters; Self::ALL.len()] = [$($letters),*];
            /// The page's section `languages`, which is the same in each of them.
            const NAMES: &str = concat!($($tag, " = ", $name, "\n"),*);
            /// What the program says.
            pub(super) const SPOKEN: &[Files] = &[$(files!($tag;
                "analysis" "assignments" "board" "cli" "coach" "common" "db" "demonstration" "diagram" "endings" "game"
                "lessons" "library" "links" "opening_lessons" "openings" "pairing" "people" "pgn" "practice" "questions"
                "ratings" "referee" "request" "review" "rulebook" "scoresheet" "serve" "small_games" "stages" "table"
                "terminal" "tournaments"
            )),*];
            /// What the page says. It formats these itself, and fetches all but the first when a section is opened.
            pub(super) const PAGE: &[Files] = &[$(files!(concat!($tag, "/page");
                "page" "analysis" "box" "coach" "demonstration" "diagram" "learn" "library" "links" "paper" "plan"
                "practice" "review" "roster" "rulebook" "scoresheet" "search" "small_games" "teaching" "tournaments"
            )),*];
        }
    };
}

// Each language, with its tag (which names its folder), its own name and its piece letters. English stays first.
languages! {
    English: "en", "English", Letters::English;
    German: "de", "Deutsch", Letters::German;
}

impl Language {
    /// The language of a tag such as `de`, `de-AT` or `de_DE.UTF-8`, if Touchmove speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// The language that the machine is set to.
    pub fn of_environment() -> Self {
        platform::locales().iter().find_map(|locale| Self::from_tag(locale)).unwrap_or_default()
    }

    /// The best match for an `Accept-Language` header.
    pub fn accepted(header: &str) -> Self {
        let wishes = header.split(',').filter_map(|wish| {
            let (tag, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
            Some((Self::from_tag(tag)?, weight.trim().strip_prefix("q=")?.parse::<f32>().ok()?))
        });
        let best = wishes.filter(|&(_, weight)| weight > 0.0).min_by(|(_, one), (_, other)| other.total_cmp(one));
        best.map(|(language, _)| language).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        Self::TAGS[self as usize]
    }

    pub fn letters(self) -> Letters {
        Self::LETTERS[self as usize]
    }

    pub(super) fn sources(self) -> impl Iterator<Item = &'static str> {
        Self::SPOKEN[self as usize].iter().map(|&(_, text)| text)
    }

    pub fn page_source(self, section: &str) -> Option<&'static str> {
        let mut sections = Self::PAGE[self as usize].iter().copied().chain([("languages", Self::NAMES)]);
        sections.find(|&(name, _)| name == section).map(|(_, text)| text)
    }
}
