//! The `state` object of `--json`: what the player may know.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::{
    rules::{
        Armour, Creature, Mark, Offer, POTION_PRICE, Phase, Place, Question, ROOMS, Race, Relic,
        SIDE, Sex, Shop, Sight, Treasure, Weapon, WizardsCastle,
    },
    words,
};

#[derive(Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the JSON")]
struct Observed<'a> {
    x: Option<u8>,
    y: Option<u8>,
    level: Option<u8>,
    room: &'static str,
    turn: u32,
    phase: &'static str,
    question: Value,
    foe: Option<Creature>,
    webbed: bool,
    race: Option<Race>,
    sex: Option<Sex>,
    strength: u8,
    intelligence: u8,
    dexterity: u8,
    gold: u32,
    flares: u32,
    weapon: Option<Weapon>,
    armour: Option<Armour>,
    lamp: bool,
    treasures: &'a BTreeSet<Treasure>,
    runestaff: bool,
    orb: bool,
    blind: bool,
    book_stuck: bool,
    symptoms: Vec<&'static str>,
    vendors_angry: bool,
    marks: BTreeMap<Place, Mark>,
    /// The monsters and treasures that have been seen clearly on the hero's level.
    seen: BTreeMap<Place, &'static str>,
    #[serde(serialize_with = "by_level_and_row")]
    map: [u8; ROOMS],
}

pub fn observe(game: &WizardsCastle) -> impl Serialize {
    let (hero, at) = (&game.hero, game.position());
    let chosen = |after: &[Question]| !after.iter().any(|&asked| game.phase == Phase::Gate(asked));
    let named = |place| match game.sight(place) {
        Sight::Exactly(room) if matches!(room.letter(), b'M' | b'T') => Some((place, room.name())),
        _ => None,
    };
    Observed {
        x: at.map(Place::x),
        y: at.map(Place::y),
        level: at.map(Place::level),
        room: game.room().name(),
        turn: game.turn,
        phase: phase(game.phase),
        question: question(game.phase),
        foe: game.foe(),
        webbed: matches!(game.phase, Phase::Fighting(fight) if fight.is_webbed()),
        race: chosen(&[Question::Race]).then_some(hero.race),
        sex: chosen(&[Question::Race, Question::Sex]).then_some(hero.sex),
        strength: hero.strength,
        intelligence: hero.intelligence,
        dexterity: hero.dexterity,
        gold: hero.gold,
        flares: hero.flares,
        weapon: hero.weapon,
        armour: hero.armour,
        lamp: hero.lamp,
        treasures: &hero.treasures,
        runestaff: hero.relic == Some(Relic::Runestaff),
        orb: hero.relic == Some(Relic::Orb),
        blind: hero.blind,
        book_stuck: hero.book_stuck,
        symptoms: game.symptoms().map(words::symptom).collect(),
        vendors_angry: game.vendors_angry,
        marks: at.map(|_| game.chart.marks.clone()).unwrap_or_default(),
        seen: at.into_iter().flat_map(|at| Place::on_level(at.level())).filter_map(named).collect(),
        map: game.letters(),
    }
}

fn by_level_and_row<S: Serializer>(letters: &[u8; ROOMS], to: S) -> Result<S::Ok, S::Error> {
    const ROW: usize = SIDE as usize;
    let letters = str::from_utf8(letters).map_err(serde::ser::Error::custom)?;
    let row = |level: usize, row: usize| &letters[(level * ROW + row) * ROW..][..ROW];
    to.collect_seq((0..ROW).map(|level| std::array::from_fn::<_, ROW, _>(|nth| row(level, nth))))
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
