//! The puzzle editor.

use diskette_shared::{Game, Import, ratatui::style::Color};
use serde_json::json;

use super::{setup::lobby, *};

const PETS: &str = "# WORDPLAY pack\n# Ours.\n\n[Thing]\nBIG DOG\nSMALL CAT\n";

/// The editor with a pack called "ours" on the desk, whose one marked puzzle is returned.
fn editing(file: &str) -> (Table, String) {
    let mut table = ours(0, file, &[("players", "Ann"), ("rounds", "1")]);
    let used = solve(&mut table);
    table.open_lobby();
    press(&mut table, "e o up enter");
    (table, used)
}

fn enter(table: &mut Table, line: &str) {
    table.type_text(line);
    table.press("enter");
}

fn unused(table: &Table) -> String {
    let lines = table.shelf(Wordplay::list_packs).expect("the shelf can be read");
    lines.concat().rsplit(", ").next().unwrap_or_default().to_owned()
}

#[test]
fn puzzles_are_added_changed_and_deleted() {
    let (mut table, _) = editing(PETS);
    table.press("a");
    enter(&mut table, "the vet");
    press(&mut table, "down down enter");
    press(&mut table, "down enter ctrl-u");
    enter(&mut table, "tiny cat");
    enter(&mut table, "My Own");
    press(&mut table, "home d n");
    assert_shows(&mut table, "1 of 3");
    press(&mut table, "d y");
    assert_eq!(file(&table, "ours.txt").unwrap(), PETS, "it was saved unasked");
    table.press("s");
    let saved = "# WORDPLAY pack\n# Ours.\n\n[Person]\nTHE VET\n\n[My Own]\nTINY CAT\n";
    assert_eq!(file(&table, "ours.txt").unwrap(), saved);
}

#[test]
fn a_misfit_is_refused_and_a_duplicate_is_warned_of() {
    let (mut table, _) = editing(PETS);
    table.press("a");
    enter(&mut table, "incomprehensibilities");
    table.press("enter");
    assert_shows(&mut table, "a word of 21 characters");
    table.press("ctrl-u");
    enter(&mut table, "big dog");
    table.press("enter");
    assert_shows(&mut table, "Keep both?");
    press(&mut table, "n esc");
    assert_shows(&mut table, "1 of 2");
}

#[test]
fn changing_the_text_clears_the_mark_and_changing_the_category_does_not() {
    let (mut table, used) = editing(PETS);
    table.press("/");
    enter(&mut table, &used);
    press(&mut table, "enter enter down enter s");
    assert_eq!(unused(&table), "1 unused");
    assert_shows(&mut table, "used");
    press(&mut table, "enter s enter enter s");
    assert_eq!(unused(&table), "2 unused");
}

#[test]
fn a_layout_is_saved_used_in_play_and_can_be_made_automatic_again() {
    let (mut table, _) = editing("[Thing]\nBIG DOG\n");
    press(&mut table, "r d left left down right enter s");
    assert!(file(&table, "ours.txt").unwrap().ends_with("BIG DOG\n|\n|   BIG\n|      DOG\n|\n"));
    press(&mut table, "esc enter");
    assert_eq!(seen(&table, "layout"), json!(["", "   ___", "      ___", ""]));
    press(&mut table, "= e r a enter s");
    assert!(file(&table, "ours.txt").unwrap().ends_with("BIG DOG\n"));
}

#[test]
fn the_stock_pack_is_saved_only_under_another_name_but_its_marks_can_be_cleared() {
    let mut table = lobby();
    press(&mut table, "e c y");
    let line = table.shelf(Wordplay::list_packs).unwrap().swap_remove(0);
    let counts: Vec<_> = line.split(' ').filter_map(|word| word.parse::<u32>().ok()).collect();
    assert_eq!(counts[0], counts[1]);

    press(&mut table, "d y s");
    for name in ["WordPlay", "wordplay.txt", "WORDPLAY.PUZ"] {
        assert_shows(&mut table, "WORDPLAY is a stock pack");
        enter(&mut table, name);
    }
    enter(&mut table, "a/b");
    assert_shows(&mut table, "cannot be a name");
    enter(&mut table, "My long copy.puz");
    assert_eq!(table.shelf(diskette_shared::Shelf::packs).unwrap(), ["My long copy.txt"]);
    press(&mut table, "esc enter");
    assert_eq!(seen(&table, "puzzles"), counts[0] - 1);
}

