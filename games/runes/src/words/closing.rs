//! The few sentences that draw a cast together.

use super::phrases::{Teller, key_of};
use crate::rules::{Importance, Omen, Stone};

/// `stones` are in reading order, so the first of any kind is also the weightiest.
pub fn closing(teller: &mut Teller, stones: &[Stone]) -> String {
    let Some((lead, rest)) = stones.split_first() else { return String::new() };
    let gist = |omen| {
        let meaning = rest.iter().map(|stone| stone.meaning()).find(|it| it.omen == omen);
        meaning.map(|meaning| meaning.gist.as_str())
    };
    let (help, harm) = (gist(Omen::Fair), gist(Omen::Hard));
    let blanks = [
        ("lead", lead.meaning().gist.as_str()),
        ("help", help.unwrap_or_default()),
        ("harm", harm.unwrap_or_default()),
        ("doubt", gist(Omen::Doubtful).unwrap_or_default()),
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
    let mut sentences: Vec<_> =
        keys.iter().map(|key| teller.say("closing", key, &blanks)).collect();
    sentences.push(teller.say("verdict", key_of(verdict(stones)), &[]));
    sentences.join(" ")
}

/// Weighs the fair stones against the hard, each by its importance. One slight stone is not
/// enough to tip a cast of nine.
fn verdict(stones: &[Stone]) -> Omen {
    let weight = |omen| -> usize {
        let alike = stones.iter().filter(|stone| stone.meaning().omen == omen);
        alike.map(|stone| stone.square.importance() as usize).sum()
    };
    let (fair, hard, margin) = (weight(Omen::Fair), weight(Omen::Hard), stones.len() / 9);
    if fair > hard + margin {
        Omen::Fair
    } else if hard > fair + margin {
        Omen::Hard
    } else {
        Omen::Doubtful
    }
}
