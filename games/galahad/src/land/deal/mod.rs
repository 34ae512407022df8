//! A quest dealt from a seed: where the objects and the creatures are, and what stands by the way.
//!
//! A save holds only the quest and its seed, and is dealt again when it is loaded. So a change to
//! the dealing, or to the rooms' sites, changes every stored game: `tests::deals` pins some.

mod dealer;
mod foes;
mod objects;
mod rewards;

use std::{fmt, ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Cell, Edge, Home, Lock, Object, Portal, Room, RoomId, Spot, Terrain};

/// How many cells deep the barrier is across a way that leads out of the quest.
const BARRIER: i32 = 2;

/// The quests that are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quest {
    /// The whole land, with all three doors.
    Wild,
    /// A part of the land, with one door.
    Short,
}

impl Quest {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wild => "wild",
            Self::Short => "short",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Wild, Self::Short].into_iter().find(|quest| quest.name() == name)
    }
}

/// What stands at a room's wayside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Waymark {
    /// It points towards whatever he needs next.
    Sign,
    /// Once he has touched it, he wakes there.
    Shrine,
    Portal(Portal),
}

/// What was dealt to one room.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Plot {
    /// Whether the room is in the quest at all.
    pub included: bool,
    pub waymark: Option<Waymark>,
    pub relic: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// The doors between him and the Grail, in the order that he must open them.
    pub locks: &'static [Lock],
    /// In the order of [`Object::ALL`]. A short quest lacks some.
    objects: [Option<Spot>; Object::ALL.len()],
    pub homes: Vec<Home>,
    /// In the order of the land's rooms.
    plots: Vec<Plot>,
}

impl Layout {
    pub fn start_of(&self, object: Object) -> Option<Spot> {
        self.objects[object as usize]
    }

    pub fn plot(&self, room: RoomId) -> Plot {
        self.plots[room.index()]
    }

    pub fn portal(&self, room: RoomId) -> Option<Portal> {
        match self.plot(room).waymark {
            Some(Waymark::Portal(portal)) => Some(portal),
            _ => None,
        }
    }

    /// Whether a cell is in a way that leads out of the quest, and so is blocked.
    pub(super) fn bars(&self, room: &Room, cell: Cell) -> bool {
        let leads_out = |next: RoomId| !self.plot(next).included;
        match room.terrain(cell) {
            Terrain::Enchanted => room.pull.is_some_and(|pull| leads_out(pull.to.room)),
            terrain if terrain.is_safe() => Edge::ALL.into_iter().any(|edge| {
                edge.depth_of(cell) < BARRIER && room.link(edge).is_some_and(leads_out)
            }),
            _ => false,
        }
    }
}

/// All that a deal follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Terms {
    quest: Quest,
    seed: u32,
}

/// A [`Layout`] that is cheap to copy, to compare and to save, as is done at every frame.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Terms", into = "Terms")]
pub(crate) struct Deal {
    terms: Terms,
    layout: Arc<Layout>,
}

impl Deal {
    pub fn new(quest: Quest, seed: u32) -> Self {
        let terms = Terms { quest, seed };
        Self { terms, layout: Arc::new(dealer::deal(terms)) }
    }

    pub fn quest(&self) -> Quest {
        self.terms.quest
    }
}

impl From<Terms> for Deal {
    fn from(terms: Terms) -> Self {
        Self::new(terms.quest, terms.seed)
    }
}

impl From<Deal> for Terms {
    fn from(deal: Deal) -> Self {
        deal.terms
    }
}

impl PartialEq for Deal {
    fn eq(&self, other: &Self) -> bool {
        self.terms == other.terms
    }
}

impl Eq for Deal {}

impl fmt::Debug for Deal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.terms.fmt(formatter)
    }
}

impl Deref for Deal {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.layout
    }
}
