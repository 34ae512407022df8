//! Going from room to room.

use diskette_shared::{Host, Tone};

use super::{Attempt, Balk};
use crate::{
    sounds,
    state::{Attributes, Chateau, Ending},
    words::reply,
    world::{Direction, Room, STORY},
};

impl Chateau {
    pub(crate) fn door(&self, way: Direction) -> Attempt<Room> {
        if self.dwarf_holds(self.room) {
            return Err(reply::DWARF_BLOCKS.into());
        }
        let beyond = self.plan().beyond(self.room, way);
        let beyond =
            beyond.ok_or_else(|| format!("{} {}", STORY.walls[&way], self.exits_told()))?;
        match self.barrier(beyond) {
            Some(barrier) => Err(self.barrier_told(barrier).into()),
            None => Ok(beyond),
        }
    }

    pub(crate) fn walk(&mut self, way: Direction, host: &mut Host) -> Attempt {
        let beyond = self.door(way)?;
        // Only the riddles let a walker get this far in a fight.
        if let Some(fight) = self.fight.take() {
            host.say(reply::fled(fight.monster));
        }
        host.sound(if way.is_level() { sounds::STEP } else { sounds::STAIRS });
        self.enter(beyond, host, Self::show_room);
        Ok(())
    }

    /// Spends a turn on going into a room. `show` is told whether this is the first visit.
    pub(crate) fn enter(
        &mut self,
        room: Room,
        host: &mut Host,
        show: impl FnOnce(&Self, bool, &mut Host),
    ) {
        if self.shunned.contains(&room) {
            host.ask_first(reply::DEADLY_DOOR);
        }
        self.count_turn();
        self.came_from = Some(std::mem::replace(&mut self.room, room));
        let first = self.visited.insert(room);
        if let Some(arrival) = room.arrival.as_ref().filter(|_| first) {
            host.say(arrival);
        }
        show(self, first, host);
        if room.fate.is_some() {
            self.finish(if room.is_deadly() { Ending::Trapped } else { Ending::Escaped }, host);
            return;
        }
        let before = self.attributes;
        // A solved riddle lifts its room's curse.
        if let Some(attribute) = room.saps
            && self.changes_here().next().is_none()
            && self.weaken(attribute)
        {
            host.say_as(Tone::Bad, reply::sapped(attribute, self.attributes[attribute]));
            host.sound(sounds::WEAKEN);
            self.warn_of_failing(before, host);
        }
        self.answer_turn(true, host);
    }

    /// Walks to a room through rooms already seen, a turn for each, until something happens.
    pub(crate) fn travel(&mut self, goal: Room, host: &mut Host) -> Attempt {
        if goal == self.room {
            return Err(reply::ALREADY_THERE.into());
        }
        let seen = |room: Room| self.visited.contains(&room);
        let harmless = self.route_to(goal, |room| seen(room) && room.saps.is_none());
        let route = harmless.or_else(|| self.route_to(goal, seen));
        for (way, room) in route.ok_or_else(|| reply::no_route(goal))? {
            if room == goal {
                return self.walk(way, host);
            }
            let before = self.attributes;
            self.enter(self.door(way)?, host, |game, _, host| {
                host.say_as(Tone::Aside, reply::passing(way, room, game.monster()));
            });
            if self.is_interrupted() {
                break;
            }
            let is_failing = |(each, value)| value < before[each] && value <= Attributes::FAILING;
            if !self.has_riddles() && self.attributes.each().any(is_failing) {
                self.show_room(false, host);
                return Err(Balk::Free(reply::TOO_WEAK_TO_HURRY.into()));
            }
        }
        Ok(())
    }
}
