//! The menu and the launcher's pages, on a pseudo-terminal.

use diskette::Dice;

use crate::{
    CASTLE, GAMES, QUICK,
    bad_files::damages,
    support::{Sandbox, eventually},
};

const MENU: &str = "Seed and options";
const IN_GAME: &str = "Esc leave";
const DOWN: &str = "\x1b[B";
const F1: &str = "\x1bOP";
const F2: &str = "\x1bOQ";
const F3: &str = "\x1bOR";

fn moves(home: &Sandbox, slot: &str) -> u64 {
    home.save(CASTLE, slot)["moves"].as_u64().unwrap()
}

#[test]
fn from_the_menu_into_a_game_and_out_and_back_in_after_a_restart() {
    let home = Sandbox::new();
    let mut pty = home.screen("");
    pty.expect(MENU).send("jo").expect("New game: Wizard's Castle");
    pty.send("7\t\x1b[C\r").expect(IN_GAME).send(DOWN).expect("F2 undo");
    eventually("an autosave", || moves(&home, "game-1") == 1);
    let left = pty.text();
    pty.escape().expect("Continue: level").send("q");
    assert_eq!(pty.exit_code(), 0);
    pty.expect_restored();

    let mut pty = home.screen("");
    pty.expect("► 2 Wizard's Castle").expect("gold, just now").send("\r");
    pty.until("the screen that was left", |pty| pty.text() == left);
}

#[test]
fn a_game_started_by_play_returns_to_the_shell_and_esc_closes_a_box_first() {
    let home = Sandbox::new();
    let mut pty = home.screen(&format!("play {QUICK}"));
    pty.expect(IN_GAME)
        .send("?")
        .expect("Esc close")
        .escape()
        .expect(IN_GAME)
        .send("\x10")
        .expect("Paused");
    pty.escape().expect(IN_GAME).send("q");
    assert_eq!(pty.exit_code(), 0);
    pty.expect_restored();
}

#[test]
fn undo_and_redo_work_by_key_and_a_finished_game_shows_its_seed() {
    let home = Sandbox::new();
    home.play(QUICK, &["up", "north"]);
    let mut pty = home.screen("play castle --slot game-1");
    pty.expect("seed 7: lost")
        .send(F2)
        .expect("Undone: north")
        .expect_gone("seed 7")
        .send(F3)
        .expect("seed 7: lost, assisted");
}

#[test]
fn the_saves_page_renames_copies_exports_and_deletes() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"]);
    let mut pty = home.screen("");
    pty.expect(MENU).send("js").expect("game-1");
    pty.send("r\x15../x\r").expect("cannot be a name").send("\x15Ærø 漢字\r").expect("now called");
    pty.send("c\x15spare\r").expect("Copied to spare").send("e\x15out.json\r").expect("Exported");
    assert_eq!((moves(&home, "Ærø 漢字"), moves(&home, "spare")), (1, 1));
    pty.send("dn")
        .send("dy")
        .expect("Deleted Ærø")
        .send("iout.j\t\r")
        .expect("Imported")
        .send("\r")
        .expect(IN_GAME);
    pty.send(F2).expect("Undone").escape().expect(MENU);
    assert_eq!((moves(&home, "Ærø 漢字"), moves(&home, "spare")), (0, 1));
}

#[test]
fn a_replay_plays_pauses_steps_seeks_and_is_taken_over_into_a_new_slot() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"; 60]);
    let mut pty = home.screen("");
    pty.expect(MENU).send("jsw").expect("Replay").send("+++++").expect("move 60 of 60, the end");
    pty.send("\x1b[D")
        .expect("move 59 of 60, paused")
        .send("g40\r")
        .expect("move 40 of")
        .send("\x1b[C")
        .expect("move 41 of");
    pty.send("t").expect("yours from here").send(F2).expect("Undone").escape().expect("game-2");
    assert_eq!((moves(&home, "game-1"), moves(&home, "game-2")), (60, 40));
    assert_eq!(home.save(CASTLE, "game-2")["assisted"], true);
}

#[test]
fn the_menu_names_a_damaged_save_and_offers_the_one_before() {
    let home = Sandbox::new();
    home.play(QUICK, &["up"]);
    home.play(CASTLE, &[]);
    home.write(
        "saves/wizards-castle/game-1.json",
        &damages(&home.read("saves/wizards-castle/game-1.json"))[1].0,
    );
    let mut pty = home.screen("");
    pty.expect(MENU)
        .send("j")
        .expect("game-1.json is damaged")
        .send("s\r")
        .expect("previous good save")
        .send("y")
        .expect("Recovered");
    assert_eq!(moves(&home, "game-1-recovered"), 1);
}

