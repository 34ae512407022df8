//! A fight: two attributes are staked, a few blows are struck, and the greater tally wins.

use diskette_shared::{Dice, Host, Tone};

use crate::{
    sounds,
    state::{Attributes, Chateau, Fight, Pair, Tally, Wound},
    words::fight as words,
    world::{Attribute, Creature},
};

/// Among the riddles no attribute of a monster is below this, so that wit is the better way.
const LEAST_METTLE: u8 = 12;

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
        let attributes = if self.has_riddles() {
            let seed = u64::from(self.riddles.mettle) << 8 | u64::from(monster.number);
            Attributes::rolled(&mut Dice::new(seed), LEAST_METTLE)
        } else {
            Attributes::rolled(host.dice("monster"), 0)
        };
        self.fight = Some(Fight { monster, attributes, walked, heard: false });
        host.say_as(Tone::Bad, &monster.attacks);
        host.say(self.call_to_fight());
        host.sound(sounds::ALARM);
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
        let monster_stays = tally.lead() <= 0 && self.has_riddles();
        if tally.lead() > 0 {
            self.kills += 1;
            self.drop_spoils();
            host.say_as(Tone::Good, commentary.victory(self.spent().is_some()));
            beat(self, tally, Blow::Victory, host);
        } else {
            let before = self.attributes;
            for attribute in pair.both() {
                self.attributes[attribute] = self.if_beaten(attribute);
            }
            host.say_as(
                Tone::Bad,
                commentary.defeat(tally, before, self.attributes, monster_stays),
            );
            beat(self, tally, Blow::Defeat, host);
        }
        if !monster_stays {
            self.lairs.remove(&monster);
        }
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
