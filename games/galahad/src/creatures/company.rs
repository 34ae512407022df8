//! What happens to all the creatures together.

use super::{Act, Creature, treading};
use crate::{
    land::{Changes, Edge, RoomId, Species, Spot},
    space::Body,
    time::{Ticks, tenths},
    world::World,
};

/// How many rooms a chaser follows him through.
const PERSISTENCE: u8 = 3;
/// How far behind him a chaser comes into a room.
const LAG: Ticks = tenths(15);

pub fn all_at_home(changes: &Changes) -> Vec<Creature> {
    changes.homes().iter().copied().map(Creature::new).collect()
}

/// Brings the dead back to life, and puts everyone at home.
pub fn send_home(world: &mut World) {
    for creature in std::mem::replace(&mut world.creatures, all_at_home(&world.changes)) {
        creature.unload(world);
    }
}

/// Lends one creature out together with the rest of the world.
pub fn with(world: &mut World, which: usize, work: impl FnOnce(&mut World, &mut Creature)) {
    let mut creatures = std::mem::take(&mut world.creatures);
    work(world, &mut creatures[which]);
    world.creatures = creatures;
}

/// Gives every creature its tick.
pub fn run(world: &mut World) {
    let mut creatures = std::mem::take(&mut world.creatures);
    let room = world.knight.body.room;
    let duellist = creatures.iter().enumerate().filter(|(_, creature)| {
        !creature.is_monster() && creature.is_fighting() && creature.body.room == room
    });
    // One who is in the middle of a stroke keeps the field.
    let duellist =
        duellist.min_by_key(|(_, errant)| errant.act == Act::Hunting).map(|(which, _)| which);
    for (which, creature) in creatures.iter_mut().enumerate() {
        let is_idle = creature.keeps_post()
            && creature.body.room != room
            && !matches!(creature.act, Act::Dead | Act::Following { .. });
        if !is_idle {
            creature.run(world, duellist.is_some_and(|duellist| duellist != which));
        } else if creature.act != Act::Resting || creature.body != Body::new(creature.home.spot) {
            // A deal has dozens of these. Back at their posts they need neither running nor saving.
            *creature = Creature::new(creature.home);
        }
    }
    world.creatures = creatures;
}

pub fn slay_all_in(world: &mut World, room: RoomId) {
    for which in 0..world.creatures.len() {
        with(world, which, |world, creature| {
            if creature.body.room == room && creature.act != Act::Dead {
                creature.slay(world);
            }
        });
    }
}

/// The knight is leaving by an edge. Those who were after him follow, if they may.
pub fn give_chase(world: &mut World, edge: Edge, to: Spot) {
    let (from, ground) = (world.knight.body.room, world.changes.ground(to.room));
    for creature in &mut world.creatures {
        let after_him = creature.body.room == from && creature.is_fighting();
        let welcome = || match creature.home.species {
            Species::Errant => treading::may_enter(ground, to.at),
            Species::Dragon | Species::Moth => creature.may_fly(from, to.room),
            Species::Rabbit | Species::Spider => false,
        };
        if after_him && creature.followed < PERSISTENCE && welcome() {
            creature.begin(Act::Following { edge: edge.opposite(), to }, LAG);
        }
    }
}
