//! Each of the thorough checks catches a flaw that the ordinary ones let through.

use std::time::Duration;

use diskette_shared::{
    Action, Canvas, Event, Game, Host, Import, Info, Keys, Outcome, Refusal, Role, Screen, Setting,
    Setup, Shelf, Status, Ui,
    kit::{self, Check, Kit},
};

const FEED: Action = Action::new("feed", "feed", &["f"]);
const BUY: Action = Action::new("buy", "buy", &["b"]);
const BURN: Action = Action::new("burn", "burn", &["x", "b"]);

/// A reign of six years. Two flaws cannot be options, since they are needed before a game starts.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Kingdom<const REAL_TIME: bool = false, const TRUSTS_BYTES: bool = false> {
    grain: i32,
    year: u32,
    is_crowned: bool,
    flaw: String,
}

impl<const REAL_TIME: bool, const TRUSTS_BYTES: bool> Game for Kingdom<REAL_TIME, TRUSTS_BYTES> {
    const INFO: Info = {
        let info = Info::new("kingdom", "Kingdom")
            .commands("feed N, buy N\tspend grain\ncensus YEAR\tcount heads")
            .settings(&[Setting::text("flaw", "", "none")])
            .actions(&[FEED, BUY, BURN]);
        if REAL_TIME { info.real_time() } else { info }
    };
    type Screen = Throne;

    fn start(setup: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        let grain =
            if setup.get("flaw") == "mistypes an option" { setup.number("gain") } else { 0 };
        Ok(Self {
            grain: grain as i32 + 1000,
            year: 0,
            is_crowned: false,
            flaw: setup.get("flaw").to_owned(),
        })
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        let (verb, rest) = command.split_once(' ').unwrap_or((command, ""));
        let number = || rest.parse::<i32>().map_err(|_| "How much?");
        let is_fair = |number: i32| (1..=20).contains(&number);
        match (verb, self.flaw.as_str()) {
            _ if self.status().is_finished() => return Err("The reign is over.".into()),
            ("feed", "takes less than nothing") if number()? < -1 => self.grain -= number()? / 2,
            ("sow", flaw) => {
                let fields = rest.strip_prefix("barley ").and_then(|it| it.parse::<u8>().ok());
                let fields = fields.filter(|&it| it > 0 || flaw == "divides by zero");
                self.grain += 100 / i32::from(fields.ok_or("In how many fields?")?);
            }
            ("buy", "overflows") if number()? > 1_000_000 => {
                self.grain -= number()?.checked_mul(20).expect("attempt to multiply with overflow");
            }
            ("buy", "overspends") if number()? > 20 => self.grain -= number()?,
            ("feed" | "buy", _) if is_fair(number()?) => self.grain -= number()?,
            ("census", "panics at a listed command") => host.say(["none"][rest.len()]),
            ("crown", flaw) if rest == "me" => {
                assert_ne!(flaw, "panics on winning");
                self.is_crowned = true;
            }
            _ => return Err("That cannot be done.".into()),
        }
        self.year += 1;
        Ok(())
    }

    fn status(&self) -> Status {
        let status = Status::new(format!("year {}", self.year));
        match self.year {
            _ if self.is_crowned => status.finish(Outcome::Won),
            6.. => status.finish(Outcome::Lost),
            _ => status,
        }
    }

    fn choices(&self) -> Vec<String> {
        if self.status().is_finished() {
            Vec::new()
        } else {
            ["feed 10", "buy 2", "sow barley 4"].map(String::from).into()
        }
    }

    fn check(&self) -> Result<(), Refusal> {
        if self.grain < 0 { Err("the barn holds less than nothing".into()) } else { Ok(()) }
    }

    fn import_pack(import: &Import, _: &mut Shelf) -> Result<String, Refusal> {
        let text = str::from_utf8(import.bytes());
        assert!(text.is_ok() || !TRUSTS_BYTES);
        Ok(text.map_err(|_| "That is not text.")?.to_owned())
    }
}

struct Throne;

impl<const R: bool, const T: bool> Screen<Kingdom<R, T>> for Throne {
    fn new(_: &Kingdom<R, T>) -> Self {
        Self
    }

    fn keys(&self, game: &Kingdom<R, T>, keys: &mut Keys) {
        keys.offer(FEED).offer(BUY);
        if game.flaw == "shares a key" && game.year == 3 {
            keys.offer(BURN);
        }
    }

    fn handle(&mut self, game: &Kingdom<R, T>, event: Event, ui: &mut Ui) {
        match event {
            Event::Action(FEED) => ui.play("feed 10"),
            Event::Action(BUY) if game.flaw == "misspells a move" => ui.play("by 2"),
            Event::Action(BUY) => ui.play("buy 2"),
            _ => {}
        }
        if game.flaw == "never rests" {
            ui.wake_in(Duration::from_millis(100));
        }
    }

    fn draw(&mut self, game: &Kingdom<R, T>, canvas: &mut Canvas) {
        canvas.centre(canvas.area(), 2, game.status().summary(), Role::Title);
        if R && game.flaw != "hides its keys" {
            canvas.key_line(canvas.area());
        }
    }
}

fn kit<G: Game>(flaw: &str) -> Kit<G> {
    Kit::new().set("flaw", flaw).seeds(1)
}

#[track_caller]
fn assert_caught<G: Game>(kit: &Kit<G>, check: Check, last_move: &str) {
    kit.run().unwrap();
    let failure = kit.run_thoroughly().unwrap_err();
    assert_eq!(failure.check(), check, "{failure}");
    assert!(failure.moves().last().map_or("", String::as_str).contains(last_move), "{failure}");
}

#[test]
fn a_sound_game_passes() {
    kit::check_thoroughly::<Kingdom>();
    kit::<Kingdom<true>>("none").run_thoroughly().unwrap();
}

#[test]
fn each_flaw_passes_the_ordinary_checks_and_is_caught_by_its_own() {
    for (flaw, check, last_move) in [
        ("takes less than nothing", Check::Numbers, "feed -5"),
        ("divides by zero", Check::Numbers, "sow barley 0"),
        ("overflows", Check::Numbers, "buy 2000000000"),
        ("overspends", Check::Numbers, "buy 65535"),
        ("panics at a listed command", Check::Commands, "census"),
        ("misspells a move", Check::Actions, ""),
        ("shares a key", Check::Actions, ""),
        ("mistypes an option", Check::Options, ""),
        ("never rests", Check::Rest, ""),
    ] {
        assert_caught(&kit::<Kingdom>(flaw), check, last_move);
    }
    assert_caught(&kit::<Kingdom<true>>("hides its keys"), Check::KeyLine, "");
    assert_caught(&kit::<Kingdom<false, true>>("none"), Check::Packs, r"caf\xe9");
}

#[test]
fn a_negative_number_can_be_meant() {
    kit::<Kingdom>("takes less than nothing").takes_negative_numbers().run_thoroughly().unwrap();
}

#[test]
fn a_script_reaches_the_win_that_chance_does_not() {
    let flawed = kit::<Kingdom>("panics on winning");
    let report = flawed.run_thoroughly().unwrap();
    assert_eq!(report.unreached(), [Outcome::Won, Outcome::Ended]);
    assert!(report.to_string().starts_with("Passed, but never reached the outcomes [Won, Ended]."));
    assert_caught(&flawed.script(1, ["buy 2", "crown me"]), Check::Script, "crown me");

    let report = kit::<Kingdom>("none").script(1, ["crown me"]).run_thoroughly().unwrap();
    assert_eq!(report.unreached(), [Outcome::Ended]);
}
