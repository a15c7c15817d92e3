//! The cells of a spreadsheet's own file.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::{
    Fault, MAX_UNPACKED_MEGABYTES,
    names::as_class,
    sheet::{MAX_COLUMNS, Row, Sheet, tidy},
};

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls` files.
const OLE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether a file is for [`read_workbook`](super::read_workbook), and no text.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OLE)
}

pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    if bytes.starts_with(ZIP) && is_too_large(bytes).map_err(|_| Fault::Unreadable)? {
        return Err(Fault::TooLarge);
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| Fault::Unreadable)?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let read = |sheet: &calamine::Sheet| {
        let rows = rows(&mut workbook, &sheet.name).map_err(|_| Fault::Unreadable)?;
        Ok(Sheet { class: as_class(&sheet.name).map(str::to_owned), ..Sheet::new(rows) })
    };
    listed.iter().map(read).collect()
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

fn rows(workbook: &mut Sheets<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>, calamine::Error> {
    let mut rows = BTreeMap::<usize, Row>::new();
    let mut put = |row: usize, column: usize, value: &Data| {
        if column < MAX_COLUMNS && !matches!(value, Data::Empty | Data::Error(_)) {
            let cells = rows.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = tidy(&value.to_string());
        }
    };
    if let Sheets::Xlsx(workbook) = workbook {
        // A range would take memory for every empty cell between the list and a stray one far away.
        let mut cells = workbook.worksheet_cells_reader(sheet)?;
        while let Some(cell) = cells.next_cell()? {
            let (row, column) = cell.get_position();
            put(row as usize, column as usize, &cell.get_value().clone().into());
        }
    } else {
        workbook.worksheet_range(sheet)?.used_cells().for_each(|(row, column, value)| put(row, column, value));
    }
    Ok(rows.into_values().collect())
}
