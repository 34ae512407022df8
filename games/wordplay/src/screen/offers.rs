//! The keys that work at each point of a match, the most useful first.

use diskette_shared::{Keys, Outcome};

use super::clock::Pace;
use crate::{
    actions::{
        ACCEPT, CLUE, CORRECT, FINISH, GIVE_UP, NEW_MATCH, NEXT, NO, PASS, REJECT, SETUP, SOLVE,
        SPIN, YES,
    },
    puzzle::Letter,
    rules::{Format, Phase, Sight},
};

/// The digits that stand for an alphabet's additions, by how many it has.
const DIGITS: [&str; 9] = ["1", "1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "1-9"];

/// The vowels for sale are on the line above, which leaves this one room at 60 columns.
pub fn moves(sight: &Sight, pace: Pace, keys: &mut Keys) {
    let table = &sight.table;
    let is_hosted = table.format == Format::Host;
    match table.phase {
        Phase::Over => keys.offer_as(NEW_MATCH, another_match(sight)),
        Phase::Between if table.can_be_finished() => {
            keys.offer_as(NEXT, "next").offer_as(FINISH, "end the match")
        }
        Phase::Between => keys.offer(NEXT),
        _ if !table.awaits_person() => keys.offer_as(NEXT, "watch"),
        Phase::Call { .. } if is_hosted => letters(sight, "consonant", keys).offer(PASS),
        Phase::Call { .. } => letters(sight, "consonant", keys),
        Phase::Offer => keys.offer_as(YES, "spend it").offer_as(NO, "keep it"),
        Phase::Choose => turn(sight, keys),
        Phase::TossUp if pace == Pace::Held => keys.offer_as(SPIN, "start").quietly(&[SOLVE]),
        Phase::TossUp if table.buzzers().len() > 1 => keys.hint("1-3", "buzz for that seat"),
        Phase::TossUp => keys.letters().offer_as(SPIN, "buzz").quietly(&[SOLVE]),
        Phase::Pick if table.takes_answer() => letters(sight, "call", keys).offer(SOLVE),
        Phase::Pick => letters(sight, "pick", keys),
        Phase::Answer if table.tries_left().is_some() => keys.letters().offer(SOLVE),
        Phase::Answer => keys.letters().offer(SOLVE).offer(PASS),
    };
    if is_hosted {
        if table.in_play() {
            keys.offer_as(CLUE, "clue");
        }
        keys.offer_as(CORRECT, "score");
        if table.awaits_person() && table.phase == Phase::Choose {
            keys.offer(PASS);
        }
    }
    if table.awaits_person() && !matches!(table.phase, Phase::Offer | Phase::TossUp) {
        keys.offer(GIVE_UP);
    }
    keys.offer_as(SETUP, "setup");
}

fn another_match(sight: &Sight) -> &'static str {
    match (sight.table.format, sight.table.rung(), sight.table.outcome()) {
        (Format::Solo, ..) => "another puzzle",
        (_, Some(rival), Outcome::Won) if !rival.is_last() => "next rival",
        (_, Some(_), _) => "rematch",
        _ => "new match",
    }
}

fn turn<'a>(sight: &Sight, keys: &'a mut Keys) -> &'a mut Keys {
    if sight.consonants_left {
        keys.offer_as(SPIN, "spin");
    }
    if sight.table.format == Format::Host {
        keys.offer_as(ACCEPT, "right").offer_as(REJECT, "wrong").offer_as(SOLVE, "check");
    } else {
        keys.offer(SOLVE);
        if !sight.consonants_left {
            keys.offer(PASS);
        }
    }
    if !sight.alphabet.is_english() {
        // Otherwise the launcher would turn a vowel into the key's letter on an English keyboard.
        keys.letters();
    }
    additions(sight, keys)
}

fn letters<'a>(sight: &Sight, label: &'static str, keys: &'a mut Keys) -> &'a mut Keys {
    let range = match (sight.alphabet.is_latin(), sight.table.phase) {
        (false, _) => "Letter",
        (true, Phase::Pick) => "A-Z",
        (true, _) => "B-Z",
    };
    additions(sight, keys.letters().hint(range, label))
}

/// Shows the digits that stand for letters such as Ñ, while any of those can be called.
fn additions<'a>(sight: &Sight, keys: &'a mut Keys) -> &'a mut Keys {
    let added = sight.alphabet.additions();
    if added.iter().any(|&letter| sight.callable().has(letter))
        && let Some(digits) = DIGITS.get(added.len() - 1)
    {
        keys.hint(digits, added.into_iter().map(Letter::capital).collect::<String>());
    }
    keys
}
