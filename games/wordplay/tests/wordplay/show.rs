//! The playing screen: its keys, its wheel, its clock and its timing.

use diskette_shared::Request;

use super::{line_modes::after_a_cash_spin, *};

const ANN: (&str, &str) = ("players", "Ann");

/// A match whose opening flourish is over.
fn settled(seed: u64, given: &[(&str, &str)]) -> Table {
    let mut table = ours(seed, "[Thing]\nBANANA SPLIT\n", given);
    wait(&mut table, 2500);
    table
}

fn is_spinning(table: &mut Table) -> bool {
    page(table).contains("Ann spins…")
}

/// Keeps a key down as a terminal without releases reports it.
fn hold_by_repeats(table: &mut Table, millis: u64) {
    table.press("space");
    wait(table, 500);
    repeat_for(table, millis - 500);
}

fn repeat_for(table: &mut Table, millis: u64) {
    for _ in 0..millis / 40 {
        table.press("space");
        wait(table, 40);
    }
}

#[test]
fn the_stage_at_80_by_24() {
    let mut table = settled(3, &[("players", "Ann,Bob,cpu:hard"), ("timer", "30")]);
    for command in ["spin", "t", "spin"] {
        table.play(command).unwrap();
    }
    wait(&mut table, 7000);
    // The bottom line is the launcher's to lay out.
    let stage = page(&mut table).lines().take(23).collect::<Vec<_>>().join("\n");
    insta::assert_snapshot!(stage);
}

#[test]
fn the_wheel_turns_by_itself_at_the_start_and_then_all_is_still() {
    let mut table = stock(1, &[]);
    wait(&mut table, 600);
    let turning = page(&mut table);
    wait(&mut table, 2000);
    assert!(turning != page(&mut table) && table.is_still() && table.moves().is_empty());
}

#[test]
fn a_tap_spins_for_about_two_seconds_and_ends_on_the_wedge_that_the_rules_chose() {
    for seed in 0..24 {
        let mut table = settled(seed, &[("players", "Ann,Bob,Cy")]);
        let seat = seen(&table, "turn").as_u64().unwrap() + 1;
        table.press("space");
        wait(&mut table, 1700);
        assert!(page(&mut table).contains("spins…") && !page(&mut table).contains('»'));
        wait(&mut table, 1150);
        let page = page(&mut table);
        let marked = page.lines().find_map(|line| line.split_once('»')).expect("a wedge is marked");
        let name = marked.1.replace(['$', ',', '«'], "");
        assert_eq!(name.trim(), seen(&table, "wedge").to_string().trim_matches('"'));
        assert!(marked.0.trim_end_matches(['►', '-']).ends_with(&seat.to_string()), "{page}");
    }
}

#[test]
fn the_wheel_turns_for_as_long_as_the_key_is_down() {
    let mut by_release = settled(1, &[ANN]);
    by_release.release("x");
    by_release.press("space");
    wait(&mut by_release, 12_000);
    by_release.release("space");
    let mut by_repeats = settled(1, &[ANN]);
    hold_by_repeats(&mut by_repeats, 12_000);
    let mut tapped = settled(1, &[ANN]);
    tapped.press("space");

    for mut table in [by_release, by_repeats] {
        wait(&mut table, 1500);
        assert!(is_spinning(&mut table));
        wait(&mut table, 1400);
        assert!(!is_spinning(&mut table));
        assert_eq!(table.observe(), tapped.observe(), "the timing changed the result");
    }
}

#[test]
fn in_a_timed_match_the_wheel_slows_after_three_seconds_and_the_held_key_spins_no_more() {
    // A spin that leaves the wheel free again is the one that a held key could repeat.
    let free_again = |seed: &u64| {
        let mut table = settled(*seed, &[ANN]);
        table.play("spin").is_ok() && seen(&table, "phase") == "choose"
    };
    let mut table = settled((0..100).find(free_again).unwrap(), &[ANN, ("timer", "45")]);
    hold_by_repeats(&mut table, 4400);
    assert!(is_spinning(&mut table));
    repeat_for(&mut table, 5000);
    assert!(!is_spinning(&mut table));
    assert_eq!(table.moves(), ["spin"]);
    wait(&mut table, 300);
    table.press("space");
    assert_eq!(table.moves(), ["spin", "spin"]);
}

#[test]
fn leaving_in_mid_spin_keeps_the_spin_and_gives_a_fresh_allowance() {
    let mut table = settled(1, &[ANN, ("timer", "10")]);
    wait(&mut table, 7000);
    press(&mut table, "space esc");
    assert_eq!(table.take_requests(), [Request::Leave]);
    let before = table.observe();
    table.reload().unwrap();
    assert_eq!(table.observe(), before);
    assert_shows(&mut table, "10s");
    assert_shows(&mut table, "»");
}

