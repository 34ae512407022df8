//! The shortest journeys from room to room.

use std::collections::VecDeque;

use super::{Changes, Edge, Ground, RoomId, land};

/// A way out of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Edge(Edge),
    Portal,
}

/// The journeys from one room to all the others. None goes through a locked door or a wall that
/// leads only one way.
pub(crate) struct Routes {
    /// For each room that can be reached, how many rooms away it is and the first way to take.
    found: Vec<Option<(u8, Option<Way>)>>,
}

impl Routes {
    /// The journeys that need no secret passage.
    pub fn plain(start: RoomId, changes: &Changes) -> Self {
        Self::search(start, changes, false)
    }

    /// The first way to take from one room to another: a plain one, if there is any.
    pub fn first_way(from: RoomId, to: RoomId, changes: &Changes) -> Option<Way> {
        let first = |by_secrets| Self::search(from, changes, by_secrets).found[to.index()]?.1;
        first(false).or_else(|| first(true))
    }

    /// How many rooms away a room is, if it can be reached.
    pub fn distance(&self, room: RoomId) -> Option<u8> {
        self.found[room.index()].map(|(distance, _)| distance)
    }

    fn search(start: RoomId, changes: &Changes, by_secrets: bool) -> Self {
        let mut found = vec![None; land().rooms().len()];
        found[start.index()] = Some((0, None));
        let mut waiting = VecDeque::from([(start, 0, None)]);
        while let Some((room, distance, first)) = waiting.pop_front() {
            for (way, next) in ways_out(changes.ground(room), by_secrets) {
                if found[next.index()].is_none() {
                    let first = first.or(Some(way));
                    found[next.index()] = Some((distance + 1, first));
                    waiting.push_back((next, distance + 1, first));
                }
            }
        }
        Self { found }
    }
}

/// Each way out of a room that is open now, and the room that it leads to.
pub(crate) fn ways_out(ground: Ground, by_secrets: bool) -> impl Iterator<Item = (Way, RoomId)> {
    let Ground { room, changes } = ground;
    let edges = Edge::ALL.into_iter().filter_map(move |edge| {
        let next = room.link(edge).filter(|&next| changes.includes(next))?;
        let locked = room.door == next.door && room.door.is_some_and(|lock| !changes.is_open(lock));
        let secret = next.sites.parted
            || room.secret_ways[edge as usize]
            || next.secret_ways[edge.opposite() as usize];
        (!locked && (by_secrets || !secret)).then_some((Way::Edge(edge), next))
    });
    edges.chain(ground.portal_leads_to().map(|landing| (Way::Portal, landing.room)))
}
