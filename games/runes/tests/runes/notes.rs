//! Notes of what came to pass.

use diskette_shared::{Setup, Shelf};

use crate::{Table, export, finish, start};

/// A new cast, with one in the journal.
fn a_day_later() -> Table {
    let mut table = start(3, "3");
    table.play("ask Will the ice hold?").unwrap();
    finish(&mut table);
    table.restart(Setup::new(4)).unwrap();
    table
}

#[test]
fn a_note_is_written_replaced_and_rubbed_out_and_the_reading_stays() {
    let mut table = a_day_later();
    let reading = table.play("journal 1").unwrap();
    table.play("note 1 It Held.").unwrap();
    let noted = format!("{reading}\n\nWhat came to pass, noted 1986-01-01: It Held.");
    assert_eq!(table.play("journal 1").unwrap(), noted);
    assert!(table.play("journal").unwrap().contains("(noted)"));

    assert!(table.play("note 1 Until <March>.").unwrap().contains("in place of"));
    assert!(export(&mut table, "export text 1").1.contains("Until <March>."));
    assert!(export(&mut table, "export svg 1").1.contains("Until &lt;March&gt;."));

    table.play("note 1 erase").unwrap();
    assert_eq!(table.play("journal 1").unwrap(), reading);
    assert_eq!(table.shelf(Shelf::notes).unwrap().len(), 1);
}

#[test]
fn a_bad_note_is_refused_and_the_old_one_stays() {
    let mut table = a_day_later();
    assert!(table.play("note 1 erase").unwrap_err().to_string().contains("no note"));
    table.play("note 1 It held.").unwrap();
    let long = format!("note 1 {}", "é".repeat(301));
    for (line, reason) in [
        ("note", "note 1 The ice held"),
        ("note 1", "note 1 The ice held"),
        ("note it held", "note 1 The ice held"),
        ("note 4294967297 It held.", "note 1 The ice held"),
        ("note 2 It held.", "no cast 2"),
        (&long, "300 characters"),
    ] {
        let why = table.play(line).unwrap_err().to_string();
        assert!(why.contains(reason), "{line}: {why}");
    }
    assert!(table.play("journal 1").unwrap().ends_with("It held."));
}

#[test]
fn finishing_a_cast_again_keeps_its_note() {
    let mut table = start(3, "3");
    finish(&mut table);
    table.play("note 1 It held.").unwrap();
    table.restart(Setup::new(3).set("stones", "3")).unwrap();
    finish(&mut table);
    assert!(table.play("journal 1").unwrap().ends_with("It held."));
}

#[test]
fn the_journal_page_takes_a_note_and_shows_it() {
    let mut table = a_day_later();
    table.press("f7");
    table.press("n");
    assert!(table.draw(60, 20).contains("What came to pass?"));
    table.type_text("never mind");
    table.press("esc");
    assert!(table.draw(80, 24).contains("The journal"));
    assert!(!table.draw(80, 24).contains("noted"));

    table.press("n");
    table.type_text(&"q".repeat(301));
    table.press("enter");
    assert!(table.draw(60, 20).contains("300 characters"));
    table.press("ctrl-u");
    table.type_text("Quite thick.");
    table.press("enter");
    for (columns, rows) in [(60, 20), (80, 24), (160, 50)] {
        assert!(table.draw(columns, rows).contains("thick."), "{columns}");
    }
    assert!(table.moves().is_empty());
    assert!(table.play("journal 1").unwrap().ends_with("Quite thick."));
}
