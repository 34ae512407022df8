//! The stock packs, used marks, and packs coming and going.

use std::collections::BTreeSet;

use diskette_shared::{Game, Import, Refusal};

use super::*;

const FIVE: &str = "[Thing]\nANT\nBEE\nCAT\nDOG\nEEL\n";
const ALONE: &[(&str, &str)] = &[("players", "Ann"), ("rounds", "endless")];

fn import(table: &Table, import: &Import) -> Result<String, Refusal> {
    table.shelf(|shelf| Wordplay::import_pack(import, shelf))
}

fn export(table: &Table, name: &str) -> String {
    table.shelf(|shelf| Wordplay::export_pack(name, shelf)).expect("the pack is there")
}

fn listed(table: &Table) -> Vec<String> {
    table.shelf(Wordplay::list_packs).expect("the shelf can be read")
}

fn start_again(table: &mut Table, seed: u64) {
    let setup = options(Setup::unseeded(seed).set("pack", "ours"), ALONE);
    table.restart(setup).expect("the pack can be played");
}

#[test]
fn a_thousand_different_stock_puzzles_in_twelve_categories_all_fit_the_board() {
    let table = stock(0, &[]);
    let (mut categories, mut puzzles) = (BTreeSet::new(), BTreeSet::new());
    for line in listed(&table) {
        assert!(line.ends_with("stock"), "a line was not used: {line}");
        let csv = export(&table, line.split(' ').next().unwrap());
        for (category, puzzle) in csv.lines().skip(1).filter_map(|row| row.split_once(',')) {
            let letters: String = puzzle.chars().filter(char::is_ascii_alphabetic).collect();
            assert!(puzzles.insert(letters), "{puzzle} is there twice");
            categories.insert(category.to_owned());
        }
    }
    assert!(puzzles.len() >= 1000 && categories.len() >= 12);
}

#[test]
fn no_puzzle_repeats_until_the_pack_is_used_up_even_across_restarts() {
    let mut table = ours(0, FIVE, ALONE);
    let mut played = Vec::new();
    for n in 0..60 {
        assert_eq!(seen(&table, "unused"), 5 - n % 5);
        played.push(answer(&table));
        if n % 4 == 0 {
            table.play("give up").unwrap();
        } else {
            solve(&mut table);
        }
        if n % 3 == 0 {
            table.reload().unwrap();
            table.play("next").unwrap();
        } else {
            start_again(&mut table, n);
        }
    }
    assert!(
        played.chunks(5).all(|lap| lap.iter().collect::<BTreeSet<_>>().len() == 5),
        "{played:?}"
    );
    assert!(played.windows(2).all(|pair| pair[0] != pair[1]), "{played:?}");
    assert!(played.chunks(5).collect::<BTreeSet<_>>().len() > 6, "the order is not random");
    assert_eq!(file(&table, "ours.txt").unwrap(), FIVE, "playing altered the file");
}

#[test]
fn a_seeded_match_also_uses_up_the_pack_before_it_repeats() {
    let mut table = ours(0, FIVE, ALONE);
    table.restart(options(Setup::new(3).set("pack", "ours"), ALONE)).unwrap();
    let lap = (0..5).map(|_| (solve(&mut table), table.play("next").unwrap()).0);
    assert_eq!(lap.collect::<BTreeSet<_>>().len(), 5);
}

#[test]
fn an_abandoned_puzzle_stays_unused_and_each_pack_has_its_own_marks() {
    let mut table = ours(0, FIVE, ALONE);
    put_file(&table, "twin.txt", FIVE);
    solve(&mut table);
    table.play("next").unwrap();
    table.play("spin").unwrap();
    start_again(&mut table, 1);
    assert_eq!(
        listed(&table)[6..],
        ["ours      5 puzzles, 4 unused", "twin      5 puzzles, 5 unused"]
    );
}

#[test]
fn a_pack_of_one_puzzle_plays_it_again() {
    let mut table = ours(0, "[Thing]\nANT\n", ALONE);
    solve(&mut table);
    table.play("next").unwrap();
    assert_eq!(answer(&table), "ANT");
}

