//! Turns one sheet of an .xlsx or .ods workbook into text, with a tab between its cells.

use std::error::Error;
use std::io::{Cursor, Read};

use calamine::{Cell, Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use diskette_shared::{Refusal, text};

use super::{Delimiter, MOST_BYTES, Settings, Tally, clean};

type Fallible<T> = Result<T, Box<dyn Error>>;
/// A cell's row and column, and its value.
type Placed = ((u32, u32), Data);

const TOO_LARGE: &str = "it is larger than 32 MB once unpacked";

/// The text of the sheet that is asked for, or else of the only one that holds anything.
pub fn read(bytes: &[u8], settings: &mut Settings, tally: &mut Tally) -> Result<String, Refusal> {
    let mut sheets = sheets(bytes).map_err(|why| {
        let why = clean::excerpt(&why.to_string());
        format!("The workbook cannot be read: {why}. Save the list alone as CSV, and import that.")
    })?;
    sheets.retain(|(_, text)| !text.is_empty());
    let number = settings.sheet.or((sheets.len() <= 1).then_some(1));
    if let Some(number) = number.filter(|number| (1..=sheets.len().max(1)).contains(number)) {
        let (name, text) = sheets.into_iter().nth(number - 1).unwrap_or_default();
        tally.source = format!("from the sheet {}", clean::quoted(&name));
        if text.lines().any(|line| line.trim().contains('\t')) {
            settings.delimiter.get_or_insert(Delimiter::Mark(b'\t'));
        }
        return Ok(text);
    }
    let offer = |(number, (name, _)): (_, &(String, _))| {
        format!("--set sheet={number} for {}", clean::quoted(name))
    };
    let offers: Vec<_> = (1..=20).zip(&sheets).map(offer).collect();
    let count = text::count(sheets.len(), "sheet");
    Err(format!("The workbook has {count} in use. Choose with {}.", offers.join(", ")).into())
}

/// The name and the text of each sheet that is not hidden.
fn sheets(bytes: &[u8]) -> Fallible<Vec<(String, String)>> {
    let mut sheets = Vec::new();
    let mut room = MOST_BYTES;
    if measure(bytes)? {
        let mut book = Ods::new(Cursor::new(bytes))?;
        for name in visible(&book) {
            let range = book.worksheet_range(&name)?;
            let top = range.start().unwrap_or_default().0;
            let mut cells = range.used_cells();
            let cell = |(y, x, value): (_, _, &Data)| ((top + y as u32, x as u32), value.clone());
            sheets.push((name, write(|| Ok(cells.next().map(cell)), &mut room)?));
        }
    } else {
        let mut book = Xlsx::new(Cursor::new(bytes))?;
        for name in visible(&book) {
            let mut cells = book.worksheet_cells_reader(&name)?;
            let cell = |it: Cell<DataRef>| (it.get_position(), it.get_value().clone().into());
            sheets.push((name, write(|| Ok(cells.next_cell()?.map(cell)), &mut room)?));
        }
    }
    Ok(sheets)
}

fn visible<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = book.sheets_metadata().iter().filter(|it| it.typ == SheetType::WorkSheet);
    sheets.filter(|it| it.visible == SheetVisible::Visible).map(|it| it.name.clone()).collect()
}

/// Writes cells that come in reading order, so that a row's number is its line's.
fn write(mut next: impl FnMut() -> Fallible<Option<Placed>>, room: &mut usize) -> Fallible<String> {
    let mut text = String::new();
    let mut last = (0, 0);
    while let Some(((row, column), value)) = next()? {
        let cell = value.to_string().replace(['\t', '\r', '\n'], " ").replace('"', "\"\"");
        if !cell.trim().is_empty() && !matches!(value, Data::Error(_)) {
            let lines = row.saturating_sub(last.0) as usize;
            let tabs = column.saturating_sub(if lines > 0 { 0 } else { last.1 }) as usize;
            let size = lines.saturating_add(tabs).saturating_add(cell.len());
            *room = room.checked_sub(size).ok_or(TOO_LARGE)?;
            let quote = if cell.contains('"') { "\"" } else { "" };
            text.extend([&"\n".repeat(lines), &"\t".repeat(tabs), quote, &cell, quote]);
            last = (row, column);
        }
    }
    Ok(text)
}

/// Refuses a workbook that would unpack past the limit, whatever sizes it claims for its parts.
/// Says whether it is an .ods.
fn measure(bytes: &[u8]) -> Fallible<bool> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let content = archive.index_for_name("content.xml");
    let mut room = MOST_BYTES as u64;
    for index in 0..archive.len() {
        let mut part = Vec::new();
        let mut size = archive.by_index(index)?.take(room + 1).read_to_end(&mut part)? as u64;
        if size <= room && content == Some(index) {
            size = size.saturating_add(repeated_bytes(&String::from_utf8_lossy(&part)) as u64);
        }
        room = room.checked_sub(size).ok_or(TOO_LARGE)?;
    }
    Ok(content.is_some())
}

/// An .ods says once that a row, a cell or a space comes many times, and calamine makes every copy,
/// with a blank for each gap between cells. This is what they would add.
fn repeated_bytes(xml: &str) -> f64 {
    const BLANK_CELL: f64 = 4.0;
    let count = |after: &str| after.split(['"', '\'']).nth(1)?.parse::<u32>().ok().map(f64::from);
    let sum = |xml: &str, name| -> f64 {
        xml.split(name).skip(1).map(|after| count(after).unwrap_or(f64::MAX)).sum()
    };
    let mut added = 0.0;
    for table in xml.split("</table:table>") {
        let (mut y, mut height, mut width) = (0.0, 0.0, 0.0_f64);
        for row in table.split("<table:table-row").skip(1) {
            let rows = sum(row, "table:number-rows-repeated").max(1.0);
            y += rows;
            let mut x = 0.0;
            for cell in row.split("table-cell").filter(|it| it.starts_with(char::is_whitespace)) {
                let columns = sum(cell, "table:number-columns-repeated").max(1.0);
                x += columns;
                if cell.contains("value") || cell.contains("formula") {
                    let length = cell.len() as f64;
                    added += rows * columns * (length + sum(cell, " text:c=")) - length;
                    height = y;
                    width = width.max(x);
                }
            }
        }
        added += height * width * BLANK_CELL;
    }
    added
}
