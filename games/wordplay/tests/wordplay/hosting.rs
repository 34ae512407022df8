//! The `host` mode: teams, clues, spoken answers and corrections.

use diskette_shared::Game;
use serde_json::json;

use super::*;

const HOST: (&str, &str) = ("format", "host");
const IN_ORDER: (&str, &str) = ("order", "pack");
const SIX: (&str, &str) = ("players", "The Mighty Penguins!,Owls,Foxes,Bees,Newts,Back Row");
const LESSON: &str = "[Animal]\nZEBRA\n#clue: It has stripes\nBADGER\nCAMEL\n#clue: Humps\n";

fn class() -> Table {
    let mut table = ours(1, LESSON, &[HOST, SIX, IN_ORDER]);
    wait(&mut table, 2500);
    table
}

fn turn(table: &Table) -> usize {
    seen(table, "turn").as_u64().unwrap_or(0) as usize
}

#[test]
fn there_are_up_to_six_teams_with_names_of_twenty_characters() {
    let start = |given| Table::start(options(Setup::new(1), &[HOST, ("players", given)]));
    assert!(start(SIX.1).is_ok());
    assert!(start("a,b,c,d,e,f,g").is_err() && start("The Mighty Penguins!!").is_err());
    assert_eq!(seen(&stock(1, &[HOST]), "players")[2]["name"], "Team 3");
    assert_shows(&mut class(), "The Mighty Penguins!       $0     $0");
}

#[test]
fn the_puzzles_come_in_the_packs_order_and_the_match_ends_with_the_last() {
    let mut table = class();
    for seed in [2, 3] {
        let mut answers = vec![solve(&mut table)];
        while table.play("next").is_ok() {
            answers.push(solve(&mut table));
        }
        assert_eq!(answers, ["ZEBRA", "BADGER", "CAMEL"]);
        assert!(table.status().is_finished() && table.status().is_unrecorded());
        table.restart(options(Setup::unseeded(seed), &[HOST, IN_ORDER, ("pack", "ours")])).unwrap();
    }
}

#[test]
fn a_clue_is_nowhere_to_be_seen_until_it_is_asked_for() {
    let mut table = class();
    let all_told =
        |table: &mut Table| table.observe().to_string() + &table.game().recap() + &page(table);
    assert!(!all_told(&mut table).contains("stripes"));
    table.press("/");
    assert_shows(&mut table, "back to the board");
    press(&mut table, "x / x");
    assert_eq!(
        (table.moves(), seen(&table, "clue")),
        (vec!["clue".into()], json!("It has stripes"))
    );
    play(&mut table, "accept, next");
    assert_eq!(play(&mut table, "clue"), "Clue: It starts with B.");
    play(&mut table, "accept, next");
    assert!(!all_told(&mut table).contains("Humps"));
}

#[test]
fn a_spoken_answer_is_accepted_or_rejected_with_one_key() {
    let mut table = class();
    let first = turn(&table);
    for key in ["-", "tab"] {
        table.press(key);
        wait(&mut table, 2000);
    }
    table.press("+");
    assert_eq!(table.moves(), ["reject", "pass", "accept"]);
    assert_eq!(totals(&table)[(first + 2) % 6], 200);
    assert!(play(&mut table, "finish").contains(" with $200"));
}

#[test]
fn a_score_is_corrected_up_down_or_outright_even_after_the_end() {
    let mut table = class();
    play(&mut table, "correct 2 +500, correct 2 -$200, correct 6 1,500, correct 1 round +50");
    assert_eq!(totals(&table), [0, 300, 0, 0, 0, 1500]);
    assert_eq!(seen(&table, "players")[0]["round"], 50);
    let before = table.observe();
    for bad in ["7 5", "0 5", "2 -301", "2 1000000", "2", "2 lots", "2 ++5", "4294967297 5"] {
        assert!(table.play(&format!("correct {bad}")).is_err(), "{bad}");
    }
    assert_eq!(table.observe(), before);
    play(&mut table, "give up, finish, correct 3 2000");
    assert_eq!(table.status().summary(), "Foxes win with $2,000");
}

#[test]
fn the_form_for_a_correction_says_what_it_will_do() {
    let mut table = class();
    let team = (turn(&table) + 1) % 6;
    press(&mut table, "$ down - 5 enter");
    assert_shows(&mut table, "No score goes below $0.");
    table.press("ctrl-u");
    table.type_text("+750");
    assert_shows(&mut table, "It becomes $750.");
    table.press("enter");
    assert_eq!(totals(&table)[team], 750);
}

#[test]
fn no_other_kind_of_match_has_a_hosts_moves() {
    let mut table = ours(1, LESSON, &[]);
    for command in ["accept", "reject", "clue", "correct 1 +500"] {
        assert!(refusal(&mut table, command).contains("host mode"), "{command}");
    }
}

#[test]
fn a_large_screen_has_the_scores_the_turn_and_the_called_letters_tall() {
    let mut table = class();
    play(&mut table, "correct 1 12500, correct 6 round 250");
    while turn(&table) != 5 {
        play(&mut table, "pass");
    }
    play(&mut table, "buy a");
    wait(&mut table, 4000);
    let hall = table.draw(160, 50);
    // The launcher takes a row for its banner at the end, and the board must not shrink for it.
    assert!(table.draw(160, 49).contains("▄▄▄▄▄▄▄ ▄▄▄▄▄▄▄"));
    insta::assert_snapshot!(hall.lines().take(49).collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_setup_screen_names_the_teams_and_remembers_them_apart_from_a_classic_match() {
    let mut table = stock(1, &[HOST]);
    assert_shows(&mut table, "the game checks it");
    press(&mut table, "= down down enter");
    table.type_text("Owls, Foxes, Back Row, Front Row");
    press(&mut table, "enter right down down right space");
    assert_eq!(seen(&table, "rounds"), seen(&table, "puzzles"));

    let names = |table: &mut Table, given| {
        table.restart(options(Setup::unseeded(1), given)).unwrap();
        let players = seen(table, "players");
        json!(players.as_array().unwrap().iter().map(|team| &team["name"]).collect::<Vec<_>>())
    };
    assert_eq!(
        names(&mut table, &[HOST]),
        json!(["Owls", "Foxes", "Back Row", "Front Row", "Team 5"])
    );
    assert_eq!(names(&mut table, &[]), json!(["Player 1", "Abacus"]));
}

#[test]
fn the_end_ranks_the_teams_and_a_score_can_still_be_corrected_there() {
    let mut table = class();
    play(&mut table, "correct 2 900, correct 4 900, correct 6 1200, give up, finish");
    wait(&mut table, 6000);
    let page = page(&mut table);
    let places =
        ["1. Back Row", "2. Owls", "2. Bees", "4. The Mighty", "ZEBRA"].map(|l| page.find(l));
    assert!(places[0].is_some() && places.is_sorted() && table.is_still(), "{page}");
    table.press("$");
    assert_shows(&mut table, "Correct a score");
}
