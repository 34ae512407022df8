//! From a typed line to what it means: clauses, then a sentence, then the things that it names.

mod clauses;
mod grammar;
mod nouns;
mod riddles;
mod slips;
mod terms;

pub use clauses::{Clause, clauses};
pub use grammar::{Act, GRAMMAR, Sentence};
pub use nouns::{Noun, is_known_noun, is_known_part, names_creature, names_thing, room_fits};
pub use riddles::{Reading, Wording, is_about};
pub use slips::likely_slip;
pub use terms::{Way, attributes_named, is_stairs, way_named};

/// The words of a text, as the parser would split them, in their own case.
pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether two words are the same noun, in the singular or the plural.
fn same_noun(one: &str, other: &str) -> bool {
    let plural_of = |many: &str, single: &str| {
        let stem = many.get(..single.len()).is_some_and(|stem| stem.eq_ignore_ascii_case(single));
        stem && matches!(&many[single.len()..], "" | "s" | "es")
    };
    plural_of(one, other) || plural_of(other, one)
}

/// Whether a text has this noun in it.
pub fn mentions(text: &str, word: &str) -> bool {
    // Most words are told apart by their length alone, which is much the cheaper test.
    words_of(text).any(|each| each.len().abs_diff(word.len()) <= 2 && same_noun(word, each))
}

/// Whether `typed` is the start of `word`, and at least the three letters that sufficed in 1983.
fn abbreviates(typed: &str, word: &str) -> bool {
    typed.len() >= 3
        && word.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed))
}
