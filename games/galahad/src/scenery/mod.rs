//! Paints the ground of a room.
//!
//! Nearly all of a room is still, so it is painted once by [`paint`] and kept. [`animate`] then
//! touches a few pixels of a copy for each frame, which keeps the terminal's work small.

mod fixtures;
mod glyphs;
mod inks;
mod motion;
mod one_way;
mod relief;
mod textures;

use diskette_shared::widgets::Pixels;

pub(crate) use fixtures::tint;
pub use glyphs::glyphs;
pub use inks::lock_colour;
pub(crate) use motion::BEAT;
pub use motion::{animate, animate_spikes};

use crate::land::{Ground, HEIGHT, Point, WIDTH};

/// The picture of a room's ground, which stays right for as long as the changes stay the same.
pub fn paint(ground: Ground) -> Pixels {
    let colours = inks::colours_of(ground);
    let relief = relief::Relief::of(ground);
    let mut picture = Pixels::new(WIDTH as u16, HEIGHT as u16);
    for Point { x, y } in Point::all() {
        let flat = textures::colour(relief.texture(x, y), colours, x, y);
        picture.set(x, y, relief.light(flat, colours, x, y));
    }
    fixtures::paint(&mut picture, ground, colours);
    picture
}

#[cfg(test)]
mod tests;
