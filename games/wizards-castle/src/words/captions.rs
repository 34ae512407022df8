//! The few words that stand beside a picture.

use diskette_shared::text::thousands;

use super::names::power;
use crate::rules::{
    Armour, Attribute, Creature, Fight, Hero, Named, Offer, PEAK, Question, Race, Relic, Room,
    Weapon, WizardsCastle,
};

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
                "Your quest: kill the monster that has the Runestaff.\n{left} monsters left."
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

/// A vendor never goes back, so the player should know what is worth saving for.
pub fn still_to_come(game: &WizardsCastle, offer: Offer) -> &'static str {
    match (offer, game.ware_after(offer)) {
        (Offer::Bid { .. }, _) => "bids first, then wares",
        (_, Some(Offer::Weapon)) => "next: weapons",
        (_, Some(Offer::Potion(Attribute::Strength))) => "next: ST potions",
        (_, Some(Offer::Potion(Attribute::Intelligence))) => "next: IQ potions",
        (_, Some(Offer::Potion(Attribute::Dexterity))) => "next: DX potions",
        (_, Some(Offer::Lamp)) => "next: a lamp",
        _ => "last offer",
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

/// `None` is the ready-made hero.
pub fn reputation(race: Option<Race>) -> &'static str {
    match race {
        Some(Race::Hobbit) => "Hard to hit, and easy to finish.",
        Some(Race::Elf) => "Nimble, slight, and aware of it.",
        Some(Race::Human) => "Adequate in every direction.",
        Some(Race::Dwarf) => "Built like a safe, and as quick.",
        None => "Quick, armed, and asked no questions.",
    }
}

/// The gatekeeper's question as a title, and what a newcomer needs to answer it.
pub fn advice(question: Question) -> (&'static str, &'static str) {
    match question {
        Question::Race => ("What are you?", ""),
        Question::Sex => ("Female or male?", "It makes no difference in there."),
        Question::Points { attribute: Attribute::Strength, .. } => (
            "Points to strength?",
            "ST is your health, and does not grow back. IQ and DX come next.",
        ),
        Question::Points { attribute: Attribute::Intelligence, .. } => (
            "Points to intelligence?",
            "With an IQ of 15 you can cast spells. DX comes next, and matters most.",
        ),
        Question::Points { attribute: Attribute::Dexterity, .. } => (
            "Points to dexterity?",
            "DX is for striking first, hitting and dodging. Points left over are lost.",
        ),
        Question::Armour => ("Armour?", "It stops 1, 2 or 3 of each blow. Keep gold for a weapon."),
        Question::Weapon => {
            ("A weapon?", "It deals 1, 2 or 3; fists deal nothing. A lamp is 20 more.")
        }
        Question::Lamp => ("A lamp?", "It shows exactly what is next door, and never runs out."),
        Question::Flares => ("Flares, at 1 gold each?", "Each lights the eight rooms around you."),
    }
}

/// A vendor's offer as a title, and what the vendor would rather not mention.
pub fn pitch(hero: &Hero, offer: Offer) -> (String, String) {
    match offer {
        Offer::Bid { treasure, .. } => (
            format!("Sell the {treasure}?"),
            format!("It {}.\nBids reach {}.", power(treasure), thousands(treasure.best_offer())),
        ),
        Offer::Armour => (
            "New armour?".into(),
            format!(
                "You wear {}.\n\"No part exchange.\"",
                hero.armour.map_or("none", Armour::name)
            ),
        ),
        Offer::Weapon => (
            "A new weapon?".into(),
            format!(
                "Better than your {}?\n\"Hardly bled on.\"",
                hero.weapon.map_or("fists", Weapon::name)
            ),
        ),
        Offer::Potion(attribute) => (
            format!("{attribute} potion?"),
            format!("It adds 1 to 6, up to {PEAK}. You have {}.", hero.attribute(attribute)),
        ),
        Offer::Lamp => ("A lamp?".into(), "\"Genie not included.\"".into()),
    }
}
