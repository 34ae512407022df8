//! The figures of a dealt room's shrine, sign and relic.

use super::{
    figures::{self, Figure},
    sprites,
};
use crate::{
    land::{Edge, Lock, Point, Way, Waymark},
    space::Side,
    world::{Need, Sign, World},
};

/// How far the middle of a shrine or a sign is above the place where it stands.
const RISE: i32 = 4;
/// From the foot of a sign to the tip of an arrow above it.
const SIGN_HEIGHT: i32 = 16;

pub fn all(world: &World) -> Vec<Figure> {
    let room = world.knight.body.room;
    let mut figures = Vec::new();
    if let Some(at) = world.waymark(room, Waymark::Shrine) {
        let lit = usize::from(world.blessings.shrine == Some(room));
        figures.push(Figure::centred(sprites::SHRINE[lit], at.offset(0, -RISE), Side::East));
    }
    if let Some(sign) = world.sign() {
        draw_sign(world, sign, &mut figures);
    }
    if let Some(at) = world.relic(room) {
        figures.push(Figure::centred(sprites::RELIC, at, Side::East));
    }
    figures
}

/// A board with a picture of what he needs, and an arrow on the side that he should go.
fn draw_sign(world: &World, sign: Sign, figures: &mut Vec<Figure>) {
    let picture = match sign.need {
        Need::Door(Lock::Gold) => sprites::GOLD_DOOR,
        Need::Door(Lock::Red) => sprites::RED_DOOR,
        Need::Door(Lock::Blue) => sprites::BLUE_DOOR,
        Need::Object(object) => figures::object(world, object),
        Need::Altar => sprites::CHAPEL,
    };
    let foot = Point { y: sign.at.y.max(SIGN_HEIGHT), ..sign.at };
    let middle = foot.offset(0, -RISE - 1);
    figures.push(Figure::light(sprites::BOARD, foot.offset(0, -RISE)));
    figures.push(Figure::light(picture, middle));
    let Some(way) = sign.way else { return };
    let (arrow, (east, south), facing) = match way {
        Way::Edge(Edge::North) => (sprites::ARROW_NORTH, (0, -8), Side::East),
        Way::Edge(Edge::East) => (sprites::ARROW_EAST, (9, 0), Side::East),
        Way::Edge(Edge::South) => (sprites::ARROW_SOUTH, (0, 7), Side::East),
        Way::Edge(Edge::West) => (sprites::ARROW_EAST, (-9, 0), Side::West),
        Way::Portal => (sprites::PORTAL, (0, -8), Side::East),
    };
    figures.push(Figure::centred(arrow, middle.offset(east, south), facing));
}
