//! Reads JSON: lists of puzzles, lists under categories, records and rows, however wrapped.
//!
//! Values stay as slices of the file until they are needed. That keeps their order, keeps both of
//! two equal keys, and tells the line that each is on.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;

use diskette_shared::Refusal;
use serde::de::{self, Deserializer as _, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::SAMPLE;
use super::names::{self, Holds};
use super::reading::{MOST_ENTRIES, Tally, too_many};
use super::rows::{MOST_CELLS, Row};
use super::settings::Settings;
use super::table::Table;

const DEEPEST: usize = 16;

/// Keys that wrap a list without naming its category, besides the headings in [`names`].
const WRAPPERS: [&str; 7] = ["data", "list", "entries", "results", "rows", "records", "values"];

/// Whether the text is meant as JSON. A plain list may start with `[Category]`.
pub fn is_json(text: &str, file_name: &str) -> bool {
    let extension = Path::new(file_name).extension().unwrap_or_default().to_ascii_lowercase();
    let is_named = ["json", "jsonl", "ndjson"].iter().any(|known| extension == *known);
    let text = text.trim_start();
    let opens = |bracket, next: &[char]| {
        text.strip_prefix(bracket).is_some_and(|rest: &str| rest.trim_start().starts_with(next))
    };
    opens('{', &['"', '}']) || opens('[', &['"', '{', '[', ']']) || is_named
}

/// Reads one JSON value, or several in a row as JSON Lines has them.
pub fn read(text: &str, settings: &Settings, tally: &mut Tally) -> Result<(), Refusal> {
    tally.read_as("JSON");
    let mut walk = Walk { text, offset: 0, line: 1, keys: Vec::new(), found: Vec::new() };
    let values = Deserializer::from_str(text).into_iter::<&RawValue>().take(MOST_ENTRIES + 1);
    let values = values.collect::<Result<Vec<_>, _>>().map_err(|error| broken(&error))?;
    match values[..] {
        [value] => walk.value(value, "", 0)?,
        _ => walk.list(&values, "", 0)?,
    }

    let Walk { keys, found, .. } = walk;
    let keys = Row { line: 0, cells: keys.into_iter().map(Cow::from).collect() };
    let mut tables = [(Shape::Record, Some(keys)), (Shape::Row, None)].map(|(shape, keys)| {
        let rows = found.iter().filter(|it| it.shape == shape).take(SAMPLE);
        let mut sample: Vec<Row> = rows.map(|it| it.row.clone()).collect();
        let before = sample.len();
        let table = (before > 0).then(|| Table::survey(&mut sample, keys, None, settings, tally));
        (table, before - sample.len())
    });
    if found.iter().any(|it| it.shape == Shape::Text && !it.group.is_empty()) {
        tally.note("Each list is read as the puzzles of the category that names it.".into());
    }
    for Found { shape, group, row } in found {
        let (table, rows_above) = match shape {
            Shape::Record => &mut tables[0],
            Shape::Row => &mut tables[1],
            Shape::Text => {
                tally.offer(row.line, &group, row.cell(0))?;
                continue;
            }
            Shape::Other => {
                tally.refuse(row.line, row.cell(0), "It is not text.")?;
                continue;
            }
        };
        match table {
            Some(Err(refusal)) => return Err(refusal.clone()),
            Some(Ok(table)) if *rows_above == 0 => table.take(row, Some(&group), tally)?,
            _ => *rows_above -= 1,
        }
    }
    Ok(())
}

fn broken(error: &serde_json::Error) -> Refusal {
    format!(
        "The JSON cannot be read: {error}. Mend it there, or if the list is not JSON, say what \
         parts its columns, as in --set delimiter=comma or --set delimiter=none."
    )
    .into()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// A string in a list.
    Text,
    /// A number, a truth value or a null in a list.
    Other,
    /// An object, its cells in the order of the walk's keys.
    Record,
    /// An array in a list, or a key and its value.
    Row,
}

/// Something that should hold a puzzle, and the category of the list that it was in.
struct Found {
    shape: Shape,
    group: String,
    row: Row<'static>,
}

struct Walk<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    keys: Vec<String>,
    found: Vec<Found>,
}

