//! How many ticks each place in the land is from a goal, if no creature gets in the way.

use std::{cmp::Reverse, collections::BinaryHeap};

use diskette_galahad::{
    land::{CELL, COLUMNS, Cell, Changes, Edge, Ground, Lock, Object, ROWS, Spot, Terrain, land},
    space::ahead,
    time::Ticks,
    world::{Steering, World, pace},
};

/// What a wait at a wall or a portal costs.
const DELAY: Ticks = 140;
/// Too far to matter, and still safe to add to.
const FAR: Ticks = 1 << 24;

/// The corner of every cell of the land, in the order of [`index`].
pub fn corners() -> impl Iterator<Item = Spot> {
    land()
        .rooms()
        .iter()
        .flat_map(|room| Cell::all().map(|cell| Spot { room: room.id, at: cell.corner() }))
}

fn index(spot: Spot) -> usize {
    let cell = spot.at.cell();
    spot.room.index() * (COLUMNS * ROWS) as usize + (cell.row * COLUMNS + cell.column) as usize
}

/// Every step that he could take, as the places that it can be taken from, for each place.
pub struct Steps(Vec<Vec<(usize, Ticks)>>);

impl Steps {
    /// The steps that are open to the knight of this world, with what he now holds.
    pub fn of(world: &World) -> Self {
        let mut changes: Changes = world.changes.clone();
        for lock in Lock::ALL.into_iter().filter(|lock| world.knight.holds(lock.key())) {
            changes.open(lock);
        }
        let mut into = vec![Vec::new(); corners().count()];
        for from in corners() {
            let ground = changes.ground(from.room);
            if ground.fits(from.at) && !ground.under(from.at).is_deadly() {
                for (to, ticks) in
                    Edge::ALL.into_iter().filter_map(|edge| step(world, ground, from, edge))
                {
                    into[index(to)].push((index(from), ticks));
                }
            }
        }
        Self(into)
    }

    pub fn distances(&self, is_goal: impl Fn(Spot) -> bool) -> Distances {
        let mut ticks = vec![FAR; self.0.len()];
        let mut frontier: BinaryHeap<_> =
            corners().filter(|&spot| is_goal(spot)).map(|spot| Reverse((0, index(spot)))).collect();
        while let Some(Reverse((far, place))) = frontier.pop() {
            if far < ticks[place] {
                ticks[place] = far;
                frontier
                    .extend(self.0[place].iter().map(|&(from, cost)| Reverse((far + cost, from))));
            }
        }
        Distances(ticks)
    }
}

fn step(world: &World, ground: Ground, from: Spot, edge: Edge) -> Option<(Spot, Ticks)> {
    let (to, under) = (ahead(from.at, edge, CELL), ground.under(from.at));
    let ticks = CELL as Ticks * pace(under, edge.into()).ticks_a_pixel(edge.into());
    if under == Terrain::Portal {
        return Some((ground.portal_leads_to()?, DELAY));
    }
    if !ground.fits(to) {
        let enchanted = ground.touching(to).any(|(_, terrain)| terrain == Terrain::Enchanted);
        let pull = ground.room.pull.filter(|pull| enchanted && pull.edge == edge);
        return pull.filter(|_| world.steering == Steering::Hold).map(|pull| (pull.to, DELAY));
    }
    if ground.under(to).is_deadly() {
        let (east, south) = edge.step();
        let landing =
            (0..CELL).find_map(|run| ground.leap(ahead(from.at, edge, run), east, south))?;
        return world
            .knight
            .holds(Object::Wedge)
            .then_some((Spot { at: landing, ..from }, 3 * ticks));
    }
    Some((ground.cross(to).unwrap_or(Spot { at: to, ..from }), ticks))
}

pub struct Distances(Vec<Ticks>);

impl Distances {
    pub fn from(&self, spot: Spot) -> Ticks {
        let here = self.0[index(spot)];
        // Between two corners, he is between their distances.
        let onward = [(1, 0), (0, 1)].into_iter().map(|(east, south)| spot.at.offset(east, south));
        let onward = onward.filter(|at| at.beyond().is_none() && at.cell() != spot.at.cell());
        let onward = onward
            .map(|at| self.0[index(Spot { at, ..spot })])
            .filter(|there| there.abs_diff(here) < 60);
        onward.fold(here, |sum, there| (sum + there / 2).saturating_sub(here / 2))
    }
}
