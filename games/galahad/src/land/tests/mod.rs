//! What must stay true of the land, whoever edits it.

mod census;
mod deals;
mod errands;
mod files;
mod floods;
mod layout;
mod play;
mod quest;
mod search;
mod sites;

use std::collections::BTreeSet;

use super::{Cell, Changes, Edge, Lock, Room, RoomId, Species, Spot, Terrain, land};

fn room(name: &str) -> RoomId {
    RoomId::named(name).unwrap()
}

fn rabbit() -> Spot {
    land().homes().iter().find(|home| home.species == Species::Rabbit).unwrap().spot
}

/// The land with every door open, the causeway raised and nothing else changed.
fn unlocked() -> Changes {
    let mut changes = Changes::default();
    changes.raise_causeway();
    for lock in Lock::ALL {
        changes.open(lock);
    }
    changes
}

fn cells_of(room: &Room, terrain: Terrain) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |&cell| room.terrain(cell) == terrain)
}

/// Every separate patch of a terrain in the land.
fn patches(terrain: Terrain) -> Vec<(RoomId, Vec<Cell>)> {
    let mut all = Vec::new();
    for room in land().rooms() {
        let mut left: BTreeSet<Cell> = cells_of(room, terrain).collect();
        while let Some(first) = left.pop_first() {
            let mut patch = vec![first];
            let mut done = 0;
            while let Some(&cell) = patch.get(done) {
                patch.extend(Edge::ALL.iter().filter_map(|&edge| left.take(&cell.towards(edge))));
                done += 1;
            }
            all.push((room.id, patch));
        }
    }
    all
}

/// The cells by which he can walk off an edge, once any door is open.
fn exit(room: &Room, edge: Edge) -> Vec<Cell> {
    let passable = |terrain: Terrain| {
        matches!(terrain, Terrain::Door(_)) || !(terrain.is_solid() || terrain.is_deadly())
    };
    edge.cells().filter(|&cell| passable(room.terrain(cell))).collect()
}

/// Every place where a life, a portal or an enchanted wall sets him down.
fn landings() -> Vec<Spot> {
    let rooms = land().rooms().iter();
    let portals = rooms.clone().filter_map(|room| room.portal);
    let pulls = rooms.filter_map(|room| room.pull).map(|pull| pull.to);
    portals.flat_map(|one| [one.full, one.simple]).chain(pulls).chain([land().start()]).collect()
}

/// Fails with every fault at once, so that an editor can mend them all before running again.
#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
