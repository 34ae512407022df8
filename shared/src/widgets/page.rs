//! A long text to be read from the top.

use ratatui::layout::Rect;

use super::Scroll;
use crate::{Canvas, Event, Role, text};

/// Shows a text that may not fit, and scrolls it with the arrows, the page keys and the wheel.
///
/// Each line of the text is a paragraph. One that starts with `# ` is a heading. In one that holds
/// a tab, what comes before the tab is a term, set in a column of its own.
///
/// ```
/// # use diskette_shared::{Canvas, widgets::Page};
/// fn draw(page: &mut Page, canvas: &mut Canvas) {
///     page.draw(canvas, canvas.area(), "# Spells\nweb\tHolds a foe still.\nfireball\tDoes not.");
/// }
/// # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/example.rs")); }
/// # assert!(example::drawn(|canvas| draw(&mut Page::new(), canvas)).contains("fireball  Does not."));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Page {
    scroll: Scroll,
}

impl Page {
    /// A page scrolled to its top.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many rows `text` needs at this width, to size a box for it.
    pub fn rows(text: &str, columns: u16) -> u16 {
        u16::try_from(lay_out(text, columns.into()).len()).unwrap_or(u16::MAX)
    }

    /// Scrolls if the event asks for it, and says whether it did.
    pub fn handle(&mut self, event: &Event) -> bool {
        self.scroll.handle(event)
    }

    /// Draws the part of `text` that is in view. If there is more, the last row says so.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, text: &str) {
        let lines = lay_out(text, area.width.into());
        let in_view = self.scroll.fit(lines.len(), area.height);
        let rows = in_view.len();
        for (row, (term, line, role)) in (0..).zip(&lines[in_view]) {
            canvas.row(area, row, &[(term.as_str(), Role::Accent), (line, *role)]);
        }
        if rows < lines.len() {
            let more = if self.scroll.has_more() { "more ↓" } else { "↑ back" };
            canvas.right(area, rows as u16, more, Role::Dim);
        }
    }
}

fn lay_out(source: &str, columns: usize) -> Vec<(String, &str, Role)> {
    let paragraphs: Vec<_> = source.lines().collect();
    let mut lines = Vec::new();
    for run in paragraphs.chunk_by(|a, b| a.contains('\t') && b.contains('\t')) {
        let terms = run.iter().filter_map(|line| line.split_once('\t'));
        let widest = terms.map(|(term, _)| text::width(term) + 2).max();
        let indent = widest.unwrap_or(0).min(columns / 2);
        for paragraph in run {
            let (term, body) = paragraph.split_once('\t').unwrap_or(("", paragraph));
            let (body, role) =
                body.strip_prefix("# ").map_or((body, Role::Text), |b| (b, Role::Title));
            let mut term = term;
            if text::width(term) >= indent && !term.is_empty() {
                lines.push((std::mem::take(&mut term).to_owned(), "", role));
            }
            for line in text::wrap(body, columns - indent) {
                let term = std::mem::take(&mut term);
                lines.push((
                    format!("{term}{}", " ".repeat(indent - text::width(term))),
                    line,
                    role,
                ));
            }
        }
    }
    lines
}
