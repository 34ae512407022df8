//! The same search, a room at a time. Most rooms are alike in every deal, so each is searched once
//! and remembered, which makes a thousand proofs affordable.

use std::{collections::BTreeMap, rc::Rc};

use super::search::{Rule, Walker};
use crate::land::{Cell, Changes, Edge, HEIGHT, Point, RoomId, Spot, WIDTH, land};

/// Everywhere that he can get to in one room, from one place in it.
pub struct Flood {
    /// Nearest first.
    pub places: Vec<Point>,
    steps: Vec<Option<u32>>,
    /// Where each way out on foot sets him down, and how many steps that takes. Nearest first.
    pub departures: Vec<(Spot, u32)>,
    enters_portal: bool,
}

fn index(at: Point) -> usize {
    (at.y * WIDTH + at.x) as usize
}

impl Flood {
    fn from(start: Spot, changes: &Changes, rules: &[Rule]) -> Self {
        let mut walker = Walker::new(changes, rules);
        let landing = changes.ground(start.room).portal_leads_to();
        let mut flood = Self {
            places: vec![start.at],
            steps: vec![None; (WIDTH * HEIGHT) as usize],
            departures: Vec::new(),
            enters_portal: false,
        };
        flood.steps[index(start.at)] = Some(0);
        let mut done = 0;
        while let Some(&at) = flood.places.get(done) {
            let steps = flood.steps[index(at)].unwrap() + 1;
            let here = Spot { at, ..start };
            for next in Edge::ALL.into_iter().filter_map(|edge| walker.step(here, edge.step())) {
                if Some(next) == landing {
                    flood.enters_portal = true;
                } else if next.room != start.room {
                    flood.departures.push((next, steps));
                } else if !flood.reaches(next.at) {
                    flood.steps[index(next.at)] = Some(steps);
                    flood.places.push(next.at);
                }
            }
            done += 1;
        }
        flood
    }

    pub fn reaches(&self, at: Point) -> bool {
        self.steps[index(at)].is_some()
    }
}

/// All that a flood depends on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    start: Spot,
    rules: Vec<Rule>,
    open_portal: Option<Cell>,
    /// Whether each edge, and then the enchanted wall, leads to a room of the quest.
    ways: [bool; 5],
    open_door: bool,
    causeway: bool,
    rubble: Vec<Cell>,
}

impl Key {
    fn of(start: Spot, changes: &Changes, rules: &[Rule]) -> Self {
        let room = start.room;
        let beyond = Edge::ALL.map(|edge| room.link(edge));
        let beyond = [beyond[0], beyond[1], beyond[2], beyond[3], room.pull.map(|it| it.to.room)];
        let cells = Cell::all().take(if changes.is_breached(room) { usize::MAX } else { 0 });
        let portal = changes.ground(room).portal().filter(|_| !changes.is_shut(room));
        Self {
            start,
            rules: rules.to_vec(),
            open_portal: portal.map(|portal| portal.centre),
            ways: beyond.map(|next| next.is_some_and(|next| changes.includes(next))),
            open_door: room.door.is_some_and(|lock| changes.is_open(lock)),
            causeway: room.island.is_some() && changes.has_causeway(),
            rubble: cells.filter(|&cell| changes.is_broken(room, cell)).collect(),
        }
    }
}

#[derive(Default)]
pub struct Floods(BTreeMap<Key, Rc<Flood>>);

impl Floods {
    pub fn in_room(&mut self, start: Spot, changes: &Changes, rules: &[Rule]) -> Rc<Flood> {
        let entry = self.0.entry(Key::of(start, changes, rules));
        Rc::clone(entry.or_insert_with(|| Rc::new(Flood::from(start, changes, rules))))
    }

    pub fn reach(&mut self, start: Spot, changes: &Changes, rules: &[Rule]) -> Reach {
        let mut reach = Reach(vec![Vec::new(); land().rooms().len()]);
        let mut waiting = std::collections::VecDeque::from([start]);
        while let Some(entry) = waiting.pop_front() {
            if reach.has(entry) {
                continue;
            }
            let flood = self.in_room(entry, changes, rules);
            waiting.extend(flood.departures.iter().map(|&(spot, _)| spot));
            if flood.enters_portal {
                waiting.extend(changes.ground(entry.room).portal_leads_to());
            }
            reach.0[entry.room.index()].push(flood);
        }
        reach
    }
}

/// Everywhere in the land that he can get to, as the floods of each room.
pub struct Reach(Vec<Vec<Rc<Flood>>>);

impl Reach {
    pub fn has(&self, spot: Spot) -> bool {
        self.0[spot.room.index()].iter().any(|flood| flood.reaches(spot.at))
    }

    /// The places in one room, starting where he first comes in.
    pub fn places_in(&self, room: RoomId) -> impl Iterator<Item = Spot> {
        let places = self.0[room.index()].iter().flat_map(|flood| &flood.places);
        places.map(move |&at| Spot { room, at })
    }
}
