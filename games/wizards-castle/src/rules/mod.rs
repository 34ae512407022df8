//! The rules: they roll dice, change the state and report [`News`], and choose no words for it.

mod castle;
mod chart;
mod check;
mod choices;
mod command;
mod explore;
mod fate;
mod fight;
mod foe;
mod furniture;
mod gate;
mod goal;
mod grid;
mod hero;
mod hush;
mod journey;
mod named;
pub mod news;
mod place;
mod plan;
mod reading;
mod room;
mod route;
mod score;
mod shape;
mod strike;
#[cfg(test)]
mod tests;
mod trade;
mod upkeep;
mod waking;
mod wares;

use std::collections::BTreeMap;

use diskette_shared::Outcome;
use serde::{Deserialize, Serialize};

use castle::Castle;
use chart::{Chart, Knowledge};
pub use chart::{Mark, Sight};
pub use command::{Command, Query};
pub use fate::Fate;
pub use fight::Spell;
pub use foe::{Fight, Stance, Trick};
pub use gate::{Question, Shop};
pub use goal::{Course, Goal};
pub use grid::ROOMS;
pub use hero::{Armour, Attribute, Hero, PEAK, Race, Relic, Sex, Weapon};
pub use named::Named;
pub use news::News;
pub use place::{Direction, Place, SIDE};
pub use plan::Plan;
pub use reading::{Misread, Utterance};
pub use room::{Creature, Room, Treasure};
pub use score::Merit;
pub use shape::Shape;
pub use trade::{Offer, POTION_PRICE};
pub use upkeep::Curse;
use upkeep::Grip;
pub use wares::{Deal, Ware};

/// One expedition into the castle of Zot: everything that is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WizardsCastle {
    pub(crate) phase: Phase,
    pub(crate) hero: Hero,
    pub(crate) turn: u32,
    pub(crate) slain: u32,
    pub(crate) vendors_angry: bool,
    pub(crate) chart: Chart,
    at: Place,
    last_meal: u32,
    curses: BTreeMap<Curse, Grip>,
    castle: Castle,
    #[serde(default)]
    pub(crate) plan: Plan,
    /// How many potions have been bought in the deep castle, where each makes the next dearer.
    #[serde(default)]
    potions: u8,
    /// The turn on which the deep castle woke.
    #[serde(default)]
    woken: Option<u32>,
    /// How far each set of wordings has been gone through. Only the words use it.
    #[serde(default)]
    pub(crate) wordings: BTreeMap<String, u32>,
}

/// What the game is waiting to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The character is being made.
    Gate(Question),
    Exploring,
    /// A peaceful vendor waits to be traded with, attacked or ignored.
    Meeting,
    Trading(Offer),
    Fighting(Fight),
    /// The creature has named the treasure that it wants.
    Bribing(Fight, Treasure),
    /// The creature has had its parting go, and a direction is wanted.
    Retreating(Creature),
    Resigning,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    /// Walked out without the Orb.
    Left,
    Resigned,
    Died {
        lacking: Attribute,
        cause: Cause,
    },
}

impl Ending {
    pub fn outcome(self) -> Outcome {
        if self == Self::Won { Outcome::Won } else { Outcome::Lost }
    }
}

/// What took the last point of an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Creature(Creature),
    Pool,
    Chest,
    Vision,
    Spell(Spell),
    Fire,
}

/// Why a command is refused, at no cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// It is no answer to what is being asked.
    NotNow,
    MoreThan(u32),
    TooDear(u32),
    TooLateToBribe,
    TooDullToCast,
    NoDirection,
    NoDestination,
    CannotSeeMap,
    NoRoute,
    NotMarked,
    /// The place is not in this castle.
    Outside,
    NotOnMap(Goal),
    AlreadyThere,
    Halted(news::Halt),
    NoTimeToExplore,
    NoLamp,
    NothingToLight,
    NotStocked,
    NoUse(Ware),
    NotHeld(Treasure),
    Fireproof,
    NothingToDodge,
}

impl WizardsCastle {
    /// A freshly stocked castle, with a nobody at its gate.
    pub(crate) fn new(plan: Plan, revealed: bool, fate: &mut dyn Fate) -> Self {
        Self {
            phase: Phase::Gate(Question::Race),
            hero: Hero::born(Race::Human),
            turn: 1,
            slain: 0,
            vendors_angry: false,
            chart: Chart::new(revealed),
            at: Place::ENTRANCE,
            last_meal: 0,
            curses: BTreeMap::new(),
            castle: Castle::stock(plan, fate),
            plan,
            potions: 0,
            woken: None,
            wordings: BTreeMap::new(),
        }
    }

    /// Carries out a command, which may take many turns.
    pub(crate) fn obey(&mut self, command: Command, fate: &mut dyn Fate) -> Result<(), Objection> {
        match command {
            Command::Explore => self.explore(fate),
            Command::LampAll => self.lamp_all_round(fate),
            Command::GoTo(goal) => self.go_to(goal, fate),
            _ => self.take_turn(command, fate),
        }
    }

    /// Carries out a command of one turn at most. A turn lasts until the player is free to walk
    /// again, so a whole fight or a whole trade is followed by one upkeep.
    fn take_turn(&mut self, command: Command, fate: &mut dyn Fate) -> Result<(), Objection> {
        match (self.phase, command) {
            (Phase::Gate(question), _) => self.answer(question, command, fate)?,
            (Phase::Over(_), _) => return Err(Objection::NotNow),
            (_, Command::Mark(place, mark)) => return self.pencil(place, mark, fate),
            (Phase::Exploring, _) => self.roam(command, fate)?,
            (Phase::Meeting, _) => self.greet(command, fate)?,
            (Phase::Trading(offer), _) => self.bargain(offer, command, fate)?,
            (Phase::Fighting(fight), _) => self.fight(fight, command, fate)?,
            (Phase::Bribing(fight, wanted), Command::Yes) => self.pay_off(fight, wanted, fate),
            (Phase::Bribing(fight, _), Command::No) => self.refuse_demand(fight, fate),
            (Phase::Retreating(_), Command::Go(way) | Command::Retreat(Some(way))) => {
                self.step(way, fate);
            }
            (Phase::Resigning, Command::Yes) => self.phase = Phase::Over(Ending::Resigned),
            (Phase::Resigning, Command::No) => {
                self.phase = Phase::Exploring;
                fate.tell(news::Walk::Persevered);
                return Ok(());
            }
            _ => return Err(Objection::NotNow),
        }
        if self.phase == Phase::Exploring {
            self.upkeep(fate);
        }
        Ok(())
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// The creature being fought.
    pub(crate) fn foe(&self) -> Option<Creature> {
        match self.phase {
            Phase::Fighting(fight) | Phase::Bribing(fight, _) => Some(fight.foe),
            Phase::Retreating(foe) => Some(foe),
            _ => None,
        }
    }

    /// Lowers an attribute, and ends the game if none of it is left.
    fn drain(&mut self, attribute: Attribute, by: u8, cause: Cause) {
        let value = self.hero.attribute_mut(attribute);
        *value = value.saturating_sub(by);
        if *value == 0 && self.ending().is_none() {
            self.phase = Phase::Over(Ending::Died { lacking: attribute, cause });
        }
    }

    fn clear_room(&mut self) {
        self.castle.rooms[self.at] = Room::Empty;
    }
}
