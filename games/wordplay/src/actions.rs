//! Everything that a key can do. Letters are moves during play, so no action there uses one.

use diskette_shared::Action;

pub const SPIN: Action = Action::new("spin", "spin (hold to keep it turning), or buzz", &["space"]);
pub const SOLVE: Action = Action::new("solve", "solve", &["enter"]);
pub const PASS: Action = Action::new("pass", "pass", &["tab"]);
pub const GIVE_UP: Action = Action::new("give-up", "give up", &["!", "delete"]);
pub const SKIP: Action = Action::new("skip", "skip ahead", &["enter"]);
pub const NEXT: Action = Action::new("next", "next puzzle", &["enter"]);
pub const FINISH: Action =
    Action::new("finish", "end an endless or hosted match", &["!", "delete"]);
pub const NEW_MATCH: Action = Action::new("new-match", "new match", &["n"]);
pub const SETUP: Action = Action::new("setup", "setup screen", &["=", "f5"]);
pub const ACCEPT: Action = Action::new("accept", "host: accept a spoken answer", &["+", "f6"]);
pub const REJECT: Action = Action::new("reject", "host: reject a spoken answer", &["-", "f7"]);
pub const CLUE: Action = Action::new("clue", "host: show the clue", &["/"]);
pub const CORRECT: Action = Action::new("correct", "host: correct a score", &["$"]);
pub const YES: Action = Action::new("yes", "yes", &["y"]);
pub const NO: Action = Action::new("no", "no", &["n"]);

pub const UP: Action = Action::new("up", "row above", &["up", "k"]);
pub const DOWN: Action = Action::new("down", "row below", &["down", "j"]);
pub const LEFT: Action = Action::new("left", "previous value, or row left", &["left", "h"]);
pub const RIGHT: Action = Action::new("right", "next value, or row right", &["right", "l"]);
pub const CHOOSE: Action = Action::new("choose", "choose", &["enter"]);
pub const CONTINUE: Action = Action::new("continue", "continue the match", &["c"]);
pub const EDITOR: Action = Action::new("editor", "puzzle editor", &["e", "f5"]);

pub const ADD: Action = Action::new("add", "add a puzzle", &["a", "insert"]);
pub const CHANGE: Action = Action::new("change", "change it", &["enter", "e"]);
pub const DELETE: Action = Action::new("delete", "delete it", &["d", "delete"]);
pub const ARRANGE: Action = Action::new("arrange", "arrange it", &["r"]);
pub const FIND: Action = Action::new("find", "find", &["/", "f"]);
pub const SAVE: Action = Action::new("save", "save", &["s", "ctrl-s"]);
pub const SAVE_AS: Action = Action::new("save-as", "save as", &["w"]);
pub const OPEN: Action = Action::new("open", "open a pack", &["o"]);
pub const NEW_PACK: Action = Action::new("new-pack", "new pack", &["n"]);
pub const IMPORT: Action = Action::new("import", "import a list", &["i"]);
pub const EXPORT: Action = Action::new("export", "export it as a list", &["x"]);
pub const READ_AGAIN: Action = Action::new("read-again", "read a list another way", &["r"]);
pub const CLEAR_MARKS: Action = Action::new("clear-marks", "clear the used marks", &["c"]);
pub const ALPHABET: Action = Action::new("alphabet", "choose the pack's alphabet", &["b"]);
pub const CHANGE_CLUE: Action = Action::new("change-clue", "write its clue", &["u"]);
pub const OTHER_FIELD: Action = Action::new("other-field", "other field", &["tab", "shift-tab"]);
pub const WORD_UP: Action = Action::new("word-up", "pull a word up", &["u", "backspace"]);
pub const WORD_DOWN: Action = Action::new("word-down", "push a word down", &["d", "space"]);
pub const AUTOMATIC: Action = Action::new("automatic", "automatic layout", &["a"]);

#[rustfmt::skip]
pub const ALL: &[Action] = &[
    SPIN, SOLVE, PASS, GIVE_UP, SKIP, NEXT, FINISH, NEW_MATCH, SETUP, YES, NO,
    ACCEPT, REJECT, CLUE, CORRECT,
    UP, DOWN, LEFT, RIGHT, CHOOSE, CONTINUE, EDITOR,
    ADD, CHANGE, DELETE, ARRANGE, FIND, SAVE, SAVE_AS, OPEN, NEW_PACK, IMPORT, READ_AGAIN,
    EXPORT, CLEAR_MARKS, ALPHABET, CHANGE_CLUE, OTHER_FIELD, WORD_UP, WORD_DOWN, AUTOMATIC,
];
