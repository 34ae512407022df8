//! What things are called in a sentence.

use crate::rules::{Curse, Hero, Room, Sight, Treasure, WizardsCastle};

/// A noun with "a" or "an" before it.
pub fn a(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// What is in a room, as the object of "you see".
pub fn thing(sight: Sight) -> String {
    match sight {
        Sight::Unknown | Sight::Exactly(Room::Empty) => a(&format!("{} room", sight.name())),
        Sight::Exactly(Room::Entrance | Room::Treasure(_)) => format!("the {}", sight.name()),
        Sight::Exactly(Room::StairsUp | Room::StairsDown | Room::Gold | Room::Flares) => {
            sight.name().to_owned()
        }
        _ => a(sight.name()),
    }
}

pub fn character(hero: &Hero) -> String {
    format!("{} {}", hero.sex, hero.race)
}

/// What a treasure is good for.
pub fn power(treasure: Treasure) -> &'static str {
    match treasure {
        Treasure::RubyRed => "wards off lethargy",
        Treasure::PalePearl => "wards off the leech",
        Treasure::OpalEye => "cures blindness",
        Treasure::GreenGem => "wards off forgetfulness",
        Treasure::BlueFlame => "burns off a stuck book",
        Treasure::NornStone | Treasure::Palantir | Treasure::Silmaril => "is merely valuable",
    }
}

/// How a curse feels to someone who has not been told of it.
pub fn symptom(curse: Curse) -> &'static str {
    match curse {
        Curse::Lethargy => "heavy limbs",
        Curse::Leech => "leaking purse",
        Curse::Forgetfulness => "fading map",
    }
}

/// All that is wrong with the player, so far as they can tell.
pub fn afflictions(game: &WizardsCastle) -> Vec<&'static str> {
    let plain = [(game.hero.blind, "blind"), (game.hero.book_stuck, "book stuck")];
    let plain = plain.into_iter().filter_map(|(suffered, name)| suffered.then_some(name));
    plain.chain(game.symptoms().map(symptom)).collect()
}

/// Joins alternatives as a sentence would.
pub fn either(things: &[String]) -> String {
    match things.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => things.concat(),
    }
}
