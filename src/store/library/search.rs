//! Finding cards.

use rusqlite::{params_from_iter, types::Value};

use super::{CardKey, OWN, Patron};
use crate::{
    api::{LibraryOrder, LibrarySource, ResultWish},
    store::{Store, StoreFault},
};

/// The last day that a card's date may mean, since "1972.??.??" is any day of that year.
const LATEST_DAY: &str = "date + iif(date % 10000 = 0, 9999, iif(date % 100 = 0, 99, 0))";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    /// Folded like the names on the cards. Each must be part of one of the two.
    pub words: Vec<String>,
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
    fn of(patron: &Patron, search: &Search) -> Self {
        let mut filter = Self { conditions: vec!["deletion IS NULL".to_owned()], values: Vec::new() };
        if let Patron::Guest { device, player } = patron {
            filter.values.extend([device.clone().into(), player.clone().into()]);
            filter.conditions.push(format!(
                "(owner IN {OWN} OR game IN
                  (SELECT game FROM seats WHERE device = ?1 UNION ALL SELECT game FROM seats WHERE player = ?2))"
            ));
        }
        let words: Vec<_> = search.words.iter().map(|word| filter.bind(word.clone())).collect();
        filter.conditions.extend(words.iter().map(|word| format!("(instr(white, {word}) OR instr(black, {word}))")));
        filter.conditions.extend(search.result.map(|wish| result_condition(wish, &words)));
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

fn result_condition(wish: ResultWish, words: &[String]) -> String {
    let named = |side: &str| words.iter().map(|word| format!(" AND instr({side}, {word})")).collect::<String>();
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

impl Store {
    /// All cards that match, in order. One pass gives a page and the count, and a million keys take only 8 MB.
    pub fn cards(&self, patron: &Patron, search: &Search) -> Result<Vec<CardKey>, StoreFault> {
        let Filter { conditions, values } = Filter::of(patron, search);
        let rank = match search.order {
            LibraryOrder::Added => "-added_at",
            LibraryOrder::Newest => "-coalesce(date, 0)",
            LibraryOrder::Oldest => "coalesce(date, 99999999)",
        };
        let sql = format!("SELECT {rank}, key FROM library WHERE {}", conditions.join(" AND "));
        let mut ranked: Vec<(i64, i64)> = self.sql(|connection| {
            connection.prepare(&sql)?.query_map(params_from_iter(values), |row| row.try_into())?.collect()
        })?;
        // SQLite would sort this many through a temporary file.
        ranked.sort();
        Ok(ranked.into_iter().map(|(_, key)| CardKey(key)).collect())
    }
}
