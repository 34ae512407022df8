//! Dying, and waking at the Chapel or a shrine.

use serde::{Deserialize, Serialize};

use super::{Doing, Grenade, Knight, Lying, News, World};
use crate::{
    creatures,
    land::Object,
    time::{Ticks, tenths},
};

/// How long the scene of a death is held.
pub const HOLD: Ticks = tenths(12);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Water,
    Chasm,
    Pit,
    Spikes,
    Wall,
    Blast,
    Start,
    Duel,
    Fire,
    Jaws,
    Rabbit,
    Spider,
}

impl World {
    /// Kills the knight, unless he is dead already.
    pub fn die(&mut self, cause: Cause) {
        if !self.knight.is_alive() {
            return;
        }
        if let Some(object) = self.knight.holding.take() {
            self.lying.insert(object, Lying::new(self.knight.safe));
            if object == Object::Grenade {
                self.grenade = Grenade::Unlit;
            }
        }
        (self.knight.doing, self.knight.brink) = (Doing::Dying { left: HOLD, cause }, None);
        self.news.push(News::Died(cause));
    }

    /// A creature's attack, which kills unless something shields him. No relic stops the rabbit.
    pub fn attack(&mut self, cause: Cause) {
        if !self.knight.is_exposed() || self.knight.holds(Object::Ring) {
            return;
        }
        if cause == Cause::Rabbit || !self.turn_blow() {
            self.die(cause);
        }
    }

    pub(super) fn rise_again(&mut self) {
        self.lives = self.lives.saturating_add(1);
        self.knight = Knight::new(self.waking_place());
        self.changes.regrow_webs();
        creatures::send_home(self);
        self.news.push(News::Reborn);
        if self.is_dealt() {
            self.return_sword();
        }
    }
}
