//! The quest, as a list of things to do in order.

use diskette_galahad::{
    land::{Changes, Edge, Lock, Object, Region, Species, Spot, Terrain, land},
    space::{ahead, within},
    world::{FUSE, Grenade, World},
};

use crate::distances::{Distances, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Take(Object),
    /// Come into the room with this door, after which a dealt key is to be found.
    See(Lock),
    Unlock(Lock),
    /// Carry the grenade to where it will free the red key, and drop it.
    MineTheVault,
    /// Carry the grenade into the rabbit's room, and drop it.
    MineThePass,
    /// Be in another room when it explodes.
    TakeCover,
    GoHome,
}

use Errand::{GoHome, MineThePass, MineTheVault, See, Take, TakeCover, Unlock};

pub const FULL: &[Errand] = &[
    Take(Object::Wedge),
    Take(Object::GoldKey),
    Unlock(Lock::Gold),
    Take(Object::Grenade),
    MineTheVault,
    TakeCover,
    Take(Object::RedKey),
    Unlock(Lock::Red),
    Take(Object::BlueKey),
    Unlock(Lock::Blue),
    Take(Object::Grenade),
    MineThePass,
    TakeCover,
    Take(Object::Grail),
    GoHome,
];

pub const SIMPLE: &[Errand] =
    &[Take(Object::Grenade), MineThePass, TakeCover, Take(Object::Grail), GoHome];

/// The errands of a dealt quest, found by looking at each door in a copy of its world.
pub fn dealt(world: &World) -> Vec<Errand> {
    let mut world = world.clone();
    for room in land().rooms().iter().filter(|room| room.door.is_some()) {
        world.arrive(Spot { room: room.id, ..land().start() });
    }
    let fetch = |object| {
        let spot = world.lying.get(&object)?.spot;
        let first: &[Errand] = if spot.room.is_island(spot.at) {
            &[Take(Object::Wedge)]
        } else if spot == land().start_of(Object::RedKey) {
            &[Take(Object::Grenade), MineTheVault, TakeCover]
        } else if spot.room.region == Region::Sanctuary {
            &[Take(Object::Grenade), MineThePass, TakeCover]
        } else {
            &[]
        };
        Some([first, &[Take(object)]].concat())
    };
    let mut errands = Vec::new();
    for lock in Lock::ALL {
        if let Some(key) = fetch(lock.key()) {
            errands.extend([&[See(lock)], &key[..], &[Unlock(lock)]].concat());
        }
    }
    errands.extend(fetch(Object::Grail).unwrap_or_default());
    errands.push(GoHome);
    errands
}

impl Errand {
    /// How far everywhere is from where this can be done, in the world as it is when it begins.
    pub fn distances(self, world: &World) -> Distances {
        let steps = Steps::of(world);
        let on = |terrain| move |spot: Spot| spot.room.terrain(spot.at.cell()) == terrain;
        let mine = |room, effective: &dyn Fn(Spot) -> bool| {
            let cover = steps.distances(|spot| spot.room != room);
            steps.distances(|spot| {
                spot.room == room && (40..FUSE - 90).contains(&cover.from(spot)) && effective(spot)
            })
        };
        match self {
            Take(object) => {
                let lies =
                    world.lying.get(&object).map_or(land().start_of(object), |lying| lying.spot);
                steps.distances(|spot| spot.room == lies.room && within(2, spot.at, lies.at))
            }
            See(lock) => steps.distances(|spot| spot.room.door == Some(lock)),
            Unlock(lock) => steps.distances(on(Terrain::Door(lock))),
            MineTheVault => mine(land().start_of(Object::RedKey).room, &|spot| {
                // It falls from his hand, which may be on either side of him.
                [-4, 5].into_iter().all(|east| frees_the_key(&world.changes, spot, east))
            }),
            MineThePass => {
                let rabbit = land().homes().iter().find(|home| home.species == Species::Rabbit);
                mine(rabbit.map_or(world.knight.body.room, |home| home.spot.room), &|_| true)
            }
            TakeCover => steps.distances(|spot| spot.room != world.knight.body.room),
            GoHome => steps.distances(on(Terrain::Altar)),
        }
    }

    pub fn is_done(self, world: &World, distances: &Distances) -> bool {
        match self {
            Take(object) => world.knight.holds(object),
            See(lock) => world.knight.body.room.door == Some(lock),
            Unlock(lock) => world.changes.is_open(lock),
            MineTheVault | MineThePass => distances.from(world.knight.body.spot()) == 0,
            TakeCover => matches!(world.grenade, Grenade::Spent { .. }),
            GoHome => world.homecoming.is_some(),
        }
    }

    pub fn ends_with_a_drop(self) -> bool {
        matches!(self, MineTheVault | MineThePass)
    }
}

/// Whether a blast so far east of where he stands would let him walk to the red key.
fn frees_the_key(changes: &Changes, stand: Spot, east: i32) -> bool {
    let (mut changes, key) = (changes.clone(), land().start_of(Object::RedKey));
    changes.blast(Spot { at: stand.at.offset(east, 0), ..stand });
    let ground = changes.ground(key.room);
    let mut reached = std::collections::BTreeSet::new();
    let mut frontier = vec![key.at.cell().corner()];
    while let Some(at) = frontier.pop() {
        if ground.is_safe(at) && reached.insert(at) {
            frontier.extend(Edge::ALL.map(|edge| ahead(at, edge, 2)));
        }
    }
    reached.contains(&stand.at)
}
