//! Reads a table: CSV and its kin, and the records of a JSON file.

use std::collections::BTreeSet;

use diskette_shared::{Refusal, text};

use super::columns::{self, Columns, Roles};
use super::reading::{COMMENT, TITLE, Tally};
use super::rows::{Row, rows};
use super::settings::{Settings, mark_name};
use super::{SAMPLE, clean, header, mend, names};

/// Reads text whose cells are parted by `mark`.
pub fn read(text: &str, mark: u8, settings: &Settings, tally: &mut Tally) -> Result<(), Refusal> {
    tally.read_as(&format!("a table with a {} between its columns", mark_name(mark)));
    let width = mend::commonest(rows(text, mark).take(SAMPLE).map(|row| row.cells.len()));
    let is_declaration = |row: &Row| row.line == 1 && row.cell(0).starts_with("sep=");
    let mut pieces = rows(text, mark).filter(|row| !is_declaration(row)).peekable();
    let rows = std::iter::from_fn(|| {
        let mut row = pieces.next()?;
        pieces.next_if(|next| mend::rejoin(&mut row, next, width));
        Some(row)
    });
    read_rows(rows, None, Some(mark), settings, tally)
}

/// Reads rows that were parted by `mark`, or that came from JSON, perhaps under `keys`.
pub fn read_rows<'a>(
    mut rows: impl Iterator<Item = Row<'a>>,
    keys: Option<Row<'a>>,
    mark: Option<u8>,
    settings: &Settings,
    tally: &mut Tally,
) -> Result<(), Refusal> {
    // The table's shape is learned from its first rows, less its titles and header.
    let mut sample: Vec<Row> = rows.by_ref().take(SAMPLE).collect();
    let (mut header, columns) = match keys {
        Some(keys) => (Some(keys), settings.columns),
        None => take_top(&mut sample, settings, tally)?,
    };
    let mut body: Vec<Row> = sample.clone();
    body.retain(|row| header.is_some() || !header::is_comment(row));
    for row in &mut body {
        mend::debris(row, fewest_cells(header.as_ref()));
    }
    let width = match (&header, mark) {
        (Some(header), _) => header.cells.len(),
        (None, Some(mark)) => mend::width(&body, mark),
        (None, None) => usize::MAX,
    };
    if let Some(mark) = mark {
        body.retain_mut(|row| mend::narrow(row, width, mark) || settings.columns.is_some());
    }
    let columns = match columns {
        Some(columns) => columns,
        None if sample.is_empty() => return Err("There are no puzzles under the header.".into()),
        None => columns::choose(header.as_ref(), &body)?,
    };
    if header.is_none() && settings.header.is_none() && header::stands_out(&body, columns)? {
        let line = body.remove(0).line;
        header = sample.iter().position(|row| row.line == line).map(|it| sample.remove(it));
    }

    let is_given = settings.columns.is_some();
    let categories = BTreeSet::new();
    let mut table = Table { columns, header, mark, width, is_given, categories, carried: None };
    table.learn_categories(&body);
    table.explain(tally);
    sample.into_iter().chain(rows).try_for_each(|row| table.take(row, tally))
}

/// What has been learned about a table from its first rows.
struct Table<'a> {
    columns: Columns,
    header: Option<Row<'a>>,
    /// The delimiter, unless the cells came from JSON and so cannot have been broken apart.
    mark: Option<u8>,
    width: usize,
    /// Whether the columns were given by a flag, and so hold in rows of any width.
    is_given: bool,
    categories: BTreeSet<String>,
    /// The latest category, in a table that names each just once, at the top of its group.
    carried: Option<String>,
}

