//! A fight: two attributes are staked, a few blows are struck, and the greater tally wins.

use std::fmt;

use diskette_shared::{Host, Sound, Tone};
use serde::{Deserialize, Serialize};

use super::{Attribute, Attributes, Chateau};
use crate::{
    sounds,
    words::{fight as words, reply},
    world::{Creature, STORY},
};

/// A fight that waits for the player's choice.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub monster: Creature,
    pub attributes: Attributes,
    /// Whether the turn that it broke into was a walk, which tires.
    pub walked: bool,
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
    pub pair: Pair,
    pub tally: Tally,
    pub attributes: Attributes,
    pub sound: Sound,
}

impl Chateau {
    pub(crate) fn attack(&mut self, monster: Creature, host: &mut Host) {
        self.count_turn();
        host.say(words::challenge(monster, self.pack.best_weapon()));
        self.engage(monster, false, host);
    }

    pub(crate) fn engage(&mut self, monster: Creature, walked: bool, host: &mut Host) {
        let attributes = Attributes::rolled(host.dice("monster"), 0);
        self.fight = Some(Fight { monster, attributes, walked });
        host.say_as(Tone::Bad, &monster.attacks);
        host.say(reply::CHOOSE_PAIR);
        host.sound(sounds::ALARM);
    }

    /// How a fight would begin if this pair were staked.
    pub(crate) fn odds(&self, fight: Fight, pair: Pair) -> Tally {
        let weapon = self.pack.best_weapon().map_or(0, |weapon| weapon.rank().into());
        Tally { walker: pair.sum(self.attributes) + weapon, monster: pair.sum(fight.attributes) }
    }

    /// What a staked attribute would be left at by a defeat.
    pub(crate) fn if_beaten(&self, attribute: Attribute) -> u8 {
        let value = self.attributes[attribute];
        attribute.after_defeat(value).max(self.least().min(value))
    }

    pub(crate) fn fight_out(&mut self, fight: Fight, pair: Pair, host: &mut Host) {
        let monster = fight.monster;
        let beat = |game: &Self, tally, sound, host: &mut Host| {
            let (told, attributes) = (host.said().len(), game.attributes);
            host.cue(Beat { told, monster, pair, tally, attributes, sound });
        };
        let mut tally = self.odds(fight, pair);
        host.say(words::squaring_up(monster, pair, tally, self.pack.best_weapon()));
        beat(self, tally, sounds::TAKE, host);
        for wording in host.dice("wording").below(24).. {
            let sound = self.exchange_blows(monster, &mut tally, wording, host);
            beat(self, tally, sound, host);
            if tally.walker <= 0 || tally.monster <= 0 || host.dice("fight").chance(1, 4) {
                break;
            }
        }
        if tally.lead() > 0 {
            self.kills += 1;
            host.say_as(Tone::Good, words::victory(monster));
            beat(self, tally, sounds::VICTORY, host);
        } else {
            let before = self.attributes;
            for attribute in pair.both() {
                self.attributes[attribute] = self.if_beaten(attribute);
            }
            host.say_as(Tone::Bad, words::defeat(monster, tally, before, self.attributes));
            beat(self, tally, sounds::DEFEAT, host);
        }
        self.lairs.remove(&monster);
        self.fight = None;
        self.settle(fight.walked, host);
        if self.ending.is_none() {
            host.say_as(Tone::Aside, self.bearings());
        }
    }

    /// One round, which is one of seven equally likely events.
    fn exchange_blows(
        &mut self,
        monster: Creature,
        tally: &mut Tally,
        wording: usize,
        host: &mut Host,
    ) -> Sound {
        use Attribute::{Charisma, Constitution, Dexterity, Strength, Wisdom};
        let (blows, before) = (&STORY.blows, self.attributes);
        let dice = host.dice("fight");
        let (wordings, damage, hurts): (&[_], _, &[_]) = match dice.below(7) {
            0..4 => (&blows.hits, 0, &[]),
            4 => (&blows.heavy, 3, &[Strength, Charisma]),
            5 => (&blows.wound, dice.between(1..=3), &[Dexterity]),
            _ => (&blows.bleeding, 2, &[Wisdom, Constitution]),
        };
        let scored = damage == 0;
        tally.monster -= i32::from(scored);
        tally.walker -= damage;
        for &attribute in hurts {
            self.weaken(attribute);
        }
        let (blow, weapon) = (&wordings[wording % wordings.len()], self.pack.best_weapon());
        let told = words::round(blow, monster, weapon, *tally, before, self.attributes);
        host.say_as(if scored { Tone::Plain } else { Tone::Bad }, told);
        if scored { sounds::HIT } else { sounds::HURT }
    }
}
