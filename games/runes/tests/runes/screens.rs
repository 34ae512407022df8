//! Keys, animation and layout.

use std::time::Duration;

use diskette_shared::{Limit, Request, ratatui::style::Color, serde_json::Value};

use crate::{finish, settled, start};

#[test]
fn the_first_page_warns_and_counts_at_every_size() {
    for (columns, rows) in [(60, 20), (80, 24), (160, 50)] {
        let mut table = start(1, "9");
        let page = settled(&mut table, columns, rows);
        assert!(page.contains("For amusement only") && page.contains("Nine stones to throw"));
        table.open_lobby();
        assert!(settled(&mut table, columns, rows).contains("For amusement only"));
    }
}

#[test]
fn a_stone_tumbles_and_any_key_brings_it_to_the_same_rest() {
    let (mut patient, mut hasty) = (start(1, "9"), start(1, "9"));
    patient.press("tab");
    patient.wait(Duration::from_millis(300));
    let (early, rest) = (patient.draw(80, 24), settled(&mut patient, 80, 24));
    assert_ne!(early, rest);
    for key in ["x", "space"] {
        hasty.press("tab");
        hasty.press(key);
        assert_eq!(hasty.draw(80, 24), rest);
        hasty.undo().unwrap();
    }
}

#[test]
fn the_cloth_shows_the_lie_of_every_stone_in_its_square() {
    let mut table = start(8, "9");
    table.press("tab");
    let page = settled(&mut table, 80, 24);
    for stone in table.observe()["stones"].as_array().unwrap() {
        let [row, column] = ["row", "column"].map(|key| stone[key].as_u64().unwrap() as usize - 1);
        let mark = page.lines().nth(1 + 4 * row).unwrap().chars().nth(1 + 8 * column).unwrap();
        let due = match stone["lie"].as_str().unwrap() {
            "upright" => "↑",
            "reversed" => "↓",
            _ => "←→",
        };
        assert!(due.contains(mark), "{stone}\n{page}");
    }
}

#[test]
fn the_stone_being_read_is_the_brightest_on_the_cloth() {
    let mut table = start(8, "9");
    table.play("throw all").unwrap();
    for order in 1..=9 {
        table.play("next").unwrap();
        settled(&mut table, 80, 24);
        if order == 1 {
            table.press("z");
        }
        let (page, state) = (table.buffer(80, 24), table.observe());
        let light = |stone: &&Value| {
            let [row, column] = ["row", "column"].map(|key| stone[key].as_u64().unwrap() as u16);
            match page[(8 * column - 4, 4 * row - 2)].bg {
                Color::Rgb(_, green, _) => green,
                other => panic!("{other:?}"),
            }
        };
        let brightest = state["stones"].as_array().unwrap().iter().max_by_key(light).unwrap();
        assert_eq!(brightest["order"], order);
    }
}

#[test]
fn in_ascii_a_small_stone_shows_its_rune_as_it_lies() {
    let mut table = start(401_351_626, "9");
    table.limit(Limit::Ascii);
    table.press("tab");
    let page = settled(&mut table, 80, 24);
    // The Elk lies at row 2, column 2, with its antlers to the left.
    let square: Vec<_> = page.lines().skip(5).take(4).map(|line| &line[11..15]).collect();
    assert_eq!(square, [r"\   ", "----", "/   ", "Elk "], "{page}");
}

#[test]
fn space_alone_shows_every_word_of_a_reading_on_the_smallest_page() {
    let mut table = start(6, "9");
    table.press("tab");
    let mut shown = String::new();
    for _ in 0..30 {
        shown += &settled(&mut table, 60, 20);
        table.press("space");
    }
    let said = table.play("journal 1").unwrap();
    let prose =
        said.lines().filter(|line| !line.contains(" and face ") && !line.starts_with("All told"));
    for word in prose.flat_map(str::split_whitespace) {
        assert!(shown.contains(word), "{word}");
    }
    assert!(shown.contains(" CAST"));
}

#[test]
fn few_passages_need_a_second_page_on_an_ordinary_terminal() {
    let mut long = 0;
    for seed in 0..100 {
        let mut table = start(seed, "9");
        // The words are set just the same, and the stones are quicker to draw.
        table.limit(Limit::Ascii);
        table.play("throw all").unwrap();
        for _ in 0..10 {
            table.play("next").unwrap();
            long += usize::from(settled(&mut table, 80, 24).contains("for more"));
        }
    }
    assert!(long <= 50, "{long} pages in 1,000");
}

