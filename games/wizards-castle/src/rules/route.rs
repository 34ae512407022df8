//! The way from here to there, by rooms that the map shows to be safe.

use std::collections::VecDeque;

use super::{Command, Direction, Mark, Named, Place, Room, Sight, WizardsCastle, grid::Grid};

impl WizardsCastle {
    /// The fewest steps and stairs to `goal`, which may hold anything. It reads only the map, so it
    /// gives nothing away, and the blind get none.
    pub(crate) fn route(&self, goal: Place) -> Option<Vec<Command>> {
        let start = self.position()?;
        let mut came_from = Grid::filled(None);
        let mut frontier = VecDeque::from([start]);
        while let Some(place) = frontier.pop_front() {
            if place == goal {
                let back = std::iter::successors(came_from[goal], |&(from, _)| came_from[from]);
                let mut route: Vec<_> = back.map(|(_, command)| command).collect();
                route.reverse();
                return Some(route);
            }
            for (command, next) in self.exits(place) {
                let is_new = next != start && came_from[next].is_none();
                if is_new && (next == goal || self.looks_safe(next)) {
                    came_from[next] = Some((place, command));
                    frontier.push_back(next);
                }
            }
        }
        None
    }

    /// The moves that lead from a known room to another room of the castle.
    fn exits(&self, from: Place) -> impl Iterator<Item = (Command, Place)> {
        let stairs = match self.sight(from) {
            Sight::Exactly(Room::StairsUp) => Some((Command::Up, from.above())),
            Sight::Exactly(Room::StairsDown) => Some((Command::Down, from.below())),
            _ => None,
        };
        let ways = Direction::ALL.iter().copied();
        ways.filter(move |&way| (from, way) != (Place::ENTRANCE, Direction::North))
            .map(move |way| (Command::Go(way), from.step(way)))
            .chain(stairs)
    }

    fn looks_safe(&self, place: Place) -> bool {
        match self.sight(place) {
            _ if self.mark_at(place) == Some(Mark::Danger) => false,
            Sight::Exactly(Room::VENDOR) => !self.vendors_angry,
            Sight::Unknown
            | Sight::SomeMonster
            | Sight::Exactly(Room::Creature(_) | Room::Warp | Room::Sinkhole) => false,
            Sight::SomeTreasure | Sight::Exactly(_) => true,
        }
    }
}