#[test]
fn it_asks_before_dropping_changes_or_overwriting_another_pack() {
    let (mut table, _) = editing(PETS);
    put_file(&table, "other.txt", "[Thing]\nKEEP ME\n");
    press(&mut table, "d y");
    for leave in ["esc", "q", "o", "n", "i"] {
        table.press(leave);
        assert_shows(&mut table, "y drop them");
        assert!(!page(&mut table).contains("o open"), "a key that does not work is shown");
        table.press("n");
    }
    table.press("w");
    enter(&mut table, "OTHER");
    assert_shows(&mut table, "Replace it?");
    table.press("n");
    assert!(file(&table, "other.txt").unwrap().contains("KEEP ME"));
    enter(&mut table, "other");
    table.press("y");
    assert!(file(&table, "other.txt").unwrap().contains("SMALL CAT"));
    assert!(table.take_requests().is_empty());
}

#[test]
fn unsaved_changes_outlive_a_closed_terminal_but_not_a_yes_to_dropping_them() {
    let (mut table, _) = editing(PETS);
    press(&mut table, "d y");
    table.open_lobby();
    table.press("e");
    assert_shows(&mut table, "ours, not saved");
    assert_shows(&mut table, "1 of 1");
    press(&mut table, "esc y e");
    assert_shows(&mut table, "1 of 2");
}

#[test]
fn a_save_keeps_the_lines_that_could_not_be_used() {
    let (mut table, _) = editing("[Thing]\nBIG DOG\nINCOMPREHENSIBILITIES\n");
    assert_shows(&mut table, "Line 3 is not used.");
    table.press("s");
    assert!(file(&table, "ours.txt").unwrap().contains("# Not used: INCOMPREHENSIBILITIES"));
}

#[test]
fn a_list_of_another_kind_is_not_rewritten_unasked() {
    let (mut table, _) = editing("big dog\nsmall cat\n");
    table.press("s");
    assert_shows(&mut table, "Replace it?");
}

#[test]
fn a_new_pack_can_be_edited_but_not_played_while_it_is_empty() {
    let mut table = lobby();
    press(&mut table, "e n");
    enter(&mut table, "Party");
    press(&mut table, "d r enter esc space");
    assert_shows(&mut table, "has no");
    press(&mut table, "e a");
    enter(&mut table, "party hat");
    press(&mut table, "enter s esc space");
    assert_eq!(answer(&table), "PARTY HAT");
}

#[test]
fn a_list_is_imported_with_its_report_and_replaces_nothing_unasked() {
    let (mut table, _) = editing(PETS);
    table.press("i");
    table.give_file(Import::new("ours.csv", "puzzle;category\nred hen;Thing\nred hen;Thing\n"));
    assert_shows(&mut table, "Replace it?");
    table.press("n");
    enter(&mut table, "farm");
    assert_shows(&mut table, "1 puzzle taken, 1 duplicate");
    table.press("enter");
    assert_shows(&mut table, "RED HEN");
    assert_eq!(file(&table, "ours.txt").unwrap(), PETS);
}

#[test]
fn a_list_that_is_unclear_is_settled_at_a_prompt() {
    let (mut table, _) = editing(PETS);
    table.give_file(Import::new("pairs.csv", "red hen,big dog\nold cow,fat pig\n"));
    assert_shows(&mut table, "KEY=VALUE");
    enter(&mut table, "--set columns=skip,puzzle category=On the Farm");
    assert!(file(&table, "pairs.txt").unwrap().ends_with("[On the Farm]\nBIG DOG\nFAT PIG\n"));
}

#[test]
fn a_file_that_changed_behind_the_editors_back_is_not_replaced_unasked() {
    let (mut table, _) = editing(PETS);
    press(&mut table, "d y s s");
    assert_shows(&mut table, "Saved as");
    put_file(&table, "ours.txt", "[Thing]\nKEEP ME\n");
    table.press("s");
    assert_shows(&mut table, "Replace it?");
}

