//! Playing in other alphabets, with long words, and with accents in tall letters.

use diskette_shared::{Limit, Request};
use serde_json::json;

use super::*;

const SOLO: (&str, &str) = ("format", "solo");
const ANN: (&str, &str) = ("players", "Ann");

fn pack(alphabet: &str, puzzle: &str) -> String {
    format!("# WORDPLAY pack\n#alphabet: {alphabet}\n[Canción]\n{puzzle}\n")
}

#[test]
fn an_added_letter_is_called_by_its_key_its_digit_a_click_or_a_tilde() {
    let ways: [fn(&mut Table); 4] = [
        |table| table.press("ñ"),
        |table| table.press("1"),
        |table| click_on(table, "Ñ O P"),
        |table| drop(play(table, "n~")),
    ];
    for call in ways {
        let mut table = ours(1, &pack("spanish", "NIÑO"), &[SOLO]);
        play(&mut table, "o");
        table.undo().unwrap();
        call(&mut table);
        play(&mut table, "o");
        table.reload().unwrap();
        assert_eq!(
            [seen(&table, "board"), seen(&table, "called")],
            [json!(["__ÑO"]), json!(["Ñ", "O"])]
        );
    }
}

#[test]
fn a_pack_that_names_no_alphabet_still_takes_the_plain_letter() {
    let mut table = ours(1, "[Thing]\nNIÑO\n", &[SOLO]);
    play(&mut table, "n");
    assert_eq!(seen(&table, "board"), json!(["N_Ñ_"]));
}

#[test]
fn a_russian_match_has_russian_consonants_and_vowels() {
    let mut table = ours(3, &pack("russian", "МОЛОКО И ХЛЕБ"), &[ANN]);
    assert!(refusal(&mut table, "t").contains("not in the Russian alphabet"));
    assert!(refusal(&mut table, "buy м").contains("only А, Е, И, О, У, Ы, Э, Ю and Я"));
    play(&mut table, "q");
    assert_eq!(table.take_requests(), [Request::Leave]);
    while seen(&table, "phase") != "call" {
        play(&mut table, "spin");
    }
    assert_eq!(table.choices().concat(), "бвгджзйклмнпрстфхцчшщъь");
    press(&mut table, "enter л");
    assert_eq!(seen(&table, "board"), json!(["__Л___ _ _Л__"]));
    assert!(play(&mut table, "solve молоко и хлеб").contains("solves it"));
}

#[test]
fn spelled_out_umlauts_fit_the_board_and_solve_it_with_one_enter() {
    for (puzzle, typed) in
        [("Schöne Grüße", "schoene gruesse"), ("Teuer für Poeten", "teuer fuer poeten")]
    {
        let mut table = ours(1, &pack("german", puzzle), &[ANN]);
        table.press("enter");
        table.type_text(typed);
        table.press("enter");
        assert_eq!(totals(&table), [200], "{typed}");
    }
}

#[test]
fn rivals_say_that_they_know_only_english_and_finish_a_match_in_any_alphabet() {
    let words = ["AÑOS", "GRÜSSE", "CŒUR", "ŻÓŁW", "ЁЛКА", "ΘΆΛΑΣΣΑ"];
    for (id, word) in
        ["spanish", "german", "french", "polish", "russian", "greek"].iter().zip(words)
    {
        let mut table =
            ours(1, &pack(id, word), &[("format", "show"), ("players", "cpu,cpu:hard")]);
        assert_eq!(table.said().matches("only English").count(), 2, "{}", table.said());
        for _ in 0..8 {
            drop(table.play("next"));
        }
        assert!(table.status().is_finished() && totals(&table) != [0, 0], "{id}");
    }
}

#[test]
fn a_word_of_twenty_letters_is_whole_on_every_screen() {
    let word = "INTERNATIONALISATION";
    let mut table = ours(1, &format!("[Word]\n{word}\n"), &[("players", "Ann,Bob,Cy")]);
    assert_eq!(seen(&table, "board"), json!(["_".repeat(20)]));
    play(&mut table, "give up");
    wait(&mut table, 4000);
    for (columns, rows) in [(60, 20), (80, 24), (120, 40)] {
        let page = table.draw(columns, rows);
        let capitals =
            |line: &str| line.chars().filter(char::is_ascii_uppercase).collect::<String>();
        assert!(page.lines().skip(9).any(|line| capitals(line).starts_with(word)), "{page}");
    }
}

/// The board and the sign of a large stage, with this answer showing.
fn large_stage(puzzle: &str, limit: Option<Limit>) -> String {
    let mut table = ours(1, &pack("spanish", puzzle), &[ANN]);
    if let Some(limit) = limit {
        table.limit(limit);
    }
    play(&mut table, "give up");
    wait(&mut table, 4000);
    let page = table.draw(160, 50);
    let rows = page.lines().take(46).skip(11);
    rows.map(|row| row.chars().take(132).collect::<String>() + "\n").collect()
}

#[test]
fn tall_letters_keep_their_marks_and_one_that_cannot_is_written_small() {
    assert_ne!(large_stage("AÑOS", None), large_stage("ANOS", None));
    assert_ne!(large_stage("AÑOS", Some(Limit::Ascii)).matches('~').count(), 0);
    insta::assert_snapshot!(large_stage("AÑOS ÇA ÅR", None));
}
