//! Where a puzzle's characters stand on the board.

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub const ROWS: usize = 4;
/// The boxes in each middle row of the usual board, and of the widest.
pub const COLUMNS: usize = 14;
pub const MOST_COLUMNS: usize = 20;

/// The columns that a row has on a board so wide. The first and last rows lack the corners.
pub fn span(row: usize, columns: usize) -> Range<usize> {
    if row == 0 || row == ROWS - 1 { 1..columns - 1 } else { 0..columns }
}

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
    /// The width of the board that it stands on.
    columns: usize,
}

impl<'a> Pieces<'a> {
    fn of(text: &'a str, after_hyphens: bool, columns: usize) -> Self {
        let mut start = 0;
        let pieces = text.split_inclusive(|c| c == ' ' || (c == '-' && after_hyphens));
        let ranges = pieces.map(|piece| {
            let range = start..start + piece.trim_end().len();
            start += piece.len();
            range
        });
        Self { text, ranges: ranges.filter(|range| !range.is_empty()).collect(), columns }
    }

    /// A text cut as finely as may be, on the narrowest board that it can have. The board grows
    /// only for a word that is longer than the usual one is wide.
    fn on_own_board(text: &'a str) -> Self {
        let mut pieces = Self::of(text, true, COLUMNS);
        if pieces.longest() > COLUMNS {
            while pieces.columns < MOST_COLUMNS && !pieces.fit() {
                pieces.columns += 1;
            }
        }
        pieces
    }

    fn longest(&self) -> usize {
        self.ranges.iter().map(|range| boxes(&self.text[range.clone()])).max().unwrap_or(0)
    }

    fn fit(&self) -> bool {
        self.pour(&(0..ROWS), self.columns).is_some()
    }

    /// The text of a run of pieces.
    fn run(&self, from: usize, to: usize) -> &'a str {
        if from < to { &self.text[self.ranges[from].start..self.ranges[to - 1].end] } else { "" }
    }

    /// Fills each row of `band` in turn with at most `widest` characters.
    fn pour(&self, band: &Range<usize>, widest: usize) -> Option<Cuts> {
        let mut cuts = [0; ROWS + 1];
        for row in 0..ROWS {
            let room =
                if band.contains(&row) { span(row, self.columns).len().min(widest) } else { 0 };
            let ends = cuts[row] + 1..=self.ranges.len();
            let fitting = ends.take_while(|&end| boxes(self.run(cuts[row], end)) <= room);
            cuts[row + 1] = fitting.last().unwrap_or(cuts[row]);
        }
        (cuts[ROWS] == self.ranges.len()).then_some(cuts)
    }

    /// The fewest rows, made as even as they can be.
    fn balance(&self) -> Option<Layout> {
        let band = BANDS.iter().find(|band| self.pour(band, self.columns).is_some())?;
        let cuts = (1..=self.columns).find_map(|widest| self.pour(band, widest))?;
        Some(Layout(std::array::from_fn(|row| self.centred(cuts[row], cuts[row + 1]))))
    }

    /// A run of pieces as a row of a layout.
    fn centred(&self, from: usize, to: usize) -> String {
        let words = self.run(from, to);
        indented(self.columns.saturating_sub(boxes(words)) / 2, words)
    }
}

fn boxes(text: &str) -> usize {
    text.chars().count()
}

fn indented(indent: usize, words: &str) -> String {
    if words.is_empty() { String::new() } else { " ".repeat(indent) + words }
}

/// How many boxes wide the board is for a tidy text, or why the text cannot be put on one.
pub fn columns_for(text: &str) -> Result<usize, String> {
    let pieces = Pieces::on_own_board(text);
    let (columns, longest) = (pieces.columns, pieces.longest());
    if pieces.fit() {
        Ok(columns)
    } else if longest > columns {
        Err(format!(
            "It has a word of {longest} characters, and the widest row has {columns} boxes."
        ))
    } else {
        let outer = columns - 2;
        Err(format!(
            "It does not fit the board's rows of {outer}, {columns}, {columns} and {outer} boxes."
        ))
    }
}

impl Layout {
    /// The words in order, each row centred. A hyphenated word is broken only if it must be.
    pub fn automatic(text: &str) -> Option<Self> {
        let pieces = Pieces::on_own_board(text);
        Pieces::of(text, false, pieces.columns).balance().or_else(|| pieces.balance())
    }

    /// Whether this shows all of `text` and nothing else, on the board and broken where it may be.
    pub fn shows(&self, text: &str) -> bool {
        self.cuts(&Pieces::on_own_board(text)).is_some()
    }

    fn cuts(&self, pieces: &Pieces) -> Option<Cuts> {
        let mut cuts = [0; ROWS + 1];
        for (row, line) in self.0.iter().enumerate() {
            let words = line.trim_start_matches(' ');
            let span = span(row, pieces.columns);
            let on_board = self.indent(row) >= span.start && boxes(line) <= span.end;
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
        let pieces = Pieces::on_own_board(text);
        let cuts = self.cuts(&pieces)?;
        let (start, end) = (cuts[row], *cuts.get(row + 2)?);
        let cut =
            cuts[row + 1].checked_add_signed(words).filter(|cut| (start..=end).contains(cut))?;
        let mut moved = self.clone();
        moved.0[row] = pieces.centred(start, cut);
        moved.0[row + 1] = pieces.centred(cut, end);
        moved.shows(text).then_some(moved)
    }
}
