//! All the levels at once.

use diskette_shared::{
    Canvas, Role,
    layout::{middle, split_left, split_top},
    ratatui::layout::Rect,
};

use super::{Pick, legend, map::sign, scene::framed};
use crate::rules::{Named, Place, Relic, Room, Sight, WizardsCastle};

/// The rows that one level takes with its heading, and those of a framed row of levels.
const LEVEL: u16 = 9;
pub const STRIP: u16 = LEVEL + 2;

/// Draws the levels side by side, under the other panels.
pub fn draw_strip(canvas: &mut Canvas, area: Rect, game: &WizardsCastle) {
    if area.height >= STRIP {
        let inside = canvas.panel(area, &title(game));
        draw_levels(canvas, inside, game, game.shape().levels.into());
    }
}

/// Draws the levels four to a row, with a legend under them or, on a narrow page, beside them.
pub fn draw_page(canvas: &mut Canvas, game: &WizardsCastle) {
    let whole = canvas.area();
    let is_roomy = whole.width >= 148 && whole.height >= 42;
    let mut area = if is_roomy { middle(whole, 148, 41) } else { middle(whole, 124, 26) };
    if is_roomy {
        canvas.centre(area, 0, &title(game), Role::Title);
        area = split_top(area, 1).1;
    } else if area.height >= 2 * LEVEL + 3 {
        area = canvas.panel(area, &title(game));
    }
    let key;
    if area.height >= 2 * LEVEL + 2 && area.width >= 76 {
        (area, key) = split_top(area, area.height - 2);
        legend::draw(canvas, middle(key, 120, 2));
    } else {
        (area, key) = split_left(area, area.width.saturating_sub(13));
        let (letters, relics) = split_top(key, 16);
        legend::draw(canvas, letters);
        for (row, (relic, _)) in (0..).zip(game.relics_missed()) {
            let pieces =
                [(initial(relic), Role::Title), (" ", Role::Dim), (relic.name(), Role::Dim)];
            canvas.row(relics, row, &pieces);
        }
    }
    draw_levels(canvas, area, game, game.shape().levels.min(4).into());
}

/// Afterwards, the relics that were missed have letters of their own.
fn initial(relic: Relic) -> &'static str {
    match relic {
        Relic::Runestaff => "R",
        Relic::Orb => "Z",
    }
}

fn title(game: &WizardsCastle) -> String {
    let keys =
        game.relics_missed().map(|(relic, _)| format!(". {} is the {relic}", initial(relic)));
    std::iter::once("The castle".to_owned()).chain(keys).collect()
}

fn draw_levels(canvas: &mut Canvas, area: Rect, game: &WizardsCastle, per_row: u16) {
    let shape = game.shape();
    let (width, height) = (area.width / per_row, area.height / (u16::from(shape.levels) / per_row));
    let across = (width.saturating_sub(1) / 8).clamp(1, 4);
    let gaps = u16::from(shape.side - 1);
    let down = if height >= 2 * LEVEL { 2 } else { 1 };
    for level in 1..=shape.levels {
        let index = u16::from(level - 1);
        let slot = Rect::new(
            area.x + index % per_row * width,
            area.y + index / per_row * (area.height - height),
            width,
            height,
        );
        let name = format!("Level {level}");
        let is_own = game.position().is_some_and(|here| here.level() == level);
        let frame = if down == 1 {
            let frame = Rect { y: slot.y, ..middle(slot, gaps * across + 1, LEVEL) };
            canvas.centre(frame, 0, &name, if is_own { Role::Title } else { Role::Strong });
            frame
        } else {
            // Rooms this far apart need a wall to show which level they belong to.
            let walls = middle(slot, (gaps * across + 7).max(14), gaps * down + 3);
            framed(canvas, walls, &name, if is_own { Role::Accent } else { Role::Border });
            middle(walls, gaps * across + 1, walls.height)
        };
        canvas.tag(Rect { height: 1, ..frame }, Pick::Level(level));
        for place in shape.level(level) {
            let x = frame.x + u16::from(place.y() - 1) * across;
            let cell = Rect::new(x, frame.y + 1 + u16::from(place.x() - 1) * down, across, 1);
            draw_room(canvas, cell, game, place);
        }
    }
}

fn draw_room(canvas: &mut Canvas, cell: Rect, game: &WizardsCastle, place: Place) {
    let sight = game.hindsight(place);
    let style = match game.position() {
        Some(here) if here == place => canvas.style(Role::Selected),
        _ if sight == Sight::Unknown => canvas.hue(0x555555),
        _ => legend::style(canvas, sight.letter()),
    };
    let relic = game.relics_missed().find(|&(_, at)| at == place);
    let letter = char::from(sight.letter());
    let is_named = matches!(sight, Sight::Exactly(Room::Creature(_))) && letter == 'M';
    if is_named && cell.width > 3 && relic.is_none() {
        canvas.print(cell.x - 1, cell.y, &sight.name()[..3], style);
    } else {
        canvas.print(cell.x, cell.y, letter.encode_utf8(&mut [0; 4]), style);
    }
    if let Some((relic, _)) = relic {
        let style = canvas.style(Role::Title).reversed();
        canvas.print(cell.x, cell.y, initial(relic), style);
    } else if let Some((sign, role)) = game.mark_at(place).map(sign) {
        canvas.print(cell.x + cell.width / 2, cell.y, sign, role);
    }
    let cell = Rect { x: cell.x - cell.width / 4, ..cell };
    canvas.tag(cell, Pick::Room(place));
}
