//! The studio told in words, for someone who hears it read aloud.

use diskette_shared::text;

use super::{money, round, totals};
use crate::{
    puzzle::{Tile, spell},
    rules::{Phase, Player, Sight, Table, VOWEL_PRICE},
};

/// What is needed for the next move. A spin does not change the board, so it is not told again.
pub fn describe(sight: &Sight) -> String {
    match sight.table.phase {
        Phase::Choose => format!("{}\n{}", board(sight), prompt(sight)),
        Phase::Call { .. } | Phase::Offer => prompt(sight),
        Phase::Between | Phase::Over => {
            format!("Totals: {}.\n{}", totals(&sight.table), prompt(sight))
        }
    }
}

/// Whatever is in sight that [`describe`] leaves out.
pub fn look(sight: &Sight) -> String {
    let table = &sight.table;
    let place = format!("{}, on wheel {}.", text::capital(&round(table)), table.wheel().number());
    let board = (table.phase != Phase::Choose).then(|| board(sight));
    [place, scores(table)].into_iter().chain(board).collect::<Vec<_>>().join("\n")
}

/// Everything in sight.
pub fn recap(sight: &Sight) -> String {
    format!("{}\n{}", look(sight), describe(sight))
}

pub fn scores(table: &Table) -> String {
    let score = |player: &Player| {
        let mut holdings = vec![
            format!("{} this round", money(player.bank)),
            format!("{} in all", money(player.total)),
        ];
        holdings
            .extend((player.free_spins > 0).then(|| text::count(player.free_spins, "free spin")));
        let rival = player.rival.map(|strength| format!(", the {} rival,", strength.word()));
        format!("{}{} has {}.", player.name, rival.unwrap_or_default(), text::list(&holdings))
    };
    table.players.iter().map(score).collect::<Vec<_>>().join(" ")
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
        Phase::Between => "Type next for the next puzzle.".to_owned(),
        _ if !sight.table.awaits_person() => format!("Type next to watch {name} play."),
        Phase::Call { dollars } => format!("{name}, call a consonant for {}.", money(dollars)),
        Phase::Offer => {
            let held = text::count(*free_spins, "free spin");
            format!("{name}, you hold {held}. Spend one, yes or no?")
        }
        Phase::Choose => {
            let buy = format!("buy a vowel for {}", money(VOWEL_PRICE));
            let moves = match (sight.consonants_left, sight.callable().is_empty()) {
                (true, true) => "Spin or solve".to_owned(),
                (true, false) => format!("Spin, {buy}, or solve"),
                (false, true) => "Only vowels are left. Solve, pass or give up".to_owned(),
                (false, false) => format!("Only vowels are left. Solve, {buy}, or pass"),
            };
            format!("{name}, you have {} this round. {moves}?", money(*bank))
        }
    }
}
