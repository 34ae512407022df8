//! The studio told in words, for someone who hears it read aloud.

use diskette_shared::text;

use super::{does, money, next_round, round, to_pick, totals, tries};
use crate::{
    puzzle::{Tile, spell},
    rules::{Format, Phase, Player, Segment, Sight, Table, VOWEL_PRICE},
};

/// What is needed for the next move. A spin does not change the board, so it is not told again.
pub fn describe(sight: &Sight) -> String {
    match sight.table.phase {
        _ if tells_board(&sight.table) => format!("{}\n{}", board(sight), prompt(sight)),
        Phase::Over if sight.table.format == Format::Solo => prompt(sight),
        Phase::Between | Phase::Over => {
            format!("Totals: {}.\n{}", totals(&sight.table), prompt(sight))
        }
        _ => prompt(sight),
    }
}

fn tells_board(table: &Table) -> bool {
    matches!(table.phase, Phase::Choose | Phase::TossUp | Phase::Pick | Phase::Answer)
}

/// Whatever is in sight that [`describe`] leaves out.
pub fn look(sight: &Sight) -> String {
    let table = &sight.table;
    let round = text::capital(&round(table));
    let mut lines = vec![match table.segment {
        Segment::Wheel => format!("{round}, on wheel {}.", table.wheel().number()),
        _ => format!("{round}."),
    }];
    if table.format != Format::Solo {
        lines.push(scores(table));
    }
    if !sight.alphabet.is_english() {
        let vowels = text::list(&sight.spell(sight.alphabet.vowels()));
        lines.push(format!("The alphabet is {}, with the vowels {vowels}.", sight.alphabet));
    }
    if let Some(clue) = &sight.clue {
        lines.push(format!("Clue: {clue}"));
    }
    if !tells_board(table) {
        lines.push(board(sight));
    }
    lines.join("\n")
}

/// Everything in sight.
pub fn recap(sight: &Sight) -> String {
    format!("{}\n{}", look(sight), describe(sight))
}

pub fn scores(table: &Table) -> String {
    let score = |(number, player): (u32, &Player)| {
        let mut holdings = vec![
            format!("{} this round", money(player.bank)),
            format!("{} in all", money(player.total)),
        ];
        holdings
            .extend((player.free_spins > 0).then(|| text::count(player.free_spins, "free spin")));
        let rival = player.rival.map(|strength| format!(", the {} rival,", strength.word()));
        // A host corrects a score by the team's number.
        let number =
            if table.format == Format::Host { format!("{number}: ") } else { String::new() };
        let subject = format!("{number}{}{}", player.name, rival.unwrap_or_default());
        format!("{} {}.", does(table, &subject, "has"), text::list(&holdings))
    };
    (1..).zip(&table.players).map(score).collect::<Vec<_>>().join(" ")
}

fn board(sight: &Sight) -> String {
    let words: Vec<_> = sight.board.words().map(word).collect();
    let called = sight.called();
    let called =
        if called.is_empty() { String::new() } else { format!("\nCalled: {}.", called.join(", ")) };
    format!(
        "{}, {}: {}.{called}",
        sight.category,
        text::count(words.len(), "word"),
        words.join("; ")
    )
}

/// A finished word is said whole, and any other is spelled with its gaps counted.
fn word(tiles: &[Tile]) -> String {
    if !tiles.contains(&Tile::Hidden) {
        return if tiles == [Tile::Shown('&')] { mark('&') } else { spell(tiles) };
    }
    let runs = tiles.chunk_by(|a, b| *a == Tile::Hidden && *b == Tile::Hidden);
    let told = runs.map(|run| match *run {
        [Tile::Shown(c)] => mark(c),
        [_] => "blank".to_owned(),
        _ => format!("{} blanks", run.len()),
    });
    told.collect::<Vec<_>>().join(", ")
}

/// Screen readers pass over punctuation, so the common marks are named.
fn mark(c: char) -> String {
    let name = match c {
        '\'' => "apostrophe",
        '-' => "hyphen",
        '&' => "ampersand",
        '.' => "full stop",
        ',' => "comma",
        ':' => "colon",
        ';' => "semicolon",
        '?' => "question mark",
        '!' => "exclamation mark",
        '"' => "quotation mark",
        _ => return c.to_string(),
    };
    name.to_owned()
}

fn prompt(sight: &Sight) -> String {
    let Player { name, bank, free_spins, .. } = sight.table.player();
    match sight.table.phase {
        Phase::Over => "Type new for another match.".to_owned(),
        Phase::Between if sight.table.format == Format::Show => {
            format!("Type next for {}.", next_round(&sight.table))
        }
        Phase::Between => "Type next for the next puzzle.".to_owned(),
        _ if !sight.table.awaits_person() => format!("Type next to watch {name} play."),
        Phase::Call { dollars } => format!("{name}, call a consonant for {}.", money(dollars)),
        Phase::Offer => {
            let held = text::count(*free_spins, "free spin");
            format!("{name}, you hold {held}. Spend one, yes or no?")
        }
        Phase::TossUp if sight.table.buzzers().len() > 1 => {
            "Type wait for another letter, or buzz and your seat's number.".to_owned()
        }
        Phase::TossUp => "Type wait for another letter, or solve and the answer.".to_owned(),
        Phase::Pick | Phase::Answer => prompt_without_wheel(sight),
        Phase::Choose => {
            let buy = format!("buy a vowel for {}", money(VOWEL_PRICE));
            let moves = match (sight.consonants_left, sight.callable().is_empty()) {
                (true, true) => "Spin or solve".to_owned(),
                (true, false) => format!("Spin, {buy}, or solve"),
                (false, true) => "Only vowels are left. Solve, pass or give up".to_owned(),
                (false, false) => format!("Only vowels are left. Solve, {buy}, or pass"),
            };
            let for_host = match (sight.table.format, &sight.clue) {
                (Format::Host, None) => " The host may accept, reject or show the clue.",
                (Format::Host, _) => " The host may accept or reject a spoken answer.",
                _ => "",
            };
            format!("{name}, you have {} this round. {moves}?{for_host}", money(*bank))
        }
    }
}

fn prompt_without_wheel(sight: &Sight) -> String {
    let table = &sight.table;
    let (name, worth) = (&table.player().name, money(table.player().bank));
    let tries = tries(table.tries_left().unwrap_or(1));
    match (&table.segment, table.phase) {
        (Segment::Bonus(bonus), Phase::Pick) => {
            format!("{name}, pick {}, one letter at a time.", to_pick(bonus, sight))
        }
        (Segment::Solo(solo), Phase::Pick) => {
            let calls = text::count(solo.calls_left(), "call");
            let vowels = text::count(solo.vowels_left(table.called, sight.alphabet), "vowel");
            format!(
                "{calls} left, {vowels} at most, and {tries}. Call a letter, or solve for {worth}?"
            )
        }
        (Segment::Solo(_), _) => {
            format!("No calls and {tries} left. Solve for {worth}, or give up?")
        }
        (Segment::TossUp(_), _) => format!("{name}, type solve and the answer, or pass."),
        _ => format!("{name}, you have {tries}. Type solve and the answer, or give up."),
    }
}
