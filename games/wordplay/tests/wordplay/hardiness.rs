//! The test kit, and saves that have been tampered with.

use diskette_shared::{
    Dice, Game,
    kit::{self, Failure, Kit},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::json;

use super::*;

const STEERING: [char; 2] = ['\u{1b}', '\0'];

#[test]
fn the_kit_passes() {
    kit::check::<Wordplay>();
}

#[test]
fn the_kit_passes_with_each_main_option() -> Result<(), Failure> {
    let kit = || Kit::<Wordplay>::new().seeds(1).moves(90);
    kit().set("players", "Ann,Bob,cpu:hard").set("timer", "5").run()?;
    kit()
        .set("players", "漢字漢字漢字漢字漢字")
        .set("rounds", "endless")
        .set("pack", "children")
        .run()?;
    kit().set("players", "cpu:easy,cpu:medium").run()
}

#[test]
fn the_thorough_kit_passes_in_each_mode() -> Result<(), Failure> {
    for mode in Wordplay::INFO.get_modes() {
        let kit = Kit::<Wordplay>::new().seeds(1).moves(60).mode(mode);
        match mode.id() {
            "show" => kit.set("rounds", "1").run_thoroughly()?,
            "host" => {
                kit.set("players", &format!("{},B,C,D,E,cpu", "漢".repeat(20))).run_thoroughly()?
            }
            _ => kit.run_thoroughly()?,
        };
    }
    Ok(())
}

#[test]
#[ignore = "it plays a thousand shows"]
fn a_thousand_shows_end_and_every_save_on_the_way_is_sound() {
    let seatings = ["Ann", "Ann,Bob", "Ann,cpu:hard,cpu:keen", "cpu:sharp,cpu:easy"];
    for (seed, players) in (0..1000).zip(seatings.iter().cycle()) {
        let mut table = stock(seed, &[("format", "show"), ("players", players), ("rounds", "1")]);
        let mut dice = Dice::new(seed);
        while !table.status().is_finished() {
            assert!(!table.choices().is_empty() && table.moves().len() < 2000, "seed {seed}");
            play_on(&mut table, 1, &mut dice);
            assert_eq!(table.game().check(), Ok(()), "seed {seed}");
        }
    }
}

fn leaves(value: &Value, path: &str, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| leaves(field, &format!("{path}/{key}"), found));
        }
        Value::Array(items) => {
            (0..).zip(items).for_each(|(n, item)| leaves(item, &format!("{path}/{n}"), found));
        }
        _ => {}
    }
    found.push(path.to_owned());
}

fn play_on(table: &mut Table, moves: usize, dice: &mut Dice) {
    for _ in 0..moves {
        let choices = table.choices();
        let Some(choice) = dice.pick(&choices) else { return };
        table.play(choice).expect("a choice is accepted");
    }
}

/// Changes one value in a part of a save, which must then be refused or play on.
fn tamper(seed: u64, moves: usize, given: &[(&str, &str)], part: &str) {
    let mut dice = Dice::new(seed);
    let mut table = stock(seed, given);
    play_on(&mut table, moves, &mut dice);
    let mut save: Value =
        serde_json::from_str(&table.save().expect("the save is sound")).expect("the save is sound");
    let mut paths = Vec::new();
    leaves(save.pointer(part).unwrap_or(&save), part, &mut paths);
    let odd = [
        json!(0),
        json!(1),
        json!(2),
        json!(3),
        json!(24),
        json!(u32::MAX),
        json!(u64::MAX),
        json!(null),
        json!([]),
        json!(""),
        json!("\u{1b}[2J"),
        json!("offer"),
        json!("between"),
        json!("hard"),
        json!("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        json!("BCDFGHJKLMNPQRSTVWXYZ"),
        json!({"call": {"dollars": u32::MAX}}),
    ];
    *save.pointer_mut(dice.pick(&paths).expect("the save is sound")).expect("the save is sound") =
        dice.pick(&odd).expect("the save is sound").clone();

    if let Ok(mut table) = Table::load(&save.to_string()) {
        for _ in 0..4 {
            assert!(!(table.game().recap() + &page(&mut table)).contains(STEERING));
            play_on(&mut table, 3, &mut dice);
            wait(&mut table, 700);
        }
        assert!(table.reload().is_ok());
    }
}

#[test]
fn a_tampered_save_of_any_other_format_is_refused_or_plays_on() {
    for seed in 0..50 {
        let moves = seed as usize;
        let show = [("format", "show"), ("rounds", "1"), ("timer", "5")];
        tamper(seed, moves, &show, "/state/table");
        tamper(seed, moves % 12, &[("format", "solo")], "/state/table");
        tamper(seed, moves % 8, &[("format", "host"), ("order", "pack")], "/state");
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 600,
        rng_seed: RngSeed::Fixed(1986),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_tampered_save_is_refused_or_plays_on(seed: u64, moves in 0..25usize) {
        tamper(seed, moves, &[("players", "Ann,cpu:medium,Bob"), ("timer", "5")], "/state");
    }

    #[test]
    fn a_mangled_pack_file_is_refused_or_can_be_played(seed: u64) {
        let mut dice = Dice::new(seed);
        let mut bytes = "[Thing]\nCAFÉ AU LAIT\n|\n| CAFÉ\n|  AU LAIT\n|\n\\#1 FAN\n".as_bytes().to_vec();
        for _ in 0..dice.roll(5) {
            let place = dice.below(bytes.len());
            bytes[place] = *dice.pick(b"\n\n|| []#\\-\x1b\xc3\xa0\x00A").unwrap();
        }
        let mut table = stock(0, &[]);
        put_file(&table, "ours.txt", bytes);
        if table.restart(Setup::new(seed).set("pack", "ours")).is_ok() {
            let said = table.play("give up").unwrap();
            prop_assert!(!(said + &page(&mut table)).contains(STEERING));
            prop_assert!(table.reload().is_ok());
        }
    }
}

#[test]
fn rivals_alone_play_one_puzzle_to_a_move_even_when_they_cannot_solve_it() {
    let file = "[Noise]\nAEIOU UOIEA OUAIE\n";
    let mut table = ours(1, file, &[("players", "cpu:easy,cpu:hard"), ("rounds", "endless")]);
    for round in 1..4 {
        assert_eq!(table.choices(), ["next"]);
        assert!(table.play("next").unwrap().contains("Nobody is paid."));
        assert_eq!(
            (seen(&table, "round"), seen(&table, "phase")),
            (json!(round), json!("between"))
        );
    }
}

#[test]
fn a_program_that_takes_the_first_choice_reaches_the_end() {
    for (seed, players) in (0..12).zip(["Ann", "Ann,Bob", "Ann,cpu:easy"].iter().cycle()) {
        let file = "[Noise]\nOUAIE X\nBIG TOP\nAEIOU UOIEA\n";
        let mut table = ours(seed, file, &[("players", players)]);
        for _ in 0..500 {
            if let Some(choice) = table.choices().first() {
                table.play(choice).unwrap();
            }
        }
        assert!(table.status().is_finished(), "seed {seed}, {players}");
    }
}

#[test]
fn a_save_from_the_first_version_opens_in_mid_turn_and_plays_on() {
    let mut table = Table::load(include_str!("save.json")).unwrap();
    assert_eq!(seen(&table, "board"), json!(["______ T____", "T_____"]));
    assert!(table.play("f").unwrap().contains("Two F's, for $2,000."));
    assert!(table.play("solve coffee table tennis").unwrap().contains("$2,800"));
}
