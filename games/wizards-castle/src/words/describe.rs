//! What the screen's panels show, told in sentences.

use std::fmt::Write;

use diskette_shared::text::{capital, count, list, thousands};

use super::{
    captions::danger,
    ending::{account, belongings, verdict},
    names::{afflictions, character, either, power, thing},
};
use crate::rules::{
    Armour, Attribute, Command, Named, Offer, POTION_PRICE, Phase, Question, Room, Shop, Sight,
    Weapon, WizardsCastle,
};

/// What follows every move in the line modes.
pub fn describe(game: &WizardsCastle) -> String {
    // Room for the usual status saves growing it piece by piece, thousands of times a second.
    let mut text = String::with_capacity(320);
    match game.phase {
        Phase::Gate(_) | Phase::Resigning | Phase::Over(_) => {}
        Phase::Exploring | Phase::Meeting => status(game, &mut text),
        // The status is given once on arrival; after that only the attributes can matter.
        Phase::Fighting(fight) if !fight.hero_has_acted => status(game, &mut text),
        _ => attributes(game, &mut text),
    }
    let prompt = prompt(game);
    if !text.is_empty() && !prompt.is_empty() {
        text.push('\n');
    }
    text + &prompt
}

/// Who and where the player is, for someone who has been away.
pub fn look(game: &WizardsCastle) -> String {
    let mut text = match game.phase {
        Phase::Gate(_) => return "You are at the gate of the castle.".to_owned(),
        Phase::Over(ending) => return format!("{}\n{}", verdict(ending), account(game).join("\n")),
        _ => format!("You are a {}, on turn {}.", character(&game.hero), game.turn),
    };
    if !matches!(game.phase, Phase::Exploring | Phase::Meeting) {
        text.push('\n');
        status(game, &mut text);
    }
    text
}

/// All that is carried, with what each treasure does.
pub fn pack(game: &WizardsCastle) -> String {
    let mut text = format!("You have {}.", list(&belongings(&game.hero)));
    for &treasure in &game.hero.treasures {
        let _ = write!(text, " The {treasure} {}.", power(treasure));
    }
    text
}

fn attributes(game: &WizardsCastle, text: &mut String) {
    let hero = &game.hero;
    let _ = write!(
        text,
        "Strength {}, intelligence {}, dexterity {}.",
        hero.strength, hero.intelligence, hero.dexterity
    );
}

fn status(game: &WizardsCastle, text: &mut String) {
    let (hero, here) = (&game.hero, thing(Sight::Exactly(game.room())));
    let _ = match game.position() {
        Some(at) => {
            write!(text, "Row {}, column {}, level {}: {here}. ", at.x(), at.y(), at.level())
        }
        None => write!(text, "Somewhere in the dark: {here}. "),
    };
    attributes(game, text);
    let _ = write!(
        text,
        " {} gold, {}, {}; {}, {}, {}",
        thousands(hero.gold),
        count(hero.flares, "flare"),
        count(hero.treasures.len(), "treasure"),
        hero.weapon.map_or("no weapon", Weapon::name),
        hero.armour.map_or("no armour", Armour::name),
        if hero.lamp { "lamp" } else { "no lamp" },
    );
    let _ = match hero.relic {
        Some(relic) => write!(text, ", the {relic}."),
        None => write!(text, "."),
    };
    let afflictions = afflictions(game);
    if !afflictions.is_empty() {
        let _ = write!(text, " Troubles: {}.", list(&afflictions));
    }
}

