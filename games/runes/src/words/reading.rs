//! The reading: a passage for each stone, and the closing.

use super::{closing::closing, phrases::Teller};
use crate::rules::{Cast, Importance, Relation, Rune, Square, Stone};

/// All that a cast has to say.
pub struct Reading {
    /// In reading order.
    pub passages: Vec<Passage>,
    /// A few sentences that draw the stones together.
    pub closing: String,
    /// The very last words, which follow the cast's verdict.
    pub parting: String,
}

/// What is said of one stone.
pub struct Passage {
    pub stone: Stone,
    /// What the rune says, lying as it does.
    pub meaning: String,
    /// How much that counts for, and whether it is here or still to come.
    pub weight: String,
    /// How it stands to the stones read before it, if there is anything to tell.
    pub company: Option<String>,
}

impl Reading {
    pub fn of(cast: &Cast) -> Self {
        let teller = &mut Teller::of(cast);
        let passage = |(place, stone)| Passage {
            stone,
            meaning: meaning(stone, place == 0),
            weight: weight(teller, stone),
            company: company(teller, cast, stone),
        };
        Self {
            passages: cast.reading_order().into_iter().enumerate().map(passage).collect(),
            closing: closing(teller, cast),
            parting: teller.say("verdict", &cast.verdict().to_string(), &[]),
        }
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
    let (key, (east, south)) = (format!("{}_{face}", stone.meaning().omen), stone.square.offset());
    teller.say(importance, &key, &[("bearing", bearing(east, south))])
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
        if Relation::are_kin(stone, other) {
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

fn side(from: Square, to: Square) -> &'static str {
    let (from, to) = (from.offset(), to.offset());
    bearing(to.0 - from.0, to.1 - from.1)
}

/// The nearest point of the compass, with north at the top of the cloth.
fn bearing(east: i32, south: i32) -> &'static str {
    match (east.abs().cmp(&south.abs()), east > 0, south > 0) {
        (std::cmp::Ordering::Greater, true, _) => "east",
        (std::cmp::Ordering::Greater, false, _) => "west",
        (std::cmp::Ordering::Less, _, true) => "south",
        (std::cmp::Ordering::Less, _, false) => "north",
        (_, true, true) => "south-east",
        (_, true, false) => "north-east",
        (_, false, true) => "south-west",
        (_, false, false) => "north-west",
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use diskette_shared::Dice;

    use super::{super::phrases::PHRASES, *};

    fn casts(seeds: u64) -> impl Iterator<Item = Cast> {
        let size = |seed| [9, 9, 3, 1][seed as usize % 4];
        (0..seeds).map(move |seed| Cast::draw(size(seed), &mut Dice::new(seed)))
    }

    fn told(passage: &Passage) -> String {
        format!(
            "{} {} {}",
            passage.meaning,
            passage.weight,
            passage.company.as_deref().unwrap_or("")
        )
    }

    #[test]
    fn every_meaning_relation_and_phrase_is_reached() {
        let meanings = Rune::all().flat_map(Rune::meanings);
        let meanings = meanings.flat_map(|(_, it)| [&it.sense, &it.counsel, &it.refrain]);
        let phrases = PHRASES.values().flat_map(|section| section.values().flatten());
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
            let weights: BTreeSet<_> = reading.passages.iter().map(|it| &it.weight).collect();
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

    #[test]
    fn nothing_foretells_death_or_illness() {
        let text = [include_str!("../../data/runes.toml"), include_str!("../../data/phrases.toml")];
        let banned = ["die", "dies", "dead", "death", "grave", "sick", "illness", "fever", "wound"];
        for word in text.concat().to_lowercase().split(|c: char| !c.is_alphabetic()) {
            assert!(!banned.contains(&word), "{word}");
        }
    }
}
