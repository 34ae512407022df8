//! What only a dealt quest has: shrines, relics, and keys that wait for their doors to be seen.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Lying, News, World};
use crate::{
    land::{Object, Point, RoomId, Routes, Spot, Terrain, Waymark, land},
    time::{SECOND, Ticks},
};

/// How far a shrine reaches from its foot, across and down.
const SHRINE: (i32, i32) = (4, 5);
/// The same for a relic, from its centre.
const RELIC: (i32, i32) = (3, 4);
/// How long no attack can land after a relic has turned one.
pub const RESPITE: Ticks = 2 * SECOND;
/// A sword that is more rooms than this from where he wakes is brought to him.
const SWORD_WALK: u8 = 2;
/// How far from him it is then laid, in pixels.
const SWORD_GAP: i32 = 8;

/// What he has gained by the way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Blessings {
    /// The room of the shrine that he touched last, unless he has been to the altar since.
    pub shrine: Option<RoomId>,
    /// How many relics he wears.
    pub relics: u8,
    /// The rooms whose relics he has taken.
    taken: BTreeSet<RoomId>,
}

impl Blessings {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl World {
    /// Where this waymark stands in a room, if it does.
    pub(crate) fn waymark(&self, room: RoomId, waymark: Waymark) -> Option<Point> {
        let stands = self.changes.deal()?.plot(room).waymark == Some(waymark);
        room.sites.wayside.filter(|_| stands).map(|wayside| wayside.at)
    }

    /// Where a room's relic lies, if it has one still.
    pub(crate) fn relic(&self, room: RoomId) -> Option<Point> {
        let lies = self.changes.deal()?.plot(room).relic && !self.blessings.taken.contains(&room);
        room.sites.cache.filter(|_| lies).map(|cache| cache.at)
    }

    pub(crate) fn waking_place(&self) -> Spot {
        let shrine = |room| Some(Spot { room, at: self.waymark(room, Waymark::Shrine)? });
        self.blessings.shrine.and_then(shrine).unwrap_or(land().start())
    }

    pub(super) fn take_blessings(&mut self) {
        let Spot { room, at } = self.knight.body.spot();
        let touches = |centre: Point, extent| {
            let (across, down) = self.knight.gap(centre, extent);
            across < 0 && down < 0
        };
        let at_relic = self.relic(room).is_some_and(|relic| touches(relic.offset(0, 1), RELIC));
        let at_shrine = self.waymark(room, Waymark::Shrine).is_some_and(|it| touches(it, SHRINE));
        if at_relic {
            self.blessings.taken.insert(room);
            self.blessings.relics = self.blessings.relics.saturating_add(1);
            self.news.push(News::RelicTaken);
        }
        if at_shrine && self.blessings.shrine != Some(room) {
            self.blessings.shrine = Some(room);
            self.news.push(News::ShrineLit);
        } else if self.blessings.shrine.is_some() && room.terrain(at.cell()) == Terrain::Altar {
            self.blessings.shrine = None;
            self.news.push(News::AltarTouched);
        }
    }

    /// Spends a relic on a blow, if he has one, and says whether he did.
    pub(super) fn turn_blow(&mut self) -> bool {
        let Some(left) = self.blessings.relics.checked_sub(1) else { return false };
        self.blessings.relics = left;
        self.knight.grace = RESPITE;
        self.news.push(News::Spared);
        true
    }

    /// Lays out the key to this room's door, if he is seeing that door for the first time.
    pub(super) fn reveal_key(&mut self, room: RoomId) {
        if let Some(lock) = room.door
            && let Some(spot) = self.changes.start_of(lock.key())
            && !self.changes.is_open(lock)
            && !self.touched.contains(&lock.key())
            && !self.lying.contains_key(&lock.key())
        {
            self.lying.insert(lock.key(), Lying::new(spot));
            self.news.push(News::KeyAppeared(lock));
        }
    }

    /// Lays the sword beside the newly woken knight, unless it is near already.
    pub(super) fn return_sword(&mut self) {
        let Some(sword) = self.lying.get(&Object::Sword) else { return };
        let distance =
            Routes::plain(self.knight.body.room, &self.changes).distance(sword.spot.room);
        if distance.is_some_and(|rooms| rooms <= SWORD_WALK) {
            return;
        }
        let ground = self.ground();
        let [east, west] = [1, -1].map(|side| {
            let mut place = self.knight.body;
            place.throw((side, 0), SWORD_GAP, |at| ground.is_safe(at));
            place.spot()
        });
        let him = self.knight.body.at;
        let farther = if east.at.x - him.x >= him.x - west.at.x { east } else { west };
        self.lying.insert(Object::Sword, Lying::new(farther));
        self.news.push(News::SwordReturned);
    }
}
