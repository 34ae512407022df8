//! The few words that stand beside a picture.

use diskette_shared::text::{count, thousands};

use super::{
    names::{armour, power, power_in_full, weapon},
    tricks::menace,
};
use crate::rules::{
    Attribute, Deal, Fight, Hero, PEAK, Plan, Question, Race, Relic, Room, Sight, Treasure, Ware,
    WizardsCastle,
};

pub const HUNT_NEXT: &str = "The monsters move after your next step.";

/// What there is to know about the room that the player is free to leave.
pub fn placard(game: &WizardsCastle) -> String {
    match (game.room(), game.hero.relic) {
        (Room::Entrance, Some(Relic::Orb)) => "North, and you have won.",
        (Room::Entrance, _) => "The way out is north. The Orb is not.",
        _ if game.is_hunt_next() => HUNT_NEXT,
        (Room::StairsUp, _) => "Towards daylight.",
        (Room::StairsDown, _) => "Further in.",
        (Room::Pool, _) => "A drink will change you.",
        (Room::Chest, _) => "Gold, half the time.",
        (Room::Book, _) => "Some books improve the reader.",
        (Room::CrystalOrb, _) if game.hero.blind => "It is wasted on you.",
        (Room::CrystalOrb, _) => "Visions, some true, some painful.",
        (Room::VENDOR, _) if game.can_hail_vendor() => "Still open.",
        (Room::VENDOR, _) => "Closed until you come in again.",
        (Room::Creature(_), _) => "Bought off, until you come in again.",
        (_, None) if game.plan == Plan::Deep => "Your quest: the Runestaff, on level 7.",
        (_, None) if game.plan == Plan::Small => "Your quest: the Runestaff, on level 2 or 3.",
        (_, None) => {
            return format!("One of {} has the Runestaff.", count(game.monsters_left(), "monster"));
        }
        (_, Some(Relic::Runestaff)) => "Your quest: teleport to the warp that is the Orb.",
        (_, Some(Relic::Orb)) => "Your quest: walk home to (1, 4) on level 1.",
    }
    .to_owned()
}

/// What anyone who knows the rules could work out about a fight, in lines of 20 columns.
pub fn prospects(game: &WizardsCastle, fight: Fight) -> String {
    let hero = &game.hero;
    let mut lines = vec![
        match (hero.weapon, fight.wound(hero)) {
            (None, _) => "You have no weapon.".to_owned(),
            (_, None) => "Your hands are full.".to_owned(),
            (_, Some(wound)) => format!("You hit {}%, for {wound}.", hero.chance_to_hit()),
        },
        threat(hero, fight),
    ];
    lines.extend(menace(fight).map(str::to_owned));
    if let Some(health) = game.foe_health(fight) {
        lines.push(format!("It has {health} health."));
    } else if fight.wounds() > 0 {
        lines.push(format!("You have dealt {}.", fight.wounds()));
    }
    if fight.foe.breaks_weapons() && hero.ready_weapon().is_some() {
        lines.push("It breaks weapons.".to_owned());
    }
    lines.join("\n")
}

/// The lines to add under the name of a monster on the map, where its name does not say it all.
pub fn appraisal(game: &WizardsCastle, sight: Sight, level: u8) -> String {
    match sight {
        Sight::Exactly(Room::Creature(foe))
            if sight.letter() == b'M' && !game.plan.is_classic() =>
        {
            let mut fight = game.size_up(foe, level);
            fight.stance = None;
            let trick = menace(fight).map(|trick| format!("\n{trick}")).unwrap_or_default();
            format!("\n{}{trick}", threat(&game.hero, fight))
        }
        _ => String::new(),
    }
}

/// What the foe's next strike would do.
fn threat(hero: &Hero, fight: Fight) -> String {
    match fight.chance_to_land(hero) {
        _ if fight.loss(hero) == 0 => "Armour stops it all.".to_owned(),
        100 => format!("It will hit, for {}.", fight.loss(hero)),
        chance => format!("It hits {chance}%, for {}.", fight.loss(hero)),
    }
}

pub fn danger(hero: &Hero, fight: Fight) -> Option<&'static str> {
    match fight.loss(hero) {
        loss if loss >= hero.strength => Some("One hit kills you!"),
        loss if loss * fight.strikes() >= hero.strength => Some("Two bites kill you!"),
        _ => None,
    }
}

/// How near the fire of a waking castle is to the player's level.
pub fn fire(game: &WizardsCastle) -> Option<String> {
    Some(match game.turns_to_fire(game.position()?.level())? {
        0 => "this level is on fire".to_owned(),
        turns => format!("fire here in {}", count(turns, "turn")),
    })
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

/// What a classic vendor's bid is worth knowing beside.
pub fn pitch(treasure: Treasure) -> String {
    format!("It {}.\nBids reach {}.", power(treasure), thousands(treasure.best_offer()))
}

/// What a line of a vendor's list would do for the player.
pub fn sales_talk(hero: &Hero, deal: Deal) -> String {
    let ware = match deal {
        Deal::Buy(ware) => ware,
        Deal::Sell(treasure) => {
            return format!(
                "It {}.\nCarried out with the Orb, it scores 100.",
                power_in_full(treasure)
            );
        }
    };
    match ware {
        Ware::Potion(attribute) => {
            let purpose = match attribute {
                Attribute::Strength => "Your health.",
                Attribute::Intelligence => "15 allows spells.",
                Attribute::Dexterity => "To hit and to dodge.",
            };
            format!(
                "{purpose}\nIt adds 1 to 6, up to {PEAK}. You have {}.",
                hero.attribute(attribute)
            )
        }
        Ware::Weapon(new) => format!(
            "It deals {}. You have {}.\n\"Hardly bled on.\"",
            new.grade(),
            weapon(hero).map_or("only fists".to_owned(), |own| format!("a {own}"))
        ),
        Ware::Armour(new) if hero.armour == Some(new) => {
            "Like yours, but without the wear.\n\"No part exchange.\"".to_owned()
        }
        Ware::Armour(new) => format!(
            "It stops {} of each blow. You wear {}.\n\"No part exchange.\"",
            new.grade(),
            armour(hero).unwrap_or("none".to_owned())
        ),
        Ware::Lamp => "It shows what is next door.\n\"Genie not included.\"".to_owned(),
        Ware::Salve => "It cures blindness, and unsticks a book.".to_owned(),
        Ware::Whetstone => "Your weapon will deal 1 more.".to_owned(),
        Ware::Rivets => "Your armour will stop 1 more, until it falls apart.".to_owned(),
    }
}
