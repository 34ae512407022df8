//! The castle as it really is, and how it is stocked.

use serde::{Deserialize, Serialize};

use super::{Creature, Curse, Fate, Named, Place, Room, SIDE, Treasure, grid::Grid};

/// Every room's content, and the five secrets that look like any other room of their kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Castle {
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
    /// Stocks castles until one has no bottomless pit, which is nearly always the first.
    pub fn stock(fate: &mut dyn Fate) -> Self {
        loop {
            let castle = Stocking::new(fate).finish();
            if !castle.has_endless_fall() {
                return castle;
            }
        }
    }

    /// Whether some row and column is a sinkhole on every level.
    pub fn has_endless_fall(&self) -> bool {
        Place::on_level(1)
            .any(|top| (1..=SIDE).all(|level| self.rooms[top.at_level(level)] == Room::Sinkhole))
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
    rooms: Grid<Room>,
    /// The rooms of each level that nothing has claimed. A curse claims one and leaves it empty.
    vacant: Vec<Vec<Place>>,
    fate: &'a mut dyn Fate,
}

impl<'a> Stocking<'a> {
    fn new(fate: &'a mut dyn Fate) -> Self {
        let vacant = (1..=SIDE).map(|level| Place::on_level(level).collect()).collect();
        Self { rooms: Grid::filled(Room::Empty), vacant, fate }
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
        let level = self.fate.d(SIDE);
        self.put_on_level(room, level)
    }

    fn finish(mut self) -> Castle {
        self.put(Room::Entrance, Place::ENTRANCE);
        for level in (1..SIDE).flat_map(|level| [level; 2]) {
            let top = self.put_on_level(Room::StairsDown, level);
            self.put(Room::StairsUp, top.below());
        }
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
}
