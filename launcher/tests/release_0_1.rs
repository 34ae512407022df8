//! A program written against release 0.1, which uses every public item of it.
//!
//! **Never edit this file.** If it stops compiling or passing, the change that did that has broken
//! someone's program.

#![allow(clippy::all, clippy::pedantic, clippy::unwrap_used, reason = "this file never changes")]

use std::{error::Error, fmt::Debug, process::ExitCode, time::Duration};

use diskette::{
    Action, Canvas, Console, Dice, Event, Fact, Game, Headless, Host, Import, Info, Key, KeyCode,
    Keys, Launcher, Limit, Moved, Note, Outcome, Paint, Palette, Refusal, Remark, Request, Role,
    Screen, Setting, Setup, Shelf, Sound, Status, Tone, Ui,
    kit::{self, Check, Failure, Kit},
    ratatui::{
        buffer::Buffer,
        layout::{Position, Rect},
        style::{Color, Style},
        widgets::Clear,
    },
    serde_json::{Value, json},
    text,
    widgets::{Art, Log, Page, Picker, Pixels, Prompt},
};
use diskette_shared::{colour, layout};
use serde::{Deserialize, Serialize};

const RING: Action = Action::new("ring", "ring the bell", &["space"]);
const ASK: Action = Action::new("ask", "ask for things", &["a"]);
const COVER: Art = Art::new("ab\nba", &[('a', 0x112233), ('b', 0xffffff)]);
const PEAL: Sound = Sound::new(&[
    Note::beep(440, 10).sliding_to(880),
    Note::hum(220, 10).fading(),
    Note::noise(200, 10).loudness(50),
    Note::rest(10),
]);
const PALETTE: Palette =
    Palette::new(0, 0xffffff).dim(1).title(2).accent(3).good(4).bad(5).border(6);

#[derive(Clone, Serialize, Deserialize)]
struct Bell {
    rings: u32,
}

impl Game for Bell {
    const INFO: Info = Info::new("bell", "The Bell")
        .credit(1986, "a tower", "a ringer")
        .blurb("Ring it.")
        .help("# Ringing\nPull.")
        .commands("ring\tpull")
        .cover(COVER)
        .palette(PALETTE)
        .settings(&[
            Setting::choice("size", "", &["small", "big"]),
            Setting::text("name", "", "Tom"),
        ])
        .actions(&[RING, ASK])
        .save_version(2)
        .rules_version(3)
        .real_time()
        .hears_q();
    type Screen = Belfry;

    fn start(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        let _: (u64, bool, Option<&str>) = (setup.seed(), setup.is_seeded(), setup.given("size"));
        host.say(format!("{} hangs here.", setup.get("name")));
        Ok(Self { rings: 0 })
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        match command {
            "ring" => {
                self.rings += host.dice("rope").roll(1);
                host.say_as(Tone::Good, "Dong.");
                host.sound(PEAL);
                host.cue(self.rings);
            }
            "echo" => host.same_step(),
            "look" => host.no_move(),
            "bye" => host.request(Request::Leave),
            "sign" => host.consult(|shelf, dice| shelf.set_note("book", &dice.roll(1)))?,
            _ => return Err("No.".into()),
        }
        Ok(())
    }

    fn status(&self) -> Status {
        let status = Status::new(format!("{} rings", self.rings));
        match self.rings {
            0..2 => status,
            2 => status.reach(Outcome::Ended).unrecorded(),
            _ => status
                .finish(Outcome::Won)
                .fact(Fact::highest("rings", 3))
                .fact(Fact::lowest("slips", 0))
                .fact(Fact::quickest("time", 9)),
        }
    }

