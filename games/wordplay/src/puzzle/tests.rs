use super::*;

fn puzzle(text: &str) -> Result<Puzzle, String> {
    Puzzle::new(category("Phrase"), text)
}

fn spells(typed: &str, answer: &str) -> bool {
    Alphabet::ENGLISH.spells(typed, answer)
}

fn rows(text: &str) -> [String; ROWS] {
    puzzle(text).unwrap().layout().0
}

#[test]
fn the_vowels_are_five_and_y_is_a_consonant() {
    assert_eq!(String::from(Alphabet::ENGLISH.vowels()), "AEIOU");
    assert_eq!(String::from(Alphabet::ENGLISH.consonants()), "BCDFGHJKLMNPQRSTVWXYZ");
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
        over[row].replace_range(..2, "A A");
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
    assert!(puzzle("incomprehensibilities").unwrap_err().contains("21 characters"));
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

#[test]
fn the_board_grows_for_a_long_word_and_for_nothing_else() {
    let columns = |text| puzzle(text).unwrap().board(Letters::ALL).columns;
    assert_eq!(columns("photosynthesis"), 14);
    assert_eq!(columns("electromagnetism"), 16);
    assert_eq!(rows("die sehenswürdigkeiten"), ["", "       DIE", "SEHENSWÜRDIGKEITEN", ""]);
    assert_eq!(columns("internationalisation"), 20);
    // Three such words need the top row too, which has no corners.
    assert_eq!(columns("electromagnetism electromagnetism electromagnetism"), 18);
    assert_eq!(columns("well-meaning-but-absent-minded"), 14);
}

fn alphabet(id: &str) -> Alphabet {
    Alphabet::named(id).unwrap()
}

#[test]
fn each_alphabet_has_its_letters_and_its_vowels() {
    let counts = |known: Alphabet| {
        assert_eq!(known.given().among(known.letters()).iter().count(), 6, "{known}");
        assert!(known.letters().iter().all(|letter| known.frequency(letter) > 0), "{known}");
        (known.id(), known.sorted(Letters::ALL).count(), known.sorted(known.vowels()).count())
    };
    let expected = [
        ("english", 26, 5),
        ("spanish", 27, 5),
        ("german", 29, 8),
        ("french", 26, 6),
        ("italian", 26, 5),
        ("portuguese", 26, 5),
        ("polish", 35, 9),
        ("russian", 32, 9),
        ("greek", 24, 7),
    ];
    assert_eq!(Alphabet::all().map(counts).collect::<Vec<_>>(), expected);
    assert!(Alphabet::named("elvish").unwrap_err().contains("english, spanish"));
}

#[test]
fn an_alphabet_covers_what_its_language_writes() {
    let covering = |text| Alphabet::all().filter(|a| a.covers(text)).map(Alphabet::id).collect();
    let cases: [(&str, Vec<&str>); 7] = [
        ("¿Cuántos años?", vec!["spanish"]),
        ("schöne Grüße", vec!["german"]),
        ("cœur brisé", vec!["french"]),
        ("żółw", vec!["polish"]),
        ("ёлка, 2 шт.", vec!["russian"]),
        ("καλημέρα σας", vec!["greek"]),
        ("café", vec!["spanish", "french", "italian", "portuguese"]),
    ];
    for (text, expected) in cases {
        let found: Vec<_> = covering(text);
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn a_letter_of_its_own_is_uncovered_only_by_itself() {
    let shown = |id, text, called| {
        let puzzle = Puzzle::written_in(alphabet(id), category(""), text).unwrap();
        puzzle.board(alphabet(id).letters_of(called)).rows()[1].trim().to_owned()
    };
    assert_eq!(shown("spanish", "niño león", "no"), "N__O __ÓN");
    assert_eq!(shown("spanish", "niño león", "ñ"), "__Ñ_ ____");
    assert_eq!(shown("french", "cœur brisé", "oe"), "_Œ__ ____É");
    assert_eq!(shown("polish", "żółw złoty", "zlo"), "____ Z_O__");
    assert_eq!(shown("russian", "ёлки мой", "еи"), "Ё__И ___");
    assert_eq!(shown("greek", "καλός", "ος"), "___ΌΣ");
}

#[test]
fn an_answer_may_be_typed_on_an_english_keyboard_but_not_misspelled() {
    for (id, answer, right, wrong) in [
        ("german", "SCHÖNE GRÜSSE", ["schoene gruesse", "schöne grüße"], "schone grusse"),
        ("spanish", "AÑOS DESPUÉS", ["años despues", "an~os despues"], "anos despues"),
        ("polish", "ŻÓŁW", ["żółw", "z~~o~l~w"], "z~o~l~w"),
        ("french", "CŒUR BRISÉ", ["coeur brise", "cœur brisé"], "cour brise"),
        ("greek", "ΚΑΛΌΣ", ["καλος", "καλός"], "κακος"),
    ] {
        assert!(right.iter().all(|typed| alphabet(id).spells(typed, answer)), "{answer}");
        assert!(!alphabet(id).spells(wrong, answer), "{wrong}");
    }
    let typed = |id, keys| alphabet(id).typed_letter(keys).map(Letter::capital);
    assert_eq!([typed("spanish", "n~"), typed("german", "oe")], [Some('Ñ'), Some('Ö')]);
    assert_eq!([typed("english", "n~"), typed("russian", "n")], [None, None]);
}
