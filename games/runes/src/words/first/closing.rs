//! The few sentences that draw a cast together.

use super::teller::Teller;
use crate::rules::{Cast, Importance, Omen};

/// What leads the cast, what helps and harms it, and how much of it is hidden.
pub fn closing(teller: &mut Teller, cast: &Cast) -> String {
    // In reading order, the first stone of any kind is also the weightiest.
    let stones = cast.reading_order();
    let Some((lead, rest)) = stones.split_first() else { return String::new() };
    let refrain = |omen| {
        let meaning = rest.iter().map(|stone| stone.meaning()).find(|it| it.omen == omen);
        meaning.map(|meaning| meaning.refrain.as_str())
    };
    let (help, harm) = (refrain(Omen::Fair), refrain(Omen::Hard));
    let blanks = [
        ("lead", lead.meaning().refrain.as_str()),
        ("help", help.unwrap_or_default()),
        ("harm", harm.unwrap_or_default()),
        ("doubt", refrain(Omen::Doubtful).unwrap_or_default()),
    ];

    let mut keys = Vec::new();
    if rest.is_empty() {
        keys.push("single");
    } else {
        let centred = lead.square.importance() == Importance::Heart;
        let hidden = stones.iter().filter(|stone| !stone.face_up).count();
        keys.push(if centred { "centred" } else { "off_centre" });
        keys.push(match (help, harm) {
            (Some(_), Some(_)) => "help_and_harm",
            (Some(_), None) => "help_only",
            (None, Some(_)) => "harm_only",
            (None, None) => "doubt_only",
        });
        keys.push(if 2 * hidden > stones.len() { "mostly_hidden" } else { "mostly_known" });
    }
    let sentences: Vec<_> = keys.iter().map(|key| teller.say("closing", key, &blanks)).collect();
    sentences.join(" ")
}
