//! The telling of a fight.

use diskette_shared::text::{capital, list};

use super::reply::CHOOSE_PAIR;
use crate::{
    Chateau,
    rules::{Attribute, Attributes, Fight, Pair, Tally},
    world::{Creature, STORY, Thing},
};

fn arms(weapon: Option<Thing>) -> String {
    weapon.map_or_else(|| "bare hands".to_owned(), Thing::name)
}

fn about(monster: Creature, template: &str) -> String {
    template.replace("{foe}", &monster.title).replace("{Foe}", &capital(&monster.title))
}

/// The attributes that have changed, as a sentence with a space before it.
fn losses(before: Attributes, after: Attributes) -> String {
    let fallen = after.each().filter(|&(attribute, value)| value != before[attribute]);
    let fallen: Vec<_> = fallen
        .enumerate()
        .map(|(place, (attribute, value))| {
            format!("{}{} to {value}", attribute.name(), if place == 0 { " falls" } else { "" })
        })
        .collect();
    if fallen.is_empty() { String::new() } else { format!(" {}.", list(&fallen)) }
}

pub fn challenge(monster: Creature, weapon: Option<Thing>) -> String {
    format!("You advance on {} with your {}.", monster.title, arms(weapon))
}

pub fn squaring_up(monster: Creature, pair: Pair, tally: Tally, weapon: Option<Thing>) -> String {
    let mut stakes = pair.both().map(|attribute| attribute.name().to_owned()).to_vec();
    stakes.extend(weapon.map(|weapon| format!("the {}", weapon.name())));
    let standing = match tally.lead() {
        1.. => "You are ahead.",
        0 => "You are level, and level is not enough.",
        _ => "You are behind.",
    };
    let Tally { walker, monster: theirs } = tally;
    format!("With {} you have {walker}; {} has {theirs}. {standing}", list(&stakes), monster.title)
}

pub fn round(
    blow: &str,
    monster: Creature,
    weapon: Option<Thing>,
    tally: Tally,
    before: Attributes,
    after: Attributes,
) -> String {
    let blow = about(monster, blow).replace("{weapon}", &arms(weapon));
    format!("{blow}{} ({} against {})", losses(before, after), tally.walker.max(0), tally.monster)
}

pub fn victory(monster: Creature) -> String {
    format!("{} You have won.", monster.falls)
}

pub fn defeat(monster: Creature, tally: Tally, before: Attributes, after: Attributes) -> String {
    let tie = if tally.lead() == 0 { "A draw goes to the home side. " } else { "" };
    let beaten = about(monster, &STORY.blows.beaten);
    format!("{tie}{beaten} You are beaten.{}", losses(before, after))
}

impl Chateau {
    /// Both sides and the stakes, which the full screen shows as a table.
    pub(crate) fn fight_told(&self, fight: Fight) -> String {
        let rows = Attribute::ALL.map(|each| {
            let (yours, theirs) = (self.attributes[each], fight.attributes[each]);
            format!(
                "{} {yours} against {theirs}; a defeat leaves {}.",
                each.name(),
                self.if_beaten(each)
            )
        });
        let weapon = self.pack.best_weapon();
        let weapon = weapon.map(|arm| format!(" Your {} adds {}.", arm.name(), arm.rank()));
        format!(
            "You against {}:\n{}\nThe greater sum has the better of it, and a defeat cuts both of your two.{}",
            fight.monster.title,
            rows.join("\n"),
            weapon.unwrap_or_default()
        )
    }

    pub(crate) fn fight_recalled(&self, fight: Fight) -> String {
        format!("{}\n{CHOOSE_PAIR}", self.fight_told(fight))
    }
}
