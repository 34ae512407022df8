//! The scrolling transcript.

use ratatui::layout::Rect;

use crate::{Canvas, Event, Remark, Role, Tone, layout, text};

/// Shows the transcript with the newest words last, and scrolls back with PgUp and the wheel.
///
/// ```
/// # use diskette_shared::{Canvas, widgets::Log};
/// fn draw(log: &mut Log, canvas: &mut Canvas) {
///     log.draw(canvas, canvas.area(), canvas.transcript());
/// }
/// # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/example.rs")); }
/// # assert!(example::drawn(|canvas| draw(&mut Log::new(), canvas)).contains("A tower"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Log {
    commands: bool,
    /// How many lines the view is scrolled back from the end.
    back: usize,
    rows: usize,
}

impl Log {
    /// A log of the game's words alone, in which all but the latest answer is dimmed.
    pub fn new() -> Self {
        Self::default()
    }

    /// A log that also shows each command, after a blank line and a `>`, and that sets a heading
    /// apart from the words above it.
    pub fn with_commands() -> Self {
        Self { commands: true, ..Self::default() }
    }

    /// Scrolls if the event asks for it, and says whether it did.
    pub fn handle(&mut self, event: &Event) -> bool {
        let down = super::scrolled(event, self.rows);
        down.inspect(|down| self.back = self.back.saturating_add_signed(-down)).is_some()
    }

    /// Goes back to the newest words.
    pub fn show_latest(&mut self) {
        self.back = 0;
    }

    /// Draws `remarks`, and returns the part of `area` that is left below them. To tell a story
    /// slowly, leave the last few off the end of [`Canvas::transcript`].
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, remarks: &[Remark]) -> Rect {
        self.rows = area.height.into();
        let lines = self.lines_from_end(remarks, area.width.into(), self.back + self.rows);
        self.back = self.back.min(lines.len().saturating_sub(self.rows));
        let shown = &lines[self.back..lines.len().min(self.back + self.rows)];
        for (row, &(lead, line, role)) in (0..).zip(shown.iter().rev()) {
            canvas.row(area, row, &[(lead, role), (line, role)]);
        }
        if self.back > 0 {
            canvas.right(area, area.height.saturating_sub(1), " PgDn for more ", Role::Selected);
        }
        let used = shown.len() as u16;
        layout::split_top(area, used).1
    }

    /// Whether the answer to the latest command is too long to be seen whole in `area`.
    pub fn overflows(&self, area: Rect, remarks: &[Remark]) -> bool {
        let latest = remarks.rsplit(|said| said.tone() == Tone::Command).next().unwrap_or_default();
        let rows = area.height.into();
        self.lines_from_end(latest, area.width.into(), rows + 1).len() > rows
    }

    /// Wraps only as much as can be seen, so that a long game draws as quickly as a short one.
    fn lines_from_end<'a>(
        &self,
        remarks: &'a [Remark],
        columns: usize,
        wanted: usize,
    ) -> Vec<(&'static str, &'a str, Role)> {
        let mut lines = Vec::new();
        let mut stale = false;
        for (place, remark) in remarks.iter().enumerate().rev() {
            if lines.len() >= wanted {
                break;
            }
            let role = match remark.tone() {
                Tone::Command if self.commands => {
                    let command = text::wrap(remark.text(), columns.saturating_sub(2));
                    lines.extend(command.into_iter().rev().map(|line| ("> ", line, Role::Accent)));
                    lines.push(("", "", Role::Text));
                    continue;
                }
                Tone::Command => {
                    stale = true;
                    continue;
                }
                _ if stale => Role::Dim,
                Tone::Plain => Role::Text,
                Tone::Heading => Role::Title,
                Tone::Good => Role::Good,
                Tone::Bad => Role::Bad,
                Tone::Aside => Role::Dim,
            };
            let wrapped = text::wrap(remark.text(), columns);
            lines.extend(wrapped.into_iter().rev().map(|line| ("", line, role)));
            let follows_words =
                remarks[..place].last().is_some_and(|above| above.tone() != Tone::Command);
            if self.commands && remark.tone() == Tone::Heading && follows_words {
                lines.push(("", "", Role::Text));
            }
        }
        lines
    }
}
