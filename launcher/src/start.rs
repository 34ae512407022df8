//! What a session opens with.

use diskette_saves::Slot;

use crate::{
    codes::{self, Opened},
    context::Context,
    failure::Failure,
    open_slot::OpenGame,
    opener::{NewGame, Opener, Seed},
    today,
};

/// The menu, or one game with no menu. The methods are the flags of the `play` command.
///
/// ```
/// # use diskette::Start;
/// let where_they_left_off = Start::game("climb");
/// let afresh = Start::game("climb").seed(7).set("weather", "foul").ironman();
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Start {
    with: With,
    new: NewGame,
    mode: ModeAsked,
    /// The day whose seed is wanted, as it was written.
    day: Option<String>,
    /// Whether something has asked for another playthrough, and not the latest.
    starts_another: bool,
    saving: bool,
    pub(crate) has_menu: bool,
}

#[derive(Clone, Debug)]
enum With {
    Menu,
    Game(String),
    Code(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum ModeAsked {
    None,
    Named(String),
    OfTheDay,
}

impl Start {
    /// The menu. The session ends when the player quits it.
    pub fn menu() -> Self {
        Self {
            with: With::Menu,
            new: NewGame::default(),
            mode: ModeAsked::None,
            day: None,
            starts_another: false,
            saving: true,
            has_menu: false,
        }
    }

    /// The game with this id, or any unique part of it: its latest unfinished playthrough, or else
    /// a new one. The session ends when the player leaves it.
    pub fn game(id: &str) -> Self {
        Self { with: With::Game(id.to_owned()), ..Self::menu() }
    }

    /// This game of today's disk: [`daily`](Self::daily), in the game's daily mode.
    pub fn today(id: &str) -> Self {
        Self { mode: ModeAsked::OfTheDay, ..Self::game(id) }.daily()
    }

    /// What a code or a link holds: a deal in a new slot, or a whole game as a replay. Of the other
    /// methods, only [`no_save`](Self::no_save) applies.
    pub fn code(text: &str) -> Self {
        Self { with: With::Code(text.to_owned()), ..Self::menu() }
    }

    /// Starts another in the mode with this id or, with [`daily`](Self::daily), plays the day's game
    /// in that mode. [`set`](Self::set) overrides its options.
    pub fn mode(mut self, id: &str) -> Self {
        self.mode = ModeAsked::Named(id.to_owned());
        self
    }

    /// Starts another playthrough, and leaves the old ones alone.
    pub fn new_game(mut self) -> Self {
        self.starts_another = true;
        self
    }

    /// Starts another, with this seed.
    pub fn seed(mut self, seed: u64) -> Self {
        self.new.seed = Seed::Chosen(seed);
        self.day = None;
        self.new_game()
    }

    /// Starts another, with this option.
    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.new.options.push((key.to_owned(), value.to_owned()));
        self.new_game()
    }

    /// Starts another, with no undo and no copies.
    pub fn ironman(mut self) -> Self {
        self.new.ironman = true;
        self.new_game()
    }

    /// Plays today's game, which is the same for everyone.
    pub fn daily(mut self) -> Self {
        self.day.get_or_insert_with(|| "today".to_owned());
        self
    }

    /// Plays the game of a day that has come, written like `2026-03-14`.
    pub fn date(mut self, day: &str) -> Self {
        self.day = Some(day.to_owned());
        self
    }

    /// Resumes the slot with this name, or creates it.
    pub fn slot(mut self, name: &str) -> Self {
        self.new.slot = Some(name.to_owned());
        self
    }

    /// Reads what is there, and writes nothing.
    pub fn no_save(mut self) -> Self {
        self.saving = false;
        self
    }

    /// Puts the menu behind the game or the code. Leaving goes there, and so does a failure to open,
    /// which the player is told of.
    pub fn with_menu(mut self) -> Self {
        self.has_menu = true;
        self
    }

    /// Whether it says how to play, beyond naming the game.
    pub(crate) fn has_flags(&self) -> bool {
        self.starts_another
            || self.day.is_some()
            || self.mode != ModeAsked::None
            || self.new.slot.is_some()
    }

    /// Opens the game or the recording, unless this is the menu.
    pub(crate) fn open(mut self, context: &mut Context) -> Result<Option<Opened>, Failure> {
        let opener = match &self.with {
            With::Menu => return Ok(None),
            With::Code(text) => return codes::open(context, text, self.saving).map(Some),
            With::Game(id) => Opener { game: context.game(id)?, saving: self.saving },
        };
        let day = context.day(self.day.as_deref())?;
        self.new.mode = match &self.mode {
            ModeAsked::None => None,
            ModeAsked::Named(id) => Some(opener.mode(id)?),
            ModeAsked::OfTheDay => Some(today::mode_of_the_day(context, opener.game, day)),
        };
        if self.day.is_some() {
            self.new.seed = Seed::Daily(day);
        } else {
            self.starts_another |= self.new.mode.is_some();
        }
        let open = match &self.new.slot {
            Some(name) => self.open_named(context, opener, name),
            None if self.starts_another => opener.start(context, &self.new),
            None => opener.resume_or_start(context, &self.new),
        };
        Ok(Some(Opened::Game(Box::new(open?))))
    }

    fn open_named(
        &self,
        context: &mut Context,
        opener: Opener,
        name: &str,
    ) -> Result<OpenGame, Failure> {
        let slot = context.home.slot(opener.game.id(), name)?;
        if !slot.exists().unwrap_or(false) {
            Slot::check_name(name).map_err(Failure::usage)?;
            return opener.start(context, &self.new);
        }
        if self.starts_another {
            let why = "--new, --seed, --mode, --set and --ironman start another game";
            return Err(Failure::Usage(format!(
                "The slot \"{name}\" exists, and {why}. Drop them to resume it, or name a new slot."
            )));
        }
        opener.resume(context, &slot)
    }
}
