//! Tells of the riddles: their rewards, their hints, the list of them and the dwarf's gossip.

use diskette_shared::text::{capital, count, list};

use crate::{
    parser::{GRAMMAR, is_about, mentions, names_creature, names_thing, room_fits},
    state::Chateau,
    world::{Creature, Riddle, SETTING, Thing},
};

pub fn solved(riddle: Riddle, tool: Option<Thing>) -> String {
    riddle.solved.replace("{tool}", &tool.map(Thing::name).unwrap_or_default())
}

pub fn warm(tool: Thing) -> String {
    naming("You feel sure that the {thing} is the answer here, but not quite like that.", tool)
}

pub fn spurned(riddle: Riddle, thing: Thing) -> String {
    naming(&riddle.spurns, thing)
}

/// Puts an object into a sentence, with a verb that agrees: "the gems are".
fn naming(sentence: &str, thing: Thing) -> String {
    let name = thing.name();
    let mut sentence = sentence.to_owned();
    if name.ends_with('s') {
        for (one, many) in [("is", "are"), ("gets", "get"), ("makes", "make")] {
            sentence = sentence.replace(&format!("{{thing}} {one}"), &format!("{{thing}} {many}"));
        }
    }
    sentence.replace("{thing}", &name)
}

/// What the dwarf has heard about the first of some words that he knows anything of.
fn gossip(topic: &[&str]) -> Option<&'static str> {
    let about = |test: &dyn Fn(&str, Riddle) -> bool| {
        let riddle =
            topic.iter().find_map(|word| Riddle::all().find(|&riddle| test(word, riddle)))?;
        Some(riddle.entry().gossip.as_str())
    };
    let is_its_name = |word: &str, riddle: Riddle| {
        mentions(&riddle.title, word)
            || riddle.creature.is_some_and(|each| names_creature(word, each))
    };
    let is_its_object = |word: &str, riddle: Riddle| {
        riddle.wants().chain(riddle.gives.iter().copied()).any(|thing| names_thing(word, thing))
    };
    let is_its_room = |word: &str, riddle: Riddle| {
        word != "room" && riddle.room.is_some_and(|room| room_fits(room, &[word]) == Some(true))
    };
    let general = || {
        let mut topics = SETTING.topics.iter();
        let found = topics.find(|(nouns, _)| topic.iter().any(|word| mentions(nouns, word)));
        found.map(|(_, answer)| answer.as_str())
    };
    about(&is_its_name)
        .or_else(general)
        .or_else(|| about(&is_its_object))
        .or_else(|| about(&is_about))
        .or_else(|| about(&is_its_room))
}

impl Chateau {
    /// What the dwarf says when he is asked about something, or only spoken to.
    pub(crate) fn dwarf_on(&self, topic: &[&str]) -> &'static str {
        let is_chatter = |word: &str| {
            ["hello", "hi", "tell", "what", "where", "how", "do", "know", "get", "can"]
                .contains(&word)
                || names_creature(word, Creature::dwarf())
        };
        let mut nouns = topic.to_vec();
        nouns.retain(|word| !is_chatter(word));
        if nouns.is_empty() {
            let is_owed = self.riddles_here().next().is_some();
            return if is_owed { &SETTING.greeting } else { &SETTING.greeting_paid };
        }
        // "Me" and "out" are topics, but only when there is no better one.
        let weighty: Vec<_> =
            nouns.iter().copied().filter(|word| !GRAMMAR.is_small(word)).collect();
        gossip(if weighty.is_empty() { &nouns } else { &weighty }).unwrap_or(&SETTING.ignorance)
    }

    /// "3 of 37".
    pub(crate) fn riddle_tally(&self) -> String {
        format!("{} of {}", self.riddles.solved.len(), Riddle::all().count())
    }

    pub(crate) fn reward_told(&self, riddle: Riddle) -> String {
        let described = |thing: &Thing| match thing.value {
            0 => thing.indefinite(),
            value => format!("{} (worth {value})", thing.indefinite()),
        };
        let gifts: Vec<_> = riddle.gives.iter().map(described).collect();
        let gifts =
            if gifts.is_empty() { String::new() } else { format!("You have {}. ", list(&gifts)) };
        format!("{gifts}Riddles solved: {}.", self.riddle_tally())
    }

    /// The riddles that have been met and not solved.
    pub(crate) fn riddles_told(&self) -> String {
        if !self.has_riddles() {
            return "This castle has one puzzle, and he is four feet high. The mode \"riddles\" has many more.".to_owned();
        }
        let mut lines = vec![format!(
            "You have solved {} riddles, with {}.",
            self.riddle_tally(),
            count(self.riddles.hints_taken(), "hint")
        )];
        for (riddle, room) in self.riddles_met() {
            lines.push(format!("Unsolved: {}, in the {}.", riddle.name(), room.name));
        }
        lines.join("\n")
    }

    /// One of a riddle's three hints, counted from 1. The last also says where to get what it takes.
    pub(crate) fn riddle_hint_told(&self, riddle: Riddle, step: u8) -> String {
        let hint = riddle.hints.get(usize::from(step) - 1).cloned().unwrap_or_else(|| {
            let mut missing: Vec<_> =
                riddle.wants().filter(|&thing| !self.pack.holds(thing)).collect();
            if self.is_equipped_for(riddle) {
                missing.clear();
            }
            let errands: Vec<_> = missing.iter().map(|&thing| self.whereabouts(thing)).collect();
            let solution = self.solution_of(riddle);
            if errands.is_empty() {
                format!("Type \"{solution}\".")
            } else {
                format!("First get {}. Then come back, and {solution}.", list(&errands))
            }
        });
        format!("Hint {step} of 3, for {}: {hint}", riddle.name())
    }

    /// A command that solves a riddle, with the object that is carried for it.
    pub(crate) fn solution_of(&self, riddle: Riddle) -> String {
        match (riddle.with.first(), self.tool_for(riddle)) {
            (Some(usual), Some(tool)) => riddle.solution.replace(&usual.name(), &tool.name()),
            _ => riddle.solution.clone(),
        }
    }

    fn whereabouts(&self, thing: Thing) -> String {
        let giver = self.giver_of(thing);
        let from = giver.map(|giver| format!(" from {},", giver.name())).unwrap_or_default();
        let room = self.lying.get(&thing).copied().or_else(|| self.place_of(giver?));
        format!(
            "the {}{from} in the {}",
            thing.name(),
            room.map_or("castle", |room| &room.entry().name)
        )
    }

    /// Warns that a creature here bars the way.
    pub(crate) fn sentry_told(&self) -> Option<String> {
        let sentry = self.monster().filter(|monster| self.riddles.sentries.contains(monster))?;
        Some(format!("{} will let you go back, but no further.", capital(&sentry.title)))
    }
}
