//! The way in: name a program, plug in its games, and run it.

use std::process::ExitCode;

use diskette_shared::{Game, engine::Cartridge};

use crate::{cli, failure};

/// A program with a menu of games and Diskette's whole command line.
///
/// ```
/// # use diskette::{Game, Launcher};
/// fn run<First: Game, Second: Game>() -> std::process::ExitCode {
///     Launcher::new("my-disk", "My Disk").version("1.0.0").with::<First>().with::<Second>().run()
/// }
/// ```
#[must_use]
pub struct Launcher {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) version: Option<&'static str>,
    pub(crate) games: Vec<Cartridge>,
}

impl Launcher {
    /// An empty menu under `title`. `name` is the command's name and that of its data folder. It
    /// also names the variable that moves that folder: `MY_DISK_HOME` for `my-disk`.
    pub fn new(name: &'static str, title: &'static str) -> Self {
        Self { name, title, version: None, games: Vec::new() }
    }

    /// What `--version` prints.
    pub fn version(self, version: &'static str) -> Self {
        Self { version: Some(version), ..self }
    }

    /// Adds a game at the foot of the menu.
    pub fn with<G: Game>(mut self) -> Self {
        self.games.push(Cartridge::of::<G>());
        self
    }

    /// Does what the process's arguments ask, and returns the status for `main` to return: 0 for
    /// any normal end, 1 for a failure and 2 for wrong usage.
    ///
    /// It takes over the terminal, the signals and the panic hook, so call it once, from the main
    /// thread. Keep `panic = "unwind"`, or a game's panic cannot be survived.
    pub fn run(self) -> ExitCode {
        failure::hush_caught_panics();
        let name = self.name;
        let ran = failure::guard(self.title, || self.check_ids().and_then(|()| cli::run(self)));
        ran.map_or_else(|failure| failure.report(name), |()| ExitCode::SUCCESS)
    }

    fn check_ids(&self) -> Result<(), failure::Failure> {
        for (place, card) in self.games.iter().map(|game| game.card).enumerate() {
            if !card.has_sound_id()
                || self.games[..place].iter().any(|other| other.card.id == card.id)
            {
                let (title, id) = (card.title, card.id);
                return Err(format!("{title} needs an id of its own, in lower-case letters, digits and hyphens; \"{id}\" will not do.").into());
            }
        }
        Ok(())
    }
}
