//! The bare facts of a game, the rooms seen, and how a tournament stands. None of it judges a vow.

use diskette_shared::text;

use super::object;
use crate::{
    Galahad,
    creatures::Act,
    guide,
    land::{Lock, Object, Region, Waymark},
    time::clock,
    tournament::{Phase, Tournament},
    world::World,
};

/// Each fact's name and its value.
pub fn facts(world: &World) -> Vec<(&'static str, String)> {
    let monsters = || world.creatures.iter().filter(|creature| creature.is_monster());
    let dead = monsters().filter(|monster| monster.act == Act::Dead).count();
    let keys: Vec<_> = Lock::ALL
        .into_iter()
        .filter(|lock| world.touched.contains(&lock.key()))
        .map(Lock::name)
        .collect();
    let grail = match world.homecoming {
        Some(home) => format!("home at {}", clock(home.ticks)),
        None if world.touched.contains(&Object::Grail) => "found".to_owned(),
        None => "not found".to_owned(),
    };
    let locks = world.changes.locks();
    let open = locks.iter().filter(|&&lock| world.changes.is_open(lock)).count();
    let doors = if world.changes.is_simple() {
        "unlocked for you".to_owned()
    } else {
        format!("{open} of {} open", locks.len())
    };
    let mut facts = vec![
        ("Time", clock(world.ticks)),
        ("Lives", format!("{} used", world.lives)),
        ("Rooms", format!("{} seen", world.seen.len())),
        ("Keys", if keys.is_empty() { "none found".to_owned() } else { keys.join(" ") }),
        ("Doors", doors),
        ("Grail", grail),
        ("Monsters", format!("{dead} of {} dead", monsters().count())),
    ];
    if world.is_dealt() {
        facts.push(("Relics", format!("{} worn", world.blessings.relics)));
    }
    facts
}

/// The vows, the facts and any tournament, as prose.
pub fn account(game: &Galahad) -> String {
    let (vows, facts) = (game.vows.recited(), facts(&game.world));
    let mut lines = vec![if vows.is_empty() {
        "You swore no vows.".to_owned()
    } else {
        format!("You swore to {}.", text::list(&vows))
    }];
    lines.push(
        facts.iter().map(|(name, value)| format!("{name}: {value}.")).collect::<Vec<_>>().join(" "),
    );
    lines.extend(super::next_step(&game.world));
    lines.extend(game.tournament.iter().flat_map(standings));
    lines.join("\n")
}

/// The rooms seen, a region to a paragraph, with where their exits lead; then the journeys
/// made, and where things lie.
pub fn map(world: &World) -> String {
    let paragraphs = Region::ALL.into_iter().filter_map(|region| {
        let rooms = world.seen.iter().filter(|room| room.region == region).map(|&room| {
            let exits = guide::exits(world.changes.ground(room)).map(|edge| {
                let beyond = room.link(edge).filter(|next| world.seen.contains(next));
                format!(
                    "{} to {}",
                    edge.name(),
                    beyond.map_or("the unknown", |next| next.room().title)
                )
            });
            let exits: Vec<_> = exits.collect();
            let exits =
                if exits.is_empty() { "no plain way out".to_owned() } else { text::list(&exits) };
            format!("{}: {exits}.", room.title)
        });
        let rooms: Vec<_> = rooms.collect();
        (!rooms.is_empty()).then(|| format!("In the {}. {}", region.title(), rooms.join(" ")))
    });
    let objects = world
        .objects_seen()
        .map(|(it, spot)| format!("The {} lies at {}.", object(it), spot.room.title));
    let journeys = world.journeys_made().map(|journey| {
        let means = if journey.wall.is_some() { "shimmering wall" } else { "portal" };
        format!("The {means} at {} leads to {}.", journey.from.title, journey.to.room.title)
    });
    let shrines = world.seen.iter().filter(|&&room| world.waymark(room, Waymark::Shrine).is_some());
    let shrines = shrines.map(|&room| {
        let whose = if world.blessings.shrine == Some(room) { "Your" } else { "A" };
        format!("{whose} shrine stands at {}.", room.title)
    });
    paragraphs.chain(journeys).chain(shrines).chain(objects).collect::<Vec<_>>().join("\n")
}

pub fn terms(tournament: Option<&Tournament>) -> String {
    tournament.map_or("There will be no tournament.".to_owned(), |tournament| {
        format!(
            "A tournament for {} players: {}.",
            tournament.tallies.len(),
            tournament.contest.terms()
        )
    })
}

/// A line for each player.
pub fn standings(tournament: &Tournament) -> Vec<String> {
    let lines = (1..).zip(&tournament.tallies).map(|(player, tally)| {
        let done = !tournament.contest.is_shared()
            && (player < tournament.player || tournament.phase == Phase::Over);
        let end = match (tally.reached, done) {
            (true, _) => ", goal reached",
            (false, true) => ", gave up",
            (false, false) => "",
        };
        match tally.lives {
            _ if tally.ticks == 0 && end.is_empty() => format!("Player {player}: yet to play."),
            1 => format!("Player {player}: 1 life, {}{end}.", clock(tally.ticks)),
            lives => format!("Player {player}: {lives} lives, {}{end}.", clock(tally.ticks)),
        }
    });
    lines.collect()
}

/// Whose turn it is, or who has won.
pub fn verdict(tournament: &Tournament) -> String {
    let winners: Vec<_> = tournament.winners().iter().map(ToString::to_string).collect();
    match (tournament.phase, winners.as_slice()) {
        (Phase::Over, []) => "Nobody reached the goal".to_owned(),
        (Phase::Over, [winner]) => format!("Player {winner} wins the tournament"),
        (Phase::Over, _) => format!("Players {} share the tournament", text::list(&winners)),
        _ => format!("Player {}'s turn", tournament.player),
    }
}

/// What is said while the clocks stand still, between turns or at the end.
pub fn interval(tournament: &Tournament) -> String {
    let next = if tournament.phase == Phase::Over {
        "For a new game, type: reset"
    } else {
        "To begin, type: ready"
    };
    format!("{}.\n{}\n{next}", verdict(tournament), standings(tournament).join("\n"))
}
