//! Everything that the game says.

mod captions;
mod combat;
mod describe;
mod ending;
mod line;
mod map;
mod names;
mod notices;
mod refusal;
mod rooms;
mod shops;
mod status;
mod topic;
mod tricks;

use std::collections::BTreeMap;

use diskette_shared::Host;

pub use captions::{
    advice, appraisal, danger, fire, pitch, placard, prospects, reputation, sales_talk,
    spell_warning,
};
pub use describe::describe;
pub use ending::{account, epitaph, headline, share, summary, verdict};
pub use map::{level_in_words, route_in_words, sketch};
pub use names::{afflictions, armour, bearings, character, deal, power, symptom, thing, weapon};
#[cfg(test)]
pub use notices::question;
pub use refusal::{misreading, objection};
pub use status::{Figures, changes, first_status, is_figures, look, pack, status, whereabouts};

use crate::{
    rules::{Fate, News, Plan},
    sounds,
};

pub const PROLOGUE: &str = "The wizard Zot made one Orb of great power, put it down somewhere in \
    his castle, and vanished. Many have gone in to look for it. The gatekeeper no longer learns \
    their names.";

pub fn quest(plan: Plan) -> &'static str {
    match plan {
        Plan::Classic => {
            "Slay the monster that has the Runestaff, teleport to the Orb of Zot, and carry it out \
             by this door."
        }
        Plan::Small => {
            "Below this level, one monster has the Runestaff and one warp is the Orb of Zot. Slay \
             the one, teleport to the other, and carry it out by this door."
        }
        Plan::Deep => {
            "A monster on level 7 has the Runestaff, and a warp on level 8 is the Orb of Zot. Grow \
             strong on the way down: you will have to fight your way back to this door."
        }
    }
}

pub const LEAVE_WITHOUT_THE_ORB: &str = "Leave without the Orb? That ends the game in defeat.";

/// Gives the rules the launcher's dice, and turns their news into words, sounds and cues.
pub struct Narrator<'a> {
    pub host: &'a mut Host,
    /// How far each set of wordings has been gone through.
    pub wordings: BTreeMap<String, u32>,
}

impl<'a> Narrator<'a> {
    /// One that has said nothing yet.
    pub fn new(host: &'a mut Host) -> Self {
        Self { host, wordings: BTreeMap::new() }
    }

    /// Which of several wordings to use. The dice for it are a stream of their own, so that a new
    /// joke cannot change who wins a fight. They only say where a topic starts, but are rolled
    /// each time, because a game recorded by version 0.1 is checked by where they stand.
    fn choose(&mut self, news: News, ways: usize) -> u32 {
        let ways = match news {
            News::Journey(_) | News::Notice(_) => return 0,
            News::Unsaid => 1,
            _ => ways,
        };
        debug_assert!(ways < 2 || topic::topic(news).is_some(), "{news:?} has no topic");
        let first = self.host.dice("wording").below(ways) as u32;
        topic::next_in_turn(news, first, &mut self.wordings)
    }
}

impl Fate for Narrator<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.host.dice("fate").roll(sides)
    }

    fn flourish(&mut self, sides: u32) -> u32 {
        self.host.dice("flavour").roll(sides)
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
            News::Ploy(news) => tricks::ploy(news),
            News::Journey(news) => notices::journey(news),
            News::Notice(news) => notices::notice(news),
            News::Unsaid => line::plain(&[]),
        };
        let nth = self.choose(news, line.ways());
        line.say(nth, self.host);
        if let Some(question) = notices::question(news) {
            self.host.ask_first(question);
        }
        if let Some(sound) = sounds::of_news(news) {
            self.host.sound(sound);
        }
        self.host.cue(news);
    }
}
