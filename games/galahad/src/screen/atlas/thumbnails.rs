//! The map as small pictures of the rooms, as large as their number allows.

use std::collections::BTreeMap;

use diskette_shared::{
    Canvas,
    ratatui::{layout::Rect, style::Color},
    widgets::Pixels,
};

use super::{Extent, JOURNEY, Mark, line, marks};
use crate::{
    guide,
    land::{Changes, Edge, HEIGHT, Point, RoomId, Spot, WIDTH},
    scenery,
    screen::sprites::{GOLD, SCARLET, WHITE},
    world::World,
};

/// The pixels that a room and the gap beside it take, across and down.
type Pitch = (i32, i32);

const LARGEST: Pitch = (WIDTH + 1, HEIGHT + 1);
/// Below this, one room cannot be told from another.
const SMALLEST: Pitch = (9, 6);
const LINK: u32 = 0xc8b890;

/// The pitch at which all the rooms fit, unless that is too small to be of use.
pub fn pitch(extent: &Extent, area: Rect) -> Option<Pitch> {
    let across = ((i32::from(area.width) - 1) / extent.size.0).min(LARGEST.0);
    let down =
        ((i32::from(area.height) * 2 - 1) / extent.size.1).min(LARGEST.1).min(across * 3 / 4);
    let across = across.min((down - 1) * WIDTH / HEIGHT + 1);
    (across >= SMALLEST.0 && down >= SMALLEST.1).then_some((across, down))
}

/// The pictures, kept for as long as they are the right size and the land is the same.
#[derive(Default)]
pub struct Thumbnails {
    made_for: (Pitch, Changes),
    pictures: BTreeMap<RoomId, Pixels>,
}

impl Thumbnails {
    pub fn draw(
        &mut self,
        world: &World,
        extent: &Extent,
        pitch: Pitch,
        area: Rect,
        canvas: &mut Canvas,
    ) {
        if self.made_for.0 != pitch || self.made_for.1 != world.changes {
            *self = Self { made_for: (pitch, world.changes.clone()), pictures: BTreeMap::new() };
        }
        let (width, height) = (pitch.0 - 1, pitch.1 - 1);
        let left = (i32::from(area.width) - extent.size.0 * pitch.0 + 1) / 2;
        let top = (i32::from(area.height) * 2 - extent.size.1 * pitch.1 + 1) / 2;
        let on_map = |Spot { room, at }| {
            let (column, row) = extent.place(room);
            (
                left + column * pitch.0 + at.x * width / WIDTH,
                top + row * pitch.1 + at.y * height / HEIGHT,
            )
        };
        let corner = |room| on_map(Spot { room, at: Point::new(0, 0) });

        let mut map = Pixels::new(area.width, area.height * 2);
        let (x, y) = corner(world.knight.body.room);
        map.fill(x - 1, y - 1, width + 2, height + 2, GOLD);
        for &room in &world.seen {
            let (ground, (x, y)) = (world.changes.ground(room), corner(room));
            let paint = || shrunk(&scenery::paint(ground), width, height);
            let picture = self.pictures.entry(room).or_insert_with(paint);
            for (across, down) in pixels(width, height) {
                map.set(x + across, y + down, picture.get(across, down).unwrap_or(0));
            }
            for edge in Edge::ALL {
                for cell in guide::opening(ground, edge) {
                    let (across, down) = on_map(Spot { room, at: cell.corner() });
                    match edge {
                        Edge::North => map.set(across, y - 1, LINK),
                        Edge::South => map.set(across, y + height, LINK),
                        Edge::West => map.set(x - 1, down, LINK),
                        Edge::East => map.set(x + width, down, LINK),
                    }
                }
            }
        }
        for journey in world.journeys_made() {
            let (x, y) = on_map(journey.to);
            let start = Spot { room: journey.from, at: world.start_of_journey(journey) };
            for (x, y) in line(on_map(start), (x, y)) {
                map.set(x, y, JOURNEY);
            }
            // The blob is the end at which he comes out.
            map.fill(x - 1, y, 3, 1, JOURNEY);
            map.fill(x, y - 1, 1, 3, JOURNEY);
        }
        let (x, y) = on_map(world.knight.body.spot());
        map.set(x, y - 1, SCARLET);
        map.set(x, y, WHITE);
        map.draw(canvas, area);

        let label = canvas.hue(0).bg(Color::from_u32(WHITE)).bold();
        let mut taken = vec![(x, y / 2)];
        for Mark { letter, spot, .. } in marks(world) {
            let (mut x, y) = on_map(spot);
            while taken.contains(&(x, y / 2)) {
                x += 1;
            }
            taken.push((x, y / 2));
            canvas.print(area.x + x as u16, area.y + y as u16 / 2, &letter.to_string(), label);
        }
    }
}

fn pixels(width: i32, height: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// A smaller picture, each pixel of which is the mean of those that it stands for.
fn shrunk(picture: &Pixels, width: i32, height: i32) -> Pixels {
    let mut small = Pixels::new(width as u16, height as u16);
    for (x, y) in pixels(width, height) {
        let rows = y * HEIGHT / height..(y + 1) * HEIGHT / height;
        let patch = rows.flat_map(|y| {
            (x * WIDTH / width..(x + 1) * WIDTH / width).filter_map(move |x| picture.get(x, y))
        });
        let mean = |shift: u32| {
            let (sum, count) = patch
                .clone()
                .fold((0, 0), |(sum, count), colour| (sum + (colour >> shift & 0xff), count + 1));
            (sum / u32::max(count, 1)) << shift
        };
        small.set(x, y, mean(16) | mean(8) | mean(0));
    }
    small
}
