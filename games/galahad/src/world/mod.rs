//! The simulation: the knight, the objects and the creatures, moved on 120 times a second.
//!
//! It knows nothing of words, sounds or keys. Whatever happens is left as [`News`] for others to
//! tell. All of it is whole numbers, and its chance comes from its own `luck` and the clock, so a
//! copy of a world goes on exactly as the original does.

mod death;
mod grenade;
mod journeys;
mod knight;
mod news;
mod objects;
mod signs;
mod sword;
mod walking;
mod walls;
mod wayside;

use std::collections::{BTreeMap, BTreeSet};

use diskette_shared::{Dice, Refusal};
use serde::{Deserialize, Deserializer, Serialize};

pub use death::{Cause, HOLD};
pub use grenade::{AWAY, FUSE, Grenade};
pub(crate) use journeys::Journey;
pub use knight::{Brink, Doing, Knight, Steering};
pub use news::News;
pub use objects::Lying;
pub(crate) use signs::{Need, Sign};
pub use sword::BLADE;
pub use walking::{TRIP, pace};
pub use walls::{DRAG, SWALLOW};
use wayside::Blessings;

use crate::{
    creatures::{self, Act, Creature},
    land::{Changes, Deal, Ground, Object, RoomId, land},
    space::{Heading, is_inside},
    time::{LAST_TICK, Ticks},
};

/// How things stood when the Grail was set on the altar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homecoming {
    pub ticks: Ticks,
    pub lives: u32,
    pub simple: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct World {
    pub ticks: Ticks,
    /// The lives used, the present one included.
    pub lives: u32,
    /// What the creatures' wanderings follow from.
    pub luck: u32,
    pub steering: Steering,
    pub knight: Knight,
    /// The objects that are on the ground.
    pub lying: BTreeMap<Object, Lying>,
    pub grenade: Grenade,
    #[serde(serialize_with = "creatures::roster::serialize")]
    pub creatures: Vec<Creature>,
    pub changes: Changes,
    pub seen: BTreeSet<RoomId>,
    pub touched: BTreeSet<Object>,
    pub homecoming: Option<Homecoming>,
    #[serde(default, skip_serializing_if = "Blessings::is_empty")]
    pub(crate) blessings: Blessings,
    /// The portals and the enchanted walls that are marked on the map.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) journeys: BTreeSet<Journey>,
    /// What has happened since it was last taken.
    #[serde(skip)]
    pub news: Vec<News>,
}

impl World {
    pub fn new(luck: u32, steering: Steering) -> Self {
        Self::of_quest(None, luck, steering)
    }

    /// The start of a dealt quest, or with no deal of the classic one.
    pub(crate) fn of_quest(deal: Option<Deal>, luck: u32, steering: Steering) -> Self {
        let start = land().start();
        let changes = deal.map(Changes::dealt).unwrap_or_default();
        // A dealt key is laid out only when its door has been seen.
        let is_shown = |object: &Object| changes.deal().is_none() || object.opens().is_none();
        let shown = Object::ALL.into_iter().filter(is_shown);
        let lying = shown.filter_map(|it| Some((it, Lying::new(changes.start_of(it)?)))).collect();
        Self {
            ticks: 0,
            lives: 1,
            luck,
            steering,
            knight: Knight::new(start),
            lying,
            grenade: Grenade::Unlit,
            creatures: creatures::all_at_home(&changes),
            changes,
            seen: [start.room].into(),
            touched: BTreeSet::new(),
            homecoming: None,
            blessings: Blessings::default(),
            journeys: BTreeSet::new(),
            news: Vec::new(),
        }
    }

    /// Reads a saved world, which lists only the creatures that have stirred.
    pub(crate) fn restore<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut world = Self::deserialize(deserializer)?;
        world.creatures = creatures::roster::complete(world.creatures, &world.changes);
        Ok(world)
    }

    pub(crate) fn is_dealt(&self) -> bool {
        self.changes.deal().is_some()
    }

    /// Moves everything on by one tick, with the stick held this way.
    pub fn tick(&mut self, stick: Option<Heading>) {
        self.ticks = (self.ticks + 1).min(LAST_TICK);
        self.move_knight(stick);
        if self.knight.is_afoot() {
            self.take_what_he_touches();
            if self.is_dealt() {
                self.take_blessings();
            }
            self.wield_sword(stick);
        }
        if self.is_dealt() {
            self.chart();
        }
        self.burn_fuse();
        // The scene of a death stands still, so that its cause can be seen.
        if self.knight.is_alive() {
            creatures::run(self);
        }
    }

    /// The ground of the knight's room.
    pub fn ground(&self) -> Ground<'_> {
        self.changes.ground(self.knight.body.room)
    }

    /// The creatures in the knight's room, the dead included.
    pub fn company(&self) -> impl Iterator<Item = &Creature> {
        self.creatures.iter().filter(|creature| creature.body.room == self.knight.body.room)
    }

    /// Whether a creature is after him here or on its way, or the grenade is about to go off.
    pub(crate) fn is_pressed(&self) -> bool {
        let room = self.knight.body.room;
        let is_after_him = |creature: &Creature| match creature.act {
            Act::Following { to, .. } => to.room == room,
            _ => creature.is_fighting() && creature.body.room == room,
        };
        matches!(self.grenade, Grenade::Lit { .. }) || self.creatures.iter().any(is_after_him)
    }

    /// Dice for one creature's choice at this tick.
    pub fn dice(&self, creature: &Creature) -> Dice {
        let Self { luck, ticks, .. } = *self;
        let who = creature
            .home
            .name
            .bytes()
            .fold(0, |sum: u32, byte| sum.rotate_left(5) ^ u32::from(byte));
        Dice::new(u64::from(luck ^ who) << 32 | u64::from(ticks))
    }

    /// Refuses a loaded world in which some sum could overflow.
    pub fn check(&self) -> Result<(), Refusal> {
        let faults = [
            (self.ticks > LAST_TICK, "its clock is past the end of time"),
            (!self.knight.is_sound(), "its knight is off the map, or doing the impossible"),
            (
                self.lying.values().any(|lying| !is_inside(lying.spot.at)),
                "an object is off the map",
            ),
            (self.journeys.iter().any(|it| !is_inside(it.to.at)), "a journey ends off the map"),
            (!self.grenade.is_sound(), "its grenade is impossible"),
            (!self.creatures.iter().all(Creature::is_sound), "a creature is off the map"),
        ];
        faults.iter().find(|(found, _)| *found).map_or(Ok(()), |&(_, why)| Err(why.into()))
    }
}
