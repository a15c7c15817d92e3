//! Finds the players in a class list, however a person, a spreadsheet or a school's software wrote it. Show what was
//! found before anybody is entered: every row is there, and one that may be wrong has a [`Doubt`].
//!
//! ```
//! use touchmove_pairing::class_list;
//!
//! let list = class_list::read_text("Kl.;Name;Vorname\n4b;Alder;Mina\n", None)?;
//! assert_eq!(list.pupils[0].name, "Mina Alder");
//! assert_eq!(list.pupils[0].class.as_deref(), Some("4b"));
//! # Ok::<(), class_list::Fault>(())
//! ```

mod cells;
mod columns;
mod names;
mod ods;
mod pupils;
mod sheet;
mod titles;
mod workbook;

use std::{error::Error, fmt};

use columns::Layout;
pub use pupils::{Doubt, Pupil};
use sheet::Sheet;
pub use workbook::is_workbook;

/// The most rows with something in them.
pub const MAX_ROWS: usize = 2_000;
/// The most that the files in a workbook may hold when they are unpacked.
pub const MAX_UNPACKED_MEGABYTES: usize = 16;

/// What was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    /// For each column its title, or else its first value.
    pub columns: Vec<String>,
    /// The columns that make a name, in their order.
    pub chosen: Vec<usize>,
    /// No title settles which columns those are.
    pub is_guess: bool,
    /// In the order of the list.
    pub pupils: Vec<Pupil>,
}

/// Why nothing was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is another kind of file, or a workbook that is damaged or has a password.
    Unreadable,
    /// There are no names.
    Empty,
    /// There are more than [`MAX_ROWS`].
    TooLong,
    /// A workbook holds more than [`MAX_UNPACKED_MEGABYTES`].
    TooLarge,
}

/// Reads a list that was typed, pasted or saved as CSV. `chosen` names the columns, if somebody has corrected the guess.
pub fn read_text(text: &str, chosen: Option<&[usize]>) -> Result<ClassList, Fault> {
    let is_document = ["%PDF", "{\\rtf", "<"].iter().any(|start| text.trim_start().starts_with(start));
    if is_document || text.trim_end_matches('\0').contains('\0') {
        return Err(Fault::Unreadable);
    }
    read(vec![cells::split(text)], chosen)
}

/// Reads every visible sheet of an `.xlsx`, `.xls` or `.ods` file. `chosen` is as for [`read_text`].
pub fn read_workbook(bytes: &[u8], chosen: Option<&[usize]>) -> Result<ClassList, Fault> {
    read(workbook::sheets(bytes)?, chosen)
}

fn read(sheets: Vec<Sheet>, chosen: Option<&[usize]>) -> Result<ClassList, Fault> {
    if sheets.iter().map(|sheet| sheet.rows.len()).sum::<usize>() > MAX_ROWS {
        return Err(Fault::TooLong);
    }
    let sheets = sheets.into_iter().filter(|sheet| !sheet.rows.is_empty()).map(Sheet::unfolded);
    let mut lists: Vec<_> = sheets.map(|sheet| (Layout::guess(&sheet), sheet)).collect();
    // A workbook may also have a cover, notes or results.
    let is_list = |(layout, sheet): &(Layout, Sheet)| layout.is_titled || sheet.class.is_some();
    lists.sort_by_key(|list| !is_list(list));
    let (first, _) = lists.first().ok_or(Fault::Empty)?;
    let guessed = first.names.clone();
    let mut found = ClassList {
        columns: first.labels.clone(),
        chosen: chosen.unwrap_or(&guessed).to_vec(),
        is_guess: false,
        pupils: Vec::new(),
    };
    for (index, list) in lists.iter_mut().enumerate() {
        let is_aside = index > 0 && !is_list(list);
        let (layout, sheet) = list;
        if let Some(chosen) = chosen.filter(|_| layout.names == guessed) {
            layout.choose(chosen);
        }
        let doubt = if is_aside { Some(Doubt::OtherSheet) } else { layout.has_rival.then_some(Doubt::Column) };
        found.is_guess |= layout.is_guess && !is_aside;
        let pupils = pupils::find(sheet, layout).into_iter();
        found.pupils.extend(pupils.map(|pupil| Pupil { doubt: pupil.doubt.or(doubt), ..pupil }));
    }
    match found.pupils.len() {
        0 if chosen.is_none() => Err(Fault::Empty),
        ..=MAX_ROWS => Ok(found),
        _ => Err(Fault::TooLong),
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable => write!(f, "this is neither a plain list nor a workbook that can be opened"),
            Self::Empty => write!(f, "there are no names"),
            Self::TooLong => write!(f, "there are more than {MAX_ROWS} rows"),
            Self::TooLarge => write!(f, "the workbook unpacks to more than {MAX_UNPACKED_MEGABYTES} MB"),
        }
    }
}

impl Error for Fault {}
