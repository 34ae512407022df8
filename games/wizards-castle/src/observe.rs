//! The `state` object of `--json`: what the player may know.

use serde_json::{Map, Value, json};

use crate::{
    rules::{
        Named, Offer, POTION_PRICE, Phase, Place, Question, Relic, SIDE, Shop, Sight, WizardsCastle,
    },
    words,
};

pub fn observe(game: &WizardsCastle) -> Value {
    let (hero, at) = (&game.hero, game.position());
    let (map, seen) = survey(game);
    let marks = game.chart.marks.iter().filter(|_| at.is_some());
    let chosen = |after: &[Question]| !after.iter().any(|&asked| game.phase == Phase::Gate(asked));
    let fields: [(&str, Value); 29] = [
        ("armour", hero.armour.map(Named::name).into()),
        ("blind", hero.blind.into()),
        ("book_stuck", hero.book_stuck.into()),
        ("dexterity", hero.dexterity.into()),
        ("flares", hero.flares.into()),
        ("foe", game.foe().map(Named::name).into()),
        ("gold", hero.gold.into()),
        ("intelligence", hero.intelligence.into()),
        ("lamp", hero.lamp.into()),
        ("level", at.map(Place::level).into()),
        ("map", map),
        ("marks", marks.map(|(&place, mark)| (place, mark.name())).collect()),
        ("orb", (hero.relic == Some(Relic::Orb)).into()),
        ("phase", phase(game.phase).into()),
        ("question", question(game.phase)),
        ("race", chosen(&[Question::Race]).then(|| hero.race.name()).into()),
        ("room", game.room().name().into()),
        ("runestaff", (hero.relic == Some(Relic::Runestaff)).into()),
        ("seen", seen),
        ("sex", chosen(&[Question::Race, Question::Sex]).then(|| hero.sex.name()).into()),
        ("strength", hero.strength.into()),
        ("symptoms", game.symptoms().map(words::symptom).collect()),
        ("treasures", hero.treasures.iter().map(|treasure| treasure.name()).collect()),
        ("turn", game.turn.into()),
        ("vendors_angry", game.vendors_angry.into()),
        ("weapon", hero.weapon.map(Named::name).into()),
        ("webbed", matches!(game.phase, Phase::Fighting(fight) if fight.is_webbed()).into()),
        ("x", at.map(Place::x).into()),
        ("y", at.map(Place::y).into()),
    ];
    fields.into_iter().collect()
}

/// The map's letters, and the names of the monsters and treasures that have been seen clearly on
/// the hero's level.
fn survey(game: &WizardsCastle) -> (Value, Value) {
    let (letters, side) = (game.letters(), usize::from(SIDE));
    let row = |row| Value::from(str::from_utf8(row).unwrap_or_default());
    let levels =
        letters.chunks(side * side).map(|level| level.chunks(side).map(row).collect::<Value>());
    let (level, mut seen) = (game.position().map(Place::level), Map::new());
    for (index, letter) in letters.iter().enumerate() {
        let place = Place::from_index(index);
        if matches!(letter, b'M' | b'T')
            && Some(place.level()) == level
            && let Sight::Exactly(room) = game.sight(place)
        {
            seen.insert(place.into(), room.name().into());
        }
    }
    (levels.collect(), seen.into())
}

fn phase(phase: Phase) -> &'static str {
    match phase {
        Phase::Gate(_) => "gate",
        Phase::Exploring => "exploring",
        Phase::Meeting => "meeting",
        Phase::Trading(_) => "trading",
        Phase::Fighting(_) => "fighting",
        Phase::Bribing(..) => "bribing",
        Phase::Retreating(_) => "retreating",
        Phase::Resigning => "resigning",
        Phase::Over(_) => "over",
    }
}

/// What a number, a yes or a no would be the answer to.
fn question(phase: Phase) -> Value {
    match phase {
        Phase::Gate(Question::Race) => json!({ "about": "race" }),
        Phase::Gate(Question::Sex) => json!({ "about": "sex" }),
        Phase::Gate(Question::Points { attribute, left }) => {
            json!({ "about": "points", "attribute": attribute, "left": left })
        }
        Phase::Gate(Question::Armour) | Phase::Trading(Offer::Armour) => {
            json!({ "about": "armour" })
        }
        Phase::Gate(Question::Weapon) | Phase::Trading(Offer::Weapon) => {
            json!({ "about": "weapon" })
        }
        Phase::Gate(Question::Lamp) => json!({ "about": "lamp", "gold": Shop::Gate.lamp_price() }),
        Phase::Gate(Question::Flares) => json!({ "about": "flares" }),
        Phase::Trading(Offer::Bid { treasure, gold }) => {
            json!({ "about": "bid", "treasure": treasure, "gold": gold })
        }
        Phase::Trading(Offer::Potion(attribute)) => {
            json!({ "about": "potion", "attribute": attribute, "gold": POTION_PRICE })
        }
        Phase::Trading(Offer::Lamp) => {
            json!({ "about": "lamp", "gold": Shop::Vendor.lamp_price() })
        }
        Phase::Bribing(_, treasure) => json!({ "about": "bribe", "treasure": treasure }),
        _ => Value::Null,
    }
}
