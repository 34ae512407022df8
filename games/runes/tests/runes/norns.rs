//! The three stones of the Norns.

use diskette_shared::{
    Game, Setup,
    serde_json::{self, Value, json},
};

use crate::{RuneCaster, Table, finish, settled};

fn norns(seed: u64) -> Table {
    Table::start(Setup::new(seed).mode(RuneCaster::INFO.get_daily_mode())).unwrap()
}

fn of_each_stone(table: &Table, key: &str) -> Value {
    table.observe()["stones"].as_array().unwrap().iter().map(|stone| stone[key].clone()).collect()
}

#[test]
fn three_stones_are_read_from_past_to_future_and_none_is_slight() {
    for seed in 0..40 {
        let mut table = norns(seed);
        let said = finish(&mut table);
        assert_eq!(of_each_stone(&table, "norn"), json!(["was", "is", "shall_be"]));
        assert_eq!(of_each_stone(&table, "order"), json!([1, 2, 3]));
        assert_eq!(of_each_stone(&table, "importance"), json!([2, 3, 2]));
        let passages = said.split("Stone ").skip(1);
        let norns = [("what was", "Urd"), ("what is", "Verdandi"), ("what shall be", "Skuld")];
        for (passage, (time, name)) in passages.zip(norns) {
            assert!(passage.contains(time) && passage.contains(name), "{passage}");
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_stones() {
    let stones = |seed| {
        let mut table = norns(seed);
        finish(&mut table);
        json!([of_each_stone(&table, "rune"), of_each_stone(&table, "angle")])
    };
    assert_eq!(stones(1), json!([["Wealth", "Hail", "Torch"], [207, 90, 223]]));
    assert_eq!(stones(2), json!([["Wealth", "Sun", "Man"], [327, 272, 209]]));
    assert_eq!(stones(3), json!([["Water", "Sun", "Need"], [149, 185, 3]]));
}

/// The form for a new game gives every option a value.
#[test]
fn the_norns_take_three_stones_however_many_would_be_scattered() {
    let table = Table::start(Setup::new(1).set("spread", "norns").set("stones", "9")).unwrap();
    assert_eq!(table.observe()["in_hand"], 3);
}

#[test]
fn the_result_to_post_has_the_three_times_and_no_rune_or_question() {
    let mut table = norns(1);
    table.play("ask Secret?").unwrap();
    finish(&mut table);
    let status = table.status();
    let share = status.get_share().unwrap();
    for posted in [share.words(), &share.lines()[0]] {
        assert!(posted.contains("was") && posted.contains("shall be"), "{posted}");
        let runes = of_each_stone(&table, "rune");
        assert!(runes.as_array().unwrap().iter().all(|it| !posted.contains(it.as_str().unwrap())));
        assert!(!posted.contains("Secret"));
    }
}

#[test]
fn the_cloth_names_the_three_places_at_every_size() {
    for (columns, rows) in [(60, 20), (80, 24), (160, 50)] {
        let page = settled(&mut norns(1), columns, rows);
        for name in ["Urd", "Verdandi", "Skuld", "WAS", "SHALL BE"] {
            assert!(page.contains(name), "{name}: {page}");
        }
    }
}

#[test]
fn a_save_with_a_stone_out_of_its_place_is_refused() {
    let mut save: Value = serde_json::from_str(&norns(1).save().unwrap()).unwrap();
    save["state"]["cast"]["stones"][0]["square"]["row"] = json!(1);
    assert!(Table::load(&save.to_string()).err().unwrap().to_string().contains("Norns"));
}