#[test]
fn the_mouse_works_and_can_be_switched_off() {
    let home = Sandbox::new();
    let mut pty = home.screen("");
    pty.click("Rune-Caster")
        .expect("Amstrad")
        .click("Today's game")
        .click("Esc leave")
        .click("Settings and theme");
    pty.click("Mouse").click("Mouse").until("the mouse off", |pty| {
        pty.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None
    });
    pty.escape().expect(MENU);
    assert_eq!(home.read("config.toml"), "mouse = false\n");
}

#[test]
fn a_theme_is_previewed_at_once_and_kept_and_so_is_sound() {
    let home = Sandbox::new();
    let paper = |pty: &crate::support::Pty| pty.screen().cell(22, 0).unwrap().bgcolor();
    let mut pty = home.screen("");
    pty.expect("F4 sound is off")
        .send("\x1bOS")
        .expect("Sound is on")
        .send("j")
        .expect("F4 sound is on")
        .send("t")
        .expect("Preview");
    assert_ne!(paper(&pty), vt100::Color::Default);
    pty.send("l")
        .until("the terminal's own background", |pty| paper(pty) == vt100::Color::Default)
        .escape()
        .expect(MENU);
    assert_eq!(home.read("config.toml"), "sound = true\ntheme = \"terminal\"\n");
}

#[test]
fn keys_can_be_rebound_and_the_help_shows_those_in_force() {
    let home = Sandbox::new();
    home.write(
        "config.toml",
        "[keys.launcher]\nundo = 'ctrl-b'\n[keys.wizards-castle]\nsouth = ['%']\n",
    );
    let mut pty = home.screen(&format!("play {QUICK}"));
    pty.expect(IN_GAME)
        .send(DOWN)
        .send("%")
        .send("\x02")
        .expect("Undone: south")
        .send("\x02")
        .expect("nothing to undo");
    pty.resize(100, 150).send(F1).expect("↑ % ← →").send("\x1b[F").expect("Ctrl-B  undo");
}

#[test]
fn a_release_never_acts_twice_and_a_paste_is_never_a_command() {
    let home = Sandbox::new();
    let mut pty = home.screen("");
    pty.expect(MENU)
        .send("\x1b[200~q\r2\r\x1b[201~")
        .send("\x1b[106u\x1b[106;1:3u")
        .expect("► 2")
        .send("\x1b[106;1:3us")
        .expect("Saves: Wizard's");

    let mut pty = home.screen("play runes");
    pty.expect("Nine stones")
        .send(" ")
        .expect("Eight stones")
        .send("\x1b[200~   q\r\x1b[201~")
        .send("\x1b[32u\x1b[32;1:3u")
        .expect("Seven stones")
        .escape()
        .exit_code();
    assert_eq!(home.save("runes", "game-1")["moves"], 2);

    let mut pty = home.screen("play chateau");
    pty.expect(IN_GAME)
        .send("\x1b[200~down\rquit\r\x1b[201~ é漢e\u{301}\x7f!")
        .expect("down quit é漢!")
        .escape()
        .exit_code();
    assert_eq!(home.save("chateau", "game-1")["moves"], 0);
}

#[test]
fn a_burst_of_keys_is_read_to_its_end() {
    Sandbox::new()
        .screen("")
        .expect(MENU)
        .send(&"jk".repeat(1500))
        .send("r")
        .expect("Not played yet");
}

