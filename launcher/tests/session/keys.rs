//! Keys that are held down, and keys of other layouts.

use diskette::{Input, Keystroke, MemoryStorage, Start, Stroke};

use crate::player::{Player, key};

const MENU: &str = "Seed and options";

fn in_a_game() -> Player {
    let mut player = Player::at(Start::menu(), &MemoryStorage::new());
    player.press("2").wait(3000).expect("Esc leave");
    player
}

#[test]
fn a_key_that_is_held_never_acts_on_the_next_page() {
    for stroke in [Stroke::Press, Stroke::Repeat] {
        for (delay, gap) in [(180, 15), (250, 33), (660, 40), (1000, 100)] {
            let mut player = in_a_game();
            player.send(key("q")).wait(delay);
            for _ in 0..100 {
                player.send(Input::Key(Keystroke::new(key("q"), stroke))).wait(gap);
            }
            assert!(!player.wait(300).expect(MENU).has_quit(), "{stroke:?} {delay} {gap}");
            assert!(player.press("q").has_quit());
        }
    }
}

#[test]
fn a_key_that_is_pressed_twice_acts_twice() {
    for gap in [0, 90, 300, 2000] {
        assert!(in_a_game().send(key("q")).wait(gap).press("q").has_quit(), "{gap}");
    }
}

#[test]
fn a_second_press_that_is_waiting_acts_before_the_key_after_it() {
    let mut player = Player::at(Start::menu(), &MemoryStorage::new());
    player.press("j s").send(key("f1")).send(key("f1")).send(key("esc")).expect(MENU);
}

#[test]
fn a_hotkey_is_found_by_its_place_on_a_russian_keyboard_but_a_prompt_gets_the_letter() {
    let russian =
        |own, base| Input::Key(Keystroke::new(key(own), Stroke::Press).with_base(key(base)));
    let mut player = Player::at(Start::menu(), &MemoryStorage::new());
    player.send(russian("ф", "a")).expect("Its name on the menu");
    player.send(russian("й", "q")).expect("> й").press("esc");
    assert!(!player.send(russian("a", "q")).press("esc").has_quit(), "a French A is no Q");
    assert!(player.send(russian("й", "q")).has_quit());
}

#[test]
fn releases_are_wanted_only_on_the_screens_that_use_them() {
    let mut player = Player::at(Start::menu(), &MemoryStorage::new());
    assert!(!player.session.wants_releases());
    assert!(!player.press("1").session.wants_releases());
    assert!(player.press("esc 5").session.wants_releases());
    assert!(!player.press("f1").session.wants_releases());
}
