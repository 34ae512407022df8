//! The account of a list: how it was read, what it begins with, and what was left out.

use std::collections::BTreeMap;

use diskette_shared::Refusal;
use diskette_shared::text::{count, thousands};

use super::clean;
use crate::puzzle::Puzzle;

/// A line that could not be used, or that calls for a remark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub text: String,
    pub why: String,
}

/// The whole report, which is a refusal if there are no puzzles.
pub fn of(
    puzzles: &[Puzzle],
    duplicates: usize,
    mut lines: Vec<String>,
    remarks: &[Fault],
    refused: &[Fault],
) -> Result<String, Refusal> {
    lines.extend(grouped(remarks, |line, text, what| format!("Line {line}, {text}, {what}.")));
    lines.extend(preview(puzzles));
    lines.extend(grouped(refused, |line, text, why| format!("Line {line} refused, {text}: {why}")));
    let account = lines.join("\n");
    if puzzles.is_empty() {
        return Err(format!("The list has no puzzles that can be used.\n{account}").into());
    }
    let (taken, duplicates) = (count(puzzles.len(), "puzzle"), count(duplicates, "duplicate"));
    let refused = thousands(refused.len() as u64);
    Ok(format!("{taken} taken, {duplicates}, {refused} refused.\n{account}"))
}

/// The first puzzles, and one with accents, which shows whether the encoding is right.
fn preview(puzzles: &[Puzzle]) -> Vec<String> {
    let show = |puzzle: &Puzzle| {
        let clue = puzzle.clue().map(|clue| format!(", clue {}", clean::quoted(clue)));
        format!("{} ({}){}", puzzle.text(), puzzle.category(), clue.unwrap_or_default())
    };
    let (first, rest) = puzzles.split_at(puzzles.len().min(3));
    let mut shown: Vec<String> = first.iter().map(show).collect();
    if shown.iter().all(|line| line.is_ascii()) {
        shown.extend(rest.iter().map(show).find(|line| !line.is_ascii()));
    }
    let leads = ["First puzzle", "Second", "Third", "With accents"];
    leads.iter().zip(shown).map(|(lead, puzzle)| format!("{lead}: {puzzle}")).collect()
}

/// Tells of the first line with each reason, and counts the others. Reasons that differ only in a
/// number or in what they quote are the same.
fn grouped(faults: &[Fault], tell: fn(usize, &str, &str) -> String) -> Vec<String> {
    const NAMED: usize = 5;
    let mut groups: BTreeMap<String, Vec<&Fault>> = BTreeMap::new();
    for fault in faults {
        let words = fault.why.split('"').step_by(2).flat_map(str::chars);
        groups.entry(words.filter(char::is_ascii_lowercase).collect()).or_default().push(fault);
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| group[0].line);
    let mut lines = Vec::new();
    for group in groups {
        lines.push(tell(group[0].line, &clean::quoted(&group[0].text), &group[0].why));
        let name = |it: &&Fault| format!("{} {}", it.line, clean::quoted(&it.text));
        let named: Vec<_> = group[1..].iter().take(NAMED).map(name).collect();
        if !named.is_empty() {
            let more = count(group.len() - 1, "more line");
            let end = if group.len() - 1 > NAMED { " and so on" } else { "" };
            lines.push(format!("Likewise {more}: {}{end}.", named.join(", ")));
        }
    }
    lines
}
