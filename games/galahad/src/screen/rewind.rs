//! The offer, after a death, to go back to a safe moment before it.
//!
//! Going back is the launcher's undo, by as many steps as it takes. So an ironman game refuses it,
//! and the records know that the game was assisted.

use diskette_shared::{Moved, Ui};

use crate::{
    Galahad,
    creatures::{Act, Creature},
    game::NewStep,
    space::within,
    time::{SECOND, Ticks},
    world::{Cause, HOLD, News, World},
};

/// How long after a death the offer stands.
const OFFERED: Ticks = HOLD + 6 * SECOND;
/// A living monster that is nearer than this, in pixels, is about to notice him.
const BERTH: i32 = 24;

#[derive(Default)]
pub struct Rewind {
    /// The steps of undo that lead back to the last safe moment, or to when this screen opened.
    steps: u32,
    /// When he died, for as long as the offer stands.
    death: Option<Ticks>,
}

impl Rewind {
    pub fn moved(&mut self, game: &Galahad, moved: &Moved<Galahad>) {
        let world = &game.world;
        self.death.take_if(|&mut died| world.ticks > died + OFFERED);
        if moved.cues::<NewStep>().next().is_some() {
            if self.death.is_none() && is_safe(&moved.before().world) {
                self.steps = 0;
            }
            self.steps = self.steps.saturating_add(1);
        } else if self.steps == 0 {
            // The screen opened in the middle of a step.
            self.steps = 1;
        }
        let is_mishap = |news: &News| matches!(*news, News::Died(cause) if cause != Cause::Start);
        if game.tournament.is_none() && moved.cues().any(is_mishap) {
            self.death = Some(world.ticks);
        }
    }

    pub fn is_offered(&self) -> bool {
        self.death.is_some()
    }

    pub fn go_back(&self, ui: &mut Ui) {
        ui.enter(format!("/undo {}", self.steps));
    }
}

/// Whether he could stand where he is and think.
fn is_safe(world: &World) -> bool {
    let body = world.knight.body;
    let lurks = |creature: &Creature| {
        creature.is_monster()
            && creature.act != Act::Dead
            && within(BERTH, creature.body.at, body.at)
    };
    world.knight.is_afoot()
        && world.ground().is_safe(body.at)
        && world.knight.brink.is_none()
        && !world.is_pressed()
        && !world.company().any(lurks)
}
