//! The `solo` mode, and the daily puzzle.

use diskette_shared::{Game, Outcome};
use serde_json::json;

use super::*;

const SOLO: (&str, &str) = ("format", "solo");
/// The seeds that the launcher makes of 30 and 31 December 2026, and of 29 February 2028.
const DAYS: [u64; 3] = [724_845_803, 340_304_238, 663_374_658];

fn game() -> Table {
    ours(1, "[Thing]\nBANANA SPLIT\n", &[SOLO])
}

fn worth(table: &Table) -> u64 {
    seen(table, "players")[0]["round"].as_u64().unwrap_or(0)
}

fn shared(table: &Table) -> String {
    table.status().get_share().map(|share| share.lines().concat()).unwrap_or_default()
}

#[test]
fn a_day_has_the_same_puzzle_whatever_is_on_the_shelf() {
    let mut table = game();
    put_file(&table, "daily.txt", "[Thing]\nIMPOSTOR\n");
    put_file(&table, "wordplay.txt", "[Thing]\nIMPOSTOR\n");
    table.open_lobby();
    press(&mut table, "e esc");
    let puzzles = DAYS.map(|seed| {
        table.restart(Setup::new(seed).mode(Wordplay::INFO.get_daily_mode())).unwrap();
        table.reload().unwrap();
        assert_eq!(seen(&table, "pack"), "daily");
        answer(&table)
    });
    assert_eq!(puzzles, ["SQUEAKY FLOORBOARD", "STICKING PLASTER", "MIXED FEELINGS"]);
}

#[test]
fn any_other_solo_game_draws_from_a_pack() {
    assert_eq!(seen(&stock(1, &[SOLO]), "pack"), "wordplay");
    assert_eq!(seen(&stock(DAYS[0], &[SOLO, ("pack", "travel")]), "pack"), "travel");
    assert_eq!(seen(&stock(DAYS[0], &[("rounds", "1")]), "pack"), "wordplay");
}

#[test]
fn every_call_and_every_wrong_answer_lowers_the_prize() {
    let mut table = game();
    let mut prizes = vec![worth(&table)];
    for command in ["a", "z", "solve bandana slit", "n"] {
        play(&mut table, command);
        prizes.push(worth(&table));
    }
    assert_eq!(prizes, [7100, 6300, 5800, 5300, 4600]);
    solve(&mut table);
    assert_eq!(shared(&table), "■□×■◆······ solved in 4 of 10 calls, $4,600");
    let status = table.status();
    let facts: Vec<_> = status.facts().iter().map(|fact| (fact.name(), fact.value())).collect();
    assert_eq!(facts, [("winnings", 4600), ("calls", 4)]);
    assert_eq!(status.outcome(), Some(Outcome::Won));
}

#[test]
fn there_are_ten_calls_three_vowels_and_three_tries() {
    let mut table = game();
    assert!(refusal(&mut table, "spin").contains("no wheel"));
    play(&mut table, "e, o, u");
    assert!(refusal(&mut table, "a").contains("Only 3"));
    assert!(refusal(&mut table, "e").contains("already"));
    play(&mut table, "b, c, d, f, g, h, j");
    assert!(refusal(&mut table, "n").contains("used up"));
    assert_eq!((seen(&table, "calls_left"), table.choices()), (json!(0), vec!["give up".into()]));
    assert!(play(&mut table, "solve a, solve b, solve c").contains("BANANA SPLIT"));
    assert_eq!(shared(&table), "□□□■□□□□□□××× not solved");
    assert_eq!(table.status().outcome(), Some(Outcome::Lost));
}

#[test]
fn nothing_tells_whether_vowels_are_left_and_the_last_letter_solves_it() {
    let mut table = game();
    play(&mut table, "a, i");
    assert_eq!(seen(&table, "vowels_left"), true);
    assert!(play(&mut table, "b, n, s, p, l, t").contains("for $2,000"));
}

#[test]
fn the_screen_counts_a_wrong_answer_and_asks_before_q_uses_a_call() {
    let mut table = game();
    press(&mut table, "space a");
    play(&mut table, "solve no");
    wait(&mut table, 4000);
    for words in ["A × 3", "wrong", "8 calls left", "2 tries left", "2 vowels left"] {
        assert_shows(&mut table, words);
    }
    table.press("q");
    assert_eq!((table.question(), table.moves().len()), (Some("Call the letter Q?"), 2));
}

#[test]
fn options_that_it_has_no_place_for_are_refused_but_the_launchers_form_is_taken() {
    for option in [("players", "Ann,Bob"), ("players", "cpu"), ("rounds", "5"), ("timer", "10")] {
        assert!(Table::start(options(Setup::new(1), &[SOLO, option])).is_err(), "{option:?}");
    }
    let settings = Wordplay::INFO.get_settings().iter();
    let form: Vec<_> = settings.map(|s| (s.key(), s.default_value())).chain([SOLO]).collect();
    assert_eq!(stock(DAYS[0], &form).observe(), stock(DAYS[0], &[SOLO]).observe());
}
