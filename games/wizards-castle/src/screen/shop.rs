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
        Armour, Attribute, Command, Hero, Named, Offer, PEAK, POTION_PRICE, Phase, Question, Race,
        Room, Sex, Shop, Weapon, WizardsCastle,
    },
    words,
};

/// The hero as they would be if the highlighted answer were given.
pub fn preview(game: &WizardsCastle, choice: u32) -> Hero {
    let mut hero = game.hero.clone();
    match game.phase {
        Phase::Gate(Question::Race) => {
            hero =
                Race::ALL.get(choice as usize).copied().map_or(Hero::quick(hero.sex), Hero::born);
        }
        Phase::Gate(Question::Sex) => {
            hero.sex = Sex::ALL.get(choice as usize).copied().unwrap_or(hero.sex);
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

/// Where the highlight or the dial starts: at the gate on a sound answer, so that Enter alone makes
/// the ready-made hero, and with a vendor on the one that costs nothing.
pub fn first_choice(game: &WizardsCastle) -> u32 {
    match game.phase {
        Phase::Gate(Question::Points { attribute: Attribute::Dexterity, left }) => left.into(),
        Phase::Gate(Question::Flares) => game.hero.gold,
        Phase::Gate(Question::Race) => Race::Human as u32,
        // The best weapon that can be afforded comes just before "no".
        Phase::Gate(Question::Weapon) => (game.commands().len() as u32).saturating_sub(2),
        Phase::Trading(_) => game.commands().len() as u32 - 1,
        _ => 0,
    }
}

pub fn gate(game: &WizardsCastle, question: Question, choice: u32) -> Menu {
    let hero = preview(game, choice);
    let ask = |title: &str, caption: &str| Menu::new(title, art::portrait(&hero), caption);
    let dial = |menu: Menu, most, label: String| {
        menu.play(CONFIRM, label, Command::Number(choice)).steered(Steering::Dial(most))
    };

    let menu = match question {
        Question::Race if choice as usize == Race::ALL.len() => {
            ask("What are you?", "Nimble, armed and lit. No more questions.")
        }
        Question::Race => ask("What are you?", words::reputation(hero.race)),
        Question::Sex => ask("Female or male?", "It makes no difference in there."),
        Question::Points { attribute, left } => {
            let title = format!("{attribute}: {} spare", count(left, "point"));
            return dial(
                ask(&title, words::use_of(attribute)),
                left.into(),
                format!("add {choice}"),
            );
        }
        Question::Armour => Menu::new(
            "Armour?",
            art::ARMOUR,
            "It stops 1, 2 or 3 of each blow, and wears out. Keep gold for a weapon.",
        ),
        Question::Weapon => Menu::new(
            "A weapon?",
            art::WEAPON,
            "It deals 1, 2 or 3; fists deal nothing. Next is a lamp, at 20 gold.",
        ),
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
    let hero = &game.hero;
    let (menu, deal) = match offer {
        Offer::Bid { treasure, gold } => {
            let caption = format!("Sell the {treasure}? It {}.", words::power(treasure));
            (
                Menu::new("the vendor bids", art::room(Room::Treasure(treasure)), caption),
                ("sell", gold),
            )
        }
        Offer::Armour => {
            let worn = hero.armour.map_or("none", Armour::name);
            let caption = format!("You wear {worn}.\n\"No part exchange.\"");
            (Menu::new("new armour?", art::ARMOUR, caption), ("buy", 0))
        }
        Offer::Weapon => {
            let held = hero.weapon.map_or("fists", Weapon::name);
            let caption = format!("Better than your {held}?\n\"Hardly bled on.\"");
            (Menu::new("a new weapon?", art::WEAPON, caption), ("buy", 0))
        }
        Offer::Potion(attribute) => {
            let had = hero.attribute(attribute);
            let caption = format!("It adds 1 to 6, up to {PEAK}. You have {had}.");
            let menu = Menu::new(&format!("{attribute} potion?"), art::POTION, caption);
            let warning = (had == PEAK).then_some("It would be wasted.");
            (Menu { warning, ..menu }, ("buy", POTION_PRICE))
        }
        Offer::Lamp => (
            Menu::new("a lamp?", art::LAMP, "\"Genie not included.\""),
            ("buy", Shop::Vendor.lamp_price()),
        ),
    };
    // The vendor never goes back, so the player should know what is worth saving for.
    let footnote = match (offer, game.ware_after(offer)) {
        (Offer::Bid { .. }, _) => "bids first, then wares".to_owned(),
        (_, Some(ware)) => format!("next: {}", words::ware(ware)),
        (_, None) => "last offer".to_owned(),
    };
    let menu = Menu { frame: Role::Good, footnote, ..menu };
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
            Command::Race(race) => listed(menu).noted(format!("+{} points", race.spare_points())),
            Command::Quick => menu.play(number, "ready-made", command),
            _ => listed(menu),
        }
    })
}
