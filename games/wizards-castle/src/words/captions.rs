//! The few words that stand beside a picture.

use crate::rules::{Attribute, Creature, Fight, Hero, Offer, Race, Relic, Room, WizardsCastle};

/// What there is to know about the room that the player is free to leave.
pub fn placard(game: &WizardsCastle) -> String {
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
        (_, None) => {
            let left = game.monsters_left();
            return format!(
                "Your quest: kill the monster that has the Runestaff.\n{left} still live."
            );
        }
        (_, Some(Relic::Runestaff)) => "Your quest: teleport to the warp that is the Orb.",
        (_, Some(Relic::Orb)) => "Your quest: walk home to (1, 4) on level 1.",
    }
    .to_owned()
}

/// What anyone who knows the rules could work out about a fight, in lines of 20 columns.
pub fn prospects(hero: &Hero, fight: Fight) -> String {
    let mut lines = vec![
        match (hero.weapon, hero.book_stuck) {
            (None, _) => "You have no weapon.".to_owned(),
            (_, true) => "Your hands are full.".to_owned(),
            (Some(weapon), _) => {
                format!("You hit {}%, for {}.", hero.chance_to_hit(), weapon.grade())
            }
        },
        format!(
            "It hits {}%, for {}.",
            hero.chance_to_be_hit(),
            hero.loss_from(fight.foe.damage())
        ),
    ];
    if fight.wounds() > 0 {
        lines.push(format!("You have dealt {}.", fight.wounds()));
    }
    if fight.foe.breaks_weapons() && hero.ready_weapon().is_some() {
        lines.push("It breaks weapons.".to_owned());
    }
    lines.join("\n")
}

pub fn danger(hero: &Hero, foe: Creature) -> Option<&'static str> {
    (hero.loss_from(foe.damage()) >= hero.strength).then_some("One hit kills you!")
}

/// What a vendor has for sale, in a word.
pub fn ware(offer: Offer) -> &'static str {
    match offer {
        Offer::Bid { .. } => "a bid",
        Offer::Armour => "armour",
        Offer::Weapon => "weapons",
        Offer::Potion(Attribute::Strength) => "ST potions",
        Offer::Potion(Attribute::Intelligence) => "IQ potions",
        Offer::Potion(Attribute::Dexterity) => "DX potions",
        Offer::Lamp => "a lamp",
    }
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
        Attribute::Strength => "ST is your health, and does not grow back. IQ and DX come next.",
        Attribute::Intelligence => {
            "With an IQ of 15 you can cast spells. DX comes next, and matters most."
        }
        Attribute::Dexterity => {
            "DX is for striking first, hitting and dodging. Points left over are lost."
        }
    }
}
