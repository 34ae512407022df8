//! Reads a list with one puzzle a line, perhaps numbered, perhaps under headings.

use std::collections::BTreeSet;

use diskette_shared::Refusal;

use super::names::{self, Holds, in_capitals};
use super::paired::{Side, is_paired};
use super::reading::{COMMENT, TITLE, Tally};
use super::rows::{ends_in_entity, is_rule, quoted_cell};
use super::settings::Settings;
use super::{SAMPLE, clean};

/// A line that holds something.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    follows_gap: bool,
}

/// Reads text that has no columns.
pub fn read(text: &str, settings: &Settings, tally: &mut Tally) -> Result<(), Refusal> {
    tally.read_as("one puzzle a line");
    let sample: Vec<Line> = lines(text).filter(|it| !is_comment(it.text)).take(SAMPLE).collect();
    if settings.delimiter.is_none() && are_categories(&sample) {
        let advice = "If each line is a puzzle, say so with --set delimiter=none.";
        return Err(format!("The list seems to hold categories but no puzzles. {advice}").into());
    }
    let titles = match settings.header {
        Some(has_header) => usize::from(has_header),
        None => titles(&sample),
    };
    let last_title = sample.iter().take(titles).next_back().map_or(0, |line| line.number);
    let entries = || sample.iter().skip(titles).filter(|line| marked_heading(line.text).is_none());
    let bulleted =
        entries().filter(|it| after_bullet(it.text).is_some()).count() * 2 > entries().count();
    // A category's bare name heads a block, unless the list marks its headings or has no blocks.
    let has_blocks = entries().any(|line| !line.follows_gap)
        && !sample.iter().any(|line| marked_heading(line.text).is_some());

    let unlisted = |text| after_bullet(text).filter(|_| bulleted).unwrap_or(text);
    let side = Side::find(&entries().map(|it| unlisted(it.text)).collect::<Vec<_>>(), settings)?;
    if let Some(side) = side {
        let end = if side == Side::First { "first" } else { "last" };
        tally.note(format!("Each line has its category {end}."));
    }
    let is_asked_for = settings.delimiter.is_some() || settings.columns.is_some();

    let mut category = "";
    let mut lines = lines(text).peekable();
    while let Some(line) = lines.next() {
        let heads_bullets = bulleted
            && after_bullet(line.text).is_none()
            && lines.peek().is_some_and(|next| after_bullet(next.text).is_some());
        let is_bare_heading =
            line.follows_gap && (heads_bullets || has_blocks && names::is_category(line.text));
        let bare_heading = is_bare_heading.then_some(line.text);
        if is_comment(line.text) || side.is_some_and(|side| side.is_header(line.text)) {
            tally.remark(line.number, line.text, COMMENT)?;
        } else if line.number <= last_title {
            tally.remark(line.number, line.text, TITLE)?;
        } else if let Some(heading) = marked_heading(line.text).or(bare_heading) {
            if marked_heading(line.text).is_none() {
                tally.remark(line.number, heading, "is the category of the lines below it")?;
            }
            category = heading;
        } else {
            let text = unlisted(line.text);
            if side.is_none() && !is_asked_for && is_paired(text) {
                let whole = "was taken whole; --set columns=puzzle,category would part it";
                tally.remark(line.number, text, whole)?;
            }
            let (category, text) =
                side.and_then(|side| side.split(text)).unwrap_or((category, text));
            let cell = quoted_cell(text, '\n').map_or(text.into(), |(cell, _)| cell);
            tally.offer(line.number, [category, &clean::unguarded(&cell), ""])?;
        }
    }
    Ok(())
}

/// Whether the text has bullets, entities or tags, which a list may have but a pack does not.
pub fn has_markup(text: &str) -> bool {
    lines(text).take(SAMPLE).filter(|line| !is_comment(line.text)).any(|line| {
        let has_entity =
            line.text.match_indices(';').any(|(at, _)| ends_in_entity(&line.text[..at]));
        has_entity || line.text.contains("</") || after_bullet(line.text).is_some()
    })
}

