//! Matches a clause against the sentence forms of `data/grammar.toml`.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use serde::Deserialize;

use super::{Way, abbreviates, way_named, words_of};
use crate::world::read;

pub static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| read::<Grammar>(include_str!("../../data/grammar.toml")).indexed());

/// What a sentence asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Walk,
    Climb,
    Visit,
    Back,
    Out,
    Leave,
    Wait,
    Take,
    Drop,
    Stow,
    Swap,
    Throw,
    Break,
    Unlock,
    Open,
    Search,
    Read,
    Drink,
    Use,
    Attack,
    Pay,
    Show,
    Talk,
    Say,
    Meddle,
    Caper,
    Look,
    Peer,
    Examine,
    Under,
    Sense,
    Exits,
    Inventory,
    Attributes,
    Score,
    Map,
    Hint,
    Help,
    Riddles,
    Pronouns,
    Aside,
    Verbose,
    Brief,
    Oops,
    Again,
    Yes,
    No,
    Resign,
    Restart,
    Undo,
    Redo,
    Save,
    Restore,
    Quit,
}

/// A clause that fits a form. Its noun phrases have not been looked up yet.
#[derive(Clone, Copy, Debug)]
pub struct Sentence<'a> {
    pub act: Act,
    /// The verb that the sentence amounts to: "wear", for "put it on".
    pub verb: &'a str,
    pub way: Option<Way>,
    pub thing: &'a [&'a str],
    pub other: &'a [&'a str],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grammar {
    filler: BTreeSet<String>,
    prepositions: BTreeSet<String>,
    small_words: BTreeSet<String>,
    preambles: Vec<String>,
    offer: Vec<String>,
    forms: Vec<(Act, Form)>,
    later_forms: Vec<(Act, Form)>,
    synonyms: BTreeMap<String, String>,
    families: BTreeMap<String, String>,
    /// Every word that can begin a sentence.
    #[serde(skip)]
    verbs: BTreeMap<String, Verb>,
}

struct Verb {
    /// The word as the forms spell it, which differs for a synonym.
    spelling: String,
    /// Whether the rules of 1983 do not know it.
    is_later: bool,
}

#[derive(Deserialize)]
#[serde(from = "String")]
struct Form {
    parts: Vec<Part>,
    /// The verb that it amounts to, if that is not its first word.
    means: Option<String>,
}

enum Part {
    AnyOf(Vec<String>),
    Way,
    Preposition,
    /// The first phrase of a sentence, or the `other`. Only a `free` one may hold a preposition.
    Phrase {
        other: bool,
        free: bool,
    },
}

impl From<String> for Form {
    fn from(form: String) -> Self {
        let (form, means) = match form.split_once(" = ") {
            Some((form, means)) => (form, Some(means.to_owned())),
            None => (form.as_str(), None),
        };
        let parts = form.split(' ').map(|part| match part {
            "WAY" => Part::Way,
            "PREP" => Part::Preposition,
            "THING" => Part::Phrase { other: false, free: false },
            "OTHER" => Part::Phrase { other: true, free: false },
            "REST" => Part::Phrase { other: false, free: true },
            "TOPIC" => Part::Phrase { other: true, free: true },
            words => Part::AnyOf(words.split('|').map(str::to_owned).collect()),
        });
        Self { parts: parts.collect(), means }
    }
}

impl Form {
    fn verbs(&self) -> impl Iterator<Item = &str> {
        let words =
            if let Some(Part::AnyOf(words)) = self.parts.first() { &words[..] } else { &[] };
        words.iter().map(String::as_str)
    }
}

impl Grammar {
    fn indexed(mut self) -> Self {
        let mut verbs = BTreeMap::new();
        let mut add = |word: &str, spelling: &str, is_later| {
            verbs
                .entry(word.to_owned())
                .or_insert(Verb { spelling: spelling.to_owned(), is_later });
        };
        for word in self.first_verbs() {
            add(word, word, false);
        }
        for word in self.later_forms.iter().flat_map(|(_, form)| form.verbs()) {
            add(word, word, true);
        }
        for (spelling, synonyms) in &self.synonyms {
            for word in synonyms.split(' ') {
                add(word, spelling, true);
            }
        }
        self.verbs = verbs;
        self
    }

    pub fn is_filler(&self, word: &str) -> bool {
        self.filler.contains(word)
    }

    pub fn is_preposition(&self, word: &str) -> bool {
        self.prepositions.contains(word)
    }

    /// Whether a word only joins or points, and names nothing itself.
    pub fn is_small(&self, word: &str) -> bool {
        self.is_preposition(word) || self.small_words.contains(word)
    }

