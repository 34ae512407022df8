//! What the signs show, in words.

use super::object;
use crate::{
    land::{Object, Way},
    world::{Need, Sign, World},
};

/// What a sign shows, by the name that `go` knows it by.
pub(super) fn subject(need: Need) -> String {
    match need {
        Need::Door(lock) => format!("{}-door", lock.name()),
        Need::Object(object) => object.name().to_owned(),
        Need::Altar => "altar".to_owned(),
    }
}

/// The same, to follow "the".
fn in_prose(need: Need) -> String {
    match need {
        Need::Object(it) => object(it).to_owned(),
        Need::Door(_) | Need::Altar => subject(need).replace('-', " "),
    }
}

pub(super) fn reading(sign: Sign) -> String {
    let pointing = match sign.way {
        Some(Way::Edge(edge)) => edge.name(),
        Some(Way::Portal) => "into the portal",
        None => "nowhere: this is the place",
    };
    format!("The sign shows the {}, and points {pointing}.", in_prose(sign.need))
}

/// What the signs of a dealt quest show now, and for a tool what it is good for.
pub fn next_step(world: &World) -> Option<String> {
    let need = world.is_dealt().then(|| world.need())?;
    let purpose = match need {
        Need::Object(Object::Wedge) => ", which leaps water",
        Need::Object(Object::Grenade) => ". Drop it and run",
        _ => "",
    };
    Some(format!("The signs show the {}{purpose}.", in_prose(need)))
}
