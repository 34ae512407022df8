//! A match as programs see it: `state`, `choices`, and the status for the menu and the records.

use diskette_shared::{Fact, Outcome, Status};
use serde_json::{Value, json};

use crate::{
    packs::Deck,
    rival::Strength,
    rules::{Format, Phase, Player, Segment, Sight, Table, Wedge},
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
    let mut state = json!({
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
            Phase::TossUp => "toss-up",
            Phase::Pick => "pick",
            Phase::Answer => "answer",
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
    });
    add_particulars(&mut state, sight);
    state
}

/// Adds the keys that a classic match in English has no use for.
fn add_particulars(state: &mut Value, sight: &Sight) {
    let table = &sight.table;
    if !sight.alphabet.is_english() {
        state["alphabet"] = json!(sight.alphabet);
    }
    if table.format != Format::Classic {
        state["format"] = json!(table.format);
    }
    if table.format == Format::Host {
        state["clue"] = json!(sight.clue);
    }
    if table.format == Format::Show {
        state["rung"] = json!(table.rung().map(Strength::rung));
        state["part"] = json!(match table.segment {
            Segment::TossUp(_) => "toss-up",
            Segment::Bonus(_) => "bonus",
            _ => "round",
        });
    }
    if let Some(tries) = table.tries_left() {
        state["tries_left"] = json!(tries);
    }
    match &table.segment {
        Segment::Wheel => {}
        Segment::TossUp(toss_up) => state["out"] = json!(toss_up.out),
        Segment::Bonus(bonus) => {
            state["picks"] = json!(sight.spell(bonus.picks));
            state["envelope"] = json!(bonus.envelope);
        }
        Segment::Solo(solo) => {
            state["calls_left"] = json!(solo.calls_left());
            state["vowel_calls_left"] = json!(solo.vowels_left(table.called, sight.alphabet));
        }
    }
}

/// An answer is never listed: the right one is secret, and a wrong one makes no progress.
pub fn choices(sight: &Sight) -> Vec<String> {
    let mut choices = moves_of_players(sight);
    if sight.table.format == Format::Host && sight.table.awaits_person() {
        if sight.table.phase == Phase::Choose {
            choices.extend(["accept", "reject"].map(String::from));
        }
        if sight.clue.is_none() {
            choices.push("clue".to_owned());
        }
    }
    choices
}

fn moves_of_players(sight: &Sight) -> Vec<String> {
    let table = &sight.table;
    let letters = sight.on_offer().map(|letter| letter.to_string().to_lowercase());
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
    match table.phase {
        Phase::Over => Vec::new(),
        _ if !table.awaits_person() => words(&["next"]),
        Phase::Call { .. } | Phase::Pick => letters.collect(),
        Phase::TossUp => words(&["wait"]),
        Phase::Answer if table.tries_left().is_some() => words(&["give up"]),
        Phase::Answer => words(&["pass"]),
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
    let mut status =
        facts(table).into_iter().fold(Status::new(words::summary(table)), Status::fact);
    // A host can set any score.
    if table.format == Format::Host || table.people().next().is_none() {
        status = status.unrecorded();
    }
    if table.phase != Phase::Over {
        return status;
    }
    status.finish(table.outcome()).share(words::share(table))
}

/// The figures for the records, each of the person who did best at it.
fn facts(table: &Table) -> Vec<Fact> {
    let best = |name, figure: fn(&Player) -> u32| {
        let best = table.people().map(figure).max().filter(|&best| best > 0)?;
        Some(Fact::highest(name, best.into()))
    };
    let Some(winnings) = best("winnings", |person| person.total) else { return Vec::new() };
    let mut facts = vec![winnings];
    if let Segment::Solo(solo) = &table.segment {
        facts.push(Fact::lowest("calls", solo.calls_used() as i64));
        return facts;
    }
    facts.extend(best("best puzzle", |person| person.best_prize));
    facts.extend(best("puzzles solved", |person| person.solved));
    if let Some(rival) = table.rung()
        && table.phase == Phase::Over
        && table.outcome() == Outcome::Won
    {
        facts.push(Fact::highest("rung", rival.rung().into()));
    }
    facts
}
