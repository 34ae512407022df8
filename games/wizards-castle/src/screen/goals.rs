//! The menu of places to go to. Each has its letter on the map for a key.

use diskette_shared::{Action, Role, text::count};

use super::{
    actions::{
        TO_BOOK, TO_CHEST, TO_CRYSTAL, TO_DOWN, TO_ENTRANCE, TO_MONSTER, TO_POOL, TO_STAR, TO_UP,
        TO_VENDOR, TO_WARP,
    },
    art,
    menu::Menu,
};
use crate::rules::{Command, Goal, Room, WizardsCastle};

const GOALS: [(Action, Goal); 11] = [
    (TO_MONSTER, Goal::Monster),
    (TO_VENDOR, Goal::Room(Room::VENDOR)),
    (TO_DOWN, Goal::Room(Room::StairsDown)),
    (TO_UP, Goal::Room(Room::StairsUp)),
    (TO_ENTRANCE, Goal::ENTRANCE),
    (TO_CHEST, Goal::Room(Room::Chest)),
    (TO_BOOK, Goal::Room(Room::Book)),
    (TO_POOL, Goal::Room(Room::Pool)),
    (TO_CRYSTAL, Goal::Room(Room::CrystalOrb)),
    (TO_WARP, Goal::Room(Room::Warp)),
    (TO_STAR, Goal::Star),
];

pub fn menu(game: &WizardsCastle) -> Menu {
    let mut menu = Menu { frame: Role::Accent, ..Menu::new("go to", art::CHART, "") };
    for (action, goal) in GOALS {
        let Ok(course) = game.course(goal) else { continue };
        let name = if goal == Goal::Star { "star" } else { game.sight(course.place).name() };
        let distance = match course.moves[..] {
            [Command::Teleport(_)] => "teleport".to_owned(),
            _ => count(course.moves.len(), "step"),
        };
        menu = menu.play(action, name, Command::GoTo(goal)).noted(distance);
    }
    if menu.entries.is_empty() {
        "Your map shows nowhere to go yet. Explore first.".clone_into(&mut menu.caption);
    }
    menu
}
