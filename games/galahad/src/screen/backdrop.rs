//! The picture of the ground, kept from frame to frame. Most frames only move the figures over it.

use diskette_shared::widgets::Pixels;

use super::{blocks, figures::glory, stage::Window};
use crate::{
    land::{Changes, RoomId, Spikes},
    scenery::{self, BEAT},
    time::Ticks,
    world::World,
};

/// How the ground is to be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub window: Window,
    pub hues: bool,
    /// Whether the player wants nothing to move that need not.
    pub calm: bool,
}

/// All that the moving picture of one room depends on.
#[derive(PartialEq, Eq)]
struct Moment {
    look: Look,
    beat: u64,
    spikes: Spikes,
    flash: bool,
    glory: Option<Ticks>,
}

#[derive(Default)]
pub struct Backdrop {
    /// The still picture, and what it was painted from.
    still: Option<(RoomId, Changes, Pixels)>,
    shown: Option<(Moment, Pixels)>,
}

impl Backdrop {
    /// The ground as the window shows it, with its water, fire and spikes as they are at `tick`.
    pub fn picture(&mut self, world: &World, tick: u64, look: Look) -> &Pixels {
        let room = world.knight.body.room;
        let outdated =
            self.still.take_if(|(it, changes, _)| *it != room || *changes != world.changes);
        let moment = Moment {
            look,
            beat: tick / BEAT,
            spikes: Spikes::at(tick),
            flash: blocks::is_flashing(world),
            glory: glory(world),
        };
        self.shown.take_if(|(shown, _)| outdated.is_some() || *shown != moment);

        let ground = world.ground();
        let paint = || (room, world.changes.clone(), scenery::paint(ground));
        let (_, _, still) = self.still.get_or_insert_with(paint);
        let (_, shown) = self.shown.get_or_insert_with(|| {
            let mut picture = still.clone();
            if look.calm {
                scenery::animate_spikes(&mut picture, ground, tick);
            } else {
                scenery::animate(&mut picture, ground, tick);
                blocks::light(&mut picture, world, moment.glory);
            }
            (moment, blocks::frame(picture, look.window, look.hues))
        });
        shown
    }
}
