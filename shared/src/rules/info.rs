//! The label on the disk: what is known of a game before it runs.

use crate::{Action, Mode, Palette, widgets::Art};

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
pub struct Info {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    credit: Option<(u16, &'static str, &'static str)>,
    blurb: &'static str,
    help: &'static str,
    commands: &'static str,
    cover: Option<Art>,
    pub(crate) palette: Palette,
    pub(crate) settings: &'static [Setting],
    modes: &'static [Mode],
    pub(crate) daily_mode: &'static str,
    pub(crate) actions: &'static [Action],
    pub(crate) save_version: u32,
    pub(crate) rules_version: u32,
    pub(crate) real_time: bool,
    pub(crate) hears_q: bool,
}

impl Info {
    /// `id` names the game on the command line and on disk, so it must never change. It is made of
    /// lower-case letters, digits and hyphens.
    pub const fn new(id: &'static str, title: &'static str) -> Self {
        Self {
            id,
            title,
            credit: None,
            blurb: "",
            help: "",
            commands: "",
            cover: None,
            palette: Palette::new(0x101018, 0xd8d8d8),
            settings: &[],
            modes: &[],
            daily_mode: Mode::CLASSIC,
            actions: &[],
            save_version: 1,
            rules_version: 1,
            real_time: false,
            hears_q: false,
        }
    }

