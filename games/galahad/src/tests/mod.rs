//! How everything behaves. The scenes are found by searching the land, so that rooms can be redrawn.

mod creatures;
mod dealt;
mod ground;
mod objects;
mod rewind;
mod screen;
mod steering;
mod wandering;

use diskette_shared::Headless;

use crate::{
    Galahad,
    creatures::{Creature, all_at_home},
    land::{Cell, Changes, Edge, Ground, Object, Point, RoomId, Species, Spot, Terrain, land},
    space::{Heading, ahead},
    time::Ticks,
    world::{Cause, Doing, Knight, Lying, News, Steering, World},
};

/// The knight alone in an empty land, past his time of grace.
fn alone(spot: Spot) -> World {
    let mut world = World::new(1, Steering::Hold);
    world.creatures.clear();
    world.lying.clear();
    world.knight = Knight { grace: 0, ..Knight::new(spot) };
    world
}

fn holding(object: Object, spot: Spot) -> World {
    let mut world = alone(spot);
    world.knight.holding = Some(object);
    world
}

/// A game on the screen, in this world.
fn table(world: World) -> Headless<Galahad> {
    let mut table = Headless::<Galahad>::new(1).unwrap();
    table.arrange(|game| game.world = World { ticks: 1, ..world }).unwrap();
    table
}

/// The first place in the land that will do.
fn find(will_do: impl Fn(Ground, Point) -> bool) -> Spot {
    let changes = Changes::default();
    let spots = land()
        .rooms()
        .iter()
        .flat_map(|room| Cell::all().map(|cell| Spot { room: room.id, at: cell.corner() }));
    let mut spots = spots.filter(|spot| spot.room != land().start().room);
    spots
        .find(|spot| will_do(changes.ground(spot.room), spot.at))
        .expect("the land has no such place")
}

/// The middle of an open, level stretch out of doors, 48 pixels by 12.
fn field() -> Spot {
    static FIELD: std::sync::LazyLock<Spot> = std::sync::LazyLock::new(|| {
        find(|ground, at| {
            let level = |at| {
                ground.is_safe(at)
                    && matches!(ground.under(at), Terrain::Meadow | Terrain::Floor | Terrain::Road)
            };
            ground.room.outdoors && (-24..=24).all(|x| (-6..=6).all(|y| level(at.offset(x, y))))
        })
    });
    *FIELD
}

/// A safe place from which walking on for a few pixels brings the middle of him to this terrain.
fn before(terrain: Terrain) -> (Spot, Edge) {
    let facing = |ground: Ground, at: Point| {
        Edge::ALL.into_iter().find(|&edge| {
            let meant = terrain != Terrain::Enchanted
                || ground.room.pull.is_some_and(|pull| pull.edge == edge);
            let (east, south) = edge.step();
            let wide = (-2..2).all(|side| {
                ground.under(ahead(at, edge, 4).offset(side * south, side * east)) == terrain
            });
            meant
                && wide
                && (-2..=1).all(|far| {
                    ground.is_safe(ahead(at, edge, far))
                        && ground.under(ahead(at, edge, far)) != terrain
                })
        })
    };
    let spot = find(|ground, at| facing(ground, at).is_some());
    (spot, facing(Changes::default().ground(spot.room), spot.at).unwrap())
}

/// A place two pixels short of leaving a room by an edge that `will_do`.
fn by_exit(will_do: impl Fn(RoomId, RoomId) -> bool) -> (Spot, Edge) {
    let leaving = |ground: Ground, at: Point| {
        Edge::ALL.into_iter().find(|&edge| {
            let clear = (-8..=2)
                .map(|far| ahead(at, edge, far))
                .all(|at| ground.fits(at) && ground.under(at) == Terrain::Road);
            clear
                && ground
                    .cross(ahead(at, edge, 2))
                    .is_some_and(|next| will_do(ground.room.id, next.room))
        })
    };
    let spot = find(|ground, at| leaving(ground, at).is_some());
    (spot, leaving(Changes::default().ground(spot.room), spot.at).unwrap())
}

fn beside(spot: Spot, east: i32, south: i32) -> Spot {
    Spot { at: spot.at.offset(east, south), ..spot }
}

fn creature(species: Species) -> Creature {
    all_at_home(&Changes::default())
        .into_iter()
        .find(|creature| creature.home.species == species)
        .unwrap()
}

impl World {
    /// Adds a creature so far from the knight.
    fn with(mut self, species: Species, east: i32, south: i32) -> Self {
        let mut creature = creature(species);
        creature.body.put(beside(self.knight.body.spot(), east, south));
        creature.left = 0;
        self.creatures.push(creature);
        self
    }

    fn lay(&mut self, object: Object, east: i32) {
        self.lying.insert(object, Lying::new(beside(self.knight.body.spot(), east, 0)));
    }

    fn hold(&mut self, heading: impl Into<Heading>, ticks: Ticks) {
        let heading = heading.into();
        (0..ticks).for_each(|_| self.tick(Some(heading)));
    }

    fn wait(&mut self, ticks: Ticks) {
        (0..ticks).for_each(|_| self.tick(None));
    }

    /// Holds the stick until there is such news, and returns how long that took.
    #[track_caller]
    fn until(&mut self, stick: Option<Heading>, wanted: impl Fn(News) -> bool) -> Ticks {
        self.news.clear();
        let took = (1..20_000).find(|_| {
            self.tick(stick);
            self.news.drain(..).any(&wanted)
        });
        took.expect("that never happened")
    }

    fn death(&self) -> Option<Cause> {
        match self.knight.doing {
            Doing::Dying { cause, .. } => Some(cause),
            _ => None,
        }
    }

    fn at(&self) -> Point {
        self.knight.body.at
    }
}
