//! A list of fields, each a choice or a line of text.

use diskette_shared::{Canvas, Event, Keys, Role, ratatui::layout::Rect, text, widgets::Prompt};

use crate::actions::{DOWN, LEFT, RIGHT, SELECT, UP};

pub struct Field {
    label: String,
    about: String,
    value: Value,
}

enum Value {
    Choice(Vec<String>, usize),
    Text(Prompt),
}

impl Field {
    pub fn choice(label: &str, about: &str, values: &[impl ToString], chosen: usize) -> Self {
        Self::new(
            label,
            about,
            Value::Choice(values.iter().map(ToString::to_string).collect(), chosen),
        )
    }

    pub fn switch(label: &str, about: &str, on: bool) -> Self {
        Self::choice(label, about, &["off", "on"], on.into())
    }

    pub fn text(label: &str, about: &str, text: &str) -> Self {
        Self::new(label, about, Value::Text(Prompt::holding(text)))
    }

    fn new(label: &str, about: &str, value: Value) -> Self {
        Self { label: text::capital(label), about: about.to_owned(), value }
    }

    /// What it shows.
    pub fn answer(&self) -> &str {
        match &self.value {
            Value::Choice(values, chosen) => values.get(*chosen).map_or("", String::as_str),
            Value::Text(prompt) => prompt.text().trim(),
        }
    }

    /// Which of its values is chosen.
    pub fn chosen(&self) -> usize {
        if let Value::Choice(_, chosen) = self.value { chosen } else { 0 }
    }

    pub fn is_on(&self) -> bool {
        self.chosen() == 1
    }

    fn turn(&mut self, by: isize) {
        if let Value::Choice(values, chosen) = &mut self.value {
            *chosen = (*chosen as isize + by).rem_euclid(values.len().max(1) as isize) as usize;
        }
    }
}

pub struct Form {
    pub fields: Vec<Field>,
    focus: usize,
    /// Why the form was refused, shown in place of the field's explanation.
    pub complaint: Option<String>,
}

/// The rows beneath the fields that explain the one in focus.
const ABOUT_ROWS: u16 = 3;

impl Form {
    /// There must be at least one field.
    pub fn new(fields: Vec<Field>) -> Self {
        Self { fields, focus: 0, complaint: None }
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn rows(&self) -> u16 {
        self.fields.len() as u16 + 1 + ABOUT_ROWS
    }

    pub fn keys(&self, keys: &mut Keys, enter: &'static str) {
        keys.offer_as(SELECT, enter).group(&[UP, DOWN], "choose");
        match self.fields[self.focus].value {
            Value::Choice(..) => keys.group(&[LEFT, RIGHT], "change"),
            Value::Text(_) => keys.typing(),
        };
    }

    pub fn handle(&mut self, event: &Event) {
        let count = self.fields.len();
        match (event, &mut self.fields[self.focus]) {
            (Event::Interrupted, _) => return,
            (Event::Action(UP) | Event::Scroll(..0), _) => {
                self.focus = (self.focus + count - 1) % count
            }
            (Event::Action(DOWN) | Event::Scroll(_), _) => self.focus = (self.focus + 1) % count,
            (Event::Action(LEFT), field) => field.turn(-1),
            (Event::Action(RIGHT), field) => field.turn(1),
            (&Event::Picked(row), field) if row == self.focus => field.turn(1),
            (&Event::Picked(row), _) => self.focus = row.min(count - 1),
            (_, Field { value: Value::Text(prompt), .. }) => drop(prompt.handle(event)),
            (Event::Key(key), field) if key.typed() == Some(' ') => field.turn(1),
            _ => {}
        }
        self.complaint = None;
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = area.height.saturating_sub(1 + ABOUT_ROWS).min(self.fields.len() as u16);
        let first = (self.focus + 1).saturating_sub(rows.into());
        let indent =
            self.fields.iter().map(|field| text::width(&field.label)).max().unwrap_or(0) as u16 + 4;
        for (line, (row, field)) in
            area.rows().take(rows.into()).zip(self.fields.iter().enumerate().skip(first))
        {
            let focused = row == self.focus;
            let mark = if focused { "► " } else { "  " };
            let role = if focused { Role::Title } else { Role::Text };
            canvas.row(line, 0, &[(mark, role), (&field.label, role)]);
            canvas.pickable(line, row);
            let value =
                Rect { x: line.x + indent, width: line.width.saturating_sub(indent), ..line };
            match (&field.value, focused) {
                (Value::Text(prompt), true) => prompt.draw(canvas, value, "> "),
                (Value::Text(_), false) if field.answer().is_empty() => {
                    _ = canvas.row(value, 0, &[("  (empty)", Role::Dim)])
                }
                (_, false) => {
                    _ = canvas.row(value, 0, &[("  ", Role::Text), (field.answer(), Role::Accent)])
                }
                (Value::Choice(..), true) => {
                    canvas.row(
                        value,
                        0,
                        &[
                            ("◄ ", Role::Accent),
                            (field.answer(), Role::Selected),
                            (" ►", Role::Accent),
                        ],
                    );
                    canvas.clickable(Rect { width: 2, ..value }, LEFT);
                }
            }
        }
        let below = Rect { y: area.y + rows + 1, height: ABOUT_ROWS, ..area }.intersection(area);
        match &self.complaint {
            Some(complaint) => canvas.paragraph(below, complaint, Role::Bad),
            None => canvas.paragraph(below, &self.fields[self.focus].about, Role::Dim),
        };
    }
}
