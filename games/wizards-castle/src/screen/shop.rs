//! The menus of the gatekeeper and of vendors.

use diskette_shared::{
    Role,
    text::{count, thousands},
};

use super::{
    actions::{CONFIRM, DONE, NO, NUMBERED, YES},
    art,
    menu::{Menu, Steering},
};
use crate::{
    rules::{
        Attribute, Command, Hero, Named, Offer, POTION_PRICE, Phase, Question, Race, Room, Shop,
        WizardsCastle,
    },
    words,
};

/// The hero as they would be if the highlighted answer were given.
pub fn preview(game: &WizardsCastle, choice: u32) -> Hero {
    let mut hero = game.hero.clone();
    match game.phase {
        Phase::Gate(Question::Race) => {
            hero = Race::ALL.get(choice as usize).copied().map_or(hero, Hero::born);
        }
        Phase::Gate(Question::Points { attribute, .. }) => {
            hero.raise(attribute, choice as u8);
        }
        Phase::Gate(Question::Flares) => {
            (hero.flares, hero.gold) = (choice, hero.gold.saturating_sub(choice));
        }
        _ => {}
    }
    hero
}

/// Where the highlight or the dial starts: at the gate on the usual answer, and with a vendor on
/// the one that costs nothing, so that a hurried Enter never spends 2,000 gold.
pub fn first_choice(game: &WizardsCastle) -> u32 {
    match game.phase {
        Phase::Gate(Question::Points { attribute: Attribute::Dexterity, left }) => left.into(),
        Phase::Gate(Question::Flares) => game.hero.gold,
        Phase::Trading(_) => game.commands().len() as u32 - 1,
        _ => 0,
    }
}

pub fn gate(game: &WizardsCastle, question: Question, choice: u32) -> Menu {
    let race = preview(game, choice).race;
    let ask = |title, caption: &str| Menu::new(title, art::portrait(race), caption);
    let dial = |menu: Menu, most, label: String| {
        menu.play(CONFIRM, label, Command::Number(choice)).steered(Steering::Dial(most))
    };

    let menu = match question {
        Question::Race => ask("What are you?", words::reputation(race)),
        Question::Sex => ask("Female or male?", "It makes no difference in there."),
        Question::Points { attribute, left } => {
            let title = format!("{attribute}: {} spare", count(left, "point"));
            let menu = Menu::new(&title, art::portrait(race), words::use_of(attribute));
            return dial(menu, left.into(), format!("add {choice}"));
        }
        Question::Armour => Menu::new(
            "Armour?",
            art::ARMOUR,
            "It stops 1, 2 or 3 of each blow, until it wears out.",
        ),
        Question::Weapon => {
            Menu::new("A weapon?", art::WEAPON, "It deals 1, 2 or 3. Fists deal nothing.")
        }
        Question::Lamp => Menu::new(
            "A lamp?",
            art::LAMP,
            "It shows exactly what is next door, and never runs out.",
        ),
        Question::Flares => {
            let menu = Menu::new(
                "Flares, at 1 gold each?",
                art::room(Room::Flares),
                "Each lights the eight rooms around you.",
            );
            return dial(menu, game.hero.gold, format!("buy {choice}"));
        }
    };
    answers(game, menu, Shop::Gate, ("buy", Shop::Gate.lamp_price()))
}

pub fn vendor(game: &WizardsCastle, offer: Offer) -> Menu {
    let (menu, deal) = match offer {
        Offer::Bid { treasure, gold } => {
            let caption = format!("Sell the {treasure}? It {}.", words::power(treasure));
            (
                Menu::new("the vendor bids", art::room(Room::Treasure(treasure)), caption),
                ("sell", gold),
            )
        }
        Offer::Armour => {
            (Menu::new("new armour?", art::ARMOUR, "\"No part exchange.\""), ("buy", 0))
        }
        Offer::Weapon => {
            (Menu::new("a new weapon?", art::WEAPON, "\"Hardly bled on.\""), ("buy", 0))
        }
        Offer::Potion(attribute) => {
            let title = format!("{attribute} potion?");
            (Menu::new(&title, art::POTION, "It adds 1 to 6, up to 18."), ("buy", POTION_PRICE))
        }
        Offer::Lamp => (
            Menu::new("a lamp?", art::LAMP, "\"Genie not included.\""),
            ("buy", Shop::Vendor.lamp_price()),
        ),
    };
    let menu = Menu { frame: Role::Good, ..menu };
    answers(game, menu, Shop::Vendor, deal).play(DONE, "goodbye", Command::Done)
}

/// Lists the answers that the rules would take. `deal` is what a yes does, and for how much.
fn answers(game: &WizardsCastle, menu: Menu, shop: Shop, deal: (&str, u32)) -> Menu {
    let numbered = game.commands().into_iter().zip(NUMBERED);
    numbered.fold(menu.steered(Steering::List), |menu, (command, number)| {
        let listed = |menu: Menu| menu.play(number, command.to_string(), command);
        match command {
            Command::Yes => menu.play(YES, deal.0, command).noted(thousands(deal.1)),
            Command::No => menu.play(NO, "no thanks", command),
            Command::Armour(armour) => listed(menu).noted(thousands(shop.price(armour.grade()))),
            Command::Weapon(weapon) => listed(menu).noted(thousands(shop.price(weapon.grade()))),
            Command::Race(race) => listed(menu).noted(format!("{} spare", race.spare_points())),
            _ => listed(menu),
        }
    })
}
