//! The land: its rooms, what their ground does to whoever walks on it, and how play changes it.
//!
//! The rooms are text pictures in the crate's `land` folder, read once, when first needed. They
//! never change. What play does to them is kept apart in [`Changes`], which is saved with the
//! game, and [`Ground`] puts the two together to answer questions about walking. The wild and
//! the short quest also lay a deal over the land, which moves its objects and its creatures.

mod changes;
mod deal;
mod decor;
mod geometry;
mod ground;
mod picture;
mod reader;
mod room;
mod routes;
mod sites;
mod terrain;
#[cfg(test)]
mod tests;
mod things;

use std::sync::LazyLock;

pub use changes::Changes;
pub(crate) use deal::{Deal, Quest, Waymark};
pub use decor::{Decor, Ornament};
pub use geometry::{CELL, COLUMNS, Cell, Edge, HEIGHT, Point, ROWS, Spot, WIDTH};
pub use ground::{Ground, LEAP};
pub use room::{Colours, Portal, Pull, Region, Room, RoomId};
pub(crate) use routes::{Routes, Way, ways_out};
pub(crate) use sites::Access;
pub use terrain::{Spikes, Terrain, Texture};
pub use things::{Home, Lock, Object, Species};

/// Every room, and where everything starts.
#[derive(Debug)]
pub struct Land {
    rooms: Vec<Room>,
    start: Spot,
    /// In the order of [`Object::ALL`].
    objects: Vec<Spot>,
    homes: Vec<Home>,
}

/// The land of the game.
///
/// # Panics
///
/// If the files compiled into the program are faulty, which every test of this crate would show.
pub fn land() -> &'static Land {
    static LAND: LazyLock<Land> = LazyLock::new(|| {
        let files = Region::ALL.map(|region| (region, region.text()));
        reader::read(&files, include_str!("../../land/decor.txt"))
            .unwrap_or_else(|fault| panic!("{fault}"))
    });
    &LAND
}

impl Land {
    /// Every room, region by region.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// Where the knight begins each life, in the Chapel's room.
    pub fn start(&self) -> Spot {
        self.start
    }

    /// Where an object lies in a new game.
    pub fn start_of(&self, object: Object) -> Spot {
        self.objects[object as usize]
    }

    /// Every creature, and where it lives.
    pub fn homes(&self) -> &[Home] {
        &self.homes
    }

    /// The width and the height of the map, in rooms.
    pub fn map_size(&self) -> (i32, i32) {
        self.rooms.iter().fold((0, 0), |(width, height), room| {
            (width.max(room.place.0 + 1), height.max(room.place.1 + 1))
        })
    }
}
