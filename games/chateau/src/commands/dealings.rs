//! Commands about the dwarf and the monsters.

use super::Errand;
use crate::{
    parser::{Noun, attributes_named},
    rules::{Attempt, Balk},
    state::{Fight, Pair},
    words::reply,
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
        let Some(pair) = pair else {
            let is_strange =
                |word: &&&str| attributes_named(&[word]).is_empty() && !self.game.knows_word(word);
            let stranger = words.iter().find(is_strange).map(|word| self.game.unknown(word) + " ");
            return Err(Balk::Free(stranger.unwrap_or_default() + reply::BAD_PAIR));
        };
        self.game.fight_out(fight, pair, self.host);
        Ok(())
    }

    /// With "to" left out as filler, the gift and the dwarf come in one phrase, in either order.
    pub(super) fn pay(&mut self, phrase: &[&str], payee: &[&str]) -> Attempt {
        if !self.game.dwarf_is_in(self.game.room) {
            return self.game.pay(None, self.host);
        }
        self.creature(payee, reply::NOBODY_TO_PAY)?;
        let dwarf = [Noun::Creature(Creature::dwarf())];
        let means_him = |word: &str| {
            ["him", "little", "toll"].contains(&word) || self.game.meanings(&[word]) == dwarf
        };
        let gift: Vec<_> = phrase.iter().copied().filter(|word| !means_him(word)).collect();
        let carried: Vec<Thing> = self.game.pack.things().collect();
        let offered = match &gift[..] {
            [] => None,
            gift => match self.meanings("give", gift, &carried)?[0] {
                Noun::Thing(thing) if carried.contains(&thing) => Some(thing),
                Noun::Thing(thing) => return Err(reply::not_held(thing).into()),
                _ => return Err(reply::NOT_CARRIED.into()),
            },
        };
        self.game.pay(offered, self.host)
    }

    pub(super) fn talk(&mut self, phrase: &[&str]) -> Attempt {
        let listener = self.creature(phrase, reply::NO_ANSWER)?.ok_or(reply::NOBODY_TO_TALK_TO)?;
        if listener.is_monster() {
            return Err(listener.says.as_str().into());
        }
        self.host.say(if self.game.is_fair() { &listener.says } else { reply::DWARF_THREATENS });
        Ok(())
    }
}
