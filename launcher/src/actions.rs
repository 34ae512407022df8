//! The keys of the launcher's own pages, which `[keys.menu]` rebinds.

use diskette_shared::Action;

pub const UP: Action = Action::new("up", "choose the one above", &["up", "k", "shift-tab"]);
pub const DOWN: Action = Action::new("down", "choose the one below", &["down", "j", "tab"]);
pub const LEFT: Action = Action::new("left", "previous value or move", &["left", "h"]);
pub const RIGHT: Action = Action::new("right", "next value or move", &["right", "l"]);
pub const SELECT: Action = Action::new("select", "play or continue", &["enter"]);

pub const NEW: Action = Action::new("new", "new game", &["n"]);
pub const OPTIONS: Action = Action::new("options", "new game with seed and options", &["o"]);
pub const DAILY: Action = Action::new("daily", "today's game", &["d"]);
pub const TODAY: Action = Action::new("today", "today's disk", &["0", "y"]);
pub const SAVES: Action = Action::new("saves", "saves", &["s"]);
pub const RECORDS: Action = Action::new("records", "records", &["r"]);
pub const OPEN: Action = Action::new("open", "open a code", &["c"]);
pub const SETTINGS: Action = Action::new("settings", "settings", &["t", ","]);
pub const ADD: Action = Action::new("add", "add a program", &["a"]);
pub const QUIT: Action = Action::new("quit", "quit", &["q"]);

pub const WATCH: Action = Action::new("watch", "watch", &["w"]);
pub const PASS_ON: Action = Action::new("pass-on", "pass on", &["p"]);
pub const RENAME: Action = Action::new("rename", "rename", &["r"]);
pub const COPY: Action = Action::new("copy", "copy", &["c"]);
pub const DELETE: Action = Action::new("delete", "delete", &["d", "delete"]);
pub const EXPORT: Action = Action::new("export", "export", &["e"]);
pub const IMPORT: Action = Action::new("import", "import", &["i"]);
pub const CLEAR: Action = Action::new("clear", "clear finished", &["x"]);

pub const RANK: Action = Action::new("rank", "rank by", &["b"]);
pub const DEAL: Action = Action::new("deal", "copy deal", &["d"]);
pub const WHOLE_GAME: Action = Action::new("whole-game", "whole game", &["w"]);

pub const HOLD: Action = Action::new("hold", "pause or play", &["space"]);
pub const FASTER: Action = Action::new("faster", "faster", &["+", "=", "up"]);
pub const SLOWER: Action = Action::new("slower", "slower", &["-", "down"]);
pub const REWIND: Action = Action::new("rewind", "back a tenth", &["pageup", "["]);
pub const SKIP: Action = Action::new("skip", "on a tenth", &["pagedown", "]"]);
pub const FIRST: Action = Action::new("first", "to the start", &["home"]);
pub const LAST: Action = Action::new("last", "to the end", &["end"]);
pub const SEEK: Action = Action::new("seek", "go to a move", &["g"]);
pub const TAKE_OVER: Action = Action::new("take-over", "take over", &["t"]);

pub const YES: Action = Action::new("yes", "yes", &["y"]);
pub const NO: Action = Action::new("no", "no", &["n"]);

pub const ALL: &[Action] = &[
    UP, DOWN, LEFT, RIGHT, SELECT, NEW, OPTIONS, DAILY, SAVES, RECORDS, SETTINGS, ADD, QUIT, WATCH,
    RENAME, COPY, DELETE, EXPORT, IMPORT, CLEAR, HOLD, FASTER, SLOWER, REWIND, SKIP, FIRST, LAST,
    SEEK, TAKE_OVER, YES, NO, TODAY, OPEN, PASS_ON, RANK, DEAL, WHOLE_GAME,
];
