//! Builds a new castle out of the old rooms.
//!
//! Rooms keep their floor, their stairs and their deadly neighbour. Each floor has one gate, which
//! is a lock or the dwarf, and it is the only door between the floor's near and far sides. A lock
//! has its key on the near side and the onward stairs on the far side, so both keys are needed and
//! can be had. The dwarf has the stairs on his near side, so he stays a side-show.

use std::collections::BTreeMap;

use diskette_shared::Dice;

use super::{COLUMNS, Plan, ROWS, Site};
use crate::world::{Creature, Direction, Floor, Room};

impl Plan {
    pub fn shuffled(dice: &mut Dice) -> Self {
        let old = Self::of_1983();
        let mut plan = old.clone();
        let mut stairs = old.stairs(Room::start());
        while let Some(cast) = stairs.and_then(|(_, entrance)| Cast::of_floor(entrance)) {
            // A floor that grows into a corner is thrown away. Few do, and a try costs little.
            let sites = loop {
                if let Some(sites) = Builder::build(&cast, dice) {
                    break sites;
                }
            };
            plan.0.extend(sites);
            stairs = old.stairs(cast.onward);
        }
        plan
    }
}

/// The rooms of one floor, by the part that each plays.
struct Cast {
    floor: Floor,
    entrance: Room,
    onward: Room,
    gate: Room,
    key: Option<Room>,
    others: Vec<Room>,
}

impl Cast {
    /// The floor that is entered by this room. There is none for daylight.
    fn of_floor(entrance: Room) -> Option<Self> {
        let old = Plan::of_1983();
        let floor = old.site(entrance).floor;
        let safe = |room: &Room| old.site(*room).floor == floor && room.fate.is_none();
        let mut others: Vec<_> = Room::all().filter(safe).collect();
        let find = |test: &dyn Fn(Room) -> bool| others.iter().copied().find(|&room| test(room));
        let gate = find(&|room| room.lock.is_some() || Creature::dwarf().home == Some(room))?;
        let onward = find(&|room| room != entrance && old.stairs(room).is_some())?;
        let key = gate.opened_by().and_then(|key| key.home);
        others.retain(|&room| ![entrance, onward, gate].contains(&room) && Some(room) != key);
        Some(Self { floor, entrance, onward, gate, key, others })
    }

    /// The rooms before the gate, and the gate with those behind it, in the order of building.
    /// What the player is looking for is built last, which tends to put it deep.
    fn sides(&self, dice: &mut Dice) -> (Vec<Room>, Vec<Room>) {
        let mut others = self.others.clone();
        dice.shuffle(&mut others);
        let (behind, before) = others.split_at(1 + dice.below(others.len() / 2));
        let (mut near, mut far) =
            ([&[self.entrance], before].concat(), [&[self.gate], behind].concat());
        near.push(self.key.unwrap_or(self.onward));
        far.extend(self.key.map(|_| self.onward));
        (near, far)
    }
}

struct Builder {
    floor: Floor,
    plan: Plan,
}

impl Builder {
    fn build(cast: &Cast, dice: &mut Dice) -> Option<BTreeMap<Room, Site>> {
        let (near, far) = cast.sides(dice);
        let mut builder = Self { floor: cast.floor, plan: Plan(BTreeMap::new()) };
        let corner = (dice.below(COLUMNS as usize) as i8, dice.below(ROWS as usize) as i8);
        builder.place(cast.entrance, corner, dice)?;
        for (built, &room) in near.iter().enumerate().skip(1) {
            builder.attach(room, &near[..built], dice)?;
        }
        builder.attach(cast.gate, &near, dice)?;
        for (built, &room) in far.iter().enumerate().skip(1) {
            builder.attach(room, &far[..built], dice)?;
        }
        builder.knock_through(&near, dice);
        builder.knock_through(&far, dice);
        let true_to_text = |&room: &Room| room.doors.is_none() || builder.is_full(room);
        near.iter().chain(&far).all(true_to_text).then_some(builder.plan.0)
    }

    /// Puts a room down with its old stairs, and its deadly neighbour beside it.
    fn place(&mut self, room: Room, (x, y): (i8, i8), dice: &mut Dice) -> Option<()> {
        let old = Plan::of_1983();
        let exits = old.stairs(room).into_iter().collect();
        self.plan.0.insert(room, Site { floor: self.floor, x, y, exits });
        if let Some((_, trap)) = old.exits(room).find(|(_, beyond)| beyond.is_deadly()) {
            let &(way, cell) = dice.pick(&self.vacancies(room))?;
            self.place(trap, cell, dice)?;
            self.open(room, way, trap);
        }
        Some(())
    }

    /// Builds a room on to one of `hosts`, favouring those whose text needs another door.
    fn attach(&mut self, room: Room, hosts: &[Room], dice: &mut Dice) -> Option<()> {
        let mut spots = Vec::new();
        for &host in hosts.iter().filter(|&&host| !self.is_full(host)) {
            spots.extend(self.vacancies(host).into_iter().map(|(way, cell)| (host, way, cell)));
        }
        if spots.iter().any(|(host, ..)| host.doors.is_some()) {
            spots.retain(|(host, ..)| host.doors.is_some());
        }
        let &(host, way, cell) = dice.pick(&spots)?;
        self.place(room, cell, dice)?;
        self.join(host, way, room);
        Some(())
    }

    /// Opens some doors between neighbours on one side of the gate, so that there are loops.
    fn knock_through(&mut self, side: &[Room], dice: &mut Dice) {
        for &room in side {
            for way in [Direction::East, Direction::South] {
                if let Some(next) = self.room_at(self.cell_beside(room, way))
                    && side.contains(&next)
                    && !self.is_full(room)
                    && !self.is_full(next)
                    && dice.chance(1, 2)
                {
                    self.join(room, way, next);
                }
            }
        }
    }

    fn join(&mut self, room: Room, way: Direction, next: Room) {
        self.open(room, way, next);
        self.open(next, way.opposite(), room);
    }

    fn open(&mut self, room: Room, way: Direction, next: Room) {
        self.plan.0.entry(room).and_modify(|site| site.exits.extend([(way, next)]));
    }

    fn is_full(&self, room: Room) -> bool {
        room.doors.is_some_and(|doors| self.plan.safe_doors(room).count() >= doors)
    }

    fn cell_beside(&self, room: Room, way: Direction) -> (i8, i8) {
        let (site, (across, down)) = (self.plan.site(room), way.step());
        (site.x + across, site.y + down)
    }

    fn room_at(&self, cell: (i8, i8)) -> Option<Room> {
        self.plan.0.iter().find(|(_, site)| (site.x, site.y) == cell).map(|(&room, _)| room)
    }

    fn vacancies(&self, room: Room) -> Vec<(Direction, (i8, i8))> {
        let cells = Direction::CLOCKWISE.map(|way| (way, self.cell_beside(room, way)));
        let on_grid = |(x, y)| (0..COLUMNS).contains(&x) && (0..ROWS).contains(&y);
        cells
            .into_iter()
            .filter(|&(_, cell)| on_grid(cell) && self.room_at(cell).is_none())
            .collect()
    }
}
