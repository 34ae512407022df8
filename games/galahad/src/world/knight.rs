//! The knight: where he is, what he holds and what is happening to him.

use serde::{Deserialize, Serialize};

use super::{Cause, DRAG, HOLD, SWALLOW, TRIP};
use crate::{
    land::{Edge, LEAP, Object, Point, Spot},
    space::{Body, Heading, ahead, is_inside},
    time::{Ticks, tenths},
};

/// How long he is in a room before an attack can land.
pub const GRACE: Ticks = tenths(7);

/// How the player's keys move him. Taps are less exact, so the rules make allowances for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Steering {
    /// He walks while a key is down.
    Hold,
    /// He walks from a tap until he is told otherwise.
    Tap,
}

impl Steering {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hold => "hold",
            Self::Tap => "tap",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Hold, Self::Tap].into_iter().find(|steering| steering.name() == name)
    }

    /// How long a creature's warning lasts.
    pub fn warning(self, usual: Ticks) -> Ticks {
        match self {
            Self::Hold => usual,
            Self::Tap => usual * 13 / 10,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doing {
    /// Standing or walking, as the player likes.
    Afoot,
    /// In the air, with so many pixels to go.
    Leaping {
        towards: Edge,
        pixels: i32,
    },
    Porting {
        left: Ticks,
        to: Spot,
    },
    /// Sinking into an enchanted wall.
    Pulled {
        left: Ticks,
        towards: Edge,
        to: Spot,
    },
    /// Sinking into a hungry wall, from which he can still steer away.
    Gripped {
        left: Ticks,
        towards: Edge,
    },
    /// Hanging from the moth.
    Borne,
    Dying {
        left: Ticks,
        cause: Cause,
    },
}

/// A danger at which he has halted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brink {
    pub heading: Heading,
    /// Whether he has been told to go on all the same.
    pub dared: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knight {
    pub body: Body,
    pub doing: Doing,
    pub holding: Option<Object>,
    /// The last place where he stood safely.
    pub safe: Spot,
    pub brink: Option<Brink>,
    /// The pixels walked since he last stood still, for his legs and his footfalls.
    pub steps: u8,
    /// What is left of the time in which no attack can land.
    pub grace: Ticks,
    /// How long he has been pushing at a door or an uncanny wall.
    pub pushing: Ticks,
    /// The time until he can shove again.
    pub winded: Ticks,
    /// How long he has been cutting at a strand of web.
    pub cutting: Ticks,
}

impl Knight {
    pub fn new(spot: Spot) -> Self {
        Self {
            body: Body::new(spot),
            doing: Doing::Afoot,
            holding: None,
            safe: spot,
            brink: None,
            steps: 0,
            grace: GRACE,
            pushing: 0,
            winded: 0,
            cutting: 0,
        }
    }

    pub fn holds(&self, object: Object) -> bool {
        self.holding == Some(object)
    }

    pub fn is_afoot(&self) -> bool {
        self.doing == Doing::Afoot
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.doing, Doing::Dying { .. })
    }

    /// Whether a creature's attack could land on him now.
    pub fn is_exposed(&self) -> bool {
        self.grace == 0
            && matches!(self.doing, Doing::Afoot | Doing::Leaping { .. } | Doing::Gripped { .. })
    }

    /// The clear pixels, across and down, between his body and a thing that reaches so far each
    /// way from its centre. Where both are less than zero, they touch.
    pub fn gap(&self, centre: Point, (across, down): (i32, i32)) -> (i32, i32) {
        let at = self.body.at;
        ((centre.x - at.x).abs() - 2 - across, (centre.y - at.y).abs() - 2 - down)
    }

    pub fn is_sound(&self) -> bool {
        self.body.is_sound()
            && is_inside(self.safe.at)
            && match self.doing {
                Doing::Afoot | Doing::Borne => true,
                Doing::Leaping { towards, pixels } => {
                    (1..=LEAP + 1).contains(&pixels)
                        && is_inside(ahead(self.body.at, towards, pixels))
                }
                Doing::Porting { left, to } => left <= TRIP && is_inside(to.at),
                Doing::Pulled { left, to, .. } => left <= DRAG && is_inside(to.at),
                Doing::Gripped { left, .. } => left <= SWALLOW,
                Doing::Dying { left, .. } => left <= HOLD,
            }
    }
}