type Member<'a> = (String, &'a RawValue);

impl Walk<'_> {
    fn value(&mut self, value: &RawValue, group: &str, depth: usize) -> Result<(), Refusal> {
        if depth > DEEPEST {
            return Err(format!("The JSON is nested more than {DEEPEST} deep.").into());
        }
        match value.get().as_bytes().first() {
            Some(b'[') => self.list(&elements(value)?, group, depth),
            Some(b'{') => self.object(value, group, depth),
            Some(b'"') => self.keep(Shape::Text, value, group, vec![cell(value)]),
            _ => self.keep(Shape::Other, value, group, vec![value.get().to_owned()]),
        }
    }

    fn list(&mut self, values: &[&RawValue], group: &str, depth: usize) -> Result<(), Refusal> {
        for &value in values {
            let cells = if value.get().starts_with('[') { elements(value)? } else { Vec::new() };
            if (2..=MOST_CELLS).contains(&cells.len()) && !cells.iter().copied().any(is_nested) {
                self.keep(Shape::Row, value, group, cells.into_iter().map(cell).collect())?;
            } else {
                self.value(value, group, depth + 1)?;
            }
        }
        Ok(())
    }

    fn object(&mut self, object: &RawValue, group: &str, depth: usize) -> Result<(), Refusal> {
        let (nested, plain): (Vec<_>, Vec<_>) =
            members(object)?.into_iter().partition(|&(_, value)| is_nested(value));
        if let (Some(puzzles), Some(categories)) =
            (headed(&nested, Holds::Puzzles), headed(&nested, Holds::Categories))
            && self.side_by_side(puzzles, categories)?
        {
            return Ok(());
        }
        // Beside a list, "name" and "title" name the list; "puzzle" and "answer" are still puzzles.
        let is_label = |key: &str| ["name", "title"].contains(&&*key.to_lowercase());
        let has_puzzle =
            plain.iter().any(|(key, _)| !is_label(key) && names::heads(key, Holds::Puzzles));
        if nested.is_empty() || has_puzzle && depth > 0 {
            return self.flat(object, plain, group, depth);
        }
        let label = plain.iter().find(|(key, _)| depth > 0 && is_label(key)).map(|&(_, it)| it);
        let label = headed(&plain, Holds::Categories).or(label).map(cell);
        let group = label.as_deref().unwrap_or(group);
        let has_puzzle_list =
            nested.iter().any(|(key, _)| is_wrapper(key) && names::heads(key, Holds::Puzzles));
        for (key, value) in &nested {
            // What stands beside the list of puzzles, such as "meta" or "tags", is about it.
            let is_aside = ["meta", "metadata", "info", "tags", "settings"].contains(&key.as_str())
                || has_puzzle_list && names::heads(key, Holds::Categories);
            let is_id = value.get().starts_with('{') && key.bytes().all(|it| it.is_ascii_digit());
            // "phrases" alone wraps the list; among other categories it is one of them.
            let wraps = is_wrapper(key)
                && !(names::is_category(key) && nested.len() > 1 && label.is_none());
            if !is_aside {
                self.value(value, if wraps || is_id { group } else { key }, depth + 1)?;
            }
        }
        Ok(())
    }

    /// Reads `{"category": [...], "puzzle": [...]}`, as data tools write it, if it is that.
    fn side_by_side(&mut self, puzzles: &RawValue, categories: &RawValue) -> Result<bool, Refusal> {
        let (puzzles, categories) = (elements(puzzles)?, elements(categories)?);
        let pair_up = puzzles.len() == categories.len()
            && !puzzles.iter().chain(&categories).copied().any(is_nested);
        for (puzzle, category) in puzzles.into_iter().zip(categories).filter(|_| pair_up) {
            self.keep(Shape::Text, puzzle, &cell(category), vec![cell(puzzle)])?;
        }
        Ok(pair_up)
    }

    /// An object of plain values is one record, unless its keys are themselves the list.
    fn flat(
        &mut self,
        object: &RawValue,
        members: Vec<Member>,
        group: &str,
        depth: usize,
    ) -> Result<(), Refusal> {
        let is_heading = |key: &str| names::heading(key).is_some() && !names::is_category(key);
        let is_mapping =
            depth == 0 && !members.iter().take(MOST_CELLS).any(|(key, _)| is_heading(key));
        if is_mapping || members.len() > MOST_CELLS {
            return members.into_iter().try_for_each(|(key, value)| {
                self.keep(Shape::Row, value, group, vec![key, cell(value)])
            });
        }
        let mut cells = Vec::new();
        for (key, value) in members {
            let column =
                self.keys.iter().position(|known| *known == key).unwrap_or(self.keys.len());
            if column == MOST_CELLS {
                return Err(format!(
                    "The JSON's records have more than {MOST_CELLS} different keys."
                )
                .into());
            } else if column == self.keys.len() {
                self.keys.push(key);
            }
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = cell(value);
        }
        if cells.is_empty() { Ok(()) } else { self.keep(Shape::Record, object, group, cells) }
    }

    fn keep(
        &mut self,
        shape: Shape,
        at: &RawValue,
        group: &str,
        cells: Vec<String>,
    ) -> Result<(), Refusal> {
        if self.found.len() == MOST_ENTRIES {
            return Err(too_many());
        }
        // Values are slices of the text and are met in order, so each line is counted once.
        let offset = at.get().as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        if let Some(passed) = self.text.get(self.offset..offset) {
            self.line += passed.matches('\n').count();
            self.offset = offset;
        }
        let row = Row { line: self.line, cells: cells.into_iter().map(Cow::from).collect() };
        // One long key over many puzzles must not be copied whole for each; it is refused anyway.
        let group = group.chars().take(MOST_CELLS).collect();
        self.found.push(Found { shape, group, row });
        Ok(())
    }
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

