//! What happens between turns: the clock, curses, idle noises and the work of treasures.

use serde::{Deserialize, Serialize};

use super::{
    Fate, Place, Room, Shape, Treasure, WizardsCastle,
    named::named,
    news::{News, Notice, Upkeep},
};

/// An idle remark comes once in this many turns.
const TURNS_BETWEEN_ASIDES: u32 = 12;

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
        let began = self.turn;
        self.turn = self.turn.saturating_add(1);
        if self.hero.relic.is_none() {
            self.suffer_curses(fate);
            if let Some(curse) = self.castle.curse_at(self.at) {
                self.curses.entry(curse).or_insert(Grip::Unnoticed);
            }
        }
        if self.plan.is_classic() {
            self.roll_for_flavour(fate);
        }
        if let Some(nth) = self.aside_since(began) {
            fate.tell(Notice::Aside(nth));
        }
        if self.hero.holds(Treasure::OpalEye) && std::mem::take(&mut self.hero.blind) {
            fate.tell(Upkeep::SightRestored);
        }
        if self.hero.holds(Treasure::BlueFlame) && std::mem::take(&mut self.hero.book_stuck) {
            fate.tell(Upkeep::BookBurned);
        }
        self.stir(fate);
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
        // The room is one of all 512, so that a small castle's map does not fade the faster.
        if self.suffers(Curse::Forgetfulness) && self.chart.forget(fate.place(Shape::FULL)) {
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

    /// The curses that would be at work but for the Runestaff or the Orb.
    pub(crate) fn curses_held_off(&self) -> impl Iterator<Item = Curse> {
        let caught = self.curses.keys().copied();
        caught.filter(|&curse| self.hero.relic.is_some() && self.suffers(curse))
    }

    /// The curses that were caught, which only the ending may tell.
    pub(crate) fn curses_revealed(&self) -> impl Iterator<Item = Curse> {
        self.curses.keys().copied().filter(|_| self.ending().is_some())
    }

    /// The number of the idle remark that has fallen due, if one has. They go by the clock, so none
    /// comes back before all have had their turn, and nothing need be saved. Each castle starts at a
    /// number of its own, made from its stairs because they never change.
    fn aside_since(&self, began: u32) -> Option<u32> {
        let due_by = |turn: u32| turn.saturating_add(4) / TURNS_BETWEEN_ASIDES;
        if due_by(began) == due_by(self.turn) || self.is_awake() {
            return None;
        }
        let is_stairs = |&place: &Place| self.castle.rooms[place] == Room::StairsDown;
        let first: usize = self.shape().places().filter(is_stairs).map(Place::index).sum();
        Some(first as u32 + due_by(self.turn))
    }

    /// Version 0.1 chose its idle remarks by these dice. A recorded move is checked by where the
    /// dice stand after it, so the classic castle rolls them still.
    fn roll_for_flavour(&self, fate: &mut dyn Fate) {
        if fate.flourish(5) == 1 {
            if matches!(fate.flourish(7) + u32::from(self.hero.blind), 2 | 5) {
                fate.flourish(2);
            }
            fate.tell(News::Unsaid);
        }
    }
}
