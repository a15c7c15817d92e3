//! The cells of a spreadsheet's own file.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, Xlsx};

use super::{
    Fault, MAX_ROWS, MAX_UNPACKED_MEGABYTES,
    names::as_class,
    ods,
    sheet::{MAX_COLUMNS, Row, Sheet, tidy},
};

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls` files.
const OLE: &[u8] = b"\xd0\xcf\x11\xe0";
const MAX_XLS_CELLS: usize = (MAX_UNPACKED_MEGABYTES << 20) / size_of::<Data>();

/// Whether a file is for [`read_workbook`](super::read_workbook), and no text.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OLE)
}

pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    let named = if bytes.starts_with(OLE) { xls(bytes)? } else { zipped(bytes)? };
    let sheet = |(name, cells): (String, Cells)| Sheet {
        class: as_class(&name).map(str::to_owned),
        ..Sheet::new(cells.0.into_values().collect())
    };
    Ok(named.into_iter().map(sheet).collect())
}

/// The rows that have something in them, so that a stray cell far away takes no more memory than any other.
#[derive(Default)]
pub struct Cells(BTreeMap<usize, Row>);

impl Cells {
    pub fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), Fault> {
        let text = tidy(text);
        if column < MAX_COLUMNS && !text.is_empty() {
            let cells = self.0.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        if self.0.len() > MAX_ROWS { Err(Fault::TooLong) } else { Ok(()) }
    }

    fn put_value(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Fault> {
        if matches!(value, Data::Error(_)) { Ok(()) } else { self.put(row, column, &value.to_string()) }
    }
}

fn zipped(bytes: &[u8]) -> Result<Vec<(String, Cells)>, Fault> {
    if is_too_large(bytes).map_err(unreadable)? {
        return Err(Fault::TooLarge);
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let Ok(content) = archive.by_name("content.xml") else { return xlsx(bytes) };
    ods::sheets(&io::read_to_string(content).map_err(unreadable)?)
}

fn xlsx(bytes: &[u8]) -> Result<Vec<(String, Cells)>, Fault> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let names = visible(workbook.sheets_metadata());
    let read = |name: String| {
        let mut cells = Cells::default();
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            cells.put_value(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        Ok((name, cells))
    };
    names.into_iter().map(read).collect()
}

fn xls(bytes: &[u8]) -> Result<Vec<(String, Cells)>, Fault> {
    // calamine lays out all sheets at once, with every empty cell between the first and the last.
    if stated_cells(bytes) > MAX_XLS_CELLS {
        return Err(Fault::TooLarge);
    }
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(unreadable)?;
    let names = visible(workbook.sheets_metadata());
    let read = |name: String| {
        let mut cells = Cells::default();
        for (row, column, value) in workbook.worksheet_range(&name).map_err(unreadable)?.used_cells() {
            cells.put_value(row, column, value)?;
        }
        Ok((name, cells))
    };
    names.into_iter().map(read).collect()
}

/// By the `Dimensions` record of each sheet: its first row and the one after its last, the same of columns, and a zero.
fn stated_cells(xls: &[u8]) -> usize {
    let area = |record: &[u8]| match *record {
        [0, 2, 14, 0, top_0, top_1, 0, 0, end_0, end_1, end_2 @ 0..=1, 0, left, 0, right_0, right_1 @ 0..=1, 0, 0] => {
            let rows =
                u32::from_le_bytes([end_0, end_1, end_2, 0]).saturating_sub(u32::from_le_bytes([top_0, top_1, 0, 0]));
            let columns = u16::from_le_bytes([right_0, right_1]).saturating_sub(left.into());
            rows as usize * usize::from(columns)
        }
        _ => 0,
    };
    xls.windows(18).map(area).fold(0, usize::saturating_add)
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown =
        |sheet: &&calamine::Sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

pub fn unreadable<Cause>(_: Cause) -> Fault {
    Fault::Unreadable
}

/// By unpacking it, since the sizes that an archive states need not be true.
fn is_too_large(bytes: &[u8]) -> io::Result<bool> {
    let limit = (MAX_UNPACKED_MEGABYTES as u64) << 20;
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut size = 0;
    for index in 0..archive.len() {
        size += io::copy(&mut archive.by_index(index)?.take(limit + 1), &mut io::sink())?;
        if size > limit {
            return Ok(true);
        }
    }
    Ok(false)
}
