//! The few words that stand beside a picture.

use diskette_shared::text::count;

use crate::rules::{Attribute, Fight, Hero, Race, Relic, Room, WizardsCastle};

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
        (_, None) => "Your quest: kill the monster that has the Runestaff.",
        (_, Some(Relic::Runestaff)) => "Your quest: teleport to the warp that is the Orb.",
        (_, Some(Relic::Orb)) => "Your quest: walk home to (1, 4) on level 1.",
    }
}

/// What anyone who knows the rules could work out about a fight. The foe's wounds stay a secret.
pub fn prospects(hero: &Hero, fight: Fight) -> String {
    let blows = match (hero.weapon, hero.book_stuck) {
        (None, _) => "You have no weapon.".to_owned(),
        (_, true) => "Your hands are full.".to_owned(),
        (Some(weapon), _) => {
            let hits = hero.dexterity.saturating_sub(hero.handicap());
            format!("You hit for {},\n{} in 20.", weapon.grade(), count(hits, "time"))
        }
    };
    let warning = match hero.ready_weapon() {
        _ if fight.is_webbed() => "\nIt is in a web.",
        Some(_) if fight.foe.breaks_weapons() => "\nIt breaks weapons.",
        _ => "",
    };
    format!("It hits for {}.\n{blows}{warning}", fight.foe.damage())
}

pub fn spell_warning(hero: &Hero) -> String {
    let risk = match hero.intelligence {
        ..=15 => "would kill you",
        16 => "kills you 3 times in 4",
        17 => "kills you 2 times in 4",
        _ => "kills you 1 time in 4",
    };
    format!("No spell misses, but a deathspell {risk}.")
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
