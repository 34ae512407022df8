//! Fields, headings and rows, each alone.

use crate::lists::clean::words;
use crate::lists::names::{Holds, heading, heads, is_category};
use crate::lists::rows::rows;

#[test]
fn debris_goes_and_words_stay() {
    for (field, plain) in [
        ("  salt \u{a0}and\tpepper\n", "salt and pepper"),
        ("it’s “so” – well…", "it's \"so\" - well..."),
        ("A &amp; B &AMP; C &amp;amp; D", "A & B & C & D"),
        ("CAF&EACUTE; caf&amp;eacute; it&#39;s it&#146;s", "CAFé café it's it's"),
        ("R&B; AT&T", "R&B; AT&T"),
        ("<b>BIG</b> <a href=\"x\">TOP</a>", "BIG TOP"),
        ("RED PLANET<br/><i>(Mars)</i", "RED PLANET"),
        ("RED PLANET<br", "RED PLANET"),
        ("**M*A*S*H**", "M*A*S*H"),
        ("RED<BR>PLANET", "RED PLANET"),
        ("A<B AND I <3 YOU", "A<B AND I <3 YOU"),
        ("\x1b[1;31mRED\x1b[0m\x07\u{202e} SKY\u{200b}&#27;", "RED SKY&#27;"),
        ("cafe\u{301} ｏｐｅｎ", "café open"),
        ("SÃO PAULO château", "SÃO PAULO château"),
    ] {
        assert_eq!(words(field), plain);
    }
}

#[test]
fn headings_are_known_however_they_are_written() {
    for name in ["Puzzle", " PUZZLES ", "puzzle_text", "Answer (capitals)", "Lösung"] {
        assert!(heads(name, Holds::Puzzles), "{name}");
    }
    assert!(heads("Category Name", Holds::Categories) && heads("Catégorie", Holds::Categories));
    assert!(heads("Puzzle ID", Holds::SomethingElse));
    assert_eq!(heading("Jigsaw puzzle"), None);
}

#[test]
fn categories_are_known_however_they_are_written() {
    for name in ["THINGS", "Fun & Games", "fun and games", "Before &amp; After"] {
        assert!(is_category(name), "{name}");
    }
    assert!(!is_category("A thing apart"));
}

fn split(text: &str, mark: u8) -> Vec<String> {
    rows(text, mark).map(|row| format!("{} {}", row.line, row.cells.join("|"))).collect()
}

#[test]
fn quoted_cells_hold_marks_and_line_breaks() {
    let text = "\"a,b\", \"c \"\"d\"\"\"\n\n\"e\nf\",\n,,\ng";
    assert_eq!(split(text, b','), ["1 a,b|c \"d\"", "3 e\nf|", "6 g"]);
}

#[test]
fn a_stray_quotation_mark_costs_nothing() {
    let text = "a,\"b\nc,\"d\" e\nf,g";
    assert_eq!(split(text, b','), ["1 a|\"b", "2 c|\"d\" e", "3 f|g"]);
}

#[test]
fn an_entity_keeps_its_semicolon() {
    assert_eq!(split("a &amp; b;R&B;c", b';'), ["1 a &amp; b|R&B|c"]);
}
