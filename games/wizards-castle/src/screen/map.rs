//! The map of one level.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_top},
    ratatui::{
        layout::{Margin, Rect},
        style::{Color, Style},
    },
};

use super::{Pick, layout::Scale, legend};
use crate::rules::{Mark, Place, Room, Sight, WizardsCastle};

const NUMBERS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];

pub struct MapView<'a> {
    pub game: &'a WizardsCastle,
    pub scale: Scale,
    /// Where the player is shown; nowhere if they are blind.
    pub here: Option<Place>,
    pub cursor: Option<Place>,
    pub lit: &'a [Place],
    /// The rooms that an animation has yet to light.
    pub unlit: &'a [Place],
}

pub fn sign(mark: Mark) -> (&'static str, Role) {
    (mark.sign(), if mark == Mark::Danger { Role::Bad } else { Role::Good })
}

impl MapView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some(focus) = self.cursor.or(self.here) else {
            let dark = canvas.panel(area, "Level ?");
            let notice = middle(dark, dark.width, 3);
            canvas.centre(notice, 0, "You are blind.", Role::Bad);
            let is_classic = self.game.plan.is_classic();
            let cure =
                if is_classic { "The Opal Eye is the cure." } else { "Vendors sell a salve." };
            canvas.centre(notice, 2, cure, Role::Dim);
            return;
        };
        let shape = self.game.shape();
        let (area, legend) = split_top(area, self.scale.rows(shape.side) + 2);
        let rooms = canvas.panel(area, &format!("Level {}", focus.level()));
        if !legend.is_empty() {
            legend::draw(canvas, legend.inner(Margin::new(1, 0)));
        }
        self.draw_tabs(canvas, area, focus.level());
        let ruled = u16::from(self.scale.is_ruled());
        let (left, top) = (rooms.x + 2 + ruled, rooms.y + 1 + ruled);
        let (across, down) = (self.scale.across, self.scale.down);
        if self.scale.is_ruled() {
            self.draw_lines(canvas, left - 1, top - 1);
        }
        for (index, number) in (0..shape.side.into()).zip(NUMBERS) {
            let role = |own: u8| if u16::from(own) == index + 1 { Role::Accent } else { Role::Dim };
            let middle = (across - 1 - ruled) / 2;
            canvas.print(left + index * across + middle, rooms.y, number, role(focus.y()));
            canvas.print(rooms.x, top + index * down, number, role(focus.x()));
        }
        for place in shape.level(focus.level()) {
            let (row, column) = (u16::from(place.x() - 1), u16::from(place.y() - 1));
            let cell =
                Rect::new(left + column * across, top + row * down, across - ruled, down - ruled);
            self.draw_room(canvas, cell, place);
        }
    }

    /// The levels along the foot of the frame, well away from the column numbers.
    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect, shown: u8) {
        let y = area.bottom().saturating_sub(1);
        let levels = self.game.shape().levels;
        let left = area.right().saturating_sub(10 + 2 * u16::from(levels));
        let mut x = canvas.print(left, y, " levels ", Role::Dim);
        for (level, number) in (1..=levels).zip(NUMBERS) {
            let role = match self.here {
                _ if level == shown => Role::Selected,
                Some(here) if here.level() == level => Role::Title,
                _ => Role::Dim,
            };
            canvas.tag(Rect::new(x, y, 2, 1), Pick::Level(level));
            x = canvas.print(x, y, number, role);
            x = canvas.print(x, y, " ", Role::Dim);
        }
    }

    /// There is no line round the outside, because the castle wraps round.
    fn draw_lines(&self, canvas: &mut Canvas, left: u16, top: u16) {
        let (across, down) = (self.scale.across, self.scale.down);
        let side = u16::from(self.game.shape().side);
        let style = canvas.hue(0x555555);
        let area = Rect::new(left + 1, top + 1, side * across - 1, side * down - 1)
            .intersection(canvas.area());
        for at in area.positions() {
            let (x, y) = (at.x - left, at.y - top);
            let line = match (x % across == 0, y % down == 0) {
                (true, true) => "┼",
                (true, false) => "│",
                (false, true) => "─",
                _ => continue,
            };
            canvas.buffer()[at].set_symbol(line).set_style(style);
        }
    }

    fn draw_room(&self, canvas: &mut Canvas, cell: Rect, place: Place) {
        let sight =
            if self.unlit.contains(&place) { Sight::Unknown } else { self.game.hindsight(place) };
        let mark = self.game.mark_at(place);
        let (is_here, is_cursor) = (self.here == Some(place), self.cursor == Some(place));
        let chosen = is_cursor || (is_here && self.cursor.is_none());
        let mut style = legend::style(canvas, sight.letter());
        if chosen {
            style = canvas.style(Role::Selected);
        } else if self.lit.contains(&place)
            && canvas.has_shades()
            && canvas.paper() == Color::Rgb(0, 0, 0)
        {
            style = style.patch(Style::new().bg(Color::from_u32(0x000080)));
        }
        // On a map without lines the last column is kept for the mark, if there are four.
        let body = Rect { width: if cell.width == 4 { 3 } else { cell.width }, ..cell };
        if style.bg.is_some() {
            canvas.fill(body, style);
        }
        let letter = char::from(sight.letter());
        let named = body.height > 1;
        let label = match sight {
            _ if is_here => format!("[{letter}]"),
            Sight::Exactly(Room::Creature(_)) if letter == 'M' && !named => {
                let room = usize::from(cell.width - 1).min(4);
                sight.name().chars().take(room).collect()
            }
            _ => letter.to_string(),
        };
        canvas.centre(body, 0, &label, style);
        if named {
            canvas.centre(body, 1, short_name(sight), style.not_bold());
        }
        if let Some((sign, role)) = mark.map(sign) {
            let ink = if chosen && body == cell { style } else { canvas.style(role).bold() };
            canvas.right(cell, 0, sign, ink);
        }
        canvas.tag(cell, Pick::Room(place));
    }
}

/// What fits in eight columns.
fn short_name(sight: Sight) -> &'static str {
    match sight {
        Sight::Unknown | Sight::Exactly(Room::Empty) => "",
        Sight::Exactly(
            Room::StairsUp | Room::StairsDown | Room::CrystalOrb | Room::Treasure(_),
        ) => sight.name().rsplit(' ').next().unwrap_or_default(),
        _ => sight.name(),
    }
}