#[test]
fn tiles_turn_one_by_one_and_then_the_money_counts_up() {
    let mut table = after_a_cash_spin("[Thing]\nZIZZ BUZZ\n");
    wait(&mut table, 3000);
    table.press("z");
    let won = seen(&table, "players")[0]["round"].as_u64().unwrap();
    let (mut tiles, mut banks) = (Vec::new(), Vec::new());
    while !table.is_still() {
        wait(&mut table, 50);
        let page = page(&mut table);
        tiles.push(
            page.lines().skip(9).take(12).map(|row| row.matches(" Z ").count()).sum::<usize>(),
        );
        let bank = page.split_once("║►").unwrap().1.split_once('◄').unwrap().0;
        banks.push(bank.replace(['$', ',', ' '], "").parse::<u64>().unwrap());
        assert!(tiles.last() == Some(&5) || banks.last() == Some(&0));
    }
    tiles.dedup();
    banks.dedup();
    assert_eq!(tiles, [0, 1, 2, 3, 4, 5]);
    assert!(banks.is_sorted() && banks.len() > 5 && banks.last() == Some(&won), "{banks:?}");
}

/// A match in which the rival has just solved the puzzle within Ann's move.
fn rival_has_solved() -> Table {
    let solved_on = |seed| {
        let mut table = settled(seed, &[("players", "Ann,cpu:hard")]);
        let turns = std::iter::from_fn(|| table.play("solve no idea").ok());
        let long_turn = turns.last()?.matches("Turbo spins").count() > 1;
        long_turn.then_some(table)
    };
    (0..50).find_map(solved_on).expect("the hard rival often calls two letters and solves")
}

#[test]
fn a_rivals_turn_plays_out_slowly_and_gives_nothing_away_early() {
    let mut table = rival_has_solved();
    let mut seconds = 0;
    while !page(&mut table).contains("solves it") {
        let page = page(&mut table);
        assert!(!page.contains("BANANA") && !page.contains("next puzzle"), "{page}");
        assert_eq!(page.lines().nth(3).unwrap().matches(" $0 ").count(), 2, "{page}");
        wait(&mut table, 1000);
        seconds += 1;
    }
    assert!(seconds > 8);
}

#[test]
fn a_rivals_turn_can_be_skipped_and_the_answer_then_waits_for_a_key() {
    let mut table = rival_has_solved();
    press(&mut table, "t space enter");
    assert_shows(&mut table, "BANANA");
    wait(&mut table, 60_000);
    assert!(table.is_still() && seen(&table, "round") == 1);
    table.press("x");
    assert_eq!(table.moves().last().unwrap(), "next");
}

#[test]
fn the_clock_stands_still_while_the_wheel_turns_and_runs_on_through_wrong_keys() {
    let mut table = settled(1, &[ANN, ("timer", "5")]);
    table.press("space");
    while is_spinning(&mut table) {
        wait(&mut table, 25);
    }
    assert_eq!(seen(&table, "phase"), "call");
    wait(&mut table, 3000);
    press(&mut table, "e 7 up");
    assert_shows(&mut table, "E is a vowel.");
    assert_shows(&mut table, " 0:03 ");
    wait(&mut table, 1900);
    assert_eq!(table.moves(), ["spin"]);
    wait(&mut table, 200);
    assert_eq!(table.moves(), ["spin", "time up"]);
}

#[test]
fn an_answer_has_a_second_more_for_each_character_and_backing_out_resumes_the_clock() {
    for back_out in ["esc", "enter"] {
        let mut table = settled(1, &[ANN, ("timer", "5")]);
        table.reload().unwrap();
        table.press("enter");
        table.press(back_out);
        wait(&mut table, 2100);
        table.press("enter");
        assert_shows(&mut table, "17s");
        wait(&mut table, 16_000);
        table.press(back_out);
        assert_shows(&mut table, " 3s");
        table.press("enter");
        wait(&mut table, 17_000);
        assert_eq!((table.moves(), table.take_requests()), (vec!["time up".into()], vec![]));
    }
}

#[test]
fn no_clock_runs_between_puzzles() {
    let mut table = settled(1, &[ANN, ("timer", "5")]);
    table.press("enter");
    table.type_text("banana splix");
    press(&mut table, "backspace t enter");
    wait(&mut table, 5000);
    assert!(table.is_still());
    assert_eq!(table.moves(), ["solve banana split"]);
}

#[test]
fn giving_up_asks_first() {
    let mut table = settled(1, &[ANN]);
    press(&mut table, "! n ! esc");
    assert!(table.moves().is_empty() && table.take_requests().is_empty());
    press(&mut table, "! y");
    assert_eq!(table.moves(), ["give up"]);
}

