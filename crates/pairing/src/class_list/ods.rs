//! The cells of an OpenDocument spreadsheet. calamine would take memory for every empty one up to the farthest.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{
    Fault, MAX_ROWS,
    sheet::MAX_COLUMNS,
    workbook::{Cells, unreadable},
};

/// A longer cell holds no name, and could be repeated all over its sheet.
const CELL_CHARACTERS: usize = 200;

/// The visible sheets of a `content.xml`, with their names.
pub fn sheets(content: &str) -> Result<Vec<(String, Cells)>, Fault> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut sheets = Vec::new();
    let mut style = None;
    let mut hidden_styles = Vec::new();
    let mut is_spreadsheet = false;
    let mut rows_left = MAX_ROWS;
    loop {
        let element = match reader.read_event().map_err(unreadable)? {
            Event::Start(element) => element,
            Event::Eof => return is_spreadsheet.then_some(sheets).ok_or(Fault::Unreadable),
            _ => continue,
        };
        match element.name().0 {
            "office:spreadsheet" => is_spreadsheet = true,
            "style:style" => style = attribute(&element, "style:name"),
            "style:table-properties" if attribute(&element, "table:display").as_deref() == Some("false") => {
                hidden_styles.extend(style.take());
            }
            "table:table" if !attribute(&element, "table:style-name").is_some_and(|it| hidden_styles.contains(&it)) => {
                let name = attribute(&element, "table:name").unwrap_or_default();
                sheets.push((name, table(&mut reader, &mut rows_left)?));
            }
            _ => {}
        }
    }
}

fn table(reader: &mut Reader<&[u8]>, rows_left: &mut usize) -> Result<Cells, Fault> {
    let mut cells = Cells::default();
    while let Some(element) = next_within(reader, "table:table")? {
        if element.name().0 != "table:table-row" {
            continue;
        }
        let texts = row(reader)?;
        if texts.iter().all(|text| text.trim().is_empty()) {
            continue;
        }
        for _ in 0..repeats(&element, "table:number-rows-repeated") {
            *rows_left = rows_left.checked_sub(1).ok_or(Fault::TooLong)?;
            let number = MAX_ROWS - *rows_left;
            texts.iter().enumerate().try_for_each(|(column, text)| cells.put(number, column, text))?;
        }
    }
    Ok(cells)
}

fn row(reader: &mut Reader<&[u8]>) -> Result<Vec<String>, Fault> {
    let mut texts = Vec::new();
    while let Some(cell) = next_within(reader, "table:table-row")? {
        let shown = text(reader, cell.name().0)?;
        let value = ["office:value", "office:date-value"].iter().find_map(|name| attribute(&cell, name));
        let is_error = ["office:value-type", "calcext:value-type"]
            .iter()
            .any(|name| attribute(&cell, name).as_deref() == Some("error"));
        let text =
            if is_error { String::new() } else { value.unwrap_or(shown).chars().take(CELL_CHARACTERS).collect() };
        let count = repeats(&cell, "table:number-columns-repeated").min(MAX_COLUMNS - texts.len());
        texts.extend(std::iter::repeat_n(text, count));
    }
    Ok(texts)
}

/// What a cell shows, without the note that may be stuck on it.
fn text(reader: &mut Reader<&[u8]>, cell: &str) -> Result<String, Fault> {
    let mut text = String::new();
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Text(part) => text.push_str(&part.xml10_content()),
            Event::GeneralRef(entity) => text.push_str(&unescape(&format!("&{};", &*entity)).map_err(unreadable)?),
            Event::Start(element) => match element.name().0 {
                "office:annotation" => _ = reader.read_to_end(element.name()).map_err(unreadable)?,
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                _ => {}
            },
            Event::End(element) if element.name().0 == cell => return Ok(text),
            Event::Eof => return Err(Fault::Unreadable),
            _ => {}
        }
    }
}

/// The next element that starts before `parent` ends.
fn next_within<'a>(reader: &mut Reader<&'a [u8]>, parent: &str) -> Result<Option<BytesStart<'a>>, Fault> {
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(element) => return Ok(Some(element)),
            Event::End(element) if element.name().0 == parent => return Ok(None),
            Event::Eof => return Err(Fault::Unreadable),
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&element.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

fn repeats(element: &BytesStart, name: &str) -> usize {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