    fn observe(&self) -> impl Serialize {
        json!({ "rings": self.rings })
    }
    fn choices(&self) -> Vec<String> {
        vec!["ring".to_owned()]
    }
    fn describe(&self) -> String {
        "A bell.".to_owned()
    }
    fn recap(&self) -> String {
        "Still a bell.".to_owned()
    }
    fn check(&self) -> Result<(), Refusal> {
        Ok(())
    }
    fn upgrade(_: u32, state: Value) -> Result<Value, Refusal> {
        Ok(state)
    }
    fn resume(&self, _: &mut Shelf) -> Option<String> {
        None
    }
    fn merge(_: &str, _: &str) -> Option<String> {
        None
    }
    fn unfold(command: &str) -> Vec<(String, Duration)> {
        vec![(command.to_owned(), Duration::ZERO)]
    }
    fn lobby() -> Option<Box<dyn Screen<()>>> {
        Some(Box::new(Porch))
    }
    fn list_packs(shelf: &mut Shelf) -> Result<Vec<String>, Refusal> {
        shelf.packs()
    }
    fn import_pack(import: &Import, shelf: &mut Shelf) -> Result<String, Refusal> {
        shelf.set_pack(import.file_name(), import.bytes())?;
        Ok(shelf.pack_folder())
    }
    fn export_pack(name: &str, shelf: &mut Shelf) -> Result<String, Refusal> {
        Ok(String::from_utf8(shelf.pack(name)?.unwrap_or_default()).unwrap())
    }
}

/// A game with only the required items, which lists no choices that work.
#[derive(Clone, Serialize, Deserialize)]
struct Least;

impl Game for Least {
    const INFO: Info = Info::new("least", "Least");
    type Screen = Console;
    fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        Ok(Self)
    }
    fn play(&mut self, _: &str, _: &mut Host) -> Result<(), Refusal> {
        Err(String::from("No.").into())
    }
    fn status(&self) -> Status {
        Status::new("least")
    }
    fn choices(&self) -> Vec<String> {
        vec!["anything".to_owned()]
    }
}

struct Belfry {
    heard: Vec<&'static str>,
}

impl Screen<Bell> for Belfry {
    fn new(_: &Bell) -> Self {
        Self { heard: Vec::new() }
    }

    fn keys(&self, _: &Bell, keys: &mut Keys) {
        keys.offer(RING).offer_as(ASK, "ask").group(&[RING], "peal").quietly(&[ASK]).hint("x", "y");
        Keys::default().typing().letters().overlay();
    }

    fn handle(&mut self, _: &Bell, event: Event, ui: &mut Ui) {
        let _: (Duration, Option<Key>, Option<&str>) = (ui.now(), ui.key(), ui.unfinished());
        let _: [bool; 5] = [
            ui.sound_is_on(),
            ui.is_repeat(),
            ui.hears_releases(),
            ui.reduced_motion(),
            ui.is_replay(),
        ];
        let name = match event {
            Event::Opened => "opened",
            Event::Action(RING) => {
                ui.play("ring");
                ui.wake_in(Duration::from_millis(5));
                "ring"
            }
            Event::Action(_) => {
                ui.enter("look");
                ui.request(Request::Help);
                ui.pick_file("A file");
                ui.sound(PEAL);
                ui.toggle_sound();
                ui.shelf(|shelf| shelf.notes()).unwrap();
                "ask"
            }
            Event::Key(key) if key.code() == KeyCode::Insert => {
                ui.open_lobby();
                "key"
            }
            Event::Released(_) => "released",
            Event::Wake => "wake",
            Event::File(_) => "file",
            Event::Picked(_) | Event::Click(Position { .. }) => "click",
            Event::Key(_) | Event::Paste(_) | Event::Escape | Event::Scroll(_) => "input",
            Event::Interrupted | Event::SoundToggled | Event::Refused(_) => "news",
            _ => "other",
        };
        self.heard.push(name);
        self.heard.drain(..self.heard.len().saturating_sub(8));
    }

    fn moved(&mut self, _: &Bell, moved: &Moved<Bell>, _: &mut Ui) {
        let _: (&str, &Bell, &[Remark]) = (moved.command(), moved.before(), moved.said());
        if moved.cues::<u32>().next().is_some() {
            self.heard.push("cue");
        }
    }

