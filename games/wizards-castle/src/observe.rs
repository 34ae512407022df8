//! The `state` object of `--json`: what the player may know.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::{
    rules::{
        Armour, Creature, Fight, Mark, Offer, POTION_PRICE, Phase, Place, Plan, Question, ROOMS,
        Race, Relic, Sex, Shape, Shop, Sight, Stance, Treasure, Trick, Weapon, WizardsCastle,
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
    map: Map,
    castle: Plan,
    score: Option<u32>,
    held_off: Vec<&'static str>,
    honing: u8,
    rivets: u8,
    might: Option<u8>,
    /// The turns until the hero's level burns, once the castle is awake.
    fire: Option<u32>,
    fight: Option<Odds>,
    /// The moves of a vendor's list, with the gold that each costs or brings.
    wares: BTreeMap<String, u32>,
    tried_warps: BTreeMap<Place, Mark>,
}

/// The figures of a fight's panel.
#[derive(Serialize)]
struct Odds {
    chance: u32,
    damage: u8,
    foe_chance: u32,
    foe_damage: u8,
    foe_health: Option<u8>,
    trick: Option<Trick>,
    stance: Option<Stance>,
    price: Option<u32>,
}

/// A list of levels, each a list of rows of letters.
struct Map {
    shape: Shape,
    letters: [u8; ROOMS],
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Shape { side, levels } = self.shape;
        let letters = str::from_utf8(&self.letters).map_err(serde::ser::Error::custom)?;
        let row = |x, level| &letters[Place::wrapped(x, 1, level).index()..][..side.into()];
        to.collect_seq(
            (1..=levels).map(|level| (1..=side).map(|x| row(x, level)).collect::<Vec<_>>()),
        )
    }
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
        seen: at
            .into_iter()
            .flat_map(|at| game.shape().level(at.level()))
            .filter_map(named)
            .collect(),
        map: Map { shape: game.shape(), letters: game.letters() },
        castle: game.plan,
        score: game.score(),
        held_off: game.curses_held_off().map(words::symptom).collect(),
        honing: hero.honing,
        rivets: hero.rivets,
        might: at.map(|at| game.might(at.level())),
        fire: at.and_then(|at| game.turns_to_fire(at.level())),
        fight: if let Phase::Fighting(fight) = game.phase { Some(odds(game, fight)) } else { None },
        wares: wares(game),
        tried_warps: at.map(|_| game.chart.tried.clone()).unwrap_or_default(),
    }
}

fn odds(game: &WizardsCastle, fight: Fight) -> Odds {
    let hero = &game.hero;
    Odds {
        chance: hero.chance_to_hit(),
        damage: fight.wound(hero).unwrap_or(0),
        foe_chance: fight.chance_to_land(hero),
        foe_damage: fight.loss(hero),
        foe_health: game.foe_health(fight),
        trick: fight.trick,
        stance: fight.stance,
        price: fight.price(),
    }
}

fn wares(game: &WizardsCastle) -> BTreeMap<String, u32> {
    let deals = if game.is_browsing() { game.deals() } else { Vec::new() };
    deals.into_iter().map(|(deal, price)| (deal.command().to_string(), price)).collect()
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
        Phase::Trading(Offer::List) => json!({ "about": "wares" }),
        Phase::Bribing(_, treasure) => json!({ "about": "bribe", "treasure": treasure }),
        _ => Value::Null,
    }
}
