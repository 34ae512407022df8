//! Named sets of options.

use std::collections::BTreeMap;

use crate::Info;

/// One way to play a game: a name for a set of its options, with records of its own.
///
/// ```
/// # use diskette_shared::{Info, Mode, Setting};
/// const INFO: Info = Info::new("hamurabi", "Hamurabi")
///     .settings(&[Setting::choice("years", "How long the reign is", &["10", "3"])])
///     .modes(&[
///         Mode::new("short", "Short reign", "Three harvests.").minutes(5).set(&[("years", "3")]),
///         Mode::classic("Ten years, as in 1968.").minutes(15),
///     ])
///     .daily_mode("short");
/// assert_eq!(INFO.get_daily_mode().options(), [("years", "3")]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Mode {
    id: &'static str,
    title: &'static str,
    about: &'static str,
    minutes: Option<u16>,
    options: &'static [(&'static str, &'static str)],
}

impl Mode {
    /// The id of the mode that sets no option. Every game has it.
    pub const CLASSIC: &'static str = "classic";

    /// `id` is made like a game's, and `about` is a line that sells it. Records and codes hold the
    /// id, so neither it nor the mode's options may ever change.
    pub const fn new(id: &'static str, title: &'static str, about: &'static str) -> Self {
        Self { id, title, about, minutes: None, options: &[] }
    }

    /// The mode that sets no option.
    pub const fn classic(about: &'static str) -> Self {
        Self::new(Self::CLASSIC, "Classic", about)
    }

    /// Roughly how long a game takes.
    pub const fn minutes(mut self, minutes: u16) -> Self {
        self.minutes = Some(minutes);
        self
    }

    /// The options that make the mode, each a key and a value.
    pub const fn set(mut self, options: &'static [(&'static str, &'static str)]) -> Self {
        self.options = options;
        self
    }

    /// Its name in `--mode`.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// The name that players see.
    pub const fn title(&self) -> &'static str {
        self.title
    }

    /// The line that sells it.
    pub const fn about(&self) -> &'static str {
        self.about
    }

    /// Roughly how long a game takes, if the game has said.
    pub const fn get_minutes(&self) -> Option<u16> {
        self.minutes
    }

    /// The options that it sets.
    pub const fn options(&self) -> &'static [(&'static str, &'static str)] {
        self.options
    }

    /// Whether this is the mode that sets no option.
    pub fn is_classic(&self) -> bool {
        self.id == Self::CLASSIC
    }

    /// The mode that a game with these options is in, however they were chosen: of the modes whose
    /// options are all in force, the one that sets most.
    pub(crate) fn of(info: &Info, given: &BTreeMap<String, String>) -> Self {
        let is_in_force = |&(key, value): &(&str, &str)| match given.get(key) {
            Some(own) => own.eq_ignore_ascii_case(value),
            None => info.is_default(key, value),
        };
        let mut found = info.classic_mode();
        for mode in info.get_modes() {
            if mode.options.len() > found.options.len() && mode.options.iter().all(is_in_force) {
                found = mode;
            }
        }
        found
    }
}
