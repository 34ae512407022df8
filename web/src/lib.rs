//! Runs a [`Launcher`] in a browser, by driving its public [`Session`](diskette::Session).
//!
//! ```standalone_crate
//! fn main() -> std::process::ExitCode {
//!     diskette_web::run(diskette::Launcher::new("my-disk", "My Disk"))
//! }
//! ```
//!
//! `diskette-site` builds such a program into a folder of static files. Their JavaScript has the
//! page, the events and IndexedDB, and calls this crate for everything else.

mod app;
mod glyphs;
mod host;
mod keys;
mod painter;
mod storage;

use std::process::ExitCode;

use diskette::Launcher;

/// In a browser, hands the launcher to the page and returns at once. Anywhere else it is
/// [`Launcher::run`], so that one `main` serves both.
pub fn run(launcher: Launcher) -> ExitCode {
    #[cfg(not(target_family = "wasm"))]
    return launcher.run();

    #[cfg(target_family = "wasm")]
    {
        std::panic::set_hook(Box::new(|panic| host::note_panic(&panic.to_string())));
        app::LAUNCHER.set(Some(launcher));
        ExitCode::SUCCESS
    }
}
