//! Everything that the game says.

mod captions;
mod combat;
mod describe;
mod ending;
mod line;
mod map;
mod names;
mod refusal;
mod rooms;
mod shops;

use diskette_shared::Host;

pub use captions::{
    advice, danger, pitch, placard, prospects, reputation, spell_warning, still_to_come,
};
pub use describe::{describe, look, pack};
pub use ending::{account, epitaph, headline, share, summary, verdict};
pub use map::{level_in_words, route_in_words, sketch};
pub use names::{afflictions, character, power, symptom, thing};
pub use refusal::{misreading, objection};

use crate::{
    rules::{Fate, News},
    sounds,
};

pub const PROLOGUE: &str = "The wizard Zot made one Orb of great power, put it down somewhere in \
    his castle, and vanished. Many have gone in to look for it. The gatekeeper no longer learns \
    their names.";

pub const QUEST: &str = "Slay the monster that has the Runestaff, teleport to the Orb of Zot, and \
    carry it out by this door.";

pub const LEAVE_WITHOUT_THE_ORB: &str = "Leave without the Orb? That ends the game in defeat.";

/// Gives the rules the launcher's dice, and turns their news into words, sounds and cues.
pub struct Narrator<'a>(pub &'a mut Host);

impl Fate for Narrator<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0.dice("fate").roll(sides)
    }

    fn flourish(&mut self, sides: u32) -> u32 {
        self.0.dice("flavour").roll(sides)
    }

    fn hear(&mut self, news: News) {
        let line = match news {
            News::Gate(news) => shops::gate(news),
            News::Market(news) => shops::market(news),
            News::Combat(news) => combat::combat(news),
            News::Walk(news) => rooms::walk(news),
            News::Vain(lack) => rooms::vain(lack),
            News::Find(news) => rooms::find(news),
            News::Vision(news) => rooms::vision(news),
            News::Upkeep(news) => rooms::upkeep(news),
            News::Flavour(news) => rooms::flavour(news),
        };
        line.say(self.0);
        if let Some(sound) = sounds::of_news(news) {
            self.0.sound(sound);
        }
        self.0.cue(news);
    }
}
