//! How the dragon and the moth get about. Walls and water are nothing to them.

use super::{Act, Creature, first_edge, is_chapel};
use crate::{
    land::{Edge, HEIGHT, Point, Region, RoomId, WIDTH},
    space::{Heading, Speed, inside, squared_distance},
    world::World,
};

/// How far from the sides of a room a flier keeps when it has the choice.
const MARGIN: i32 = 8;

impl Creature {
    /// Fliers keep out of doors, away from the Chapel, and on their own side of every door.
    pub(super) fn may_fly(&self, from: RoomId, to: RoomId) -> bool {
        let through_door = from.door.is_some() && from.door == to.door;
        (to.outdoors || to == self.home.spot.room) && !is_chapel(to) && !through_door
    }

    /// Spends a tick flying straight at a point in its room.
    pub(super) fn fly_to(&mut self, target: Point, speed: Speed) {
        if let Some(heading) = Heading::between(self.body.at, inside(target))
            && self.body.stride(speed, heading)
        {
            let (east, south) = heading.step();
            self.body.at = self.body.at.offset(east, south);
        }
    }

    /// Spends a tick on its way, which may lead into the next room.
    pub(super) fn fly_on(&mut self, world: &World, speed: Speed) {
        let Some(heading) = self.next_heading() else { return };
        let (east, south) = heading.step();
        self.body.face(east);
        if self.body.stride(speed, heading) {
            let to = self.body.at.offset(east, south);
            self.body.at = inside(to);
            if to.beyond().is_some() {
                self.way.clear();
                if let Some(next) = world.changes.ground(self.body.room).cross(to) {
                    self.body.put(next);
                }
            }
        }
    }

    /// Spends a tick wandering about some regions, or finding its way back to them.
    pub(super) fn patrol(&mut self, world: &World, range: &[Region], speed: Speed) {
        if self.way.is_empty() {
            let (edges, mut dice) = (self.edges_into(range).collect::<Vec<_>>(), world.dice(self));
            let via = Point::new(
                dice.between(MARGIN..=WIDTH - MARGIN),
                dice.between(MARGIN..=HEIGHT - MARGIN),
            );
            let edge = dice.pick(&edges).copied().or_else(|| self.edge_for_home());
            self.way.extend(edge.map(|edge| way_out(via, edge)).into_iter().chain([via]));
        }
        self.fly_on(world, speed);
    }

    /// Sets off out of the room by an edge that takes it away from a point, or else to the far corner.
    pub(super) fn flee(&mut self, from: Point, range: &[Region]) {
        let at = self.body.at;
        let leads_away = |&edge: &Edge| {
            let (east, south) = edge.step();
            east * (at.x - from.x) + south * (at.y - from.y) >= 0
        };
        let ways_out = self.edges_into(range).filter(leads_away).map(|edge| way_out(at, edge));
        let far = |from, length| if from < length / 2 { length - MARGIN } else { MARGIN };
        let goal = ways_out.min_by_key(|&out| squared_distance(at, out));
        self.begin(Act::Fleeing, 0);
        self.way.push(goal.unwrap_or(Point::new(far(from.x, WIDTH), far(from.y, HEIGHT))));
    }

    /// The edges by which it may fly on into some regions. A dealt flier has its own region instead.
    fn edges_into(&self, range: &[Region]) -> impl Iterator<Item = Edge> {
        let room = self.body.room;
        let in_range = move |region| {
            if self.home.is_dealt {
                region == self.home.spot.room.region
            } else {
                range.contains(&region)
            }
        };
        let welcome = move |to: RoomId| self.may_fly(room, to) && in_range(to.region);
        Edge::ALL.into_iter().filter(move |&edge| room.link(edge).is_some_and(welcome))
    }

    fn edge_for_home(&self) -> Option<Edge> {
        first_edge(self.body.room, self.home.spot.room, |from, to| self.may_fly(from, to))
    }

    /// Spends a tick flying home, and says whether it is there.
    pub(super) fn fly_home(&mut self, world: &World, speed: Speed) -> bool {
        let home = self.home.spot;
        if self.way.is_empty() {
            let middle = Point::new(WIDTH / 2, HEIGHT / 2);
            match self.edge_for_home() {
                Some(edge) => self.way.push(way_out(middle, edge)),
                None if self.body.room == home.room => self.way.push(home.at),
                // It came by a way that does not lead back, so it goes over the rooftops.
                None => self.body.put(home),
            }
        }
        self.fly_on(world, speed);
        self.body.spot() == home
    }
}

/// The point just beyond an edge that is straight on from `from`.
fn way_out(from: Point, edge: Edge) -> Point {
    match edge {
        Edge::North => Point::new(from.x, -1),
        Edge::East => Point::new(WIDTH, from.y),
        Edge::South => Point::new(from.x, HEIGHT),
        Edge::West => Point::new(-1, from.y),
    }
}
