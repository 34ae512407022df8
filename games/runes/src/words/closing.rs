//! The few sentences that draw a cast together.

use super::{Passage, phrases::section_of, teller::Teller};
use crate::rules::{Cast, Importance, Omen, Spread, Subject};

/// The closing, and then the very last words, which answer to the subject if there is one.
pub fn closing(teller: &mut Teller, cast: &Cast, passages: &[Passage]) -> (String, String) {
    let closing = match (cast.spread, passages) {
        (Spread::Norns, [was, is, shall_be]) => {
            let (story, shape) = thread(teller, [was, is, shall_be]);
            if cast.subject().is_none() {
                return (story, shape);
            }
            format!("{story} {shape}")
        }
        (_, [lead, rest @ ..]) => summing_up(teller, cast, lead, rest),
        (_, []) => String::new(),
    };
    let section = cast.subject().map_or("verdict", Subject::id);
    (closing, teller.say(section, &cast.verdict().to_string(), &[]))
}

/// What a stone means, in a few plain words.
fn gist(teller: &mut Teller, passage: &Passage) -> String {
    teller.say(&section_of(passage.stone), "gist", &[])
}

/// The Norns' three stones as one story, and what shape it has.
fn thread(teller: &mut Teller, passages: [&Passage; 3]) -> (String, String) {
    let [was, is, shall_be] = passages.map(|passage| gist(teller, passage));
    let story = teller.say("norns", "thread", &[("was", &was), ("is", &is), ("shall", &shall_be)]);
    let omens = passages.map(|passage| passage.stone.meaning().omen.to_string());
    (story, teller.say("shape", &omens.join("_"), &[]))
}

/// What leads the cast, what helps and harms it, and anything odd about the whole.
fn summing_up(teller: &mut Teller, cast: &Cast, lead: &Passage, rest: &[Passage]) -> String {
    let name = |passage: &Passage| passage.stone.rune.lore().called.as_str();
    let leader = [("rune", name(lead)), ("lead", lead.refrain)];
    if rest.is_empty() {
        return teller.say("summing", "single", &leader);
    }
    let is_centred = lead.stone.square.importance() == Importance::Heart;
    let opening = if is_centred { "centred" } else { "off_centre" };
    let mut sentences = vec![teller.say("summing", opening, &leader)];

    // In reading order, the first stone of any kind is also the weightiest.
    let kinds = [Omen::Fair, Omen::Hard, Omen::Doubtful];
    let weightiest = kinds.map(|omen| rest.iter().find(|it| it.stone.meaning().omen == omen));
    let [help, harm, doubt] =
        weightiest.map(|passage| passage.map(|it| gist(teller, it)).unwrap_or_default());
    let [helper, harmer, _] = weightiest;
    let key = match (helper, harmer) {
        (Some(_), Some(_)) => "help_and_harm",
        (Some(_), None) => "help_only",
        (None, Some(_)) => "harm_only",
        (None, None) => "doubt_only",
    };
    let blanks = [
        ("helper", helper.map_or("", name)),
        ("harmer", harmer.map_or("", name)),
        ("help", &help),
        ("harm", &harm),
        ("doubt", &doubt),
    ];
    sentences.push(teller.say("summing", key, &blanks));
    if let Some(key) = oddity(cast) {
        sentences.push(teller.say("summing", key, &[]));
    }
    sentences.join(" ")
}

/// Whether the verdict rests on few stones, or nearly all fell the same way up.
fn oddity(cast: &Cast) -> Option<&'static str> {
    let stones = cast.stones.len();
    let doubtful = cast.stones.iter().filter(|it| it.meaning().omen == Omen::Doubtful).count();
    let known = cast.stones.iter().filter(|stone| stone.face_up).count();
    if 2 * doubtful > stones && cast.verdict() != Omen::Doubtful {
        Some("mostly_doubtful")
    } else if 4 * known < stones {
        Some("mostly_hidden")
    } else if 4 * known > 3 * stones {
        Some("mostly_known")
    } else {
        None
    }
}
