//! Finds what a noun phrase means among the things in sight.

use super::{abbreviates, mentions, same_noun, way_named, words_of};
use crate::{
    state::Chateau,
    world::{Creature, Room, STORY, Scenery, Thing},
};

/// Something in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Thing(Thing),
    Creature(Creature),
    Lock,
    Note,
    Pack,
    /// Part of a room, with what examining it says.
    Scenery(&'static str),
}

/// How well a word names something, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is only a word of the description, as "dry" is for the fountain.
    Describes,
    StartsSynonym,
    StartsLaterName,
    /// The original knew an object by three letters of its first word, so that word comes first.
    StartsFirstName,
    Synonym,
    Name,
}

struct Candidate {
    noun: Noun,
    name: &'static str,
    synonyms: [&'static str; 2],
    description: [&'static str; 2],
}

impl Candidate {
    fn thing(thing: Thing) -> Self {
        let entry = thing.entry();
        let synonyms = [&entry.also, ""];
        let description = [&entry.text, entry.article.as_deref().unwrap_or_default()];
        Self { noun: Noun::Thing(thing), name: thing.key(), synonyms, description }
    }

    fn creature(creature: Creature) -> Self {
        let entry = creature.entry();
        Self {
            noun: Noun::Creature(creature),
            name: &entry.name,
            synonyms: [&entry.also, "monster creature beast foe enemy"],
            description: [&entry.text, &entry.here],
        }
    }

    fn fixture(noun: Noun, nouns: &'static str, text: &'static str) -> Self {
        Self { noun, name: "", synonyms: [nouns, ""], description: [text, ""] }
    }

    fn scenery(scenery: &'static Scenery) -> impl Iterator<Item = Self> {
        scenery.iter().map(|(nouns, text)| Self::fixture(Noun::Scenery(text), nouns, text))
    }

    fn naming(&self, word: &str) -> Option<Fit> {
        let mut synonyms = self.synonyms.into_iter().flat_map(words_of);
        if words_of(self.name).any(|name| name.eq_ignore_ascii_case(word)) {
            Some(Fit::Name)
        } else if synonyms.any(|synonym| same_noun(word, synonym)) {
            Some(Fit::Synonym)
        } else if let Some(place) = words_of(self.name).position(|name| abbreviates(word, name)) {
            Some(if place == 0 { Fit::StartsFirstName } else { Fit::StartsLaterName })
        } else {
            let starts = words_of(self.synonyms[0]).any(|synonym| abbreviates(word, synonym));
            // "Key" is a word of its own, and not short for "keyhole".
            let is_whole =
                || Thing::of_1983().any(|thing| words_of(thing.key()).any(|w| w == word));
            (starts && self.name.is_empty() && !is_whole()).then_some(Fit::StartsSynonym)
        }
    }

    fn mentions(&self, word: &str) -> bool {
        self.description.iter().any(|text| mentions(text, word))
    }

    /// The last word must name it, and any others must at least describe it. Only fixtures may
    /// borrow words from the room, or the kitchen's silver lock would make any key a silver one.
    fn fit(&self, phrase: &[&str], game: &Chateau) -> Option<(Fit, u32)> {
        let (last, others) = phrase.split_last()?;
        let (head, mut total) = (self.naming(last)?, 0);
        for word in others {
            let placed = || way_named(word).is_some() || game.room_mentions(word);
            let of_room = || self.name.is_empty() && placed();
            let describes = || (self.mentions(word) || of_room()).then_some(Fit::Describes);
            total += self.naming(word).or_else(describes)? as u32;
        }
        Some((head, total))
    }
}

/// The candidates that fit best. Only objects can tie: of anything else the first is meant.
fn best(candidates: impl Iterator<Item = Candidate>, phrase: &[&str], game: &Chateau) -> Vec<Noun> {
    let fitting: Vec<_> =
        candidates.filter_map(|each| Some((each.fit(phrase, game)?, each.noun))).collect();
    let top = fitting.iter().map(|&(fit, _)| fit).max();
    let mut tied: Vec<_> =
        fitting.into_iter().filter(|&(fit, _)| Some(fit) == top).map(|(_, noun)| noun).collect();
    let things = tied.iter().take_while(|noun| matches!(noun, Noun::Thing(_))).count();
    tied.truncate(things.max(1));
    tied
}

/// Whether a word is one of an object's names, in full.
pub fn names_thing(word: &str, thing: Thing) -> bool {
    mentions(thing.key(), word) || mentions(&thing.also, word)
}

/// Whether a word is one of a creature's own names, in full.
pub fn names_creature(word: &str, creature: Creature) -> bool {
    mentions(&creature.name, word) || mentions(&creature.also, word)
}

fn objects_and_creatures() -> impl Iterator<Item = Candidate> {
    Thing::of_1983().map(Candidate::thing).chain(Creature::all().map(Candidate::creature))
}

/// Whether a word names anything at all, in sight or not.
pub fn is_known_noun(word: &str) -> bool {
    let scenery = Room::all().map(|room| &room.entry().scenery).chain([&STORY.scenery]);
    let mut candidates = objects_and_creatures().chain(scenery.flat_map(Candidate::scenery));
    ["lock", "note", "pack"].contains(&word)
        || candidates.any(|each| each.naming(word) > Some(Fit::StartsSynonym))
        || Room::all().any(|room| room_fits(room, &[word]) == Some(true))
}

/// Whether a word is used in describing any object or creature, as "ribbon" is of the wolf.
pub fn is_known_part(word: &str) -> bool {
    objects_and_creatures().any(|each| each.mentions(word))
}

/// Whether a phrase names a room, and if so whether by whole words.
pub fn room_fits(room: Room, phrase: &[&str]) -> Option<bool> {
    let names = || words_of(room.key()).chain(words_of(&room.entry().label));
    let whole = |word: &&str| names().any(|name| name.eq_ignore_ascii_case(word));
    let part = |word: &&str| names().any(|name| abbreviates(word, name) || same_noun(word, name));
    phrase.iter().all(part).then(|| phrase.iter().all(whole))
}

impl Chateau {
    /// What the riddles here have added to the room, solved or not.
    fn scenery_of_riddles(&self) -> impl Iterator<Item = &'static Scenery> {
        let open = self.riddles_here().map(|riddle| &riddle.entry().scenery);
        open.chain(self.changes_here().map(|change| &change.scenery))
    }

    /// Everything in sight, the most particular first.
    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let room = self.room.entry();
        let lock = room.lock.as_deref().filter(|_| self.is_locked());
        let note_is_here = self.things_here().any(Thing::is_chest) && self.has_seen_note();
        (self.things_here().chain(self.pack.things()).map(Candidate::thing))
            .chain(self.creature_in(self.room).map(Candidate::creature))
            .chain(lock.map(|text| Candidate::fixture(Noun::Lock, "lock keyhole door gate", text)))
            .chain(note_is_here.then(|| Candidate::fixture(Noun::Note, "note", "")))
            .chain(self.scenery_of_riddles().flat_map(Candidate::scenery))
            .chain(Candidate::scenery(&room.scenery))
            .chain([Candidate::fixture(Noun::Pack, "pack rucksack backpack bag", "")])
            .chain(Candidate::scenery(&STORY.scenery))
    }

