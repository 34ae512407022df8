//! The knight's room in words: what is in it, and which way it lies.

use diskette_shared::text;

use super::{creature, object, signs::reading, terrain};
use crate::{
    creatures::{Act, Creature},
    guide,
    land::{Cell, Edge, Ground, Lock, Point, Species, Spikes, Terrain, Waymark},
    space::ahead,
    world::{Doing, Grenade, World},
};

/// Something in a room that does not move but is worth walking to, or away from.
pub struct Fixture {
    pub kind: &'static str,
    pub at: Point,
}

pub fn fixtures(world: &World) -> Vec<Fixture> {
    let ground = world.ground();
    let kinds = [
        (Terrain::Portal, "portal"),
        (Terrain::Altar, "altar"),
        (Terrain::Door(Lock::Gold), "gold-door"),
        (Terrain::Door(Lock::Red), "red-door"),
        (Terrain::Door(Lock::Blue), "blue-door"),
        (Terrain::Enchanted, "shimmering-wall"),
        (Terrain::Hungry, "red-shimmering-wall"),
    ];
    let middle = |(terrain, kind)| {
        let cells: Vec<_> = Cell::all().filter(|&cell| ground.terrain(cell) == terrain).collect();
        let (first, last) = (cells.first()?.centre(), cells.last()?.centre());
        let mean = Point::new(first.x.midpoint(last.x), first.y.midpoint(last.y));
        let at = if ground.under(mean) == terrain { mean } else { first };
        Some(Fixture { kind, at })
    };
    let room = ground.room.id;
    let dealt = [
        ("sign", world.waymark(room, Waymark::Sign)),
        ("shrine", world.waymark(room, Waymark::Shrine)),
        ("relic", world.relic(room)),
    ];
    let dealt = dealt.into_iter().filter_map(|(kind, at)| Some(Fixture { kind, at: at? }));
    kinds.into_iter().filter_map(middle).chain(dealt).collect()
}

/// The room's name and its landmark.
pub fn scene(world: &World) -> String {
    let room = world.knight.body.room;
    format!("{}, in the {}. {}", room.title, room.region.title(), room.landmark)
}

/// Where he is, and where everything else is from there. Distances are in pixels.
pub fn bearings(world: &World) -> String {
    let knight = &world.knight;
    let from = knight.body.at;
    let holding =
        knight.holding.map_or("nothing".to_owned(), |held| format!("the {}", object(held)));
    let mut lines = vec![match knight.doing {
        Doing::Dying { left, .. } => {
            return format!(
                "You lie dead. To take that move back, use /undo. To wake, type: wait {left}"
            );
        }
        Doing::Borne => {
            return "You hang from the moth. Wait, and it will set you down.".to_owned();
        }
        Doing::Porting { left, .. } | Doing::Pulled { left, .. } => {
            let chart =
                world.uncharted_journey().map(|_| "To mark this way on the map, type: chart. ");
            let chart = chart.unwrap_or_default();
            return format!("You are between rooms. {chart}To arrive, type: wait {left}");
        }
        Doing::Gripped { towards, .. } => {
            format!(
                "A wall is swallowing you. To pull away, type: {} 30.",
                towards.opposite().name()
            )
        }
        Doing::Afoot | Doing::Leaping { .. } => {
            format!("You are at {}, {}, holding {holding}.", from.x, from.y)
        }
    }];
    let alive = world.company().filter(|creature| creature.act != Act::Dead);
    lines.extend(alive.map(|it| {
        format!("{} is {}, {}.", creature(it.home.species), bearing(from, it.body.at), manner(it))
    }));
    lines.extend(
        world
            .objects_here()
            .map(|(it, at)| format!("The {} is {}.", object(it), bearing(from, at))),
    );
    let ground = world.ground();
    for Fixture { kind, at } in fixtures(world) {
        let remark = match (kind, ground.room.pull) {
            ("shimmering-wall", Some(pull)) => {
                format!(", and leads one way only, after 60 ticks of pushing {}", pull.edge.name())
            }
            ("shrine", _) if world.blessings.shrine == Some(ground.room.id) => {
                ", and its candle is lit".to_owned()
            }
            _ => String::new(),
        };
        lines.push(format!("The {} is {}{remark}.", kind.replace('-', " "), bearing(from, at)));
    }
    lines.extend(world.sign().map(reading));
    if world.blessings.relics > 0 {
        lines.push(format!("You wear {}.", text::count(world.blessings.relics, "relic")));
    }
    if let Grenade::Lit { left } = world.grenade {
        lines.push(format!("The grenade will explode in {}.", text::count(left, "tick")));
    }
    if Cell::all().any(|cell| ground.terrain(cell) == Terrain::Spikes) {
        lines.push(format!("The spikes are {}.", spikes(world)));
    }
    if knight.brink.is_some_and(|brink| !brink.dared) {
        lines.push("To go on that way all the same, first type: dare.".to_owned());
    }
    let around = Edge::ALL.map(|edge| clearance(ground, from, edge));
    format!("{}\n{} {}.", lines.join(" "), exits(world), text::capital(&around.join("; ")))
}

