//! The telling of a fight.

use diskette_shared::{
    Dice,
    text::{capital, list},
};

use crate::{
    state::{Attributes, Chateau, Fight, Pair, Tally, Wound},
    world::{Attribute, Creature, STORY, Thing},
};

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
    let arms = weapon.map_or_else(|| "bare hands".to_owned(), Thing::name);
    format!("You advance on {} with your {arms}.", monster.title)
}

/// Tells one fight, taking its wordings in rotation so that it does not repeat itself.
pub struct Commentary {
    monster: Creature,
    weapon: Option<Thing>,
    hits: usize,
    wounds: usize,
    /// The monster's own way of wounding, until it has been told.
    signature: Option<&'static str>,
}

impl Commentary {
    pub fn new(monster: Creature, weapon: Option<Thing>, dice: &mut Dice) -> Self {
        let start = dice.below(STORY.blows.hits.len());
        let signature = monster.entry().strikes.as_deref();
        Self { monster, weapon, hits: start, wounds: start, signature }
    }

    fn filled(&self, template: &str) -> String {
        let (foe, weapon) = (&self.monster.title, self.weapon.map(Thing::name));
        let text = template.replace("{foe}", foe).replace("{Foe}", &capital(foe));
        text.replace("{weapon}", weapon.as_deref().unwrap_or("fist"))
    }

    pub fn squaring_up(&self, pair: Pair, tally: Tally) -> String {
        let mut stakes = pair.both().map(|attribute| attribute.name().to_owned()).to_vec();
        stakes.extend(self.weapon.map(|weapon| format!("the {}", weapon.name())));
        let standing = match tally.lead() {
            1.. => "You are ahead.",
            0 => "You are level, and level is not enough.",
            _ => "You are behind.",
        };
        let (stakes, foe) = (list(&stakes), &self.monster.title);
        format!("With {stakes} you have {}; {foe} has {}. {standing}", tally.walker, tally.monster)
    }

    pub fn round(
        &mut self,
        wound: Option<Wound>,
        tally: Tally,
        before: Attributes,
        after: Attributes,
    ) -> String {
        let (wordings, told): (&[String], _) = match wound {
            None => (&STORY.blows.hits, &mut self.hits),
            Some(Wound::Heavy) => (&STORY.blows.heavy, &mut self.wounds),
            Some(Wound::Cut) => (&STORY.blows.cut, &mut self.wounds),
            Some(Wound::Bleeding) => (&STORY.blows.bleeding, &mut self.wounds),
        };
        *told += 1;
        let stock = &wordings[*told % wordings.len()];
        let blow = self.signature.take_if(|_| wound.is_some()).unwrap_or(stock);
        let (blow, losses) = (self.filled(blow), losses(before, after));
        format!("{blow}{losses} ({} against {})", tally.walker.max(0), tally.monster)
    }

    pub fn victory(&self, is_dying: bool) -> String {
        let cost = if is_dying { ", but your wounds are too many" } else { "" };
        format!("{} You have won{cost}.", self.monster.falls)
    }

    pub fn defeat(
        &self,
        tally: Tally,
        before: Attributes,
        after: Attributes,
        stays: bool,
    ) -> String {
        let tie = if tally.lead() == 0 { "A draw goes to the home side. " } else { "" };
        let beaten = self.filled(if stays { &STORY.blows.repulsed } else { &STORY.blows.beaten });
        format!("{tie}{beaten} You are beaten.{}", losses(before, after))
    }
}

impl Chateau {
    /// Asks for the stakes, and explains them until a fight has been fought.
    pub(crate) fn call_to_fight(&self) -> &'static str {
        if self.has_riddles() {
            "A fight! Name the two attributes in which you most outdo it, such as \"strength wisdom\", or \"flee\" and think of something better."
        } else if self.is_frail() {
            "A fight! Name two attributes. You are so weak that wounds could kill you, win or lose."
        } else if self.monsters_gone() == 0 {
            "A fight! Name the two attributes in which you most outdo it, such as \"strength wisdom\". Even a win can leave wounds, and they do not heal."
        } else {
            "A fight! Name two attributes."
        }
    }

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
        format!("{}\n{}", self.fight_told(fight), self.call_to_fight())
    }
}
