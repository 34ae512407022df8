//! Cells, pixels and edges.

use serde::{Deserialize, Serialize};

use super::RoomId;

/// The cells across a room.
pub const COLUMNS: i32 = 40;
/// The cells down a room.
pub const ROWS: i32 = 24;
/// The pixels along one side of a cell.
pub const CELL: i32 = 2;
/// The pixels across a room.
pub const WIDTH: i32 = COLUMNS * CELL;
/// The pixels down a room.
pub const HEIGHT: i32 = ROWS * CELL;

/// A pixel, counted from a room's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    /// Pixels from the west edge.
    pub x: i32,
    /// Pixels from the north edge.
    pub y: i32,
}

impl Point {
    /// The pixel in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Every pixel of a room, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Self::new(x, y)))
    }

    /// The pixel so far east and south of this one.
    #[must_use]
    pub const fn offset(self, east: i32, south: i32) -> Self {
        Self::new(self.x + east, self.y + south)
    }

    /// The cell that holds this pixel.
    pub const fn cell(self) -> Cell {
        Cell::new(self.x.div_euclid(CELL), self.y.div_euclid(CELL))
    }

    /// The edge that this pixel lies beyond, unless it is in the room.
    pub const fn beyond(self) -> Option<Edge> {
        self.cell().beyond()
    }
}

/// One character of a room's picture. It is saved as `[column, row]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    /// Cells from the west edge.
    pub column: i32,
    /// Cells from the north edge.
    pub row: i32,
}

impl From<(i32, i32)> for Cell {
    fn from((column, row): (i32, i32)) -> Self {
        Self { column, row }
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.column, cell.row)
    }
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// Every cell of a room, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Self::new(column, row)))
    }

    /// The cell so far east and south of this one.
    #[must_use]
    pub const fn offset(self, east: i32, south: i32) -> Self {
        Self::new(self.column + east, self.row + south)
    }

    /// The next cell towards an edge.
    #[must_use]
    pub const fn towards(self, edge: Edge) -> Self {
        let (east, south) = edge.step();
        self.offset(east, south)
    }

    /// The top left pixel.
    pub const fn corner(self) -> Point {
        Point::new(self.column * CELL, self.row * CELL)
    }

    /// Where a body stands when it is in the middle of this cell.
    pub const fn centre(self) -> Point {
        self.corner().offset(CELL / 2, CELL / 2)
    }

    /// The edge that this cell lies beyond, unless it is in the room.
    pub const fn beyond(self) -> Option<Edge> {
        match (self.column, self.row) {
            (..0, _) => Some(Edge::West),
            (COLUMNS.., _) => Some(Edge::East),
            (_, ..0) => Some(Edge::North),
            (_, ROWS..) => Some(Edge::South),
            _ => None,
        }
    }

    /// Whether this is one of a room's outermost cells.
    pub const fn is_outermost(self) -> bool {
        self.column == 0 || self.row == 0 || self.column == COLUMNS - 1 || self.row == ROWS - 1
    }

    /// Whether the other cell is no farther than `reach` cells away, as the crow flies.
    pub const fn is_within(self, reach: i32, other: Self) -> bool {
        (self.column - other.column).pow(2) + (self.row - other.row).pow(2) <= reach * reach
    }

    /// The place of the nearest cell of the room in a list that is in reading order.
    pub(super) fn index(self) -> usize {
        (self.row.clamp(0, ROWS - 1) * COLUMNS + self.column.clamp(0, COLUMNS - 1)) as usize
    }
}

/// A place in the land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot {
    /// The room.
    pub room: RoomId,
    /// The centre of whatever is there.
    pub at: Point,
}

/// A side of a room, and so also a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edge {
    /// The top.
    North,
    /// The right.
    East,
    /// The bottom.
    South,
    /// The left.
    West,
}

impl Edge {
    /// Clockwise from the north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The word for it.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// The edge across the room.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// One step this way, as east and south.
    pub const fn step(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// How many cells lie between this edge and a cell.
    pub(crate) const fn depth_of(self, cell: Cell) -> i32 {
        match self {
            Self::North => cell.row,
            Self::East => COLUMNS - 1 - cell.column,
            Self::South => ROWS - 1 - cell.row,
            Self::West => cell.column,
        }
    }

    /// The outermost cells along this edge, from the north or the west.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let length = if matches!(self, Self::North | Self::South) { COLUMNS } else { ROWS };
        (0..length).map(move |along| match self {
            Self::North => Cell::new(along, 0),
            Self::East => Cell::new(COLUMNS - 1, along),
            Self::South => Cell::new(along, ROWS - 1),
            Self::West => Cell::new(0, along),
        })
    }
}
