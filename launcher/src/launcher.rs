//! The way in: name a program, plug in its games, and run it or open a session.

use std::sync::Arc;

use diskette_saves::Storage;
use diskette_shared::{Game, engine::DynGame};

use crate::{
    catalogue::Catalogue, context::Context, environment::Environment, failure::Failure,
    session::Session, start::Start, time::Now,
};

/// A menu of games, to [run](Self::run) as a whole program or to put [inside one](Self::session).
///
/// ```standalone_crate
/// # use diskette::{Console, Game, Host, Info, Launcher, Refusal, Setup, Status};
/// # #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// # struct Climb;
/// # impl Game for Climb {
/// #     const INFO: Info = Info::new("climb", "The Climb");
/// #     type Screen = Console;
/// #     fn start(_: &Setup, _: &mut Host) -> Result<Self, Refusal> { Ok(Self) }
/// #     fn play(&mut self, _: &str, _: &mut Host) -> Result<(), Refusal> { Ok(()) }
/// #     fn status(&self) -> Status { Status::new("climbing") }
/// # }
/// fn main() -> std::process::ExitCode {
///     Launcher::new("my-disk", "My Disk").version("1.0.0").with::<Climb>().run()
/// }
/// ```
#[must_use]
pub struct Launcher(Catalogue);

impl Launcher {
    /// An empty menu under `title`. `name` is the command's name and that of its data folder. It
    /// also names the variable that moves that folder: `MY_DISK_HOME` for `my-disk`.
    pub fn new(name: &'static str, title: &'static str) -> Self {
        Self(Catalogue { name, title, version: None, games: Vec::new() })
    }

    /// What `--version` prints.
    pub fn version(mut self, version: &'static str) -> Self {
        self.0.version = Some(version);
        self
    }

    /// Adds a game at the foot of the menu.
    pub fn with<G: Game>(mut self) -> Self {
        self.0.games.push(DynGame::of::<G>());
        self
    }

    /// Opens a session for one player, whose saves and settings are in `storage`. It fails if
    /// `start` names a game that cannot be opened.
    pub fn session(
        &self,
        start: Start,
        storage: impl Storage + 'static,
        environment: Environment,
        now: Now,
    ) -> Result<Session, Failure> {
        let context = Context::open(self.0.clone(), Arc::new(storage), environment, now)?;
        Session::open(context, start)
    }

    /// Does what the process's arguments ask, and returns the status for `main` to return: 0 for
    /// any normal end, 1 for a failure and 2 for wrong usage.
    ///
    /// It takes over the terminal, the signals and the panic hook, so call it once, from the main
    /// thread. Keep `panic = "unwind"`, or a game's panic cannot be survived.
    #[cfg(not(target_family = "wasm"))]
    pub fn run(self) -> std::process::ExitCode {
        crate::native::run(self.0)
    }
}
