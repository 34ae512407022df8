//! What a cell does, and what it looks like.

use super::{Edge, Lock};

/// What a cell does to whoever walks on it or into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// A road, a bridge or the raised causeway.
    Road,
    /// Grass.
    Meadow,
    /// Paving, bare earth, or the place where a wall, a web or a door used to be.
    Floor,
    /// Undergrowth, which is slow going.
    Forest,
    /// Stairs that climb towards this edge.
    Stairs(Edge),
    /// Water that can be waded.
    Shallows,
    /// A spider's web.
    Web,
    /// Water that drowns him.
    DeepWater,
    /// A drop that kills him.
    Chasm,
    /// A trap that shows as cracked floor.
    Pit,
    /// A trap that kills only while [`Spikes::Up`].
    Spikes,
    /// A wall that the grenade can break.
    Masonry,
    /// Mountain, thicket or monument, which nothing breaks.
    Rock,
    /// A passage that looks like the wall around it.
    Secret,
    /// A wall that drags him into the next room when he pushes against it.
    Enchanted,
    /// A wall that swallows him when he pushes against it.
    Hungry,
    /// A door that is still locked.
    Door(Lock),
    /// A portal that is still open.
    Portal,
    /// The Chapel's altar, where the Grail belongs.
    Altar,
}

impl Terrain {
    /// Whether it stops a walker.
    pub const fn is_solid(self) -> bool {
        matches!(self, Self::Masonry | Self::Rock | Self::Enchanted | Self::Hungry | Self::Door(_))
    }

    /// Whether standing on it always kills. These are also what the wedge leaps over.
    pub const fn is_deadly(self) -> bool {
        matches!(self, Self::DeepWater | Self::Chasm | Self::Pit)
    }

    /// Whether the knight could stand here for ever, and so whether an object may lie here.
    pub const fn is_safe(self) -> bool {
        !self.is_solid() && !self.is_deadly() && !matches!(self, Self::Spikes | Self::Portal)
    }
}

/// What a cell looks like. A secret passage has the texture of the wall around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Texture {
    /// Short grass.
    Grass,
    /// Grass in flower.
    Flowers,
    /// Bare earth, scree or ash.
    Earth,
    /// A beaten road.
    Road,
    /// The planks of a bridge or a floor.
    Planks,
    /// Flagstones.
    Flags,
    /// A chequered floor.
    Tiles,
    /// A carpet.
    Carpet,
    /// Ferns and brambles.
    Undergrowth,
    /// Treads that climb towards this edge.
    Stairs(Edge),
    /// Pale water.
    Shallows,
    /// Dark water.
    Deep,
    /// The causeway, which lies under dark water until it is raised.
    Causeway,
    /// Darkness.
    Chasm,
    /// What is left of a broken wall.
    Rubble,
    /// Stone and mortar.
    Bricks,
    /// Natural rock.
    Crag,
    /// The crowns of trees.
    Trees,
    /// A clipped hedge.
    Hedge,
    /// A tiled roof.
    Roof,
}

impl Texture {
    /// Whether it looks as if it would stop a walker.
    pub const fn is_wall(self) -> bool {
        matches!(self, Self::Bricks | Self::Crag | Self::Trees | Self::Hedge | Self::Roof)
    }
}

/// Where spikes are in their cycle. All the spikes of the land move together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spikes {
    /// Safe to cross.
    Down,
    /// Still safe, but about to rise.
    Glinting,
    /// Deadly.
    Up,
}

impl Spikes {
    /// The spikes at this tick of the 120 Hz clock: down for 1.1 s, glinting for 0.3, up for 0.6.
    pub const fn at(tick: u64) -> Self {
        match tick % 240 {
            ..132 => Self::Down,
            132..168 => Self::Glinting,
            _ => Self::Up,
        }
    }
}
