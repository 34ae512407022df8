//! Commands about objects, locks and chests.

use super::Errand;
use crate::{
    parser::{Noun, is_stairs},
    rules::{Attempt, Balk},
    words::{
        reply::{self, Parting},
        slip,
    },
    world::{Thing, Use},
};

impl Errand<'_> {
    /// Where a thing is taken from hardly matters, but it must be a word that is known.
    pub(super) fn take_from(&mut self, phrase: &[&str], place: &[&str]) -> Attempt {
        self.check_known(place)?;
        self.take(phrase)
    }

    /// Puts a thing in the pack, which is where it is already unless it lies here.
    pub(super) fn stow(&mut self, phrase: &[&str]) -> Attempt {
        let loose: Vec<_> = self.game.things_here().collect();
        match self.meanings("take", phrase, &loose).as_deref() {
            Ok(&[Noun::Thing(thing)]) if self.game.pack.holds(thing) => {
                Err(reply::already_stowed(thing).into())
            }
            _ => self.take(phrase),
        }
    }

    fn take(&mut self, phrase: &[&str]) -> Attempt {
        if matches!(phrase, ["stairs" | "stair" | "steps"]) {
            return self.climb(phrase);
        }
        let mut loose: Vec<_> = self.game.things_here().collect();
        if loose.iter().any(|thing| !thing.is_chest()) {
            loose.retain(|thing| !thing.is_chest());
        }
        self.each("take", phrase, &loose, reply::NOTHING_TO_TAKE, |errand, noun| match noun {
            Noun::Thing(thing) => errand.game.take(thing, errand.host),
            Noun::Creature(creature) => Err(reply::not_portable(creature).into()),
            _ => Err(reply::FIXED.into()),
        })
    }

    /// `other` is where the thing is put or thrown, or what it is broken with.
    pub(super) fn put_down(&mut self, phrase: &[&str], other: &[&str], how: Parting) -> Attempt {
        if how == Parting::Break {
            self.tool(other)?;
        } else {
            self.check_in_sight(other)?;
        }
        let carried: Vec<_> = self.game.pack.things().collect();
        self.each(how.verb(), phrase, &carried, reply::PACK_EMPTY, |errand, noun| match noun {
            Noun::Thing(thing) => errand.game.put_down(thing, how, errand.host),
            _ if how == Parting::Break => Err(reply::UNBREAKABLE.into()),
            _ => Err(reply::NOT_CARRIED.into()),
        })
    }

    /// Drops whichever of two things is carried and takes the other, at a turn for each.
    pub(super) fn swap(&mut self, one: &[&str], other: &[&str]) -> Attempt {
        if other.is_empty() {
            return Err(Balk::Free(slip::SWAP_WHAT.into()));
        }
        let carried: Vec<_> = self.game.pack.things().collect();
        let loose: Vec<_> = self.game.things_here().filter(|thing| !thing.is_chest()).collect();
        let trade = |given: &[&str], wanted: &[&str]| {
            let given = self.game.meanings_among(&carried, given);
            match (&given[..], &self.game.meanings_among(&loose, wanted)[..]) {
                (&[given], &[wanted]) => Some((given, wanted)),
                _ => None,
            }
        };
        let Some((given, wanted)) = trade(one, other).or_else(|| trade(other, one)) else {
            self.meanings("swap", one, &[])?;
            self.meanings("swap", other, &[])?;
            return Err(Balk::Free(slip::SWAP_WHAT.into()));
        };
        self.game.put_down(given, Parting::Drop, self.host)?;
        if self.game.is_interrupted() {
            return Err(Balk::Free(slip::REST_DROPPED.into()));
        }
        self.game.take(wanted, self.host)
    }

    pub(super) fn unlock(&mut self, phrase: &[&str], key: &[&str]) -> Attempt {
        if !phrase.is_empty() {
            let is_door =
                matches!(phrase, [.., "door" | "doors" | "gate" | "doorway" | "way" | "it"]);
            match self.meanings("unlock", phrase, &[])?[0] {
                Noun::Thing(thing) if thing.is_chest() => {
                    return Err(reply::CHEST_NOT_LOCKED.into());
                }
                Noun::Thing(thing) if thing.is_key() => {}
                Noun::Lock => {}
                _ if is_door => {}
                _ => return Err(reply::HAS_NO_LOCK.into()),
            }
        }
        self.tool(key)?;
        self.game.unlock(self.host)
    }

    pub(super) fn open(&mut self, phrase: &[&str], tool: &[&str]) -> Attempt {
        let chest = self.game.things_here().find(|thing| thing.is_chest());
        let noun = match (phrase, chest) {
            ([], Some(chest)) => Noun::Thing(chest),
            ([], None) | ([.., "door" | "gate"], _) if self.game.is_locked() => Noun::Lock,
            ([.., "door" | "doors"], _) => return Err(reply::DOORS_ARE_OPEN.into()),
            _ => self.noun("open", phrase, chest.as_slice())?,
        };
        match noun {
            Noun::Lock => self.unlock(&[], tool),
            Noun::Thing(chest) if chest.is_chest() => {
                self.game.open_chest(chest, self.host);
                Ok(())
            }
            Noun::Pack => self.examine(phrase),
            _ => Err(reply::DOES_NOT_OPEN.into()),
        }
    }

    pub(super) fn search(&mut self, phrase: &[&str]) -> Attempt {
        match phrase {
            [] => self.examine(&["room"]),
            _ => match self.meanings("search", phrase, &[]).as_deref() {
                Ok([Noun::Thing(thing)]) if thing.is_chest() => self.open(phrase, &[]),
                _ => self.examine(phrase),
            },
        }
    }

    pub(super) fn read(&mut self, phrase: &[&str]) -> Attempt {
        let scroll = self.in_sight(Use::Scroll);
        let noun = match phrase {
            [] => Noun::Thing(scroll.ok_or(reply::NOTHING_TO_READ)?),
            _ => match self.noun("read", phrase, scroll.as_slice()) {
                Ok(noun) => noun,
                Err(_) => return self.examine(phrase),
            },
        };
        match scroll.filter(|&scroll| noun == Noun::Thing(scroll)) {
            Some(scroll) if self.have_in_hand(scroll)? => self.game.read_scroll(self.host),
            Some(_) => {}
            None => self.examine(phrase)?,
        }
        Ok(())
    }

    pub(super) fn drink(&mut self, phrase: &[&str]) -> Attempt {
        let potion = self.in_sight(Use::Potion);
        if !phrase.is_empty()
            && Some(self.noun("drink", phrase, potion.as_slice())?) != potion.map(Noun::Thing)
        {
            return Err(reply::UNDRINKABLE.into());
        }
        let potion = potion.ok_or(reply::NOTHING_TO_DRINK)?;
        if self.have_in_hand(potion)? {
            self.game.drink(potion, self.host);
        }
        Ok(())
    }

    /// "Use" does whatever the thing is for.
    pub(super) fn employ(&mut self, verb: &str, phrase: &[&str], target: &[&str]) -> Attempt {
        let is_use = matches!(verb, "use" | "try");
        if is_use && phrase.last().is_some_and(|word| word.len() > 3 && is_stairs(word)) {
            return self.climb(phrase);
        }
        let key = self.game.fitting_key();
        let Noun::Thing(thing) = self.noun("use", phrase, key.as_slice())? else {
            return if verb == "turn" { self.shrug(verb, &[]) } else { Err(reply::NO_USE.into()) };
        };
        self.check_in_sight(target)?;
        let is_aimed = !matches!(target, [] | ["me" | "myself" | "self"]);
        match thing.purpose {
            Use::Key(_) if self.game.is_locked() && !self.have_in_hand(thing)? => Ok(()),
            Use::Key(_) => self.unlock(target, &[]),
            Use::Weapon(_) if verb == "turn" && is_aimed => self.attack(target, phrase),
            _ if verb == "turn" => self.shrug(verb, &[]),
            _ if !is_use => Err(reply::NO_USE.into()),
            Use::Scroll | Use::Potion | Use::EmptyChest | Use::NoteChest if is_aimed => {
                Err(reply::NO_USE.into())
            }
            Use::Prop => Err(reply::NO_USE_HERE.into()),
            Use::Scroll => self.read(&[]),
            Use::Potion => self.drink(&[]),
            Use::EmptyChest | Use::NoteChest => self.open(&[], &[]),
            Use::Weapon(_) => self.attack(target, phrase),
            Use::Toll | Use::Treasure if self.game.dwarf_holds(self.game.room) => {
                self.pay(phrase, target)
            }
            Use::Toll | Use::Treasure => Err(reply::ONLY_TREASURE.into()),
        }
    }

    fn in_sight(&self, purpose: Use) -> Option<Thing> {
        self.game
            .pack
            .things()
            .chain(self.game.things_here())
            .find(|thing| thing.purpose == purpose)
    }

    /// Takes a thing first if it lies on the floor. False if the turn that took let a monster in.
    fn have_in_hand(&mut self, thing: Thing) -> Attempt<bool> {
        if !self.game.pack.holds(thing) {
            self.game.take(thing, self.host)?;
        }
        Ok(!self.game.is_interrupted())
    }
}
