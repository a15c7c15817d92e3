//! The Fluent files, one for each topic and language.

use super::Language;

pub struct File {
    pub name: &'static str,
    pub english: &'static str,
    pub german: &'static str,
}

macro_rules! files {
    ($folder:literal: $($name:literal,)*) => {
        &[$(File {
            name: $name,
            english: include_str!(concat!("en/", $folder, $name, ".ftl")),
            german: include_str!(concat!("de/", $folder, $name, ".ftl")),
        }),*]
    };
}

/// What the program says.
pub const SPOKEN: &[File] = files! {"":
    "chess960",
    "lessons",
    "pairing",
    "pgn",
    "questions",
    "diagram",
    "library",
    "referee",
    "review",
    "rulebook",
    "coach",
    "table",
    "tournament",
    "terminal",
};

/// What the page says. It formats these itself, and fetches all but the first when a section is opened.
pub const PAGE: &[File] = files! {"page/":
    "page",
    "review",
    "learn",
    "coach",
    "practice",
    "diagram",
    "rulebook",
    "library",
    "viewer",
    "tournaments",
};

impl Language {
    fn text_of(self, file: &File) -> &'static str {
        match self {
            Self::English => file.english,
            Self::German => file.german,
        }
    }

    pub(super) fn sources(self) -> impl Iterator<Item = &'static str> {
        SPOKEN.iter().map(move |file| self.text_of(file))
    }

    pub fn page_source(self, section: &str) -> Option<&'static str> {
        PAGE.iter().find(|file| file.name == section).map(|file| self.text_of(file))
    }
}
