//! The reading: a passage for each stone, and the closing.

use super::{
    closing::closing,
    phrases::{Teller, key_of},
    spelt,
};
use crate::rules::{Cast, Importance, Lie, Relation, Rune, Square, Stone};

/// All that a cast has to say.
pub struct Reading {
    /// In reading order.
    pub passages: Vec<Passage>,
    pub closing: String,
}

/// What is said of one stone.
pub struct Passage {
    pub stone: Stone,
    /// Where it lies, what its face adds, and what it means.
    pub meaning: String,
    /// How it stands to the other stones. It names none that is read later.
    pub company: String,
}

impl Reading {
    pub fn of(cast: &Cast) -> Self {
        let (stones, mut teller) = (cast.reading_order(), Teller::of(cast));
        let passage = |(place, &stone): (usize, &Stone)| {
            // The first stone leads the reading even from the edge of the cloth.
            let weighty = place == 0 || stone.square.importance() != Importance::Slight;
            let meaning = meaning(&mut teller, stone, weighty);
            let company = company(&mut teller, stone, &stones[..place], &stones[place + 1..]);
            Passage { stone, meaning, company }
        };
        let passages = stones.iter().enumerate().map(passage).collect();
        Self { passages, closing: closing(&mut teller, &stones) }
    }
}

fn meaning(teller: &mut Teller, stone: Stone, weighty: bool) -> String {
    let (meaning, (east, south)) = (stone.meaning(), stone.square.offset());
    let importance = match stone.square.importance() {
        Importance::Heart => "heart",
        Importance::Strong => "strong",
        Importance::Slight => "slight",
    };
    let blanks = [
        ("rune", stone.rune.lore().called.as_str()),
        ("lie", &stone.lie().to_string()),
        ("bearing", bearing(east, south)),
        ("edge", if east.abs() == south.abs() { "corner" } else { "hem" }),
    ];
    let mut sentences = vec![teller.say("opening", importance, &blanks)];
    let righted = stone.lie() == Lie::Reversed && stone.rune.counts_as(stone.lie()) == Lie::Upright;
    if righted && stone.rune != Rune::BLANK {
        sentences.push(teller.say("aside", "same_reversed", &[]));
    }
    let face = if stone.face_up { "face_up" } else { "face_down" };
    let omen = if stone.rune == Rune::BLANK { "blank" } else { key_of(meaning.omen) };
    sentences.extend([teller.say(face, omen, &[]), meaning.sense.clone()]);
    sentences.extend(weighty.then(|| meaning.counsel.clone()));
    sentences.join(" ")
}

/// A pair is told of when its later stone is read, so that no hidden rune is given away.
fn company(teller: &mut Teller, stone: Stone, earlier: &[Stone], later: &[Stone]) -> String {
    let touches = |other: &&Stone| other.square.shares_a_side_with(stone.square);
    let mut sentences = Vec::new();
    for &other in earlier.iter().filter(touches) {
        sentences.push(relation(teller, stone, other));
        if let Some(aett) = Relation::kinship(stone, other) {
            sentences.push(teller.say("aside", "kin", &[("aett", &aett.to_string())]));
        }
    }
    if !sentences.is_empty() {
        return sentences.join(" ");
    }
    let awaited = later.iter().filter(touches).count();
    let blanks =
        [("rune", stone.rune.lore().called.as_str()), ("neighbours", &spelt(awaited, "neighbour"))];
    teller.say("aside", if awaited == 0 { "alone" } else { "awaited" }, &blanks)
}

fn relation(teller: &mut Teller, stone: Stone, other: Stone) -> String {
    let key = match Relation::between(stone, other) {
        Relation::Unsettled => "unsettled",
        Relation::HoldBack => "hold_back",
        Relation::Strengthen => "strengthen",
        Relation::Feed => "feed",
        Relation::PullAgainst => "pull_against",
    };
    let (mine, theirs) = (stone.meaning().gist.as_str(), other.meaning().gist.as_str());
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
    use diskette_shared::Dice;

    use super::{super::phrases::PHRASES, *};

    fn casts(seeds: u64) -> impl Iterator<Item = Cast> {
        let size = |seed| [9, 9, 3, 1][seed as usize % 4];
        (0..seeds).map(move |seed| Cast::draw(size(seed), &mut Dice::new(seed)))
    }

    fn told(passage: &Passage) -> String {
        format!("{} {}", passage.meaning, passage.company)
    }

    #[test]
    fn every_meaning_relation_and_phrase_is_reached() {
        let meanings = Rune::all().flat_map(Rune::meanings);
        let meanings = meanings.flat_map(|(_, it)| [&it.sense, &it.counsel, &it.gist]);
        let phrases = PHRASES.values().flat_map(|section| section.values().flatten());
        // A phrase is known by the words between its blanks.
        let mut unheard: Vec<Vec<_>> =
            meanings.chain(phrases).map(|it| it.split(['{', '}']).step_by(2).collect()).collect();
        for reading in casts(2000).map(|cast| Reading::of(&cast)) {
            for words in reading.passages.iter().map(told).chain([reading.closing]) {
                assert!(!words.contains(['{', '}']), "{words}");
                unheard.retain(|pieces| !pieces.iter().all(|piece| words.contains(piece)));
            }
        }
        assert!(unheard.is_empty(), "{unheard:?}");
    }

    #[test]
    fn a_passage_states_title_lie_face_and_importance() {
        for passage in casts(400).flat_map(|cast| Reading::of(&cast).passages) {
            let (stone, words) = (passage.stone, passage.meaning.to_lowercase());
            let importance = ["slight", "strong", "heart"][stone.square.importance() as usize - 1];
            let face = if stone.face_up {
                ["face up", "shows its face"]
            } else {
                ["face down", "hid its"]
            };
            assert!(words.contains(&stone.rune.lore().title.to_lowercase()), "{words}");
            assert!(words.contains(&stone.lie().to_string()), "{words}");
            assert!(words.contains(importance), "{words}");
            assert!(face.iter().any(|face| words.contains(face)), "{words}");
        }
    }

    #[test]
    fn each_pair_is_told_once_when_its_later_stone_is_read() {
        for passages in casts(400).map(|cast| Reading::of(&cast).passages) {
            for (place, passage) in passages.iter().enumerate() {
                let touches =
                    |it: &Passage| it.stone.square.shares_a_side_with(passage.stone.square);
                // An aett is named after Tyr too.
                let company = passage.company.replace("Tyr's", "");
                for (other_place, other) in passages.iter().enumerate().filter(|it| it.0 != place) {
                    let named = company.matches(&other.stone.rune.lore().title).count();
                    assert_eq!(
                        named,
                        usize::from(other_place < place && touches(other)),
                        "{company}"
                    );
                }
                assert_eq!(company.contains("stands alone"), !passages.iter().any(touches));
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
