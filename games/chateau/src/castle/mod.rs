//! Where the rooms lie and how they join.

mod shuffle;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::LazyLock,
};

use serde::{Deserialize, Serialize};

use crate::world::{Direction, Floor, Room, read};

/// No floor is wider or deeper than this many rooms, so every floor can be drawn whole.
pub const COLUMNS: i8 = 6;
pub const ROWS: i8 = 5;

/// One room's place in a castle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    pub floor: Floor,
    pub x: i8,
    pub y: i8,
    pub exits: BTreeMap<Direction, Room>,
}

/// A whole castle. A shuffled one is saved as it stands, so that a better builder spoils no game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan(BTreeMap<Room, Site>);

/// A way through the castle: each step, and the room that it reaches.
pub type Route = Vec<(Direction, Room)>;

impl Plan {
    pub fn of_1983() -> &'static Self {
        static PLAN: LazyLock<Plan> = LazyLock::new(|| read(include_str!("../../data/plan.toml")));
        &PLAN
    }

    pub fn site(&self, room: Room) -> &Site {
        &self.0[&room]
    }

    pub fn exits(&self, room: Room) -> impl Iterator<Item = (Direction, Room)> {
        self.site(room).exits.iter().map(|(&way, &beyond)| (way, beyond))
    }

    pub fn beyond(&self, room: Room, way: Direction) -> Option<Room> {
        self.site(room).exits.get(&way).copied()
    }

    pub fn way_between(&self, from: Room, to: Room) -> Option<Direction> {
        self.exits(from).find(|&(_, beyond)| beyond == to).map(|(way, _)| way)
    }

    /// The room's way up or down. No room has both.
    pub fn stairs(&self, room: Room) -> Option<(Direction, Room)> {
        self.exits(room).find(|(way, _)| !way.is_level())
    }

    pub fn deadly_door(&self, room: Room) -> Option<Direction> {
        self.exits(room).find(|(_, beyond)| beyond.is_deadly()).map(|(way, _)| way)
    }

    /// The doors that are neither stairs nor death, clockwise from north.
    pub fn safe_doors(&self, room: Room) -> impl Iterator<Item = Direction> {
        let safe = move |&way: &Direction| self.beyond(room, way).is_some_and(|to| !to.is_deadly());
        Direction::CLOCKWISE.into_iter().filter(safe)
    }

    /// A shortest route, by steps from one room to the next that `open` allows.
    pub fn route(&self, from: Room, to: Room, open: impl Fn(Room, Room) -> bool) -> Option<Route> {
        let mut reached_by = BTreeMap::new();
        let mut frontier = VecDeque::from([from]);
        while let Some(room) = frontier.pop_front().filter(|&room| room != to) {
            for (way, next) in self.exits(room) {
                if next != from && !reached_by.contains_key(&next) && open(room, next) {
                    reached_by.insert(next, (way, room));
                    frontier.push_back(next);
                }
            }
        }
        let (mut route, mut room) = (Route::new(), to);
        while room != from {
            let &(way, before) = reached_by.get(&room)?;
            route.push((way, room));
            room = before;
        }
        route.reverse();
        Some(route)
    }

    /// Checks that the plan is whole and can be drawn, and that its doors open from both sides.
    pub fn check(&self) -> Result<(), String> {
        let mut taken = BTreeSet::new();
        for room in Room::all() {
            let site = self.0.get(&room).ok_or_else(|| format!("it has no {}", room.name))?;
            let on_grid = (0..COLUMNS).contains(&site.x) && (0..ROWS).contains(&site.y);
            if !on_grid || !taken.insert((site.floor, site.x, site.y)) {
                return Err(format!("the {} has no place of its own", room.name));
            }
        }
        for (&room, site) in &self.0 {
            if site.exits.is_empty() != room.fate.is_some() {
                return Err(format!("the {} has the wrong exits", room.name));
            }
            for (way, beyond) in self.exits(room) {
                let there = self.site(beyond);
                let step = ((there.x - site.x).signum(), (there.y - site.y).signum());
                let level = there.floor == site.floor;
                let straight = if way.is_level() { level && step == way.step() } else { !level };
                let one_way = beyond.fate.is_some() || room == Room::start();
                if !straight || !(one_way || self.beyond(beyond, way.opposite()) == Some(room)) {
                    return Err(format!("the way {way} from the {} is crooked", room.name));
                }
            }
        }
        Ok(())
    }
}
