//! All eight levels at once.

use diskette_shared::{Canvas, Role, ratatui::layout::Rect};

use super::{
    Pick,
    layout::{centred, split_top},
    legend,
    map::sign,
};
use crate::rules::{Place, Relic, SIDE, Sight, WizardsCastle};

/// The rows that one level takes with its heading, and those of a framed row of levels.
const LEVEL: u16 = 9;
pub const STRIP: u16 = LEVEL + 2;

/// Draws the levels side by side, under the other panels.
pub fn draw_strip(canvas: &mut Canvas, area: Rect, game: &WizardsCastle) {
    if area.height >= STRIP {
        let inside = canvas.panel(area, &title(game));
        draw_levels(canvas, inside, game, SIDE.into());
    }
}

/// Draws the levels in two rows, with a frame and a legend if they fit.
pub fn draw_page(canvas: &mut Canvas, game: &WizardsCastle) {
    let mut area = centred(canvas.area(), 124, 26);
    if area.height >= 2 * LEVEL + 3 {
        area = canvas.panel(area, &title(game));
    }
    if area.height >= 2 * LEVEL + 2 && area.width >= 76 {
        let legend;
        (area, legend) = split_top(area, area.height - 2);
        legend::draw(canvas, legend);
    }
    draw_levels(canvas, area, game, 4);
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
    let (width, height) = (area.width / per_row, area.height / (u16::from(SIDE) / per_row));
    let across = (width.saturating_sub(1) / 8).clamp(1, 3);
    for level in 1..=SIDE {
        let index = u16::from(level - 1);
        let slot = Rect::new(
            area.x + index % per_row * width,
            area.y + index / per_row * (area.height - height),
            width,
            height,
        );
        let frame = Rect { y: slot.y, ..centred(slot, 7 * across + 1, LEVEL) };
        let is_own = game.position().is_some_and(|here| here.level() == level);
        let role = if is_own { Role::Title } else { Role::Strong };
        canvas.centre(frame, 0, &format!("Level {level}"), role);
        canvas.pickable(Rect { height: 1, ..frame }, Pick::Level(level).number());
        for place in Place::on_level(level) {
            let x = frame.x + u16::from(place.y() - 1) * across;
            draw_room(canvas, Rect::new(x, frame.y + u16::from(place.x()), across, 1), game, place);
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
    canvas.print(cell.x, cell.y, char::from(sight.letter()).encode_utf8(&mut [0; 4]), style);
    if let Some((relic, _)) = game.relics_missed().find(|&(_, at)| at == place) {
        let style = canvas.style(Role::Title).reversed();
        canvas.print(cell.x, cell.y, initial(relic), style);
    } else if let Some(mark) = game.mark_at(place) {
        canvas.print(cell.x + u16::from(cell.width > 1), cell.y, sign(mark), Role::Good);
    }
    canvas.pickable(cell, Pick::Room(place).number());
}
