//! What play has done to the land.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Cell, Deal, Ground, Home, Lock, Object, Quest, RoomId, Spot, Terrain, Texture, land};

/// How far from a blast masonry falls, in cells.
const BREAKING_REACH: i32 = 5;
/// How far from a blast a portal is shut, in cells.
const SHUTTING_REACH: i32 = 8;

/// Everything about the land that differs from a new classic game.
///
/// No value of it is unsound: a cell that is listed but holds no wall or web changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Changes {
    simple: bool,
    causeway: bool,
    open_doors: BTreeSet<Lock>,
    shut_portals: BTreeSet<RoomId>,
    broken_walls: BTreeMap<RoomId, BTreeSet<Cell>>,
    cut_webs: BTreeMap<RoomId, BTreeSet<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<Deal>,
}

impl Changes {
    /// The land at the start of a dealt quest. A portal that would lead out of it is shut.
    pub(crate) fn dealt(deal: Deal) -> Self {
        let is_in = |room| deal.plot(room).included;
        let leading_out = land().rooms().iter().filter(|room| {
            is_in(room.id) && room.portal.is_some_and(|portal| !is_in(portal.full.room))
        });
        let shut_portals = leading_out.map(|room| room.id).collect();
        Self { shut_portals, deal: Some(deal), ..Self::default() }
    }

    pub(crate) fn deal(&self) -> Option<&Deal> {
        self.deal.as_ref()
    }

    /// The quest that was dealt, unless this is the classic one.
    pub(crate) fn quest(&self) -> Option<Quest> {
        self.deal().map(Deal::quest)
    }

    /// Whether a room is part of the quest.
    pub(crate) fn includes(&self, room: RoomId) -> bool {
        self.deal().is_none_or(|deal| deal.plot(room).included)
    }

    /// Where an object is first found, if the quest has it.
    pub(crate) fn start_of(&self, object: Object) -> Option<Spot> {
        self.deal().map_or(Some(land().start_of(object)), |deal| deal.start_of(object))
    }

    /// The creatures of the quest.
    pub(crate) fn homes(&self) -> &[Home] {
        self.deal().map_or(land().homes(), |deal| &deal.homes)
    }

    /// The doors of the quest, in the order that it meets them.
    pub(crate) fn locks(&self) -> &'static [Lock] {
        self.deal().map_or(&Lock::ALL, |deal| deal.locks)
    }

    /// A room's ground as it is now.
    pub fn ground(&self, room: RoomId) -> Ground<'_> {
        Ground { room: room.room(), changes: self }
    }

    /// Chooses the simplified form, which opens every door, exchanges the castles' portals and
    /// turns the Chapel black.
    pub fn select(&mut self) {
        self.simple = true;
    }

    /// Whether this is the simplified form.
    pub fn is_simple(&self) -> bool {
        self.simple
    }

    /// Opens a door for good.
    pub fn open(&mut self, lock: Lock) {
        self.open_doors.insert(lock);
    }

    /// Whether a door has been opened, by its key or by SELECT.
    pub fn is_open(&self, lock: Lock) -> bool {
        self.simple || self.open_doors.contains(&lock)
    }

    /// Raises the causeway to the island for good.
    pub fn raise_causeway(&mut self) {
        self.causeway = true;
    }

    /// Whether the causeway has been raised.
    pub fn has_causeway(&self) -> bool {
        self.causeway
    }

    /// Turns a room's portal to stone for good.
    pub fn shut_portal(&mut self, room: RoomId) {
        self.shut_portals.insert(room);
    }

    /// Whether a room's portal has been turned to stone.
    pub fn is_shut(&self, room: RoomId) -> bool {
        self.shut_portals.contains(&room)
    }

    /// Does what the grenade does to the land: it breaks the masonry nearby, and shuts a portal.
    pub fn blast(&mut self, spot: Spot) {
        let (room, centre) = (spot.room, spot.at.cell());
        for cell in Cell::all().filter(|cell| cell.is_within(BREAKING_REACH, centre)) {
            // A secret passage falls with its wall, or it would be left standing alone.
            let breaks = matches!(room.terrain(cell), Terrain::Masonry | Terrain::Secret)
                && room.texture(cell) == Texture::Bricks;
            if breaks && !cell.is_outermost() {
                self.broken_walls.entry(room).or_default().insert(cell);
            }
        }
        let portal = self.ground(room).portal();
        if portal.is_some_and(|portal| portal.centre.is_within(SHUTTING_REACH, centre)) {
            self.shut_portal(room);
        }
    }

    /// Whether any wall of a room has been broken.
    pub(crate) fn is_breached(&self, room: RoomId) -> bool {
        self.broken_walls.contains_key(&room)
    }

    /// Whether the wall in this cell has been broken.
    pub fn is_broken(&self, room: RoomId, cell: Cell) -> bool {
        !cell.is_outermost() && self.broken_walls.get(&room).is_some_and(|set| set.contains(&cell))
    }

    /// Cuts the web in one cell, if there is one.
    pub fn cut_web(&mut self, room: RoomId, cell: Cell) {
        if cell.beyond().is_none() && room.terrain(cell) == Terrain::Web {
            self.cut_webs.entry(room).or_default().insert(cell);
        }
    }

    /// Whether the web in this cell has been cut.
    pub fn is_cut(&self, room: RoomId, cell: Cell) -> bool {
        self.cut_webs.get(&room).is_some_and(|set| set.contains(&cell))
    }

    /// Makes every web whole again, as happens when he dies.
    pub fn regrow_webs(&mut self) {
        self.cut_webs.clear();
    }
}
