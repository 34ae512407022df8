//! The menus of the gatekeeper and of vendors.

use diskette_shared::{Role, text::thousands};

use super::{
    actions::{CONFIRM, DONE, NO, NUMBERED, YES},
    art,
    menu::{Menu, Steering},
};
use crate::{
    rules::{
        Attribute, Command, Hero, Named, Offer, PEAK, POTION_PRICE, Phase, Question, Race, Room,
        Sex, Shop, WizardsCastle,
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
        _ => return answers(game, menu, Shop::Gate),
    };
    menu.play(CONFIRM, format!("{verb} {choice} of {most}"), Command::Number(choice))
        .steered(Steering::Dial(most))
}

pub fn vendor(game: &WizardsCastle, offer: Offer) -> Menu {
    let picture = match offer {
        Offer::Bid { treasure, .. } => art::room(Room::Treasure(treasure)),
        Offer::Armour => art::ARMOUR,
        Offer::Weapon => art::WEAPON,
        Offer::Potion(_) => art::POTION,
        Offer::Lamp => art::LAMP,
    };
    let (title, caption) = words::pitch(&game.hero, offer);
    let is_wasted = matches!(offer, Offer::Potion(of) if game.hero.attribute(of) == PEAK);
    let menu = Menu {
        frame: Role::Good,
        warning: is_wasted.then_some("It would be wasted."),
        footnote: words::still_to_come(game, offer).to_owned(),
        ..Menu::new(&title, picture, caption)
    };
    answers(game, menu, Shop::Vendor).play(DONE, "goodbye", Command::Done)
}

/// Lists the answers that the rules would take.
fn answers(game: &WizardsCastle, menu: Menu, shop: Shop) -> Menu {
    let (deal, gold) = match game.phase {
        Phase::Trading(Offer::Bid { gold, .. }) => ("sell", gold),
        Phase::Trading(Offer::Potion(_)) => ("buy", POTION_PRICE),
        _ => ("buy", shop.lamp_price()),
    };
    let numbered = game.commands().into_iter().zip(NUMBERED);
    numbered.fold(menu.steered(Steering::List), |menu, (command, number)| {
        let listed = |menu: Menu| menu.play(number, command.to_string(), command);
        match command {
            Command::Yes => menu.play(YES, deal, command).noted(thousands(gold)),
            Command::No => menu.play(NO, "no thanks", command),
            Command::Armour(armour) => listed(menu).noted(thousands(shop.price(armour.grade()))),
            Command::Weapon(weapon) => listed(menu).noted(thousands(shop.price(weapon.grade()))),
            Command::Race(race) => listed(menu).noted(format!("+{} points", race.spare_points())),
            Command::Quick => menu.play(number, "ready-made", command),
            _ => listed(menu),
        }
    })
}
