//! What the parser says when it does not follow.

use diskette_shared::text;

use crate::parser::{Act, GRAMMAR, likely_slip};

pub const NO_WORDS: &str = "Say what you want to do, such as \"look\" or \"help\".";
pub const TOO_LONG: &str = "That is more than I can follow in one breath.";
pub const REST_DROPPED: &str = "(The rest will have to wait.)";
pub const NOTHING_TO_REPEAT: &str = "You have done nothing yet that bears repeating.";
pub const BUT_WHAT: &str = "All but what? Try \"drop all but key\".";
pub const SWAP_WHAT: &str =
    "Name one thing in your pack and one on the floor: \"swap this for that\".";
pub const SHOW_WHAT: &str = "Name something that you are carrying, to show.";
pub const LEAVES_NOTHING: &str = "That leaves nothing.";
pub const ONE_AT_A_TIME: &str = "One thing at a time, for that. Name it.";
pub const OOPS: &str = "No harm done: a slip costs nothing, so type the line again. To take back a move, type \"undo\".";
pub const VERBOSE: &str = "Each room will be described in full on every visit.";
pub const BRIEF: &str =
    "A room will be described in full on the first visit, and when you \"look\".";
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

pub fn unknown_verb(word: &str) -> String {
    // A guess must not hand over the answer to the dwarf, unless the player nearly had it.
    let payments = GRAMMAR.verbs_for(Act::Pay);
    let is_fair =
        |verb: &&str| verb.len() > 2 && (!payments.contains(verb) || word.starts_with(&verb[..1]));
    match likely_slip(word, GRAMMAR.offered().chain(GRAMMAR.verbs().filter(is_fair))) {
        None => format!("{} \"Help\" lists the usual verbs.", unknown(word, None)),
        guess => unknown(word, guess),
    }
}

pub fn unknown_noun<'a>(word: &str, seen: impl Iterator<Item = &'a str>) -> String {
    unknown(word, likely_slip(word, seen))
}

pub fn needs_verb<'a>(word: &str, verbs: impl Iterator<Item = &'a str>) -> String {
    let advice = match likely_slip(word, verbs) {
        Some(guess) => format!("Did you mean \"{guess}\"?"),
        None => {
            "Begin with what you want to do, such as \"take\", \"examine\" or \"go to\".".into()
        }
    };
    format!("I know {}, but not as a verb. {advice}", quoted(word))
}

pub fn muddled(verb: &str, words: &[&str]) -> String {
    match words.iter().find(|word| GRAMMAR.is_preposition(word)) {
        Some(word) => {
            format!("I can make nothing of \"{word}\" after \"{verb}\". Try it another way.")
        }
        None => format!("I followed you as far as \"{verb}\". Try it more simply."),
    }
}

pub fn pronouns(it: Option<&str>) -> String {
    match it {
        Some(it) => {
            format!("\"It\" or \"them\" is the {it}. \"Him\" or \"her\" is whoever is in the room.")
        }
        None => "You have not named anything yet for \"it\" to stand for.".to_owned(),
    }
}

pub fn really_all(verb: &str, names: &[String]) -> String {
    format!("{} the {}?", text::capital(verb), text::list(names))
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