fn is_wrapper(key: &str) -> bool {
    let is_lower_case = !key.starts_with(char::is_uppercase);
    let is_heading = names::heading(key)
        .is_some_and(|(holds, rank)| holds != Holds::SomethingElse && (is_lower_case || rank < 2));
    is_heading || WRAPPERS.contains(&key)
}

fn headed<'a>(members: &[Member<'a>], holds: Holds) -> Option<&'a RawValue> {
    let heads = |key: &str| is_wrapper(key) && names::heads(key, holds);
    members.iter().find(|(key, _)| heads(key)).map(|&(_, value)| value)
}

/// A plain value as a cell would hold it.
fn cell(value: &RawValue) -> String {
    match value.get() {
        "null" => String::new(),
        // Only half of a surrogate pair can fail here, and the mark has the puzzle refused.
        text if text.starts_with('"') => {
            serde_json::from_str(text).unwrap_or_else(|_| format!("{text}\u{fffd}"))
        }
        other => other.to_owned(),
    }
}

fn elements(value: &RawValue) -> Result<Vec<&RawValue>, Refusal> {
    Ok(members(value)?.into_iter().map(|(_, value)| value).collect())
}

/// What an object or an array holds, in order. An array's keys are empty.
fn members(value: &RawValue) -> Result<Vec<Member<'_>>, Refusal> {
    Deserializer::from_str(value.get())
        .deserialize_any(Members)
        .map_err(|error| if error.is_data() { too_many() } else { broken(&error) })
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object or an array")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        bounded(|| Ok(array.next_element()?.map(|value| (String::new(), value))))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        bounded(|| object.next_entry())
    }
}

fn bounded<T, E: de::Error>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let all = std::iter::from_fn(|| next().transpose()).take(MOST_ENTRIES + 1);
    let all = all.collect::<Result<Vec<T>, E>>()?;
    if all.len() > MOST_ENTRIES { Err(E::custom("too many values")) } else { Ok(all) }
}
