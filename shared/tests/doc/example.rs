// What the examples in the API's documentation include, so that each can be run.

use std::cell::Cell;

use diskette_shared::{
    Canvas, Console, Event, Game, Headless, Host, Info, Keys, Outcome, Refusal, Screen, Setting,
    Setup, Status, Ui,
};

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Climb {
    height: u32,
}

impl Game for Climb {
    const INFO: Info = Info::new("climb", "The Climb")
        .settings(&[Setting::choice("weather", "What the sky does.", &["fair", "foul"])]);
    type Screen = Console;

    fn start(_: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        host.say("A tower stands before you.");
        Ok(Self { height: 0 })
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        if command != "climb" || self.height >= 30 {
            return Err("Try: climb".into());
        }
        self.height += host.dice("grip").roll(6);
        host.say(format!("You are {} metres up.", self.height));
        Ok(())
    }

    fn status(&self) -> Status {
        let status = Status::new(format!("{} metres up", self.height));
        if self.height >= 30 { status.finish(Outcome::Won) } else { status }
    }

    fn choices(&self) -> Vec<String> {
        if self.height >= 30 { Vec::new() } else { vec!["climb".to_owned()] }
    }
}

thread_local! {
    static DRAW: Cell<fn(&mut Canvas)> = Cell::new(|_| ());
    static HANDLE: Cell<fn(&mut Ui)> = Cell::new(|_| ());
}

/// A game that takes any move, and whose screen does what an example says.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Blank;

impl Game for Blank {
    const INFO: Info = Info::new("blank", "Blank");
    type Screen = Self;

    fn start(_: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        host.say("A tower stands before you.");
        Ok(Self)
    }

    fn play(&mut self, _: &str, _: &mut Host) -> Result<(), Refusal> {
        Ok(())
    }

    fn status(&self) -> Status {
        Status::new("blank")
    }
}

impl Screen<Blank> for Blank {
    fn new(_: &Self) -> Self {
        Self
    }

    fn keys(&self, _: &Self, _: &mut Keys) {}

    fn handle(&mut self, _: &Self, _: Event, ui: &mut Ui) {
        HANDLE.get()(ui);
    }

    fn draw(&mut self, _: &Self, canvas: &mut Canvas) {
        DRAW.get()(canvas);
    }
}

/// The text of a screen that draws this.
pub fn drawn(draw: fn(&mut Canvas)) -> String {
    DRAW.set(draw);
    Headless::<Blank>::new(1).unwrap().draw(80, 24)
}

/// The moves made in 40 ms by a screen that answers every event with this.
pub fn moves_made_by(handle: fn(&mut Ui)) -> Vec<String> {
    HANDLE.set(handle);
    let mut table = Headless::<Blank>::new(1).unwrap();
    table.wait(std::time::Duration::from_millis(40));
    table.moves()
}
