//! The label on the disk: what is known of a game before it runs.

use crate::{Action, Palette, engine::Card, widgets::Art};

/// What the menu, the help and the command line know of a game.
///
/// ```
/// # use diskette_shared::{Info, Setting};
/// const INFO: Info = Info::new("hamurabi", "Hamurabi")
///     .credit(1968, "PDP-8", "Doug Dyment")
///     .blurb("Ten years to feed a city.")
///     .settings(&[Setting::choice("rats", "How hungry the rats are", &["mild", "fierce"])]);
/// assert_eq!(INFO.id(), "hamurabi");
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Info(pub(crate) Card);

impl Info {
    /// `id` names the game on the command line and on disk, so it must never change. It is made of
    /// lower-case letters, digits and hyphens.
    pub const fn new(id: &'static str, title: &'static str) -> Self {
        Self(Card {
            id,
            title,
            credit: None,
            blurb: "",
            help: "",
            commands: "",
            cover: None,
            palette: Palette::new(0x101018, 0xd8d8d8),
            settings: &[],
            actions: &[],
            save_version: 1,
            rules_version: 1,
            real_time: false,
            hears_q: false,
        })
    }

    /// The permanent name of the game.
    pub const fn id(&self) -> &'static str {
        self.0.id
    }

    /// The name that players see.
    pub const fn title(&self) -> &'static str {
        self.0.title
    }

    /// When the original came out, on what, and who made it.
    pub const fn credit(mut self, year: u16, machine: &'static str, author: &'static str) -> Self {
        self.0.credit = Some((year, machine, author));
        self
    }

    /// Two sentences or so for the menu; about 140 characters fit at 80x24.
    pub const fn blurb(mut self, blurb: &'static str) -> Self {
        self.0.blurb = blurb;
        self
    }

    /// How to play, for F1 and `/help`. Each line is a paragraph and is wrapped to fit; a line
    /// that starts with `# ` is a heading. The keys are listed from [`actions`](Self::actions).
    pub const fn help(mut self, help: &'static str) -> Self {
        self.0.help = help;
        self
    }

    /// The moves that can be typed, for `/help` only. Written like [`help`](Self::help).
    pub const fn commands(mut self, commands: &'static str) -> Self {
        self.0.commands = commands;
        self
    }

    /// The picture on the menu, 48 pixels by 24.
    pub const fn cover(mut self, cover: Art) -> Self {
        self.0.cover = Some(cover);
        self
    }

    /// The game's own colours, which the `period` theme uses.
    pub const fn palette(mut self, palette: Palette) -> Self {
        self.0.palette = palette;
        self
    }

    /// The options that `--set` and the new-game form offer.
    pub const fn settings(mut self, settings: &'static [Setting]) -> Self {
        self.0.settings = settings;
        self
    }

    /// Every action that the game's screens can offer, for the help and for rebinding.
    pub const fn actions(mut self, actions: &'static [Action]) -> Self {
        self.0.actions = actions;
        self
    }

    /// The shape of the saved state, from 1. Raise it whenever a field is added, removed or
    /// renamed; see [`Game::upgrade`](crate::Game::upgrade).
    pub const fn save_version(mut self, version: u32) -> Self {
        self.0.save_version = version;
        self
    }

    /// The edition of the rules, from 1. Raise it whenever the same moves may give another game,
    /// so that an older replay can say why it differs.
    pub const fn rules_version(mut self, version: u32) -> Self {
        self.0.rules_version = version;
        self
    }

    /// Marks a game that moves many times a second. Its screen gets every row of the terminal and
    /// places the line of keys itself, with [`Canvas::key_line`](crate::Canvas::key_line), and it
    /// is saved twice a second.
    pub const fn real_time(mut self) -> Self {
        self.0.real_time = true;
        self
    }

    /// Hands the typed line `q` to the game, for one in which a letter is a move. Otherwise the
    /// launcher takes it to mean "save and leave".
    pub const fn hears_q(mut self) -> Self {
        self.0.hears_q = true;
        self
    }
}

/// One option of a new game. Read its value with [`Setup::get`](crate::Setup::get).
#[derive(Clone, Copy, Debug)]
pub struct Setting(pub(crate) crate::engine::Question);

impl Setting {
    /// An option that takes one of `values`. The first is the default.
    pub const fn choice(
        key: &'static str,
        about: &'static str,
        values: &'static [&'static str],
    ) -> Self {
        let default = if let [first, ..] = values { *first } else { "" };
        Self(crate::engine::Question { key, about, default, values })
    }

    /// An option that takes any text, which [`Game::start`](crate::Game::start) must check.
    pub const fn text(key: &'static str, about: &'static str, default: &'static str) -> Self {
        Self(crate::engine::Question { key, about, default, values: &[] })
    }
}
