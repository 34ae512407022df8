//! What a program that embeds a session relies on.

use diskette::{
    Environment, Import, Input, Interface, Launcher, MemoryStorage, Start, Storage,
    ratatui::{
        buffer::{Buffer, Cell},
        layout::{Position, Rect},
    },
};

use crate::{
    player::{Player, key, saved, text_of},
    spell,
};

fn ticks(storage: &MemoryStorage) -> u64 {
    let json = Environment::new(1).interface(Interface::Json);
    let start = Start::game("galahad").no_save();
    let mut player = Player::of(&Launcher::diskette(), start, storage.clone(), json).unwrap();
    let answer: serde_json::Value = serde_json::from_str(&player.say("/help")).unwrap();
    answer["state"]["ticks"].as_u64().unwrap()
}

#[test]
fn it_draws_the_same_anywhere_in_a_buffer_and_nowhere_else() {
    for game in ["chateau", "wizards-castle", "wordplay", "runes", "galahad"] {
        let mut player = Player::at(Start::game(game).seed(1), &MemoryStorage::new());
        let mut alone = Buffer::empty(player.area);
        let cursor = player.session.render(player.area, &mut alone);

        let pane = Rect::new(37, 11, 80, 24);
        let mut buffer = Buffer::filled(Rect::new(5, 5, 130, 40), Cell::new("#"));
        let moved = player.session.render(pane, &mut buffer);
        assert_eq!(moved, cursor.map(|at| Position::new(at.x + 37, at.y + 11)));
        for at in buffer.area.positions() {
            let expected =
                if pane.contains(at) { &alone[(at.x - 37, at.y - 11)] } else { &Cell::new("#") };
            assert_eq!(&buffer[at], expected, "{game} at {at}");
        }
    }
}

#[test]
fn any_area_will_do_even_an_empty_one_or_one_outside_the_buffer() {
    let mut player = Player::at(Start::menu(), &MemoryStorage::new());
    let mut buffer = Buffer::empty(Rect::new(10, 10, 70, 22));
    for area in [
        Rect::ZERO,
        Rect::new(12, 12, 0, 5),
        Rect::new(200, 200, 80, 24),
        Rect::new(0, 0, 999, 999),
    ] {
        player.session.render(area, &mut buffer);
    }
    assert!(text_of(&buffer).contains("Seed and options"));
}

#[test]
fn a_click_is_in_the_buffers_own_coordinates() {
    let mut player = Player::at(Start::menu(), &MemoryStorage::new());
    player.area = Rect::new(40, 30, 80, 24);
    let row = player.text().lines().position(|line| line.contains("Records")).unwrap() as u16;
    player.send(Input::Click(Position::new(12, row))).expect("Seed and options");
    player.send(Input::Click(Position::new(52, 30 + row))).expect("Not played yet");
}

#[test]
fn two_sessions_in_one_process_never_affect_each_other() {
    let scripts = ["t j j l enter 3 enter enter a b", "f4 j j j d space esc 3 esc q"];
    let begin = || Player::at(Start::menu(), &MemoryStorage::new());
    let alone = scripts.map(|script| {
        let mut player = begin();
        script.split(' ').map(|key| player.press(key).text()).collect::<Vec<_>>()
    });
    let mut players = [begin(), begin()];
    let mut together = [Vec::new(), Vec::new()];
    for keys in scripts[0].split(' ').zip(scripts[1].split(' ')) {
        together[0].push(players[0].press(keys.0).text());
        together[1].push(players[1].press(keys.1).text());
    }
    assert_eq!(together, alone);
    assert!(players[1].has_quit() && !players[0].has_quit());
}

#[test]
fn two_sessions_on_one_storage_cannot_open_one_slot() {
    let storage = MemoryStorage::new();
    let start = Start::game("runes").slot("a");
    let first = Player::at(start.clone(), &storage);
    let second =
        || Player::of(&Launcher::diskette(), start.clone(), storage.clone(), Environment::new(2));
    assert!(second().err().unwrap().to_string().contains("another running copy"));
    drop(first);
    assert!(second().is_ok());
}

