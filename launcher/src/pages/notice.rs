//! The notices at the top of the page.

use std::time::Duration;

use diskette_shared::{Canvas, Role, ratatui::layout::Rect, text};

use crate::context::Context;

/// A warning stays at least this long, however busy the keys are.
const TIME_TO_READ: Duration = Duration::from_secs(2);

/// Each notice on show, and when it may be swept away.
#[derive(Default)]
pub struct Notices(Vec<(String, Duration)>);

impl Notices {
    /// Shows what is new, in place of whatever has had its time.
    pub fn collect(&mut self, context: &mut Context) {
        if context.notices.is_empty() {
            return;
        }
        let now = context.now().elapsed();
        self.sweep(now);
        for notice in context.notices.drain(..) {
            let until = if notice.is_warning { now + TIME_TO_READ } else { now };
            self.0.retain(|(shown, _)| *shown != notice.text);
            self.0.push((notice.text, until));
        }
    }

    pub fn sweep(&mut self, now: Duration) {
        self.0.retain(|&(_, until)| until > now);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.0.is_empty() {
            return;
        }
        let whole = canvas.area();
        let notices: Vec<_> = self.0.iter().map(|(notice, _)| text::clean(notice)).collect();
        let notices = notices.join("\n");
        let lines = text::wrap(&notices, usize::from(whole.width.min(100) - 4));
        let width = lines.iter().map(|line| text::width(line)).max().unwrap_or(0) as u16;
        // It takes whole rows, so that no half of a word or a number shows beside it.
        let rows = Rect { height: lines.len().min(whole.height.into()) as u16, ..whole };
        canvas.fill(rows, Role::Selected);
        let middle = Rect { x: (whole.width - width) / 2, width, ..rows };
        canvas.paragraph(middle, &notices, Role::Selected);
    }
}
