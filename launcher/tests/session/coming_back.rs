//! Modes, today's disk, results, records and questions, for an outsider's game.

use std::time::Duration;

use diskette::{Effect, Environment, Input, Interface, Launcher, MemoryStorage, Start};
use insta::assert_snapshot;

use crate::{
    dive,
    player::{Player, saved},
};

const DAY: u64 = 24 * 3600 * 1000;

fn screen(storage: &MemoryStorage) -> Player {
    let environment = Environment::new(1).with_clipboard();
    Player::of(&dive::launcher(), Start::menu(), storage.clone(), environment).unwrap()
}

fn plain(start: Start, storage: &MemoryStorage, entropy: u64) -> Player {
    let environment = Environment::new(entropy).interface(Interface::Plain);
    Player::of(&dive::launcher(), start, storage.clone(), environment).unwrap()
}

impl Player {
    fn enter(&mut self, line: &str) -> &mut Self {
        self.type_text(line).press("enter")
    }

    fn copied(&mut self) -> String {
        let mut copied = self.session.effects().into_iter().filter_map(|effect| match effect {
            Effect::Copy(text) => Some(text),
            _ => None,
        });
        copied.next_back().expect("something should have been copied")
    }
}

#[test]
fn a_newcomer_gets_the_first_mode_and_afterwards_the_choice() {
    let mut player = screen(&MemoryStorage::new());
    player.press("enter").expect("above the pond").enter("5").press("esc");
    assert_snapshot!("modes", player.press("enter").text());
    player.press("2").expect("above the sea").press("esc n o").expect("pond");
}

#[test]
fn finishing_a_daily_game_chains_to_the_next_and_then_to_the_days_card() {
    let mut player = screen(&MemoryStorage::new());
    player.expect("Today ○○ 2 left");
    assert_snapshot!("today", player.press("0").text());
    player.press("enter").enter("70").expect("Won.  F8 share  F9 next: Plunge");
    player.press("f9").expect("above the pond").press("f9").expect("the last of the day's games");
    player.enter("jump").press("y").expect("F9 the day's card");
    assert_eq!(
        player.press("f9").copied(),
        "My Disk 1986-07-19: 2 of 2\nDive: won\n■■■■■■■□□□\nPlunge: lost"
    );
    assert!(!player.session.wants_mouse(), "the card must be selectable");
    assert_snapshot!("day_card", player.text());
    assert_snapshot!("today_done", player.press("esc esc").text());
    player.press("esc").expect("Today: all done").wait(DAY).press("j").expect("Today ○○ 2 left");
}

#[test]
fn a_missed_day_can_be_played_but_not_for_the_streak() {
    let mut player = screen(&MemoryStorage::new());
    player.press("0 enter").enter("1").press("esc esc").wait(2 * DAY);
    player.press("0 left").expect("Sun 20 Jul 1986: 0 of 2").expect("not for the streak");
    player.press("1").enter("2").press("esc").expect("20 Jul 1986: 1 of 2");
    player.press("right right right").expect("Today's disk, Mon 21 Jul");
    player.press("1").enter("3").press("esc").expect("Streak: 1 day.").press("esc").wait(DAY);
    player
        .press("0 2")
        .enter("wait")
        .press("esc")
        .expect("Streak: 2 days.")
        .expect("playing: on the board");
}

#[test]
fn undo_does_not_change_the_days_result() {
    let mut player = screen(&MemoryStorage::new());
    player.press("0 1").enter("jump").press("y f2").enter("9").press("esc");
    player.expect("lost: on the rocks").press("esc r").expect("1 play, 0 wins, 1 won after undo");
    player.expect("lost: on the rocks; then won after undo");
}

#[test]
fn the_ten_best_are_kept_for_each_mode_and_can_be_watched() {
    let storage = MemoryStorage::new();
    for (entropy, score) in (0..).zip([31, 12, 93, 44, 55, 66, 77, 28, 19, 80, 41, 5]) {
        plain(Start::game("dive").mode("pond").seed(entropy), &storage, entropy)
            .say(&score.to_string());
    }
    let mut helped = plain(Start::game("dive").set("pool", "pond"), &storage, 20);
    for line in ["wait", "/undo", "99"] {
        helped.say(line);
    }
    drop(helped);
    plain(Start::game("dive").new_game(), &storage, 21).say("100");

    let mut player = screen(&storage);
    player
        .press("r")
        .expect("Dive: Classic")
        .expect("1 play, 1 win")
        .expect(" 1. 100  19 Jul 1986");
    assert_snapshot!("records_of_a_mode", player.press("left").text());
    player.press("b").expect("The best by splash").expect(" 1. 0  19 Jul 1986");
    player.press("b enter").expect("Replay").press("end").expect("pearl at 664");
    player.press("esc esc s x y esc r left enter").expect("has been deleted");
}

