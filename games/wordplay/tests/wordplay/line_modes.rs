//! What `--plain` and `--json` are given.

use diskette_shared::{Dice, Game, Request};
use serde_json::json;

use super::*;

#[test]
fn the_state_has_its_documented_shape() {
    let table = ours(1, "[Title]\nIT'S A DOG'S LIFE\n", &[("players", "Ann,cpu:hard")]);
    let player = |name, rival| json!({"name": name, "round": 0, "total": 0, "free_spins": 0, "rival": rival});
    let expected = json!({
        "board": ["__'_ _", "___'_ ____"],
        "layout": ["", "    __'_ _", "  ___'_ ____", ""],
        "category": "Title", "called": [], "consonants_left": true, "vowels_left": true,
        "wheel": 1, "wedge": null, "phase": "choose", "turn": 0,
        "players": [player("Ann", json!(null)), player("Turbo", json!("hard"))],
        "round": 1, "rounds": 3, "timer": null, "pack": "ours", "puzzles": 1, "unused": 1,
    });
    assert_eq!(table.observe(), expected);
}

#[test]
fn the_wedge_is_dollars_or_a_name() {
    let first_spin = |seed| {
        let mut table = stock(seed, &[("players", "Ann")]);
        table.play("spin").unwrap();
        seen(&table, "wedge")
    };
    let wedges: Vec<_> = (0..150).map(first_spin).collect();
    for wedge in [json!(1000), json!("BANKRUPT"), json!("LOSE A TURN"), json!("FREE SPIN")] {
        assert!(wedges.contains(&wedge), "{wedge}");
    }
}

/// The first seed on which Ann, alone with this puzzle, spins dollars.
pub fn after_a_cash_spin(file: &str) -> Table {
    let spun = (0..50).map(|seed| {
        let mut table = ours(seed, file, &[("players", "Ann")]);
        table.play("spin").expect("the puzzle has a consonant");
        table
    });
    { spun }.find(|table| seen(table, "wedge").is_u64()).expect("most wedges are cash")
}

#[test]
fn the_board_is_told_in_words() {
    let mut table = after_a_cash_spin("[Title]\nTT'S A TOT-LOT\n");
    table.play("t").unwrap();
    let told = "Title, 3 words: T, T, apostrophe, blank; blank; T, blank, T, hyphen, 2 blanks, T.\n\
                Called: T.\nAnn, you have";
    assert!(table.game().describe().starts_with(told), "{}", table.game().describe());
}

#[test]
fn questions_are_not_moves() {
    let mut table = stock(1, &[]);
    assert!(table.play("board").unwrap().contains("Round 1 of 3, on wheel 1."));
    assert!(table.play("score").unwrap().contains("Abacus, the easy rival, has $0 this round"));
    assert!(table.play("spni").unwrap_err().to_string().contains("\"spin\""));
    assert!(table.moves().is_empty());
}

#[test]
fn q_is_a_call_after_a_spin_and_leaves_at_any_other_time() {
    let mut table = after_a_cash_spin("[Thing]\nQUIZ SHOW\n");
    table.play("q").unwrap();
    assert_eq!((seen(&table, "called"), table.take_requests()), (json!(["Q"]), vec![]));
    table.play("q").unwrap();
    assert_eq!(table.take_requests(), [Request::Leave]);
}

#[test]
fn the_answer_is_nowhere_to_be_seen_until_it_is_solved() {
    let letters = |text: &str| text.chars().filter(char::is_ascii_uppercase).collect::<String>();
    let mut checked = 0;
    for seed in 0..12 {
        let mut table = stock(seed, &[("players", "Ann,cpu:medium")]);
        let (mut dice, mut said) = (Dice::new(seed), table.said());
        while let Some(choice) = dice.pick(&table.choices()).cloned() {
            if seen(&table, "phase") != "between" {
                wait(&mut table, dice.roll(3000).into());
                let (state, page) = (table.observe().to_string(), page(&mut table));
                let told =
                    [said, state, table.game().recap(), table.status().summary().into(), page];
                let secret = letters(&answer(&table));
                assert!(told.iter().all(|text| !letters(text).contains(&secret)), "{told:?}");
                checked += 1;
            }
            said = table.play(&choice).unwrap();
        }
    }
    assert!(checked > 200);
}

#[test]
fn a_seeded_match_is_the_same_whatever_is_on_the_shelf() {
    let play = |table: &mut Table| {
        let mut story = vec![table.observe().to_string()];
        while let Some(choice) = table.choices().first() {
            story.extend([table.play(choice).unwrap(), table.observe().to_string()]);
        }
        story
    };
    let mut table = stock(5, &[]);
    let first = play(&mut table);
    // Those puzzles are marked now, and the setup screen remembers other settings.
    table.open_lobby();
    press(&mut table, "down right down right down right down right e esc");
    table.restart(Setup::new(5)).unwrap();
    assert_eq!(play(&mut table), first);
}

#[test]
fn a_seats_spins_do_not_depend_on_how_the_others_play() {
    let spins_of_ann = |bob_spins: bool| {
        let mut table = stock(8, &[("players", "Ann,Bob"), ("timer", "5")]);
        let mut wedges = Vec::new();
        while wedges.len() < 10 {
            let turn = seen(&table, "turn");
            if turn == 0 || bob_spins {
                table.play("spin").unwrap();
                wedges.extend((turn == 0).then(|| seen(&table, "wedge")));
            }
            while seen(&table, "turn") == turn {
                table.play("time up").unwrap();
            }
        }
        wedges
    };
    assert_eq!(spins_of_ann(true), spins_of_ann(false));
}
