//! The dwarf's toll.

use std::cmp::Reverse;

use diskette_shared::{Host, Tone};

use super::Attempt;
use crate::{
    sounds,
    state::{Chateau, Ending},
    words::reply,
    world::{Creature, Thing, Use},
};

impl Chateau {
    /// Pays the dwarf. He does the choosing, whatever is `offered`.
    pub(crate) fn pay(&mut self, offered: Option<Thing>, host: &mut Host) -> Attempt {
        if !self.dwarf_is_in(self.room) {
            return Err(self
                .monster()
                .map_or(reply::NOBODY_TO_PAY.into(), reply::no_bribes)
                .into());
        }
        if self.has_riddles() {
            return Err(reply::ACCOUNT_SETTLED.into());
        }
        match (self.toll(host), self.is_fair(), self.came_from) {
            (Some(toll), ..) => {
                let dwarf = Creature::dwarf();
                self.pack.remove(toll);
                self.lairs.remove(&dwarf);
                host.say(reply::toll_taken(toll, offered));
                host.say_as(Tone::Good, &dwarf.falls);
                host.sound(sounds::UNLOCK);
                self.pass_turn(host);
            }
            (None, true, Some(outside)) => {
                host.say_as(Tone::Bad, reply::THROWN_OUT);
                host.sound(sounds::HURT);
                self.enter(outside, host, Self::show_room);
            }
            (None, ..) => {
                self.count_turn();
                self.finish(Ending::Dwarf, host);
            }
        }
        Ok(())
    }

    /// What he takes. It is never a key, without which the game could not be won.
    fn toll(&self, host: &mut Host) -> Option<Thing> {
        let goods = self.pack.things().filter(|thing| !thing.is_key());
        self.pack.find(Use::Toll).or_else(|| {
            if self.is_fair() {
                goods.max_by_key(|&thing| (thing.value, Reverse(thing)))
            } else {
                goods.last().filter(|_| host.dice("dwarf").chance(1, 2))
            }
        })
    }
}
