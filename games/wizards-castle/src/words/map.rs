//! The map without a screen: told so that it can be heard, or sketched in letters.

use diskette_shared::text::{count, list};

use super::names::thing;
use crate::rules::{Command, Course, Mark, Phase, Place, Room, Sight, WizardsCastle};

/// One level: a line for each row of which anything is known, from north to south.
pub fn level_in_words(game: &WizardsCastle, here: Place, level: u8) -> String {
    let mut lines = vec![format!("The map of level {level}. You are at {here}.")];
    lines.extend((1..=game.shape().side).filter_map(|x| row(game, here, x, level)));
    let unknown = game.shape().level(level).filter(|&at| game.sight(at) == Sight::Unknown).count();
    if unknown > 0 {
        lines.push(format!("Still unknown: {}.", count(unknown, "room")));
    }
    lines.join("\n")
}

fn row(game: &WizardsCastle, here: Place, x: u8, level: u8) -> Option<String> {
    let (mut notes, mut empty) = (Vec::new(), Vec::new());
    for at in (1..=game.shape().side).map(|y| Place::wrapped(x, y, level)) {
        let mark = match (game.mark_at(at), game.sight(at)) {
            (Some(Mark::Cross), Sight::Exactly(Room::Warp)) => ", not the Orb".to_owned(),
            (Some(mark), _) => format!(", marked {mark}"),
            (None, _) => String::new(),
        };
        let you = if at == here { ", where you are" } else { "" };
        match (game.sight(at), mark.is_empty() && you.is_empty()) {
            (Sight::Unknown, true) => {}
            (Sight::Exactly(Room::Empty), true) => empty.push(at.y().to_string()),
            (sight, _) => notes.push(format!("column {}, {}{mark}{you}", at.y(), thing(sight))),
        }
    }
    match empty.as_slice() {
        [] => {}
        [column] => notes.push(format!("column {column} is empty")),
        columns => notes.push(format!("columns {} are empty", list(columns))),
    }
    (!notes.is_empty()).then(|| format!("Row {x}: {}.", notes.join("; ")))
}

/// The hero's level in the map's letters, with brackets round the hero and a sign after each mark.
pub fn sketch(game: &WizardsCastle) -> String {
    let Some(here) = game.position().filter(|_| !matches!(game.phase, Phase::Gate(_))) else {
        return String::new();
    };
    let mut lines = vec![format!("Level {}", here.level())];
    for x in 1..=game.shape().side {
        let rooms = (1..=game.shape().side).map(|y| Place::wrapped(x, y, here.level())).map(|at| {
            let letter = char::from(game.sight(at).letter());
            let sign = game.mark_at(at).map_or(" ", Mark::sign);
            if at == here { format!("[{letter}]") } else { format!(" {letter}{sign}") }
        });
        lines.push(rooms.collect());
    }
    lines.join("\n")
}

/// A route, with each straight stretch told once: "south 2 rooms, east, down".
pub fn route_in_words(game: &WizardsCastle, course: &Course) -> String {
    let (goal, route) = (course.place, course.moves.as_slice());
    if let [Command::Teleport(_)] = route {
        return format!("To reach {goal}, teleport.");
    }
    let stretches = route.chunk_by(PartialEq::eq).map(|stretch| match stretch {
        [step] => step.to_string(),
        _ => format!("{} {}", stretch[0], count(stretch.len(), "room")),
    });
    let way = stretches.collect::<Vec<_>>().join(", ");
    let is_safe = game.route(goal).as_deref() == Some(route);
    let warning = if is_safe { "" } else { " There is a fight on the way." };
    format!("To reach {goal}, go {way}.{warning}")
}