/// The question that is waiting, with its answers.
pub fn prompt(game: &WizardsCastle) -> String {
    let gold = || thousands(game.hero.gold);
    let answers = || either(&game.commands().iter().map(Command::to_string).collect::<Vec<_>>());
    match game.phase {
        Phase::Gate(Question::Race) => RACES.to_owned(),
        Phase::Gate(Question::Sex) => "Female or male? It makes no difference in there.".to_owned(),
        Phase::Gate(Question::Points { attribute, left }) => format!(
            "{}Your {attribute} is {}, and you have {}. How many go to {attribute}, from 0 to {left}?",
            if attribute == Attribute::Strength { POINTS } else { "" },
            game.hero.attribute(attribute),
            count(left, "spare point"),
        ),
        Phase::Gate(Question::Armour) => gear(game, "Armour", Shop::Gate),
        Phase::Gate(Question::Weapon) => gear(game, "A weapon", Shop::Gate),
        Phase::Trading(Offer::Armour) => gear(game, "New armour", Shop::Vendor),
        Phase::Trading(Offer::Weapon) => gear(game, "A new weapon", Shop::Vendor),
        Phase::Gate(Question::Lamp) => lamp(game, Shop::Gate),
        Phase::Trading(Offer::Lamp) => lamp(game, Shop::Vendor),
        Phase::Gate(Question::Flares) => {
            format!("Flares cost 1 gold each. How many, from 0 to {}?", gold())
        }
        Phase::Exploring => hint(game).to_owned(),
        Phase::Meeting => "Trade, attack or ignore?".to_owned(),
        Phase::Trading(Offer::Bid { treasure, gold }) => {
            format!("The vendor bids {} gold for the {treasure}. Sell: yes or no?", thousands(gold))
        }
        Phase::Trading(Offer::Potion(attribute)) => format!(
            "You have {} gold. A potion of {attribute} for {}: yes or no?",
            gold(),
            thousands(POTION_PRICE)
        ),
        Phase::Fighting(fight) => {
            let webbed = if fight.is_webbed() { "webbed " } else { "" };
            let danger =
                danger(&game.hero, fight.foe).map(|it| format!(" {it}")).unwrap_or_default();
            format!("You face the {webbed}{}.{danger} {}?", fight.foe, capital(&answers()))
        }
        Phase::Bribing(fight, wanted) => format!("Give the {} the {wanted}: yes or no?", fight.foe),
        Phase::Retreating(_) => format!("Which way do you run: {}?", answers()),
        Phase::Resigning => "Give up the quest, and count it a defeat: yes or no?".to_owned(),
        Phase::Over(_) => "Type new for another castle.".to_owned(),
    }
}

const RACES: &str = "What are you: hobbit, elf, human or dwarf? In that order they have strength \
    4, 6, 8 and 10, and dexterity 12, 10, 8 and 6. A hobbit has 4 spare points, the rest 8. \
    Or type quick for a ready-made hero.";

const POINTS: &str = "Strength is your health, intelligence of 15 allows spells, and dexterity \
    matters most in a fight. ";

fn hint(game: &WizardsCastle) -> &'static str {
    match game.room() {
        Room::Entrance => "North leaves the castle and ends the game.",
        Room::StairsUp => "You can go up.",
        Room::StairsDown => "You can go down.",
        Room::Pool => "You can drink.",
        Room::Chest | Room::Book => "You can open it.",
        Room::CrystalOrb if !game.hero.blind => "You can gaze.",
        _ => "",
    }
}

fn gear(game: &WizardsCastle, kind: &str, shop: Shop) -> String {
    let priced = |command| match command {
        Command::Armour(armour) => {
            format!("{armour} for {}", thousands(shop.price(armour.grade())))
        }
        Command::Weapon(weapon) => {
            format!("{weapon} for {}", thousands(shop.price(weapon.grade())))
        }
        _ => "none".to_owned(),
    };
    let goods: Vec<_> = game.commands().into_iter().map(priced).collect();
    format!("You have {} gold. {kind}: {}?", thousands(game.hero.gold), either(&goods))
}

fn lamp(game: &WizardsCastle, shop: Shop) -> String {
    let (gold, price) = (thousands(game.hero.gold), thousands(shop.lamp_price()));
    format!("You have {gold} gold. A lamp for {price}, to see into the next room: yes or no?")
}