    fn draw(&mut self, _: &Bell, canvas: &mut Canvas) {
        let area = canvas.area();
        let _: &mut Buffer = canvas.buffer();
        let _: (Duration, Color, Style) = (canvas.now(), canvas.paper(), canvas.hue(0xff0000));
        let _: [bool; 3] = [canvas.is_ascii(), canvas.has_colour(), canvas.has_blocks()];
        let _: [bool; 2] = [canvas.has_shades(), canvas.has_hues()];
        let style = canvas.style(Paint::Role(Role::Strong));
        canvas.fill(area, Paint::Style(style));
        canvas.render(Clear, area);
        let inside = canvas.panel(area, "Belfry");
        let _: Rect = canvas.popup(10, 3, "Box");
        let _: u16 = canvas.print(1, 1, &canvas.key_name(RING), style);
        let _: u16 = canvas.row(inside, 1, &[("a", Role::Text), ("b", Role::Dim)]);
        canvas.centre(inside, 2, "c", Role::Title);
        canvas.right(inside, 3, "d", Role::Accent);
        for role in [Role::Good, Role::Bad, Role::Border, Role::Selected] {
            let _: Rect = canvas.paragraph(inside, "e", role);
        }
        canvas.clickable(Rect::new(0, 0, 1, 1), RING);
        canvas.pickable(Rect::new(1, 0, 1, 1), 7);
        canvas.cursor(1, 1);
        canvas.key_line(Rect { y: area.bottom() - 1, height: 1, ..area });
        let _: Rect = Log::new().draw(canvas, inside, canvas.transcript());
        Page::new().draw(canvas, inside, "# f");
        Picker::new().draw(canvas, inside, 1, |row| row.to_string());
        Pixels::from(COVER).draw(canvas, inside);
        Prompt::new().draw(canvas, inside, "> ");
        canvas.centre(inside, 12, &self.heard.join(" "), Role::Text);
    }
}

struct Porch;

impl Screen<()> for Porch {
    fn new(_: &()) -> Self {
        Self
    }
    fn keys(&self, _: &(), _: &mut Keys) {}
    fn handle(&mut self, _: &(), event: Event, ui: &mut Ui) {
        match event {
            Event::Key(key) if key.typed() == Some('n') => ui.new_game_with(&[("name", "Paul")]),
            Event::Key(key) if key.typed() == Some('r') => ui.resume(),
            _ => {}
        }
    }
    fn draw(&mut self, _: &(), canvas: &mut Canvas) {
        canvas.print(0, 0, "The porch", Role::Text);
    }
}

#[test]
fn a_game_is_played_headless() -> Result<(), Refusal> {
    let mut table = Headless::<Bell>::start(Setup::unseeded(1).set("size", "big"))?;
    assert_eq!(table.said(), "Tom hangs here.");
    assert_eq!(table.play("ring")?, "Dong.");
    table.undo()?;
    table.redo()?;
    table.play("echo")?;
    table.play("sign")?;
    table.play("bye")?;
    assert_eq!(table.take_requests(), [Request::Leave]);
    assert_eq!(table.moves(), ["ring", "echo", "sign"]);
    assert_eq!(table.observe(), json!({ "rings": 1 }));
    assert_eq!(table.choices(), ["ring"]);
    assert_eq!(Headless::<Bell>::load(&table.save()?)?.game().rings, 1);
    table.reload()?;
    table.arrange(|bell| bell.rings = 3)?;
    let status = table.status();
    assert_eq!((status.summary(), status.outcome()), ("3 rings", Some(Outcome::Won)));
    assert!(status.is_finished() && status.outcome() != Some(Outcome::Lost));
    table.shelf(|shelf| {
        assert_eq!(shelf.note::<u32>("book")?, Some(1));
        assert_eq!(shelf.today(), "1986-01-01");
        shelf.remove_note("book")
    })?;
    table.restart(Setup::new(2))
}

