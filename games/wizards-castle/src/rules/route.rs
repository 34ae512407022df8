//! The ways from here to everywhere else, by what the map shows.

use std::collections::VecDeque;

use super::{Command, Course, Direction, Mark, Place, Room, Sight, WizardsCastle, grid::Grid};

/// How many steps a bold way will go out of its path to miss one fight.
const DETOUR: u8 = 6;

/// The fewest steps and stairs to the rooms that a search has reached. A way may end in any room,
/// but passes only through those that are known.
pub struct Ways {
    came_from: Grid<Option<(Place, Command)>>,
    /// The rooms, nearest first, starting with the player's own.
    pub rooms: Vec<Place>,
}

impl Ways {
    pub fn to(&self, goal: Place) -> Vec<Command> {
        let back = std::iter::successors(self.came_from[goal], |&(from, _)| self.came_from[from]);
        let mut route: Vec<_> = back.map(|(_, command)| command).collect();
        route.reverse();
        route
    }
}

/// What a search makes of a monster in its way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nerve {
    Wary,
    /// It goes through, where going round would be long or cannot be done.
    Bold,
}

impl WizardsCastle {
    /// The shortest safe way to `goal`, which may hold anything.
    pub(crate) fn route(&self, goal: Place) -> Option<Vec<Command>> {
        self.nearest(Nerve::Wary, &|place| place == goal).map(|course| course.moves)
    }

    pub(super) fn nearest(
        &self,
        nerve: Nerve,
        is_wanted: &dyn Fn(Place) -> bool,
    ) -> Option<Course> {
        let ways = self.search(nerve, is_wanted);
        let place = ways.rooms.last().copied().filter(|&place| is_wanted(place))?;
        Some(Course { place, moves: ways.to(place) })
    }

    /// Spreads out from the player until it reaches a room that `is_enough`. It reads only the map,
    /// so it gives nothing away, and the blind get nowhere.
    pub(super) fn search(&self, nerve: Nerve, is_enough: &dyn Fn(Place) -> bool) -> Ways {
        let mut ways = Ways { came_from: Grid::filled(None), rooms: Vec::with_capacity(64) };
        let Some(start) = self.position() else { return ways };
        ways.rooms.push(start);
        if is_enough(start) {
            return ways;
        }
        // A monster's room goes round the queue once for each step of the detour that it is worth.
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((place, delay)) = queue.pop_front() {
            if delay > 0 {
                queue.push_back((place, delay - 1));
                continue;
            }
            for exit in &self.exits(place) {
                let Some((command, next)) = *exit else { continue };
                if next == start || ways.came_from[next].is_some() {
                    continue;
                }
                ways.came_from[next] = Some((place, command));
                ways.rooms.push(next);
                if is_enough(next) {
                    return ways;
                }
                if self.looks_safe(next) {
                    queue.push_back((next, 0));
                } else if nerve == Nerve::Bold && self.looks_hostile(next) && !self.is_shunned(next)
                {
                    queue.push_back((next, DETOUR));
                }
            }
        }
        ways
    }

    /// The moves that lead from a known room to another room of the castle.
    pub(super) fn exits(&self, from: Place) -> [Option<(Command, Place)>; 5] {
        let shape = self.shape();
        let step = |way| Some((Command::Go(way), shape.step(from, way)));
        let stairs = match self.sight(from) {
            Sight::Exactly(Room::StairsUp) => Some((Command::Up, shape.above(from))),
            Sight::Exactly(Room::StairsDown) => Some((Command::Down, shape.below(from))),
            _ => None,
        };
        let north = if from.leads_out(Direction::North) { None } else { step(Direction::North) };
        [north, step(Direction::South), step(Direction::East), step(Direction::West), stairs]
    }

    pub(super) fn looks_safe(&self, place: Place) -> bool {
        match self.sight(place) {
            Sight::Unknown | Sight::Exactly(Room::Warp | Room::Sinkhole) => false,
            sight => !self.is_hostile(sight) && !self.is_shunned(place),
        }
    }

    pub(super) fn looks_hostile(&self, place: Place) -> bool {
        self.is_hostile(self.sight(place))
    }

    fn is_hostile(&self, sight: Sight) -> bool {
        match sight {
            Sight::Exactly(Room::VENDOR) => self.vendors_angry,
            Sight::SomeMonster | Sight::Exactly(Room::Creature(_)) => true,
            _ => false,
        }
    }

    pub(super) fn is_shunned(&self, place: Place) -> bool {
        self.mark_at(place) == Some(Mark::Danger)
    }
}