#[test]
fn whatever_is_typed_at_the_bag_is_the_question() {
    for first in ('a'..='z').chain("A?1é/".chars()) {
        let (mut table, question) = (start(1, "9"), format!("{first}re we lost?"));
        table.type_text(&question);
        assert!(table.moves().is_empty(), "{question}");
        table.press("enter");
        assert_eq!(table.moves(), [format!("ask {question}"), "throw".to_owned()]);
    }
}

#[test]
fn with_nothing_typed_the_bag_still_throws_and_opens_the_book() {
    for key in ["space", "enter"] {
        let mut table = start(1, "9");
        table.press(key);
        assert_eq!(table.moves(), ["throw"]);
    }
    let mut table = start(1, "9");
    table.type_text("why");
    table.press("f6");
    assert!(table.draw(80, 24).contains("The book"));
    table.press("esc");
    assert!(table.draw(80, 24).contains("Esc leave"));
    table.press("tab");
    assert_eq!(table.moves(), ["ask why", "throw all"]);
}

#[test]
fn while_a_question_can_be_typed_no_letter_is_offered_as_a_key() {
    let mut table = start(1, "9");
    let page = table.draw(160, 50);
    assert!(page.contains("Tab throw all") && page.contains("F6 book"), "{page}");
    table.press("space");
    let page = table.draw(160, 50);
    assert!(page.contains("a throw all") && page.contains("b book"), "{page}");
}

#[test]
fn a_refused_question_stays_in_the_prompt_and_throws_nothing() {
    let mut table = start(1, "9");
    table.type_text(&"q".repeat(201));
    table.press("enter");
    assert!(table.draw(60, 20).contains("200 characters"));
    assert!(table.moves().is_empty());
    table.press("backspace");
    table.press("enter");
    assert_eq!(table.observe()["question"], "q".repeat(200));
    assert!(!table.draw(80, 24).contains("What would you know?"));
}

#[test]
fn a_click_on_the_closing_list_goes_back_to_that_stone() {
    let mut table = start(1, "9");
    finish(&mut table);
    table.play("next").unwrap();
    let row = table.draw(80, 24).lines().position(|line| line.contains("▞ 4 ")).unwrap();
    table.click(50, row as u16);
    assert_eq!(table.observe()["reading"], 4);
}

#[test]
fn the_lobby_reaches_the_book_the_journal_the_instructions_and_a_new_cast() {
    let mut table = start(1, "9");
    finish(&mut table);
    table.open_lobby();
    let mut press = |keys: &str| {
        keys.split(' ').for_each(|key| table.press(key));
        table.draw(80, 24)
    };
    assert!(press("b down").contains("AUROCHS"));
    assert!(press("right right right").contains("sideways, 45 degrees"));
    assert!(press("end").contains("Runes are letters"));
    assert!(press("esc r").contains("The journal"));
    assert!(press("enter space").contains("2 of 9"));
    assert!(press("esc esc up enter down down enter").contains("Three stones to throw"));
    assert_eq!(table.take_requests(), [Request::Help]);
}

fn has_braille(page: &str) -> bool {
    page.chars().any(|mark| ('\u{2801}'..='\u{28ff}').contains(&mark))
}

#[test]
fn on_an_ordinary_terminal_no_rune_is_dotted_and_every_mark_is_explained() {
    let mut table = start(12, "9");
    table.play("throw all").unwrap();
    for _ in 0..10 {
        let page = settled(&mut table, 80, 24);
        assert!(!has_braille(&page) && page.contains("the rune's head"), "{page}");
        assert_eq!(page.contains('#'), page.contains("# fell face down"), "{page}");
        table.play("next").unwrap();
    }
    assert!(!has_braille(&settled(&mut table, 80, 24)));
}

#[test]
fn the_view_comes_close_to_each_stone_as_it_is_read_unless_the_page_is_large() {
    let mut table = start(12, "9");
    table.play("throw all").unwrap();
    let cloth =
        |page: &str| page.lines().flat_map(|line| line.chars().take(42)).collect::<String>();
    for order in 1..=9 {
        table.play("next").unwrap();
        let state = table.observe();
        let stone = state["stones"].as_array().unwrap().iter().find(|it| it["order"] == order);
        let title = stone.unwrap()["rune"].as_str().unwrap();
        assert!(cloth(&settled(&mut table, 80, 24)).contains(title), "{title}");
        table.press("z");
        assert!(!cloth(&table.draw(80, 24)).contains(title), "{title}");
        table.press("z");
    }
    assert_eq!(table.moves().len(), 10);
    table.draw(160, 50);
    assert!(!table.draw(160, 50).contains("whole cloth"));
}