impl Table<'_> {
    fn learn_categories(&mut self, body: &[Row]) {
        let Columns::Named(Roles { category: Some(column), .. }) = self.columns else { return };
        let named = || body.iter().map(|row| row.cell(column)).filter(|name| !name.is_empty());
        self.categories = named().map(str::to_owned).collect();
        let count = named().count();
        let starts_named = body.first().is_some_and(|row| !row.cell(column).is_empty());
        if starts_named && count > 1 && count == self.categories.len() && count * 2 <= body.len() {
            self.carried = Some(String::new());
        }
    }

    fn explain(&self, tally: &mut Tally) {
        if let Some(header) = self.header.as_ref().filter(|header| header.line > 0) {
            tally.note(format!("Line {} is the header.", header.line));
        }
        let name = |column: usize| match self.header.as_ref().map(|header| header.cell(column)) {
            None | Some("") => (column + 1).to_string(),
            Some(heading) => format!("{} ({})", column + 1, clean::quoted(heading)),
        };
        let Columns::Named(roles) = self.columns else {
            return tally.note("Every cell is a puzzle, under any category that heads it.".into());
        };
        let mut told = vec![format!("Column {} is the puzzle", name(roles.puzzle))];
        for (column, role) in roles.named().skip(1) {
            told.push(format!("column {} the {role}", name(column)));
        }
        tally.note(format!("{}.", text::list(&told)));
        let heading = self.header.as_ref().zip(roles.category).map(|(it, column)| it.cell(column));
        if roles.clue.is_none() && heading.is_some_and(names::heads_clues) {
            let flag = Roles { category: None, clue: roles.category, ..roles }.flag();
            tally.note(format!("A category is always shown. For clues on demand, use {flag}."));
        }
        if self.carried.is_some() {
            tally.note("An empty category is taken from the row above.".into());
        }
    }

    /// Passes on the puzzle in a row.
    fn take(&mut self, mut row: Row, tally: &mut Tally) -> Result<(), Refusal> {
        let header = self.header.as_ref();
        // Lists that were joined end to end repeat their header.
        let is_header = header.is_some_and(|header| header.cells == row.cells);
        if is_header || header::is_comment(&row) && (header.is_none() || !row.is_split()) {
            return tally.remark(row.line, &row.text(), COMMENT);
        }
        if header.is_none() && self.width > 2 && self.mark.is_some() && row.cells.len() == 1 {
            let why = "It is not a whole row. If the next line is the rest of it, join them.";
            return tally.refuse(row.line, &row.text(), why);
        }
        let is_straight = self.straighten(&mut row);
        let Columns::Named(roles) = self.columns else {
            let mut filled = (0..row.cells.len()).filter(|&column| !row.cell(column).is_empty());
            return filled.try_for_each(|column| {
                let category = header.map_or("", |header| header.cell(column));
                tally.offer(row.line, [category, row.cell(column), ""])
            });
        };
        if !is_straight {
            let why = format!(
                "It has {} fields where {} were expected. Put quotation marks around a field that \
                 holds the delimiter, or use {} to ignore the rest.",
                row.cells.len(),
                self.width,
                roles.flag()
            );
            return tally.refuse(row.line, &row.text(), &why);
        }
        let cell = |column: Option<usize>| clean::unguarded(column.map_or("", |it| row.cell(it)));
        let mut category = cell(roles.category);
        if let Some(carried) = &mut self.carried {
            if !category.is_empty() {
                carried.clone_from(&category);
            }
            category.clone_from(carried);
        }
        if row.cell(roles.puzzle).is_empty() {
            let why = format!("It has no puzzle in column {}.", roles.puzzle + 1);
            return tally.refuse(row.line, &row.text(), &why);
        }
        let category = if category.is_empty() { &row.group } else { &category };
        tally.offer(row.line, [category, &cell(Some(roles.puzzle)), &cell(roles.clue)])
    }

    /// Lines up a row that has too many cells. Says whether its columns can now be trusted.
    fn straighten(&self, row: &mut Row) -> bool {
        let Some(mark) = self.mark else { return true };
        mend::debris(row, fewest_cells(self.header.as_ref()));
        if mend::narrow(row, self.width, mark) {
            return true;
        }
        let Columns::Named(Roles { puzzle, category: Some(category), .. }) = self.columns else {
            return self.is_given;
        };
        let is_category = |cell: &str| self.categories.contains(cell) || names::is_category(cell);
        // A category in its usual place shows that the puzzle before it is whole.
        if puzzle < category && is_category(row.cell(category)) {
            return true;
        }
        let end = if category == 0 { 0 } else { row.cells.len() - 1 };
        let ends_well = self.width == 2 && (self.is_given || is_category(row.cell(end)));
        ends_well && mend::gather(row, category == 0, mark) || self.is_given
    }
}

fn fewest_cells(header: Option<&Row>) -> usize {
    header.map_or(2, |header| header.cells.len())
}

/// Removes the titles, and the header if there plainly is one. Returns that, and the columns if
/// they are settled already.
fn take_top<'a>(
    sample: &mut Vec<Row<'a>>,
    settings: &Settings,
    tally: &mut Tally,
) -> Result<(Option<Row<'a>>, Option<Columns>), Refusal> {
    let named = header::named(sample).filter(|_| settings.header != Some(false));
    let titles = named.unwrap_or_else(|| header::titles(sample));
    for title in sample.drain(..titles) {
        tally.remark(title.line, &title.text(), TITLE)?;
    }
    let may_be_across = named.is_none() && settings.header != Some(false);
    let across = (may_be_across && columns::are_all_categories(sample)).then_some(Columns::All);
    let columns = settings.columns.or(across);
    let is_across = columns == Some(Columns::All) && sample.len() > 1;
    let has_header = settings.header.unwrap_or(named.is_some() || is_across);
    Ok(((has_header && !sample.is_empty()).then(|| sample.remove(0)), columns))
}