#[test]
fn a_screen_is_driven_headless() -> Result<(), Refusal> {
    let mut table = Headless::<Bell>::new(1)?;
    table.press("space");
    assert!(!table.is_still());
    table.release("space");
    table.wait(Duration::from_millis(10));
    table.type_text("a");
    table.buffer(80, 24);
    table.click(1, 0);
    table.give_file(Import::new("a.txt", "b"));
    for limit in
        [Limit::Ascii, Limit::NoColour, Limit::NoShades, Limit::NoHues, Limit::ReducedMotion]
    {
        table.limit(limit);
    }
    assert!(table.draw(80, 24).contains("opened ring cue released wake ask click file"));
    assert_eq!(table.take_requests(), [Request::Help]);
    table.open_lobby();
    assert!(table.draw(80, 24).contains("The porch"));
    table.press("n");
    assert_eq!(table.said(), "Paul hangs here.");
    Ok(())
}

#[test]
fn the_kit_passes_one_game_and_fails_another() {
    let _: fn() = kit::check::<Bell>;
    let _ = Kit::<Bell>::default();
    Kit::<Bell>::new().seeds(1).moves(5).set("size", "big").run().unwrap();
    let failure: Failure = Kit::<Least>::new().run().unwrap_err();
    assert_eq!((failure.check(), failure.seed()), (Check::Choices, 0));
    let _: (&[String], &dyn Error) = (failure.moves(), &failure);
    let _ = [Check::Info, Check::Determinism, Check::Saves, Check::Refusals];
    let _ = [Check::Undo, Check::Keys, Check::Drawing];
}

#[test]
fn a_launcher_is_built_from_any_games() {
    let _: fn(Launcher) -> ExitCode = Launcher::run;
    let _: Launcher = Launcher::diskette().with::<Bell>();
    let _: Launcher = Launcher::new("my-disk", "My Disk")
        .version("1.0.0")
        .with::<diskette_chateau::Chateau>()
        .with::<diskette_wizards_castle::WizardsCastle>()
        .with::<diskette_wordplay::Wordplay>()
        .with::<diskette_runes::RuneCaster>()
        .with::<diskette_galahad::Galahad>();
    const NAMES: (&str, &str) = (Bell::INFO.id(), Bell::INFO.title());
    assert_eq!(NAMES, ("bell", "The Bell"));
    assert_eq!((RING.id(), RING.label()), ("ring", "ring the bell"));
}

#[test]
fn the_small_types_answer_as_they_did() -> Result<(), Refusal> {
    let mut dice = Dice::new(1);
    let mut things = [1];
    dice.shuffle(&mut things);
    let _: u64 = dice.any();
    assert_eq!((dice.below(1), dice.between(4..=4), dice.chance(1, 1)), (0, 4, true));
    assert_eq!(dice.pick(&things), Some(&1));

    let mut host = Host::detached(1);
    host.say_as(Tone::Heading, "Up");
    assert_eq!((host.said()[0].tone(), host.said()[0].text()), (Tone::Heading, "Up"));
    let _ = [Tone::Plain, Tone::Bad, Tone::Aside, Tone::Command];
    let _ = [Request::Undo, Request::Redo, Request::NewGame, Request::NewGameWith(Vec::new())];
    let _ = [Request::Save(String::new()), Request::Restore(String::new())];
    let _ = Request::WriteFile(String::new(), Vec::new());

    let key = Key::new(KeyCode::Left).with_ctrl().with_alt().with_shift();
    assert!(key.ctrl() && key.alt() && key.shift());
    assert_eq!("f5".parse::<Key>()?, Key::new(KeyCode::F(5)));
    assert_eq!(Key::new(KeyCode::Char('s')).with_ctrl().to_string(), "Ctrl-S");
    use KeyCode::*;
    let _ = [Up, Down, Right, Enter, Esc, Tab, Backspace, Delete, Home, End, PageUp, PageDown];

    let import = Import::new("a.csv", "b").named("c").replacing().set("d", "e");
    assert_eq!((import.name(), import.replaces()), (Some("c"), true));
    assert_eq!(import.settings().collect::<Vec<_>>(), [("d", "e")]);
    Ok(())
}

