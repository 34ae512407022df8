//! The few sentences that draw a cast together.

use super::{Passage, teller::Teller};
use crate::rules::{Cast, Importance, Omen, Spread, Subject};

pub fn closing(teller: &mut Teller, cast: &Cast, passages: &[Passage]) -> String {
    match (cast.spread, passages) {
        (Spread::Norns, [was, is, shall_be]) => thread(teller, [was, is, shall_be]),
        (_, [lead, rest @ ..]) => summing_up(teller, lead, rest),
        (_, []) => String::new(),
    }
}

/// The very last words, which answer to the subject if there is one.
pub fn parting(teller: &mut Teller, cast: &Cast) -> String {
    let section = cast.subject().map_or("verdict", Subject::id);
    teller.say(section, &cast.verdict().to_string(), &[])
}

/// The Norns' three stones as one story, and what shape it has.
fn thread(teller: &mut Teller, passages: [&Passage; 3]) -> String {
    let [was, is, shall_be] = passages.map(|passage| passage.refrain);
    let story = teller.say("norns", "thread", &[("was", was), ("is", is), ("shall", shall_be)]);
    let omens = passages.map(|passage| passage.stone.meaning().omen.to_string());
    format!("{story} {}", teller.say("shape", &omens.join("_"), &[]))
}

/// What leads the cast, what helps and harms it, and whether nearly all of it is hidden or known.
fn summing_up(teller: &mut Teller, lead: &Passage, rest: &[Passage]) -> String {
    // In reading order, the first stone of any kind is also the weightiest.
    let weightiest = |omen| rest.iter().find(|passage| passage.stone.meaning().omen == omen);
    let help = weightiest(Omen::Fair);
    let harm = weightiest(Omen::Hard);
    let name = |passage: &Passage| passage.stone.rune.lore().called.as_str();
    let blanks = [
        ("rune", name(lead)),
        ("lead", lead.refrain),
        ("helper", help.map_or("", name)),
        ("help", help.map_or("", |passage| passage.refrain)),
        ("harmer", harm.map_or("", name)),
        ("harm", harm.map_or("", |passage| passage.refrain)),
        ("doubter", weightiest(Omen::Doubtful).map_or("", name)),
    ];
    if rest.is_empty() {
        return teller.say("summing", "single", &blanks);
    }

    let is_centred = lead.stone.square.importance() == Importance::Heart;
    let mut keys = vec![if is_centred { "centred" } else { "off_centre" }];
    keys.push(match (help, harm) {
        (Some(_), Some(_)) => "help_and_harm",
        (Some(_), None) => "help_only",
        (None, Some(_)) => "harm_only",
        (None, None) => "doubt_only",
    });
    let stones = 1 + rest.len();
    let known = rest.iter().chain([lead]).filter(|passage| passage.stone.face_up).count();
    if 4 * known < stones {
        keys.push("mostly_hidden");
    } else if 4 * known > 3 * stones {
        keys.push("mostly_known");
    }
    let sentences: Vec<_> = keys.iter().map(|key| teller.say("summing", key, &blanks)).collect();
    sentences.join(" ")
}