#[test]
fn it_saves_on_a_tick_and_then_sleeps_until_there_is_input() {
    let storage = MemoryStorage::new();
    let mut player =
        Player::at(Start::game("wizards-castle").seed(7).set("hero", "quick"), &storage);
    player.press("down").wait(5000);
    assert_eq!(saved(&storage, "wizards-castle", "game-1")["moves"], 1);
    assert_eq!(player.session.deadline(), None);
    assert!(player.press("esc").has_quit(), "with no menu, leaving the game ends the session");
}

#[test]
fn a_real_time_game_keeps_the_drivers_time_and_stands_still_under_a_box_or_without_room() {
    let storage = MemoryStorage::new();
    let mut player = Player::at(Start::game("galahad").seed(1), &storage);
    player.send(key("left")).wait(1000);
    player.session.flush(player.now).unwrap();
    let after_a_second = ticks(&storage);
    assert!(after_a_second.abs_diff(120) <= 4, "{after_a_second}");

    player.area.width = 30;
    player.text();
    player.wait(60_000).area.width = 80;
    player.text();
    player.send(key("f1")).wait(60_000);
    player.session.close(player.now);
    assert!(ticks(&storage) - after_a_second <= 4);
}

#[test]
fn nothing_is_granted_unless_the_driver_grants_it_and_a_guest_gets_nothing_even_then() {
    let guest = Environment::new(1).with_programs().with_file_effects().guest();
    for environment in [Environment::new(1), guest] {
        let storage = MemoryStorage::new();
        storage.write("config.toml", b"[[program]]\ntitle = 'Shell'\ncommand = 'sh'").unwrap();
        let mut player =
            Player::of(&spell::launcher(), Start::menu(), storage, environment).unwrap();
        let menu = player.text();
        assert!(!menu.contains("Shell") && !menu.contains("Add a program"));
        assert_eq!(player.press("2 a").text(), menu);
        player
            .press("enter")
            .type_text("print")
            .press("enter")
            .expect("Files cannot be written here");
        let saves = player.press("esc s").text();
        assert!(!saves.contains("export") && !saves.contains("import"));
        player.press("e i").send(Input::File(Import::new("a.json", "{}")));
        assert_eq!((player.text(), player.session.effects()), (saves, Vec::new()));
    }
}

#[test]
fn a_guest_has_a_picture_of_200_by_60_and_50_slots_of_a_game() {
    let storage = MemoryStorage::new();
    let guest = Environment::new(1).guest();
    let mut player = Player::of(&spell::launcher(), Start::menu(), storage.clone(), guest).unwrap();
    let mut buffer = Buffer::filled(Rect::new(0, 0, 300, 100), Cell::new("#"));
    player.session.render(buffer.area, &mut buffer);
    assert_eq!(buffer.content.iter().filter(|cell| cell.symbol() != "#").count(), 200 * 60);

    player.text();
    for _ in 0..50 {
        player.press("n esc");
    }
    player.press("n").expect("A guest may keep 50 saves");
    player.press("s c enter").expect("A guest may keep 50 saves");
    player.press("esc d y esc n").expect("The page is blank");
}

#[test]
fn a_state_that_fails_the_games_own_check_never_becomes_the_save() {
    let storage = MemoryStorage::new();
    let plain = Environment::new(1).interface(Interface::Plain);
    let open =
        || Player::of(&spell::launcher(), Start::game("spell"), storage.clone(), plain).unwrap();
    let mut player = open();
    player.say("a");
    assert!(player.say("!").contains("it shouts"));
    player.say("/quit");
    assert_eq!(saved(&storage, "spell", "game-1")["state"], "a");
    assert!(open().say("/undo").contains("Undone: a"));
}
