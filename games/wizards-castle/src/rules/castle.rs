//! The castle as it really is, and how it is stocked.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Creature, Curse, Direction, Fate, Named, Place, Plan, Room, SIDE, Shape, Treasure,
    grid::{Coded, Grid},
};

/// Every room's content, and the five secrets that look like any other room of their kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Castle {
    /// Those outside the castle's [`Shape`] are empty.
    pub rooms: Grid<Room>,
    /// The room of the monster that has, or had, the Runestaff.
    pub runestaff: Place,
    /// The warp that is, or was, the Orb of Zot.
    pub orb: Place,
    pub lethargy: Place,
    pub leech: Place,
    pub forgetfulness: Place,
}

impl Castle {
    /// Stocks castles until one is sound, which is nearly always the first.
    pub fn stock(plan: Plan, fate: &mut dyn Fate) -> Self {
        let shape = plan.shape();
        loop {
            let stocking = Stocking::with_stairs(shape, fate);
            let castle = if plan.is_classic() { stocking.alike() } else { stocking.graded(plan) };
            if !castle.has_endless_fall(shape) && (plan.is_classic() || castle.is_walkable(shape)) {
                return castle;
            }
        }
    }

    /// Whether some row and column is a sinkhole on every level.
    pub fn has_endless_fall(&self, shape: Shape) -> bool {
        shape.level(1).any(|top| {
            (1..=shape.levels).all(|level| self.rooms[top.at_level(level)] == Room::Sinkhole)
        })
    }

    /// Whether warps and sinkholes wall no room off from the rest of its level.
    pub fn is_walkable(&self, shape: Shape) -> bool {
        let has_floor = |place: &Place| !matches!(self.rooms[*place], Room::Warp | Room::Sinkhole);
        let mut reached = Grid::filled(false);
        let starts = (1..=shape.levels).filter_map(|level| shape.level(level).find(has_floor));
        let mut waiting: Vec<_> = starts.collect();
        while let Some(place) = waiting.pop() {
            if has_floor(&place) && !reached[place] {
                reached[place] = true;
                let ways = Direction::ALL.iter().filter(|&&way| !place.leads_out(way));
                waiting.extend(ways.map(|&way| shape.step(place, way)));
            }
        }
        shape.places().filter(has_floor).all(|place| reached[place])
    }

    pub fn curse_at(&self, place: Place) -> Option<Curse> {
        Curse::ALL.iter().copied().find(|curse| match curse {
            Curse::Lethargy => self.lethargy == place,
            Curse::Leech => self.leech == place,
            Curse::Forgetfulness => self.forgetfulness == place,
        })
    }
}

struct Stocking<'a> {
    shape: Shape,
    rooms: Grid<Room>,
    /// The rooms of each level that nothing has claimed. A curse claims one and leaves it empty.
    vacant: Vec<Vec<Place>>,
    fate: &'a mut dyn Fate,
}

impl<'a> Stocking<'a> {
    /// The entrance, and two flights from each level to the next.
    fn with_stairs(shape: Shape, fate: &'a mut dyn Fate) -> Self {
        let vacant = (1..=shape.levels).map(|level| shape.level(level).collect()).collect();
        let mut stocking = Self { shape, rooms: Grid::filled(Room::Empty), vacant, fate };
        stocking.put(Room::Entrance, Place::ENTRANCE);
        for level in (1..shape.levels).flat_map(|level| [level; 2]) {
            let top = stocking.put_on_level(Room::StairsDown, level);
            stocking.put(Room::StairsUp, shape.below(top));
        }
        stocking
    }

    fn put(&mut self, room: Room, place: Place) {
        self.rooms[place] = room;
        self.vacant[usize::from(place.level() - 1)].retain(|&other| other != place);
    }

    fn put_on_level(&mut self, room: Room, level: u8) -> Place {
        let place = self.fate.pick(&self.vacant[usize::from(level - 1)]);
        self.put(room, place);
        place
    }

    fn put_anywhere(&mut self, room: Room) -> Place {
        let level = self.fate.d(self.shape.levels);
        self.put_on_level(room, level)
    }

    /// The classic castle, with the same things on every level.
    fn alike(mut self) -> Castle {
        for level in 1..=SIDE {
            let monsters = Creature::MONSTERS.iter().copied().map(Room::Creature);
            for room in monsters.chain(Room::FITTINGS.into_iter().flat_map(|room| [room; 3])) {
                self.put_on_level(room, level);
            }
        }
        for &treasure in Treasure::ALL {
            self.put_anywhere(Room::Treasure(treasure));
        }
        let [lethargy, leech, forgetfulness] = [Room::Empty; 3].map(|room| self.put_anywhere(room));
        let keeper = self.fate.pick(Creature::MONSTERS);
        let runestaff = self.put_anywhere(Room::Creature(keeper));
        let orb = self.put_anywhere(Room::Warp);
        Castle { rooms: self.rooms, runestaff, orb, lethargy, leech, forgetfulness }
    }

    /// A castle whose plan lists each level.
    fn graded(mut self, plan: Plan) -> Castle {
        for (level, floor) in (1..).zip(plan.floors()) {
            for room in floor.rooms.bytes().filter_map(Room::decode) {
                self.put_on_level(room, level);
            }
        }
        let [lethargy, leech, forgetfulness] = [Room::Empty; 3].map(|room| self.put_anywhere(room));
        let runestaff = self.one_of(b'M', &plan.runestaff_levels());
        let orb = self.one_of(b'W', &plan.orb_levels());
        Castle { rooms: self.rooms, runestaff, orb, lethargy, leech, forgetfulness }
    }

    /// One of the rooms that have this letter on the map.
    fn one_of(&mut self, letter: u8, levels: &RangeInclusive<u8>) -> Place {
        let fits = |at: &Place| levels.contains(&at.level()) && self.rooms[*at].letter() == letter;
        let places: Vec<_> = self.shape.places().filter(fits).collect();
        self.fate.pick(&places)
    }
}
