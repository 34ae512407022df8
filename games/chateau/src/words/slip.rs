//! What the parser says when it does not follow.

use diskette_shared::text;

use crate::parser::{Act, GRAMMAR};

pub const NO_WORDS: &str = "Say what you want to do, such as \"look\" or \"help\".";
pub const TOO_LONG: &str = "That is more than I can follow in one breath.";
pub const REST_DROPPED: &str = "(The rest will have to wait.)";
pub const NOTHING_TO_REPEAT: &str = "You have done nothing yet that bears repeating.";
pub const BUT_WHAT: &str = "All but what? Try \"drop all but key\".";
pub const SWAP_WHAT: &str =
    "Name one thing in your pack and one on the floor: \"swap this for that\".";
pub const LEAVES_NOTHING: &str = "That leaves nothing.";
pub const ONE_AT_A_TIME: &str = "One thing at a time, for that. Name it.";
pub const WHICH_WAY: &str = "Which way?";
pub const ONE_WAY_AT_A_TIME: &str =
    "One direction at a time. To take several steps, put full stops between them: \"n. e\".";

fn quoted(typed: &str) -> String {
    format!("\"{}\"", text::fit(&typed.chars().take(60).collect::<String>(), 30))
}

fn unknown(word: &str, guess: Option<&str>) -> String {
    let guess = guess.map(|guess| format!(" Did you mean \"{guess}\"?")).unwrap_or_default();
    format!("I do not know the word {}.{guess}", quoted(word))
}

/// A guess worth making. Two slips that include the first letter make another word, not a typo.
fn guess<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let is_near = |known: &&str| {
        known.chars().next() == word.chars().next() || strsim::damerau_levenshtein(word, known) == 1
    };
    text::nearest(word, known.filter(is_near))
}

pub fn unknown_verb(word: &str) -> String {
    // A guess must not hand over the answer to the dwarf, unless the player nearly had it.
    let fair = |&(verb, act): &(&str, Act)| {
        verb.len() > 2 && (act != Act::Pay || word.starts_with(&verb[..1]))
    };
    let verbs = GRAMMAR.offered().chain(GRAMMAR.verbs().filter(fair).map(|(verb, _)| verb));
    if let Some(guess) = guess(word, verbs) {
        return unknown(word, Some(guess));
    }
    let distance = |verb: &&str| strsim::damerau_levenshtein(word, verb);
    let nearest = GRAMMAR.offered().min_by_key(distance).unwrap_or_default();
    format!("{} The nearest I have is \"{nearest}\"; \"help\" lists more.", unknown(word, None))
}

pub fn unknown_noun<'a>(word: &str, seen: impl Iterator<Item = &'a str>) -> String {
    unknown(word, guess(word, seen))
}

pub fn needs_verb<'a>(word: &str, verbs: impl Iterator<Item = &'a str>) -> String {
    let advice = match guess(word, verbs) {
        Some(guess) => format!("Did you mean \"{guess}\"?"),
        None => {
            "Begin with what you want to do, such as \"take\", \"examine\" or \"go to\".".into()
        }
    };
    format!("I know {}, but not as a verb. {advice}", quoted(word))
}

pub fn muddled(verb: &str) -> String {
    format!("I followed you as far as \"{verb}\". Try it more simply.")
}

pub fn alone(verb: &str) -> String {
    format!("\"{}\" needs a line to itself.", text::capital(verb))
}

pub fn repeating(command: &str) -> String {
    format!("({command})")
}

pub fn not_here(phrase: &str) -> String {
    format!("You see no {} here.", text::fit(phrase, 40))
}

pub fn no_antecedent(pronoun: &str) -> String {
    format!("I am not sure what \"{pronoun}\" is. Name it.")
}

pub fn what(verb: &str) -> String {
    format!("What do you want to {verb}?")
}

pub fn which(verb: &str, names: &[String]) -> String {
    let (last, others) = names.split_last().map_or(("", names), |(last, rest)| (last, rest));
    format!("Which do you want to {verb}: the {} or the {last}?", others.join(", the "))
}
