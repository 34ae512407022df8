//! An outsider's disk for a browser, whose game panics on demand:
//! `cargo xtask web --example brittle --title Brittle --serve`.

use diskette::{Console, Game, Host, Info, Launcher, Refusal, Setup, Status};

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Tower {
    plates: u32,
}

impl Game for Tower {
    const INFO: Info = Info::new("tower", "Tower of Plates");
    type Screen = Console;

    fn start(_: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        host.say("Type stack, and do not sneeze.");
        Ok(Self { plates: 0 })
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        assert!(command != "sneeze", "the plates fell");
        self.plates += 1;
        host.say("It holds.");
        Ok(())
    }

    fn status(&self) -> Status {
        Status::new(format!("{} high", self.plates))
    }
}

fn main() -> std::process::ExitCode {
    diskette_web::run(Launcher::new("brittle", "Brittle").with::<Tower>())
}
