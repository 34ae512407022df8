//! The simulation: the knight, the objects and the creatures, moved on 120 times a second.
//!
//! It knows nothing of words, sounds or keys. Whatever happens is left as [`News`] for others to
//! tell. All of it is whole numbers, and its chance comes from its own `luck` and the clock, so a
//! copy of a world goes on exactly as the original does.

mod death;
mod grenade;
mod knight;
mod news;
mod objects;
mod sword;
mod walking;
mod walls;

use std::collections::{BTreeMap, BTreeSet};

use diskette_shared::{Dice, Refusal};
use serde::{Deserialize, Serialize};

pub use death::{Cause, HOLD};
pub use grenade::{AWAY, FUSE, Grenade};
pub use knight::{Brink, Doing, Knight, Steering};
pub use news::News;
pub use objects::Lying;
pub use sword::BLADE;
pub use walking::{TRIP, pace};
pub use walls::{DRAG, SWALLOW};

use crate::{
    creatures::{self, Creature},
    land::{Changes, Ground, Object, RoomId, land},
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
    #[serde(with = "creatures::roster")]
    pub creatures: Vec<Creature>,
    pub changes: Changes,
    pub seen: BTreeSet<RoomId>,
    pub touched: BTreeSet<Object>,
    pub homecoming: Option<Homecoming>,
    /// What has happened since it was last taken.
    #[serde(skip)]
    pub news: Vec<News>,
}

impl World {
    pub fn new(luck: u32, steering: Steering) -> Self {
        let start = land().start();
        Self {
            ticks: 0,
            lives: 1,
            luck,
            steering,
            knight: Knight::new(start),
            lying: Object::ALL.map(|object| (object, Lying::new(land().start_of(object)))).into(),
            grenade: Grenade::Unlit,
            creatures: creatures::all_at_home(),
            changes: Changes::default(),
            seen: [start.room].into(),
            touched: BTreeSet::new(),
            homecoming: None,
            news: Vec::new(),
        }
    }

    /// Moves everything on by one tick, with the stick held this way.
    pub fn tick(&mut self, stick: Option<Heading>) {
        self.ticks = (self.ticks + 1).min(LAST_TICK);
        self.move_knight(stick);
        if self.knight.is_afoot() {
            self.take_what_he_touches();
            self.wield_sword(stick);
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
            (!self.grenade.is_sound(), "its grenade is impossible"),
            (!self.creatures.iter().all(Creature::is_sound), "a creature is off the map"),
        ];
        faults.iter().find(|(found, _)| *found).map_or(Ok(()), |&(_, why)| Err(why.into()))
    }
}