#[test]
fn the_helpers_and_widgets_answer_as_they_did() -> Result<(), Refusal> {
    assert_eq!([text::clean("a\x07\nb"), text::clean_line("a\nb")], ["a\nb", "a b"]);
    assert_eq!((text::width("漢"), text::wrap("a b", 1)), (2, vec!["a", "b"]));
    assert_eq!(
        [text::fit("a", 5), text::list(&["a", "b"]), text::capital("a")],
        ["a", "a and b", "A"]
    );
    assert_eq!([text::thousands(1000), text::count(2, "ring")], ["1,000", "2 rings"]);
    assert_eq!(text::clock(61), "1:01");
    assert_eq!(text::nearest("bel", ["bell"]), Some("bell"));
    text::check_name("bell")?;
    assert_eq!([colour::mix(0, 9, 0), colour::shade(9, 0), colour::brightness(0)], [0; 3]);
    let area = Rect::new(0, 0, 4, 4);
    assert_eq!(layout::middle(area, 2, 2), Rect::new(1, 1, 2, 2));
    assert_eq!((layout::split_top(area, 1).1.y, layout::split_left(area, 1).1.x), (1, 1));

    let mut log = Log::with_commands();
    log.show_latest();
    assert!(!log.handle(&Event::Wake) && !log.overflows(area, &[]));
    assert!(!Page::default().handle(&Event::Wake) && Page::rows("a", 9) == 1);
    let mut picker = Picker::default();
    picker.choose(1);
    picker.step(1, 3);
    assert!(!picker.handle(&Event::Wake, 3) && picker.chosen() == 2);
    let mut pixels = Pixels::new(2, 2);
    pixels.fill(0, 0, 2, 2, 1);
    pixels.stamp(0, 0, COVER);
    pixels.set(0, 0, 2);
    assert_eq!((pixels.get(0, 0), pixels.resized(4, 4).size()), (Some(2), (4, 4)));
    assert_eq!((COVER.size(), COVER.pixels().count()), ((2, 2), 4));
    let mut prompt = Prompt::holding("x");
    prompt.remember("old");
    prompt.set("be");
    let _: Vec<String> = prompt.complete(["bell"]);
    assert_eq!(prompt.text().trim(), "bell");
    assert_eq!(prompt.handle(&Event::Key("enter".parse()?)).as_deref(), Some("bell"));
    Ok(())
}

/// The traits that each type had. These calls are checked as they are compiled.
const _: fn() = || {
    fn shared<T: Send + Sync + 'static>() {}
    fn value<T: Clone + Debug + Send + Sync + 'static>() {}
    fn small<T: Copy + Debug + Send + Sync + 'static>() {}
    fn equal<T: Eq + Clone + Debug + Send + Sync + 'static>() {}
    fn stored<T: Serialize + for<'a> Deserialize<'a>>() {}
    fn blank<T: Default + Debug>() {}
    fn error<T: Error + Send + Sync>() {}
    shared::<(Launcher, Keys, Console, Kit<Bell>)>();
    value::<(Dice, Setup, Log, Page, Picker, Prompt)>();
    small::<(Info, Setting, Palette, Paint, Art, Action, Key, KeyCode, Role, Sound, Note)>();
    small::<(Tone, Outcome, Limit, Check)>();
    equal::<(Action, Key, KeyCode, Role, Sound, Note, Tone, Outcome, Limit, Check)>();
    equal::<(Event, Fact, Import, Refusal, Remark, Request, Status, Pixels)>();
    stored::<(Tone, Outcome, Remark)>();
    blank::<(Keys, Log, Page, Picker, Prompt)>();
    error::<Refusal>();
    error::<Failure>();
};
