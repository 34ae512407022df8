//! The few words that stand beside a picture.

use crate::rules::{Attribute, Race, Relic, Room, WizardsCastle};

/// What there is to know about the room that the player is free to leave.
pub fn placard(game: &WizardsCastle) -> &'static str {
    match (game.room(), game.hero.relic) {
        (Room::Entrance, Some(Relic::Orb)) => "North, and you have won.",
        (Room::Entrance, _) => "The way out is north. The Orb is not.",
        (Room::StairsUp, _) => "Towards daylight.",
        (Room::StairsDown, _) => "Further in.",
        (Room::Pool, _) => "A drink will change you.",
        (Room::Chest, _) => "Gold, half the time.",
        (Room::Book, _) => "Some books improve the reader.",
        (Room::CrystalOrb, _) if game.hero.blind => "It is wasted on you.",
        (Room::CrystalOrb, _) => "Visions, some true, some painful.",
        (Room::VENDOR, _) => "Closed until you come in again.",
        (Room::Creature(_), _) => "Bought off, until you come in again.",
        (_, None) => "Some monster has the Runestaff.",
        (_, Some(Relic::Runestaff)) => "One of the warps is the Orb.",
        (_, Some(Relic::Orb)) => "Home is (1, 4) on level 1.",
    }
}

pub fn reputation(race: Race) -> &'static str {
    match race {
        Race::Hobbit => "Hard to hit, and easy to finish.",
        Race::Elf => "Nimble, slight, and aware of it.",
        Race::Human => "Adequate in every direction.",
        Race::Dwarf => "Built like a safe, and as quick.",
    }
}

pub fn use_of(attribute: Attribute) -> &'static str {
    match attribute {
        Attribute::Strength => "Strength is your health. It does not grow back.",
        Attribute::Intelligence => "At 15 you can cast spells. At 0 you are dead.",
        Attribute::Dexterity => "To strike first, to hit, and to dodge. Points left are lost.",
    }
}
