//! WORDPLAY, after Jerry Schonewille's word game of 1986 for the IBM PC, as a Diskette game.
//!
//! ```
//! use diskette_shared::{Headless, Refusal, Setup};
//! use diskette_wordplay::Wordplay;
//!
//! let mut table = Headless::<Wordplay>::start(Setup::new(7).set("players", "Ann,cpu:hard"))?;
//! assert_eq!(table.choices(), ["spin"]);
//! assert!(table.play("spin")?.starts_with("Ann"));
//! # Ok::<(), Refusal>(())
//! ```

mod actions;
mod cga;
mod info;
mod lists;
mod lobby;
mod memos;
mod observe;
mod packs;
mod puzzle;
mod rival;
mod rules;
mod screen;
mod studio;
mod words;

use std::time::Duration;

use diskette_shared::{Game, Host, Import, Info, Refusal, Screen, Setup, Shelf, Status};
use serde::Serialize;

pub use rules::Wordplay;

impl Game for Wordplay {
    const INFO: Info = info::INFO;
    type Screen = screen::MatchScreen;

    fn start(setup: &Setup, host: &mut Host) -> Result<Self, Refusal> {
        Self::begin(setup, host)
    }

    fn play(&mut self, command: &str, host: &mut Host) -> Result<(), Refusal> {
        self.obey(rules::Command::parse(command, self.alphabet())?, host)
    }

    fn status(&self) -> Status {
        observe::status(&self.table)
    }

    fn observe(&self) -> impl Serialize {
        observe::state(&self.sight(), &self.deck)
    }

    fn choices(&self) -> Vec<String> {
        observe::choices(&self.sight())
    }

    fn describe(&self) -> String {
        words::describe(&self.sight())
    }

    fn sketch(&self) -> String {
        words::sketch(&self.sight())
    }

    fn recap(&self) -> String {
        words::recap(&self.sight())
    }

    fn check(&self) -> Result<(), Refusal> {
        self.check_state()
    }

    fn resume(&self, shelf: &mut Shelf) -> Option<String> {
        self.may_have_been_seen(shelf).then(|| "new puzzle".to_owned())
    }

    fn unfold(command: &str) -> Vec<(String, Duration)> {
        // The viewer also waits for the show to stop, so this is only the least pause.
        vec![(command.to_owned(), Duration::from_millis(1500))]
    }

    fn lobby() -> Option<Box<dyn Screen<()>>> {
        Some(Box::new(lobby::Lobby::new(&())))
    }

    fn list_packs(shelf: &mut Shelf) -> Result<Vec<String>, Refusal> {
        packs::list(shelf)
    }

    fn import_pack(import: &Import, shelf: &mut Shelf) -> Result<String, Refusal> {
        packs::import(import, shelf)
    }

    fn export_pack(name: &str, shelf: &mut Shelf) -> Result<String, Refusal> {
        packs::export(name, shelf)
    }
}
