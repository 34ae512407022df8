//! Headings, distances, and bodies that move a pixel at a time.

use serde::{Deserialize, Serialize};

use crate::{
    land::{Edge, HEIGHT, Point, RoomId, Spot, WIDTH},
    time::SECOND,
};

/// One of the eight ways that a joystick leans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Heading {
    North,
    East,
    South,
    West,
    Northeast,
    Southeast,
    Southwest,
    Northwest,
}

impl Heading {
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::East,
        Self::South,
        Self::West,
        Self::Northeast,
        Self::Southeast,
        Self::Southwest,
        Self::Northwest,
    ];

    const fn entry(self) -> (&'static str, &'static str, (i32, i32)) {
        match self {
            Self::North => ("north", "n", (0, -1)),
            Self::East => ("east", "e", (1, 0)),
            Self::South => ("south", "s", (0, 1)),
            Self::West => ("west", "w", (-1, 0)),
            Self::Northeast => ("northeast", "ne", (1, -1)),
            Self::Southeast => ("southeast", "se", (1, 1)),
            Self::Southwest => ("southwest", "sw", (-1, 1)),
            Self::Northwest => ("northwest", "nw", (-1, -1)),
        }
    }

    pub const fn name(self) -> &'static str {
        self.entry().0
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| word == heading.name() || word == heading.entry().1)
    }

    /// One pixel this way, as east and south.
    pub const fn step(self) -> (i32, i32) {
        self.entry().2
    }

    /// The heading with the signs of `east` and `south`, unless both are zero.
    pub fn toward(east: i32, south: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.step() == (east.signum(), south.signum()))
    }

    pub fn between(from: Point, to: Point) -> Option<Self> {
        Self::toward(to.x - from.x, to.y - from.y)
    }

    /// The one or two straight directions that it is made of.
    pub fn parts(self) -> impl Iterator<Item = Edge> {
        let (east, south) = self.step();
        [Edge::East, Edge::West, Edge::North, Edge::South]
            .into_iter()
            .filter(move |edge| edge.step() == (east, 0) || edge.step() == (0, south))
    }

    fn length(self) -> u32 {
        if self.is_diagonal() { DIAGONAL } else { STRAIGHT }
    }

    pub fn is_diagonal(self) -> bool {
        !matches!(self, Self::North | Self::East | Self::South | Self::West)
    }
}

impl From<Edge> for Heading {
    fn from(edge: Edge) -> Self {
        match edge {
            Edge::North => Self::North,
            Edge::East => Self::East,
            Edge::South => Self::South,
            Edge::West => Self::West,
        }
    }
}

/// Which way a sprite, and any blade that it holds, points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    East,
    West,
}

impl Side {
    pub const fn sign(self) -> i32 {
        match self {
            Self::East => 1,
            Self::West => -1,
        }
    }
}

/// The point so many pixels towards an edge.
pub fn ahead(at: Point, edge: Edge, pixels: i32) -> Point {
    let (east, south) = edge.step();
    at.offset(east * pixels, south * pixels)
}

/// Whether two points are no farther apart than `reach`, as the crow flies.
pub fn within(reach: i32, one: Point, other: Point) -> bool {
    squared_distance(one, other) <= reach * reach
}

pub fn squared_distance(one: Point, other: Point) -> i32 {
    (one.x - other.x).pow(2) + (one.y - other.y).pow(2)
}

/// The nearest point that is in the room.
pub fn inside(at: Point) -> Point {
    Point::new(at.x.clamp(0, WIDTH - 1), at.y.clamp(0, HEIGHT - 1))
}

pub fn is_inside(at: Point) -> bool {
    inside(at) == at
}

/// A speed, in half pixels a second, so that half as much again is still a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(u32);

impl Speed {
    /// So many pixels a second.
    pub const fn of(pixels: u32) -> Self {
        Self(2 * pixels)
    }

    #[must_use]
    pub const fn and_a_half(self) -> Self {
        Self(self.0 * 3 / 2)
    }

    /// The ticks that one pixel takes, rounded up.
    pub fn ticks_a_pixel(self, heading: Heading) -> u32 {
        heading.length().div_ceil(self.0)
    }
}

/// What a [`Speed`] must add up to, tick by tick, to make one pixel.
const STRAIGHT: u32 = 2 * SECOND;
/// The same for a diagonal step, which is longer by the root of two.
const DIAGONAL: u32 = 339;

/// Where something is: a whole pixel, and the fraction of the way to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub room: RoomId,
    pub at: Point,
    pub facing: Side,
    stride: u32,
}

impl Body {
    pub fn new(spot: Spot) -> Self {
        Self { room: spot.room, at: spot.at, facing: Side::East, stride: 0 }
    }

    pub fn spot(&self) -> Spot {
        Spot { room: self.room, at: self.at }
    }

    pub fn put(&mut self, spot: Spot) {
        (self.room, self.at) = (spot.room, spot.at);
    }

    /// Turns to something so many pixels east, unless it is straight above or below.
    pub fn face(&mut self, east: i32) {
        if east != 0 {
            self.facing = if east > 0 { Side::East } else { Side::West };
        }
    }

    /// Spends a tick on the move, and says whether that has earned a step of one pixel.
    pub fn stride(&mut self, speed: Speed, heading: Heading) -> bool {
        let length = heading.length();
        self.stride += speed.0;
        let earned = self.stride >= length;
        if earned {
            self.stride -= length;
        }
        earned
    }

    /// How many ticks of [`stride`](Self::stride) it will take to earn the next step.
    pub(crate) fn ticks_to_step(&self, speed: Speed, heading: Heading) -> u32 {
        heading.length().saturating_sub(self.stride).div_ceil(speed.0).max(1)
    }

    /// Moves straight on for up to so many pixels, as far as `can_stand` allows.
    pub fn throw(
        &mut self,
        (east, south): (i32, i32),
        pixels: i32,
        can_stand: impl Fn(Point) -> bool,
    ) {
        let path = (1..=pixels).map(|far| self.at.offset(east * far, south * far));
        self.at = path.take_while(|&at| can_stand(at)).last().unwrap_or(self.at);
    }

    pub fn is_sound(&self) -> bool {
        is_inside(self.at) && self.stride < DIAGONAL
    }
}
