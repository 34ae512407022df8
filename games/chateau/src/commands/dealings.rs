//! Commands about the dwarf and the monsters.

use super::Errand;
use crate::{
    parser::{GRAMMAR, Noun, attributes_named, names_creature},
    rules::{Attempt, Balk},
    state::{Fight, Pair, Rules},
    words::{reply, slip},
    world::{Attribute, Creature, Thing},
};

impl Errand<'_> {
    /// The creature here, if the phrase could mean it. Naming nothing will do.
    fn creature(&self, phrase: &[&str], if_other: &str) -> Attempt<Option<Creature>> {
        let creature = self.game.creature_in(self.game.room);
        if matches!(phrase, [] | ["it" | "him" | "her"]) {
            return Ok(creature);
        }
        match self.meanings("examine", phrase, &[])?[0] {
            Noun::Creature(creature) => Ok(Some(creature)),
            _ => Err(if_other.into()),
        }
    }

    pub(super) fn attack(&mut self, phrase: &[&str], weapon: &[&str]) -> Attempt {
        let foe = self.creature(phrase, reply::NO_QUARREL)?.ok_or(reply::NOBODY_TO_FIGHT)?;
        self.tool(weapon)?;
        if !foe.is_monster() {
            return Err(foe.attacks.as_str().into());
        }
        self.game.attack(foe, self.host);
        Ok(())
    }

    /// Fights with the attributes named. A bad choice is free, under any rules.
    pub(super) fn stake(&mut self, fight: Fight, staked: &[Attribute], words: &[&str]) -> Attempt {
        let pair = if let [one, other] = *staked { Pair::new(one, other) } else { None };
        let doubts = ["what", "whats", "how", "is", "compare", "examine", "x", "not", "dont"];
        let Some(pair) = pair.filter(|_| !words.iter().any(|word| doubts.contains(word))) else {
            let is_strange =
                |word: &&&str| attributes_named(&[word]).is_empty() && !self.game.knows_word(word);
            let stranger = words.iter().find(is_strange).map(|word| self.game.unknown(word) + " ");
            return Err(Balk::Free(stranger.unwrap_or_default() + reply::BAD_PAIR));
        };
        self.game.fight_out(fight, pair, self.host);
        Ok(())
    }

    /// The carried object in a phrase that may also name the creature here. With "to" left out as
    /// filler, the two come in either order.
    fn gift(&self, verb: &'static str, phrase: &[&str]) -> Attempt<Option<Thing>> {
        let creature = self.game.creature_in(self.game.room).map(Noun::Creature);
        let means_creature = |word: &str| {
            ["him", "her", "little", "toll"].contains(&word)
                || (creature.is_some() && self.game.meanings(&[word]) == creature.as_slice())
        };
        let gift: Vec<_> = phrase.iter().copied().filter(|word| !means_creature(word)).collect();
        if gift.is_empty() {
            return Ok(None);
        }
        let carried: Vec<Thing> = self.game.pack.things().collect();
        match self.meanings(verb, &gift, &carried)?[0] {
            Noun::Thing(thing) if carried.contains(&thing) => Ok(Some(thing)),
            Noun::Thing(thing) => Err(reply::not_held(thing).into()),
            _ => Err(reply::NOT_CARRIED.into()),
        }
    }

    pub(super) fn pay(&mut self, phrase: &[&str], payee: &[&str]) -> Attempt {
        self.check_present(phrase)?;
        if !self.game.dwarf_is_in(self.game.room) {
            return self.game.pay(None, self.host);
        }
        self.creature(payee, reply::NOBODY_TO_PAY)?;
        let offered = self.gift("give", phrase)?;
        self.game.pay(offered, self.host)
    }

    /// Showing a thing never parts with it.
    pub(super) fn show(&mut self, phrase: &[&str]) -> Attempt {
        self.check_present(phrase)?;
        let creature = self.game.creature_in(self.game.room).ok_or(reply::NOBODY_TO_SHOW)?;
        let mut phrase = phrase.to_vec();
        phrase.retain(|word| !GRAMMAR.is_preposition(word));
        let thing = self.gift("show", &phrase)?.ok_or(slip::SHOW_WHAT)?;
        if self.game.has_riddles() && !creature.is_monster() {
            return self.talk(&[], &phrase);
        }
        Err(reply::shown(thing, creature).into())
    }

    /// Whatever is said is said to the creature here, unless another is told.
    pub(super) fn say(&mut self, verb: &str, speech: &[&str]) -> Attempt {
        if verb == "tell" {
            self.check_present(&speech[..speech.len().min(1)])?;
        }
        self.talk(&[], speech)
    }

    fn check_present(&self, words: &[&str]) -> Attempt {
        match self.game.absent_creature(words) {
            Some(name) => Err(slip::not_here(name).into()),
            None => Ok(()),
        }
    }

    pub(super) fn talk(&mut self, phrase: &[&str], topic: &[&str]) -> Attempt {
        // In "ask dwarf where the key is", the topic follows the name with nothing between.
        let here = self.game.creature_in(self.game.room);
        let (phrase, topic) = match phrase {
            [name, rest @ ..]
                if topic.is_empty() && here.is_some_and(|here| names_creature(name, here)) =>
            {
                (&[][..], rest)
            }
            _ => (phrase, topic),
        };
        let listener = self.creature(phrase, reply::NO_ANSWER)?.ok_or(reply::NOBODY_TO_TALK_TO)?;
        if listener.is_monster() {
            return Err(listener.says.as_str().into());
        }
        self.host.say(match self.game.rules {
            Rules::Riddles => self.game.dwarf_on(topic),
            Rules::Original => reply::DWARF_THREATENS,
            Rules::Fair | Rules::Gentle => &listener.says,
        });
        Ok(())
    }
}
