//! The full screen: the menu, the launcher's other pages, and the loop that runs a game.
//!
//! Each page is a function that returns when the player leaves it, so chaining to a game and back
//! is a call and a return, and Ctrl-C unwinds through them all as [`Failure::Goodbye`].

mod actions;
mod app;
mod cover;
mod dialogs;
mod files;
mod form;
mod help;
mod menu;
mod new_game;
mod pause;
mod play;
mod saves;
mod settings;
mod watch;

pub use actions::ALL as ACTIONS;
pub use help::records_page;
pub use menu::menu;
pub use play::{Scene, play};
pub use watch::watch;

use self::app::App;
use crate::{
    disk::Disk,
    failure::{Failure, warn},
};

/// Takes the terminal, shows the notices over `page`, and gives the terminal back.
pub fn run(
    disk: Disk,
    notices: &[String],
    page: impl FnOnce(&mut App) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut app = App::open(disk)?;
    if !notices.is_empty() {
        app.warn(notices.join("\n"));
    }
    let left = page(&mut app);
    let (name, stranded) = (app.disk.name, std::mem::take(&mut app.stranded));
    drop(app);
    for mut opened in stranded {
        opened.sitting.settle(&mut opened.playthrough);
        if opened.sitting.is_behind() {
            warn(
                name,
                &format!(
                    "The latest moves of {} never reached the disk.",
                    opened.playthrough.card().title
                ),
            );
        }
    }
    left
}
