//! The news that a screen gets.

use std::any::Any;

use ratatui::layout::Position;

use crate::{Action, Import, Key, Refusal, Tag};

/// Something for [`Screen::handle`](crate::Screen::handle) to answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The screen has just been made: for a new game, a resumed one, or after an undo.
    Opened,
    /// An action on offer was pressed, auto-repeated or clicked.
    Action(Action),
    /// An action's key was let go. Only some terminals say so, and only if asked; see
    /// [`Keys::releases`](crate::Keys::releases).
    Released(Action),
    /// A key that belongs to no action on offer.
    Key(Key),
    /// Text was pasted while [`Keys::typing`](crate::Keys::typing) was on. It is one clean line.
    Paste(String),
    /// Esc was pressed while [`Keys::overlay`](crate::Keys::overlay) was on.
    Escape,
    /// A place marked with [`Canvas::pickable`](crate::Canvas::pickable) was clicked.
    Picked(usize),
    /// A place marked with [`Canvas::tag`](crate::Canvas::tag) was clicked.
    Tagged(Tag),
    /// Somewhere else was clicked.
    Click(Position),
    /// The mouse wheel turned this many notches; less than zero is up.
    Scroll(i16),
    /// The time asked for with [`Ui::wake_in`](crate::Ui::wake_in) has come.
    Wake,
    /// The player's hands have left the keys: the launcher showed something of its own, or the
    /// terminal lost the focus or was suspended. No release will come for a key that was down.
    Interrupted,
    /// The player has turned sound on or off; see [`Ui::sound_is_on`](crate::Ui::sound_is_on).
    SoundToggled,
    /// The rules refused a move that this screen asked for. The transcript says so too.
    Refused(Refusal),
    /// The player chose this file after [`Ui::pick_file`](crate::Ui::pick_file).
    File(Import),
}

impl Event {
    /// What was clicked, if this is a click on a place [tagged](crate::Canvas::tag) with a `T`.
    pub fn tag<T: Any>(&self) -> Option<&T> {
        if let Self::Tagged(tag) = self { tag.get() } else { None }
    }
}
