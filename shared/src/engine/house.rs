//! The launcher's own keys, which work in every game.

use crate::Action;

pub const HELP: Action = Action::new("help", "help", &["f1", "?"]);
pub const UNDO: Action = Action::new("undo", "undo", &["f2"]);
pub const REDO: Action = Action::new("redo", "redo", &["f3"]);
pub const SOUND: Action = Action::new("sound", "sound", &["f4"]);
pub const PAUSE: Action = Action::new("pause", "pause menu", &["ctrl-p"]);
pub const LEAVE: Action = Action::new("leave", "save and leave", &["esc", "q"]);

pub const ALL: [Action; 6] = [HELP, UNDO, REDO, SOUND, PAUSE, LEAVE];
