//! What a game is found by (names, its opening, and a date of which parts may be unknown), and how it is known again.

use std::fmt;

use sha2::{Digest, Sha256};
use touchmove_notation::pgn;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    store::{Card, Shelved},
    summary::tag,
    verdicts::is_verdict,
};
use crate::game::{self, StoredGame};
use crate::opening::{self, Named};
use crate::platform;
use crate::words::Language;

/// `text` is the game in export format, so line breaks, encodings and the spelling of moves make no difference.
pub fn of(game: &pgn::Game, text: &str) -> Card {
    let name = |tag_name| folded(&tag(game, tag_name).unwrap_or_default());
    Card {
        date: Day::of(game).map(Day::earliest),
        result: game.result().to_owned(),
        white: name("White"),
        black: name("Black"),
        event: name("Event"),
        opening: opening::of_game(game.positions()).map(opening_title),
        fingerprint: without_verdict(game).map_or_else(|| fingerprint(text), |game| fingerprint(&game.to_string())),
    }
}

pub fn opening_title(Named { eco, name }: &Named) -> String {
    format!("{eco} {name}")
}

/// `None` for a game that is not over, or cannot be read.
pub fn of_played(stored: &StoredGame) -> Option<Card> {
    let table = stored.table(platform::now()).ok().filter(|table| table.is_over())?;
    let text = game::pgn(&table, stored.started_at, Language::default());
    let game = pgn::read(text.as_bytes()).next()?.into_result().ok()?;
    let mut card = of(&game, &game.to_string());
    // Lists call it the computer, and its tag calls it Touchmove.
    if let Some(computer) = &table.settings().computer {
        [&mut card.white, &mut card.black][computer.side as usize].push_str(" computer");
    }
    Some(card)
}

/// With the game's text, as it would be written today.
pub fn of_shelved(shelved: &Shelved) -> Option<(Card, String)> {
    let game = shelved.read(Language::default()).ok()?;
    let text = game.to_string();
    Some((of(&game, &text), text))
}

/// Our own games end with the verdict in the reader's language, and are the same game in any.
fn without_verdict(game: &pgn::Game) -> Option<pgn::Game> {
    let mut game = (game.tags.get("Site") == Some("Touchmove")).then(|| game.clone())?;
    let comments = game.line.plies.last_mut().map_or(&mut game.line.comments, |ply| &mut ply.comments);
    comments.retain(|comment| !is_verdict(comment));
    Some(game)
}

fn fingerprint(text: &str) -> i64 {
    Sha256::digest(text).iter().take(8).fold(0, |bits, &byte| bits << 8 | i64::from(byte))
}

/// A name without what people leave out when they type it: "Müller", "Mueller" and "MULLER" all give "muller".
pub fn folded(name: &str) -> String {
    let mut plain = String::with_capacity(name.len());
    for letter in name.nfkd().flat_map(char::to_lowercase).filter(|&letter| !is_combining_mark(letter)) {
        match letter {
            'e' if plain.ends_with(['a', 'o', 'u']) => {}
            '\'' | '’' => {}
            'ß' => plain.push_str("ss"),
            'þ' => plain.push_str("th"),
            'æ' => plain.push('a'),
            'ø' | 'œ' => plain.push('o'),
            'đ' | 'ð' => plain.push('d'),
            'ł' => plain.push('l'),
            'ı' => plain.push('i'),
            'ς' => plain.push('σ'),
            _ => plain.push(letter),
        }
    }
    plain
}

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

    /// As PGN writes it: `2024.05.??`.
    pub fn as_tag(self) -> String {
        let part = |known: Option<u32>| known.map_or_else(|| "??".to_owned(), |number| format!("{number:02}"));
        format!("{:04}.{}.{}", self.year, part(self.month), part(self.day))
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
