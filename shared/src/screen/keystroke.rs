//! A key going down, repeating or coming up.

use crate::Key;

/// What happened to a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stroke {
    /// It went down. Most terminals report auto-repeats as presses too.
    Press,
    /// It is still down.
    Repeat,
    /// It came up.
    Release,
}

/// A key as a keyboard reports it.
///
/// ```
/// # use diskette_shared::{Keystroke, Stroke};
/// // On a Russian keyboard, й is where a US keyboard has q.
/// let stroke = Keystroke::new("й".parse()?, Stroke::Press).with_base("q".parse()?);
/// assert_eq!(stroke.key().typed(), Some('й'));
/// # Ok::<(), diskette_shared::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Keystroke {
    key: Key,
    stroke: Stroke,
    base: Option<Key>,
}

impl Keystroke {
    /// A key, named by what it types in the player's own layout.
    pub const fn new(key: Key, stroke: Stroke) -> Self {
        Self { key, stroke, base: None }
    }

    /// Says what the same key is on a US keyboard. Outside a prompt that one acts in its place, if
    /// the key itself is bound to nothing and is not ASCII, or lies in the row of digits.
    pub const fn with_base(mut self, base: Key) -> Self {
        self.base = Some(base);
        self
    }

    /// The same key, when something else has happened to it.
    pub const fn with_stroke(mut self, stroke: Stroke) -> Self {
        self.stroke = stroke;
        self
    }

    /// The key in the player's own layout.
    pub const fn key(self) -> Key {
        self.key
    }

    /// What happened to it.
    pub const fn stroke(self) -> Stroke {
        self.stroke
    }

    /// The key that may act in this one's place. A Latin letter is never replaced by another, or
    /// the A of a French keyboard would be Q, and leave the game.
    pub(crate) fn stand_in(self) -> Option<Key> {
        let base = self.base?;
        let own = self.key.typed()?;
        let on_a_digit = base.typed().is_some_and(|c| c.is_ascii_digit());
        if !own.is_ascii() || (on_a_digit && !own.is_ascii_alphanumeric()) {
            return Some(base);
        }
        None
    }
}
