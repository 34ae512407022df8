//! What a program that plays may know: only what is in the knight's room.

use serde_json::{Value, json};

use super::{
    bearings::{Fixture, fixtures, manner},
    signs::subject,
};
use crate::{
    Galahad,
    creatures::Act,
    guide,
    land::{Point, Quest, Way},
    world::{Doing, Grenade},
};

pub fn observe(game: &Galahad) -> Value {
    let world = &game.world;
    let (knight, ground) = (&world.knight, world.ground());
    let thing = |kind: &str, at: Point| json!({"kind": kind, "x": at.x, "y": at.y});
    let creatures = world.company().filter(|creature| creature.act != Act::Dead).map(|creature| {
        let mut seen = thing(creature.home.species.name(), creature.body.at);
        seen["doing"] = manner(creature).into();
        seen
    });
    let fixture = |Fixture { kind, at }| {
        let mut seen = thing(kind, at);
        if kind == "shrine" {
            seen["lit"] = (world.blessings.shrine == Some(knight.body.room)).into();
        } else if kind == "sign"
            && let Some(sign) = world.sign()
        {
            seen["shows"] = subject(sign.need).into();
            seen["points"] = match sign.way {
                Some(Way::Edge(edge)) => edge.name().into(),
                Some(Way::Portal) => "portal".into(),
                None => Value::Null,
            };
        }
        seen
    };
    let things: Vec<_> = world
        .objects_here()
        .map(|(object, at)| thing(object.name(), at))
        .chain(creatures)
        .chain(fixtures(world).into_iter().map(fixture))
        .collect();
    json!({
        "room": knight.body.room,
        "x": knight.body.at.x,
        "y": knight.body.at.y,
        "doing": match knight.doing {
            Doing::Afoot => "afoot",
            Doing::Leaping { .. } => "leaping",
            Doing::Porting { .. } => "porting",
            Doing::Pulled { .. } => "pulled",
            Doing::Gripped { .. } => "gripped",
            Doing::Borne => "borne",
            Doing::Dying { .. } => "dying",
        },
        "carrying": knight.holding,
        "lives": world.lives,
        "ticks": world.ticks,
        "things": things,
        "exits": guide::exits(ground).collect::<Vec<_>>(),
        "fuse": match world.grenade {
            Grenade::Lit { left } => Some(left),
            _ => None,
        },
        "quest": world.changes.quest().map_or("classic", Quest::name),
        "relics": world.blessings.relics,
        "waking": world.waking_place().room,
        "form": if world.changes.is_simple() { "simple" } else { "full" },
        "steering": world.steering,
        "rooms_seen": world.seen.len(),
        "touched": world.touched,
        "vows": game.vows.recited(),
        "tournament": game.tournament,
    })
}
