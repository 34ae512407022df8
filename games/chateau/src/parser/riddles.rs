//! Reads a command as a try at one of the riddles in the room.
//!
//! A riddle does not care how a sentence is built, only what it does and to what. So its patterns
//! are verbs and sets of nouns, in any order. A pattern solves the riddle only if every other word
//! of the command belongs to that riddle too.

use std::collections::BTreeMap;

use super::{GRAMMAR, mentions, names_creature, names_thing, words_of};
use crate::{
    state::Chateau,
    world::{Creature, Riddle, Thing},
};

/// The ways in which any riddle's object can be brought to bear.
const USUAL_WAYS: [&str; 2] = ["APPLY HIT: TOOL + TARGET", "OFFER: TOOL"];

/// A command, taken apart no further than a riddle needs.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    /// Its verb, and any that it amounts to. With none, it is taken as spoken.
    pub verbs: &'a [&'a str],
    pub words: &'a [&'a str],
}

/// What a command comes to.
#[derive(Clone, Copy, Debug)]
pub enum Reading {
    /// The right deed, with the object that was named or that is to hand.
    Solves(Riddle, Option<Thing>),
    /// The right deed, without the means.
    Lacks(Riddle),
    /// A near miss, and its answer.
    Misses(&'static str),
    /// The right object, put to the wrong use.
    Warm(Thing),
    /// The wrong object, and no better answer for it.
    Spurned(Riddle, Thing),
}

fn names_foe(word: &str, riddle: Riddle) -> bool {
    let is_general = ["it", "him", "her", "monster", "creature", "beast"].contains(&word);
    riddle.creature.is_some_and(|creature| is_general || names_creature(word, creature))
}

/// Whether a word names a riddle's creature, or whatever else the riddle is about.
pub fn is_about(word: &str, riddle: Riddle) -> bool {
    mentions(&riddle.about, word)
        || (!GRAMMAR.is_filler(word) && mentions(&riddle.title, word))
        || riddle.creature.is_some_and(|creature| names_creature(word, creature))
}

/// One command, beside one riddle.
struct Comparison<'a> {
    game: &'a Chateau,
    riddle: Riddle,
    wording: Wording<'a>,
}

