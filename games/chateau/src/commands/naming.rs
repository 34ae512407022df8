//! Settles which thing a command is about, or says why it cannot.

use super::Errand;
use crate::{
    parser::{GRAMMAR, Noun, is_known_noun, is_known_part, way_named, words_of},
    rules::{Attempt, Balk},
    state::Chateau,
    words::{reply, slip},
    world::{Attribute, Thing},
};

fn is_pronoun(phrase: &[&str]) -> bool {
    matches!(phrase, ["it" | "them" | "him" | "her"])
}

impl Chateau {
    pub(super) fn knows_word(&self, word: &str) -> bool {
        let joins = ["and", "all", "everything", "both", "but", "except"].contains(&word);
        joins
            || is_pronoun(&[word])
            || GRAMMAR.knows(word)
            || way_named(word).is_some()
            || self.room_mentions(word)
            || is_known_noun(word)
            || is_known_part(word)
    }

    /// Names a word that is not known, and guesses at it only from what the player has seen.
    pub(super) fn unknown(&self, word: &str) -> String {
        let mut nouns = self.nouns_in_sight();
        nouns.extend(Attribute::ALL.map(|attribute| attribute.name().to_lowercase()));
        let places = self.visited.iter().flat_map(|room| words_of(room.key()));
        slip::unknown_noun(
            word,
            nouns.iter().map(String::as_str).chain(GRAMMAR.offered()).chain(places),
        )
    }

    /// Why a phrase means nothing here.
    pub(super) fn not_found(&self, phrase: &[&str]) -> Balk {
        match self.whole_with_part(phrase) {
            Some(Noun::Creature(owner)) => return reply::part_of(&owner.title).into(),
            Some(Noun::Thing(owner)) => {
                return reply::part_of(&format!("the {}", owner.name())).into();
            }
            Some(Noun::Scenery(_)) => return reply::ONLY_SCENERY.into(),
            _ => {}
        }
        // If the thing itself is absent, it hardly matters what it was called.
        let is_absent = |&last: &&str| is_known_noun(last) && self.meanings(&[last]).is_empty();
        let absent = phrase.last().is_some_and(is_absent);
        match phrase.iter().find(|word| !absent && !self.knows_word(word)) {
            Some(word) => self.unknown(word).into(),
            None => slip::not_here(&phrase.join(" ")).into(),
        }
    }
}

impl Errand<'_> {
    /// The one thing in sight that a phrase means. Objects in `likely` are tried first, so that
    /// "take key" means the one on the floor and "drop key" the one in the pack.
    pub(super) fn noun(
        &mut self,
        verb: &'static str,
        phrase: &[&str],
        likely: &[Thing],
    ) -> Attempt<Noun> {
        let mut meanings = self.meanings(verb, phrase, likely)?;
        if meanings.len() > 1 {
            let things = meanings.iter().filter_map(|noun| match noun {
                Noun::Thing(thing) => Some(*thing),
                _ => None,
            });
            return Err(which(verb, phrase, &things.collect::<Vec<_>>()));
        }
        let noun = meanings.pop().ok_or_else(|| self.game.not_found(phrase))?;
        if let Noun::Thing(thing) = noun {
            self.game.memory.it = Some(thing.name());
        } else if !is_pronoun(phrase) {
            self.game.memory.it = Some(phrase.join(" "));
        }
        Ok(noun)
    }

    /// All that a phrase could mean, which is at least one thing.
    pub(super) fn meanings(
        &self,
        verb: &'static str,
        phrase: &[&str],
        likely: &[Thing],
    ) -> Attempt<Vec<Noun>> {
        let game = &*self.game;
        if phrase.is_empty() {
            return Err(Balk::Unclear { question: slip::what(verb), verb, noun: String::new() });
        }
        if matches!(phrase, ["all" | "everything" | "both"]) {
            return Err(Balk::Free(slip::ONE_AT_A_TIME.into()));
        }
        let creature = game.creature_in(game.room).map(|creature| vec![Noun::Creature(creature)]);
        let recalled: Vec<_>;
        let phrase = match (phrase, &game.memory.it, creature) {
            (["him" | "her"], _, Some(creature)) | (["it"], None, Some(creature)) => {
                return Ok(creature);
            }
            (_, Some(it), _) if is_pronoun(phrase) => {
                recalled = words_of(it).collect();
                &recalled
            }
            _ if is_pronoun(phrase) => return Err(Balk::Free(slip::no_antecedent(phrase[0]))),
            _ => phrase,
        };
        let mut meanings: Vec<_> =
            game.meanings_among(likely, phrase).into_iter().map(Noun::Thing).collect();
        if meanings.is_empty() {
            meanings = game.meanings(phrase);
        }
        if meanings.is_empty() && verb == "examine" {
            meanings.extend(game.whole_with_part(phrase));
        }
        if meanings.is_empty() { Err(game.not_found(phrase)) } else { Ok(meanings) }
    }

    /// Checks that a tool is carried, if one was named. The rules use the best one whichever it is.
    pub(super) fn tool(&self, phrase: &[&str]) -> Attempt {
        if phrase.is_empty() || matches!(phrase, [.., "hands" | "fists" | "fist" | "boot"]) {
            return Ok(());
        }
        let carried: Vec<_> = self.game.pack.things().collect();
        match self.meanings("use", phrase, &carried)?[0] {
            Noun::Thing(thing) if carried.contains(&thing) => Ok(()),
            Noun::Thing(thing) => Err(reply::not_held(thing).into()),
            _ => Err(reply::NOT_A_TOOL.into()),
        }
    }

    /// Spells out "all", "all keys" and "all but the axe and gems" as a list of `things`. Any other
    /// phrase gives `None`.
    pub(super) fn all_of(&self, phrase: &[&str], things: &[Thing]) -> Attempt<Option<Vec<Thing>>> {
        let ["all" | "everything" | "both", rest @ ..] = phrase else { return Ok(None) };
        let but = rest.iter().position(|word| matches!(*word, "but" | "except"));
        let (kind, spared) = but.map_or((rest, &[][..]), |but| (&rest[..but], &rest[but + 1..]));
        let mut chosen =
            if kind.is_empty() { things.to_vec() } else { self.several(kind, things)? };
        let spared = spared.strip_prefix(&["for"]).unwrap_or(spared);
        if but.is_some() && spared.is_empty() {
            return Err(Balk::Free(slip::BUT_WHAT.into()));
        }
        for phrase in spared.split(|&word| word == "and").filter(|phrase| !phrase.is_empty()) {
            let spared = self.several(phrase, things)?;
            chosen.retain(|thing| !spared.contains(thing));
        }
        Ok(Some(chosen))
    }

    /// Those of `things` that a phrase covers, in the singular or the plural.
    fn several(&self, phrase: &[&str], things: &[Thing]) -> Attempt<Vec<Thing>> {
        let singular: Vec<_> = phrase.iter().map(|word| word.trim_end_matches('s')).collect();
        let meant = self.meanings("take", phrase, things);
        let meant =
            meant.or_else(|balk| self.meanings("take", &singular, things).map_err(|_| balk))?;
        Ok(things.iter().copied().filter(|&thing| meant.contains(&Noun::Thing(thing))).collect())
    }
}

pub(super) fn which(verb: &'static str, phrase: &[&str], things: &[Thing]) -> Balk {
    let names: Vec<_> = things.iter().map(|thing| thing.name()).collect();
    Balk::Unclear { question: slip::which(verb, &names), verb, noun: phrase.join(" ") }
}