#[test]
fn a_fatal_slip_is_asked_about_on_a_screen_and_of_a_person_but_never_of_a_program() {
    let storage = MemoryStorage::new();
    let mut player = screen(&storage);
    assert_snapshot!("question", player.press("enter").enter("jump").text());
    player.press("n").enter("jump").press("esc").wait(1000);
    assert_eq!(saved(&storage, "dive", "game-1")["moves"], 0);
    player.enter("jump").press("y").expect("lost");

    let open = |interface, attended| {
        let environment = Environment::new(1).interface(interface);
        let environment = if attended { environment.attended() } else { environment };
        Player::of(&dive::launcher(), Start::game("dive"), MemoryStorage::new(), environment)
            .unwrap()
    };
    assert!(open(Interface::Plain, false).say("jump").contains("lost"));
    assert!(open(Interface::Json, true).say("jump").contains(r#""outcome":"lost""#));
    let mut person = open(Interface::Plain, true);
    for (line, answer) in [
        ("jump", "There are rocks. Jump? Type yes or no."),
        ("n", "You think better of it."),
        ("jump", "Jump?"),
        ("wait", "You wait."),
        ("yes", "Type a number."),
        ("jump", "Jump?"),
        ("Y", "lost"),
    ] {
        assert!(person.say(line).contains(answer), "{line}");
    }
}

#[test]
fn codes_go_from_the_end_of_a_game_to_another_players_menu_by_pasting() {
    let mut sender = screen(&MemoryStorage::new());
    sender.press("enter").enter("wait").enter("50").expect("F8 share");
    let result = sender.press("f8").copied();
    assert_snapshot!("pass_on", sender.text());
    assert!(!result.contains("pearl"), "the summary may spoil the game");
    let whole = sender.press("w").copied();
    let ending =
        sender.press("esc").text().lines().find(|line| line.contains("pearl")).unwrap().to_owned();

    let mut friend = screen(&MemoryStorage::new());
    friend.send(Input::Paste(result)).expect("above the pond").enter("50").expect(ending.trim());
    friend.press("esc c").send(Input::Paste(whole.clone())).expect("move 0 of 2").press("esc");
    friend.send(Input::Paste(whole[..whole.len() - 3].to_owned())).expect("cut short");
}

#[test]
fn a_code_of_todays_game_is_todays_game_and_its_replay_comes_with_a_warning() {
    let mut sender = screen(&MemoryStorage::new());
    let deal = sender.press("d").enter("50").press("f8 d").copied();
    let whole = sender.press("w").copied();
    let mut friend = screen(&MemoryStorage::new());
    friend.send(Input::Paste(whole)).expect("Watching gives it").press("esc").wait(3000);
    friend.send(Input::Paste(deal.clone())).expect("deals today's game").enter("7").press("esc");
    friend.expect("Today ●○ 1 left").send(Input::Paste(deal)).expect("deals a new game");
}

#[test]
fn help_opens_at_the_keys_of_the_page_in_view() {
    for (keys, first) in [("", "choose"), ("0", "play"), ("r", "game and mode"), ("n", "start")] {
        let page = screen(&MemoryStorage::new()).press(keys).press("f1").text();
        let mut lines = page.lines().skip_while(|line| !line.contains("On th"));
        assert!(lines.nth(1).unwrap().contains(first), "{page}");
    }
}

#[test]
fn the_plain_menu_has_modes_today_saves_replays_records_and_codes() {
    let mut player = plain(Start::menu(), &MemoryStorage::new(), 1);
    let mut transcript = Vec::new();
    let lines = "modes 1|new 1 puddle|new 1 classic|wait|40|/share|quit|\
        today|today 1|60|/next|quit|yesterday|today 2099-01-01 1|calendar|share|\
        saves|saves 1|watch 2|rename 2 First Go|copy 2 Spare|delete 2|no|delete 2|yes|\
        records 1|watch 1|watch 3|share 1|code 1|dive_1_20_AAAA";
    for line in lines.split('|') {
        player.now = player.now.after(Duration::from_secs(1));
        transcript.push(format!("> {line}\n{}", player.say(line).trim_end()));
    }
    assert_snapshot!(transcript.join("\n\n"));
}

fn leap(start: Start, storage: &MemoryStorage, entropy: u64) -> Player {
    let launcher = Launcher::new("my-disk", "My Disk").with::<dive::Dive<2>>();
    Player::of(&launcher, start, storage.clone(), Environment::new(entropy)).unwrap()
}

#[test]
fn a_playthrough_is_among_the_ten_best_once_however_often_it_is_undone() {
    let mut player = leap(Start::game("leap"), &MemoryStorage::new(), 1);
    player.enter("40").expect("► 1. score 40");
    assert!(!player.press("f2").text().contains("Ten best"));
    player.enter("90").press("f2").enter("95").expect("► 1. score 40");
    assert!(!player.text().contains(" 2. score"));
    player.enter("/new").enter("60").expect("► 1. score 60").expect("  2. score 40");
}

#[test]
fn an_original_game_is_signed_and_is_after_no_other() {
    let mut player = leap(Start::menu(), &MemoryStorage::new(), 1);
    player.expect("The pool club, 1986").press("enter f1 end").expect("By The pool club, 1986.");
    assert!(!player.text().contains("original"));
}

#[test]
fn a_day_begun_in_a_former_daily_mode_keeps_it_and_other_days_have_the_new_one() {
    let storage = MemoryStorage::new();
    let classic = |day| Start::game("leap").date(day);
    leap(classic("1986-07-16"), &storage, 1).enter("70").press("esc");
    leap(classic("1986-07-17"), &storage, 2).enter("wait").press("esc");
    leap(classic("1986-07-18"), &storage, 3).enter("70").press("esc");

    let mut player = leap(Start::menu(), &storage, 4);
    player.press("0 left").expect("18 Jul 1986: 0 of 1");
    player.press("left").expect("playing").press("enter").expect("above the sea").press("esc");
    player.press("left").expect("16 Jul 1986: 1 of 1");
    player.press("left enter").expect("above the pond");
}