    /// What a phrase may mean among all that is in sight.
    pub(crate) fn meanings(&self, phrase: &[&str]) -> Vec<Noun> {
        // The mirror that a riddle is about comes before the one in the pack.
        let mut featured = self.scenery_of_riddles().flatten();
        match featured.find(
            |(nouns, _)| matches!(phrase, [word] if words_of(nouns).any(|noun| noun == *word)),
        ) {
            Some((_, text)) => vec![Noun::Scenery(text)],
            None => best(self.candidates(), phrase, self),
        }
    }

    /// What a phrase may mean among these objects alone.
    pub(crate) fn meanings_among(&self, things: &[Thing], phrase: &[&str]) -> Vec<Thing> {
        let nouns = best(things.iter().copied().map(Candidate::thing), phrase, self);
        things.iter().copied().filter(|&thing| nouns.contains(&Noun::Thing(thing))).collect()
    }

    /// What has these words in its description, as the sword has "tassel". The name of an object
    /// or a creature that is elsewhere is never taken so.
    pub(crate) fn whole_with_part(&self, phrase: &[&str]) -> Option<Noun> {
        let owner = self.candidates().find(|each| phrase.iter().all(|word| each.mentions(word)))?;
        let last = phrase.last()?;
        let names_another = |other: Candidate| {
            words_of(other.name).last().is_some_and(|name| name.eq_ignore_ascii_case(last))
        };
        let is_anatomy = matches!(owner.noun, Noun::Creature(_));
        (is_anatomy || !objects_and_creatures().any(names_another)).then_some(owner.noun)
    }

    /// Whether the room's own words include this one.
    pub(crate) fn room_mentions(&self, word: &str) -> bool {
        self.room.passages().any(|text| mentions(text, word))
            || self.riddles_here().any(|riddle| mentions(&riddle.clue, word))
            || self
                .changes_here()
                .flat_map(|change| [&change.text, &change.here])
                .flatten()
                .any(|text| mentions(text, word))
    }

    /// The nouns that the player has been told of here, for Tab and for guessing at slips.
    pub(crate) fn nouns_in_sight(&self) -> Vec<String> {
        let mut nouns = Vec::new();
        for candidate in self.candidates() {
            nouns.extend(words_of(candidate.name).map(str::to_lowercase));
            let told = words_of(candidate.synonyms[0]).filter(|word| self.room_mentions(word));
            nouns.extend(told.map(str::to_owned));
        }
        nouns
    }
}
