//! Any text and any save: a short answer or a clear refusal, and never a panic.

use diskette_shared::{Game, Host, Setup};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::{
    fights::fight,
    table::{Play, Table, courtyard, kitchen, yellow_room},
};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        ..Default::default()
    }
}

#[test]
fn any_text_at_all_gets_a_short_answer() {
    let huge = ["x".repeat(1 << 20), "take ".repeat(1 << 18), "n.".repeat(1 << 19), "é".repeat(90)];
    let odd = [
        "",
        " ",
        "...",
        "🏰🐉",
        "take 🗝",
        "\u{1b}[2J\0\u{7}",
        "x e\u{301}漢",
        "İ İ İ",
        "and",
        "then",
        "all but",
    ];
    for line in huge.iter().map(String::as_str).chain(odd) {
        // The launcher turns away long lines itself, so the rules are also asked directly.
        let direct = courtyard().game().clone().play(line, &mut Host::detached(1)).unwrap_err();
        for answer in [courtyard().refused(line), direct.to_string()] {
            assert!((1..160).contains(&answer.len()), "{answer}");
        }
    }
}

const WORDS: &str = "take drop put give pay go climb x look open unlock read drink use attack talk search throw g hint n e w up all but and it him the with in on key silver door chest dwarf amulet axe potion scroll grendel room stairs wisdom 1 yes both one . , then resign é";

/// Every place in a JSON document, as a pointer.
fn places(value: &Value, here: &str, found: &mut Vec<String>) {
    found.push(here.to_owned());
    let fields = value.as_object().into_iter().flatten().map(|(key, inner)| (key.clone(), inner));
    let items = value
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
        .map(|(at, inner)| (at.to_string(), inner));
    fields.chain(items).for_each(|(step, inner)| places(inner, &format!("{here}/{step}"), found));
}

fn scenes() -> Vec<Table> {
    let mut asked =
        yellow_room().carrying(&["amulet", "axe"]).beside(&["healing-potion", "mystic-scroll"]);
    asked.say("hint. x axe. take");
    let shuffled =
        Table::start(Setup::new(5).set("castle", "shuffled").set("rules", "1983")).unwrap();
    vec![asked, kitchen().carrying(&["silver-key", "golden-key"]), fight(1, 12), shuffled]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_jumble_of_real_words_is_answered_and_leaves_a_sound_game(
        scene: Index,
        lines in prop::collection::vec(prop::collection::vec(any::<Index>(), 1..6), 25),
    ) {
        let words: Vec<_> = WORDS.split(' ').collect();
        let mut table = scenes().swap_remove(scene.index(4));
        for line in lines {
            let line = line.iter().map(|word| *word.get(&words)).collect::<Vec<_>>().join(" ");
            let answer = table.play(&line).unwrap_or_else(|why| why.to_string());
            prop_assert!(!answer.is_empty() && !answer.contains('{'), "{line}: {answer}");
            prop_assert_eq!(table.game().check(), Ok(()), "{}", line);
        }
    }

    #[test]
    fn a_mutated_save_is_refused_or_plays_on(scene: Index, changes: [(Index, Index); 6], pick: Index) {
        let values = [
            json!(0), json!(3), json!(20), json!(255), json!(-1), json!(u32::MAX), json!(null), json!([]),
            json!({}), json!("daylight"), json!("mantraps"), json!("yellow-room"), json!("kitchen"),
            json!("gems"), json!("dwarf"), json!("trapped"), json!("again"), json!("keep"), json!(""),
        ];
        let mut save: Value = serde_json::from_str(&scenes()[scene.index(4)].save().unwrap()).unwrap();
        // Changes that load are kept and built on, so that odd states are reached.
        for (place, value) in changes {
            let (mut found, mut changed) = (Vec::new(), save.clone());
            places(&save["state"], "/state", &mut found);
            *changed.pointer_mut(&found[place.index(found.len())]).unwrap() = value.get(&values).clone();
            let Ok(mut table) = Table::load(&changed.to_string()) else { continue };
            save = changed;
            for line in ["hint", "hint", "map", "score", "g", "x it", "go to kitchen", "back"] {
                drop(table.play(line));
            }
            let choices = table.choices();
            if !choices.is_empty() {
                table.say(&choices[pick.index(choices.len())]);
            }
            prop_assert!(!table.game().recap().is_empty() && table.observe().is_object());
            table.draw(60, 20);
            table.press("x");
            prop_assert!(table.draw(80, 24).contains("─ Pack "));
        }
    }
}

#[test]
fn a_damaged_save_is_refused_with_its_fault() {
    let faults = [
        ("/room", json!("ballroom-999"), "no room \"ballroom-999\""),
        ("/attributes/wisdom", json!(21), "above 20"),
        ("/kills", json!(255), "more kills"),
        ("/pack/0", json!("gems"), "two places"),
        ("/ending", json!("escaped"), "ending"),
        ("/shuffled/kitchen/x", json!(127), "Kitchen has no place"),
    ];
    let table = Table::start(Setup::new(5).set("castle", "shuffled")).unwrap();
    for (place, value, fault) in faults {
        let mut save: Value = serde_json::from_str(&table.save().unwrap()).unwrap();
        *save["state"].pointer_mut(place).unwrap() = value;
        let why = Table::load(&save.to_string()).err().unwrap().to_string();
        assert!(why.contains(fault), "{why}");
    }
}
