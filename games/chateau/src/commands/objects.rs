//! Commands about objects, locks and chests.

use diskette_shared::Tone;

use super::{Errand, naming::which};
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
    pub(super) fn take(&mut self, phrase: &[&str]) -> Attempt {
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

    pub(super) fn put_down(&mut self, phrase: &[&str], how: Parting) -> Attempt {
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

    /// Does a deed to each thing that a phrase lists, going on past those that fail. With no noun
    /// it is done to the only thing in `likely`.
    fn each(
        &mut self,
        verb: &'static str,
        phrase: &[&str],
        likely: &[Thing],
        if_none: &str,
        deed: impl Fn(&mut Self, Noun) -> Attempt,
    ) -> Attempt {
        let spelt_out = match (phrase, likely) {
            ([], [_, _, ..]) => return Err(which(verb, phrase, likely)),
            ([], _) => Some(likely.to_vec()),
            _ => self.all_of(phrase, likely)?,
        };
        let names: Vec<_> = spelt_out.iter().flatten().map(|thing| thing.name()).collect();
        let items: Vec<Vec<&str>> = match spelt_out {
            Some(_) => names.iter().map(|name| name.split(' ').collect()).collect(),
            None => phrase.split(|&word| word == "and").map(<[_]>::to_vec).collect(),
        };
        if items.is_empty() {
            return Err(if likely.is_empty() { if_none } else { slip::LEAVES_NOTHING }.into());
        }
        let mut failures = Vec::new();
        for item in items {
            if self.game.is_interrupted() {
                failures.extend(self.game.fight.map(|_| slip::REST_DROPPED.to_owned()));
                break;
            }
            match self.noun(verb, &item, likely).and_then(|noun| deed(self, noun)) {
                Ok(()) => {}
                Err(Balk::Vain(why) | Balk::Free(why)) => failures.push(why),
                Err(question) => {
                    for why in failures {
                        self.host.say_as(Tone::Aside, why);
                    }
                    return Err(question);
                }
            }
        }
        failures.dedup();
        if failures.is_empty() { Ok(()) } else { Err(failures.join(" ").into()) }
    }

    pub(super) fn unlock(&mut self, phrase: &[&str], key: &[&str]) -> Attempt {
        if !phrase.is_empty()
            && let [Noun::Thing(thing)] = self.meanings("unlock", phrase, &[])?[..]
            && thing.is_chest()
        {
            return Err(reply::CHEST_NOT_LOCKED.into());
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
    pub(super) fn employ(&mut self, phrase: &[&str], target: &[&str]) -> Attempt {
        if phrase.last().is_some_and(|word| word.len() > 3 && is_stairs(word)) {
            return self.climb(phrase);
        }
        let key = self.game.fitting_key();
        let Noun::Thing(thing) = self.noun("use", phrase, key.as_slice())? else {
            return Err(reply::NO_USE.into());
        };
        match thing.purpose {
            Use::Key(_) if self.game.is_locked() && !self.have_in_hand(thing)? => Ok(()),
            Use::Key(_) => self.unlock(target, &[]),
            Use::Scroll => self.read(&[]),
            Use::Potion => self.drink(&[]),
            Use::EmptyChest | Use::NoteChest => self.open(&[], &[]),
            Use::Weapon(_) => self.attack(target, phrase),
            Use::Toll | Use::Treasure if self.game.dwarf_is_in(self.game.room) => {
                self.pay(phrase, &[])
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
