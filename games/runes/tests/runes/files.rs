//! The journal, the exports and the saves.

use diskette_shared::{
    Game, Setup, Shelf,
    serde_json::{self, Value, json},
};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{Table, export, finish, start};

#[test]
fn undoing_redoing_and_rereading_never_double_an_entry() {
    let mut table = start(3, "3");
    assert!(finish(&mut table).contains("cast 1 in your journal"));
    table.undo().unwrap();
    table.redo().unwrap();
    table.undo().unwrap();
    for command in ["next", "back", "next", "next"] {
        table.play(command).unwrap();
    }
    assert_eq!(table.shelf(Shelf::notes).unwrap().len(), 1);

    table.restart(Setup::new(4)).unwrap();
    assert!(finish(&mut table).contains("cast 2 in your journal"));
}

#[test]
fn the_journal_keeps_the_question_and_the_very_words() {
    let mut table = start(3, "9");
    table.play("ask Will the ice hold?").unwrap();
    table.play("throw all").unwrap();
    let pages: Vec<_> = (0..8).map(|_| table.play("next").unwrap()).collect();
    table.play("next").unwrap();
    let exported = export(&mut table, "export");

    table.restart(Setup::new(4)).unwrap();
    assert!(table.play("journal").unwrap().starts_with("1. 1986-01-01 Will the ice hold?"));
    let reread = table.play("journal 1").unwrap();
    assert!(pages.iter().all(|page| reread.contains(page)));
    assert_eq!(export(&mut table, "export text 1"), exported);
    assert!(
        exported
            .1
            .split_whitespace()
            .collect::<String>()
            .ends_with(&reread.replace([' ', '\n'], ""))
    );
}

#[test]
fn a_damaged_entry_costs_only_itself() {
    let mut table = start(3, "1");
    table.shelf(|shelf| shelf.set_note("cast-0007-0", &json!({"stones": []}))).unwrap();
    assert!(finish(&mut table).contains("cast 8 in your journal"));
    assert!(table.play("journal 7").unwrap_err().to_string().contains("damaged"));
    assert!(table.play("journal 8").unwrap().contains("Stone 1 of 1"));
    table.press("r");
    table.press("down");
    assert!(table.draw(80, 24).contains("damaged"));
}

#[test]
fn the_journal_page_shows_the_date_and_what_the_cast_came_to() {
    let mut table = start(3, "3");
    let said = finish(&mut table);
    table.press("r");
    let page = table.draw(160, 50);
    let verdict = said.split_once("All told, ").unwrap().1.split_once('.').unwrap().0;
    assert!(page.contains("1986-01-01") && page.contains(&format!("No. 1, {verdict}")), "{page}");
}

#[test]
fn markup_and_escape_codes_in_a_question_stay_plain_text() {
    let mut table = start(3, "3");
    table.play("ask <b>&amp; \u{1b}[31m{lie}\u{9b}\u{ffff}]]>").unwrap();
    let page = table.draw(120, 40);
    assert!(page.contains("<b>&amp; [31m{lie}"), "{page}");
    finish(&mut table);
    let (name, svg) = export(&mut table, "export svg");
    assert!(svg.contains(">&lt;b&gt;&amp;amp; [31m{lie}]]&gt;</text>"), "{svg}");
    assert_eq!((name.rsplit('.').next(), svg.matches("<g>").count()), (Some("svg"), 2 * 3));
    for shown in [page, svg, export(&mut table, "export text").1] {
        assert!(!shown.contains(['\u{1b}', '\u{9b}']));
    }
}

#[test]
fn a_save_from_the_first_version_opens_where_it_was_left() {
    let mut table = Table::load(include_str!("save.json")).unwrap();
    assert_eq!(table.status().summary(), "three stones, 1 read");
    assert_eq!(table.observe()["question"], "Will the ice hold?");
    assert!(table.play("next").unwrap().starts_with("Stone 2 of 3"));
}

/// The path to every value within `value`.
fn paths(value: &Value, path: &str) -> Vec<String> {
    let inside: Vec<_> = match value {
        Value::Object(map) => map.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(list) => {
            list.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        _ => Vec::new(),
    };
    let deeper = inside.into_iter().flat_map(|(key, it)| paths(it, &format!("{path}/{key}")));
    deeper.chain([path.to_owned()]).collect()
}

fn odd_value() -> impl Strategy<Value = Value> {
    let odd = json!([null, true, -1, 255, 360, 65535, u64::MAX, "", "wyrd", "\u{1b}[2J", [], {}]);
    prop_oneof![(0..12).prop_map(Value::from), select(odd.as_array().unwrap().clone())]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1986),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mutated_save_is_refused_or_plays_without_a_panic(
        moves in 0..8_usize,
        place in any::<Index>(),
        odd in odd_value(),
    ) {
        let mut table = start(1, "3");
        for command in ["throw"; 3].into_iter().chain(["next"; 4]).take(moves) {
            table.play(command).unwrap();
        }
        let mut save: Value = serde_json::from_str(&table.save().unwrap()).unwrap();
        let path = place.get(&paths(&save["state"], "/state")).clone();
        *save.pointer_mut(&path).unwrap() = odd;
        if let Ok(mut table) = Table::load(&save.to_string()) {
            for command in ["back", "throw all", "next", "next", "next", "next", "export svg"] {
                prop_assert!(!(table.game().recap() + &table.draw(80, 24)).contains('\u{1b}'), "escaped");
                drop(table.play(command));
                prop_assert!(table.game().check().is_ok());
            }
        }
    }
}
