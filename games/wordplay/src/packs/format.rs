//! The pack file: text that anyone can read, write and pass on.
//!
//! ```text
//! # WORDPLAY pack
//! #alphabet: english
//! [Phrase]
//! BREAK THE ICE
//! #clue: What a good host does first
//! A PIECE OF CAKE
//! |
//! |  A PIECE
//! |     OF CAKE
//! |
//! ```
//!
//! Four lines that start with `|` lay out the puzzle above them. A puzzle that itself starts with
//! one of `# [ | \` is written after a `\`. The alphabet and the clues look like comments, so that
//! a version that knows neither can still play the pack.

use diskette_shared::text;

use crate::{
    lists::{self, Fault},
    puzzle::{Alphabet, Layout, Puzzle, ROWS, category, for_board},
};

const SIGNATURE: &str = "# WORDPLAY pack";
const ALPHABET: &str = "#alphabet:";
const CLUE: &str = "#clue:";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    /// The file's comment lines, which a save keeps.
    pub comments: Vec<String>,
    /// The alphabet that it names, if any. Its puzzles are written in that one, or else in English.
    pub alphabet: Option<Alphabet>,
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

/// What follows `key` on a line that starts with it, in any letter case.
fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(key.len())?;
    start.eq_ignore_ascii_case(key).then_some(rest)
}

impl Pack {
    pub fn parse(file: &str) -> Self {
        let mut ids = file.lines().filter_map(|line| value_of(ALPHABET, line.trim()));
        let alphabet = ids.find_map(|id| Alphabet::named(id).ok());
        let mut pack = Self { alphabet, ..Self::default() };
        let mut current = category("");
        let mut lines = (1..).zip(file.lines().map(str::trim)).peekable();
        while let Some((number, line)) = lines.next() {
            if line.is_empty() || line == SIGNATURE {
                continue;
            }
            if let Some(id) = value_of(ALPHABET, line) {
                match Alphabet::named(id) {
                    Ok(named) if Some(named) == alphabet => {}
                    Ok(_) => pack.fault(number, line, "A pack has only one alphabet.".into()),
                    Err(why) => pack.fault(number, line, why),
                }
            } else if value_of(CLUE, line).is_some() {
                pack.fault(number, line, "It is a clue, with no puzzle just above it.".into());
            } else if line.starts_with('#') {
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
                let (mut rows, mut clue) = (Vec::new(), None);
                while let Some(&(_, below)) = lines.peek() {
                    match (below.strip_prefix('|'), value_of(CLUE, below)) {
                        (Some(row), _) => rows.push(row),
                        (_, Some(words)) if clue.is_none() => clue = Some(words),
                        _ => break,
                    }
                    lines.next();
                }
                let text = line.strip_prefix('\\').unwrap_or(line);
                match Puzzle::written_in(alphabet.unwrap_or_default(), current.clone(), text) {
                    Ok(puzzle) => pack.add(puzzle.with_clue(clue.unwrap_or("")), rows, number),
                    Err(why) => {
                        let clue = clue.map(|clue| format!(" {CLUE}{clue}")).unwrap_or_default();
                        pack.fault(number, &format!("{line}{clue}"), why);
                    }
                }
            }
        }
        pack
    }

    /// Names another alphabet, or none, unless some puzzle could not then be played.
    pub fn set_alphabet(&mut self, alphabet: Option<Alphabet>) -> Result<(), String> {
        let letters = alphabet.unwrap_or_default();
        let respell = |puzzle: &Puzzle| {
            let unplayable = |_| format!("{} has no {letters} letter to call.", puzzle.text());
            puzzle.respelled(letters).map_err(unplayable)
        };
        self.puzzles = self.puzzles.iter().map(respell).collect::<Result<_, _>>()?;
        self.alphabet = alphabet;
        Ok(())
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
        if let Some(alphabet) = self.alphabet {
            file.extend([ALPHABET, " ", alphabet.id(), "\n"]);
        }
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
            if let Some(clue) = puzzle.clue() {
                file.extend([CLUE, " ", clue, "\n"]);
            }
        }
        file
    }
}
