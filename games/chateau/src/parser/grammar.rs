//! Matches a clause against the sentence forms of `data/grammar.toml`.

use std::{collections::BTreeSet, sync::LazyLock};

use serde::Deserialize;

use super::{Way, abbreviates, way_named, words_of};
use crate::world::read;

pub static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| read(include_str!("../../data/grammar.toml")));

/// What a sentence asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Walk,
    Climb,
    Visit,
    Back,
    Out,
    Wait,
    Take,
    Drop,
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
    Talk,
    Say,
    Meddle,
    Caper,
    Look,
    Peer,
    Examine,
    Sense,
    Exits,
    Inventory,
    Attributes,
    Score,
    Map,
    Hint,
    Help,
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
    pub verb: &'a str,
    pub way: Option<Way>,
    pub thing: &'a [&'a str],
    pub other: &'a [&'a str],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grammar {
    filler: BTreeSet<String>,
    preambles: Vec<String>,
    offer: Vec<String>,
    forms: Vec<(Act, Form)>,
}

#[derive(Deserialize)]
#[serde(from = "String")]
struct Form(Vec<Part>);

enum Part {
    AnyOf(Vec<String>),
    Way,
    Thing,
    Other,
}

impl From<String> for Form {
    fn from(form: String) -> Self {
        let parts = form.split(' ').map(|part| match part {
            "WAY" => Part::Way,
            "THING" => Part::Thing,
            "OTHER" => Part::Other,
            words => Part::AnyOf(words.split('|').map(str::to_owned).collect()),
        });
        Self(parts.collect())
    }
}

impl Grammar {
    pub fn is_filler(&self, word: &str) -> bool {
        self.filler.contains(word)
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

    /// Every word that can begin a sentence, with what it asks for.
    pub fn verbs(&self) -> impl Iterator<Item = (&str, Act)> {
        self.forms.iter().flat_map(|(act, Form(parts))| {
            let words = if let Some(Part::AnyOf(words)) = parts.first() { &words[..] } else { &[] };
            words.iter().map(|word| (word.as_str(), *act))
        })
    }

    pub fn is_verb(&self, word: &str) -> bool {
        self.verbs().any(|(verb, _)| verb == word)
    }

    /// Whether any form has this word, at its start or inside it.
    pub fn knows(&self, word: &str) -> bool {
        let mut parts = self.forms.iter().flat_map(|(_, Form(parts))| parts);
        parts.any(|part| matches!(part, Part::AnyOf(words) if words.iter().any(|w| w == word)))
    }

    /// The verb or direction that a first word stands for, in full.
    pub fn verb<'a>(&'a self, word: &'a str) -> Option<&'a str> {
        if self.is_verb(word) || way_named(word).is_some() {
            return Some(word);
        }
        self.verbs().map(|(verb, _)| verb).find(|verb| abbreviates(word, verb))
    }

    /// The first form that fits. The first of `words` must have been spelt out by [`Self::verb`].
    pub fn parse<'a>(&self, words: &'a [&'a str]) -> Option<Sentence<'a>> {
        let verb = words.first()?;
        self.forms.iter().find_map(|&(act, Form(ref parts))| {
            fit(parts, words, Sentence { act, verb, way: None, thing: &[], other: &[] })
        })
    }
}

fn fit<'a>(parts: &[Part], words: &'a [&'a str], so_far: Sentence<'a>) -> Option<Sentence<'a>> {
    let Some((part, later)) = parts.split_first() else {
        return words.is_empty().then_some(so_far);
    };
    match part {
        Part::AnyOf(allowed) => {
            let (word, rest) = words.split_first()?;
            allowed.iter().any(|each| each == word).then(|| fit(later, rest, so_far))?
        }
        Part::Way => {
            let (word, rest) = words.split_first()?;
            fit(later, rest, Sentence { way: Some(way_named(word)?), ..so_far })
        }
        Part::Thing | Part::Other => {
            let shortest = usize::from(!later.is_empty());
            (shortest..=words.len()).find_map(|length| {
                let (phrase, rest) = words.split_at(length);
                let filled = match part {
                    Part::Thing => Sentence { thing: phrase, ..so_far },
                    _ => Sentence { other: phrase, ..so_far },
                };
                fit(later, rest, filled)
            })
        }
    }
}
