//! Where a puzzle's characters stand on the board.

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub const ROWS: usize = 4;
pub const COLUMNS: usize = 14;
/// The columns that each row has: 12, 14, 14 and 12 boxes.
pub const SPANS: [Range<usize>; ROWS] = [1..13, 0..14, 0..14, 1..13];

/// The rows that an automatic layout may use, the most compact and central first.
const BANDS: [Range<usize>; 5] = [1..2, 1..3, 0..3, 1..4, 0..4];

/// The four rows as a picture: each is indented with spaces from the board's left edge.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout(pub [String; ROWS]);

/// Row `r` holds the pieces from `cuts[r]` up to `cuts[r + 1]`.
type Cuts = [usize; ROWS + 1];

/// A text cut at every place where a row may break.
struct Pieces<'a> {
    text: &'a str,
    ranges: Vec<Range<usize>>,
}

impl<'a> Pieces<'a> {
    fn of(text: &'a str, after_hyphens: bool) -> Self {
        let mut start = 0;
        let pieces = text.split_inclusive(|c| c == ' ' || (c == '-' && after_hyphens));
        let ranges = pieces.map(|piece| {
            let range = start..start + piece.trim_end().len();
            start += piece.len();
            range
        });
        Self { text, ranges: ranges.filter(|range| !range.is_empty()).collect() }
    }

    /// The text of a run of pieces.
    fn run(&self, from: usize, to: usize) -> &'a str {
        if from < to { &self.text[self.ranges[from].start..self.ranges[to - 1].end] } else { "" }
    }

    /// Fills each row of `band` in turn with at most `widest` characters.
    fn pour(&self, band: &Range<usize>, widest: usize) -> Option<Cuts> {
        let mut cuts = [0; ROWS + 1];
        for (row, span) in SPANS.iter().enumerate() {
            let room = if band.contains(&row) { span.len().min(widest) } else { 0 };
            let ends = cuts[row] + 1..=self.ranges.len();
            let fitting = ends.take_while(|&end| boxes(self.run(cuts[row], end)) <= room);
            cuts[row + 1] = fitting.last().unwrap_or(cuts[row]);
        }
        (cuts[ROWS] == self.ranges.len()).then_some(cuts)
    }

    /// The fewest rows, made as even as they can be.
    fn balance(&self) -> Option<Layout> {
        let band = BANDS.iter().find(|band| self.pour(band, COLUMNS).is_some())?;
        let cuts = (1..=COLUMNS).find_map(|widest| self.pour(band, widest))?;
        Some(Layout(std::array::from_fn(|row| centred(self.run(cuts[row], cuts[row + 1])))))
    }
}

fn boxes(text: &str) -> usize {
    text.chars().count()
}

fn indented(indent: usize, words: &str) -> String {
    if words.is_empty() { String::new() } else { " ".repeat(indent) + words }
}

fn centred(words: &str) -> String {
    indented(COLUMNS.saturating_sub(boxes(words)) / 2, words)
}

/// Says why a tidy text cannot be put on the board, if it cannot.
pub fn check_fit(text: &str) -> Result<(), String> {
    let pieces = Pieces::of(text, true);
    if pieces.pour(&(0..ROWS), COLUMNS).is_some() {
        return Ok(());
    }
    let longest = pieces.ranges.iter().map(|range| boxes(&text[range.clone()])).max();
    Err(match longest {
        Some(long) if long > COLUMNS => {
            format!("It has a word of {long} characters, and the widest row has {COLUMNS} boxes.")
        }
        _ => "It does not fit the board's rows of 12, 14, 14 and 12 boxes.".to_owned(),
    })
}

impl Layout {
    /// The words in order, each row centred. A hyphenated word is broken only if it must be.
    pub fn automatic(text: &str) -> Option<Self> {
        Pieces::of(text, false).balance().or_else(|| Pieces::of(text, true).balance())
    }

    /// Whether this shows all of `text` and nothing else, on the board and broken where it may be.
    pub fn shows(&self, text: &str) -> bool {
        self.cuts(&Pieces::of(text, true)).is_some()
    }

    fn cuts(&self, pieces: &Pieces) -> Option<Cuts> {
        let mut cuts = [0; ROWS + 1];
        for (row, line) in self.0.iter().enumerate() {
            let words = line.trim_start_matches(' ');
            let on_board = self.indent(row) >= SPANS[row].start && boxes(line) <= SPANS[row].end;
            let mut ends = cuts[row]..=pieces.ranges.len();
            let end = ends.find(|&end| pieces.run(cuts[row], end) == words);
            cuts[row + 1] = end.filter(|_| on_board || line.is_empty())?;
        }
        (cuts[ROWS] == pieces.ranges.len()).then_some(cuts)
    }

    fn indent(&self, row: usize) -> usize {
        self.0[row].chars().take_while(|&c| c == ' ').count()
    }

    /// The same with one row moved right by `boxes`, or left, if it stays on the board.
    pub fn shifted(&self, text: &str, row: usize, boxes: isize) -> Option<Self> {
        let mut moved = self.clone();
        let indent = self.indent(row).checked_add_signed(boxes)?;
        moved.0[row] = indented(indent, self.0[row].trim_start());
        moved.shows(text).then_some(moved)
    }

    /// The same with `words` more words on `row`, taken from the row below, or with fewer. Both
    /// rows are centred afresh.
    pub fn rebroken(&self, text: &str, row: usize, words: isize) -> Option<Self> {
        let pieces = Pieces::of(text, true);
        let cuts = self.cuts(&pieces)?;
        let (start, end) = (cuts[row], *cuts.get(row + 2)?);
        let cut =
            cuts[row + 1].checked_add_signed(words).filter(|cut| (start..=end).contains(cut))?;
        let mut moved = self.clone();
        moved.0[row] = centred(pieces.run(start, cut));
        moved.0[row + 1] = centred(pieces.run(cut, end));
        moved.shows(text).then_some(moved)
    }
}