impl Comparison<'_> {
    fn has_verb(&self, names: &str) -> bool {
        let verbs = if self.wording.verbs.is_empty() { &["say"] } else { self.wording.verbs };
        names.split(' ').any(|name| verbs.iter().any(|verb| GRAMMAR.covers(name, verb)))
    }

    fn names(&self, thing: Thing) -> bool {
        self.wording.words.iter().any(|word| names_thing(word, thing))
    }

    fn has_noun(&self, noun: &str) -> bool {
        let mut words = self.wording.words.iter();
        match noun {
            "FOE" => words.any(|word| names_foe(word, self.riddle)),
            "TARGET" => words.any(|word| {
                *word == "it" || names_foe(word, self.riddle) || is_about(word, self.riddle)
            }),
            "TOOL" => self.riddle.with.iter().any(|&tool| self.names(tool)),
            _ => match noun.strip_prefix('@').and_then(Thing::keyed) {
                Some(thing) => self.game.is_in_sight(thing) && self.names(thing),
                None => words.any(|word| *word == noun),
            },
        }
    }

    /// Whether the command fits "verbs: nouns + nouns", which wants one of each.
    fn fits(&self, pattern: &str) -> bool {
        let Some((verbs, sets)) = pattern.split_once(": ") else { return self.has_verb(pattern) };
        self.has_verb(verbs)
            && sets.split(" + ").all(|set| set.split(' ').any(|noun| self.has_noun(noun)))
    }

    /// The answer of the most particular pattern that fits, and how particular that is.
    fn answer(&self, table: &'static BTreeMap<String, String>) -> Option<(usize, &'static str)> {
        let fitting = table.iter().filter(|(pattern, _)| self.fits(pattern));
        fitting
            .map(|(pattern, answer)| (pattern.matches([':', '+']).count(), answer.as_str()))
            .max()
    }

    /// Whether a word is the riddle's own, or one of its objects'.
    fn owns(&self, word: &str) -> bool {
        let riddle = self.riddle;
        let mut things = riddle.with.iter().chain(&riddle.needs);
        is_about(word, riddle)
            || names_foe(word, riddle)
            || riddle.ways.iter().any(|way| mentions(way, word))
            || things.any(|&thing| names_thing(word, thing) || mentions(&thing.indefinite(), word))
    }

    /// A carried or lying object that the command names, and that is none of the riddle's.
    fn stranger(&self) -> Option<Thing> {
        let mut foreign = self.wording.words.iter().filter(|word| !self.owns(word));
        foreign.find_map(|word| {
            let mut things = self.game.pack.things().chain(self.game.things_here());
            things.find(|&thing| names_thing(word, thing))
        })
    }

    /// Anything may be said, but a deed must have no word in it that is not accounted for.
    fn is_understood(&self) -> bool {
        if !self.wording.verbs.is_empty() && self.has_verb("SPEAK thank") {
            return true;
        }
        let riddle = self.riddle;
        let describes = |word: &str| {
            mentions(&riddle.clue, word)
                || mentions(&riddle.solution, word)
                || riddle.scenery.keys().any(|nouns| mentions(nouns, word))
                || riddle.with.iter().any(|tool| mentions(&tool.text, word))
                || riddle.creature.is_some_and(|creature| mentions(&creature.text, word))
                || (word.len() > 5 && word.ends_with("ly"))
        };
        let belongs = |word: &&str| GRAMMAR.is_small(word) || self.owns(word) || describes(word);
        self.stranger().is_none() && self.wording.words.iter().all(belongs)
    }

    /// Whether it only takes hold of a thing or gets rid of it, which offers it to nobody.
    fn is_mere_handling(&self) -> bool {
        let is_aimed = ["TARGET", "up", "out"].into_iter().any(|noun| self.has_noun(noun));
        !is_aimed && (self.has_verb("hold") || (self.has_verb("throw") && self.has_noun("away")))
    }

    fn solution(&self) -> Option<Reading> {
        let Self { game, riddle, .. } = *self;
        let usual: &[&str] = if self.is_mere_handling() { &[] } else { &USUAL_WAYS };
        let mut ways = riddle.ways.iter().map(String::as_str).chain(usual.iter().copied());
        if !ways.any(|way| self.fits(way)) || !self.is_understood() {
            return None;
        }
        if let Some((_, answer)) = self.answer(&riddle.entry().almost) {
            return Some(Reading::Misses(answer));
        }
        let tool = if self.has_noun("TOOL") {
            riddle.with.iter().copied().find(|&tool| self.names(tool) && game.is_in_sight(tool))
        } else {
            game.tool_for(riddle)
        };
        let is_equipped = (tool.is_some() || riddle.with.is_empty())
            && riddle.needs.is_none_or(|thing| game.pack.holds(thing));
        Some(if is_equipped { Reading::Solves(riddle, tool) } else { Reading::Lacks(riddle) })
    }

    fn near_miss(&self) -> Option<(usize, &'static str)> {
        let entry = self.riddle.entry();
        self.answer(&entry.almost).max(self.answer(&entry.misses))
    }

    /// An object brought to bear in a way that has no answer of its own.
    fn other_try(&self) -> Option<Reading> {
        let is_creature = self.riddle.creature.is_some();
        let is_carried = |thing: &Thing| self.game.pack.holds(*thing);
        let Some(thing) = self.stranger() else {
            let tool = self
                .riddle
                .with
                .iter()
                .copied()
                .filter(is_carried)
                .find(|&tool| self.names(tool))?;
            let is_parting = self.has_verb("put") && self.has_noun("down");
            return (self.has_verb("APPLY") && !is_parting).then_some(Reading::Warm(tool));
        };
        let is_attack = is_creature && thing.rank() > 0 && self.has_verb("use try");
        let names_nothing_else = self
            .wording
            .words
            .iter()
            .all(|word| GRAMMAR.is_small(word) || names_thing(word, thing));
        let is_aimed = self.fits("APPLY: TARGET")
            || (is_creature && self.has_verb("SHOW") && names_nothing_else);
        (is_carried(&thing) && is_aimed && !is_attack)
            .then_some(Reading::Spurned(self.riddle, thing))
    }
}

impl Chateau {
    /// A word that names a creature which is elsewhere, and nothing that is here.
    pub(crate) fn absent_creature<'a>(&self, words: &[&'a str]) -> Option<&'a str> {
        let is_a_name =
            |word: &&str| Creature::all().any(|creature| names_creature(word, creature));
        words.iter().copied().filter(is_a_name).find(|word| self.meanings(&[word]).is_empty())
    }

    /// What a command means to the riddles here, if anything. "It" may be the thing last named, or
    /// the riddle itself.
    pub(crate) fn riddle_reading(&self, wording: Wording) -> Option<Reading> {
        let mut recalled = Vec::new();
        for &word in wording.words {
            match &self.memory.it {
                Some(it) if matches!(word, "it" | "them") => recalled.extend(words_of(it)),
                _ => recalled.push(word),
            }
        }
        // In a fight there is no attending to anything but the monster.
        let is_at_hand = |riddle: &Riddle| self.fight.is_none() || riddle.creature.is_some();
        let mut comparisons = Vec::new();
        for words in [&recalled[..], wording.words] {
            let wording = Wording { words, ..wording };
            let riddles = self.riddles_here().filter(is_at_hand);
            comparisons.extend(riddles.map(|riddle| Comparison { game: self, riddle, wording }));
        }

        let solutions = comparisons.iter().filter_map(Comparison::solution);
        if let Some(reading) =
            solutions.min_by_key(|reading| !matches!(reading, Reading::Solves(..)))
        {
            return Some(reading);
        }
        // A miss belongs to the riddle that was named, if any was.
        if comparisons.iter().any(|each| each.has_noun("TARGET")) {
            comparisons.retain(|each| each.has_noun("TARGET"));
        } else if !wording.verbs.contains(&"say") && self.absent_creature(wording.words).is_some() {
            return None;
        }
        let misses = comparisons.iter().rev().filter_map(Comparison::near_miss);
        match misses.max_by_key(|&(particularity, _)| particularity) {
            Some((_, answer)) => Some(Reading::Misses(answer)),
            None => comparisons.iter().find_map(Comparison::other_try),
        }
    }
}
