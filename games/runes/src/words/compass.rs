//! Directions on the cloth, with north at the top.

use crate::rules::Square;

/// Which way a square lies from the centre.
pub fn bearing(square: Square) -> &'static str {
    side(Square::CENTRE, square)
}

/// Which way one square lies from another, to the nearest point of the compass.
pub fn side(from: Square, to: Square) -> &'static str {
    let east = to.offset().0 - from.offset().0;
    let south = to.offset().1 - from.offset().1;
    match (east.abs().cmp(&south.abs()), east > 0, south > 0) {
        (std::cmp::Ordering::Greater, true, _) => "east",
        (std::cmp::Ordering::Greater, false, _) => "west",
        (std::cmp::Ordering::Less, _, true) => "south",
        (std::cmp::Ordering::Less, _, false) => "north",
        (_, true, true) => "south-east",
        (_, true, false) => "north-east",
        (_, false, true) => "south-west",
        (_, false, false) => "north-west",
    }
}
