//! The sites that a deal may use are fair, whichever of them it does.

use super::{
    assert_none, cells_of,
    layout::{entries, is_hazard},
    unlocked,
};
use crate::land::{Cell, Point, Room, Terrain, land};

fn faults(fault: &str, is_found: impl Fn(&Room) -> bool) {
    let rooms = land().rooms().iter().filter(|room| is_found(room));
    assert_none(rooms.map(|room| format!("{} {fault}", room.name)));
}

fn is_near(at: Point, reach: i32, mut cells: impl Iterator<Item = Cell>) -> bool {
    cells.any(|cell| cell.is_within(reach, at.cell()))
}

#[test]
fn every_site_is_safe_ground_clear_of_portals_and_of_the_bottom_rows() {
    let changes = unlocked();
    faults("has a site that is no place to stand", |room| {
        let sites = room.sites;
        let places = [
            sites.cache.map(|cache| cache.at),
            sites.haunt.map(|haunt| haunt.at),
            sites.wayside.map(|wayside| wayside.at),
            sites.wayside.and_then(|wayside| wayside.landing),
        ];
        places.into_iter().flatten().any(|at| {
            let by_portal = is_near(at, 4, cells_of(room, Terrain::Portal));
            !changes.ground(room.id).is_safe(at) || by_portal || at.cell().row > 20
        })
    });
}

#[test]
fn he_never_enters_or_lands_near_a_danger() {
    faults("has a haunt too near a way in", |room| {
        room.sites.haunt.is_some_and(|haunt| {
            is_near(haunt.at, if haunt.wide { 8 } else { 4 }, entries(room).into_iter())
        })
    });
    faults("has a landing too near a hazard or its own portal", |room| {
        let Some(wayside) = room.sites.wayside else { return false };
        let hazards = Cell::all().filter(|&cell| is_hazard(room.terrain(cell)));
        wayside.landing.is_some_and(|at| is_near(at, 4, hazards.chain([wayside.at.cell()])))
    });
}
