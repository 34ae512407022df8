//! Steers him into a portal that he is seen to touch.
//!
//! The rules take him only when the centre of his body is inside, which is at his knees.

use std::ops::RangeInclusive;

use crate::{
    land::Terrain,
    space::{Heading, ahead},
    world::World,
};

/// Where the centre of his body is, from a portal's centre, when his sprite overlaps the portal.
const ACROSS: RangeInclusive<i32> = -5..=5;
const DOWN: RangeInclusive<i32> = -4..=8;

/// The way to the middle of the portal, if he touches one and nothing stands between.
pub fn pull(world: &World) -> Option<Heading> {
    let ground = world.ground();
    let centre = ground.portal()?.centre.centre();
    let mut at = world.knight.body.at;
    let touches = ACROSS.contains(&(at.x - centre.x)) && DOWN.contains(&(at.y - centre.y));
    if !touches || !world.knight.is_afoot() {
        return None;
    }
    let first = Heading::between(at, centre);
    while ground.under(at) != Terrain::Portal {
        // He takes a diagonal one half at a time, and slides along whatever blocks one half.
        let from = at;
        for part in Heading::between(at, centre)?.parts() {
            let to = ahead(at, part, 1);
            if ground.under(to).is_deadly() {
                return None;
            }
            if ground.fits(to) {
                at = to;
            }
        }
        if at == from {
            return None;
        }
    }
    first
}
