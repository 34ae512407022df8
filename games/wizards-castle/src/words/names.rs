//! What things are called in a sentence.

use diskette_shared::text::{count, list};

use crate::rules::{Curse, Deal, Hero, Named, Room, Sight, Treasure, Ware, WizardsCastle};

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

/// What is known of the eight rooms around the player, clockwise from the north.
pub fn bearings(block: [Sight; 9]) -> String {
    const AROUND: [(usize, &str); 8] = [
        (1, "north"),
        (2, "north-east"),
        (5, "east"),
        (8, "south-east"),
        (7, "south"),
        (6, "south-west"),
        (3, "west"),
        (0, "north-west"),
    ];
    let (mut seen, mut empty) = (Vec::new(), Vec::new());
    for (room, way) in AROUND {
        match block[room] {
            Sight::Unknown => {}
            Sight::Exactly(Room::Empty) => empty.push(way),
            sight => seen.push(format!("{} {way}", thing(sight))),
        }
    }
    match empty[..] {
        [] => {}
        [way] => seen.push(format!("an empty room {way}")),
        [_, _] | [_, _, _] => seen.push(format!("empty rooms {}", list(&empty))),
        _ => seen.push(count(empty.len(), "empty room")),
    }
    list(&seen)
}

/// Such as "sword", or "sword+2" after two whetstones.
pub fn weapon(hero: &Hero) -> Option<String> {
    hero.weapon.map(|weapon| improved(weapon.name(), hero.honing))
}

pub fn armour(hero: &Hero) -> Option<String> {
    hero.armour.map(|armour| improved(armour.name(), hero.rivets))
}

fn improved(gear: &str, by: u8) -> String {
    if by == 0 { gear.to_owned() } else { format!("{gear}+{by}") }
}

/// A line of a vendor's list, in 19 columns.
pub fn deal(hero: &Hero, deal: Deal) -> String {
    match deal {
        Deal::Buy(Ware::Potion(attribute)) => format!("{attribute} potion"),
        Deal::Buy(Ware::Armour(armour)) if hero.armour == Some(armour) => format!("new {armour}"),
        Deal::Buy(ware) => ware.to_string(),
        Deal::Sell(treasure) => format!("sell {treasure}"),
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

/// The same, for someone who has not met the curse.
pub fn power_in_full(treasure: Treasure) -> &'static str {
    match treasure {
        Treasure::RubyRed => "wards off lethargy, a curse that slows you",
        Treasure::PalePearl => "wards off the leech, a curse that drains gold",
        Treasure::GreenGem => "wards off forgetfulness, a curse that fades the map",
        _ => power(treasure),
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
