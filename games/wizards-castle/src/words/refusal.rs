//! Why a line was turned down, and what to type instead.

use diskette_shared::{
    Refusal,
    text::{nearest, thousands},
};

use super::{describe::describe, names::thing, notices::halt};
use crate::rules::{Goal, Misread, Objection, Phase, Relic, Room, Sight, Ware, WizardsCastle};

const DIRECTION: &str =
    "Add a direction: north, south, east or west, as in \"lamp east\". Or type \"lamp all\".";
const VERBS: [&str; 24] = [
    "north", "south", "east", "west", "down", "drink", "open", "gaze", "flare", "lamp", "teleport",
    "map", "mark", "route", "look", "pack", "help", "resign", "attack", "retreat", "bribe",
    "explore", "status", "where",
];

pub fn objection(game: &WizardsCastle, objection: Objection) -> Refusal {
    match objection {
        Objection::NotNow => match game.phase {
            Phase::Exploring => {
                "There is nobody here to fight, trade with or answer. Type help for the commands."
                    .into()
            }
            Phase::Over(_) => format!("This game is over. {}", describe(game)).into(),
            _ => format!("That will not do just now. {}", describe(game)).into(),
        },
        Objection::MoreThan(most) => format!("Nice try. Give a number from 0 to {most}.").into(),
        Objection::TooDear(price) => {
            let (price, gold) = (thousands(price), thousands(game.hero.gold));
            format!("That costs {price} gold, and you have {gold}.").into()
        }
        Objection::TooLateToBribe => "It is too late for a bribe once it has had a go.".into(),
        Objection::TooDullToCast => "Spells need an intelligence of 15 or more.".into(),
        Objection::NoDirection => DIRECTION.into(),
        Objection::NoDestination => destination(game),
        Objection::CannotSeeMap => "You are blind, and cannot read the map.".into(),
        Objection::NoRoute => "Your map shows no way there. Explore further.".into(),
        Objection::NotMarked => "That room has no mark of yours to rub out.".into(),
        Objection::Outside => extent(game).into(),
        Objection::NotOnMap(goal) => not_on_map(game, goal).into(),
        Objection::AlreadyThere => "You are there already.".into(),
        Objection::Halted(why) => halt(why).into(),
        Objection::NoTimeToExplore => {
            "The Orb has shown you every room. Go to the entrance, and be quick.".into()
        }
        Objection::NoLamp => "You have no lamp.".into(),
        Objection::NothingToLight => "You know all four rooms next door already.".into(),
        Objection::NotStocked => "The vendors of this castle do not stock that.".into(),
        Objection::NoUse(Ware::Potion(attribute)) => {
            format!("Your {attribute} is at its peak already.").into()
        }
        Objection::NoUse(Ware::Weapon(_) | Ware::Armour(_) | Ware::Lamp) => {
            "That is no better than what you have.".into()
        }
        Objection::NoUse(ware) => format!("You have no use for the {ware} now.").into(),
        Objection::NotHeld(treasure) => format!("You do not have the {treasure}.").into(),
        Objection::Fireproof => "A balrog would only enjoy that. Webs and fire fail on it.".into(),
        Objection::NothingToDodge => "Save that for when it winds up for a great blow.".into(),
    }
}

/// How far the numbers of a place may go.
fn extent(game: &WizardsCastle) -> String {
    let shape = game.shape();
    format!("Rows and columns go from 1 to {}, and levels from 1 to {}.", shape.side, shape.levels)
}

fn destination(game: &WizardsCastle) -> Refusal {
    format!("Give a row, a column and a level: \"teleport 3 5 2\". {}", extent(game)).into()
}

fn not_on_map(game: &WizardsCastle, goal: Goal) -> String {
    match goal {
        Goal::Room(Room::Warp) if game.hero.relic != Some(Relic::Orb) => {
            "Your map shows no warp that could still be the Orb.".to_owned()
        }
        Goal::Room(stairs @ (Room::StairsUp | Room::StairsDown)) => {
            format!("Your map shows no {} on this level.", stairs.name())
        }
        Goal::Room(room) => format!("Your map does not show {}.", thing(Sight::Exactly(room))),
        _ => format!("Your map shows no {goal}."),
    }
}

pub fn misreading(game: &WizardsCastle, misread: Misread, line: &str) -> Refusal {
    match (misread, game.phase) {
        (Misread::Unknown, Phase::Exploring) => {
            let verb = line.split(' ').next().unwrap_or_default().to_lowercase();
            match nearest(&verb, VERBS).filter(|_| verb.len() > 2) {
                Some(known) if known != verb => format!("Did you mean \"{known}\"?").into(),
                _ => "The castle does not know that one. Type help for the commands.".into(),
            }
        }
        (Misread::Unknown, Phase::Over(_)) => objection(game, Objection::NotNow),
        (Misread::Unknown, _) => {
            format!("That is not one of the answers. {}", describe(game)).into()
        }
        (Misread::Direction, _) => "The directions are north, south, east and west.".into(),
        (Misread::Destination, _) => destination(game),
        (Misread::Spell, _) => "Name the spell: cast web, cast fireball or cast deathspell.".into(),
        (Misread::Level, _) => format!("Give a level, as in \"map 3\". {}", extent(game)).into(),
        (Misread::Goal, _) => "Name the entrance, a vendor, a monster, the stairs down or another \
            kind of room, or give a row, a column and a level, as in \"go to 3 5 2\"."
            .into(),
        (Misread::Mark, _) => "Give a row, a column and a level, or nothing for this room. The \
            marks are star, danger and cross, as in \"mark 3 5 2 danger\"."
            .into(),
        (Misread::Treasure, _) => "Name the treasure, as in \"sell ruby\".".into(),
    }
}
