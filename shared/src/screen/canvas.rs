//! Where a screen draws.

use std::{any::Any, panic::RefUnwindSafe, sync::Arc, time::Duration};

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Margin, Position, Rect},
    style::{Color, Modifier, Style},
    widgets::Widget,
};

use super::cells::{PRINTABLE, write};
use crate::{
    Action, Event, FineLine, HighScores, Paint, Remark, Role, Tag,
    colour::mix,
    engine::{Keymap, Look, key_line::spell},
    layout, text,
};

/// A blank page in the theme's colours. Its methods clip, so nothing drawn with them can panic.
///
/// Use a [`Role`] where one fits and true colour elsewhere: the launcher brings every colour down
/// to what the theme and the terminal allow, and every character to ASCII if it must.
///
/// ```
/// # use diskette_shared::{Canvas, Role};
/// fn draw_purse(canvas: &mut Canvas, gold: u32) {
///     let inside = canvas.panel(canvas.area(), "Purse");
///     canvas.row(inside, 0, &[("Gold ", Role::Dim), (&gold.to_string(), Role::Accent)]);
/// }
/// # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/example.rs")); }
/// # assert!(example::drawn(|canvas| draw_purse(canvas, 60)).contains("Gold 60"));
/// ```
pub struct Canvas<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) area: Rect,
    pub(crate) look: &'a Look,
    pub(crate) keymap: &'a Keymap,
    /// Whether a prompt is open, so that no letter acts as a key.
    pub(crate) typing: bool,
    pub(crate) transcript: &'a [Remark],
    pub(crate) high_scores: &'a HighScores,
    pub(crate) now: Duration,
    pub(crate) spots: &'a mut Vec<(Rect, Event)>,
    pub(crate) lines: &'a mut Vec<(FineLine, Color)>,
    pub(crate) cursor: Option<Position>,
    pub(crate) key_line: Option<Rect>,
}

impl<'a> Canvas<'a> {
    /// The part of the terminal that is the screen's.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The cells themselves. Unlike the canvas's methods, indexing them panics outside the terminal.
    pub fn buffer(&mut self) -> &mut Buffer {
        self.buffer
    }

