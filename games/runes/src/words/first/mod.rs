//! The first wording, with one telling for each meaning. No new cast has it, but those that were
//! saved with it are still told so, word for word. Nothing here may change what is said.

mod closing;
mod relation;
mod teller;

use self::{closing::closing, relation::Relation, teller::Teller};
use super::{
    Passage, Reading,
    compass::{bearing, side},
};
use crate::rules::{Cast, Importance, Rune, Stone};

pub fn reading(cast: &Cast) -> Reading {
    let teller = &mut Teller::of(cast);
    let passage = |(place, stone)| Passage {
        stone,
        preface: None,
        meaning: meaning(stone, place == 0),
        remark: Some(weight(teller, stone)),
        company: company(teller, cast, stone),
        refrain: &stone.meaning().refrain,
    };
    Reading {
        passages: cast.reading_order().into_iter().enumerate().map(passage).collect(),
        closing: closing(teller, cast),
        parting: teller.say("verdict", &cast.verdict().to_string(), &[]),
    }
}

/// A slight stone gives no counsel, unless it leads the reading.
fn meaning(stone: Stone, leads: bool) -> String {
    let meaning = stone.meaning();
    if leads || stone.square.importance() != Importance::Slight {
        format!("{} {}", meaning.sense, meaning.counsel)
    } else {
        meaning.sense.clone()
    }
}

fn weight(teller: &mut Teller, stone: Stone) -> String {
    let face = if stone.face_up { "up" } else { "down" };
    if stone.rune == Rune::BLANK {
        return teller.say("blank", face, &[]);
    }
    let importance = match stone.square.importance() {
        Importance::Heart => "heart",
        Importance::Strong => "strong",
        Importance::Slight => "slight",
    };
    let key = format!("{}_{face}", stone.meaning().omen);
    teller.say(importance, &key, &[("bearing", bearing(stone.square))])
}

fn company(teller: &mut Teller, cast: &Cast, stone: Stone) -> Option<String> {
    // It is no news that the only stone of a cast has no neighbours.
    if cast.stands_alone(stone) && cast.stones.len() > 1 {
        let key = if teller.has_said("aside", "alone") { "alone_again" } else { "alone" };
        return Some(teller.say("aside", key, &[("rune", &stone.rune.lore().called)]));
    }
    let mut sentences = Vec::new();
    for other in cast.partners(stone) {
        sentences.push(relation(teller, stone, other));
        if stone.is_kin_to(other) {
            sentences.push(teller.say("aside", "kin", &[]));
        }
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn relation(teller: &mut Teller, stone: Stone, other: Stone) -> String {
    let key = match Relation::between(stone, other) {
        Relation::Unsettled => "unsettled",
        Relation::HoldBack => "hold_back",
        Relation::Strengthen => "strengthen",
        Relation::Feed => "feed",
        Relation::PullAgainst => "pull_against",
    };
    let (mine, theirs) = (stone.meaning().refrain.as_str(), other.meaning().refrain.as_str());
    let blanks = [
        ("rune", stone.rune.lore().called.as_str()),
        ("other", other.rune.lore().called.as_str()),
        ("side", side(stone.square, other.square)),
        ("mine", mine),
        ("theirs", theirs),
        ("known", if stone.rune == Rune::BLANK { theirs } else { mine }),
    ];
    teller.say("relation", key, &blanks)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use diskette_shared::Dice;

    use super::{super::phrases::FIRST, *};

    fn casts(seeds: u64) -> impl Iterator<Item = Cast> {
        let size = |seed| [9, 9, 3, 1][seed as usize % 4];
        let draw = move |seed| Cast::draw(size(seed), &mut Dice::new(seed));
        (0..seeds).map(move |seed| Cast { wording: None, ..draw(seed) })
    }

    fn told(passage: &Passage) -> String {
        format!(
            "{} {} {}",
            passage.meaning,
            passage.remark.as_deref().unwrap_or(""),
            passage.company.as_deref().unwrap_or("")
        )
    }

    #[test]
    fn every_meaning_relation_and_phrase_is_reached() {
        let meanings = Rune::all().flat_map(Rune::meanings);
        let meanings = meanings.flat_map(|(_, it)| [&it.sense, &it.counsel, &it.refrain]);
        let phrases = FIRST.values().flat_map(|section| section.values().flatten());
        // A phrase is known by the words between its blanks.
        let mut unheard: Vec<Vec<_>> =
            meanings.chain(phrases).map(|it| it.split(['{', '}']).step_by(2).collect()).collect();
        for reading in casts(2000).map(|cast| Reading::of(&cast)) {
            for words in reading.passages.iter().map(told).chain([reading.closing, reading.parting])
            {
                assert!(!words.contains(['{', '}']), "{words}");
                unheard.retain(|pieces| !pieces.iter().all(|piece| words.contains(piece)));
            }
        }
        assert!(unheard.is_empty(), "{unheard:?}");
    }

    #[test]
    fn a_reading_hardly_ever_says_a_thing_twice() {
        let repeats = |reading: &Reading| {
            let weights: BTreeSet<_> = reading.passages.iter().map(|it| &it.remark).collect();
            weights.len() < reading.passages.len()
        };
        let repeating = casts(2000).map(|cast| Reading::of(&cast)).filter(repeats).count();
        assert!(repeating <= 10, "{repeating}");
    }

    #[test]
    fn each_pair_is_told_once_when_its_later_stone_is_read() {
        for passages in casts(400).map(|cast| Reading::of(&cast).passages) {
            for (place, passage) in passages.iter().enumerate() {
                let touches =
                    |it: &Passage| it.stone.square.shares_a_side_with(passage.stone.square);
                let company = passage.company.as_deref().unwrap_or_default();
                for (other_place, other) in passages.iter().enumerate().filter(|it| it.0 != place) {
                    let named = company.matches(&other.stone.rune.lore().title).count();
                    assert_eq!(
                        named,
                        usize::from(other_place < place && touches(other)),
                        "{company}"
                    );
                }
            }
            let alone = |it: &Passage| {
                !passages.iter().any(|other| other.stone.square.shares_a_side_with(it.stone.square))
            };
            for (nth, passage) in passages.iter().filter(|it| alone(it)).enumerate() {
                assert_eq!(passage.company.is_some(), passages.len() > 1);
                assert!(nth > 0 || passage.company.iter().all(|it| it.contains("stands alone")));
            }
        }
    }
}
