//! The pack file: text that anyone can read, write and pass on.
//!
//! ```text
//! # WORDPLAY pack
//! [Phrase]
//! BREAK THE ICE
//! A PIECE OF CAKE
//! |
//! |  A PIECE
//! |     OF CAKE
//! |
//! ```
//!
//! Four lines that start with `|` lay out the puzzle above them. A puzzle that itself starts with
//! one of `# [ | \` is written after a `\`.

use diskette_shared::text;

use crate::{
    lists::{self, Fault},
    puzzle::{Layout, Puzzle, ROWS, category, for_board},
};

const SIGNATURE: &str = "# WORDPLAY pack";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    /// The file's comment lines, which a save keeps.
    pub comments: Vec<String>,
    pub puzzles: Vec<Puzzle>,
    pub faults: Vec<Fault>,
}

/// A file's text, if it is a pack of ours and not a list of some other kind. A text editor may have
/// saved it in another encoding.
pub fn recognise(bytes: &[u8]) -> Option<String> {
    let text = lists::text_of(bytes)?;
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    // A JSON array on one line has brackets round it too.
    let not_json = |name: &str| !name.is_empty() && !name.trim_start().starts_with(['"', '{', '[']);
    let has_layouts = || text.contains("\n|");
    let looks_ours = || {
        first.and_then(heading).is_some_and(not_json)
            && (has_layouts() || !lists::has_markup(&text))
    };
    (text.trim_start().starts_with(SIGNATURE) || looks_ours()).then_some(text)
}

fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']')
}

impl Pack {
    pub fn parse(file: &str) -> Self {
        let mut pack = Self::default();
        let mut current = category("");
        let mut lines = (1..).zip(file.lines().map(str::trim)).peekable();
        while let Some((number, line)) = lines.next() {
            if line.is_empty() || line == SIGNATURE {
                continue;
            }
            if line.starts_with('#') {
                pack.comments.push(text::clean_line(line));
            } else if let Some(name) = heading(line) {
                current = category(name);
            } else if line.starts_with('|') {
                pack.fault(
                    number,
                    line,
                    "It is a row of a layout, with no puzzle above it.".into(),
                );
            } else {
                let next_row = || lines.next_if(|(_, line)| line.starts_with('|'));
                let rows = std::iter::from_fn(next_row).map(|(_, row)| &row[1..]).collect();
                match Puzzle::new(current.clone(), line.strip_prefix('\\').unwrap_or(line)) {
                    Ok(puzzle) => pack.add(puzzle, rows, number),
                    Err(why) => pack.fault(number, line, why),
                }
            }
        }
        pack
    }

    /// A faulty layout costs only the layout.
    fn add(&mut self, puzzle: Puzzle, rows: Vec<&str>, line: usize) {
        if rows.is_empty() {
            return self.puzzles.push(puzzle);
        }
        let picture = rows.join("|");
        let row = |row: &str| " ".repeat(row.len() - row.trim_start().len()) + &for_board(row);
        let layout = <[&str; ROWS]>::try_from(rows).map(|rows| Layout(rows.map(row)));
        if let Some(arranged) = layout.ok().and_then(|layout| puzzle.arranged(layout).ok()) {
            return self.puzzles.push(arranged);
        }
        let why = "This layout does not show the puzzle above it, so the automatic one is used.";
        self.fault(line + 1, &picture, why.to_owned());
        self.puzzles.push(puzzle);
    }

    fn fault(&mut self, line: usize, text: &str, why: String) {
        self.faults.push(Fault { line, text: text::clean_line(text), why });
    }

    /// The text of the file. Lines that could not be used are kept as comments.
    pub fn write(&self) -> String {
        let mut file = format!("{SIGNATURE}\n");
        for comment in &self.comments {
            file.extend([comment, "\n"]);
        }
        for fault in &self.faults {
            file.extend(["# Not used: ", &fault.text, "\n"]);
        }
        let mut current = None;
        for puzzle in &self.puzzles {
            if current.replace(puzzle.category()) != Some(puzzle.category()) {
                file.extend(["\n[", puzzle.category(), "]\n"]);
            }
            let escape = if puzzle.text().starts_with(['#', '[', '|', '\\']) { "\\" } else { "" };
            file.extend([escape, puzzle.text(), "\n"]);
            for row in puzzle.own_layout().iter().flat_map(|layout| &layout.0) {
                file.extend(["|", row, "\n"]);
            }
        }
        file
    }
}
