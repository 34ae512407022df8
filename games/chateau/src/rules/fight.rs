//! A fight: two attributes are staked, a few blows are struck, and the greater tally wins.

use std::fmt;

use diskette_shared::{Dice, Host, Tone};
use serde::{Deserialize, Serialize};

use super::{Attribute, Attributes, Chateau};
use crate::{sounds, words::fight as words, world::Creature};

/// A fight that waits for the player's choice.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub monster: Creature,
    pub attributes: Attributes,
    /// Whether the turn that it broke into was a walk, which tires.
    pub walked: bool,
    /// Whether the player has since said something else, and so has heard the stakes already.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub heard: bool,
}

/// Two different attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair([Attribute; 2]);

impl Pair {
    pub fn new(first: Attribute, second: Attribute) -> Option<Self> {
        (first != second).then_some(Self([first, second]))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let with = |first| Attribute::ALL.into_iter().map(move |second| Self([first, second]));
        Attribute::ALL.into_iter().flat_map(with).filter(|Self([first, second])| first < second)
    }

    pub fn both(self) -> [Attribute; 2] {
        self.0
    }

    fn sum(self, attributes: Attributes) -> i32 {
        self.0.iter().map(|&attribute| i32::from(attributes[attribute])).sum()
    }
}

/// The pair as a player types it.
impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.map(Attribute::name).join(" ").to_lowercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub walker: i32,
    pub monster: i32,
}

impl Tally {
    pub fn lead(self) -> i32 {
        self.walker - self.monster
    }
}

/// One moment of a fight, cued so that the screen can show the blows one by one.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    /// How many of the move's remarks have been made by now.
    pub told: usize,
    pub monster: Creature,
    pub tally: Tally,
    pub attributes: Attributes,
    pub blow: Blow,
}

#[derive(Clone, Copy, Debug)]
pub enum Wound {
    Heavy,
    Cut,
    Bleeding,
}

/// What has just happened in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    NoneYet,
    Given,
    Taken,
    Victory,
    Defeat,
}

impl Chateau {
    pub(crate) fn attack(&mut self, monster: Creature, host: &mut Host) {
        self.count_turn();
        host.say(words::challenge(monster, self.pack.best_weapon()));
        self.engage(monster, false, host);
    }

    pub(crate) fn engage(&mut self, monster: Creature, walked: bool, host: &mut Host) {
        let attributes = Attributes::rolled(host.dice("monster"), 0);
        self.fight = Some(Fight { monster, attributes, walked, heard: false });
        host.say_as(Tone::Bad, &monster.attacks);
        host.say(self.call_to_fight());
        host.sound(sounds::ALARM);
    }

    /// How a fight would begin if this pair were staked.
    pub(crate) fn odds(&self, fight: Fight, pair: Pair) -> Tally {
        let weapon = self.pack.best_weapon().map_or(0, |weapon| weapon.rank().into());
        Tally { walker: pair.sum(self.attributes) + weapon, monster: pair.sum(fight.attributes) }
    }

    /// Whether a few wounds could be the end of the player, whoever wins.
    pub(crate) fn is_frail(&self) -> bool {
        let mut woundable =
            self.attributes.each().filter(|&(each, _)| each != Attribute::Intelligence);
        self.least() == 0 && woundable.any(|(_, value)| value <= Attributes::FAILING)
    }

    /// What a staked attribute would be left at by a defeat.
    pub(crate) fn if_beaten(&self, attribute: Attribute) -> u8 {
        let value = self.attributes[attribute];
        attribute.after_defeat(value).max(self.least().min(value))
    }

    pub(crate) fn fight_out(&mut self, fight: Fight, pair: Pair, host: &mut Host) {
        let (monster, unhurt) = (fight.monster, self.attributes);
        let beat = |game: &Self, tally, blow, host: &mut Host| {
            let (told, attributes) = (host.said().len(), game.attributes);
            host.cue(Beat { told, monster, tally, attributes, blow });
        };
        // Each pair meets other blows at the same odds. Otherwise whoever died of wounds would
        // undo, choose again, and die of the very same ones.
        let choice: u32 = pair.both().map(|each| 1 << each.number()).iter().sum();
        let mut dice = Dice::new(host.dice("fight").any() ^ u64::from(choice));
        let mut tally = self.odds(fight, pair);
        let mut commentary =
            words::Commentary::new(monster, self.pack.best_weapon(), host.dice("wording"));
        host.say(commentary.squaring_up(pair, tally));
        beat(self, tally, Blow::NoneYet, host);
        loop {
            let before = self.attributes;
            let wound = self.exchange_blows(&mut tally, &mut dice);
            let (tone, blow) =
                wound.map_or((Tone::Plain, Blow::Given), |_| (Tone::Bad, Blow::Taken));
            host.say_as(tone, commentary.round(wound, tally, before, self.attributes));
            beat(self, tally, blow, host);
            if tally.walker <= 0 || tally.monster <= 0 || dice.chance(1, 4) {
                break;
            }
        }
        if tally.lead() > 0 {
            self.kills += 1;
            host.say_as(Tone::Good, commentary.victory(self.spent().is_some()));
            beat(self, tally, Blow::Victory, host);
        } else {
            let before = self.attributes;
            for attribute in pair.both() {
                self.attributes[attribute] = self.if_beaten(attribute);
            }
            host.say_as(Tone::Bad, commentary.defeat(tally, before, self.attributes));
            beat(self, tally, Blow::Defeat, host);
        }
        self.lairs.remove(&monster);
        self.fight = None;
        self.warn_of_failing(unhurt, host);
        self.settle(fight.walked, host);
        if self.ending.is_none() {
            host.say_as(Tone::Aside, self.bearings());
        }
    }

    /// One round, which is one of seven equally likely events. Four are the player's hits.
    fn exchange_blows(&mut self, tally: &mut Tally, dice: &mut Dice) -> Option<Wound> {
        use Attribute::{Charisma, Constitution, Dexterity, Strength, Wisdom};
        let (wound, damage, hurts): (_, _, &[_]) = match dice.below(7) {
            0..4 => {
                tally.monster -= 1;
                return None;
            }
            4 => (Wound::Heavy, 3, &[Strength, Charisma]),
            5 => (Wound::Cut, dice.between(1..=3), &[Dexterity]),
            _ => (Wound::Bleeding, 2, &[Wisdom, Constitution]),
        };
        tally.walker -= damage;
        for &attribute in hurts {
            self.weaken(attribute);
        }
        Some(wound)
    }
}
