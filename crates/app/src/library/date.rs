//! Dates as files and people write them, of which the day, or the month too, may be unknown.

use std::fmt;

use touchmove_notation::pgn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    year: u32,
    month: Option<u32>,
    day: Option<u32>,
}

impl Day {
    /// Of a date such as "2024.13.45" the year is still worth having.
    pub fn of(game: &pgn::Game) -> Option<Self> {
        let lenient = |text: &str| Self::read(text).or_else(|| Self::read(text.get(..4)?));
        ["Date", "UTCDate", "EventDate"].into_iter().find_map(|name| lenient(game.tags.get(name)?))
    }

    /// Year first or year last, with dots, dashes or slashes, and question marks for what is not known.
    pub fn read(text: &str) -> Option<Self> {
        let mut parts: Vec<_> = text.split(['.', '-', '/']).map(str::trim).filter(|part| !part.is_empty()).collect();
        if parts.last()?.len() == 4 {
            parts.reverse();
        }
        let number = |index: usize| match parts.get(index) {
            Some(part) if !part.bytes().all(|byte| byte == b'?' || byte == b'0') => part.parse::<u32>().ok().map(Some),
            _ => Some(None),
        };
        let year = number(0)?.filter(|_| parts[0].len() == 4)?;
        let month = number(1)?;
        let day = number(2)?.filter(|_| month.is_some());
        let small = |part: Option<u32>| i8::try_from(part.unwrap_or(1)).ok();
        jiff::civil::Date::new(year.try_into().ok()?, small(month)?, small(day)?).ok()?;
        (parts.len() <= 3).then_some(Self { year, month, day })
    }

    /// As a number such as 20240500, which is before every day that it may mean.
    pub fn earliest(self) -> u32 {
        self.number(0)
    }

    pub fn latest(self) -> u32 {
        self.number(99)
    }

    fn number(self, unknown: u32) -> u32 {
        self.year * 10_000 + self.month.unwrap_or(unknown) * 100 + self.day.unwrap_or(unknown)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day].iter().flatten().try_for_each(|part| write!(f, "-{part:02}"))
    }
}
