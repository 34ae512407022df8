//! The sentences of `data/phrases.toml` and `data/tellings`.

use std::{collections::BTreeMap, sync::LazyLock};

use diskette_shared::text;

use crate::rules::Stone;

/// Ways of saying one thing, by section and then by key.
type Phrases = BTreeMap<String, BTreeMap<String, Vec<String>>>;

/// The sentences of the first wording, some of which are still in use.
pub static FIRST: LazyLock<Phrases> =
    LazyLock::new(|| parse(include_str!("../../data/phrases.toml")));

pub static TELLINGS: LazyLock<Phrases> = LazyLock::new(|| {
    parse(concat!(
        include_str!("../../data/tellings/joins.toml"),
        include_str!("../../data/tellings/freyr.toml"),
        include_str!("../../data/tellings/hagal.toml"),
        include_str!("../../data/tellings/tyr.toml"),
    ))
});

fn parse(file: &str) -> Phrases {
    toml::from_str(file).expect("the phrases are built in, and the tests read them")
}

/// Every way of saying something.
pub fn ways(section: &str, key: &str) -> Vec<&'static str> {
    let lists = [&FIRST, &TELLINGS].into_iter().filter_map(|file| file.get(section)?.get(key));
    lists.flatten().map(String::as_str).collect()
}

/// The section for what a stone means, lying as it does: `fehu_upright`.
pub fn section_of(stone: Stone) -> String {
    format!("{}_{}", stone.rune.lore().id, stone.rune.counts_as(stone.lie()))
}

/// A sentence with each `{blank}` and `{Blank}` filled in.
pub fn fill(sentence: &str, blanks: &[(&str, &str)]) -> String {
    let mut filled = sentence.to_owned();
    for (blank, words) in blanks {
        if !filled.contains(&blank[1..]) {
            continue;
        }
        filled = filled
            .replace(&format!("{{{blank}}}"), words)
            .replace(&format!("{{{}}}", text::capital(blank)), &text::capital(words));
    }
    filled
}

/// One way of telling a meaning.
#[derive(Clone, Copy)]
pub struct Telling {
    pub sense: &'static str,
    pub counsel: &'static str,
    /// A clause that recalls the sense.
    pub refrain: &'static str,
}

/// Every telling of what a stone means. The first is the one in the book.
pub fn tellings(stone: Stone) -> Vec<Telling> {
    let book = stone.meaning();
    let mut tellings =
        vec![Telling { sense: &book.sense, counsel: &book.counsel, refrain: &book.refrain }];
    for line in ways(&section_of(stone), "tellings") {
        if let [sense, counsel, refrain] = line.split(" | ").collect::<Vec<_>>()[..] {
            tellings.push(Telling { sense, counsel, refrain });
        }
    }
    tellings
}
