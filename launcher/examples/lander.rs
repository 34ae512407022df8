//! A small animated game with a screen of its own: `cargo run --example lander`.
//!
//! The rules decide each second of flight at once. The screen then shows the fall slowly.

use std::time::Duration;

use diskette::{
    Action, Canvas, Event, Fact, Game, Host, Info, Keys, Launcher, Moved, Note, Outcome, Refusal,
    Request, Role, Screen, Setup, Sound, Status, Ui,
    serde_json::json,
    widgets::{Art, Pixels},
};

const CEILING: i32 = 100;
const GENTLE: i32 = 3;

/// The rules and the state: all that is saved.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Lander {
    height: i32,
    speed: i32,
    fuel: i32,
}

impl Game for Lander {
    const INFO: Info = Info::new("lander", "Lander")
        .blurb("The Moon is coming up fast, and the tank is small.")
        .help("Each second, burn or fall. Touch down at 3 metres a second or less.")
        .actions(&[BURN, FALL, AGAIN]);
    type Screen = Window;

    fn start(_: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        host.say("You are falling towards the Moon. Burn or fall?");
        Ok(Self { height: host.dice("orbit").between(80..=CEILING), speed: 2, fuel: 9 })
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        match command {
            _ if self.height == 0 => return Err("You are down.".into()),
            "burn" if self.fuel == 0 => return Err("The tank is dry.".into()),
            "burn" => {
                self.speed -= 3;
                self.fuel -= 1;
                host.sound(ROAR);
            }
            "fall" => self.speed += 2,
            _ => return Err("Burn or fall?".into()),
        }
        self.height = (self.height - self.speed).clamp(0, CEILING);
        Ok(())
    }

    fn status(&self) -> Status {
        match self.height {
            1.. => Status::new(format!("{} metres up", self.height)),
            _ if self.speed > GENTLE => Status::new("a new crater").finish(Outcome::Lost),
            _ => Status::new("landed")
                .finish(Outcome::Won)
                .fact(Fact::highest("fuel left", self.fuel.into())),
        }
    }

    fn observe(&self) -> impl serde::Serialize {
        json!({"height": self.height, "speed": self.speed, "fuel": self.fuel})
    }

    fn choices(&self) -> Vec<String> {
        let open = [("fall", true), ("burn", self.fuel > 0)];
        open.iter()
            .filter(|(_, open)| *open && self.height > 0)
            .map(|(command, _)| (*command).to_owned())
            .collect()
    }

    fn describe(&self) -> String {
        format!("Height {}, speed {}, fuel {}.", self.height, self.speed, self.fuel)
    }

    fn check(&self) -> Result<(), Refusal> {
        let sound = (0..=CEILING).contains(&self.height)
            && (-99..99).contains(&self.speed)
            && self.fuel >= 0;
        if sound { Ok(()) } else { Err("the lander is out of range".into()) }
    }
}

const BURN: Action = Action::new("burn", "burn", &["space", "up"]);
const FALL: Action = Action::new("fall", "fall", &["down"]);
const AGAIN: Action = Action::new("again", "fly again", &["enter"]);

const ROAR: Sound = Sound::new(&[Note::noise(900, 300).fading()]);
const SHIP: Art = Art::new(".###.\n##o##\n#####\n#...#", &[('#', 0xd0d0d8), ('o', 0x40a0ff)]);
const FLAME: Art = Art::new(".ryr.\n..r..", &[('r', 0xff6020), ('y', 0xffe060)]);

/// What only the eye needs. It is never saved, and is made anew after an undo.
struct Window {
    /// Where the ship is drawn, which follows the true height a metre at a time.
    shown: i32,
    burning: bool,
    /// Why the last key did nothing.
    refusal: String,
}

impl Window {
    fn glide(&mut self, lander: &Lander, ui: &mut Ui) {
        self.shown += (lander.height - self.shown).signum();
        if self.shown == lander.height || ui.reduced_motion() {
            *self = Self::new(lander);
        } else {
            ui.wake_in(Duration::from_millis(40));
        }
    }
}

impl Screen<Lander> for Window {
    fn new(lander: &Lander) -> Self {
        Self { shown: lander.height, burning: false, refusal: String::new() }
    }

    fn keys(&self, lander: &Lander, keys: &mut Keys) {
        if lander.height > 0 {
            keys.offer(BURN).offer(FALL)
        } else {
            keys.offer(AGAIN)
        };
    }

    fn handle(&mut self, lander: &Lander, event: Event, ui: &mut Ui) {
        match event {
            Event::Action(BURN) => ui.play("burn"),
            Event::Action(FALL) => ui.play("fall"),
            Event::Action(AGAIN) => ui.request(Request::NewGame),
            Event::Refused(why) => self.refusal = why.to_string(),
            Event::Wake => self.glide(lander, ui),
            _ => {}
        }
    }

    fn moved(&mut self, lander: &Lander, moved: &Moved<Lander>, ui: &mut Ui) {
        self.refusal.clear();
        self.burning = lander.fuel < moved.before().fuel;
        self.glide(lander, ui);
    }

    fn draw(&mut self, lander: &Lander, canvas: &mut Canvas) {
        let area = canvas.area();
        let (width, ground) = (i32::from(area.width), i32::from(area.height) * 2 - 2);
        let feet = ground - self.shown * (ground - 6) / CEILING;
        let mut sky = Pixels::new(area.width, area.height * 2);
        sky.fill(0, ground, width, 2, 0x9a9a90);
        sky.stamp(width / 2 - 2, feet - 4, SHIP);
        if self.burning {
            sky.stamp(width / 2 - 2, feet, FLAME);
        }
        sky.draw(canvas, area);
        canvas.row(area, 0, &[(&lander.describe(), Role::Strong)]);
        canvas.row(area, 1, &[(&self.refusal, Role::Bad)]);
    }
}

fn main() -> std::process::ExitCode {
    Launcher::new("lander", "Lander").with::<Lander>().run()
}

#[test]
fn passes_the_kit() {
    diskette::kit::check_thoroughly::<Lander>();
}

#[test]
fn the_ship_glides_down_and_then_the_screen_rests() {
    let mut table = diskette::Headless::<Lander>::new(1).unwrap();
    table.press("down");
    let (setting_off, moving) = (table.draw(80, 50), !table.is_still());
    table.wait(Duration::from_secs(1));
    assert!(moving && table.is_still());
    assert_ne!(table.draw(80, 50), setting_off);
}
