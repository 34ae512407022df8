//! The console, pictures, timelines and tags, and what `Headless` does for a test of them.

use std::time::Duration;

use diskette_shared::{
    Canvas, Console, Event, Fact, Game, Headless, Host, Info, Keys, Moved, Note, Outcome, Refusal,
    Request, Role, Screen, Setting, Setup, Sound, Status, Ui,
    ratatui::layout::Rect,
    widgets::{Pixels, Sheet, Timeline},
};

const BELL: Sound = Sound::new(&[Note::noise(900, 30)]);

/// It takes any move in silence, and ends after as many as it has years.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Reign {
    years: i64,
}

impl Game for Reign {
    const INFO: Info = Info::new("reign", "Reign")
        .settings(&[Setting::number("years", "How long.", "10", 1..=50)])
        .high_scores();
    type Screen = Console;

    fn start(setup: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        Ok(Self { years: setup.number("years") })
    }

    fn play(&mut self, _: &str, _: &mut Host) -> Result<(), Refusal> {
        self.years -= 1;
        Ok(())
    }

    fn status(&self) -> Status {
        let status = Status::new("reigning");
        if self.years <= 0 { status.finish(Outcome::Ended) } else { status }
    }

    fn choices(&self) -> Vec<String> {
        ["feed 10", "feed 2000", "buy land", "sell land"].map(String::from).into()
    }
}

#[test]
fn tab_offers_only_what_can_follow_the_words_typed() {
    let offered = |typed| {
        let mut table = Headless::<Reign>::new(1).unwrap();
        table.type_text(typed);
        table.press("tab");
        let page = table.draw(80, 24);
        page.lines().skip(3).take(2).map(str::trim).collect::<Vec<_>>().join("|")
    };
    assert_eq!(offered(""), ">|buy  feed  sell");
    assert_eq!(offered("FEED "), "> FEED|10  2000");
    assert_eq!(offered("buy "), "> buy land|");
    assert_eq!(offered("feed 10 "), "> feed 10|");
    assert_eq!(offered("la"), "> la|");
}

#[test]
fn a_typed_move_that_gets_no_answer_is_still_echoed() {
    let mut table = Headless::<Reign>::new(1).unwrap();
    table.type_text("feed 10");
    table.press("enter");
    table.press("backtab");
    assert!(table.draw(80, 24).contains("> feed 10\n"));
    table.undo().unwrap();
    assert!(!table.draw(80, 24).contains("feed 10"));
}

#[test]
fn a_number_is_checked_against_its_range() {
    let years = |value| Headless::<Reign>::start(Setup::new(1).set("years", value));
    assert_eq!(Headless::<Reign>::new(1).unwrap().game().years, 10);
    assert_eq!(years("+050").unwrap().game().years, 50);
    for bad in ["0", "51", "-1", "ten", "", "1.5", "99999999999999999999"] {
        let why = years(bad).err().unwrap().to_string();
        assert!(why.ends_with("Choose a whole number from 1 to 50."), "{why}");
    }
}

#[test]
fn the_console_shows_the_ten_best_only_at_the_end() {
    let mut table = Headless::<Reign>::start(Setup::new(1).set("years", "1")).unwrap();
    table.set_high_scores(&(1..=10).rev().map(|it| Fact::highest("score", it)).collect::<Vec<_>>());
    assert!(!table.draw(80, 30).contains("Ten best"));
    table.play("rule").unwrap();
    assert!(table.draw(80, 30).contains("10. score  1 "));
    assert!(table.draw(60, 20).contains(" 1. score 10"));
}

#[test]
fn a_slash_word_is_for_the_launcher_and_never_reaches_the_game() {
    let mut table = Headless::<Reign>::new(1).unwrap();
    table.play("rule").unwrap();
    assert_eq!(table.play("/undo").unwrap(), "Undone: rule.");
    table.play("/quit").unwrap();
    assert!(table.play("/abdicate").unwrap_err().to_string().contains("no /abdicate"));
    assert_eq!(table.game().years, 10);
    assert_eq!(table.take_requests(), [Request::Leave]);
}

#[test]
fn undo_after_loading_stops_at_the_save_and_says_why() {
    let mut first = Headless::<Reign>::new(1).unwrap();
    for _ in 0..5 {
        first.play("rule").unwrap();
    }
    let mut table = Headless::<Reign>::load(&first.save().unwrap()).unwrap();
    table.play("rule").unwrap();
    table.undo().unwrap();
    let why = table.undo().unwrap_err().to_string();
    assert!(why.contains("a save alone holds no moves") && !why.contains("damaged"), "{why}");
    assert_eq!(table.game().years, 5);
}

