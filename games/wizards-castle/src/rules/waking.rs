//! What the deep castle does once its Orb is taken: guards rise, monsters hunt, and fire climbs.

use super::{
    Attribute, Cause, Creature, Direction, Fate, Knowledge, Named, Place, Room, WizardsCastle,
    news::{Notice, Upkeep},
};

/// How many turns the fire takes over each level.
pub const FIRE_PACE: u32 = 8;
/// The turns before it starts to count.
const HEAD_START: u32 = 4;
/// How many guards rise on each level, from the top down. They are thickest at the door.
const GUARDS: [u8; 8] = [8, 6, 5, 4, 4, 3, 2, 0];

impl WizardsCastle {
    pub(crate) fn is_awake(&self) -> bool {
        self.woken.is_some()
    }

    pub(super) fn wake(&mut self, fate: &mut dyn Fate) {
        self.woken = Some(self.turn);
        self.hero.blind = false;
        let shape = self.shape();
        let worst = &Creature::MONSTERS[Creature::Ogre as usize..];
        for (level, guards) in (1..).zip(GUARDS) {
            let is_free = |&place: &Place| self.castle.rooms[place] == Room::Empty;
            let mut free: Vec<_> = shape.level(level).filter(is_free).collect();
            for _ in 0..usize::from(guards).min(free.len()) {
                let place = fate.pick(&free);
                free.retain(|&other| other != place);
                self.castle.rooms[place] = Room::Creature(fate.pick(worst));
            }
        }
        for place in shape.places() {
            self.chart.learn(place, Knowledge::Exact);
        }
        fate.tell(Notice::Woken);
    }

    /// How many more turns a level has before it burns, which is 0 once it does.
    pub(crate) fn turns_to_fire(&self, level: u8) -> Option<u32> {
        let levels_to_climb = u32::from(self.shape().levels - level + 1);
        let due = self.woken?.saturating_add(HEAD_START + FIRE_PACE * levels_to_climb);
        Some(due.saturating_sub(self.turn))
    }

    /// Whether the monsters will move after the player's next turn. They do every other turn, so
    /// they can be outrun.
    pub(crate) fn is_hunt_next(&self) -> bool {
        self.woken.is_some_and(|woken| self.turn.saturating_sub(woken) % 2 == 1)
    }

    /// The castle's part of a turn.
    pub(super) fn stir(&mut self, fate: &mut dyn Fate) {
        if !self.is_awake() {
            return;
        }
        match self.turns_to_fire(self.at.level()) {
            Some(0) => {
                fate.tell(Upkeep::Burned);
                self.drain(Attribute::Strength, 1, Cause::Fire);
            }
            Some(turns @ 3) => fate.tell(Notice::FireNear(turns)),
            _ => {}
        }
        if self.ending().is_none() && !self.is_hunt_next() {
            self.hunt(fate);
        }
    }

    /// Moves each monster of the player's level one room closer, by empty rooms only.
    fn hunt(&mut self, fate: &mut dyn Fate) {
        let (shape, prey) = (self.shape(), self.at);
        let is_hunter = |&place: &Place| self.castle.rooms[place].letter() == b'M';
        let mut hunters: Vec<_> = shape.level(prey.level()).filter(is_hunter).collect();
        hunters.sort_by_key(|&place| shape.distance(place, prey));
        for from in hunters {
            let rooms = &mut self.castle.rooms;
            let is_closer = |&to: &Place| {
                rooms[to] == Room::Empty && shape.distance(to, prey) < shape.distance(from, prey)
            };
            let mut steps = Direction::ALL.iter().map(|&way| shape.step(from, way));
            if let Some(to) = steps.find(is_closer) {
                rooms[to] = std::mem::replace(&mut rooms[from], Room::Empty);
                if let (true, Room::Creature(foe)) = (to == prey, rooms[to]) {
                    fate.tell(Notice::Caught(foe));
                    return self.start_fight(foe, fate);
                }
            }
        }
    }
}
