//! Answers for what is tried in vain: the most particular that the world's data has.

use super::Errand;
use crate::{
    parser::words_of,
    rules::{Attempt, Balk},
    state::Chateau,
    world::STORY,
};

impl Chateau {
    /// Gives a vain try the answer that was written for it, if anything in sight has one.
    pub(super) fn retort(&self, balk: Balk, verb: &str, words: &[&str]) -> Balk {
        let Balk::Vain(stock) = balk else { return balk };
        let mut words = words.to_vec();
        if words.contains(&"it") {
            words.extend(self.memory.it.iter().flat_map(|it| words_of(it)));
        }
        let creature = self.creature_in(self.room).map(|creature| &creature.entry().tries);
        let things = self.things_here().chain(self.pack.things()).map(|thing| &thing.entry().tries);
        let mut tries = creature.into_iter().chain(things).chain([&self.room.tries, &STORY.tries]);
        tries.find_map(|tries| tries.answer(verb, &words)).map_or(Balk::Vain(stock), Balk::from)
    }
}

impl Errand<'_> {
    /// Answers a verb that the castle has no use for, once its nouns have been checked.
    pub(super) fn shrug(&self, verb: &str, phrases: &[&[&str]]) -> Attempt {
        for phrase in phrases {
            self.check_in_sight(phrase)?;
        }
        Err(STORY.shrugs.answer(verb, &[]).unwrap_or_default().into())
    }

    /// Answers a verb that needs no noun. What is sat on or hidden behind must be there, though.
    pub(super) fn caper(&self, verb: &str, words: &[&str]) -> Attempt {
        match (verb, words) {
            ("sit" | "lie" | "stand" | "hide", ["on" | "in" | "under" | "behind", place @ ..]) => {
                self.shrug(verb, &[place])
            }
            _ => self.shrug(verb, &[]),
        }
    }
}