#[test]
fn a_sheet_has_legends_palettes_and_any_line_ending() {
    const FILE: &str = "// Two pictures.\n\nr = #ff0000 -  // red\n[ = #00ff00\n\n[flag]\nr[\n[.]\n\n\n\
                        r = #0000ff\n\n// Another.\n\n[flag pole]\n.r";
    for file in [FILE, FILE.replace('\n', "\r\n").leak()] {
        let sheet = Sheet::new(file);
        let pixels =
            |name, palette| sheet.art(name).in_palette(palette).pixels().collect::<Vec<_>>();
        assert_eq!(pixels("flag", 0), [(0, 0, 0xff0000), (1, 0, 0xff00), (0, 1, 0xff00)]);
        assert_eq!(pixels("flag", 1), [(1, 0, 0xff00), (0, 1, 0xff00)]);
        assert_eq!(pixels("flag pole", 3), [(1, 0, 0xff)]);
        assert_eq!(sheet.art("flag").size(), (3, 2));
        assert!(sheet.pictures().map(|(name, _)| name).eq(["flag", "flag pole"]));
        assert!(sheet.find(".").is_none() && sheet.find("fla").is_none());
    }
}

#[test]
fn cropping_past_the_edge_pads() {
    let mut picture = Pixels::new(2, 1);
    picture.set(1, 0, 7);
    let part = picture.cropped(1, -1, 2, 2);
    assert_eq!([part.get(0, 1), part.get(1, 1), part.get(0, 0)], [Some(7), None, None]);
    assert_eq!(part.over(9).get(1, 1), Some(9));
}

/// Each word of a move is shown for a second, to the sound of a bell.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Crier;

impl Game for Crier {
    const INFO: Info = Info::new("crier", "Crier");
    type Screen = Square;

    fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        Ok(Self)
    }

    fn play(&mut self, _: &str, _: &mut Host) -> Result<(), Refusal> {
        Ok(())
    }

    fn status(&self) -> Status {
        Status::new("crying")
    }
}

struct Square(Timeline<String>);

impl Square {
    fn go_on(&mut self, ui: &mut Ui) {
        while self.0.advance(ui).is_some() {
            ui.sound(BELL);
        }
    }
}

impl Screen<Crier> for Square {
    fn new(_: &Crier) -> Self {
        Self(Timeline::new())
    }

    fn keys(&self, _: &Crier, _: &mut Keys) {}

    fn handle(&mut self, _: &Crier, event: Event, ui: &mut Ui) {
        if let Some(&words) = event.tag::<&str>() {
            ui.play(words);
        }
        self.go_on(ui);
    }

    fn moved(&mut self, _: &Crier, moved: &Moved<Crier>, ui: &mut Ui) {
        let words = moved.command().split(' ');
        self.0 = words.map(|word| (word.to_owned(), Duration::from_secs(1))).collect();
        self.go_on(ui);
    }

    fn draw(&mut self, _: &Crier, canvas: &mut Canvas) {
        canvas.tag(Rect::new(0, 1, 5, 1), "hear ye");
        canvas.tag(Rect::new(0, 2, 5, 1), 7);
        canvas.print(0, 0, self.0.current().map_or("-", String::as_str), Role::Text);
    }
}

#[test]
fn a_stale_wake_up_cuts_no_beat_short() {
    let mut table = Headless::<Crier>::new(1).unwrap();
    let mut after = |command: Option<&str>, millis| {
        if let Some(command) = command {
            table.play(command).unwrap();
        }
        table.wait(Duration::from_millis(millis));
        table.draw(80, 24).lines().next().unwrap().to_owned()
    };
    assert_eq!(after(Some("old news"), 900), "old");
    assert_eq!(after(Some("all well"), 900), "all");
    assert_eq!(after(None, 200), "well");
    assert_eq!(after(None, 1000), "-");
    assert!(table.is_still());
    assert_eq!(table.take_sounds(), [BELL; 3]);
    assert_eq!(table.take_sounds(), []);
}

#[test]
fn a_click_hands_back_its_tag_only_as_the_type_that_it_has() {
    let mut table = Headless::<Crier>::new(1).unwrap();
    table.draw(80, 24);
    table.click(1, 2);
    table.click(1, 1);
    assert_eq!(table.moves(), ["hear ye"]);
}
