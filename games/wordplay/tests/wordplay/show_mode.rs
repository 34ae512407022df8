//! The `show` mode: its toss-up, its bonus round, its finale and its ladder.

use diskette_shared::{Game, Outcome};
use serde_json::json;

use super::*;

const SHOW: (&str, &str) = ("format", "show");
const ONE_ROUND: (&str, &str) = ("rounds", "1");
const PUZZLE: &str = "[Thing]\nBUMPY ROAD\n";

fn shown(table: &Table) -> usize {
    seen(table, "board").to_string().chars().filter(char::is_ascii_uppercase).count()
}

/// Solves the toss-up and the one round, and goes on to the bonus round.
fn reach_bonus(table: &mut Table) {
    for _ in 0..2 {
        solve(table);
        play(table, "next");
    }
}

fn win(table: &mut Table) {
    reach_bonus(table);
    play(table, "q, x, z, u");
    solve(table);
}

#[test]
fn it_is_offered_first_and_a_seed_always_deals_the_same_one() {
    let mode = Wordplay::INFO.get_modes()[0];
    let mut table = Table::start(Setup::new(1).mode(mode)).unwrap();
    play(&mut table, "wait, wait, wait");
    let mut story = vec![seen(&table, "board").to_string()];
    while !table.status().is_finished() {
        match seen(&table, "phase").as_str().unwrap() {
            "toss-up" | "choose" | "answer" => story.push(solve(&mut table)),
            _ => drop(table.play(&table.choices()[0]).unwrap()),
        }
    }
    story.push(format!("{:?}", totals(&table)));
    insta::assert_snapshot!(format!("{}: {}", mode.id(), story.join("\n")));
}

#[test]
fn a_toss_up_shows_one_box_at_a_time_and_its_winner_opens_the_first_round() {
    let mut table = ours(1, PUZZLE, &[SHOW, ("players", "Ann,Bob,Cy")]);
    for count in 1..=3 {
        play(&mut table, "wait");
        assert_eq!(shown(&table), count);
    }
    assert!(refusal(&mut table, "t").contains("No letters are called"));
    assert!(refusal(&mut table, "solve bumpy road").contains("buzz 1"));
    assert!(play(&mut table, "buzz 1, solve lumpy road").contains("Ann is out"));
    assert!(refusal(&mut table, "buzz 1").contains("may still buzz"));
    play(&mut table, "buzz 3, solve bumpy road, next");
    assert_eq!(totals(&table), [0, 0, 1000]);
    assert_eq!(
        ["part", "round", "turn"].map(|key| seen(&table, key)),
        [json!("round"), json!(1), json!(2)]
    );
}

#[test]
fn a_toss_up_that_nobody_gets_pays_nobody() {
    let mut table = ours(1, PUZZLE, &[SHOW, ("players", "Ann,Bob")]);
    assert!(play(&mut table, &["wait"; 9].join(", ")).contains("Nobody is paid"));
    let mut table = ours(1, PUZZLE, &[SHOW, ("players", "Ann,Bob")]);
    assert!(play(&mut table, "buzz 2, pass, solve no").contains("Nobody is paid"));
}

#[test]
fn a_rival_buzzes_when_it_can_read_the_board() {
    let mut table = ours(1, "[Thing]\nIMPORTANT QUESTION\n", &[SHOW, ("players", "Ann,cpu:hard")]);
    let mut most_shown = 0;
    while seen(&table, "phase") == "toss-up" {
        most_shown = shown(&table);
        play(&mut table, "wait");
    }
    assert!(table.said().contains("Turbo buzzes!") && table.said().contains("Turbo: \""));
    assert!((9..14).contains(&most_shown) && totals(&table) == [0, 1000], "{most_shown}");
}

#[test]
fn on_the_screen_the_letters_wait_for_a_key_and_stop_at_a_buzz() {
    let mut table = ours(1, PUZZLE, &[SHOW]);
    wait(&mut table, 9000);
    assert_shows(&mut table, "Rival 1 of 5");
    assert!(table.is_still() && table.moves().is_empty());
    table.press("space");
    wait(&mut table, 3000);
    assert_eq!(shown(&table), 3);

    table.reload().unwrap();
    wait(&mut table, 9000);
    table.press("space");
    assert_eq!(shown(&table), 4, "a resumed toss-up went on by itself");
    table.type_text("bumpy");
    wait(&mut table, 9000);
    table.type_text(" road");
    table.press("enter");
    assert_eq!(table.moves(), ["wait", "buzz", "solve bumpy road"]);
}

#[test]
fn several_people_buzz_with_their_seats_numbers() {
    let mut table = ours(1, PUZZLE, &[SHOW, ("players", "Ann,Bob")]);
    press(&mut table, "space x 3 2");
    assert_eq!(table.moves(), ["wait", "buzz 2"]);
    press(&mut table, "esc tab");
    wait(&mut table, 3000);
    assert_shows(&mut table, "and the letters will appear");
}

