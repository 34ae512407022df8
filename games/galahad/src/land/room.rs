//! A room as it is in a new game.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Cell, Edge, Lock, Ornament, Point, Spot, Terrain, Texture, land, picture::Tile, sites::Sites,
};

/// A handle on a [`Room`], to which it dereferences. It is saved as the room's name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId(pub(super) u8);

impl RoomId {
    /// The room with this name.
    pub fn named(name: &str) -> Option<Self> {
        land().rooms().iter().find(|room| room.name == name).map(|room| room.id)
    }

    /// The room itself.
    pub fn room(self) -> &'static Room {
        &land().rooms()[self.index()]
    }

    /// Its place in [`Land::rooms`](super::Land::rooms), which may differ in another version.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Deref for RoomId {
    type Target = Room;

    fn deref(&self) -> &Room {
        self.room()
    }
}

impl fmt::Debug for RoomId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

impl Serialize for RoomId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for RoomId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| Error::custom(format!("there is no room called {name:?}")))
    }
}

/// One screen of the land.
#[derive(Debug)]
pub struct Room {
    /// Its handle.
    pub id: RoomId,
    /// Its name in saves and in the land's files, such as `chapel`.
    pub name: &'static str,
    /// Its name for the player, such as "The White Chapel".
    pub title: &'static str,
    /// What there is to see, with the sign of any secret, for a player who cannot see it.
    pub landmark: &'static str,
    /// The part of the land that it belongs to.
    pub region: Region,
    /// Its column and row on the map.
    pub place: (i32, i32),
    /// Its four colours.
    pub colours: Colours,
    /// Whether it lies open to the sky, and so to fliers.
    pub outdoors: bool,
    /// Its portal.
    pub portal: Option<Portal>,
    /// Where its [`Terrain::Enchanted`] wall leads.
    pub pull: Option<Pull>,
    /// The door in its outermost cells. The room on the other side has the same one.
    pub door: Option<Lock>,
    /// The monuments and small things that are drawn over its ground.
    pub ornaments: Vec<Ornament>,
    pub(crate) sites: Sites,
    /// Whether it has a pit, spikes or a hungry wall.
    pub(crate) has_trap: bool,
    /// For each edge, whether its way out is a secret passage.
    pub(super) secret_ways: [bool; 4],
    pub(super) links: [Option<RoomId>; 4],
    /// The top left and bottom right cells of the island.
    pub(super) island: Option<(Cell, Cell)>,
    pub(super) tiles: Vec<Tile>,
}

impl Room {
    /// The room that he reaches by walking off this edge.
    pub fn link(&self, edge: Edge) -> Option<RoomId> {
        self.links[edge as usize]
    }

    /// What a cell does in a new game. A cell outside the room is like the nearest one inside.
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.tiles[cell.index()].terrain
    }

    /// What a cell looks like in a new game, beneath any web, trap, door, portal or ornament.
    pub fn texture(&self, cell: Cell) -> Texture {
        self.tiles[cell.index()].texture
    }

    /// Whether this is on the island, where his first landing raises the causeway.
    pub fn is_island(&self, at: Point) -> bool {
        let cell = at.cell();
        self.island.is_some_and(|(first, last)| {
            (first.column..=last.column).contains(&cell.column)
                && (first.row..=last.row).contains(&cell.row)
                && !self.terrain(cell).is_deadly()
        })
    }
}

/// A room's four colours, each written `0xRRGGBB`. Its ground is painted in shades of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    /// Grass, earth and trees.
    pub ground: u32,
    /// Roads, floors and stairs.
    pub way: u32,
    /// Walls and mountains.
    pub stone: u32,
    /// Water, flowers, roofs and carpets.
    pub accent: u32,
}

/// Three cells by three that carry the knight somewhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    /// The middle cell.
    pub centre: Cell,
    /// Where he lands in the full form.
    pub(super) full: Spot,
    /// Where he lands once SELECT has been pressed.
    pub(super) simple: Spot,
}

impl Portal {
    pub(crate) fn covers(self, cell: Cell) -> bool {
        cell.column.abs_diff(self.centre.column) <= 1 && cell.row.abs_diff(self.centre.row) <= 1
    }
}

/// The one-way journey through an enchanted wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pull {
    /// The edge on which the wall stands, and so the way that he must push.
    pub edge: Edge,
    /// Where he comes out, in the next room.
    pub to: Spot,
}

/// A part of the land, with a file of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Region {
    /// Bright grass and roads around the Chapel.
    Meadows,
    /// A slow, dark maze with glades.
    Greenwood,
    /// Fords, causeways and deep water.
    Mere,
    /// Tombs at dusk, and a crypt.
    Graveyard,
    /// Stairs, ledges and chasms.
    Mountains,
    /// Tight, webbed tunnels.
    Caves,
    /// Airy halls behind the gold door.
    WhiteCastle,
    /// Traps and hungry walls behind the red door.
    BlackCastle,
    /// Ash, bones and exits that loop.
    WasteLand,
    /// Where the Grail is kept.
    Sanctuary,
}

impl Region {
    /// Every region.
    pub const ALL: [Self; 10] = [
        Self::Meadows,
        Self::Greenwood,
        Self::Mere,
        Self::Graveyard,
        Self::Mountains,
        Self::Caves,
        Self::WhiteCastle,
        Self::BlackCastle,
        Self::WasteLand,
        Self::Sanctuary,
    ];

    /// Its name for the player, to follow "the".
    pub const fn title(self) -> &'static str {
        self.entry().0
    }

    /// The name of its file, without `.txt`.
    pub const fn name(self) -> &'static str {
        self.entry().1
    }

    pub(super) const fn text(self) -> &'static str {
        self.entry().2
    }

    const fn entry(self) -> (&'static str, &'static str, &'static str) {
        macro_rules! entry {
            ($title:literal, $name:literal) => {
                ($title, $name, include_str!(concat!("../../land/", $name, ".txt")))
            };
        }
        match self {
            Self::Meadows => entry!("Chapel Meadows", "meadows"),
            Self::Greenwood => entry!("Greenwood", "greenwood"),
            Self::Mere => entry!("Mere", "mere"),
            Self::Graveyard => entry!("Graveyard", "graveyard"),
            Self::Mountains => entry!("Mountains", "mountains"),
            Self::Caves => entry!("Web Caves", "caves"),
            Self::WhiteCastle => entry!("White Castle", "white-castle"),
            Self::BlackCastle => entry!("Black Castle", "black-castle"),
            Self::WasteLand => entry!("Waste Land", "waste-land"),
            Self::Sanctuary => entry!("Sanctuary", "sanctuary"),
        }
    }
}
