//! Drawing: shapes that can be turned and scaled, and the ways of showing them.

mod ascii;
pub mod bag;
pub mod cloth;
pub mod colours;
pub mod geometry;
mod mosaic;
mod small;
mod stitches;
pub mod stone;
pub mod svg;
pub mod title;
mod typed;

use diskette_shared::widgets::Sheet;

pub const PICTURES: Sheet = Sheet::new(include_str!("../../data/pictures.txt"));
