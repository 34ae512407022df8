//! Reads JSON: lists of puzzles, lists under categories, records and rows, however wrapped.
//!
//! Values stay as slices of the file until they are needed. That keeps their order, keeps both of
//! two equal keys, and tells the line that each is on.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;

use diskette_shared::Refusal;
use serde::de::{Deserializer as _, MapAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::names::{self, Holds};
use super::reading::{MOST_ENTRIES, Tally, check_count};
use super::rows::{MOST_CELLS, Row};
use super::settings::Settings;
use super::table;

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
    let mut walk = Walk { text, offset: 0, line: 1, tally, found: Found::default() };
    let values = Deserializer::from_str(text).into_iter::<&RawValue>().take(MOST_ENTRIES + 1);
    let values = values.collect::<Result<Vec<_>, _>>().map_err(|error| broken(&error))?;
    match values[..] {
        [value] => walk.value(value, "", 0)?,
        _ => walk.list(&values, "", 0)?,
    }

    let Found { keys, records, rows, has_groups } = walk.found;
    if has_groups {
        tally.note("Each list is read as the puzzles of the category that names it.".into());
    }
    let keys = Row { cells: keys.into_iter().map(Cow::from).collect(), ..Row::default() };
    for (rows, keys) in [(records, Some(keys)), (rows, None)] {
        if !rows.is_empty() {
            table::read_rows(rows.into_iter(), keys, None, settings, tally)?;
        }
    }
    Ok(())
}

fn broken(error: &serde_json::Error) -> Refusal {
    let advice = "Mend it there, or take each line as a puzzle with --set delimiter=none.";
    format!("The JSON cannot be read: {error}. {advice}").into()
}

/// What must wait until the whole file has been seen.
#[derive(Default)]
struct Found {
    keys: Vec<String>,
    /// Objects, with their cells in the order of the keys.
    records: Vec<Row<'static>>,
    /// Arrays in a list, or keys with their values.
    rows: Vec<Row<'static>>,
    /// Whether any plain puzzle was in a list that has a name.
    has_groups: bool,
}

struct Walk<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    tally: &'a mut Tally,
    found: Found,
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
            Some(b'"') => self.offer(value, group),
            _ => {
                let line = self.line_of(value);
                self.tally.refuse(line, value.get(), "It is not text.")
            }
        }
    }

    fn list(&mut self, values: &[&RawValue], group: &str, depth: usize) -> Result<(), Refusal> {
        for &value in values {
            let cells = if value.get().starts_with('[') { elements(value)? } else { Vec::new() };
            if (2..=MOST_CELLS).contains(&cells.len()) && !cells.iter().copied().any(is_nested) {
                let row = self.row(value, group, cells.into_iter().map(cell).collect())?;
                self.found.rows.push(row);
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
            self.offer(puzzle, &cell(category))?;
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
            for (key, value) in members {
                let row = self.row(value, group, vec![key, cell(value)])?;
                self.found.rows.push(row);
            }
            return Ok(());
        }
        let keys = &mut self.found.keys;
        let mut cells = Vec::new();
        for (key, value) in members {
            let column = keys.iter().position(|known| *known == key).unwrap_or(keys.len());
            if column == MOST_CELLS {
                return Err(format!("The JSON has more than {MOST_CELLS} different keys.").into());
            } else if column == keys.len() {
                keys.push(key);
            }
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = cell(value);
        }
        let record = self.row(object, group, cells)?;
        self.found.records.extend(Some(record).filter(|it| !it.cells.is_empty()));
        Ok(())
    }

    fn offer(&mut self, puzzle: &RawValue, group: &str) -> Result<(), Refusal> {
        self.found.has_groups |= !group.is_empty();
        let line = self.line_of(puzzle);
        self.tally.offer(line, [group, cell(puzzle).trim(), ""])
    }

    fn row(
        &mut self,
        at: &RawValue,
        group: &str,
        cells: Vec<String>,
    ) -> Result<Row<'static>, Refusal> {
        check_count(self.found.records.len() + self.found.rows.len() + 1)?;
        // One long key over many puzzles must not be copied whole for each; it is refused anyway.
        let group = group.chars().take(MOST_CELLS).collect();
        Ok(Row { line: self.line_of(at), group, cells: cells.into_iter().map(Cow::from).collect() })
    }

    /// Values are slices of the text and are met in order, so each line is counted once.
    fn line_of(&mut self, value: &RawValue) -> usize {
        let offset = value.get().as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        if let Some(passed) = self.text.get(self.offset..offset) {
            self.line += passed.matches('\n').count();
            self.offset = offset;
        }
        self.line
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

/// What an array or an object holds, in order.
fn elements(value: &RawValue) -> Result<Vec<&RawValue>, Refusal> {
    if value.get().starts_with('{') {
        return Ok(members(value)?.into_iter().map(|(_, value)| value).collect());
    }
    let all: Vec<_> = serde_json::from_str(value.get()).map_err(|error| broken(&error))?;
    check_count(all.len()).map(|()| all)
}

fn members(object: &RawValue) -> Result<Vec<Member<'_>>, Refusal> {
    let all = Deserializer::from_str(object.get()).deserialize_map(Members);
    all.map_err(|error| broken(&error)).and_then(|all| check_count(all.len()).map(|()| all))
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect()
    }
}
