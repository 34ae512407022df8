//! What the engine does with a command.

use diskette_shared::{Headless, Setup};

use crate::tally::Tally;

fn after(commands: &[&str]) -> Headless<Tally> {
    let mut table = Headless::new(1).unwrap();
    for command in commands {
        drop(table.play(command));
    }
    table
}

fn visits(table: &Headless<Tally>) -> Option<u32> {
    table.shelf(|shelf| shelf.note("visits")).unwrap()
}

#[test]
fn a_refusal_discards_the_state_the_dice_and_the_shelf_writes() {
    let refused = after(&["visit and fail", "roll", "roll", "roll"]);
    assert_eq!((refused.game().total, visits(&refused)), (after(&["roll"; 3]).game().total, None));
}

#[test]
fn a_question_is_answered_but_changes_nothing_and_keeps_the_redo() {
    let mut table = after(&["roll", "take it back"]);
    assert_eq!(table.play("look").unwrap(), "Total 999.");
    assert_eq!((table.game().total, table.moves().len()), (0, 0));
    assert!(table.redo().is_ok());
}

#[test]
fn redo_uses_what_the_shelf_said_and_undo_leaves_the_shelf_alone() {
    let mut table = after(&["visit", "visit"]);
    table.undo().unwrap();
    assert_eq!((table.game().total, visits(&table)), (1, Some(2)));
    table.shelf(|shelf| shelf.set_note("visits", &50)).unwrap();
    table.redo().unwrap();
    assert_eq!((table.game().total, visits(&table)), (3, Some(50)));
}

#[test]
fn moves_of_one_step_are_merged_and_undone_together() {
    let mut table = after(&["visit", "roll", "wait 2", "wait 3", "wait 4"]);
    assert_eq!(table.moves(), ["visit", "roll", "wait 9"]);
    table.undo().unwrap();
    assert_eq!((table.moves(), table.game().waited), (vec!["visit".to_owned()], 0));
    table.redo().unwrap();
    assert_eq!(table.game().waited, 9);
}

#[test]
fn a_note_that_cannot_be_read_is_a_refusal_and_not_a_default() {
    let mut table = after(&[]);
    table.shelf(|shelf| shelf.set_note("visits", &"many".to_owned())).unwrap();
    assert!(table.play("visit").unwrap_err().to_string().contains("\"visits\" is damaged"));
}

#[test]
fn an_unknown_option_is_refused_with_the_known_ones() {
    let refused = Headless::<Tally>::start(Setup::new(1).set("flw", "x")).err().unwrap();
    assert_eq!(refused.to_string(), "Tally has no option \"flw\". It has flaw.");
}

#[test]
fn undo_takes_back_the_words_too_and_redo_says_them_again() {
    let mut table = after(&["visit", "visit", "visit"]);
    let told = |table: &Headless<Tally>| {
        let save: serde_json::Value = serde_json::from_str(&table.save().unwrap()).unwrap();
        let remarks = save["narration"].as_array().unwrap().iter();
        remarks.map(|remark| remark["text"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    table.play("nonsense").unwrap_err();
    table.undo().unwrap();
    table.undo().unwrap();
    assert_eq!(told(&table), "Begin. visit Total 1.");
    table.redo().unwrap();
    table.redo().unwrap();
    assert_eq!(told(&table), "Begin. visit Total 1. visit Total 3. visit Total 6.");
}