#[test]
fn letters_can_be_clicked_or_typed_and_q_leaves_only_when_it_cannot_be_called() {
    let mut table = after_a_cash_spin("[Thing]\nQUAQUA TUB\n");
    press(&mut table, "enter q");
    wait(&mut table, 3000);
    click_on(&mut table, "O U");
    assert_eq!(table.moves(), ["spin", "q", "o"]);
    table.press("q");
    assert_eq!(table.take_requests(), [Request::Leave]);
}

#[test]
fn free_spins_stand_above_the_board_and_are_offered_with_two_keys() {
    let holding = (0..200).map(|seed| {
        let mut table = settled(seed, &[("players", "Ann,Bob")]);
        table.play("spin").unwrap();
        table
    });
    let mut table = { holding }.find(|table| seen(table, "wedge") == "FREE SPIN").unwrap();
    table.play("solve no idea").unwrap();
    assert!(page(&mut table).lines().next().unwrap().contains("1 free spin"));
    assert_shows(&mut table, "y spend it  n keep it");
    table.press("y");
    assert_eq!(table.moves().last().unwrap(), "yes");
}

#[test]
fn the_end_names_the_winner_and_offers_another_match() {
    let mut table = settled(1, &[ANN, ("rounds", "1")]);
    solve(&mut table);
    wait(&mut table, 6000);
    assert_shows(&mut table, "WINNER");
    assert_shows(&mut table, "Ann wins with");
    assert_shows(&mut table, "Puzzles solved: 1 by Ann.");
    press(&mut table, "space x n");
    assert_eq!(table.take_requests(), [Request::NewGame]);
}

#[test]
fn an_endless_match_is_ended_only_after_a_yes() {
    let mut table = settled(1, &[ANN, ("rounds", "endless")]);
    solve(&mut table);
    press(&mut table, "enter ! n");
    assert!(!table.status().is_finished());
    press(&mut table, "! y");
    assert!(table.status().is_finished());
}

#[test]
fn the_end_of_an_answer_that_ran_out_of_time_is_not_taken_for_moves() {
    let mut table = settled(1, &[ANN, ("timer", "5")]);
    table.press("enter");
    table.type_text("banan");
    wait(&mut table, 17_100);
    table.type_text("a split");
    assert_eq!(table.moves(), ["time up"]);
}

#[test]
fn an_answer_is_pencilled_onto_the_board_as_it_is_typed() {
    let mut table = settled(1, &[ANN]);
    table.press("enter");
    table.type_text("tomato so");
    assert_shows(&mut table, "T   O   M   A   T   O       S   O   _   _   _");
    table.press("esc");
    assert_shows(&mut table, "_   _   _   _   _   _       _   _   _   _   _");
}

#[test]
fn an_answer_that_cannot_fit_the_board_takes_a_second_enter() {
    for (typed, query) in [("tea", "too short"), ("tea pots", "too long"), ("sea pot", "not fit")] {
        let mut table = after_a_cash_spin("[Thing]\nTEA POT\n");
        press(&mut table, "enter t enter");
        table.type_text(typed);
        press(&mut table, "enter x backspace enter");
        assert_shows(&mut table, query);
        assert_eq!(table.moves(), ["spin", "t"]);
        table.press("enter");
        assert!(table.said().contains("tries"), "{}", table.said());
    }
}

#[test]
fn an_answer_that_fits_is_given_at_once_whether_or_not_it_is_right() {
    for (puzzle, typed) in [
        ("TEA POT", "sea dog"),
        ("R & B", "r and b"),
        ("R & B", "r&b"),
        ("R & B", "rb"),
        ("UP AND AWAY", "up & away"),
        ("CÆSAR'S CAFÉ NO. 9", "caesars cafe no 9"),
    ] {
        let mut table = ours(1, &format!("[Thing]\n{puzzle}\n"), &[ANN]);
        table.press("enter");
        table.type_text(typed);
        table.press("enter");
        assert_eq!(table.moves(), [format!("solve {typed}")]);
    }
}

#[test]
fn every_key_of_a_turn_is_in_sight_at_60_columns() {
    for players in ["Ann", "Ann,Bob", "Ann,Bob,Cy"] {
        let mut table = settled(1, &[("players", players), ("timer", "45")]);
        let mut phases = Vec::new();
        while table.choices().first().is_some_and(|choice| choice != "next") {
            let page = table.draw(60, 20);
            let giving_up = page.contains("! give up") || seen(&table, "phase") == "offer";
            assert!(giving_up && page.matches("= setup").count() == 1, "{page}");
            phases.push(seen(&table, "phase"));
            table.play(&table.choices()[0]).unwrap();
            wait(&mut table, 6000);
        }
        assert!(phases.contains(&"call".into()));
    }
}

#[test]
fn a_large_stage_has_the_category_in_tall_letters() {
    // The top rows of T, H and I.
    let (mut table, thing) = (settled(0, &[ANN]), "▀▀█▀▀ █   █  ▀█▀ ");
    assert!(table.draw(160, 50).contains(thing));
    assert!(!table.draw(80, 24).contains(thing));
}
