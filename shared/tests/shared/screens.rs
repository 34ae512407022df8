//! Keys, clicks and time on their way to a screen, and the stock widgets.

use std::time::Duration;

use diskette_shared::{
    Console, Event, Game, Headless, Host, Info, Key, Refusal, Request, Setup, Status,
    widgets::{Art, Pixels, Prompt},
};

use crate::tally::Tally;

fn heard(table: &mut Headless<Tally>) -> String {
    table.draw(80, 24).lines().next().unwrap().to_owned()
}

#[test]
fn a_key_acts_once_in_either_case_and_its_release_is_only_news() {
    let mut table = Headless::<Tally>::new(1).unwrap();
    table.press("R");
    table.release("r");
    table.release("x");
    assert_eq!((heard(&mut table).as_str(), table.moves().len()), ("Opened Action Released", 1));
}

#[test]
fn a_screen_is_woken_once_when_it_asked_and_is_made_anew_by_undo() {
    let mut table = Headless::<Tally>::new(1).unwrap();
    table.press("space");
    table.wait(Duration::from_millis(999));
    assert!(!table.is_still());
    table.wait(Duration::from_secs(5));
    assert_eq!(heard(&mut table), "Opened Action Wake");
    table.press("f2");
    assert_eq!((heard(&mut table).as_str(), table.moves().len()), ("Opened", 0));
}

#[test]
fn the_bottom_line_shows_the_keys_and_each_can_be_clicked() {
    let mut table = Headless::<Tally>::new(1).unwrap();
    let page = table.draw(60, 20);
    assert_eq!(
        page.lines().last().unwrap(),
        " Space roll the die         Ctrl-P menu  F1 help  Esc leave"
    );
    table.click(10, 19);
    table.click(55, 19);
    assert_eq!((table.moves().len(), table.take_requests()), (1, vec![Request::Leave]));
    assert!(table.draw(59, 20).contains("More room"));
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Echo;

impl Game for Echo {
    const INFO: Info = Info::new("echo", "Echo");
    type Screen = Console;
    fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        Ok(Self)
    }
    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        host.say(format!("{command}!"));
        Ok(())
    }
    fn status(&self) -> Status {
        Status::new("listening")
    }
    fn choices(&self) -> Vec<String> {
        vec!["shout".into(), "shush".into()]
    }
}

fn enter(table: &mut Headless<Echo>, line: &str) {
    table.type_text(line);
    table.press("enter");
}

#[test]
fn the_console_types_completes_recalls_and_knows_the_launchers_words() {
    let mut table = Headless::<Echo>::new(1).unwrap();
    enter(&mut table, "quoth?");
    table.type_text("s");
    table.press("tab");
    assert!(table.draw(80, 24).contains("> sh\n shout  shush"));
    table.type_text("o");
    for key in ["tab", "enter", "up", "up", "enter"] {
        table.press(key);
    }
    assert_eq!(table.moves(), ["quoth?", "shout", "quoth?"]);
    enter(&mut table, "/undo 2");
    enter(&mut table, "quit");
    assert_eq!((table.moves().len(), table.take_requests()), (1, vec![Request::Leave]));
}

#[test]
fn the_console_scrolls_back_and_keeps_the_cursor_of_a_long_wide_line_in_view() {
    let mut table = Headless::<Echo>::new(1).unwrap();
    (0..30).for_each(|line| enter(&mut table, &format!("line {line}")));
    assert!(!table.draw(80, 24).contains("line 0!"));
    (0..9).for_each(|_| table.press("pageup"));
    assert!(table.draw(80, 24).contains("line 0!"));
    table.type_text(&format!("{}end", "漢".repeat(60)));
    assert!(table.draw(80, 24).contains("漢漢end\n"));
}

#[test]
fn a_prompt_edits_whole_characters_however_they_are_composed() {
    let mut prompt = Prompt::holding("漢e\u{301}é");
    for key in ["left", "backspace", "ß", "home", "delete"] {
        prompt.handle(&Event::Key(key.parse().unwrap()));
    }
    assert_eq!(prompt.text(), "ßé");
}

#[test]
fn a_key_is_read_back_from_the_name_that_it_is_shown_under() {
    for name in [
        "k",
        "K",
        "-",
        "space",
        "up",
        "pagedown",
        "f12",
        "ctrl-p",
        "alt--",
        "shift-left",
        "ctrl-alt-delete",
        "é",
    ] {
        let key: Key = name.parse().unwrap();
        assert_eq!(key.to_string().parse(), Ok(key), "{name}");
    }
    assert!(
        ["", "f0", "hyper-x", "ctrl-", "spacebar"].iter().all(|name| name.parse::<Key>().is_err())
    );
}

#[test]
fn a_picture_doubles_exactly_and_ignores_what_is_painted_outside_it() {
    let mut picture = Pixels::from(Art::new("a.\n.b", &[('a', 1), ('b', 2)]));
    picture.fill(-5, 2, i32::MAX, 9, 7);
    picture.set(-1, 0, 7);
    assert_eq!(
        picture.resized(4, 4),
        Pixels::from(Art::new("aa..\naa..\n..bb\n..bb", &[('a', 1), ('b', 2)]))
    );
}

#[test]
fn the_launchers_lesser_keys_give_way_to_the_screens_own() {
    let mut table = Headless::<Tally>::new(1).unwrap();
    table.press("space");
    let mut key_line = |columns| table.draw(columns, 24).lines().last().unwrap().to_owned();
    assert!(key_line(80).ends_with("Ctrl-P menu  F2 undo  F1 help  Esc leave"));
    assert_eq!(key_line(60), " Space roll the die             F2 undo  F1 help  Esc leave");
}
