//! What the castle does after each of the player's turns.

use diskette_shared::{Host, Tone};

use crate::{
    sounds,
    state::{Attributes, Chateau, Ending, Rules},
    words::reply,
    world::{Attribute, STORY},
};

const AMBUSH_PERCENT: u32 = 30;
const WHISPER_PERCENT: u32 = 16;

impl Chateau {
    pub(crate) fn count_turn(&mut self) {
        self.turn = self.turn.saturating_add(1);
    }

    /// Ends a turn that was spent without leaving the room.
    pub(crate) fn pass_turn(&mut self, host: &mut Host) {
        self.count_turn();
        self.answer_turn(false, host);
    }

    /// A monster may attack, and then the rest of the turn waits until the fight is over.
    pub(crate) fn answer_turn(&mut self, walked: bool, host: &mut Host) {
        match self.monster() {
            Some(monster)
                if !self.has_riddles() && host.dice("ambush").chance(AMBUSH_PERCENT, 100) =>
            {
                self.engage(monster, walked, host);
            }
            _ => self.settle(walked, host),
        }
    }

    pub(crate) fn settle(&mut self, walked: bool, host: &mut Host) {
        self.drain(walked, host);
        if self.dwarf_holds(self.room)
            && host.dice("whisper").chance(WHISPER_PERCENT, 100)
            && let Some(whisper) = host.dice("wording").pick(&STORY.whispers)
        {
            host.say_as(Tone::Aside, whisper);
        }
        if self.spent().is_some() {
            self.finish(Ending::Exhausted, host);
        }
    }

    fn drain(&mut self, walked: bool, host: &mut Host) {
        let percent = match self.rules {
            Rules::Original => 16,
            Rules::Fair | Rules::Gentle if walked => 4,
            _ => return,
        };
        let before = self.attributes;
        for attribute in Attribute::ALL {
            if host.dice("drain").chance(percent, 100) && self.weaken(attribute) {
                let loss = reply::loss(attribute, self.attributes[attribute]);
                host.say_as(Tone::Bad, format!("{} {loss}", STORY.weakening[&attribute]));
                host.sound(sounds::WEAKEN);
            }
        }
        self.warn_of_failing(before, host);
    }

    /// Speaks up once for each attribute, as it comes near to killing.
    pub(crate) fn warn_of_failing(&self, before: Attributes, host: &mut Host) {
        let has_sunk = |&(each, now): &(Attribute, u8)| {
            now <= Attributes::FAILING && before[each] > Attributes::FAILING
        };
        let sunk: Vec<_> = self.attributes.each().filter(has_sunk).map(|(each, _)| each).collect();
        if !sunk.is_empty()
            && matches!(self.rules, Rules::Fair | Rules::Original)
            && self.spent().is_none()
        {
            host.say_as(Tone::Bad, reply::failing(&sunk));
        }
    }

    /// Takes one from an attribute, and says whether there was one to take.
    pub(crate) fn weaken(&mut self, attribute: Attribute) -> bool {
        let falls = self.attributes[attribute] > self.least();
        self.attributes[attribute] -= u8::from(falls);
        falls
    }
}
