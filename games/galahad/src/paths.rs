//! The cheapest ways across one room for a walker.
//!
//! A body that fits anywhere in a cell also fits at the cell's corner, so the search is over
//! corners, of which there are a quarter as many as there are pixels.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    land::{COLUMNS, Cell, Edge, Ground, Point, ROWS},
    space::{ahead, squared_distance},
};

const CELLS: usize = (COLUMNS * ROWS) as usize;
const UNREACHED: u16 = u16::MAX;

fn index(cell: Cell) -> Option<usize> {
    cell.beyond().is_none().then(|| (cell.row * COLUMNS + cell.column) as usize)
}

/// What it costs to reach each cell from one start.
pub struct Paths {
    costs: [u16; CELLS],
}

impl Paths {
    /// `toll` is the cost of standing at a point, from 1 to 60, or `None` where one cannot.
    pub fn from(start: Point, toll: impl Fn(Point) -> Option<u16>) -> Self {
        let mut costs = [UNREACHED; CELLS];
        let mut tried = [false; CELLS];
        let mut frontier = BinaryHeap::new();
        if let Some(first) = index(start.cell()) {
            (costs[first], tried[first]) = (0, true);
            frontier.push(Reverse((0, first)));
        }
        // A cell's toll is the same from every side, so the first way to reach it is the cheapest.
        while let Some(Reverse((cost, at))) = frontier.pop() {
            let cell = Cell::new(at as i32 % COLUMNS, at as i32 / COLUMNS);
            for next in Edge::ALL.map(|edge| cell.towards(edge)) {
                if let Some(at) = index(next)
                    && !std::mem::replace(&mut tried[at], true)
                    && let Some(toll) = toll(next.corner())
                {
                    costs[at] = cost + toll;
                    frontier.push(Reverse((cost + toll, at)));
                }
            }
        }
        Self { costs }
    }

    pub fn cost(&self, cell: Cell) -> Option<u16> {
        index(cell).map(|at| self.costs[at]).filter(|&cost| cost != UNREACHED)
    }

    pub fn reached(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.cost(cell).is_some())
    }

    /// The cell that can be reached and is nearest to a point.
    pub fn nearest(&self, to: Point) -> Option<Cell> {
        self.reached().min_by_key(|cell| (squared_distance(cell.corner(), to), self.cost(*cell)))
    }

    /// A cell from which a step leaves the room by this edge: the middle one of those in reach.
    pub fn exit(&self, ground: Ground, edge: Edge) -> Option<Cell> {
        ground.room.link(edge)?;
        let open: Vec<_> = edge.cells().filter(|&cell| self.cost(cell).is_some()).collect();
        open.get(open.len() / 2).copied()
    }

    /// The corners of the way to a cell, with the last first, so that a walker can pop them.
    pub fn way_to(&self, mut cell: Cell) -> Vec<Point> {
        let mut corners = vec![cell.corner()];
        let mut going = None;
        while self.cost(cell).is_some_and(|cost| cost > 0) {
            // Of equally good steps, going straight on makes the fewest corners.
            let steps = Edge::ALL.into_iter().filter_map(|edge| {
                Some((self.cost(cell.towards(edge))?, Some(edge) != going, edge))
            });
            let Some((_, turns, edge)) = steps.min() else { break };
            if turns && going.is_some() {
                corners.push(cell.corner());
            }
            (cell, going) = (cell.towards(edge), Some(edge));
        }
        corners.push(cell.corner());
        corners
    }

    /// The way out by an edge, ending just beyond it.
    pub fn way_out(&self, ground: Ground, edge: Edge) -> Option<Vec<Point>> {
        let exit = self.exit(ground, edge)?;
        Some([vec![ahead(exit.corner(), edge, 2)], self.way_to(exit)].concat())
    }
}
