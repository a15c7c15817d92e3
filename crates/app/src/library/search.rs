//! A search as it was typed, checked once.

use rusqlite::{Connection, params_from_iter, types::Value};

use super::api::{LibraryOrder, LibrarySearch, LibrarySource, ResultWish};
use super::card::{Day, folded};
use super::store::{CardKey, OWN, Owner};
use crate::{common::FieldFault, words::Message};

const WORDS: usize = 12;

pub fn checked_search(typed: &LibrarySearch) -> Result<Search, FieldFault> {
    let fault = |field, message| Err(FieldFault { field, message });
    let player = folded(typed.player.as_deref().unwrap_or_default());
    let is_gap = |letter: char| letter.is_whitespace() || letter == ',' || letter == '.';
    let words: Vec<_> = player.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect();
    let from = day("from", &typed.from)?.map(Day::earliest);
    let to = day("to", &typed.to)?.map(Day::latest);
    if words.len() > WORDS {
        fault("player", Message::new("library-too-many-words").number("limit", WORDS))
    } else if words.is_empty() && matches!(typed.result, Some(ResultWish::Won | ResultWish::Lost)) {
        fault("player", Message::new("library-result-needs-player"))
    } else if from.zip(to).is_some_and(|(from, to)| from > to) {
        fault("to", Message::new("library-dates-crossed"))
    } else {
        let order = typed.order.unwrap_or_default();
        Ok(Search { words, is_one_name: false, result: typed.result, from, to, source: typed.source, order })
    }
}

fn day(field: &'static str, typed: &Option<String>) -> Result<Option<Day>, FieldFault> {
    let fault = |text| FieldFault { field, message: Message::new("library-bad-date").quote("text", text) };
    let given = typed.as_deref().filter(|text| !text.trim().is_empty());
    given.map(|text| Day::read(text).ok_or_else(|| fault(text))).transpose()
}

/// The last day that a card's date may mean, since "1972.??.??" is any day of that year.
const LATEST_DAY: &str = "date + iif(date % 10000 = 0, 9999, iif(date % 100 = 0, 99, 0))";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    /// Folded like the names on the cards. Each must be part of one of the two.
    pub words: Vec<String>,
    /// Each must be a whole word instead, and all of the same name.
    pub is_one_name: bool,
    pub result: Option<ResultWish>,
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub source: Option<LibrarySource>,
    pub order: LibraryOrder,
}

/// Conditions that must all hold, and the values that they name.
#[derive(Default)]
struct Filter {
    conditions: Vec<String>,
    values: Vec<Value>,
}

impl Filter {
    fn of(owner: &Owner, search: &Search) -> Self {
        let mut filter = Self { conditions: vec!["deletion IS NULL".to_owned()], values: Vec::new() };
        if let Owner::Guest { device, player } = owner {
            filter.values.extend([device.clone().into(), player.clone().into()]);
            filter.conditions.push(format!(
                "(owner IN {OWN} OR game IN
                  (SELECT game FROM seats WHERE device = ?1 UNION ALL SELECT game FROM seats WHERE player = ?2))"
            ));
        }
        let words: Vec<_> = search.words.iter().map(|word| filter.bind(word.clone())).collect();
        filter.conditions.extend(words.iter().map(|word| format!("(instr(white, {word}) OR instr(black, {word}))")));
        let named = |side: &str| words.iter().map(|word| has_word(side, word, search.is_one_name)).collect::<String>();
        filter.conditions.extend(search.is_one_name.then(|| format!("(1{} OR 1{})", named("white"), named("black"))));
        filter.conditions.extend(search.result.map(|wish| result_condition(wish, named)));
        let from = search.from.map(|day| format!("{LATEST_DAY} >= {}", filter.bind(day)));
        let to = search.to.map(|day| format!("date <= {}", filter.bind(day)));
        let source = search.source.map(|source| match source {
            LibrarySource::Imported => "game IS NULL".to_owned(),
            LibrarySource::Played => "game IS NOT NULL".to_owned(),
        });
        filter.conditions.extend([from, to, source].into_iter().flatten());
        filter
    }

    /// Returns the value's name in the SQL.
    fn bind(&mut self, value: impl Into<Value>) -> String {
        self.values.push(value.into());
        format!("?{}", self.values.len())
    }
}

fn has_word(side: &str, word: &str, is_whole: bool) -> String {
    match is_whole {
        true => format!(" AND instr(' ' || replace(replace({side}, ',', ' '), '.', ' ') || ' ', ' ' || {word} || ' ')"),
        false => format!(" AND instr({side}, {word})"),
    }
}

fn result_condition(wish: ResultWish, named: impl Fn(&str) -> String) -> String {
    let either =
        |white, black| format!("(result = '{white}'{} OR result = '{black}'{})", named("white"), named("black"));
    match wish {
        ResultWish::WhiteWon => "result = '1-0'".to_owned(),
        ResultWish::BlackWon => "result = '0-1'".to_owned(),
        ResultWish::Drawn => "result = '1/2-1/2'".to_owned(),
        ResultWish::Unknown => "result = '*'".to_owned(),
        ResultWish::Won => either("1-0", "0-1"),
        ResultWish::Lost => either("0-1", "1-0"),
    }
}

/// All cards that match, in order. One pass gives a page and the count, and a million keys take only 8 MB.
pub fn cards(connection: &Connection, owner: &Owner, search: &Search) -> rusqlite::Result<Vec<CardKey>> {
    let Filter { conditions, values } = Filter::of(owner, search);
    let rank = match search.order {
        LibraryOrder::Added => "-added_at",
        LibraryOrder::Newest => "-coalesce(date, 0)",
        LibraryOrder::Oldest => "coalesce(date, 99999999)",
    };
    let sql = format!("SELECT {rank}, key FROM library WHERE {}", conditions.join(" AND "));
    let mut ranked: Vec<(i64, i64)> = connection
        .prepare(&sql)?
        .query_map(params_from_iter(values), |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    // SQLite would sort this many through a temporary file.
    ranked.sort();
    Ok(ranked.into_iter().map(|(_, key)| CardKey(key)).collect())
}