#[test]
fn damaged_marks_are_reported_and_play_goes_on() {
    let mut table = ours(0, FIVE, ALONE);
    solve(&mut table);
    table.shelf(|shelf| shelf.set_note("used-file-ours.txt", &7)).unwrap();
    assert!(table.play("next").unwrap().contains("used marks cannot be read"));
    solve(&mut table);
    assert_eq!(seen(&table, "unused"), 4);
}

#[test]
fn a_pack_that_goes_bad_in_mid_match_gives_way_to_the_stock_one() {
    let mut table = ours(0, FIVE, ALONE);
    put_file(&table, "ours.txt", b"\0\x01\x02\0".to_vec());
    assert!(table.play("give up").unwrap().contains("not marked as used"));
    assert!(table.play("next").unwrap().contains("the stock puzzles are used"));
    assert_eq!(seen(&table, "pack"), "wordplay");
}

#[test]
fn a_pack_asked_for_by_name_must_be_there_and_playable() {
    let mut table = stock(0, &[]);
    put_file(&table, "empty.txt", "# WORDPLAY pack\n");
    put_file(&table, "OLD.PUZ", b"\0\x01\x02\0".to_vec());
    let mut refusal =
        |name| table.restart(Setup::new(0).set("pack", name)).unwrap_err().to_string();
    assert!(refusal("nowhere").contains("no pack called \"nowhere\""));
    assert!(refusal("../empty").contains("no pack called"));
    assert!(refusal("empty").contains("no puzzles"));
    assert!(refusal("old").contains("OLD.PUZ cannot be played"));
}

#[test]
fn a_list_dropped_into_the_folder_plays_as_it_is_and_hides_no_stock_pack() {
    let mut table = stock(0, &[]);
    put_file(&table, "Films.csv", "category,puzzle\nTitle,The Big Sleep\n");
    put_file(&table, "travel.txt", "over the hills\n");
    assert!(listed(&table).iter().any(|line| line.starts_with("travel.txt  1 puzzle")));
    table.restart(Setup::new(0).set("pack", "films")).unwrap();
    assert_eq!(
        (answer(&table), seen(&table, "category")),
        ("THE BIG SLEEP".into(), "Title".into())
    );
    table.restart(Setup::new(0).set("pack", "travel")).unwrap();
    assert!(seen(&table, "puzzles").as_u64() > Some(100));
}

#[test]
fn an_import_never_replaces_a_pack_unasked() {
    let table = stock(0, &[]);
    assert!(
        import(&table, &Import::new("Pets.csv", "big dog\n")).unwrap().contains("1 puzzle taken")
    );
    let again = Import::new("other.txt", "small cat\n").named("PETS.puz");
    assert!(import(&table, &again).unwrap_err().to_string().contains("--replace"));
    assert!(export(&table, "pets").contains("BIG DOG"));
    import(&table, &again.replacing()).unwrap();
    assert_eq!(export(&table, "pets"), "category,puzzle\nPhrase,SMALL CAT\n");
    assert_eq!(table.shelf(diskette_shared::Shelf::packs).unwrap(), ["Pets.txt"]);
}

#[test]
fn an_import_cannot_take_a_stock_name_or_leave_the_folder() {
    let table = stock(0, &[]);
    for name in ["wordplay", "WordPlay.PUZ", "wordplay.txt", "children", "../x", "a/b", "CON", ""] {
        let named = Import::new("list.txt", "big dog\n").named(name).replacing();
        assert!(import(&table, &named).unwrap_err().to_string().contains("--name"), "{name}");
    }
    assert_eq!(listed(&table).len(), 6);
}

#[test]
fn one_of_our_own_packs_is_imported_with_its_layouts_and_its_faults_named() {
    let mut table = stock(0, &[]);
    let given =
        "[Thing]\r\nbig top\r\n| BIG\r\n|\r\n|\r\n|   TOP\r\nBIG TOP\r\nINCOMPREHENSIBILITIES\r\n";
    let report = import(&table, &Import::new("circus.txt", given)).unwrap();
    assert!(report.starts_with("1 puzzle taken, 1 duplicate, 1 refused."), "{report}");
    assert!(report.contains("Line 8 refused, \"INCOMPREHENSIBILITIES\": It has a word of 21"));
    table.restart(Setup::new(0).set("pack", "circus")).unwrap();
    assert_eq!(seen(&table, "layout"), serde_json::json!([" ___", "", "", "   ___"]));
}

