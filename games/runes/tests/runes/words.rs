//! The subject, the steering away from what has been heard, and the keeping of old words.

use std::collections::BTreeSet;

use diskette_shared::{
    Setup, Shelf,
    serde_json::{self, Value, json},
};

use crate::{Table, finish, start};

/// What release 0.1 said of some casts in its journal, and of the rest of `save.json`.
fn first_words() -> Value {
    serde_json::from_str(include_str!("first-words.json")).unwrap()
}

fn with_the_first_journal(table: &mut Table) {
    for entry in first_words()["journal"].as_array().unwrap() {
        let name = entry["name"].as_str().unwrap();
        table.shelf(|shelf| shelf.set_note(name, &entry["record"])).unwrap();
    }
}

/// The first sentence of each stone's telling.
fn openings(said: &str) -> Vec<String> {
    let passages = said.split("Stone ").skip(1).filter_map(|passage| passage.lines().nth(1));
    passages.map(|line| line.split_once('.').unwrap().0.to_owned()).collect()
}

/// How many of the 90 stones in ten casts open with words read before.
fn repeats_in_ten_casts(run: u64) -> usize {
    let subject = ["nothing", "love", "work", "home", "choice"][run as usize % 5];
    let mut table = start(0, "9");
    let mut heard = BTreeSet::new();
    let mut stones = 0;
    for cast in 0..10 {
        table.restart(Setup::unseeded(10 * run + cast)).unwrap();
        table.play(&format!("about {subject}")).unwrap();
        let openings = openings(&finish(&mut table));
        stones += openings.len();
        heard.extend(openings);
    }
    assert_eq!(stones, 90);
    stones - heard.len()
}

#[test]
fn under_a_tenth_of_the_stones_in_ten_casts_open_with_words_read_before() {
    for run in 0..10 {
        assert!(repeats_in_ten_casts(run) < 9, "run {run}");
    }
}

#[test]
#[ignore = "slow"]
fn a_thousand_journals_repeat_under_a_tenth() {
    let repeats: Vec<_> = (0..1000).map(repeats_in_ten_casts).collect();
    let worst = *repeats.iter().max().unwrap();
    println!("{} repeats in 90,000 stones; at worst {worst} in 90", repeats.iter().sum::<usize>());
    assert!(worst < 9);
}

#[test]
fn a_seeded_cast_reads_the_same_whatever_the_journal_holds() {
    let fresh = finish(&mut start(7, "9"));
    let mut table = start(0, "9");
    for seed in 10..20 {
        table.restart(Setup::unseeded(seed)).unwrap();
        finish(&mut table);
    }
    table.restart(Setup::new(7)).unwrap();
    assert_eq!(finish(&mut table), fresh.replace("cast 1 in", "cast 11 in"));
}

#[test]
fn a_steered_cast_keeps_its_words_and_its_one_entry_through_undo_and_reloading() {
    let mut table = start(1, "9");
    finish(&mut table);
    table.restart(Setup::unseeded(2)).unwrap();
    let said = finish(&mut table);
    while table.undo().is_ok() {}
    assert_eq!(finish(&mut table), said);
    assert_eq!(table.shelf(Shelf::notes).unwrap().len(), 2);

    let entry = table.play("journal 2").unwrap();
    let mut elsewhere = Table::load(&table.save().unwrap()).unwrap();
    for page in 1..=9 {
        let page = elsewhere.play(&format!("read {page}")).unwrap();
        assert!(said.contains(&page) && entry.contains(&page), "{page}");
    }
}

#[test]
fn a_cast_in_an_old_journal_keeps_its_very_words_even_once_it_has_a_note() {
    let mut table = start(1, "9");
    with_the_first_journal(&mut table);
    for entry in first_words()["journal"].as_array().unwrap() {
        let (number, words) = (&entry["number"], entry["words"].as_str().unwrap());
        assert_eq!(table.play(&format!("journal {number}")).unwrap(), words);
        table.play(&format!("note {number} It held.")).unwrap();
        assert!(table.play(&format!("journal {number}")).unwrap().starts_with(words));
    }
}

