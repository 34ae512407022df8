//! How creatures without wings get about.

use super::{Act, Creature, is_chapel};
use crate::{
    land::{Ground, Point, Terrain},
    paths::Paths,
    space::{Heading, Speed, inside, within},
    time::{Ticks, tenths},
    world::World,
};

/// How long a walker keeps to a way that it has found, since finding one is the costliest thing it does.
const SETTLED: Ticks = tenths(6);

/// Creatures keep off all that could kill the knight, and do not give his secret passages away.
pub fn can_stand(ground: Ground, at: Point) -> bool {
    ground.under(at).is_safe()
        && ground.touching(at).all(|(_, terrain)| !terrain.is_solid() && terrain != Terrain::Secret)
}

pub fn may_enter(ground: Ground, at: Point) -> bool {
    !is_chapel(ground.room.id) && can_stand(ground, at)
}

/// Whether walking straight at a point would get there.
fn is_clear(ground: Ground, mut from: Point, to: Point) -> bool {
    while let Some((east, south)) = Heading::between(from, to).map(Heading::step) {
        from = from.offset(east, south);
        if !can_stand(ground, from) {
            return false;
        }
    }
    true
}

impl Creature {
    /// Its ways across its room, which keep to the roads where they can.
    pub(super) fn paths(&self, world: &World) -> Paths {
        let ground = world.changes.ground(self.body.room);
        Paths::from(self.body.at, |at| {
            can_stand(ground, at).then(|| match ground.under(at) {
                Terrain::Road => 1,
                Terrain::Forest | Terrain::Shallows => 4,
                _ => 2,
            })
        })
    }

    /// Spends a tick walking towards a point in its room, round whatever is in the way.
    pub(super) fn walk_to(&mut self, world: &World, target: Point, speed: Speed) {
        let (ground, target) = (world.changes.ground(self.body.room), inside(target));
        if self.settled == 0 || self.way.len() == 1 {
            if is_clear(ground, self.body.at, target) {
                self.way.clear();
                self.way.push(target);
            } else if self.settled == 0 {
                let paths = self.paths(world);
                self.way = paths.nearest(target).map_or_else(Vec::new, |cell| paths.way_to(cell));
                // The way starts at the corner of its cell, and turning back for that would be a stutter.
                if let [.., next, _] = self.way[..]
                    && is_clear(ground, self.body.at, next)
                {
                    self.way.pop();
                }
                self.settled = SETTLED;
            }
        }
        self.walk_on(world, speed);
    }

    /// Spends a tick going back to its place in its own room, and rests when it is there.
    pub(super) fn go_back(&mut self, world: &World, speed: Speed) {
        match self.act {
            Act::Resting => {}
            Act::Homing if within(2, self.body.at, self.home.spot.at) => {
                self.begin(Act::Resting, 0)
            }
            Act::Homing => self.walk_to(world, self.home.spot.at, speed),
            _ => self.begin(Act::Homing, 0),
        }
    }

    /// Spends a tick on its way, which may lead into the next room.
    pub(super) fn walk_on(&mut self, world: &World, speed: Speed) {
        let Some(heading) = self.next_heading() else { return };
        let (east, south) = heading.step();
        self.body.face(east);
        if !self.body.stride(speed, heading) {
            return;
        }
        let (ground, to) = (world.changes.ground(self.body.room), self.body.at.offset(east, south));
        if to.beyond().is_none() && can_stand(ground, to) {
            self.body.at = to;
            return;
        }
        self.way.clear();
        if let Some(next) = ground.cross(to)
            && may_enter(world.changes.ground(next.room), next.at)
        {
            self.body.put(next);
        }
    }

    /// The heading of the next corner that it has not yet reached.
    pub(super) fn next_heading(&mut self) -> Option<Heading> {
        while self.way.last() == Some(&self.body.at) {
            self.way.pop();
        }
        Heading::between(self.body.at, *self.way.last()?)
    }
}
