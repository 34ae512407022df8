//! Solving a riddle, and dealing a castle in which all of them can be solved.

use std::{collections::BTreeSet, sync::Arc};

use diskette_shared::{Dice, Host, Tone};

use super::start::{avoids_dwarf, is_habitable};
use crate::{
    castle::Plan,
    sounds,
    state::Chateau,
    words::riddles as words,
    world::{Creature, Riddle, Room, SETTING, Thing, Use},
};

/// How many monsters on each floor bar the shortest way out.
const SENTRIES: usize = 2;
/// How often the monsters are dealt before a shuffled castle is built again.
const DEALS_FOR_A_PLAN: u32 = 50;

impl Chateau {
    /// Solves a riddle for which the walker is equipped.
    pub(crate) fn solve(&mut self, riddle: Riddle, tool: Option<Thing>, host: &mut Host) {
        let exits_before = self.exits_told();
        self.fight = None;
        self.mark_solved(riddle);
        host.say(words::solved(riddle, tool));
        host.say_as(Tone::Good, self.reward_told(riddle));
        if riddle.creature.is_some()
            && let Some(things) = self.things_told()
        {
            host.say_as(Tone::Good, things);
        }
        if self.exits_told() != exits_before {
            host.say_as(Tone::Aside, self.exits_told());
        }
        if let Some(gift) = riddle.gives.last() {
            self.memory.it = Some(gift.name());
        }
        host.sound(sounds::VICTORY);
        self.pass_turn(host);
    }

    fn mark_solved(&mut self, riddle: Riddle) {
        self.riddles.solved.insert(riddle);
        let used_up = riddle.with.iter().filter(|_| !riddle.keeps).chain(&riddle.needs);
        for &thing in used_up {
            self.pack.remove(thing);
        }
        for &gift in &riddle.gives {
            self.pack.stow(gift);
        }
        if let Some(creature) = riddle.creature.filter(|_| !riddle.stays) {
            self.lairs.remove(&creature);
        }
    }

    /// A monster that is slain drops what it would have given, which another riddle may need.
    pub(crate) fn drop_spoils(&mut self) {
        if let Some(riddle) = self.guard_of(self.room) {
            self.lying.extend(riddle.gives.iter().map(|&gift| (gift, self.room)));
        }
    }

    /// Deals until no riddle's answer is shut away behind that riddle.
    pub(super) fn set_riddles(&mut self, host: &mut Host) {
        self.riddles.mettle = host.dice("riddles").any() as u32;
        loop {
            for _ in 0..DEALS_FOR_A_PLAN {
                self.deal_riddles(host.dice("riddles"));
                if self.shuffled.is_some() && !self.without_monsters().can_be_cleared() {
                    break;
                }
                if self.clone().can_be_cleared() {
                    return;
                }
            }
            if self.shuffled.is_some() {
                self.shuffled = Some(Arc::new(Plan::shuffled(host.dice("castle"))));
            }
        }
    }

    /// If even this cannot be cleared, the fault is in the plan, and no other deal would mend it.
    fn without_monsters(&self) -> Self {
        let mut game = self.clone();
        for riddle in
            Riddle::all().filter(|riddle| riddle.creature.is_some_and(Creature::is_monster))
        {
            game.mark_solved(riddle);
        }
        game
    }

    fn deal_riddles(&mut self, dice: &mut Dice) {
        let dwarf = Creature::dwarf();
        let route = self.plan().route(Room::start(), Room::way_out(), avoids_dwarf);
        let route: Vec<_> = route.into_iter().flatten().map(|(_, room)| room).collect();
        // The first room past the ladder is left in peace, to find one's feet in.
        let is_free = |room: Room| {
            is_habitable(room) && dwarf.home != Some(room) && route.get(1) != Some(&room)
        };
        self.lying = SETTING.lying.clone();
        self.lairs = dwarf.home.map(|home| (dwarf, home)).into_iter().collect();
        self.riddles.sentries = BTreeSet::from([dwarf]);

        let mut hoards = Vec::new();
        for (&floor, monsters) in &SETTING.haunts {
            let on_floor = |&room: &Room| self.plan().site(room).floor == floor && is_free(room);
            let mut rooms: Vec<_> = Room::all().filter(on_floor).collect();
            let mut monsters = monsters.clone();
            dice.shuffle(&mut rooms);
            dice.shuffle(&mut monsters);
            // A room with a riddle of its own has enough to read already.
            rooms.sort_by_key(|&room| self.riddles_in(room).next().is_some());
            let mut sentries = 0;
            for (monster, room) in monsters.into_iter().zip(rooms) {
                self.lairs.insert(monster, room);
                if sentries < SENTRIES && route.contains(&room) && room.lock.is_none() {
                    self.riddles.sentries.insert(monster);
                    sentries += 1;
                } else {
                    hoards.push(room);
                }
            }
        }
        dice.shuffle(&mut hoards);
        hoards.sort_by_key(|&room| self.things_in(room).any(|thing| !thing.is_chest()));
        self.lying.extend(SETTING.hoard.iter().copied().zip(hoards));
    }

    /// Whether every riddle can be solved and the castle left, without a fight. Doing one thing
    /// never prevents another, so it is enough to do all that can be done until nothing can.
    fn can_be_cleared(mut self) -> bool {
        loop {
            let rooms = self.rooms_in_reach();
            let mut is_stuck = true;
            for &room in &rooms {
                while self.do_something_in(room) {
                    is_stuck = false;
                }
            }
            if is_stuck {
                return self.open_riddles().next().is_none() && rooms.contains(&Room::way_out());
            }
        }
    }

    fn do_something_in(&mut self, room: Room) -> bool {
        let riddle = self.riddles_in(room).find(|&riddle| self.is_equipped_for(riddle));
        let prop = self.things_in(room).find(|thing| !thing.is_chest() && thing.rank() == 0);
        if let Some(riddle) = riddle {
            self.mark_solved(riddle);
        } else if let Some(prop) = prop.filter(|_| self.guard_of(room).is_none()) {
            self.lying.remove(&prop);
            self.pack.stow(prop);
        } else {
            return self.pack.find(Use::Key(room)).is_some() && self.locked.remove(&room);
        }
        true
    }
}
