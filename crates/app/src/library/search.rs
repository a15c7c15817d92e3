//! A search as it was typed, checked once.

use std::collections::HashSet;

use rusqlite::{Connection, params_from_iter, types::Value};
use touchmove_notation::{is_chess960_fen, read_setup};

use super::api::{LibraryOrder, LibrarySearch, LibrarySource, ResultWish};
use super::card::{Day, folded, opening_title};
use super::positions::WantedPosition;
use super::store::{CardKey, OWN, Owner};
use crate::common::FieldFault;
use crate::opening::{self, Named};
use crate::table::variant;
use crate::words::{Language, Message, fen_fault};

const WORDS: usize = 12;
/// As in "Tom against Ben", which is how the list shows a game.
const BETWEEN_NAMES: [&str; 6] = ["", "-", "–", "vs", "against", "gegen"];

pub fn checked_search(typed: &LibrarySearch) -> Result<Search, FieldFault> {
    let fault = |field, message| Err(FieldFault { field, message });
    let search = Search {
        words: words("player", &typed.player)?,
        is_one_name: false,
        event: words("event", &typed.event)?,
        opening: words("opening", &typed.opening)?,
        position: given(&typed.position).map(position).transpose()?,
        result: typed.result,
        from: day("from", &typed.from)?.map(Day::earliest),
        to: day("to", &typed.to)?.map(Day::latest),
        source: typed.source,
        order: typed.order.unwrap_or_default(),
    };
    if search.words.is_empty() && matches!(search.result, Some(ResultWish::Won | ResultWish::Lost)) {
        fault("player", Message::new("library-result-needs-player"))
    } else if search.from.zip(search.to).is_some_and(|(from, to)| from > to) {
        fault("to", Message::new("library-dates-crossed"))
    } else {
        Ok(search)
    }
}

fn given(typed: &Option<String>) -> Option<&str> {
    typed.as_deref().filter(|text| !text.trim().is_empty())
}

fn words(field: &'static str, typed: &Option<String>) -> Result<Vec<String>, FieldFault> {
    let text = folded(given(typed).unwrap_or_default());
    let is_gap = |letter: char| letter.is_whitespace() || letter == ',' || letter == '.';
    let words: Vec<_> = text.split(is_gap).filter(|word| !BETWEEN_NAMES.contains(word)).map(str::to_owned).collect();
    let too_many = || FieldFault { field, message: Message::new("library-too-many-words").number("limit", WORDS) };
    (words.len() <= WORDS).then_some(words).ok_or_else(too_many)
}

fn position(fen: &str) -> Result<WantedPosition, FieldFault> {
    let read = read_setup(fen, variant(is_chess960_fen(fen)));
    let (setup, _) = read.map_err(|fault| FieldFault { field: "position", message: fen_fault(fault) })?;
    Ok(WantedPosition { board: setup.board, turn: setup.turn })
}

fn day(field: &'static str, typed: &Option<String>) -> Result<Option<Day>, FieldFault> {
    let fault = |text| FieldFault { field, message: Message::new("library-bad-date").quote("text", text) };
    given(typed).map(|text| Day::read(text).ok_or_else(|| fault(text))).transpose()
}

/// The last day that a card's date may mean, since "1972.??.??" is any day of that year.
const LATEST_DAY: &str = "date + iif(date % 10000 = 0, 9999, iif(date % 100 = 0, 99, 0))";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    /// Folded like the names on the cards. Each must be part of one of the two.
    pub words: Vec<String>,
    /// Each must be a whole word instead, and all of the same name.
    pub is_one_name: bool,
    pub event: Vec<String>,
    pub opening: Vec<String>,
    /// No card tells this, so [`cards`] leaves it out.
    pub position: Option<WantedPosition>,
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
        let named = |side: &str| words.iter().map(|word| has_whole_word(side, word)).collect::<String>();
        filter.conditions.extend(search.is_one_name.then(|| format!("(1{} OR 1{})", named("white"), named("black"))));
        filter.conditions.extend(search.result.map(|wish| result_condition(wish, &words)));
        for word in &search.event {
            let word = filter.bind(word.clone());
            filter.conditions.push(format!("instr(event, {word})"));
        }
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

fn has_whole_word(side: &str, word: &str) -> String {
    format!(" AND instr(' ' || replace(replace({side}, ',', ' '), '.', ' ') || ' ', ' ' || {word} || ' ')")
}

fn result_condition(wish: ResultWish, words: &[String]) -> String {
    // The player who is named first is the one whose name has more of the first words: "berg anna berg" is Anna.
    let fit = |side: &str| {
        words.iter().rev().fold("0".to_owned(), |rest, word| format!("iif(instr({side}, {word}), 1 + {rest}, 0)"))
    };
    let lead = format!("{} - {}", fit("white"), fit("black"));
    let either = |white, black| format!("(result = '{white}' AND {lead} >= 0 OR result = '{black}' AND {lead} <= 0)");
    match wish {
        ResultWish::WhiteWon => "result = '1-0'".to_owned(),
        ResultWish::BlackWon => "result = '0-1'".to_owned(),
        ResultWish::Drawn => "result = '1/2-1/2'".to_owned(),
        ResultWish::Unknown => "result = '*'".to_owned(),
        ResultWish::Won => either("1-0", "0-1"),
        ResultWish::Lost => either("0-1", "1-0"),
    }
}

/// The titles of the openings whose code and name, in any language, have all these words.
fn openings_with(words: &[String]) -> HashSet<String> {
    let fits = |named: &&Named| {
        let names = Language::ALL.map(|language| named.said_in(language).name);
        let text = folded(&format!("{} {}", named.eco, names.join(" ")));
        words.iter().all(|word| text.contains(&word.replace("defence", "defense")))
    };
    opening::all().filter(fits).map(opening_title).collect()
}

/// All cards that match, in order. One pass gives a page and the count, and a million keys take only 8 MB.
pub fn cards(connection: &Connection, owner: &Owner, search: &Search) -> rusqlite::Result<Vec<CardKey>> {
    let Filter { conditions, values } = Filter::of(owner, search);
    let rank = match search.order {
        LibraryOrder::Added => "-added_at",
        LibraryOrder::Newest => "-coalesce(date, 0)",
        LibraryOrder::Oldest => "coalesce(date, 99999999)",
    };
    let openings = (!search.opening.is_empty()).then(|| openings_with(&search.opening));
    let sql = format!("SELECT {rank}, key, coalesce(opening, '') FROM library WHERE {}", conditions.join(" AND "));
    let mut statement = connection.prepare(&sql)?;
    let mut rows = statement.query(params_from_iter(values))?;
    let mut ranked: Vec<(i64, i64)> = Vec::new();
    while let Some(row) = rows.next()? {
        let opening = row.get_ref(2)?.as_str()?;
        if openings.as_ref().is_none_or(|wanted| wanted.contains(opening)) {
            ranked.push((row.get(0)?, row.get(1)?));
        }
    }
    // SQLite would sort this many through a temporary file.
    ranked.sort();
    Ok(ranked.into_iter().map(|(_, key)| CardKey(key)).collect())
}
