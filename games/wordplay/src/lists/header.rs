//! Finds where a table's titles and header end and its puzzles begin.

use diskette_shared::Refusal;

use super::columns::{Columns, Roles};
use super::names::{self, Holds, in_capitals};
use super::rows::Row;
use super::{clean, mend};

/// How many rows may stand above a table.
pub const MOST_TITLES: usize = 20;

/// Whether a row is a remark. `#1 FAN` is not, nor is a row in the category `#Hashtag`.
pub fn is_comment(row: &Row) -> bool {
    let Some(rest) = row.cell(0).strip_prefix('#') else { return false };
    rest.starts_with(' ') || !(row.is_split() || rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The place of the row whose cells are known headings.
pub fn named(rows: &[Row]) -> Option<usize> {
    let first_split = rows.iter().position(Row::is_split)?;
    let scored = rows.iter().enumerate().take(MOST_TITLES + 1).filter(|(_, row)| row.is_split());
    let scored = scored.map(|(place, row)| (place, known_headings(row, &rows[place + 1..])));
    let mut partly_known = None;
    for (place, held) in scored {
        let has = |holds| held.contains(&holds);
        if has(Holds::Puzzles) && has(Holds::Categories) {
            return Some(place);
        }
        // "Phrase" heads a column in one list and is a category in the next.
        let row = &rows[place];
        let could_be_puzzle = row.filled().any(names::is_category);
        // "Puzzle" and "category" need no other heading to back them.
        let is_plain = row.filled().any(|it| {
            names::heading(it).is_some_and(|(held, rank)| rank == 0 && held != Holds::SomethingElse)
        });
        let is_enough = if held.len() == row.filled().count() {
            held.contains(&Holds::Puzzles)
        } else {
            (has(Holds::Puzzles) || has(Holds::Categories))
                && (held.len() > 1 || place == first_split && !could_be_puzzle && is_plain)
        };
        partly_known = partly_known.or(is_enough.then_some(place));
    }
    partly_known
}

fn known_headings(row: &Row, below: &[Row]) -> Vec<Holds> {
    let known = (0..row.cells.len()).filter_map(|column| {
        let cell = row.cell(column);
        let (holds, rank) = names::heading(cell)?;
        let mut others = below.iter().filter(|other| other.cells != row.cells);
        let is_value = rank > 0 && others.any(|other| other.cell(column) == cell);
        (!is_value).then_some((holds, in_capitals(cell) && cell.len() > 2))
    });
    let (held, capitals): (Vec<_>, Vec<_>) = known.unzip();
    // Headings are written alike; `Clue,ANSWER` is a category and a puzzle.
    if capitals.contains(&true) && capitals.contains(&false) { Vec::new() } else { held }
}

/// How many rows at the top are titles or remarks about the list, in a table with no known header.
pub fn titles(rows: &[Row]) -> usize {
    let width = mend::commonest(rows.iter().map(|row| row.filled().count()).filter(|&it| it > 1));
    let top = &rows[..rows.len().min(MOST_TITLES + 1)];
    let gap = top.windows(2).position(|pair| pair[1].line > pair[0].line + 1);
    // Where many puzzles lack a category, a lone cell at the top is one more of them.
    let lone = rows.iter().skip_while(|row| !row.is_split()).filter(|row| !row.is_split());
    let is_mostly_split = lone.count() * 3 < rows.len();
    let is_unspaced =
        rows.last().is_some_and(|row| !row.cells.iter().any(|cell| cell.starts_with(' ')));
    let is_title = |&(place, row): &(usize, &Row)| {
        let stands_apart = gap.is_some_and(|last| place <= last);
        let is_label =
            row.cell(0).ends_with(':') || names::heads(row.cell(0), Holds::SomethingElse);
        let is_sentence = row.cells.iter().skip(1).all(|cell| cell.starts_with(' '))
            && !row.filled().any(names::is_category)
            && names::speaks_of_a_list(&row.text());
        is_comment(row)
            || is_sentence && is_unspaced
            || width > 1 && is_mostly_split && !row.is_split() && !row.cell(0).is_empty()
            || stands_apart && (row.filled().count() < width || is_label)
    };
    top.iter().enumerate().take_while(is_title).count()
}

/// Whether the first row is a header in words that are not known, judging by the rows under it.
pub fn stands_out(rows: &[Row], columns: Columns) -> Result<bool, Refusal> {
    let (Columns::Named(Roles { puzzle, category, .. }), [first, rest @ ..]) = (columns, rows)
    else {
        return Ok(false);
    };
    let its_category_is_real = category.is_some_and(|column| {
        let name = first.cell(column);
        names::is_category(name) || rest.iter().any(|row| row.cell(column) == name)
    });
    if its_category_is_real || rest.len() < 2 {
        return Ok(false);
    }
    let alone_lacks = |column: usize, quality: fn(&str) -> bool| {
        let having = rest.iter().filter(|row| quality(row.cell(column))).count();
        !first.cell(column).is_empty()
            && !quality(first.cell(column))
            && having * 10 > rest.len() * 9
    };
    let has_digit = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    let mut others = (0..first.cells.len()).filter(|&it| it != puzzle && Some(it) != category);
    let has_capital = |cell: &str| cell.starts_with(char::is_uppercase);
    let is_small =
        category.is_some_and(|it| alone_lacks(it, has_capital)) && alone_lacks(puzzle, has_capital);
    let is_generic = first.filled().all(|cell| ["key", "value"].contains(&&*cell.to_lowercase()));
    if is_small
        || is_generic
        || alone_lacks(puzzle, in_capitals)
        || others.any(|column| alone_lacks(column, has_digit))
    {
        return Ok(true);
    }
    if first.filled().all(|cell| !cell.contains(' ')) && alone_lacks(puzzle, |it| it.contains(' '))
    {
        let row = format!("Line {}, {}", first.line, clean::quoted(&first.text()));
        let advice = "Say which with --set header=yes or --set header=no.";
        return Err(format!("{row}, may be a header or a puzzle. {advice}").into());
    }
    Ok(false)
}
