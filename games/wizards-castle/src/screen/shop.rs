//! The menus of the gatekeeper and of vendors.

use diskette_shared::{Role, text::thousands, widgets::Art};

use super::{
    actions::{CONFIRM, DONE, NO, NUMBERED, SELL, UNNUMBERED, YES},
    art,
    menu::{Deed, Entry, Menu, Steering},
};
use crate::{
    rules::{
        Attribute, Command, Deal, Hero, Named, Offer, Phase, Question, Race, Room, Sex, Shop, Ware,
        WizardsCastle,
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
        Phase::Trading(Offer::Bid { .. }) => 1,
        _ => 0,
    }
}

pub fn gate(game: &WizardsCastle, question: Question, choice: u32) -> Menu {
    let picture = match question {
        Question::Armour => art::ARMOUR,
        Question::Weapon => art::WEAPON,
        Question::Lamp => art::LAMP,
        Question::Flares => art::room(Room::Flares),
        _ => art::portrait(&preview(game, choice)),
    };
    let (title, mut caption) = words::advice(question);
    if question == Question::Race {
        caption = words::reputation(Race::ALL.get(choice as usize).copied());
    }
    let menu = Menu::new(title, picture, caption);
    let (verb, most) = match question {
        Question::Points { left, .. } => ("add", left.into()),
        Question::Flares => ("buy", game.hero.gold),
        _ => return answers(game, menu),
    };
    menu.play(CONFIRM, format!("{verb} {choice} of {most}"), Command::Number(choice))
        .steered(Steering::Dial(most))
}

/// `choice` is the highlighted entry, which the picture and the caption are about.
pub fn vendor(game: &WizardsCastle, offer: Offer, choice: u32) -> Menu {
    let menu = if let Offer::Bid { treasure, gold } = offer {
        let (title, picture) = (format!("Sell the {treasure}?"), picture(Deal::Sell(treasure)));
        let footnote = "bids first, then wares".to_owned();
        Menu { footnote, ..Menu::new(&title, picture, words::pitch(treasure)) }
            .play(YES, "sell", Command::Yes)
            .noted(thousands(gold))
            .play(NO, "no thanks", Command::No)
            .play(DONE, "goodbye", Command::Done)
    } else {
        wares(game, choice)
    };
    Menu { frame: Role::Good, ..menu }.steered(Steering::List)
}

fn wares(game: &WizardsCastle, choice: u32) -> Menu {
    let deals = game.deals();
    // The first line is the way out.
    let mut menu = match choice.checked_sub(1).and_then(|index| deals.get(index as usize)) {
        None => Menu::about(Room::VENDOR, "\"Look all you like. Looking is still free.\""),
        Some(&(deal, price)) => {
            let warning = match deal {
                Deal::Buy(ware) if !game.would_help(ware) => Some("It would be wasted."),
                _ if !game.can_make(deal, price) => Some("It costs too much."),
                _ => None,
            };
            let (title, caption) =
                (words::deal(&game.hero, deal), words::sales_talk(&game.hero, deal));
            Menu { warning, ..Menu::new(&title, picture(deal), caption) }
        }
    };
    menu = menu.play(DONE, "goodbye", Command::Done);
    for (index, (deal, price)) in deals.into_iter().enumerate() {
        let (action, sign) = match deal {
            Deal::Buy(_) => (NUMBERED.get(index).copied().unwrap_or(UNNUMBERED), ""),
            Deal::Sell(treasure) => (SELL[treasure as usize], "+"),
        };
        menu.entries.push(Entry {
            action,
            label: words::deal(&game.hero, deal),
            note: format!("{sign}{}", thousands(price)),
            deed: Deed::Play(deal.command()),
            is_dim: !game.can_make(deal, price),
        });
    }
    menu
}

fn picture(deal: Deal) -> Art {
    match deal {
        Deal::Sell(treasure) => art::room(Room::Treasure(treasure)),
        Deal::Buy(Ware::Armour(_) | Ware::Rivets) => art::ARMOUR,
        Deal::Buy(Ware::Weapon(_) | Ware::Whetstone) => art::WEAPON,
        Deal::Buy(Ware::Potion(_) | Ware::Salve) => art::POTION,
        Deal::Buy(Ware::Lamp) => art::LAMP,
    }
}

/// Lists the answers that the gatekeeper would take.
fn answers(game: &WizardsCastle, menu: Menu) -> Menu {
    let shop = Shop::Gate;
    let numbered = game.commands().into_iter().zip(NUMBERED);
    numbered.fold(menu.steered(Steering::List), |menu, (command, number)| {
        let listed = |menu: Menu| menu.play(number, command.to_string(), command);
        match command {
            Command::Yes => menu.play(YES, "buy", command).noted(thousands(shop.lamp_price())),
            Command::No => menu.play(NO, "no thanks", command),
            Command::Armour(armour) => listed(menu).noted(thousands(shop.price(armour.grade()))),
            Command::Weapon(weapon) => listed(menu).noted(thousands(shop.price(weapon.grade()))),
            Command::Race(race) => listed(menu).noted(format!("+{} points", race.spare_points())),
            Command::Quick => menu.play(number, "ready-made", command),
            _ => listed(menu),
        }
    })
}
