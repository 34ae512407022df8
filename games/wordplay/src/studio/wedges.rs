//! The colours of the wheel.

use crate::{cga, rules::Wedge};

/// The colours that the cash wedges take in turn. All carry black ink, and neighbours still differ
/// on a terminal of sixteen colours.
const CASH: [u32; 6] =
    [cga::LIGHT_RED, cga::YELLOW, 0x8888ff, 0xffaa55, cga::LIGHT_CYAN, cga::LIGHT_MAGENTA];

/// A wedge's ink and its ground. `turn` picks among the colours for cash.
pub fn colours(wedge: Wedge, turn: usize) -> (u32, u32) {
    match wedge {
        Wedge::Bankrupt => (cga::WHITE, cga::BLACK),
        Wedge::LoseATurn => (cga::BLACK, cga::GREY),
        Wedge::FreeSpin => (cga::BLACK, cga::LIGHT_GREEN),
        Wedge::Cash(1000..) => (cga::YELLOW, cga::MAGENTA),
        Wedge::Cash(_) => (cga::BLACK, CASH[turn % CASH.len()]),
    }
}
