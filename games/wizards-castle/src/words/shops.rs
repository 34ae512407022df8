//! What is said at the gate and by vendors.

use diskette_shared::text::{count, thousands};

use super::line::{Line, aside, good, heading, plain};
use crate::rules::{
    Armour, Race, Ware, Weapon,
    news::{Gate, Market},
};

pub fn gate(news: Gate) -> Line {
    match news {
        Gate::Born(Race::Hobbit) => plain(&["\"A hobbit,\" says the gatekeeper, looking down."]),
        Gate::Born(Race::Elf) => plain(&["\"An elf. No singing in the corridors.\""]),
        Gate::Born(Race::Human) => plain(&["\"Human. Well, it can't be helped.\""]),
        Gate::Born(Race::Dwarf) => plain(&["\"A dwarf. Kindly don't dig anything.\""]),
        Gate::Registered(sex) => {
            plain(&["He writes down \"{sex}\", in pencil. There are pools in there."])
                .with("{sex}", sex)
        }
        Gate::Trained(attribute, value) => {
            plain(&["Your {what} is {n}."]).with("{what}", attribute).with("{n}", value)
        }
        Gate::PointsLost(points) => aside(&["The gatekeeper pockets the {n} left over."])
            .with("{n}", count(points, "point")),
        Gate::BoughtFlares(0) => plain(&["No flares. You have always liked surprises."]),
        Gate::BoughtFlares(flares) => plain(&["You buy {n}."]).with("{n}", count(flares, "flare")),
        Gate::Admitted(race) => heading(&[
            "\"In you go, {race}. Mind the step.\"",
            "\"Good luck, {race}. No refunds.\"",
            "\"Wipe your feet, {race}, while you have them.\"",
        ])
        .with("{race}", race),
    }
}

pub fn market(news: Market) -> Line {
    match news {
        Market::Opened => plain(&[
            "The vendor looks you over and prices you.",
            "The vendor opens a very deep coat.",
            "\"For you, the special rate.\" It is higher.",
        ]),
        Market::Ignored => plain(&[
            "You study the ceiling until the vendor gives up.",
            "\"Just looking,\" you say.",
            "You pretend to be a different adventurer.",
        ]),
        Market::Sold(treasure, gold) => good(&[
            "The {it} goes for {n} gold. The vendor tries not to hum.",
            "You part with the {it} for {n} gold.",
        ])
        .with("{it}", treasure)
        .with("{n}", thousands(gold)),
        Market::Kept(treasure) => plain(&[
            "You keep the {it}. \"Probably a fake anyway.\"",
            "You keep the {it}. The vendor looks wounded, professionally.",
            "The {it} has sentimental value, you find.",
            "You laugh, and put the {it} away.",
        ])
        .with("{it}", treasure),
        Market::Bought(ware) => good(purchase(ware)),
        Market::Potion(attribute, 0) => {
            plain(&["Your {what} was at its peak already. The vendor did know."])
                .with("{what}", attribute)
        }
        Market::Potion(attribute, gain) => good(&[
            "It tastes of boots. You gain {n} {what}.",
            "It fizzes all the way down. You gain {n} {what}.",
            "Something in it waves. You gain {n} {what}.",
        ])
        .with("{what}", attribute)
        .with("{n}", gain),
        Market::TooPoor => plain(&[
            "Nothing here costs under 1,000 gold. The coat closes.",
            "\"Come back with 1,000 gold, or as someone else.\"",
        ]),
        Market::Closed => plain(&[
            "\"Do come again, if spared.\"",
            "The vendor bites your last coin and bows.",
            "\"Tell your next of kin about us.\"",
        ]),
    }
}

fn purchase(ware: Ware) -> &'static [&'static str] {
    match ware {
        Ware::Armour(Armour::Leather) => &["You lace up the leather. It creaks bravely."],
        Ware::Armour(Armour::Chainmail) => &["You pour yourself into the chainmail."],
        Ware::Armour(Armour::Plate) => &["You are bolted into the plate. An itch begins."],
        Ware::Weapon(Weapon::Dagger) => &["You buy a dagger. It also does letters."],
        Ware::Weapon(Weapon::Mace) => &["You buy a mace. It needs no instructions."],
        Ware::Weapon(Weapon::Sword) => &["You buy a sword. One owner, briefly."],
        Ware::Lamp => &["You buy a lamp. It will outlast you, which is no great claim."],
        Ware::Salve => &["The salve undoes all that reading has done to you."],
        Ware::Whetstone => &["Sparks fly. Your weapon deals 1 more."],
        Ware::Rivets => &["The vendor hammers in the rivets, with you inside. They stop 1 more."],
        // What a potion did is news of its own.
        Ware::Potion(_) => &[],
    }
}
