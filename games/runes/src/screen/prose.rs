//! Words set in a column, and read a page at a time if they do not fit.

use diskette_shared::{Canvas, Event, KeyCode, Role, ratatui::layout::Rect, text};

use super::actions::NEXT;

/// Wrapped lines, which can be measured before they are drawn.
pub struct Prose {
    width: usize,
    lines: Vec<(String, Role)>,
}

impl Prose {
    pub fn new(width: u16) -> Self {
        Self { width: width.into(), lines: Vec::new() }
    }

    pub fn add(&mut self, words: &str, role: Role) -> &mut Self {
        let lines = text::wrap(words, self.width).into_iter();
        self.lines.extend(lines.map(|line| (line.to_owned(), role)));
        self
    }

    /// An empty line, which is given up if that makes the words fit.
    pub fn gap(&mut self) -> &mut Self {
        self.add("", Role::Text)
    }

    /// Adds centred lines of about equal length, so that the last is not left with one word.
    pub fn add_centred(&mut self, words: &str, role: Role) -> &mut Self {
        let full = text::wrap(words, self.width);
        let even = text::wrap(words, self.width.min(text::width(words) / full.len().max(1) + 5));
        for line in if even.len() == full.len() { even } else { full } {
            let indent = " ".repeat(self.width.saturating_sub(text::width(line)) / 2);
            self.lines.push((indent + line, role));
        }
        self
    }

    /// Rows that are never given up, for the caller to draw on: see [`Scroll::row_from_end`].
    pub fn reserve(&mut self, rows: usize) -> &mut Self {
        self.lines.extend(std::iter::repeat_n((" ".to_owned(), Role::Text), rows));
        self
    }

    pub fn rows(&self) -> u16 {
        self.lines.len() as u16
    }

    /// Gives up empty lines, last first, if that brings it down to `rows`.
    pub fn squeeze(&mut self, rows: u16) {
        let excess = usize::from(self.rows().saturating_sub(rows));
        let gaps: Vec<_> =
            (0..self.lines.len()).filter(|&at| self.lines[at].0.is_empty()).collect();
        if excess <= gaps.len() {
            for &gap in gaps.iter().rev().take(excess) {
                self.lines.remove(gap);
            }
        }
    }

    /// Draws as many lines as fit.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        for (row, (line, role)) in (0..area.height).zip(&self.lines) {
            canvas.row(area, row, &[(line, *role)]);
        }
    }
}

/// How far some prose has been read.
#[derive(Default)]
pub struct Scroll {
    top: usize,
    /// What the last drawing found: how many lines there were, how many it showed, and whether any
    /// were left over.
    lines: usize,
    shown: usize,
    more: bool,
}

impl Scroll {
    pub fn has_more(&self) -> bool {
        self.more
    }

    pub fn page_down(&mut self) {
        (self.top, self.more) = (self.top + self.shown, false);
    }

    /// Where in `area` the line so far from the end was last drawn, if it was in view.
    pub fn row_from_end(&self, area: Rect, back: usize) -> Option<Rect> {
        let row = self.lines.checked_sub(back + self.top).filter(|&row| row < self.shown)?;
        area.rows().nth(row)
    }

    /// Answers the wheel and the keys that scroll.
    pub fn handle(&mut self, event: &Event) {
        let down = match event {
            Event::Scroll(notches) => isize::from(*notches),
            Event::Key(key) => match key.code() {
                KeyCode::Up | KeyCode::Char('k' | 'w') => -1,
                KeyCode::Down | KeyCode::Char('j' | 's') => 1,
                KeyCode::PageUp => -(self.shown as isize),
                KeyCode::PageDown => self.shown as isize,
                _ => 0,
            },
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(down);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, mut prose: Prose) {
        prose.squeeze(area.height);
        let fits = prose.rows() <= area.height;
        let rows = area.height.saturating_sub((!fits).into());
        (self.lines, self.shown) = (prose.lines.len(), rows.into());
        self.top = self.top.min(prose.lines.len().saturating_sub(self.shown));
        self.more = self.top + self.shown < prose.lines.len();
        prose.lines.drain(..self.top);
        prose.draw(canvas, Rect { height: rows, ..area });
        if !fits {
            let more = format!("{} for more", canvas.key_name(NEXT));
            canvas.right(area, rows, if self.more { &more } else { "↑ to look back" }, Role::Dim);
        }
    }
}
