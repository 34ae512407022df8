//! The map in characters: a tile for each room, in its region's colour, and lines for the exits.

use diskette_shared::{
    Canvas, Role,
    ratatui::{
        layout::Rect,
        style::{Color, Style},
    },
};

use super::{Extent, mark};
use crate::{
    guide,
    land::{Edge, Region, RoomId, land},
    screen::{blocks, sprites::WHITE},
    world::World,
};

pub const KNIGHT: char = '@';
pub const CHAPEL: char = '+';

/// If the map is too tall for `area`, it moves to keep him in view.
pub fn draw(world: &World, extent: &Extent, area: Rect, canvas: &mut Canvas) {
    let pitch = (if extent.size.0 * 4 < area.width.into() { 4 } else { 2 }, 2);
    let here = extent.place(world.knight.body.room);
    let start = |room: u16, rooms: i32, pitch: i32, here: i32| {
        let spare = i32::from(room) - (rooms * pitch + 1);
        if spare >= 0 { spare / 2 } else { (i32::from(room) / 2 - here * pitch).clamp(spare, 0) }
    };
    let left = start(area.width, extent.size.0, pitch.0, here.0) + pitch.0 / 2;
    let top = start(area.height, extent.size.1, pitch.1, here.1) + 1;
    for &room in &world.seen {
        let (column, row) = extent.place(room);
        let (x, y) = (left + column * pitch.0, top + row * pitch.1);
        let (face, style) = tile(world, room, pitch.0 as usize - 1, canvas);
        write(canvas, area, (x - pitch.0 / 4, y), &face, style);
        for (east, south) in guide::exits(world.changes.ground(room)).map(Edge::step) {
            let (line, style) = (if east == 0 { "│" } else { "─" }, canvas.style(Role::Text));
            write(canvas, area, (x + east * pitch.0 / 2, y + south), line, style);
        }
    }
}

fn tile(world: &World, room: RoomId, width: usize, canvas: &Canvas) -> (String, Style) {
    let is_here = room == world.knight.body.room;
    let filled = blocks::can_be_shown(canvas) && canvas.has_hues();
    let places = [is_here.then_some(KNIGHT), (room == land().start().room).then_some(CHAPEL)];
    let objects = world.objects_seen().filter(|(_, spot)| spot.room == room);
    let marks = places.into_iter().flatten().chain(objects.map(|(object, _)| mark(object)));
    let marks: String = marks.take(width).collect();
    let face = match (filled, width, marks.len()) {
        (false, 1, 0) => "#".to_owned(),
        (false, 3, ..=1) => format!("[{marks:1}]"),
        _ => format!("{marks:^width$}"),
    };
    let style = match (filled, is_here) {
        (true, true) => canvas.hue(WHITE).bg(Color::from_u32(0xc81828)).bold(),
        (true, false) => canvas.hue(0).bg(Color::from_u32(colour(room.region))).bold(),
        (false, true) => canvas.style(Role::Selected),
        (false, false) if marks.is_empty() => canvas.hue(colour(room.region)),
        (false, false) => canvas.style(Role::Title),
    };
    (face, style)
}

const fn colour(region: Region) -> u32 {
    match region {
        Region::Meadows => 0x88c060,
        Region::Greenwood => 0x48a068,
        Region::Mere => 0x5898d8,
        Region::Graveyard => 0xa080d0,
        Region::Mountains => 0xb8a078,
        Region::Caves => 0xc07868,
        Region::WhiteCastle => 0xe0e0e8,
        Region::BlackCastle => 0x807c90,
        Region::WasteLand => 0xb0a8a0,
        Region::Sanctuary => 0xe8c858,
    }
}

/// Writes at a place in `area`, or not at all if that is outside it.
fn write(canvas: &mut Canvas, area: Rect, (x, y): (i32, i32), text: &str, style: Style) {
    if let (Ok(x), Ok(y)) = (u16::try_from(x), u16::try_from(y)) {
        let rest = Rect { x: area.x + x, width: area.width.saturating_sub(x), ..area };
        canvas.row(rest, y, &[(text, style)]);
    }
}
