//! Cuts a line into commands, and each into lower-case words.

use super::{GRAMMAR, way_named, words_of};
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
        let is_portion = |at: usize| matches!(all[at..], ["piece" | "bit" | "one", "of", ..]);
        let meant = (0..all.len()).filter(|&at| !GRAMMAR.is_filler(all[at]) && !is_portion(at));
        meant.map(|at| all[at]).collect()
    }

    /// The whole command that this reply amounts to. A reply that is a command already stays as it is.
    pub fn answering(&self, question: &Question) -> Self {
        let mut words = self.words();
        let is_command = |word: &&str| GRAMMAR.is_verb(word) || way_named(word).is_some();
        match question {
            Question::Which { verb, noun } if matches!(words[..], ["all" | "both"]) => {
                Self::new(&format!("{verb} all {noun}"))
            }
            Question::Which { verb, .. } if !words.first().is_some_and(is_command) => {
                words.retain(|&word| word != "one");
                Self::new(&format!("{verb} {}", words.join(" ")))
            }
            Question::Resign | Question::Restart if words == ["n"] => Self::new("no"),
            _ => self.clone(),
        }
    }
}

/// A full stop or "then" always ends a command. A comma or "and" does so only before a verb or a
/// direction, since otherwise it joins nouns.
pub fn clauses(line: &str) -> Vec<Clause> {
    let line = line.to_lowercase().replace(['\'', '’'], "").replace([',', '&'], " and ");
    let mut found = Vec::new();
    for sentence in line.split(['.', ';', '!', '?']) {
        let mut clause: Vec<&str> = Vec::new();
        let mut joined = false;
        for word in words_of(sentence) {
            let begins = || GRAMMAR.is_verb(word) || way_named(word).is_some();
            if word == "and" || (joined && GRAMMAR.is_filler(word)) {
                joined = true;
                continue;
            }
            if word == "then" || (joined && begins()) {
                found.push(std::mem::take(&mut clause));
            } else if joined && !clause.is_empty() {
                clause.push("and");
            }
            joined = false;
            clause.extend((word != "then").then_some(word));
        }
        found.push(clause);
    }
    let clauses = found.into_iter().map(|words| Clause(words.join(" ")));
    clauses.filter(|clause| !clause.words().is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn and_joins_nouns_but_parts_commands() {
        let cut = clauses("Take axe, gems and KEY, then n,e and look. . then");
        let texts: Vec<_> = cut.iter().map(Clause::text).collect();
        assert_eq!(texts, ["take axe and gems and key", "n", "e", "look"]);
    }
}