#[test]
fn a_cast_in_an_old_save_goes_on_in_its_very_words() {
    let mut table = Table::load(include_str!("save.json")).unwrap();
    for page in first_words()["rest_of_the_save"].as_array().unwrap() {
        let said = table.play("next").unwrap();
        assert!(said.starts_with(page.as_str().unwrap()), "{said}");
    }
}

#[test]
fn a_new_cast_steers_away_from_an_old_journal_too() {
    let mut table = start(1, "9");
    with_the_first_journal(&mut table);
    let old: String = [1, 2, 5, 6].map(|it| table.play(&format!("journal {it}")).unwrap()).concat();
    for seed in 100..105 {
        table.restart(Setup::unseeded(seed)).unwrap();
        for opening in openings(&finish(&mut table)) {
            assert!(!old.contains(&opening), "{opening}");
        }
    }
}

#[test]
fn the_subject_changes_every_passage_and_no_stone() {
    let read = |subject: &str| {
        let mut table = start(4, "9");
        table.play(&format!("about {subject}")).unwrap();
        table.play("throw all").unwrap();
        let pages: Vec<_> = (0..10).map(|_| table.play("next").unwrap()).collect();
        (pages, table.observe())
    };
    let readings = ["nothing", "love", "Work", "home", "a choice"].map(read);
    let subjects: Value = readings.iter().map(|(_, state)| state["about"].clone()).collect();
    assert_eq!(subjects, json!([null, "love", "work", "home", "choice"]));
    for page in 0..10 {
        let ways: BTreeSet<_> = readings.iter().map(|(pages, _)| &pages[page]).collect();
        assert_eq!(ways.len(), 5, "page {page}");
    }
    assert!(readings.iter().all(|(_, state)| state["stones"] == readings[0].1["stones"]));
}

#[test]
fn a_subject_must_be_a_known_one_and_come_before_the_throw() {
    let mut table = start(4, "3");
    for line in ["about", "about money", "about love and work"] {
        assert!(table.play(line).unwrap_err().to_string().contains("love, work, home"));
    }
    table.play("about love").unwrap();
    assert_eq!(table.play("ask Who?").unwrap(), "You asked about love: Who?");
    table.play("throw").unwrap();
    assert!(table.play("about work").unwrap_err().to_string().contains("before the first throw"));
    assert_eq!(table.observe()["about"], "love");
}

#[test]
fn the_subject_is_chosen_by_arrow_or_click_and_put_with_the_question() {
    let mut table = start(4, "3");
    table.type_text("Who?");
    table.press("down");
    assert!(table.draw(60, 20).contains("about  love"));
    table.press("enter");
    assert_eq!(table.moves(), ["ask Who?", "about love", "throw"]);

    let mut table = start(4, "3");
    let page = table.draw(80, 24);
    let (row, line) = page.lines().enumerate().find(|(_, line)| line.contains(" home ")).unwrap();
    let column = line.split_once("home").unwrap().0.chars().count();
    table.click(column as u16, row as u16);
    table.press("tab");
    assert_eq!(table.moves(), ["about home", "throw all"]);
}

#[test]
fn a_typed_question_offers_its_subject_until_the_player_chooses_one() {
    let moves = |question: &str, keys: &[&str]| {
        let mut table = start(4, "3");
        for key in keys {
            table.press(key);
        }
        table.type_text(question);
        let is_reminded = table.draw(80, 24).contains("Stones cannot read");
        table.press("enter");
        (table.moves()[1].clone(), is_reminded)
    };
    assert_eq!(moves("Will Sam and I stay together?", &[]), ("about love".to_owned(), false));
    assert_eq!(moves("Will I love it?", &["right", "right"]), ("about work".to_owned(), false));
    assert_eq!(moves("Will I love it?", &["down", "up"]), ("throw".to_owned(), false));
    assert_eq!(moves("Should I wear gloves?", &[]), ("throw".to_owned(), true));
}
