//! A list with one row chosen.

use ratatui::layout::Rect;

use crate::{Canvas, Event, KeyCode, Role, text};

/// Keeps one row of a list chosen and in view. Only the rows in view are asked for, so the list
/// may be of any length.
///
/// ```
/// # use diskette_shared::{Canvas, Event, widgets::Picker};
/// const RACES: [&str; 3] = ["hobbit", "elf", "dwarf"];
/// let mut picker = Picker::new();
/// picker.handle(&Event::Key("down".parse()?), RACES.len());
/// assert_eq!(RACES[picker.chosen()], "elf");
///
/// fn draw(picker: &mut Picker, canvas: &mut Canvas) {
///     picker.draw(canvas, canvas.area(), RACES.len(), |row| RACES[row].to_owned());
/// }
/// # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/example.rs")); }
/// # assert!(example::drawn(|canvas| draw(&mut Picker::new(), canvas)).contains("► hobbit"));
/// # Ok::<(), diskette_shared::Refusal>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Picker {
    chosen: usize,
    top: usize,
    rows: usize,
}

impl Picker {
    /// A list with its first row chosen.
    pub fn new() -> Self {
        Self::default()
    }

    /// The row chosen, from 0. If the list has shrunk, this may be past its end until it is next
    /// drawn or handled.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// Chooses a row.
    pub fn choose(&mut self, row: usize) {
        self.chosen = row;
    }

    /// Moves the choice down by `rows`, or up, wrapping round a list of `len`.
    pub fn step(&mut self, rows: isize, len: usize) {
        self.chosen =
            (self.chosen.min(len) as isize + rows).rem_euclid(len.max(1) as isize) as usize;
    }

    /// Moves the choice for the arrows, `j` and `k`, the page keys, Home, End, the wheel or a click,
    /// and says whether the event was one of those.
    pub fn handle(&mut self, event: &Event, len: usize) -> bool {
        let page = self.rows.max(1);
        match event {
            Event::Picked(row) if *row < len => self.chosen = *row,
            Event::Scroll(down) => self.chosen = self.chosen.saturating_add_signed((*down).into()),
            Event::Key(key) => match key.code() {
                KeyCode::Up | KeyCode::Char('k') => self.step(-1, len),
                KeyCode::Down | KeyCode::Char('j') => self.step(1, len),
                KeyCode::PageUp => self.chosen = self.chosen.saturating_sub(page),
                KeyCode::PageDown => self.chosen = self.chosen.saturating_add(page),
                KeyCode::Home => self.chosen = 0,
                KeyCode::End => self.chosen = len,
                _ => return false,
            },
            _ => return false,
        }
        self.chosen = self.chosen.min(len.saturating_sub(1));
        true
    }

    /// Draws the rows in view. A click on one arrives as [`Event::Picked`] with its number.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        len: usize,
        mut label: impl FnMut(usize) -> String,
    ) {
        self.rows = area.height.into();
        self.chosen = self.chosen.min(len.saturating_sub(1));
        let lowest = (self.chosen + 1).saturating_sub(self.rows);
        self.top = self.top.min(len.saturating_sub(self.rows)).min(self.chosen).max(lowest);
        for (line, row) in area.rows().zip(self.top..len) {
            let (mark, role) =
                if row == self.chosen { ("►", Role::Selected) } else { (" ", Role::Text) };
            let arrows = u16::from(len > self.rows);
            let label = text::fit(&label(row), line.width.saturating_sub(2 + arrows).into());
            canvas.fill(line, role);
            canvas.row(line, 0, &[(mark, role), (" ", role), (&label, role)]);
            canvas.pickable(line, row);
        }
        if self.top > 0 {
            canvas.right(area, 0, "↑", Role::Accent);
        }
        if self.top + self.rows < len {
            canvas.right(area, area.height.saturating_sub(1), "↓", Role::Accent);
        }
    }
}
