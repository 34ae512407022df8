//! Cuts a line into commands, and each into lower-case words.

use super::{GRAMMAR, is_known_noun, way_named, words_of};
use crate::state::Question;

/// One command of a line.
#[derive(Clone, Debug)]
pub struct Clause(String);

impl Clause {
    pub fn new(text: &str) -> Self {
        Self(words_of(text).collect::<Vec<_>>().join(" "))
    }

    /// Every word, with one space between each and the next.
    pub fn text(&self) -> &str {
        &self.0
    }

    /// The words that carry meaning.
    pub fn words(&self) -> Vec<&str> {
        let all: Vec<_> = words_of(GRAMMAR.past_preamble(&self.0)).collect();
        // Without its second word, this would take the room's only exit.
        if matches!(all[..], ["go" | "move" | "run" | "walk", "around"]) {
            return all;
        }
        let is_portion = |at: usize| matches!(all[at..], ["piece" | "bit" | "one", "of", ..]);
        let meant = (0..all.len()).filter(|&at| !GRAMMAR.is_filler(all[at]) && !is_portion(at));
        meant.map(|at| all[at]).collect()
    }

    /// The whole command that this reply amounts to. A reply that is a command already stays as it is.
    pub fn answering(&self, question: &Question) -> Self {
        let mut words = self.words();
        match question {
            Question::Which { verb, noun } if matches!(words[..], ["all" | "both"]) => {
                Self::new(&format!("{verb} all {noun}"))
            }
            Question::Which { verb, .. }
                if !words.first().is_some_and(|word| begins_command(word)) =>
            {
                words.retain(|&word| word != "one");
                Self::new(&format!("{verb} {}", words.join(" ")))
            }
            Question::Resign | Question::Restart if words == ["n"] => Self::new("no"),
            _ => self.clone(),
        }
    }
}

/// Whether a word in the middle of a line starts a new command. "Seal" does, and "shed" is a shed.
fn begins_command(word: &str) -> bool {
    way_named(word).is_some()
        || (GRAMMAR.is_verb(word) && !(GRAMMAR.is_later_verb(word) && is_known_noun(word)))
}

/// The verb of a command such as "look west". A direction joined to it is looked at too, not walked.
fn verb_of_looking<'a>(clause: &[&'a str]) -> Option<&'a str> {
    way_named(clause.last()?)?;
    let looks = ["look", "l", "examine", "x", "check", "search", "listen"];
    clause.iter().copied().find(|word| GRAMMAR.verb(word).is_some_and(|verb| looks.contains(&verb)))
}

/// "Dwarf, hello" as "tell dwarf hello". Nothing that is said to somebody is a command to the walker.
fn addressed(sentence: &str, is_listener: impl Fn(&str) -> bool) -> Option<Clause> {
    let (name, speech) = sentence.split_once(',')?;
    let name = Clause::new(name);
    let words = name.words();
    let is_call = !begins_command(words.first()?) && is_listener(words.last()?);
    is_call.then(|| Clause::new(&format!("tell {} {speech}", words.join(" "))))
}

/// A full stop or "then" always ends a command. A comma or "and" does so only before a verb or a
/// direction, since otherwise it joins nouns.
pub fn clauses(line: &str, is_listener: impl Fn(&str) -> bool) -> Vec<Clause> {
    let line = line.to_lowercase().replace(['\'', '’'], "");
    let mut found = Vec::new();
    for sentence in line.split(['.', ';', '!', '?']) {
        if let Some(speech) = addressed(sentence, &is_listener) {
            found.push(speech);
            continue;
        }
        let sentence = sentence.replace([',', '&'], " and ");
        let mut clause: Vec<&str> = Vec::new();
        let mut joined = false;
        for word in words_of(&sentence) {
            if word == "and" || (joined && GRAMMAR.is_filler(word)) {
                joined = true;
                continue;
            }
            if word == "then" || (joined && begins_command(word)) {
                let looking = verb_of_looking(&clause).filter(|_| way_named(word).is_some());
                found.push(Clause(std::mem::take(&mut clause).join(" ")));
                clause.extend(looking);
            } else if joined && !clause.is_empty() {
                clause.push("and");
            }
            joined = false;
            clause.extend((word != "then").then_some(word));
        }
        found.push(Clause(clause.join(" ")));
    }
    found.retain(|clause| !clause.words().is_empty());
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn and_joins_nouns_but_parts_commands() {
        let cut = clauses("Take axe, gems and KEY, then n,e and look. . then", |_| false);
        let texts: Vec<_> = cut.iter().map(Clause::text).collect();
        assert_eq!(texts, ["take axe and gems and key", "n", "e", "look"]);
    }
}
