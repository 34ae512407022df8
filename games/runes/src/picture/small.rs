//! A rune on a stone too small for its strokes to be turned, which is set in ready-made pixels.

use diskette_shared::{
    Canvas,
    ratatui::style::Style,
    widgets::{Art, Sheet},
};

use super::{geometry::Pose, stone::Face};
use crate::rules::Rune;

/// The runes in order, and then a stone's back.
const PICTURES: Sheet = Sheet::new(include_str!("../../data/small-runes.txt"));
/// By their filled quarters, with the top left in the lowest bit.
const QUADRANTS: [&str; 16] =
    [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];

/// The pixels of a picture after so many quarter turns clockwise, from its top left corner.
fn pixels(picture: usize, quarters: usize) -> Vec<(u16, u16)> {
    let art = PICTURES.pictures().nth(picture).map(|(_, art)| art);
    let mut pixels: Vec<_> =
        art.iter().flat_map(Art::pixels).map(|(x, y, _)| (x as u16, y as u16)).collect();
    for _ in 0..quarters {
        let bottom = pixels.iter().map(|&(_, y)| y).max().unwrap_or(0);
        pixels = pixels.iter().map(|&(x, y)| (bottom - y, x)).collect();
    }
    pixels
}

/// Draws a face in the middle of its stone, to the nearest quarter turn.
pub fn draw(canvas: &mut Canvas, pose: Pose, face: Face, style: Style) {
    let picture = match face {
        Face::Back => Rune::COUNT,
        Face::Front(rune) | Face::Appearing(rune, _) => rune.number() - 1,
    };
    let pixels = pixels(picture, pose.quarter_turns());
    let width = pixels.iter().map(|&(x, _)| x + 1).max().unwrap_or(0);
    let height = pixels.iter().map(|&(_, y)| y + 1).max().unwrap_or(0);
    // A pixel is two quarters of a cell side by side, so it can start half-way across one.
    let left = (2.0 * pose.centre.x - f32::from(width)).round() as u16;
    let top = (pose.centre.y - f32::from(height) / 2.0).round() as u16;
    let is_set =
        |x: u16, y: u16| x >= left && y >= top && pixels.contains(&((x - left) / 2, y - top));
    for at in pose.cells().positions() {
        let mut quarters = 0;
        for quarter in 0..4 {
            quarters |=
                usize::from(is_set(2 * at.x + quarter % 2, 2 * at.y + quarter / 2)) << quarter;
        }
        if quarters != 0 {
            canvas.print(at.x, at.y, QUADRANTS[quarters], style);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::Lie;

    fn shape(picture: usize, quarters: usize) -> BTreeSet<(u16, u16)> {
        pixels(picture, quarters).into_iter().collect()
    }

    #[test]
    fn no_rune_can_be_taken_for_another_however_either_is_turned() {
        for one in 0..=Rune::COUNT {
            for other in 0..one {
                assert!((0..4).all(|quarters| shape(one, quarters) != shape(other, 0)), "{one}");
            }
        }
    }

    #[test]
    fn a_rune_looks_reversed_just_if_it_can_be_read_so() {
        for (picture, rune) in Rune::all().enumerate() {
            let can_be_reversed = rune.counts_as(Lie::Reversed) == Lie::Reversed;
            assert_eq!(shape(picture, 0) != shape(picture, 2), can_be_reversed, "{rune:?}");
        }
    }

    #[test]
    fn a_quarter_turn_brings_the_head_to_the_right() {
        let tyr = Rune::find("tyr").unwrap().number() - 1;
        assert!(shape(tyr, 1).is_superset(&[(5, 2), (4, 1), (4, 3), (0, 2)].into()));
    }
}
