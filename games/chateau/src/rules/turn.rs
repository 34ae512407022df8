//! What the castle does after each of the player's turns.

use diskette_shared::{Host, Tone};

use super::{Attribute, Chateau, Ending, Rules};
use crate::{sounds, words::reply, world::STORY};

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
            Some(monster) if host.dice("ambush").chance(AMBUSH_PERCENT, 100) => {
                self.engage(monster, walked, host);
            }
            _ => self.settle(walked, host),
        }
    }

    pub(crate) fn settle(&mut self, walked: bool, host: &mut Host) {
        self.drain(walked, host);
        if self.dwarf_is_in(self.room)
            && host.dice("whisper").chance(WHISPER_PERCENT, 100)
            && let Some(whisper) = host.dice("wording").pick(&STORY.whispers)
        {
            host.say_as(Tone::Aside, whisper);
        }
        if self.attributes.each().any(|(_, value)| value == 0) {
            self.finish(Ending::Exhausted, host);
        }
    }

    fn drain(&mut self, walked: bool, host: &mut Host) {
        let percent = match self.rules {
            Rules::Original => 16,
            Rules::Fair if walked => 4,
            Rules::Fair => return,
        };
        for attribute in Attribute::ALL {
            if host.dice("drain").chance(percent, 100) && self.weaken(attribute) {
                let loss = reply::loss(attribute, self.attributes[attribute]);
                host.say_as(Tone::Bad, format!("{} {loss}", STORY.weakening[&attribute]));
                host.sound(sounds::WEAKEN);
            }
        }
    }

    /// The least to which a loss can bring an attribute on this turn.
    pub(crate) fn least(&self) -> u8 {
        u8::from(self.is_fair() && self.turn <= self.grace)
    }

    /// Takes one from an attribute, and says whether there was one to take.
    pub(crate) fn weaken(&mut self, attribute: Attribute) -> bool {
        let falls = self.attributes[attribute] > self.least();
        self.attributes[attribute] -= u8::from(falls);
        falls
    }
}