    /// Whether `name` is this verb, or a family of verbs that has it.
    pub fn covers(&self, name: &str, verb: &str) -> bool {
        self.families.get(name).map_or(name, String::as_str).split(' ').any(|each| each == verb)
    }

    /// A clause without its "I want to" or the like.
    pub fn past_preamble<'a>(&self, clause: &'a str) -> &'a str {
        let begins_command = |rest: &&str| {
            words_of(rest)
                .next()
                .is_some_and(|word| self.is_verb(word) || way_named(word).is_some())
        };
        let rests = self.preambles.iter().filter_map(|words| clause.strip_prefix(words.as_str()));
        rests.filter_map(|rest| rest.strip_prefix(' ')).find(begins_command).unwrap_or(clause)
    }

    /// The common verbs and the directions, for Tab.
    pub fn offered(&self) -> impl Iterator<Item = &str> {
        self.offer.iter().map(String::as_str)
    }

    fn all_forms(&self) -> impl Iterator<Item = &(Act, Form)> {
        self.forms.iter().chain(&self.later_forms)
    }

    /// The verbs that may be cut short, and that the rules of 1983 know.
    fn first_verbs(&self) -> impl Iterator<Item = &str> {
        self.forms.iter().flat_map(|(_, form)| form.verbs())
    }

    /// Every word that can begin a sentence.
    pub fn verbs(&self) -> impl Iterator<Item = &str> {
        self.verbs.keys().map(String::as_str)
    }

    /// The verbs that the forms of one act amount to.
    pub fn verbs_for(&self, act: Act) -> Vec<&str> {
        let mut verbs = Vec::new();
        for (_, form) in self.all_forms().filter(|(each, _)| *each == act) {
            match &form.means {
                Some(verb) => verbs.push(verb.as_str()),
                None => verbs.extend(form.verbs()),
            }
        }
        verbs
    }

    pub fn is_verb(&self, word: &str) -> bool {
        self.verbs.contains_key(word)
    }

    /// Whether a word is a verb that the rules of 1983 do not know.
    pub fn is_later_verb(&self, word: &str) -> bool {
        self.verbs.get(word).is_some_and(|verb| verb.is_later)
    }

    /// Whether any form has this word, at its start or inside it.
    pub fn knows(&self, word: &str) -> bool {
        let mut parts = self.all_forms().flat_map(|(_, form)| &form.parts);
        self.is_preposition(word)
            || self.is_verb(word)
            || parts
                .any(|part| matches!(part, Part::AnyOf(words) if words.iter().any(|w| w == word)))
    }

    /// The verb or direction that a first word stands for, as the forms spell it.
    pub fn verb<'a>(&'a self, word: &'a str) -> Option<&'a str> {
        if let Some(verb) = self.verbs.get(word) {
            return Some(&verb.spelling);
        }
        if way_named(word).is_some() {
            return Some(word);
        }
        self.first_verbs().find(|verb| abbreviates(word, verb))
    }

    /// The first form that fits. The first of `words` must have been spelt out by [`Self::verb`].
    pub fn parse<'a>(&'a self, words: &'a [&'a str]) -> Option<Sentence<'a>> {
        let first = words.first()?;
        self.all_forms().find_map(|(act, form)| {
            let verb = form.means.as_deref().unwrap_or(first);
            self.fit(
                &form.parts,
                words,
                Sentence { act: *act, verb, way: None, thing: &[], other: &[] },
            )
        })
    }

    fn fit<'a>(
        &self,
        parts: &[Part],
        words: &'a [&'a str],
        so_far: Sentence<'a>,
    ) -> Option<Sentence<'a>> {
        let Some((part, later)) = parts.split_first() else {
            return words.is_empty().then_some(so_far);
        };
        if let Part::Phrase { other, free } = *part {
            let shortest = usize::from(!later.is_empty());
            let longest =
                words.iter().take_while(|word| free || !self.is_preposition(word)).count();
            return (shortest..=longest).find_map(|length| {
                let (phrase, rest) = words.split_at(length);
                let filled = if other {
                    Sentence { other: phrase, ..so_far }
                } else {
                    Sentence { thing: phrase, ..so_far }
                };
                self.fit(later, rest, filled)
            });
        }
        let (word, rest) = words.split_first()?;
        match part {
            Part::AnyOf(allowed) if allowed.iter().any(|each| each == word) => {
                self.fit(later, rest, so_far)
            }
            Part::Preposition if self.is_preposition(word) => self.fit(later, rest, so_far),
            Part::Way => self.fit(later, rest, Sentence { way: Some(way_named(word)?), ..so_far }),
            _ => None,
        }
    }
}
