//! The label on the disk: what is known of a game before it runs.

use crate::{Action, Mode, Palette, Setting, widgets::Art};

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
    author: Option<(u16, &'static str)>,
    blurb: &'static str,
    help: &'static str,
    commands: &'static str,
    cover: Option<Art>,
    pub(crate) palette: Palette,
    pub(crate) settings: &'static [Setting],
    modes: &'static [Mode],
    pub(crate) daily_mode: &'static str,
    pub(crate) former_daily_modes: &'static [(&'static str, &'static str)],
    pub(crate) actions: &'static [Action],
    pub(crate) save_version: u32,
    pub(crate) rules_version: u32,
    pub(crate) real_time: bool,
    pub(crate) hears_q: bool,
    high_scores: bool,
}

impl Info {
    /// `id` names the game on the command line and on disk, so it must never change. It is made of
    /// lower-case letters, digits and hyphens.
    pub const fn new(id: &'static str, title: &'static str) -> Self {
        Self {
            id,
            title,
            credit: None,
            author: None,
            blurb: "",
            help: "",
            commands: "",
            cover: None,
            palette: Palette::new(0x101018, 0xd8d8d8),
            settings: &[],
            modes: &[],
            daily_mode: Mode::CLASSIC,
            former_daily_modes: &[],
            actions: &[],
            save_version: 1,
            rules_version: 1,
            real_time: false,
            hears_q: false,
            high_scores: false,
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

    /// When this game was written, and by whom. A game that has no original needs no other credit.
    pub const fn author(mut self, year: u16, name: &'static str) -> Self {
        self.author = Some((year, name));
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

    /// The moves that can be typed, for `/help`, and for F1 in a game that has no
    /// [`actions`](Self::actions). Written like [`help`](Self::help), with a tab between a move and
    /// what it does.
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

    /// Modes that used to be on today's disk, each with the day on which it gave way, as in
    /// `("long", "2027-03-01")`. An earlier day that the player began in such a mode keeps it.
    pub const fn former_daily_modes(
        mut self,
        modes: &'static [(&'static str, &'static str)],
    ) -> Self {
        self.former_daily_modes = modes;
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

    /// Has the launcher hand its [ten best](crate::HighScores) to the game's lobby, and to its
    /// screen at the end. The stock [`Console`](crate::Console) shows them.
    pub const fn high_scores(mut self) -> Self {
        self.high_scores = true;
        self
    }

    /// The year and the author of this game itself.
    pub const fn get_author(&self) -> Option<(u16, &'static str)> {
        self.author
    }

    /// The shape of the saved state.
    pub const fn get_save_version(&self) -> u32 {
        self.save_version
    }

    /// The modes that used to be on today's disk, each with the day on which it gave way.
    pub const fn get_former_daily_modes(&self) -> &'static [(&'static str, &'static str)] {
        self.former_daily_modes
    }

    /// Whether the typed line `q` goes to the game.
    pub const fn is_q_a_move(&self) -> bool {
        self.hears_q
    }

    /// Whether the game's screens are handed the ten best.
    pub const fn has_high_scores(&self) -> bool {
        self.high_scores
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

    /// The modes in which a game counts as the one on the disk of `day`, given as `YYYY-MM-DD`.
    #[doc(hidden)]
    pub fn daily_modes_on(&self, day: &str) -> Vec<Mode> {
        let former = self.former_daily_modes.iter().filter(|&&(_, until)| day < until);
        let former = former.filter_map(|(id, _)| self.get_mode(id));
        former.chain([self.get_daily_mode()]).collect()
    }

    pub(crate) fn classic_mode(&self) -> Mode {
        let declared = self.modes.iter().copied().find(Mode::is_classic);
        declared.unwrap_or(Mode::classic("The game with its usual options."))
    }

    /// Whether an option has this value when none is given.
    pub fn is_default(&self, key: &str, value: &str) -> bool {
        self.settings.iter().any(|setting| setting.key() == key && setting.default_value() == value)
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
