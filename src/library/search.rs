//! A search as it was typed, checked once.

use super::{card::folded, date::Day};
use crate::{
    api::{LibrarySearch, ResultWish},
    store::Search,
    table::SettingsFault,
    words::Message,
};

const WORDS: usize = 12;

pub fn checked_search(typed: &LibrarySearch) -> Result<Search, SettingsFault> {
    let fault = |field, message| Err(SettingsFault { field, message });
    let player = folded(typed.player.as_deref().unwrap_or_default());
    let is_gap = |letter: char| letter.is_whitespace() || letter == ',' || letter == '.';
    let words: Vec<_> = player.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect();
    let (from, to) = (day("from", &typed.from)?.map(Day::earliest), day("to", &typed.to)?.map(Day::latest));
    if words.len() > WORDS {
        fault("player", Message::new("library-too-many-words").number("limit", WORDS))
    } else if words.is_empty() && matches!(typed.result, Some(ResultWish::Won | ResultWish::Lost)) {
        fault("player", Message::new("library-result-needs-player"))
    } else if from.zip(to).is_some_and(|(from, to)| from > to) {
        fault("to", Message::new("library-dates-crossed"))
    } else {
        let order = typed.order.unwrap_or_default();
        Ok(Search { words, result: typed.result, from, to, source: typed.source, order })
    }
}

fn day(field: &'static str, typed: &Option<String>) -> Result<Option<Day>, SettingsFault> {
    let fault = |text| SettingsFault { field, message: Message::new("library-bad-date").quote("text", text) };
    let given = typed.as_deref().filter(|text| !text.trim().is_empty());
    given.map(|text| Day::read(text).ok_or_else(|| fault(text))).transpose()
}
