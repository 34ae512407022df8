use super::*;

fn puzzle(text: &str) -> Result<Puzzle, String> {
    Puzzle::new(category("Phrase"), text)
}

fn rows(text: &str) -> [String; ROWS] {
    puzzle(text).unwrap().layout().0
}

#[test]
fn the_vowels_are_five_and_y_is_a_consonant() {
    assert_eq!(String::from(Letters::VOWELS), "AEIOU");
    assert_eq!(String::from(Letters::CONSONANTS), "BCDFGHJKLMNPQRSTVWXYZ");
}

#[test]
fn words_are_placed_in_order_in_even_centred_rows() {
    assert_eq!(rows("teacup"), ["", "    TEACUP", "", ""]);
    assert_eq!(rows("a storm in a teacup"), ["", "  A STORM IN", "   A TEACUP", ""]);
    assert_eq!(
        rows("bite off more than you can chew"),
        ["   BITE OFF", "  MORE THAN", " YOU CAN CHEW", ""]
    );
}

#[test]
fn the_rows_hold_12_14_14_and_12_boxes() {
    let full = [12, 14, 14, 12].map(|boxes| "A".repeat(boxes));
    assert_eq!(rows(&full.join(" ")).map(|row| row.len()), [13, 14, 14, 13]);
    for row in 0..ROWS {
        let mut over = full.clone();
        over[row].push('A');
        assert!(puzzle(&over.join(" ")).is_err(), "row {row} took one box too many");
    }
}

#[test]
fn a_first_word_too_long_for_the_top_row_starts_on_the_second() {
    assert_eq!(
        rows("photosynthesis ventriloquist at work"),
        ["", "PHOTOSYNTHESIS", "VENTRILOQUIST", "   AT WORK"]
    );
}

#[test]
fn a_row_breaks_after_a_hyphen_only_when_it_must() {
    assert_eq!(rows("catch-as-catch-can"), ["", "  CATCH-AS-", "  CATCH-CAN", ""]);
    assert_eq!(rows("caught red-handed"), ["", "    CAUGHT", "  RED-HANDED", ""]);
}

#[test]
fn a_puzzle_that_cannot_be_played_is_refused_with_the_reason() {
    assert!(puzzle("incomprehensible").unwrap_err().contains("16 characters"));
    assert!(puzzle(&"word ".repeat(12)).unwrap_err().contains("does not fit"));
    assert!(puzzle("1 + 1 = 2").unwrap_err().contains("no letter"));
    assert!(puzzle("").unwrap_err().contains("no letter"));
}

#[test]
fn punctuation_and_digits_show_from_the_start_and_each_takes_a_box() {
    let board = puzzle("it's 4 o'clock!").unwrap().board(Letters::default());
    assert_eq!(board.words().map(spell).collect::<Vec<_>>(), ["__'_", "4", "_'_____!"]);
}

#[test]
fn an_accented_letter_is_found_by_its_plain_one_and_keeps_its_accent() {
    let puzzle = puzzle("cafe\u{301} señor").unwrap();
    assert_eq!(puzzle.board(Letters::default()).rows()[1].trim(), "____ _____");
    assert_eq!(puzzle.board(Letters::of("en")).rows()[1].trim(), "___É _EÑ__");
    assert_eq!(puzzle.occurrences(Letter::of('e').unwrap()), 2);
}

#[test]
fn fancy_punctuation_is_made_plain_and_control_characters_go() {
    assert_eq!(for_board("“it’s\u{a0}so—so…”"), "\"IT'S SO-SO...\"");
    assert_eq!(for_board(" a\u{1b}[2J\u{200b}b\t c "), "A[2JB C");
    assert_eq!(&*category("\u{7}Big\n  Things "), "Big Things");
}

#[test]
fn an_answer_must_be_spelled_right_and_nothing_else_matters() {
    for typed in ["it's a café, 2", "  ITS   A CAFE 2 ", "itsacafe2"] {
        assert!(spells(typed, "IT'S A CAFÉ, 2"), "{typed}");
    }
    for typed in ["its a cafe", "its a caffe 2", "its a cafe 2 too", ""] {
        assert!(!spells(typed, "IT'S A CAFÉ, 2"), "{typed}");
    }
}

#[test]
fn and_may_be_typed_for_an_ampersand() {
    for typed in ["r & b & andy", "r and b and andy", "r and b & andy", "r b andy"] {
        assert!(spells(typed, "R & B & ANDY"), "{typed}");
    }
    assert!(spells("fish & chips", "FISH AND CHIPS"));
    assert!(!spells("fish chips", "FISH AND CHIPS"));
    assert!(!spells("r or b & andy", "R & B & ANDY"));
}

#[test]
fn a_layout_can_be_slid_and_rebroken_but_never_off_the_board() {
    let text = "A PIECE OF CAKE";
    let layout = Layout::automatic(text).unwrap();
    assert_eq!(layout.0, ["", "   A PIECE", "   OF CAKE", ""]);
    assert_eq!(layout.shifted(text, 1, -3).unwrap().0[1], "A PIECE");
    assert_eq!(layout.shifted(text, 1, -4), None);
    assert_eq!(layout.shifted(text, 2, 5), None);

    let raised = layout.rebroken(text, 0, 1).unwrap();
    assert_eq!(raised.0, ["      A", "    PIECE", "   OF CAKE", ""]);
    assert_eq!(raised.shifted(text, 0, -6), None, "the top row has no first box");
    assert_eq!(
        layout.rebroken(text, 2, -1).unwrap().0,
        ["", "   A PIECE", "      OF", "     CAKE"]
    );
    assert_eq!(layout.rebroken(text, 1, 2), None, "fifteen characters do not fit a row");
    assert_eq!(layout.rebroken(text, 3, -1), None);
}

#[test]
fn a_layout_must_show_the_whole_text_and_break_no_word() {
    let shows = |rows: [&str; ROWS]| Layout(rows.map(str::to_owned)).shows("BIG TOP");
    assert!(shows([" BIG", "", "", " TOP"]));
    assert!(!shows(["", "BI", "G TOP", ""]));
    assert!(!shows(["", "BIG", "", ""]));
    assert!(!shows(["", "BIG", "TOP", " HAT"]));
}
