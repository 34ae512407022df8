//! Encodings, limits, flags, the export, and files that have come to harm.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{assert_refused, reading, taken, taken_with};
use crate::lists::{MOST_BYTES, read};
use crate::packs::to_csv;

#[test]
fn every_encoding_gives_the_same_puzzles() {
    let list = "Place;Café\u{a0}noir\r\nThing;Cook’s hat\r\n";
    let marked = format!("\u{feff}{list}");
    let wide =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let files: [Vec<u8>; 7] = [
        list.into(),
        marked.clone().into(),
        wide(list, u16::to_le_bytes),
        wide(list, u16::to_be_bytes),
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
        b"Place;Caf\xe9\xa0noir\r\nThing;Cook\x92s hat\r\n".into(),
    ];
    for file in files {
        assert_eq!(taken(file), ["Place/CAFÉ NOIR", "Thing/COOK'S HAT"]);
    }
}

#[test]
fn another_encoding_must_be_named() {
    let list = b"Cr\x8fme caramel";
    assert!(reading(list, &[]).report.contains("a guess: if accents are wrong, name another"));
    assert_eq!(taken_with(list, &[("encoding", "macintosh")]), ["Phrase/CRÈME CARAMEL"]);
    assert_refused(list, &[("encoding", "utf-8")], "damaged character");
}

#[test]
fn what_is_no_list_is_refused_by_name() {
    assert_refused(b"PK\x03\x04sheet", &[], "workbook");
    assert_refused([0, 0, 1, 2].repeat(50), &[], "not text");
    assert_refused("<!DOCTYPE html>\n<p>Oak", &[], "web page");
    assert_refused("", &[], "no puzzles");
    assert_refused("category,puzzle\n", &[], "no puzzles");
    assert_refused(vec![b'a'; MOST_BYTES + 1], &[], "32 MB");
    assert_refused("Oak,".repeat(250_001), &[], "Line 1 is longer than 1 MB");
    assert_refused("A\n".repeat(1_000_001), &[], "more than 1,000,000 entries");
}

#[test]
fn bad_flags_are_refused() {
    assert_refused("Oak", &[("colour", "red")], "no setting \"colour\"");
    for flag in [
        ("header", "maybe"),
        ("columns", "category"),
        ("columns", "puzzle,puzzle"),
        ("delimiter", "é"),
        ("encoding", "morse"),
        ("skip", "-1"),
        ("category", " "),
    ] {
        assert_refused("Oak", &[flag], &format!("--set {} takes", flag.0));
    }
}

#[test]
fn rows_past_the_sample_are_read() {
    let rows: Vec<_> = (0..5_000).map(|number| format!("Thing,Ticket {number}")).collect();
    let puzzles = taken(rows.join("\n"));
    assert_eq!((puzzles.len(), puzzles[4_999].as_str()), (5_000, "Thing/TICKET 4999"));
}

#[test]
fn the_export_guards_formulas_and_nothing_else() {
    let puzzles = [("@home", "=SUM(A)"), ("Q & A", "WELL, \"WELL\""), ("Song", "'TIS SO")];
    assert_eq!(
        to_csv(&puzzles.map(|(category, text)| [category, text, ""])),
        "category,puzzle\n'@home,'=SUM(A)\nQ & A,\"WELL, \"\"WELL\"\"\"\nSong,'TIS SO\n"
    );
}

#[test]
fn the_export_guards_what_would_be_a_cell_where_semicolons_part_them() {
    assert_eq!(
        to_csv(&[["Café;=2+3", "A; \"-B\";C", "x;@y"]]),
        "category,puzzle,clue\nCafé;'=2+3,\"A;' \"\"-B\"\";C\",x;'@y\n"
    );
}

/// Up to three words made of pieces that mean something to a reader of lists.
fn awkward_words() -> impl Strategy<Value = String> {
    let pieces = "= + - @ ' \" , ; | : # [ ] { ( ) & &AMP; <B> <BR $1 000 É PUZZLE CATEGORY ``` **";
    let piece = select(pieces.split(' ').collect::<Vec<_>>());
    let word = prop::collection::vec(piece, 1..3).prop_map(|pieces| pieces.concat());
    prop::collection::vec(word, 1..3).prop_map(|words| words.join(" "))
}

const LISTS: [&str; 4] = [
    "Quiz\ncategory,puzzle\nThing,\"Red, red kite\"\nPlace,Café &amp; bar\n",
    "RED PLANET<br,(Mars)</i,$1,000 Clue,1/2/90\r\nOAK,Thing,1/3/90\r\n",
    "# Ours\n[Trees]\n1. Oak\n2. \x1b[1mAsh\n\nFish:\nCod;\n",
    r#"{"Trees": ["Oak", {"text": "Ash"}], "rows": [["Thing", "K\u00e9"]], "x": {"a": 1}}"#,
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_500,
        rng_seed: RngSeed::Fixed(1986),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_export_imports_back_unchanged(
        rows in prop::collection::vec([awkward_words(), awkward_words(), awkward_words()], 1..5),
    ) {
        let mut rows = rows;
        // A different last letter makes each a puzzle, and no two the same.
        rows.iter_mut().zip('A'..).for_each(|([_, text, _], last)| text.extend([' ', last]));
        let rows: Vec<_> = rows.iter().map(|row| row.each_ref().map(String::as_str)).collect();
        // The longest of them would not fit the board.
        prop_assume!(rows.iter().all(|[_, text, _]| text.len() <= 24));
        let csv = to_csv(&rows);
        for delimiter in *b",;" {
            let mut reader = csv::ReaderBuilder::new();
            for record in reader.delimiter(delimiter).flexible(true).from_reader(csv.as_bytes()).records() {
                prop_assert!(record?.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
            }
        }
        let back = reading(&csv, &[]).puzzles;
        let back = back.iter().map(|it| [it.category(), it.text(), it.clue().unwrap_or_default()]);
        prop_assert_eq!(back.collect::<Vec<_>>(), rows);
    }

    #[test]
    fn a_mutated_list_never_panics_or_steers_the_terminal(
        list in select(&LISTS[..]),
        edits in prop::collection::vec(
            (any::<Index>(), 0..3_usize, prop_oneof![any::<u8>(), select(&b",;\t\n\"<&[{ "[..])]),
            1..8,
        ),
    ) {
        let mut bytes = list.as_bytes().to_vec();
        for (place, removed, byte) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + removed), [byte]);
        }
        if let Ok(reading) = read(&bytes, "list", &[]) {
            prop_assert!(!reading.report.contains(|c: char| c.is_control() && c != '\n'));
            for puzzle in reading.puzzles {
                prop_assert!(!puzzle.category().is_empty());
                prop_assert!(![puzzle.text(), puzzle.category()].concat().contains(char::is_control));
            }
        }
    }
}
