//! What a driver tells a session.

use diskette_shared::{Import, Key, Keystroke, Stroke, ratatui::layout::Position};

/// Something for [`Session::handle`](crate::Session::handle) to answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key went down, repeated or came up. Ctrl-C saves and ends the session.
    Key(Keystroke),
    /// Text was pasted. It reaches a prompt, and is never taken for keys.
    Paste(String),
    /// The left button was pressed on this cell of the buffer that the session was drawn into.
    Click(Position),
    /// The wheel turned this many notches; less than zero is up.
    Scroll(i16),
    /// The keys now go elsewhere, so no release will come for one that is down.
    FocusLost,
    /// The session is back after being suspended or hidden. The time between does not count.
    Resumed,
    /// In a line mode, one line without its line break.
    Line(String),
    /// The answer to [`Effect::PickFile`](crate::Effect::PickFile).
    File(Import),
    /// The answer to [`Effect::Run`](crate::Effect::Run), with what to tell the player if it failed.
    ProgramEnded(Result<(), String>),
}

/// A press of the key.
impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Key(Keystroke::new(key, Stroke::Press))
    }
}

impl Input {
    /// Whether this is Ctrl and the letter going down or repeating.
    pub(crate) fn is_ctrl(&self, letter: char) -> bool {
        let Self::Key(keystroke) = self else { return false };
        let key = keystroke.key();
        let is_letter = key.code() == diskette_shared::KeyCode::Char(letter);
        is_letter && key.ctrl() && !key.alt() && keystroke.stroke() != Stroke::Release
    }
}
