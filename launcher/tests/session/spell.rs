//! The smallest game that serves these tests: its state is all its moves, run together.

use diskette::{
    Console, Game, Host, Info, Launcher, Outcome, Refusal, Request, Setting, Setup, Status,
};

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Spell(String);

pub fn launcher() -> Launcher {
    Launcher::new("my-disk", "My Disk").with::<Spell>()
}

impl Game for Spell {
    const INFO: Info = Info::new("spell", "Spell")
        .blurb("A word, a letter at a time.")
        .help("Type letters, and end with a full stop.")
        .settings(&[Setting::choice("ink", "What it is written in.", &["black", "red"])]);
    type Screen = Console;

    fn start(_: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        host.say("The page is blank.");
        Ok(Self(String::new()))
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        match command {
            "restore" => host.request(Request::Restore(String::new())),
            "print" => {
                host.request(Request::WriteFile("word.txt".to_owned(), self.0.clone().into()))
            }
            letters => self.0.push_str(letters),
        }
        Ok(())
    }

    fn status(&self) -> Status {
        let status = Status::new(format!("\"{}\"", self.0));
        if self.0.ends_with('.') { status.finish(Outcome::Won) } else { status }
    }

    /// `play` lets a `!` in, which is this game's bug.
    fn check(&self) -> Result<(), Refusal> {
        if self.0.contains('!') { Err("it shouts".into()) } else { Ok(()) }
    }
}
