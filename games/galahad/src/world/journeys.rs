//! The journeys by portal and by enchanted wall that the map shows.

use serde::{Deserialize, Serialize};

use super::{Doing, World};
use crate::land::{Cell, Edge, Point, RoomId, Spot, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Journey {
    pub from: RoomId,
    pub to: Spot,
    /// The edge on which the wall stands. A portal has none.
    pub wall: Option<Edge>,
}

impl World {
    /// The journey that he is in the middle of, unless the map has it already.
    pub(crate) fn uncharted_journey(&self) -> Option<Journey> {
        let from = self.knight.body.room;
        let journey = match self.knight.doing {
            Doing::Porting { to, .. } => Journey { from, to, wall: None },
            Doing::Pulled { to, towards, .. } => Journey { from, to, wall: Some(towards) },
            _ => return None,
        };
        (!self.journeys.contains(&journey)).then_some(journey)
    }

    /// Marks that journey on the map.
    ///
    /// A dealt quest does so by itself. In the classic one it takes the move `chart`, because the
    /// stored games that lack it are checked against a state with no journeys.
    pub(crate) fn chart(&mut self) {
        self.journeys.extend(self.uncharted_journey());
    }

    /// Where in its first room a journey begins.
    pub(crate) fn start_of_journey(&self, journey: Journey) -> Point {
        let ground = self.changes.ground(journey.from);
        let cell = match journey.wall {
            Some(edge) => edge.cells().find(|&cell| ground.terrain(cell) == Terrain::Enchanted),
            None => ground.portal().map(|portal| portal.centre),
        };
        cell.map_or(journey.to.at, Cell::centre)
    }

    /// The journeys that have been charted and finished.
    pub(crate) fn journeys_made(&self) -> impl Iterator<Item = Journey> {
        let is_seen = |room| self.seen.contains(&room);
        self.journeys.iter().copied().filter(move |it| is_seen(it.from) && is_seen(it.to.room))
    }
}
