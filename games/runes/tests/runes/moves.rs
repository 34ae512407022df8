//! The moves, as the line modes see them.

use diskette_shared::{Outcome, Request, serde_json::Value};

use crate::{Table, finish, start};

fn stones(table: &Table) -> Vec<Value> {
    table.observe()["stones"].as_array().unwrap().clone()
}

#[test]
fn a_seed_gives_the_same_cloth_however_it_is_thrown() {
    let (mut singly, mut together) = (start(5, "9"), start(5, "9"));
    for thrown in 0..9 {
        assert_eq!(stones(&singly).len(), thrown);
        singly.play("throw").unwrap();
    }
    together.play("ask Why?").unwrap();
    together.play("Throw  ALL").unwrap();
    assert_eq!(stones(&singly), stones(&together));
}

#[test]
fn it_ends_as_the_last_stone_is_read_and_can_then_be_reread() {
    for size in [1, 3, 9] {
        let mut table = start(2, &size.to_string());
        table.play("throw all").unwrap();
        let mut pages = Vec::new();
        for _ in 0..size {
            assert_eq!(table.status().outcome(), None);
            pages.push(table.play("next").unwrap());
        }
        assert_eq!(table.status().outcome(), Some(Outcome::Ended));
        let closing = table.play("next").unwrap();
        assert!(pages[size - 1].contains(&closing));
        assert!(table.play("next").is_err());
        for page in pages.iter().rev() {
            assert!(page.starts_with(&table.play("back").unwrap()));
            assert!(table.status().is_finished());
        }
        assert!(table.play("back").is_err());
        table.play("again").unwrap();
        assert_eq!(table.take_requests(), [Request::NewGame]);
    }
}

#[test]
fn stones_are_read_from_the_centre_outwards_and_ties_in_the_order_thrown() {
    for seed in 0..30 {
        let mut table = start(seed, "9");
        finish(&mut table);
        let mut stones = stones(&table);
        let offsets = |stone: &Value| ["row", "column"].map(|key| stone[key].as_i64().unwrap() - 3);
        stones
            .sort_by_key(|stone| offsets(stone).map(|offset| offset * offset).iter().sum::<i64>());
        for (stone, order) in stones.iter().zip(1..) {
            let [down, across] = offsets(stone);
            assert_eq!(stone["order"], order);
            assert_eq!(stone["importance"], 3 - down.abs().max(across.abs()));
        }
    }
}

#[test]
fn nothing_names_a_face_down_rune_before_it_is_read() {
    for seed in 0..30 {
        let mut table = start(seed, "9");
        finish(&mut table);
        let known = stones(&table);
        let mut table = start(seed, "9");
        let mut said = table.play("throw all").unwrap();
        while !table.status().is_finished() {
            said += &(table.play("look").unwrap() + table.status().summary() + &table.draw(80, 24));
            for (stone, known) in stones(&table).iter().zip(&known) {
                let hidden = stone["face_up"] == false && stone["order"].is_null();
                let title = known["rune"].as_str().unwrap();
                assert_eq!(stone["rune"].as_str(), (!hidden).then_some(title));
                assert_eq!(said.contains(title), !hidden, "{title}: {said}");
            }
            said = table.play("next").unwrap();
        }
    }
}

#[test]
fn each_page_states_title_lie_face_and_importance() {
    for seed in 0..6 {
        let mut table = start(seed, "9");
        table.play("throw all").unwrap();
        for order in 1..=9 {
            let said = table.play("next").unwrap();
            let stone = stones(&table).into_iter().find(|stone| stone["order"] == order).unwrap();
            let importance = stone["importance"].as_u64().unwrap() as usize;
            let facts = [
                stone["rune"].as_str().unwrap(),
                stone["lie"].as_str().unwrap(),
                if stone["face_up"] == true { "face up" } else { "face down" },
                ["slight", "strong", "heart"][importance - 1],
            ];
            let (heading, page) = (said.lines().next().unwrap(), table.draw(80, 24));
            for fact in facts {
                assert!(heading.contains(fact), "{fact}: {heading}");
                assert!(page.to_lowercase().contains(&fact.to_lowercase()), "{fact}: {page}");
            }
        }
    }
}

#[test]
fn a_move_out_of_turn_is_refused_with_its_reason() {
    let mut table = start(1, "3");
    let long = format!("ask {}", "é".repeat(201));
    let mut refused = |before: &str, line: &str, reason: &str| {
        table.play(before).unwrap();
        let why = table.play(line).unwrap_err().to_string();
        assert!(why.contains(reason), "{line}: {why}");
    };
    refused("look", "ask", "Ask what?");
    refused("look", &long, "200 characters");
    refused("look", "thorw", "Did you mean throw?");
    refused("look", "book zebra", "no rune");
    refused("look", "journal 4", "no cast 4");
    refused("throw", "ask Too late?", "before the first throw");
    refused("throw", "next", "Throw every stone");
    refused("throw", "throw", "hand is empty");
    refused("next", "read 2", "reached 1 stone");
    refused("look", "export svg", "to its end");
    refused("look", "again", "to its end");
}

#[test]
fn the_book_can_be_read_without_making_a_move() {
    let mut table = start(1, "9");
    assert!(table.said().contains("amusement"));
    assert!(table.play("book").unwrap().contains("24 Homestead and 25 Wyrd"));
    assert!(table.play("book lot cup").unwrap().starts_with("Lot cup: *perþō; Old English peorð"));
    assert!(table.play("history").unwrap().contains("There never were 25 runes"));
    assert!(table.moves().is_empty());
}
