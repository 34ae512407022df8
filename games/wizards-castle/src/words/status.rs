//! How the player stands: in full when asked for, and otherwise only what has changed.

use std::fmt::Write;

use diskette_shared::{
    Remark, Tone,
    text::{capital, count, list, thousands},
};

use super::{
    ending::{account, belongings, verdict},
    names::{afflictions, armour, bearings, character, power_in_full, symptom, thing, weapon},
};
use crate::rules::{Attribute, Named, Phase, Place, Sight, WizardsCastle};

/// What the line of [changes] starts with.
const NOW: &str = "Now ";

/// The figures that a screen always shows, kept to be compared after a move.
pub struct Figures {
    position: Option<Place>,
    attributes: [u8; 3],
    gold: u32,
}

impl Figures {
    pub fn of(game: &WizardsCastle) -> Self {
        let hero = &game.hero;
        let attributes = [hero.strength, hero.intelligence, hero.dexterity];
        Self { position: game.position(), attributes, gold: hero.gold }
    }
}

/// The new value of each figure that a move has changed, such as "Now row 3, strength 5."
pub fn changes(before: &Figures, game: &WizardsCastle) -> Option<String> {
    let (now, mut changes) = (Figures::of(game), Vec::new());
    match (before.position, now.position) {
        (was, Some(at)) if was.map(Place::level) != Some(at.level()) => {
            changes.push(at.to_string())
        }
        (Some(was), Some(at)) => {
            if at.x() != was.x() {
                changes.push(format!("row {}", at.x()));
            }
            if at.y() != was.y() {
                changes.push(format!("column {}", at.y()));
            }
        }
        _ => {}
    }
    for (index, attribute) in Attribute::ALL.iter().enumerate() {
        if now.attributes[index] != before.attributes[index] {
            changes.push(format!("{attribute} {}", now.attributes[index]));
        }
    }
    // The leech's sip of 5 or less would be told on every turn, and a vendor's list gives the gold.
    let is_news = now.gold > before.gold || before.gold - now.gold > 5;
    if is_news && !matches!(game.phase, Phase::Trading(_)) {
        changes.push(format!("{} gold", thousands(now.gold)));
    }
    (!changes.is_empty()).then(|| format!("{NOW}{}.", changes.join(", ")))
}

/// The [status] that is given on coming in at the gate.
pub fn first_status(game: &WizardsCastle) -> String {
    format!("{NOW}{}. {}", Place::ENTRANCE, means(game))
}

/// Whether a remark only gives figures, which a screen has no need of: what has changed, or the
/// turns of a journey, in brackets.
pub fn is_figures(remark: &Remark) -> bool {
    remark.tone() == Tone::Aside
        && (remark.text().starts_with(NOW) || remark.text().starts_with('('))
}

/// Who and where the player is, for someone who has been away.
pub fn look(game: &WizardsCastle) -> String {
    match game.phase {
        Phase::Gate(_) | Phase::Over(_) => status(game),
        _ => format!("{}\n{}", whereabouts(game), status(game)),
    }
}

/// The room, what the map shows next door, and any fire.
pub fn whereabouts(game: &WizardsCastle) -> String {
    if let Phase::Gate(_) = game.phase {
        return status(game);
    }
    let here = thing(Sight::Exactly(game.room()));
    let mut text = match game.position() {
        Some(at) => format!("{}: {here}.", capital(&at.to_string())),
        None => format!("Somewhere in the dark: {here}."),
    };
    let mut around = game.surroundings();
    for corner in [0, 2, 6, 8] {
        around[corner] = Sight::Unknown;
    }
    let around = bearings(around);
    if !around.is_empty() {
        let _ = write!(text, " Next door: {around}.");
    }
    text
}

/// All but where the player is.
pub fn status(game: &WizardsCastle) -> String {
    match game.phase {
        Phase::Gate(_) => "You are at the gate of the castle.".to_owned(),
        Phase::Over(ending) => format!("{}\n{}", verdict(ending), account(game).join("\n")),
        _ => {
            let (who, turn) = (character(&game.hero), game.turn);
            let score = game.score().map(|score| format!(", with {}", count(score, "point")));
            format!("You are a {who}, on turn {turn}{}. {}", score.unwrap_or_default(), means(game))
        }
    }
}

fn means(game: &WizardsCastle) -> String {
    let hero = &game.hero;
    let mut text = format!(
        "Strength {}, intelligence {}, dexterity {}. {} gold, {}, {}; {}, {}, {}",
        hero.strength,
        hero.intelligence,
        hero.dexterity,
        thousands(hero.gold),
        count(hero.flares, "flare"),
        count(hero.treasures.len(), "treasure"),
        weapon(hero).unwrap_or("no weapon".into()),
        armour(hero).unwrap_or("no armour".into()),
        if hero.lamp { "lamp" } else { "no lamp" },
    );
    if let Some(relic) = hero.relic {
        let _ = write!(text, ", the {relic}");
    }
    text.push('.');
    let afflictions = afflictions(game);
    if !afflictions.is_empty() {
        let _ = write!(text, " Troubles: {}.", list(&afflictions));
    }
    text + &held_off(game)
}

/// All that is carried, with what each treasure does.
pub fn pack(game: &WizardsCastle) -> String {
    let mut text = format!("You have {}.", list(&belongings(&game.hero)));
    for &treasure in &game.hero.treasures {
        let _ = write!(text, " The {treasure} {}.", power_in_full(treasure));
    }
    text + &held_off(game)
}

fn held_off(game: &WizardsCastle) -> String {
    let curses: Vec<_> = game.curses_held_off().map(symptom).collect();
    match game.hero.relic {
        Some(relic) if !curses.is_empty() => {
            format!(" The {relic} holds off your {}.", list(&curses))
        }
        _ => String::new(),
    }
}
