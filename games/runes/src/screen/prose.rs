//! Words set in a column, and read a page at a time if they do not fit.

use diskette_shared::{Action, Canvas, Role, ratatui::layout::Rect, text, widgets::Scroll};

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

    /// Rows that are never given up, for the caller to draw on: see [`Scroll::in_view`].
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

    /// Draws the part that `scroll` has reached, and names the `next` key if there is more. Returns how many lines
    /// there are in all.
    pub fn draw_scrolled(
        mut self,
        canvas: &mut Canvas,
        area: Rect,
        scroll: &mut Scroll,
        next: Action,
    ) -> usize {
        self.squeeze(area.height);
        let lines = self.lines.len();
        let in_view = scroll.fit(lines, area.height);
        let rows = in_view.len() as u16;
        self.lines.drain(..in_view.start);
        self.draw(canvas, Rect { height: rows, ..area });
        if in_view.len() < lines {
            let more = format!("{} for more", canvas.key_name(next));
            canvas.right(
                area,
                rows,
                if scroll.has_more() { &more } else { "↑ to look back" },
                Role::Dim,
            );
        }
        lines
    }
}