#[test]
fn awkward_puzzles_survive_the_pack_file_and_an_export() {
    let table = stock(0, &[]);
    let list = r##"{"[Odd] #1": ["#1 fan", "[a]", "|b|", "\\c", "=sum(a1)", "say \"hi\", é"]}"##;
    import(&table, &Import::new("odd.json", list)).unwrap();
    let csv = export(&table, "odd");
    let rows = ["#1 FAN", "[A]", "|B|", "\\C", "'=SUM(A1)", "\"SAY \"\"HI\"\", É\""];
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), rows.map(|row| format!("[Odd] #1,{row}")));
    import(&table, &Import::new("again.csv", csv.clone())).unwrap();
    assert_eq!(export(&table, "again"), csv);
}

#[test]
fn every_stock_pack_exports_and_imports_back_unchanged() {
    let table = stock(0, &[]);
    for line in listed(&table) {
        let csv = export(&table, line.split(' ').next().unwrap());
        import(&table, &Import::new("copy.csv", csv.clone()).replacing()).unwrap();
        assert_eq!(export(&table, "copy"), csv);
    }
}

#[test]
fn a_huge_pack_costs_the_save_and_the_marks_no_more_than_a_small_one() {
    let puzzles: Vec<_> = (0..100_000).map(|n| format!("ROOM NUMBER {n}")).collect();
    let mut table = ours(0, &format!("[Place]\n{}", puzzles.join("\n")), ALONE);
    solve(&mut table);
    table.play("next").unwrap();
    assert_eq!((seen(&table, "puzzles"), seen(&table, "unused")), (100_000.into(), 99_999.into()));
    let marks: Option<Value> = table.shelf(|shelf| shelf.note("used-file-ours.txt")).unwrap();
    assert!(marks.unwrap().to_string().len() < 100 && table.save().unwrap().len() < 3000);
}

#[test]
fn a_pack_file_reads_the_same_however_an_editor_saved_it() {
    let table = stock(0, &[]);
    let pack = "# WORDPLAY pack\n[Drink]\nCAFÉ NOIR\n| CAFÉ\n|\n|\n| NOIR\n";
    for bytes in [
        pack.replace('\n', "\r").into_bytes(),
        pack.replacen("NOIR", "\x1b[32mNOIR\x1b[0m", 1).into_bytes(),
        pack.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        pack.chars().map(|c| c as u8).collect(),
        "[Drink]\n1. Caf&eacute; noir\n".into(),
    ] {
        put_file(&table, "ours.txt", bytes);
        assert_eq!(export(&table, "ours"), "category,puzzle\nDrink,CAFÉ NOIR\n");
        assert!(listed(&table)[6].ends_with("1 puzzle, 1 unused"));
    }
}

#[test]
fn a_dropped_list_owns_up_to_the_lines_that_it_cannot_use() {
    let table = stock(0, &[]);
    put_file(&table, "ours.txt", "big dog\nincomprehensibilities\n");
    assert!(listed(&table)[6].ends_with("1 puzzle, 1 unused, 1 faulty line"));
}

#[test]
fn a_pack_keeps_its_alphabet_and_its_clues() {
    let table = stock(0, &[]);
    let pack = "# WORDPLAY pack\n#alphabet: russian\n# clue: a comment\n\n[Зверь]\nЁЖ\n\
                | ЁЖ\n|\n|\n|\n#clue: Колючий\nКОТ\n";
    import(&table, &Import::new("ours.txt", pack)).unwrap();
    assert_eq!(file(&table, "ours.txt").unwrap(), pack);

    let faulty = "# WORDPLAY pack\n#alphabet: elvish\n#clue: Too early\nCAT\n";
    let report = import(&table, &Import::new("odd.txt", faulty)).unwrap();
    assert!(report.contains("no alphabet called \"elvish\"") && report.contains("It is a clue"));
}
