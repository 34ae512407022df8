//! How an expedition is summed up.

use diskette_shared::{
    Share,
    text::{count, list, thousands},
};

use super::names::{a, armour, weapon};
use crate::rules::{Cause, Curse, Ending, Hero, Merit, Named, Phase, Relic, Spell, WizardsCastle};

/// The line for the menu.
pub fn summary(game: &WizardsCastle) -> String {
    let gold = thousands(game.hero.gold);
    match (game.phase, game.position()) {
        (Phase::Gate(_), _) => "at the gate".to_owned(),
        (Phase::Over(ending), _) => match game.score() {
            Some(score) => format!("{}, score {}", fate(ending), thousands(score)),
            None => format!("{} on turn {}", fate(ending), thousands(game.turn)),
        },
        (_, Some(at)) => format!("level {}, {gold} gold", at.level()),
        (_, None) => format!("blind, {gold} gold"),
    }
}

fn fate(ending: Ending) -> String {
    let Ending::Died { cause, .. } = ending else {
        return match ending {
            Ending::Won => "out with the Orb",
            Ending::Left => "left without the Orb",
            _ => "resigned",
        }
        .to_owned();
    };
    let killer = match cause {
        Cause::Creature(creature) => creature.name(),
        Cause::Pool => "pool",
        Cause::Chest => "chest",
        Cause::Vision => "vision",
        Cause::Spell(spell) => spell.name(),
        Cause::Fire => "fire",
    };
    format!("killed by {}", a(killer))
}

pub fn headline(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "Victory!",
        Ending::Left => "Defeat: you left without the Orb.",
        Ending::Resigned => "Defeat: you resigned.",
        Ending::Died { .. } => "You are dead.",
    }
}

/// How it came about, and whether the player lived.
pub fn epitaph(ending: Ending) -> String {
    let (lacking, cause) = match ending {
        Ending::Won => {
            return "You walk out alive with the Orb of Zot. The gatekeeper asks your name.".into();
        }
        Ending::Left => return "You are alive, which the ballads will not mention.".into(),
        Ending::Resigned => return "You are alive, and hear that there is work in turnips.".into(),
        Ending::Died { lacking, cause } => (lacking, cause),
    };
    let how = match cause {
        Cause::Creature(creature) => &format!("The {creature} will dine out on this, and on you."),
        Cause::Pool => "It was something you drank.",
        Cause::Chest => "You opened the chest, and it returned the favour.",
        Cause::Vision => "The crystal orb was right about the body.",
        Cause::Fire => "The fire took the stairs faster than you did.",
        Cause::Spell(Spell::Deathspell) => "The deathspell worked. It was just not particular.",
        Cause::Spell(_) => "You put everything you had into that spell.",
    };
    format!("{how} You died for want of {lacking}.")
}

/// Everything carried but the treasures.
pub fn belongings(hero: &Hero) -> Vec<String> {
    let mut things = vec![
        weapon(hero).map_or("no weapon".to_owned(), |weapon| a(&weapon)),
        armour(hero).map_or("no armour".to_owned(), |armour| format!("{armour} armour")),
    ];
    things.extend(hero.lamp.then(|| "a lamp".to_owned()));
    things.extend([count(hero.flares, "flare"), format!("{} gold", thousands(hero.gold))]);
    things.extend(hero.relic.map(|relic| format!("the {relic}")));
    things
}

/// The first thing that is said of an ending.
pub fn verdict(ending: Ending) -> String {
    format!("{} {}", headline(ending), epitaph(ending))
}

/// All that follows the verdict, a paragraph at a time.
pub fn account(game: &WizardsCastle) -> Vec<String> {
    let or_none = |things: Vec<&str>| if things.is_empty() { "none".into() } else { list(&things) };
    let curse = |curse: Curse| if curse == Curse::Leech { "the leech" } else { curse.name() };
    let treasures = game.hero.treasures.iter().map(|it| it.name()).collect();
    let slain = if game.slain == 0 { "nothing".to_owned() } else { count(game.slain, "creature") };
    let mut paragraphs = vec![
        format!("Treasures: {}.", or_none(treasures)),
        format!("You had {}.", list(&belongings(&game.hero))),
        format!("Curses caught: {}.", or_none(game.curses_revealed().map(curse).collect())),
        format!("It took {}, and you slew {slain}.", count(game.turn, "turn")),
    ];
    if let Some(score) = game.score() {
        paragraphs.insert(0, reckoning(game, score));
    }
    paragraphs.extend(game.relics_missed().map(|(relic, at)| format!("The {relic} was at {at}.")));
    paragraphs
}

/// The score, and what it was given for.
fn reckoning(game: &WizardsCastle, score: u32) -> String {
    let part = |(merit, points): (Merit, u32)| {
        let name = match merit {
            Merit::Quest => "quest",
            Merit::Slaying => "slain",
            Merit::Treasures => "treasures",
            Merit::Gold => "gold",
            Merit::Speed => "speed",
        };
        format!("{name} {}", thousands(points))
    };
    let parts: Vec<_> = game.merits().into_iter().map(part).collect();
    format!("Score {}: {}.", thousands(score), parts.join(", "))
}

/// How many of the quest's three steps were taken, and nothing of where anything lay.
pub fn share(game: &WizardsCastle, ending: Ending) -> Share {
    let (steps, reached) = match game.hero.relic {
        _ if ending == Ending::Won => (3, "Out with the Orb"),
        Some(Relic::Orb) => (2, "Found the Orb"),
        Some(Relic::Runestaff) => (1, "Found the Runestaff"),
        None => (0, "Never found the Runestaff"),
    };
    let mark = |step| if step <= steps { "■" } else { "□" };
    let figures = match game.score() {
        Some(score) => format!("score {}, {}", thousands(score), count(game.turn, "turn")),
        None => format!("{}, {} slain", count(game.turn, "turn"), game.slain),
    };
    let line = format!("{} Staff {} Orb {} Home  {figures}", mark(1), mark(2), mark(3));
    Share::new(format!("{reached}: {figures}.")).line(line)
}
