//! The three wheels, as the night-time show had them in its 1985-86 season.

use std::fmt;

use Wedge::{Bankrupt, Cash, FreeSpin, LoseATurn};

pub const WEDGES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wedge {
    Cash(u32),
    LoseATurn,
    Bankrupt,
    FreeSpin,
}

impl fmt::Display for Wedge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Cash(dollars) => out.write_str(&crate::words::money(dollars)),
            LoseATurn => out.write_str("LOSE A TURN"),
            Bankrupt => out.write_str("BANKRUPT"),
            FreeSpin => out.write_str("FREE SPIN"),
        }
    }
}

#[rustfmt::skip]
const WHEELS: [[Wedge; WEDGES]; 3] = [
    [
        LoseATurn, Cash(400), Cash(250), Cash(900), Cash(150), Cash(400), Cash(600), Cash(250),
        Cash(350), Bankrupt, Cash(750), Cash(800), Cash(300), Cash(200), Cash(1000), Cash(500),
        Cash(400), Cash(300), Cash(200), FreeSpin, Cash(700), Cash(200), Cash(150), Cash(450),
    ],
    [
        LoseATurn, Cash(800), Cash(150), Cash(500), Cash(400), Cash(250), Bankrupt, Cash(400),
        Cash(550), Cash(300), Cash(200), Cash(900), Cash(200), Cash(400), Cash(500), Bankrupt,
        Cash(600), Cash(250), Cash(200), Cash(1000), Cash(600), Cash(300), Cash(700), Cash(450),
    ],
    [
        LoseATurn, Cash(350), Cash(250), Cash(500), Cash(5000), Cash(300), Cash(800), Cash(1500),
        Bankrupt, Cash(700), Cash(500), Cash(350), Cash(400), Cash(550), Cash(300), Cash(200),
        Cash(900), Cash(200), Cash(400), Cash(500), Bankrupt, Cash(600), Cash(250), Cash(200),
    ],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wheel(usize);

impl Wheel {
    /// Each round brings in the next wheel, and the first follows the third.
    pub fn of_round(round: u32) -> Self {
        Self(round.saturating_sub(1) as usize % WHEELS.len())
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// The wedge at a place, counted clockwise from LOSE A TURN and on round the wheel.
    pub fn wedge(self, place: usize) -> Wedge {
        WHEELS[self.0][place % WEDGES]
    }
}