#[test]
fn no_color_and_ascii_and_lesser_terminals_are_honoured_in_every_game() {
    for game in GAMES {
        let output = |home: Sandbox, flags: &str| {
            let mut talk = home.talk(&format!("{game} --seed 1"));
            talk.wander(1, 12);
            talk.end();
            home.write("last-choice", game);
            let mut pty = home.screen(flags);
            pty.expect("Continue:")
                .send("\r")
                .expect_gone(MENU)
                .send("\x10")
                .expect("Back to the game")
                .send("\x03")
                .exit_code();
            pty.expect_restored().output()
        };
        let colours = |output: &str| -> Vec<u8> {
            let codes = output.split("\x1b[").filter_map(|code| {
                code.split_once('m')?
                    .0
                    .split(';')
                    .map(str::parse)
                    .collect::<Result<Vec<u8>, _>>()
                    .ok()
            });
            codes.flatten().filter(|code| (30..50).contains(code) || *code >= 90).collect()
        };
        assert!(output(Sandbox::new(), "--ascii").is_ascii(), "{game}");
        assert_eq!(colours(&output(Sandbox::new().with("NO_COLOR", "1"), "")), [0; 0], "{game}");
        let cube = output(Sandbox::new().with("COLORTERM", ""), "");
        assert!(cube.contains("38;5;") && !cube.contains("38;2;"), "{game}");
        let sixteen =
            colours(&output(Sandbox::new().with("COLORTERM", "").with("TERM", "xterm"), ""));
        assert!(!sixteen.is_empty() && !sixteen.contains(&38) && !sixteen.contains(&48), "{game}");
    }
}

#[test]
fn every_page_survives_being_resized_and_asks_for_room_when_it_has_too_little() {
    let home = Sandbox::new();
    home.play(QUICK, &["up", "north"]);
    home.write("last-choice", CASTLE);
    let mut dice = Dice::new(1);
    let pages = [
        ("", MENU),
        ("o", "Ironman"),
        ("a", "Command"),
        ("r", "Time played"),
        ("t", "Preview"),
        ("?", "On the menu"),
        ("s", "Saves:"),
        ("sd", "Delete game-1"),
        ("se", "Write a file"),
        ("sw", "Replay"),
        ("n2\x10", "Paused"),
    ];
    for (keys, sign) in pages {
        let mut pty = home.screen("");
        pty.expect(MENU).send(keys).expect(sign).resize(59, 19).expect("More room");
        let odd = (0..12).map(|_| (dice.between(60..=170) as u16, dice.between(21..=60) as u16));
        for (columns, rows) in
            [(0, 0), (1, 1), (500, 150), (500, 20), (60, 150), (60, 20)].into_iter().chain(odd)
        {
            pty.resize(columns, rows);
        }
        pty.expect(sign).send("\x03");
        assert_eq!(pty.exit_code(), 0, "{keys:?}");
    }
}

#[test]
fn random_keys_and_sizes_never_bring_it_down() {
    const KEYS: [&str; 24] = [
        "\r", "\r", " ", "\t", "\x1b[27u", "\x1b[A", DOWN, "\x1b[C", "\x1b[D", "\x1b[5~", F1, F2,
        F3, "\x10", "n", "o", "s", "w", "y", "t", "e", "d", "漢", "\x7f",
    ];
    for (seed, game) in (0..).zip(GAMES) {
        let (home, mut dice) = (Sandbox::new(), Dice::new(seed));
        home.write("last-choice", game);
        let mut pty = home.screen("");
        pty.expect(MENU).send("\r");
        for round in 0..20 {
            let keys: String = (0..25).map(|_| KEYS[dice.below(KEYS.len())]).collect();
            pty.send(&keys).resize(
                dice.between(30..=70) as u16 * 2 + 1 - round % 2,
                dice.between(20..=50) as u16,
            );
        }
        assert_eq!(pty.send("\x03").exit_code(), 0);
        assert!(!pty.output().contains("a bug"), "{game}");
    }
}

#[test]
fn a_walk_ends_with_the_keys_release_only_on_a_terminal_that_reports_one() {
    for (left, steering, stays) in [("\x1b[D", "tap", false), ("\x1b[D\x1b[1;1:3D", "hold", true)] {
        let home = Sandbox::new();
        let state = || home.play("galahad --no-save", &[])[0]["state"].take();
        let chapel = home.play("galahad --seed 1", &["wait 1"])[0]["state"]["room"].take();
        let mut pty = home.screen("play galahad");
        pty.expect("Paused").send("p").expect("walk").send(left);
        // The road leaves the room in under two seconds of walking.
        if stays {
            eventually("the release", || state()["steering"] == steering);
            let released = state()["ticks"].as_u64().unwrap();
            eventually("three seconds", || state()["ticks"].as_u64().unwrap() > released + 360);
        } else {
            eventually("the next room", || state()["room"] != chapel);
        }
        assert_eq!(
            (state()["room"] == chapel, state()["steering"].take()),
            (stays, steering.into())
        );
    }
}
