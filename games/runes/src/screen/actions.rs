//! Everything that a key can do, with its default keys.

use diskette_shared::Action;

// Until the first throw, letters belong to the question, so what works then has another key too.
pub const THROW: Action = Action::new("throw", "throw", &["space", "enter"]);
pub const THROW_ALL: Action = Action::new("throw-all", "throw all", &["a", "tab"]);
pub const NEXT: Action = Action::new("next", "next", &["space", "enter", "right", "l", "d"]);
pub const BACK: Action = Action::new("back", "back", &["left", "backspace", "h", "a"]);
pub const PREVIOUS_SUBJECT: Action = Action::new("previous-subject", "previous subject", &["up"]);
pub const NEXT_SUBJECT: Action = Action::new("next-subject", "next subject", &["down"]);
pub const ZOOM: Action = Action::new("zoom", "see the whole cloth, or come closer", &["z"]);
pub const NOTE: Action = Action::new("note", "note what came to pass", &["n"]);
pub const AGAIN: Action = Action::new("again", "cast again", &["c"]);
pub const OTHER_CAST: Action = Action::new("other-cast", "choose another cast", &["n", "f5"]);
pub const EXPORT_TEXT: Action = Action::new("export-text", "export as text", &["t"]);
pub const EXPORT_SVG: Action = Action::new("export-svg", "export as SVG", &["v"]);
pub const BOOK: Action = Action::new("book", "book", &["b", "f6"]);
pub const JOURNAL: Action = Action::new("journal", "journal", &["r", "f7"]);
pub const CHOOSE: Action = Action::new("choose", "choose from a list", &["enter", "space"]);
pub const READ_ON: Action = Action::new("read-on", "read on in the book", &["space", "enter", "d"]);
pub const TURN_LEFT: Action =
    Action::new("turn-left", "turn the book's stone left", &["left", "h"]);
pub const TURN_RIGHT: Action =
    Action::new("turn-right", "turn the book's stone right", &["right", "l"]);

pub const ALL: &[Action] = &[
    THROW,
    THROW_ALL,
    NEXT,
    BACK,
    PREVIOUS_SUBJECT,
    NEXT_SUBJECT,
    ZOOM,
    NOTE,
    AGAIN,
    OTHER_CAST,
    EXPORT_TEXT,
    EXPORT_SVG,
    BOOK,
    JOURNAL,
    CHOOSE,
    READ_ON,
    TURN_LEFT,
    TURN_RIGHT,
];
