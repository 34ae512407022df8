//! A match as programs see it: `state`, `choices`, and the status for the menu and the records.

use diskette_shared::{Fact, Status};
use serde_json::{Value, json};

use crate::{
    packs::Deck,
    rules::{Phase, Player, Sight, Table, Wedge},
    words,
};

pub fn state(sight: &Sight, deck: &Deck) -> Value {
    let table = &sight.table;
    let rows = sight.board.rows();
    let board: Vec<_> = rows.iter().map(|row| row.trim()).filter(|row| !row.is_empty()).collect();
    let player = |player: &Player| {
        json!({
            "name": player.name,
            "round": player.bank,
            "total": player.total,
            "free_spins": player.free_spins,
            "rival": player.rival,
        })
    };
    json!({
        "board": board,
        "layout": rows,
        "category": sight.category,
        "called": sight.called(),
        "consonants_left": sight.consonants_left,
        "vowels_left": sight.vowels_left,
        "wheel": table.wheel().number(),
        "wedge": table.wedge().map(|wedge| match wedge {
            Wedge::Cash(dollars) => json!(dollars),
            named => json!(named.to_string()),
        }),
        "phase": match table.phase {
            Phase::Choose => "choose",
            Phase::Call { .. } => "call",
            Phase::Offer => "offer",
            Phase::Between => "between",
            Phase::Over => "over",
        },
        "turn": table.turn,
        "players": table.players.iter().map(player).collect::<Vec<_>>(),
        "round": table.round,
        "rounds": table.rounds,
        "timer": table.timer,
        "pack": deck.pack(),
        "puzzles": deck.tally().puzzles,
        "unused": deck.tally().unused,
    })
}

/// An answer is never listed: the right one is secret, and a wrong one makes no progress.
pub fn choices(sight: &Sight) -> Vec<String> {
    let table = &sight.table;
    let letters = sight.on_offer().map(|letter| letter.to_string().to_lowercase());
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
    match table.phase {
        Phase::Over => Vec::new(),
        _ if !table.awaits_person() => words(&["next"]),
        Phase::Call { .. } => letters.collect(),
        Phase::Offer => words(&["yes", "no"]),
        Phase::Choose | Phase::Between => {
            let vowels: Vec<_> = letters.map(|vowel| format!("buy {vowel}")).collect();
            if sight.consonants_left {
                [words(&["spin"]), vowels].concat()
            } else if !vowels.is_empty() {
                [vowels, words(&["pass"])].concat()
            } else if table.idle_turns < table.players.len() as u32 {
                words(&["pass", "give up"])
            } else {
                // Everyone has had a turn at it, so a program that takes the first choice moves on.
                words(&["give up", "pass"])
            }
        }
    }
}

pub fn status(table: &Table) -> Status {
    let status = Status::new(words::summary(table));
    let best = |figure: fn(&Player) -> u32| table.people().map(figure).max().map(i64::from);
    let figures = [
        ("winnings", best(|person| person.total)),
        ("best puzzle", best(|person| person.best_prize)),
        ("puzzles solved", best(|person| person.solved)),
    ];
    let status = figures.into_iter().fold(status, |status, (name, figure)| match figure {
        Some(0) => status,
        Some(figure) => status.fact(Fact::highest(name, figure)),
        None => status.unrecorded(),
    });
    if table.phase != Phase::Over {
        return status;
    }
    status.finish(table.outcome()).share(words::share(table))
}
