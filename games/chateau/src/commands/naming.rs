//! Settles which thing a command is about, or says why it cannot.

use super::Errand;
use crate::{
    parser::{
        GRAMMAR, Noun, is_about, is_known_noun, is_known_part, names_creature, names_thing,
        way_named, words_of,
    },
    rules::{Attempt, Balk},
    state::{Chateau, Question},
    words::{reply, slip},
    world::{Attribute, Creature, Thing},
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
            || (self.has_riddles() && self.is_word_of_riddles(word))
    }

    fn is_word_of_riddles(&self, word: &str) -> bool {
        Thing::all().any(|thing| names_thing(word, thing))
            || self.riddles_here().any(|riddle| is_about(word, riddle))
            || !self.meanings(&[word]).is_empty()
    }

    /// Whether a word before a comma calls on somebody. After "Which?" it begins a list instead.
    pub(super) fn is_listener(&self, word: &str) -> bool {
        !matches!(self.memory.question, Some(Question::Which { .. }))
            && (Creature::all().any(|creature| names_creature(word, creature))
                || self.riddles_here().any(|riddle| is_about(word, riddle)))
    }

    /// The line before, with its first unknown word replaced as `line` asks: "oops fountain".
    pub(crate) fn corrected(&self, before: &str, line: &str) -> Option<String> {
        let line = line.to_lowercase();
        let meant = line.strip_prefix("oops ")?.trim();
        let mut words: Vec<_> = before.split(' ').collect();
        let is_unknown = |word: &str| {
            !GRAMMAR.is_filler(word) && GRAMMAR.verb(word).is_none() && !self.knows_word(word)
        };
        let slip = words.iter().position(|word| words_of(&word.to_lowercase()).any(is_unknown))?;
        words[slip] = meant;
        Some(words.join(" "))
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
                // Where only one thing can be meant, it is the last of a group.
                recalled = words_of(it.rsplit(" and ").next().unwrap_or(it)).collect();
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

    pub(super) fn check_known(&self, words: &[&str]) -> Attempt {
        match words.iter().find(|word| !self.game.knows_word(word)) {
            Some(word) => Err(self.game.unknown(word).into()),
            None => Ok(()),
        }
    }

    /// Checks that each noun among some prepositions and directions is in sight. With "to" left
    /// out as filler, two nouns may stand side by side.
    pub(super) fn check_in_sight(&self, words: &[&str]) -> Attempt {
        let check = |phrase: &[&str]| self.meanings("examine", phrase, &[]).map(drop);
        let is_joint = |word: &&str| {
            GRAMMAR.is_preposition(word)
                || ["and", "front", "top"].contains(word)
                || way_named(word).is_some()
        };
        for phrase in words.split(is_joint).filter(|phrase| !phrase.is_empty()) {
            let is_told_of = |word: &&str| !GRAMMAR.is_small(word) && self.game.room_mentions(word);
            if phrase.iter().all(is_told_of) || check(phrase).is_ok() {
                continue;
            }
            let is_one_name =
                Thing::all().any(|thing| phrase.iter().all(|word| names_thing(word, thing)));
            let halves = (1..phrase.len()).map(|at| [check(&phrase[..at]), check(&phrase[at..])]);
            match halves.max_by_key(|halves| halves.iter().filter(|half| half.is_ok()).count()) {
                Some([first, second]) if !is_one_name && (first.is_ok() || second.is_ok()) => {
                    first.and(second)?
                }
                _ => check(phrase)?,
            }
        }
        Ok(())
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
}

pub(super) fn which(verb: &'static str, phrase: &[&str], things: &[Thing]) -> Balk {
    let names: Vec<_> = things.iter().map(|thing| thing.name()).collect();
    Balk::Unclear { question: slip::which(verb, &names), verb, noun: phrase.join(" ") }
}