    /// What has been said lately, oldest first.
    pub fn transcript(&self) -> &'a [Remark] {
        self.transcript
    }

    /// The launcher's ten best, if the game has [asked for them](crate::Info::high_scores).
    pub fn high_scores(&self) -> &'a HighScores {
        self.high_scores
    }

    /// The screen's clock; see [`Ui::now`](crate::Ui::now).
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Whether only ASCII can be shown. Lines and blocks are replaced by the launcher, so ask only
    /// where a picture has a better ASCII form of its own.
    pub fn is_ascii(&self) -> bool {
        self.look.ascii
    }

    /// Whether colours can be shown. If not they are dropped, and only bold and reverse remain.
    pub fn has_colour(&self) -> bool {
        self.look.colour
    }

    /// Whether a picture can be made of coloured blocks. If not, [`Pixels`](crate::widgets::Pixels)
    /// shades it with letters, and words or an outline may serve better.
    pub fn has_blocks(&self) -> bool {
        self.look.colour && !self.look.ascii
    }

    /// Whether shades of one hue can be told apart. With sixteen colours or none they cannot, so a
    /// picture must then show by its shapes whatever the player needs to know.
    pub fn has_shades(&self) -> bool {
        self.look.shades
    }

    /// Whether hues can be told apart. On a green or amber monitor they cannot: each colour becomes
    /// a brightness, so a figure must then be lighter or darker than its ground.
    pub fn has_hues(&self) -> bool {
        self.look.hues
    }

    /// The theme's style for a role.
    pub fn style(&self, paint: impl Into<Paint>) -> Style {
        match paint.into() {
            Paint::Role(role) => self.look.inks.style(role),
            Paint::Style(style) => style,
        }
    }

    /// Text in a colour of the game's own, written `0xRRGGBB`.
    pub fn hue(&self, colour: u32) -> Style {
        self.style(Role::Text).fg(Color::from_u32(colour))
    }

    /// The theme's background.
    pub fn paper(&self) -> Color {
        self.look.inks.paper
    }

    /// The name of the key now bound to an action, for a prompt such as "Space to spin". While
    /// the player is [typing](crate::Keys::typing), it is the first of its keys that types nothing.
    pub fn key_name(&self, action: Action) -> String {
        let free = self.keymap.keys(action).find(|key| !self.typing || key.typed().is_none());
        let key = free.or_else(|| self.keymap.keys(action).next());
        key.map(|key| spell(key, self.look.ascii)).unwrap_or_default()
    }

    /// Writes one line from column `x` of row `y`, and returns the column after it.
    pub fn print(&mut self, x: u16, y: u16, text: &str, paint: impl Into<Paint>) -> u16 {
        self.print_until(x, y, self.area.right(), text, self.style(paint))
    }

    pub(crate) fn print_until(
        &mut self,
        x: u16,
        y: u16,
        end: u16,
        text: &str,
        style: Style,
    ) -> u16 {
        let room = end.min(self.area.right()).saturating_sub(x);
        if !self.area.contains(Position { x, y }) {
            return x;
        }
        // Nearly all text is plain, and needs no search for the edges of its characters.
        if !text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return self.buffer.set_stringn(x, y, text, room.into(), style).0;
        }
        let shown = text.len().min(room.into());
        let start = self.buffer.index_of(x, y);
        for (byte, cell) in text.bytes().zip(&mut self.buffer.content[start..start + shown]) {
            write(cell, &PRINTABLE[usize::from(byte - b' ')], style);
        }
        x + shown as u16
    }

    /// Writes pieces side by side on one row of `area`, counted from its top, cut at its right
    /// edge. Returns the column after them.
    pub fn row<P: Into<Paint> + Copy>(
        &mut self,
        area: Rect,
        row: u16,
        pieces: &[(&str, P)],
    ) -> u16 {
        if row >= area.height {
            return area.x;
        }
        pieces.iter().fold(area.x, |x, &(text, paint)| {
            self.print_until(x, area.y + row, area.right(), text, self.style(paint))
        })
    }

    /// Writes one line in the middle of a row of `area`.
    pub fn centre(&mut self, area: Rect, row: u16, text: &str, paint: impl Into<Paint>) {
        let indent = usize::from(area.width).saturating_sub(text::width(text)) as u16 / 2;
        let rest = Rect { x: area.x + indent, width: area.width - indent, ..area };
        self.row(rest, row, &[(text, paint.into())]);
    }

    /// Writes one line against the right edge of a row of `area`.
    pub fn right(&mut self, area: Rect, row: u16, text: &str, paint: impl Into<Paint>) {
        let indent = usize::from(area.width).saturating_sub(text::width(text)) as u16;
        let rest = Rect { x: area.x + indent, width: area.width - indent, ..area };
        self.row(rest, row, &[(text, paint.into())]);
    }

    /// Writes text wrapped to `area`, and returns the part of `area` that is left below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, paint: impl Into<Paint>) -> Rect {
        let paint = paint.into();
        let lines = text::wrap(text, area.width.into());
        for (row, line) in (0..area.height).zip(&lines) {
            self.row(area, row, &[(line, paint)]);
        }
        let used = lines.len().min(area.height.into()) as u16;
        layout::split_top(area, used).1
    }

    /// Blanks `area` in this style, on the theme's background unless the style has its own.
    pub fn fill(&mut self, area: Rect, paint: impl Into<Paint>) {
        let style = Style::new().bg(self.paper()).remove_modifier(Modifier::all());
        let style = style.patch(self.style(paint));
        for position in area.intersection(self.area).positions() {
            write(&mut self.buffer[position], &PRINTABLE[0], style);
        }
    }

    /// Draws a frame with a title, and returns its inside, one column in from each side.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, title, ["┌", "┐", "└", "┘", "─", "│"], Role::Border)
    }

    /// Clears a box of this outer size in the middle of the canvas, frames it, and returns its
    /// inside. Whatever was drawn before it fades, and cannot be clicked.
    pub fn popup(&mut self, width: u16, height: u16, title: &str) -> Rect {
        let area = layout::middle(self.area, width, height);
        self.spots.clear();
        self.cursor = None;
        self.fade();
        self.fill(area, Role::Text);
        self.frame(area, title, ["╔", "╗", "╚", "╝", "═", "║"], Role::Accent)
    }

    fn fade(&mut self) {
        let paper = rgb(self.paper());
        for position in self.area.positions() {
            let cell = &mut self.buffer[position];
            let Some(paper) = paper else {
                // The terminal's own background is not known, so only the terminal can do it.
                cell.modifier = (cell.modifier - Modifier::BOLD) | Modifier::DIM;
                continue;
            };
            for paint in [&mut cell.fg, &mut cell.bg] {
                *paint = rgb(*paint).map_or(*paint, |own| Color::from_u32(mix(own, paper, 60)));
            }
        }
    }

    fn frame(&mut self, area: Rect, title: &str, pieces: [&'static str; 6], role: Role) -> Rect {
        let area = area.intersection(self.area);
        if area.width < 2 || area.height < 2 {
            return Rect { width: 0, height: 0, ..area };
        }
        let [top_left, top_right, bottom_left, bottom_right, level, upright] =
            &pieces.map(Cell::new);
        let (right, bottom, style) = (area.right() - 1, area.bottom() - 1, self.style(role));
        let levels = (area.x + 1..right).flat_map(|x| [(x, area.y, level), (x, bottom, level)]);
        let sides = (area.y + 1..bottom).flat_map(|y| [(area.x, y, upright), (right, y, upright)]);
        let top = [(area.x, area.y, top_left), (right, area.y, top_right)];
        let foot = [(area.x, bottom, bottom_left), (right, bottom, bottom_right)];
        for (x, y, piece) in levels.chain(sides).chain(top).chain(foot) {
            write(&mut self.buffer[(x, y)], piece, style);
        }
        if !title.is_empty() {
            let title = text::fit(title, area.width.saturating_sub(6).into());
            let heading = [(" ", Role::Title), (&title, Role::Title), (" ", Role::Title)];
            self.row(area.inner(Margin::new(2, 0)), 0, &heading);
        }
        area.inner(Margin::new(2, 1))
    }

    /// Draws any ratatui widget.
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Makes a click on `area` count as this action, as long as the action is on offer.
    pub fn clickable(&mut self, area: Rect, action: Action) {
        self.spots.push((area, Event::Action(action)));
    }

    /// Makes a click on `area` arrive as [`Event::Picked`] with this number.
    pub fn pickable(&mut self, area: Rect, number: usize) {
        self.spots.push((area, Event::Picked(number)));
    }

    /// Makes a click on `area` hand back this value, for a page with more than one list to click.
    ///
    /// ```
    /// # use diskette_shared::{Canvas, Event, Ui};
    /// enum Click { Door(u8), Lamp }
    ///
    /// fn draw(canvas: &mut Canvas) {
    ///     canvas.tag(canvas.area(), Click::Door(3));
    /// }
    ///
    /// fn handle(event: &Event, ui: &mut Ui) {
    ///     match event.tag() {
    ///         Some(Click::Door(number)) => ui.play(format!("open {number}")),
    ///         Some(Click::Lamp) => ui.play("rub lamp"),
    ///         None => {}
    ///     }
    /// }
    /// ```
    pub fn tag(&mut self, area: Rect, value: impl Any + Send + Sync + RefUnwindSafe) {
        self.spots.push((area, Event::Tagged(Tag(Arc::new(value)))));
    }

    /// Shows the terminal's own cursor here.
    pub fn cursor(&mut self, x: u16, y: u16) {
        self.cursor = Some(Position { x, y }).filter(|&at| self.area.contains(at));
    }

    /// In a [real-time](crate::Info::real_time) game, writes the line of keys over the top row of
    /// `area`, keeping each cell's background. Without this call the line is not shown.
    pub fn key_line(&mut self, area: Rect) {
        self.key_line = Some(area);
    }
}

pub(super) fn rgb(colour: Color) -> Option<u32> {
    let Color::Rgb(red, green, blue) = colour else { return None };
    Some(u32::from_be_bytes([0, red, green, blue]))
}
