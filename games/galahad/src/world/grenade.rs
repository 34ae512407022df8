//! The Holy Hand Grenade of Antioch.

use serde::{Deserialize, Serialize};

use super::{Cause, Lying, News, World};
use crate::{
    creatures,
    land::{Object, Spot},
    space::is_inside,
    time::{SECOND, Ticks},
};

pub const FUSE: Ticks = 3 * SECOND;
/// How long after a blast it is back where it was first found.
pub const AWAY: Ticks = 20 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grenade {
    Unlit,
    Lit {
        left: Ticks,
    },
    /// It exploded there, and will be back when the time has run out.
    Spent {
        left: Ticks,
        spot: Spot,
    },
}

impl Grenade {
    /// Whether it shows bright. The blinks come closer together as the square of the time burnt.
    pub fn is_blinking(self) -> bool {
        matches!(self, Self::Lit { left } if (FUSE - left + 100).pow(2) / 7000 % 2 == 1)
    }

    pub(super) fn is_sound(self) -> bool {
        match self {
            Self::Unlit => true,
            Self::Lit { left } => left <= FUSE,
            Self::Spent { left, spot } => left <= AWAY && is_inside(spot.at),
        }
    }
}

impl World {
    pub(super) fn light_fuse(&mut self) {
        if self.grenade == Grenade::Unlit {
            self.grenade = Grenade::Lit { left: FUSE };
            self.news.push(News::FuseLit);
        }
    }

    pub(super) fn burn_fuse(&mut self) {
        let was_blinking = self.grenade.is_blinking();
        match &mut self.grenade {
            Grenade::Unlit => {}
            Grenade::Lit { left: ..=1 } => self.explode(),
            Grenade::Spent { left: ..=1, .. } => {
                self.grenade = Grenade::Unlit;
                if let Some(spot) = self.changes.start_of(Object::Grenade) {
                    self.lying.insert(Object::Grenade, Lying::new(spot));
                }
            }
            Grenade::Lit { left } | Grenade::Spent { left, .. } => *left -= 1,
        }
        if self.grenade.is_blinking() && !was_blinking {
            self.news.push(News::FuseTick);
        }
    }

    fn explode(&mut self) {
        let lying = self.lying.remove(&Object::Grenade);
        let spot = lying.map_or(self.knight.body.spot(), |lying| lying.spot);
        self.knight.holding.take_if(|held| *held == Object::Grenade);
        self.grenade = Grenade::Spent { left: AWAY, spot };
        self.changes.blast(spot);
        let here = spot.room == self.knight.body.room;
        self.news.push(News::Blast { here });
        creatures::slay_all_in(self, spot.room);
        if here && !self.knight.holds(Object::Ring) {
            self.die(Cause::Blast);
        }
    }
}
