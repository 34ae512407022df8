//! What the game is waiting to hear, told in sentences.

use diskette_shared::text::{capital, count, thousands};

use super::{
    captions::{HUNT_NEXT, danger, fire, prospects},
    names::{deal, either},
    tricks::menace,
};
use crate::rules::{
    Attribute, Command, Deal, Fight, Offer, Phase, Question, Room, Shop, WizardsCastle,
};

/// The question that is waiting, with its answers. It follows every move in the line modes.
pub fn describe(game: &WizardsCastle) -> String {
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
        Phase::Gate(Question::Armour) => gear(game, "Armour"),
        Phase::Gate(Question::Weapon) => gear(game, "A weapon"),
        Phase::Gate(Question::Lamp) => format!(
            "You have {} gold. A lamp for {}, to see into the next room: yes or no?",
            gold(),
            Shop::Gate.lamp_price()
        ),
        Phase::Gate(Question::Flares) => {
            format!("Flares cost 1 gold each. How many, from 0 to {}?", gold())
        }
        Phase::Exploring => hint(game),
        Phase::Meeting => "Trade, attack or ignore?".to_owned(),
        Phase::Trading(Offer::Bid { treasure, gold }) => {
            format!("The vendor bids {} gold for the {treasure}. Sell: yes or no?", thousands(gold))
        }
        Phase::Trading(offer) => price_list(game, offer),
        Phase::Fighting(fight) => facing(game, fight),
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

fn hint(game: &WizardsCastle) -> String {
    let hint = match game.room() {
        Room::Entrance if game.turn <= 2 => {
            "North leaves the castle and ends the game. Type explore to begin, or help."
        }
        Room::Entrance => "North leaves the castle and ends the game.",
        Room::StairsUp => "You can go up.",
        Room::StairsDown => "You can go down.",
        Room::Pool => "You can drink.",
        Room::Chest | Room::Book => "You can open it.",
        Room::CrystalOrb if !game.hero.blind => "You can gaze.",
        Room::VENDOR if game.can_hail_vendor() => "You can trade.",
        _ => "",
    };
    let mut sentences: Vec<_> = fire(game).map(|fire| capital(&fire) + ".").into_iter().collect();
    if game.is_hunt_next() {
        sentences.push(HUNT_NEXT.to_owned());
    }
    if !hint.is_empty() {
        sentences.push(hint.to_owned());
    }
    sentences.join(" ")
}

/// Outside the classic castle a creature's name does not give its figures, so they are told once.
fn facing(game: &WizardsCastle, fight: Fight) -> String {
    let webbed = if fight.is_webbed() { "webbed " } else { "" };
    let mut sentences = vec![format!("You face the {webbed}{}.", fight.foe)];
    if !fight.hero_has_acted && !game.plan.is_classic() {
        sentences.push(prospects(game, fight).replace('\n', " "));
    } else {
        sentences.extend(game.foe_health(fight).map(|health| format!("It has {health} health.")));
        sentences.extend(menace(fight).filter(|_| fight.is_poised()).map(str::to_owned));
    }
    sentences.extend(danger(&game.hero, fight).map(str::to_owned));
    let spelled = |command| match (command, fight.price()) {
        (Command::Pay, Some(price)) => format!("pay {} gold", thousands(price)),
        _ => command.to_string(),
    };
    let answers: Vec<_> = game.commands().into_iter().map(spelled).collect();
    format!("{} {}?", sentences.join(" "), capital(&either(&answers)))
}

/// All that a vendor has that would do any good, and what they would buy.
fn price_list(game: &WizardsCastle, offer: Offer) -> String {
    let (mut wares, mut bids) = (Vec::new(), Vec::new());
    for (line, price) in game.deals() {
        match line {
            Deal::Buy(ware) if !game.would_help(ware) => {}
            Deal::Buy(_) => wares.push(format!("{} {}", deal(&game.hero, line), thousands(price))),
            Deal::Sell(treasure) => bids.push(format!("{treasure} {}", thousands(price))),
        }
    }
    let mut sentences = vec![format!("You have {} gold.", thousands(game.hero.gold))];
    if !wares.is_empty() {
        sentences.push(format!("Buy: {}.", wares.join("; ")));
    }
    if !bids.is_empty() {
        sentences.push(format!("Sell: {}.", bids.join("; ")));
    }
    match offer {
        Offer::Potion(attribute) => sentences.push(format!("Yes buys {attribute}.")),
        Offer::Lamp => sentences.push("Yes buys the lamp.".to_owned()),
        _ => {}
    }
    sentences.join(" ") + " Which, or done?"
}

fn gear(game: &WizardsCastle, kind: &str) -> String {
    let shop = Shop::Gate;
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
