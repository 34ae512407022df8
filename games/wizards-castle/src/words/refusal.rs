//! Why a line was turned down, and what to type instead.

use diskette_shared::{
    Refusal,
    text::{nearest, thousands},
};

use super::describe::prompt;
use crate::rules::{Misread, Objection, Phase, WizardsCastle};

const DIRECTION: &str = "Add a direction: north, south, east or west, as in \"lamp east\".";
const DESTINATION: &str = "Give a row, a column and a level, each from 1 to 8: \"teleport 3 5 2\".";
const VERBS: [&str; 21] = [
    "north", "south", "east", "west", "down", "drink", "open", "gaze", "flare", "lamp", "teleport",
    "map", "mark", "route", "look", "pack", "help", "resign", "attack", "retreat", "bribe",
];

pub fn objection(game: &WizardsCastle, objection: Objection) -> Refusal {
    match objection {
        Objection::NotNow => match game.phase {
            Phase::Exploring => {
                "Nobody here is asking for that. Type help for the commands.".into()
            }
            Phase::Over(_) => format!("This game is over. {}", prompt(game)).into(),
            _ => format!("That will not do just now. {}", prompt(game)).into(),
        },
        Objection::MoreThan(most) => format!("Nice try. Give a number from 0 to {most}.").into(),
        Objection::TooDear(price) => {
            let (price, gold) = (thousands(price), thousands(game.hero.gold));
            format!("That costs {price} gold, and you have {gold}.").into()
        }
        Objection::TooLateToBribe => "It is too late for a bribe once it has had a go.".into(),
        Objection::TooDullToCast => "Spells need an intelligence of 15 or more.".into(),
        Objection::NoDirection => DIRECTION.into(),
        Objection::NoDestination => DESTINATION.into(),
        Objection::CannotSeeMap => "You are blind, and cannot read the map.".into(),
        Objection::NoRoute => "Your map shows no safe way there.".into(),
        Objection::NotMarked => "That room has no mark to rub out.".into(),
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
        (Misread::Unknown, _) => format!("That is not one of the answers. {}", prompt(game)).into(),
        (Misread::Direction, _) => "The directions are north, south, east and west.".into(),
        (Misread::Destination, _) => DESTINATION.into(),
        (Misread::Spell, _) => "Name the spell: cast web, cast fireball or cast deathspell.".into(),
        (Misread::Level, _) => "The levels go from 1 to 8, as in \"map 3\".".into(),
        (Misread::Goal, _) => {
            "Give a row, a column and a level, as in \"route 3 5 2\", or type \"route home\"."
                .into()
        }
        (Misread::Mark, _) => "Give a row, a column and a level from 1 to 8, or nothing for this \
            room. The marks are star, danger and cross, as in \"mark 3 5 2 danger\"."
            .into(),
    }
}
