//! Taking, dropping and swapping, and the Grail's homecoming.

use serde::{Deserialize, Serialize};

use super::{Homecoming, News, World};
use crate::land::{Cell, Object, Point, Spot, Terrain};

/// How far an object reaches from its centre, across and down.
const EXTENT: (i32, i32) = (2, 2);
/// How far he must go from what he has dropped before he can take it again.
const CLEAR: i32 = 2;
/// How far from his centre his hand is.
const ARM: i32 = 4;

/// An object on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lying {
    pub spot: Spot,
    /// Whether he has yet to step clear of it since dropping it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub just_dropped: bool,
}

impl Lying {
    pub fn new(spot: Spot) -> Self {
        Self { spot, just_dropped: false }
    }
}

impl World {
    /// The objects on the ground in the knight's room.
    pub fn objects_here(&self) -> impl Iterator<Item = (Object, Point)> {
        let here = self.lying.iter().filter(|(_, lying)| lying.spot.room == self.knight.body.room);
        here.map(|(&object, lying)| (object, lying.spot.at))
    }

    /// The objects on the ground in all the rooms that he has seen.
    pub fn objects_seen(&self) -> impl Iterator<Item = (Object, Spot)> {
        let seen = self.lying.iter().filter(|(_, lying)| self.seen.contains(&lying.spot.room));
        seen.map(|(&object, lying)| (object, lying.spot))
    }

    pub(super) fn take_what_he_touches(&mut self) {
        let mut touched = None;
        for (&object, lying) in &mut self.lying {
            let (across, down) = self.knight.gap(lying.spot.at, EXTENT);
            let gap =
                if lying.spot.room == self.knight.body.room { across.max(down) } else { CLEAR };
            lying.just_dropped &= gap < CLEAR;
            let enshrined = object == Object::Grail && self.homecoming.is_some();
            if gap < 0 && !lying.just_dropped && !enshrined {
                touched = Some(object);
            }
        }
        if let Some(object) = touched {
            self.let_fall(self.knight.safe);
            self.lying.remove(&object);
            self.knight.holding = Some(object);
            let first = self.touched.insert(object);
            self.news.push(if first && object == Object::Grail {
                News::GrailFound
            } else {
                News::Took(object)
            });
        }
        if self.knight.holds(Object::Grail) {
            self.enshrine();
        }
    }

    /// The button. What he held falls from his hand, or at his feet if it could not be reached there.
    pub fn drop_held(&mut self) {
        let (ground, body) = (self.ground(), self.knight.body);
        let mut hand = body;
        hand.throw((body.facing.sign(), 0), ARM, |at| ground.is_safe(at));
        let afoot = self.knight.is_afoot() && ground.is_safe(hand.at);
        self.let_fall(if afoot { hand.spot() } else { self.knight.safe });
    }

    fn let_fall(&mut self, spot: Spot) {
        let Some(object) = self.knight.holding.take() else { return };
        self.lying.insert(object, Lying { spot, just_dropped: true });
        self.news.push(News::Dropped(object));
        if object == Object::Grenade {
            self.light_fuse();
        }
    }

    /// Sets the Grail on the altar, if he has reached it.
    fn enshrine(&mut self) {
        let (ground, body) = (self.ground(), self.knight.body);
        if !ground.touching(body.at).any(|(_, terrain)| terrain == Terrain::Altar) {
            return;
        }
        let mut altar = Cell::all().filter(|&cell| ground.terrain(cell) == Terrain::Altar);
        let first = altar.next().unwrap_or(body.at.cell());
        let last = altar.last().unwrap_or(first);
        let at = Point::new(first.centre().x.midpoint(last.centre().x), first.centre().y);
        self.knight.holding = None;
        self.lying.insert(Object::Grail, Lying::new(Spot { room: body.room, at }));
        let simple = self.changes.is_simple();
        self.homecoming = Some(Homecoming { ticks: self.ticks, lives: self.lives, simple });
        self.news.push(News::GrailHome);
    }
}