fn spikes(world: &World) -> &'static str {
    match Spikes::at(world.ticks.into()) {
        Spikes::Down => "down",
        Spikes::Glinting => "glinting",
        Spikes::Up => "up",
    }
}

fn bearing(from: Point, to: Point) -> String {
    let leg = |pixels: i32, less, more| {
        (pixels != 0).then(|| format!("{} {}", pixels.abs(), if pixels < 0 { less } else { more }))
    };
    let legs = [leg(to.x - from.x, "west", "east"), leg(to.y - from.y, "north", "south")];
    let legs: Vec<_> = legs.into_iter().flatten().collect();
    if legs.is_empty() { "right here".to_owned() } else { text::list(&legs) }
}

/// What a creature can be seen to be doing.
pub(super) fn manner(creature: &Creature) -> &'static str {
    match (creature.act, creature.home.species) {
        (Act::Resting, Species::Moth) => "asleep",
        (Act::Resting, _) => "still",
        (Act::Roaming | Act::Homing | Act::Following { .. }, _) => "passing",
        (Act::Hunting, _) => "closing",
        (Act::Threatening | Act::Gaping, _) => "threatening",
        (Act::Striking, _) => "striking",
        (Act::Recovering, _) => "recovering",
        (Act::Saluting, _) => "saluting",
        (Act::Fleeing, _) => "fleeing",
        (Act::Bearing(_), _) => "laden",
        (Act::Dead, _) => "dead",
    }
}

fn exits(world: &World) -> String {
    let (ground, paths) = (world.ground(), guide::open_ways(world));
    let (open, barred): (Vec<_>, Vec<_>) =
        guide::exits(ground).partition(|&edge| paths.exit(ground, edge).is_some());
    let list =
        |edges: Vec<Edge>| text::list(&edges.into_iter().map(Edge::name).collect::<Vec<_>>());
    let open = if open.is_empty() { "none open".to_owned() } else { list(open) };
    if barred.is_empty() {
        format!("Exits: {open}.")
    } else {
        format!("Exits: {open}; out of reach, {}.", list(barred))
    }
}

/// How far he can walk straight on, and what he would come to.
fn clearance(ground: Ground, from: Point, edge: Edge) -> String {
    let here = ground.under(from);
    let mut pixels = 0;
    let end = loop {
        let at = ahead(from, edge, pixels + 1);
        let mut touching = ground.touching(at).map(|(_, terrain)| terrain);
        let wall = touching.find(|&it| it.is_solid() || (it == Terrain::Secret && here != it));
        match wall.or(Some(ground.under(at)).filter(|&under| !under.is_safe() && under != here)) {
            Some(found) => break terrain(found),
            None if at.beyond().is_some() => break "the way out",
            None => pixels += 1,
        }
    };
    format!("{} {pixels} to {end}", edge.name())
}
