//! A search, one pixel at a time, over the same collision map that the game uses.

use std::collections::VecDeque;

use super::rabbit;
use crate::land::{Changes, Edge, Ground, HEIGHT, Point, RoomId, Spot, Terrain, WIDTH, land};

/// How near the rabbit lets him come, in pixels.
const RABBIT_REACH: i32 = 20;

/// Something that makes one search differ from a plain walk in four directions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// He holds the wedge.
    Leaps,
    /// He also walks diagonally.
    Diagonals,
    /// The rabbit is alive, and he keeps out of its reach.
    ShunsRabbit,
    /// He knows no secret passage.
    ShunsSecrets,
    /// He needs three cells of safe ground each way, and not just room for his body.
    Stout,
    /// He stays in one room.
    Confined,
}

/// Every place that can be reached from somewhere, and in how many steps.
pub struct Search {
    steps: Vec<Option<u32>>,
    /// Nearest first.
    pub places: Vec<Spot>,
    /// Each step that can be taken, as where it ends and where it begins.
    arrivals: Vec<(u32, u32)>,
}

fn index(spot: Spot) -> usize {
    (spot.room.index() * HEIGHT as usize + spot.at.y as usize) * WIDTH as usize + spot.at.x as usize
}

impl Search {
    pub fn from(start: Spot, changes: &Changes, rules: &[Rule]) -> Self {
        let size = land().rooms().len() * (WIDTH * HEIGHT) as usize;
        let mut search = Self { steps: vec![None; size], places: Vec::new(), arrivals: Vec::new() };
        let mut walker = Walker::new(changes, rules);
        let mut headings = Edge::ALL.map(Edge::step).to_vec();
        if rules.contains(&Rule::Diagonals) {
            headings.extend([(1, 1), (1, -1), (-1, 1), (-1, -1)]);
        }
        let mut queue = VecDeque::from([(start, 0)]);
        search.steps[index(start)] = Some(0);
        while let Some((here, steps)) = queue.pop_front() {
            search.places.push(here);
            for next in headings.iter().filter_map(|&heading| walker.step(here, heading)) {
                search.arrivals.push((index(next) as u32, index(here) as u32));
                if !search.reaches(next) {
                    search.steps[index(next)] = Some(steps + 1);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        search
    }

    pub fn steps_to(&self, spot: Spot) -> Option<u32> {
        self.steps[index(spot)]
    }

    pub fn reaches(&self, spot: Spot) -> bool {
        self.steps_to(spot).is_some()
    }

    pub fn enters(&self, room: RoomId) -> bool {
        self.nearest(|spot| spot.room == room).is_some()
    }

    pub fn nearest(&self, wanted: impl Fn(Spot) -> bool) -> Option<Spot> {
        self.places.iter().copied().find(|&spot| wanted(spot))
    }

    /// The places from which there is no way back to where the search began.
    pub fn dead_ends(mut self) -> Vec<Spot> {
        self.arrivals.sort_unstable();
        let mut returns = vec![false; self.steps.len()];
        let mut waiting = vec![index(self.places[0]) as u32];
        while let Some(place) = waiting.pop() {
            if !std::mem::replace(&mut returns[place as usize], true) {
                let first = self.arrivals.partition_point(|&(end, _)| end < place);
                let steps = self.arrivals[first..].iter().take_while(|&&(end, _)| end == place);
                waiting.extend(steps.map(|&(_, beginning)| beginning));
            }
        }
        self.places.retain(|&spot| !returns[index(spot)]);
        self.places
    }
}

pub struct Walker<'a> {
    changes: &'a Changes,
    rules: &'a [Rule],
    rabbit: Spot,
    /// Whether he fits at each pixel of the rooms tried so far. Each is stepped to from every side.
    fits: Vec<Vec<Option<bool>>>,
}

impl<'a> Walker<'a> {
    pub fn new(changes: &'a Changes, rules: &'a [Rule]) -> Self {
        Self { changes, rules, rabbit: rabbit(), fits: vec![Vec::new(); land().rooms().len()] }
    }

    /// Where one step takes him, unless it is stopped or would kill him.
    pub fn step(&mut self, from: Spot, (east, south): (i32, i32)) -> Option<Spot> {
        let ground = self.changes.ground(from.room);
        let at = from.at.offset(east, south);
        let to = if !self.fits(ground, at) {
            let pull = from.room.pull.filter(|pull| pull.edge.step() == (east, south))?;
            ground.touching(at).find(|&(_, terrain)| terrain == Terrain::Enchanted)?;
            pull.to
        } else if at.beyond().is_some() {
            ground.cross(at)?
        } else {
            match ground.under(at) {
                Terrain::Portal => ground.portal_leads_to()?,
                Terrain::Secret if self.has(Rule::ShunsSecrets) => return None,
                terrain if !terrain.is_deadly() => Spot { at, ..from },
                _ if self.has(Rule::Leaps) => {
                    Spot { at: ground.leap(from.at, east, south)?, ..from }
                }
                _ => return None,
            }
        };
        let refused = self.has(Rule::Confined) && (to.room != from.room || at.beyond().is_some())
            || self.has(Rule::ShunsRabbit) && self.is_near_rabbit(to)
            || self.has(Rule::Stout) && !is_roomy(self.changes.ground(to.room), to.at);
        (!refused).then_some(to)
    }

    fn fits(&mut self, ground: Ground, at: Point) -> bool {
        if at.beyond().is_some() {
            return ground.fits(at);
        }
        let known = &mut self.fits[ground.room.id.index()];
        known.resize((WIDTH * HEIGHT) as usize, None);
        *known[(at.y * WIDTH + at.x) as usize].get_or_insert_with(|| ground.fits(at))
    }

    fn has(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    fn is_near_rabbit(&self, spot: Spot) -> bool {
        let (east, south) = (spot.at.x - self.rabbit.at.x, spot.at.y - self.rabbit.at.y);
        spot.room == self.rabbit.room && east.pow(2) + south.pow(2) <= RABBIT_REACH.pow(2)
    }
}

/// Whether a body would be clear of walls and drops even if it were a pixel larger all round.
fn is_roomy(ground: Ground, at: Point) -> bool {
    let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter();
    let mut under = corners.flat_map(|(east, south)| ground.touching(at.offset(east, south)));
    under.all(|(_, terrain)| !terrain.is_solid() && !terrain.is_deadly())
}
