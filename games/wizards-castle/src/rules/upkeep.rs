//! What happens between turns: the clock, curses, idle noises and the work of treasures.

use serde::{Deserialize, Serialize};

use super::{
    Fate, Treasure, WizardsCastle,
    named::named,
    news::{Flavour, Upkeep},
};

named! {
    /// Each lies in one empty room, and is caught for good by ending a turn there.
    Curse { Lethargy = "lethargy", Leech = "leech", Forgetfulness = "forgetfulness" }
}

impl Curse {
    /// The treasure that suspends it.
    pub fn ward(self) -> Treasure {
        match self {
            Self::Lethargy => Treasure::RubyRed,
            Self::Leech => Treasure::PalePearl,
            Self::Forgetfulness => Treasure::GreenGem,
        }
    }
}

/// Whether a curse that has been caught has shown itself yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grip {
    Unnoticed,
    Felt,
}

impl WizardsCastle {
    pub(super) fn upkeep(&mut self, fate: &mut dyn Fate) {
        self.turn = self.turn.saturating_add(1);
        if self.hero.relic.is_none() {
            self.suffer_curses(fate);
            if let Some(curse) = self.castle.curse_at(self.at) {
                self.curses.entry(curse).or_insert(Grip::Unnoticed);
            }
        }
        if fate.flourish(5) == 1 {
            let flavour = self.flavour(fate);
            fate.tell(flavour);
        }
        if self.hero.holds(Treasure::OpalEye) && std::mem::take(&mut self.hero.blind) {
            fate.tell(Upkeep::SightRestored);
        }
        if self.hero.holds(Treasure::BlueFlame) && std::mem::take(&mut self.hero.book_stuck) {
            fate.tell(Upkeep::BookBurned);
        }
    }

    fn suffer_curses(&mut self, fate: &mut dyn Fate) {
        if self.suffers(Curse::Lethargy) {
            self.turn = self.turn.saturating_add(1);
            // It strikes every turn, and saying so every turn would drown the story.
            if self.feel(Curse::Lethargy) || fate.flourish(6) == 1 {
                fate.tell(Upkeep::HeavyLimbs);
            }
        }
        if self.suffers(Curse::Leech) {
            let lost = fate.roll(5).min(self.hero.gold);
            self.hero.gold -= lost;
            if lost > 0 && (self.feel(Curse::Leech) || fate.flourish(4) == 1) {
                fate.tell(Upkeep::LighterPurse(lost));
            }
        }
        if self.suffers(Curse::Forgetfulness) && self.chart.forget(fate.place()) {
            self.feel(Curse::Forgetfulness);
            fate.tell(Upkeep::FadingMap);
        }
    }

    /// Whether a curse has been caught and is not warded off.
    pub(super) fn suffers(&self, curse: Curse) -> bool {
        self.curses.contains_key(&curse) && !self.hero.holds(curse.ward())
    }

    /// Lets a curse show itself, and says whether this is the first time.
    pub(super) fn feel(&mut self, curse: Curse) -> bool {
        self.curses.insert(curse, Grip::Felt) != Some(Grip::Felt)
    }

    /// The curses whose work the player has noticed, and which are still at it. A relic stops all
    /// of it but lethargy's slowness in a fight.
    pub(crate) fn symptoms(&self) -> impl Iterator<Item = Curse> {
        let felt = self.curses.iter().filter(|&(_, &grip)| grip == Grip::Felt);
        felt.map(|(&curse, _)| curse).filter(|&curse| {
            self.suffers(curse) && (self.hero.relic.is_none() || curse == Curse::Lethargy)
        })
    }

    /// The curses that were caught, which only the ending may tell.
    pub(crate) fn curses_revealed(&self) -> impl Iterator<Item = Curse> {
        self.curses.keys().copied().filter(|_| self.ending().is_some())
    }

    /// The blind cannot see the bat, and tread on twice as many frogs.
    fn flavour(&self, fate: &mut dyn Fate) -> Flavour {
        match fate.flourish(7) + u32::from(self.hero.blind) {
            1 => Flavour::Bat,
            2 => Flavour::Noise(fate.any()),
            3 => Flavour::Sneeze,
            5 => Flavour::Frying(fate.any()),
            6 => Flavour::Watched,
            7 => Flavour::Rustling,
            _ => Flavour::Frog,
        }
    }
}