/// Whether the lines are a table's categories that have lost their puzzles.
fn are_categories(sample: &[Line]) -> bool {
    let known = sample.iter().map(|line| line.text).filter(|text| names::is_category(text));
    let is_headed = sample.first().is_some_and(|line| line.text.eq_ignore_ascii_case("category"));
    let count = known.clone().count();
    is_headed || count * 2 > sample.len() && known.collect::<BTreeSet<_>>().len() < count
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut follows_gap = true;
    text.lines().zip(1..).filter_map(move |(line, number)| {
        let text = without_empty_cells(line);
        let line = Line { number, text, follows_gap };
        follows_gap = is_rule(text);
        (!follows_gap).then_some(line)
    })
}

/// A spreadsheet pads a single column with the delimiters of its empty neighbours.
fn without_empty_cells(line: &str) -> &str {
    let padding = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let line = line.trim_start_matches(padding);
    let text = line.trim_end_matches(padding);
    if line[text.len()..].starts_with(';') && ends_in_entity(text) {
        &line[..=text.len()]
    } else {
        text
    }
}

fn is_comment(line: &str) -> bool {
    let rest = line.strip_prefix('#').or_else(|| line.strip_prefix("//"));
    rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
        && !line.starts_with("## ")
}

/// The category in `[Films]`, `## Films`, `Category: Films` or `Films:`.
fn marked_heading(line: &str) -> Option<&str> {
    let labelled = || {
        let (label, name) = line.split_once(':')?;
        let is_label = label.trim().eq_ignore_ascii_case("category");
        if name.is_empty() { Some(label) } else { is_label.then_some(name) }
    };
    let bracketed = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    bracketed.or_else(|| line.strip_prefix("## ")).or_else(labelled)
}

/// What follows `- `, `* `, `12. ` or `12) `.
fn after_bullet(line: &str) -> Option<&str> {
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let bullets: &[char] =
        if unnumbered.len() < line.len() { &['.', ')'] } else { &['-', '*', '•', '–'] };
    let rest = unnumbered.strip_prefix(bullets)?;
    rest.starts_with(char::is_whitespace).then(|| rest.trim_start())
}

/// How many lines at the top are a title or a column's heading.
fn titles(sample: &[Line]) -> usize {
    const MOST: usize = 4;
    let top = sample.iter().take(MOST + 1).take_while(|line| marked_heading(line.text).is_none());
    let top: Vec<&Line> = top.collect();
    // "Proverbs" is left to be the category of what follows it, and so is "Phrase" among others.
    let categories = sample.iter().filter(|line| names::is_category(line.text)).count();
    let is_heading = |line: &Line| {
        names::heads(line.text, Holds::Puzzles)
            && (!names::is_category(line.text)
                || categories == 1 && line.text.eq_ignore_ascii_case("phrase"))
    };
    if let Some(heading) = top.iter().position(|line| line.follows_gap && is_heading(line)) {
        return heading + 1;
    }
    let block = 1 + top.iter().skip(1).take_while(|line| !line.follows_gap).count();
    let is_set_off = !top.is_empty() && block <= MOST && block < sample.len();
    let (above, rest) = sample.split_at(if is_set_off { block } else { sample.len().min(1) });
    if rest.len() < above.len().max(2) || above.iter().any(|line| names::is_category(line.text)) {
        return 0;
    }
    let entries = || rest.iter().filter(|line| marked_heading(line.text).is_none());
    let alone_lacks = |quality: fn(&str) -> bool| {
        !above.iter().any(|line| quality(line.text)) && entries().all(|line| quality(line.text))
    };
    let says_so = above.iter().any(|line| names::speaks_of_a_list(line.text));
    let is_over_headings = above.len() == 1 && marked_heading(rest[0].text).is_some();
    let looks_so = is_over_headings
        || alone_lacks(in_capitals)
        || alone_lacks(|text| after_bullet(text).is_some());
    let signs = [is_set_off, says_so, looks_so].into_iter().filter(|&sign| sign).count();
    if signs > 1 && !top.is_empty() { above.len() } else { 0 }
}
