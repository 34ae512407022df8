//! Taking, dropping and using objects.

use diskette_shared::{Host, Tone};

use super::Attempt;
use crate::{
    sounds,
    state::{Attributes, Chateau},
    words::reply::{self, Parting},
    world::{Attribute, STORY, Thing, Use},
};

/// How many objects a room can hold, a chest included.
const FLOOR_SPACE: usize = 3;
const DUST_PERCENT: u32 = 40;

impl Chateau {
    /// Takes a thing that is in sight.
    pub(crate) fn take(&mut self, thing: Thing, host: &mut Host) -> Attempt {
        if self.pack.holds(thing) {
            return Err(reply::already_held(thing).into());
        }
        if self.pack_is_full() {
            return Err(reply::pack_full(thing).into());
        }
        if thing.is_chest() {
            return Err(reply::too_heavy(thing).into());
        }
        if let Some(guard) = self.guard_of(self.room) {
            return Err(reply::guarded(guard, thing).into());
        }
        self.lying.remove(&thing);
        self.pack.stow(thing);
        host.say_as(Tone::Good, reply::taken(thing));
        host.sound(if thing.value > 0 { sounds::TREASURE } else { sounds::TAKE });
        self.pass_turn(host);
        Ok(())
    }

    pub(crate) fn has_floor_space(&self) -> bool {
        self.has_riddles() || self.things_here().count() < FLOOR_SPACE
    }

    pub(crate) fn put_down(&mut self, thing: Thing, how: Parting, host: &mut Host) -> Attempt {
        if !self.pack.holds(thing) {
            return Err(reply::not_held(thing).into());
        }
        if !self.has_floor_space() {
            return Err(reply::floor_full(thing).into());
        }
        // It might be the very thing that is needed to get it back.
        if let Some(guard) = self.guard_of(self.room) {
            return Err(reply::would_be_kept(guard, thing).into());
        }
        self.pack.remove(thing);
        self.lying.insert(thing, self.room);
        host.say(reply::parted(thing, how));
        host.sound(sounds::DROP);
        self.pass_turn(host);
        Ok(())
    }

    pub(crate) fn unlock(&mut self, host: &mut Host) -> Attempt {
        if !self.is_locked() {
            return Err(reply::NO_LOCK.into());
        }
        let Some(key) = self.fitting_key() else {
            let wrong = self.pack.things().find(|thing| thing.is_key());
            return Err(wrong.map_or(reply::NO_KEY.into(), reply::wrong_key).into());
        };
        self.pack.remove(key);
        self.locked.remove(&self.room);
        host.say_as(Tone::Good, reply::unlocked(key));
        host.say_as(Tone::Aside, self.exits_told());
        host.sound(sounds::UNLOCK);
        self.pass_turn(host);
        Ok(())
    }

    pub(crate) fn open_chest(&mut self, chest: Thing, host: &mut Host) {
        let seen_note = self.has_seen_note();
        if chest.purpose == Use::NoteChest && !seen_note {
            host.say_as(Tone::Good, format!("{} {}", reply::LID_RISES, STORY.note));
        } else if seen_note && host.dice("wording").chance(DUST_PERCENT, 100) {
            host.say(reply::CHEST_DUST);
        } else {
            host.say(reply::CHEST_EMPTY);
        }
        self.opened.insert(chest);
        host.sound(sounds::CREAK);
        self.pass_turn(host);
    }

    pub(crate) fn read_scroll(&mut self, host: &mut Host) {
        let line = host.dice("scroll").below(STORY.scroll.len());
        host.say(&STORY.scroll[line]);
        if !self.is_fair() {
            self.pass_turn(host);
        }
    }

    pub(crate) fn drink(&mut self, potion: Thing, host: &mut Host) {
        self.pack.remove(potion);
        self.attributes[Attribute::Strength] = Attributes::MOST;
        host.say_as(Tone::Good, reply::DRUNK);
        host.sound(sounds::POTION);
        self.pass_turn(host);
    }
}