    /// The permanent name of the game.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// The name that players see.
    pub const fn title(&self) -> &'static str {
        self.title
    }

    /// When the original came out, on what, and who made it.
    pub const fn credit(mut self, year: u16, machine: &'static str, author: &'static str) -> Self {
        self.credit = Some((year, machine, author));
        self
    }

    /// Two sentences or so for the menu; about 140 characters fit at 80x24.
    pub const fn blurb(mut self, blurb: &'static str) -> Self {
        self.blurb = blurb;
        self
    }

    /// How to play, for F1 and `/help`. Each line is a paragraph and is wrapped to fit; a line
    /// that starts with `# ` is a heading. The keys are listed from [`actions`](Self::actions).
    pub const fn help(mut self, help: &'static str) -> Self {
        self.help = help;
        self
    }

    /// The moves that can be typed, for `/help` only. Written like [`help`](Self::help).
    pub const fn commands(mut self, commands: &'static str) -> Self {
        self.commands = commands;
        self
    }

    /// The picture on the menu, 48 pixels by 24.
    pub const fn cover(mut self, cover: Art) -> Self {
        self.cover = Some(cover);
        self
    }

    /// The game's own colours, which the `period` theme uses.
    pub const fn palette(mut self, palette: Palette) -> Self {
        self.palette = palette;
        self
    }

    /// The options that `--set` and the new-game form offer.
    pub const fn settings(mut self, settings: &'static [Setting]) -> Self {
        self.settings = settings;
        self
    }

    /// The ways to play, with the best one for a newcomer first. [`Mode::classic`] comes last if it
    /// is not among them.
    pub const fn modes(mut self, modes: &'static [Mode]) -> Self {
        self.modes = modes;
        self
    }

    /// The id of the mode on today's disk, which should take a few minutes. Otherwise it is classic.
    pub const fn daily_mode(mut self, id: &'static str) -> Self {
        self.daily_mode = id;
        self
    }

    /// Every action that the game's screens can offer, for the help and for rebinding.
    pub const fn actions(mut self, actions: &'static [Action]) -> Self {
        self.actions = actions;
        self
    }

    /// The shape of the saved state, from 1. Raise it whenever a field is added, removed or
    /// renamed; see [`Game::upgrade`](crate::Game::upgrade).
    pub const fn save_version(mut self, version: u32) -> Self {
        self.save_version = version;
        self
    }

    /// The edition of the rules, from 1. Raise it whenever the same moves may give another game,
    /// so that an older replay can say why it differs.
    pub const fn rules_version(mut self, version: u32) -> Self {
        self.rules_version = version;
        self
    }

    /// Marks a game that moves many times a second. Its screen gets every row of the terminal and
    /// places the line of keys itself, with [`Canvas::key_line`](crate::Canvas::key_line), and it
    /// is saved twice a second.
    pub const fn real_time(mut self) -> Self {
        self.real_time = true;
        self
    }

    /// Hands the typed line `q` to the game, for one in which a letter is a move. Otherwise the
    /// launcher takes it to mean "save and leave".
    pub const fn hears_q(mut self) -> Self {
        self.hears_q = true;
        self
    }

    /// The original's year, machine and author.
    pub const fn get_credit(&self) -> Option<(u16, &'static str, &'static str)> {
        self.credit
    }

    /// The words for the menu.
    pub const fn get_blurb(&self) -> &'static str {
        self.blurb
    }

    /// How to play.
    pub const fn get_help(&self) -> &'static str {
        self.help
    }

    /// The moves that can be typed.
    pub const fn get_commands(&self) -> &'static str {
        self.commands
    }

    /// The picture on the menu.
    pub const fn get_cover(&self) -> Option<Art> {
        self.cover
    }

    /// The game's own colours.
    pub const fn get_palette(&self) -> Palette {
        self.palette
    }

    /// The options of a new game.
    pub const fn get_settings(&self) -> &'static [Setting] {
        self.settings
    }

    /// The ways to play, in order. There is always at least one.
    pub fn get_modes(&self) -> Vec<Mode> {
        let mut modes = self.modes.to_vec();
        if !modes.iter().any(Mode::is_classic) {
            modes.push(self.classic_mode());
        }
        modes
    }

    /// The mode with this id, in any letter case.
    pub fn get_mode(&self, id: &str) -> Option<Mode> {
        self.get_modes().into_iter().find(|mode| mode.id().eq_ignore_ascii_case(id))
    }

    /// The mode on today's disk.
    pub fn get_daily_mode(&self) -> Mode {
        self.get_mode(self.daily_mode).unwrap_or(self.classic_mode())
    }

    pub(crate) fn classic_mode(&self) -> Mode {
        let declared = self.modes.iter().copied().find(Mode::is_classic);
        declared.unwrap_or(Mode::classic("The game with its usual options."))
    }

    /// Whether an option has this value when none is given.
    pub fn is_default(&self, key: &str, value: &str) -> bool {
        self.settings.iter().any(|setting| setting.key == key && setting.default == value)
    }

    /// Every action that the game's screens can offer.
    pub const fn get_actions(&self) -> &'static [Action] {
        self.actions
    }

    /// The edition of the rules.
    pub const fn get_rules_version(&self) -> u32 {
        self.rules_version
    }

    /// Whether the game moves many times a second.
    pub const fn is_real_time(&self) -> bool {
        self.real_time
    }

    /// Whether the id can serve on a command line and as a folder's name.
    pub fn has_valid_id(&self) -> bool {
        is_valid_id(self.id)
    }
}

pub(crate) fn is_valid_id(id: &str) -> bool {
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    id.chars().all(plain) && !id.starts_with('-') && crate::text::check_name(id).is_ok()
}

/// One option of a new game. Read its value with [`Setup::get`](crate::Setup::get).
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    key: &'static str,
    about: &'static str,
    default: &'static str,
    values: &'static [&'static str],
}

impl Setting {
    /// An option that takes one of `values`. The first is the default.
    pub const fn choice(
        key: &'static str,
        about: &'static str,
        values: &'static [&'static str],
    ) -> Self {
        let default = if let [first, ..] = values { *first } else { "" };
        Self { key, about, default, values }
    }

    /// An option that takes any text, which [`Game::start`](crate::Game::start) must check.
    pub const fn text(key: &'static str, about: &'static str, default: &'static str) -> Self {
        Self { key, about, default, values: &[] }
    }

    /// Its name in `--set KEY=VALUE`.
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// What it decides.
    pub const fn about(&self) -> &'static str {
        self.about
    }

    /// Its value if none is given.
    pub const fn default_value(&self) -> &'static str {
        self.default
    }

    /// The values that it takes, or none if any text will do.
    pub const fn values(&self) -> &'static [&'static str] {
        self.values
    }
}
