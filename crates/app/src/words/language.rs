//! Which language to speak.

use touchmove_notation::Letters;

use crate::platform;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Language {
    #[default]
    #[cfg_attr(feature = "clap", value(name = "en"))]
    English,
    #[cfg_attr(feature = "clap", value(name = "de"))]
    German,
}

impl Language {
    /// The language of a tag such as `de`, `de-AT` or `de_DE.UTF-8`, if Touchmove speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.trim().split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "de" => Some(Self::German),
            _ => None,
        }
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
        match self {
            Self::English => "en",
            Self::German => "de",
        }
    }

    pub fn letters(self) -> Letters {
        match self {
            Self::English => Letters::English,
            Self::German => Letters::German,
        }
    }
}
