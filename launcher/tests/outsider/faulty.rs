//! A game that panics in the hook that `PANIC_IN` names, or hangs if `HANG` is set.

use std::time::Duration;

use diskette::{
    Action, Canvas, Event, Game, Host, Info, Keys, Moved, Refusal, Role, Screen, Setup, Shelf,
    Status, Ui,
};
use serde_json::json;

const STEP: Action = Action::new("step", "step", &["space"]);

fn trip(hook: &str) {
    assert!(std::env::var("PANIC_IN").as_deref() != Ok(hook), "the {hook} hook");
}

#[derive(serde::Deserialize)]
pub struct Faulty {
    steps: u32,
    /// Set by any move since loading, so that the game opens and only then goes wrong.
    #[serde(skip)]
    moved: bool,
}

impl Faulty {
    fn trip(&self, hook: &str) {
        if self.moved {
            trip(hook);
        }
    }
}

impl Clone for Faulty {
    fn clone(&self) -> Self {
        trip("clone");
        Self { ..*self }
    }
}

impl serde::Serialize for Faulty {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.trip("serialize");
        json!({"steps": self.steps}).serialize(out)
    }
}

impl Game for Faulty {
    const INFO: Info = Info::new("faulty", "Faulty Towers").actions(&[STEP]);
    type Screen = Stairs;

    fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> {
        trip("start");
        Ok(Self { steps: 0, moved: false })
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        self.moved = true;
        if command == "step" {
            self.steps += 1;
        } else {
            host.same_step();
        }
        trip("play");
        if command == "step" && std::env::var_os("HANG").is_some() {
            std::fs::write("hanging", "").unwrap();
            loop {
                std::thread::park();
            }
        }
        Ok(())
    }

    fn status(&self) -> Status {
        self.trip("status");
        Status::new("climbing")
    }

    fn observe(&self) -> impl serde::Serialize {
        self.trip("observe");
        json!({"steps": self.steps})
    }

    fn choices(&self) -> Vec<String> {
        self.trip("choices");
        vec!["step".to_owned()]
    }

    fn describe(&self) -> String {
        self.trip("describe");
        format!("{} steps", self.steps)
    }

    fn check(&self) -> Result<(), Refusal> {
        trip("check");
        Ok(())
    }

    fn resume(&self, _: &mut Shelf) -> Option<String> {
        trip("resume");
        None
    }

    fn merge(_: &str, _: &str) -> Option<String> {
        trip("merge");
        None
    }

    fn unfold(command: &str) -> Vec<(String, Duration)> {
        trip("unfold");
        vec![(command.to_owned(), Duration::ZERO)]
    }

    fn lobby() -> Option<Box<dyn Screen<()>>> {
        trip("lobby");
        None
    }

    fn list_packs(_: &mut Shelf) -> Result<Vec<String>, Refusal> {
        trip("list_packs");
        Ok(Vec::new())
    }
}

pub struct Stairs;

impl Screen<Faulty> for Stairs {
    fn new(_: &Faulty) -> Self {
        trip("new");
        Self
    }

    fn keys(&self, game: &Faulty, keys: &mut Keys) {
        game.trip("keys");
        keys.offer(STEP);
    }

    fn handle(&mut self, _: &Faulty, event: Event, ui: &mut Ui) {
        if event == Event::Action(STEP) {
            ui.play("step");
            trip("handle");
        }
    }

    fn moved(&mut self, _: &Faulty, _: &Moved<Faulty>, _: &mut Ui) {
        trip("moved");
    }

    fn draw(&mut self, game: &Faulty, canvas: &mut Canvas) {
        game.trip("draw");
        canvas.print(0, 5, &game.describe(), Role::Text);
    }
}
