//! Named actions, and which of them are on offer.

use std::borrow::Cow;

/// Something a player can do with a key. A constant one can be used as a pattern.
///
/// ```
/// # use diskette_shared::{Action, Event};
/// const NORTH: Action = Action::new("north", "walk north", &["up", "k"]);
/// assert!(matches!(Event::Action(NORTH), Event::Action(NORTH)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    id: &'static str,
    label: &'static str,
    pub(crate) keys: &'static [&'static str],
}

impl Action {
    /// `id` names the action in `config.toml`, so it must never change. `keys` are its default
    /// [keys](crate::Key); the first is the one shown. Actions that are never on offer together may
    /// share a key. A letter answers in either case unless another action has the capital.
    pub const fn new(id: &'static str, label: &'static str, keys: &'static [&'static str]) -> Self {
        Self { id, label, keys }
    }

    /// Its name in `config.toml`.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// What it does, in a word or three.
    pub const fn label(&self) -> &'static str {
        self.label
    }

    /// The names of its default keys.
    pub const fn default_keys(&self) -> &'static [&'static str] {
        self.keys
    }
}

/// The keys that work now, as [`Screen::keys`](crate::Screen::keys) lists them.
///
/// Offer the most useful first: what does not fit on the bottom line is left off it, and still
/// works. The launcher adds its own keys for help and for leaving.
#[derive(Debug, Default)]
pub struct Keys {
    pub(crate) actions: Vec<Action>,
    pub(crate) shown: Vec<(Shown, Cow<'static, str>)>,
    pub(crate) alphabet: Alphabet,
    pub(crate) overlay: bool,
    pub(crate) releases: bool,
}

/// What a page needs of the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyNeeds {
    /// See [`Keys::typing`].
    pub typing: bool,
    /// See [`Keys::overlay`].
    pub overlay: bool,
    /// See [`Keys::releases`].
    pub releases: bool,
}

impl KeyNeeds {
    /// The needs of a page that offers these keys.
    pub fn of(keys: &Keys) -> Self {
        let typing = keys.alphabet == Alphabet::Typing;
        Self { typing, overlay: keys.overlay, releases: keys.releases }
    }
}

/// What stands before a label on the bottom line.
#[derive(Debug)]
pub(crate) enum Shown {
    Actions(Vec<Action>),
    Text(&'static str),
}

/// Whose the character keys are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Alphabet {
    #[default]
    Shortcuts,
    Letters,
    Typing,
}

impl Keys {
    /// Offers an action, and shows it on the bottom line.
    pub fn offer(&mut self, action: Action) -> &mut Self {
        self.offer_as(action, action.label)
    }

    /// Offers an action under a label that suits the moment.
    pub fn offer_as(&mut self, action: Action, label: impl Into<Cow<'static, str>>) -> &mut Self {
        self.group(&[action], label)
    }

    /// Offers several actions under one label, as in "↑↓←→ walk".
    pub fn group(&mut self, actions: &[Action], label: impl Into<Cow<'static, str>>) -> &mut Self {
        self.shown.push((Shown::Actions(actions.to_vec()), label.into()));
        self.quietly(actions)
    }

    /// Offers actions without showing them on the bottom line.
    pub fn quietly(&mut self, actions: &[Action]) -> &mut Self {
        self.actions.extend(actions);
        self
    }

    /// Shows keys that are no action, as in "A-Z call a letter".
    pub fn hint(&mut self, keys: &'static str, label: impl Into<Cow<'static, str>>) -> &mut Self {
        self.shown.push((Shown::Text(keys), label.into()));
        self
    }

    /// A prompt is open: every character arrives as a key and none is a shortcut, and pasted text
    /// is let in.
    pub fn typing(&mut self) -> &mut Self {
        self.alphabet = Alphabet::Typing;
        self
    }

    /// Letters are moves: `q` arrives as a key and does not leave the game.
    pub fn letters(&mut self) -> &mut Self {
        self.alphabet = Alphabet::Letters;
        self
    }

    /// Something is open that Esc should close: Esc arrives as
    /// [`Event::Escape`](crate::Event::Escape) and does not leave the game.
    pub fn overlay(&mut self) -> &mut Self {
        self.overlay = true;
        self
    }

    /// Asks for [`Event::Released`](crate::Event::Released), on the terminals that can report it.
    /// The screen of a [real-time](crate::Info::real_time) game has it without asking.
    pub fn releases(&mut self) -> &mut Self {
        self.releases = true;
        self
    }
}