#[test]
fn the_bonus_round_gives_six_letters_and_uncovers_four_more_together() {
    let mut table = ours(1, PUZZLE, &[SHOW, ONE_ROUND]);
    reach_bonus(&mut table);
    assert!(table.said().contains("We give you R, S, T, L, N and E."));
    assert!(refusal(&mut table, "r").contains("already"));
    assert!(refusal(&mut table, "solve bumpy road").contains("Pick your letters"));
    play(&mut table, "o, b, m");
    assert!(refusal(&mut table, "a").contains("Pick a consonant"));
    assert_eq!(seen(&table, "board"), json!(["_____ R___"]));
    play(&mut table, "d");
    assert_eq!(seen(&table, "board"), json!(["B_M__ RO_D"]));

    assert!(play(&mut table, "solve bombs road, solve bumps road").contains("1 try left"));
    assert_eq!(seen(&table, "envelope"), json!(null));
    solve(&mut table);
    assert_eq!(totals(&table)[0], 1200 + seen(&table, "envelope").as_u64().unwrap());
    assert_eq!(table.status().outcome(), Some(Outcome::Won));
}

#[test]
fn a_missed_bonus_round_opens_the_envelope_and_still_wins_the_match() {
    let mut table = ours(1, PUZZLE, &[SHOW, ONE_ROUND]);
    reach_bonus(&mut table);
    let said = play(&mut table, "q, x, z, i, solve a, solve b, solve c");
    assert!(said.contains("BUMPY ROAD") && said.contains("The envelope held $"), "{said}");
    assert_eq!((totals(&table), table.status().outcome()), (vec![1200, 0], Some(Outcome::Won)));
}

#[test]
fn the_finale_keeps_the_prize_back_until_the_envelope_is_open_and_then_rests() {
    let mut table = ours(1, PUZZLE, &[SHOW, ONE_ROUND]);
    win(&mut table);
    let prize = format!("${},000", seen(&table, "envelope").as_u64().unwrap() / 1000);
    let scenes = ["Inside it…", &format!("wins {prize}!"), "Abacus: \"", "Next to beat: Dot."];
    let mut first_seen = [None; 4];
    for step in 0..60 {
        let page = page(&mut table);
        assert!(first_seen[0].is_some() || !page.contains(&prize), "{page}");
        for (when, words) in first_seen.iter_mut().zip(scenes) {
            let is_over_stage = page.contains("unused");
            *when = when.or((page.contains(words) && !is_over_stage).then_some(step));
        }
        wait(&mut table, 250);
    }
    assert!(first_seen[0].is_some() && first_seen.is_sorted_by(|a, b| a < b), "{first_seen:?}");
    assert!(table.is_still());
}

#[test]
fn a_win_climbs_the_ladder_and_a_loss_or_a_seeded_show_leaves_it_alone() {
    let mut table = ours(1, PUZZLE, &[SHOW, ONE_ROUND]);
    let start = |table: &mut Table, setup| {
        table.restart(options(setup, &[SHOW, ONE_ROUND, ("pack", "ours")])).unwrap();
        (seen(table, "players")[1]["name"].clone(), seen(table, "rung"))
    };
    for (rung, name) in (1..).zip(["Abacus", "Dot", "Micro", "Modem", "Turbo"]) {
        assert_eq!(start(&mut table, Setup::new(7)), (json!("Abacus"), json!(null)));
        assert!(table.said().contains("not on the ladder"));
        win(&mut table);
        assert_eq!(start(&mut table, Setup::unseeded(1)), (json!(name), json!(rung)));
        assert!(play(&mut table, "give up, next, give up").contains(&format!("Beat {name}")));
        assert_eq!(start(&mut table, Setup::unseeded(2)).0, name);
        win(&mut table);
    }
    assert!(table.said().contains("Champion!"));
    assert_eq!(start(&mut table, Setup::unseeded(3)).0, "Turbo");
    assert_eq!(start(&mut table, Setup::unseeded(3).set("players", "Ann,cpu:keen")).1, json!(null));
}

#[test]
fn nobody_watches_a_rival_for_five_seconds_without_seeing_the_key_that_skips() {
    let mut table = stock(2, &[SHOW, ONE_ROUND, ("players", "cpu:hard,cpu:easy")]);
    let (mut watched, mut without_key) = (0, 0);
    while !table.status().is_finished() {
        play(&mut table, "next");
        while !table.is_still() {
            let shows_key = table.draw(60, 20).contains("Enter skips ahead");
            without_key = if shows_key { 0 } else { without_key + 1 };
            assert!(without_key < 5, "{}", table.draw(60, 20));
            wait(&mut table, 1000);
            watched += 1;
        }
    }
    assert!(watched > 40 && seen(&table, "part") == "bonus", "{watched}");
}