#[test]
fn a_packs_own_categories_are_offered_and_one_that_is_edited_is_not_replaced() {
    let (mut table, _) = editing("[Thing]\nBIG DOG\n[Pets]\nSMALL CAT\n");
    table.press("a");
    enter(&mut table, "old hen");
    press(&mut table, "up up backspace");
    enter(&mut table, " shop");
    table.press("s");
    assert!(file(&table, "ours.txt").unwrap().contains("[Pet shop]\nOLD HEN\n"));
}

#[test]
fn changes_can_be_saved_on_the_way_out() {
    let (mut table, _) = editing(PETS);
    press(&mut table, "d y esc s");
    assert_shows(&mut table, "Start a new match");
    assert!(!file(&table, "ours.txt").unwrap().contains("BIG DOG"));

    let mut stock = lobby();
    press(&mut stock, "e d y esc s esc");
    assert_shows(&mut stock, "wordplay, not saved");
}

#[test]
fn a_list_can_be_read_again_from_its_report() {
    let (mut table, _) = editing(PETS);
    table.give_file(Import::new("farm.txt", "red hen\nold cow\n"));
    assert!(!page(&mut table).contains("--set"));
    table.press("r");
    enter(&mut table, "category=Animal");
    table.press("y");
    assert!(file(&table, "farm.txt").unwrap().ends_with("[Animal]\nRED HEN\nOLD COW\n"));
}

#[test]
fn on_the_smallest_page_the_categories_scroll_and_say_so() {
    let mut table = ours(0, PETS, &[("players", "Ann")]);
    table.open_lobby();
    press(&mut table, "e o home enter a");
    let first = table.draw(60, 20);
    assert!(first.contains("↓ │") && !first.contains("Show Business"), "{first}");
    table.press("up");
    let last = table.draw(60, 20);
    // Once in the field, and once in the list.
    assert!(last.contains("↑ │") && last.matches("Show Business").count() == 2, "{last}");
}

#[test]
fn the_page_fades_behind_the_list_of_packs() {
    let (mut table, _) = editing(PETS);
    let brightness_of_the_board = |table: &mut Table| match table.buffer(160, 50)[(80, 0)].bg {
        Color::Rgb(red, green, blue) => u32::from(red) + u32::from(green) + u32::from(blue),
        other => panic!("{other} is not a true colour"),
    };
    let lit = brightness_of_the_board(&mut table);
    table.press("o");
    assert!(brightness_of_the_board(&mut table) < lit * 2 / 3);
}

#[test]
fn a_clue_is_written_kept_through_a_change_and_removed() {
    let (mut table, _) = editing(PETS);
    table.press("u");
    enter(&mut table, "It barks");
    assert_shows(&mut table, "Clue: It barks");
    press(&mut table, "enter s enter enter s");
    assert!(file(&table, "ours.txt").unwrap().contains("BIG DOGS\n#clue: It barks\nSMALL CAT"));
    press(&mut table, "u ctrl-u enter s");
    assert!(!file(&table, "ours.txt").unwrap().contains("#clue"));
}

#[test]
fn a_pack_takes_any_alphabet_that_can_play_all_of_it() {
    let (mut table, _) = editing("[Thing]\nAÑOS\nGATO\n");
    press(&mut table, "b end enter");
    assert_shows(&mut table, "AÑOS has no Greek letter to call.");
    press(&mut table, "b down");
    assert_shows(&mut table, "Spanish     has every letter of 2 of 2 puzzles");
    press(&mut table, "enter s");
    assert!(file(&table, "ours.txt").unwrap().starts_with("# WORDPLAY pack\n#alphabet: spanish\n"));
}

#[test]
fn the_form_warns_of_a_respelling_and_of_letters_from_another_alphabet() {
    let (mut table, _) = editing(PETS);
    table.press("a");
    table.type_text("Grüße aus Köln");
    assert_shows(&mut table, "ß is SS. It may be German");
}
