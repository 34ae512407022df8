//! The map in characters: a tile for each room, in its region's colour, and lines for the exits.

use std::collections::BTreeSet;

use diskette_shared::{
    Canvas, Role,
    ratatui::{
        layout::Rect,
        style::{Color, Style},
    },
};

use super::{Extent, JOURNEY, line, marks};
use crate::{
    guide,
    land::{Edge, Region, RoomId, land},
    screen::{blocks, sprites::WHITE},
    world::World,
};

const KNIGHT: char = '@';
const CHAPEL: char = '+';

/// If the map is too tall for `area`, it moves to keep him in view. Returns the meaning of each
/// mark that only this kind of map has.
pub fn draw(
    world: &World,
    extent: &Extent,
    area: Rect,
    canvas: &mut Canvas,
) -> Vec<(char, &'static str)> {
    let pitch = (if extent.size.0 * 4 < area.width.into() { 4 } else { 2 }, 2);
    let here = extent.place(world.knight.body.room);
    let start = |room: u16, rooms: i32, pitch: i32, here: i32| {
        let spare = i32::from(room) - (rooms * pitch + 1);
        if spare >= 0 { spare / 2 } else { (i32::from(room) / 2 - here * pitch).clamp(spare, 0) }
    };
    let left = start(area.width, extent.size.0, pitch.0, here.0) + pitch.0 / 2;
    let top = start(area.height, extent.size.1, pitch.1, here.1) + 1;
    let middle = |room| {
        let (column, row) = extent.place(room);
        (left + column * pitch.0, top + row * pitch.1)
    };
    let mut legend = vec![(KNIGHT, "knight"), (CHAPEL, "Chapel")];
    let mut letters = vec![(world.knight.body.room, KNIGHT), (land().start().room, CHAPEL)];
    letters.extend(marks(world).iter().map(|mark| (mark.spot.room, mark.letter)));

    // A portal's line runs under the tiles, so its two ends also share a number.
    let violet = canvas.hue(JOURNEY).bold();
    for (number, ends) in ('1'..='9').cycle().zip(portal_links(world)) {
        for at in line(middle(ends[0]), middle(ends[1])) {
            write(canvas, area, at, "·", violet);
        }
        letters.extend(ends.map(|room| (room, number)));
        legend.push((number, "portal"));
    }
    for &room in &world.seen {
        let (x, y) = middle(room);
        let here = letters.iter().filter(|(it, _)| *it == room).map(|&(_, letter)| letter);
        let width = pitch.0 as usize - 1;
        let marks: String = here.take(width).collect();
        let (face, style) = tile(world, room, &marks, width, canvas);
        write(canvas, area, (x - pitch.0 / 4, y), &face, style);
        for (east, south) in guide::exits(world.changes.ground(room)).map(Edge::step) {
            let (line, style) = (if east == 0 { "│" } else { "─" }, canvas.style(Role::Text));
            write(canvas, area, (x + east * pitch.0 / 2, y + south), line, style);
        }
    }
    for journey in world.journeys_made() {
        let Some(edge) = journey.wall else { continue };
        let arrow = ['^', '>', 'v', '<'][edge as usize];
        let (x, y) = middle(journey.from);
        let (east, south) = edge.step();
        write(canvas, area, (x + east * pitch.0 / 2, y + south), &arrow.to_string(), violet);
        if !legend.contains(&(arrow, "one way")) {
            legend.push((arrow, "one way"));
        }
    }
    legend
}

/// The pairs of rooms that he has gone between by portal, in either direction.
fn portal_links(world: &World) -> BTreeSet<[RoomId; 2]> {
    let by_portal = world.journeys_made().filter(|journey| journey.wall.is_none());
    by_portal.map(|it| [it.from.min(it.to.room), it.from.max(it.to.room)]).collect()
}

fn tile(
    world: &World,
    room: RoomId,
    marks: &str,
    width: usize,
    canvas: &Canvas,
) -> (String, Style) {
    let is_here = room == world.knight.body.room;
    let filled = blocks::can_be_shown(canvas) && canvas.has_hues();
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
