//! What a session opens with.

use diskette_saves::Slot;

use crate::{
    context::Context,
    failure::Failure,
    open_slot::OpenGame,
    opener::{NewGame, Opener, Seed},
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
    game: Option<String>,
    new: NewGame,
    /// Whether something has asked for another playthrough, and not the latest.
    starts_another: bool,
    saving: bool,
}

impl Start {
    /// The menu. The session ends when the player quits it.
    pub fn menu() -> Self {
        Self { game: None, new: NewGame::default(), starts_another: false, saving: true }
    }

    /// The game with this id, or any unique part of it: its latest unfinished playthrough, or else
    /// a new one. The session ends when the player leaves it.
    pub fn game(id: &str) -> Self {
        Self { game: Some(id.to_owned()), ..Self::menu() }
    }

    /// Starts another playthrough, and leaves the old ones alone.
    pub fn new_game(mut self) -> Self {
        self.starts_another = true;
        self
    }

    /// Starts another, with this seed.
    pub fn seed(mut self, seed: u64) -> Self {
        self.new.seed = Seed::Chosen(seed);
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
        self.new.seed = Seed::Daily;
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

    /// Whether it says how to play, beyond naming the game.
    pub(crate) fn has_flags(&self) -> bool {
        self.starts_another || self.new.seed == Seed::Daily || self.new.slot.is_some()
    }

    /// Opens the game, unless this is the menu.
    pub(crate) fn open(self, context: &mut Context) -> Result<Option<OpenGame>, Failure> {
        let Some(id) = &self.game else { return Ok(None) };
        let opener = Opener { game: context.game(id)?, saving: self.saving };
        let open = match &self.new.slot {
            Some(name) => self.open_named(context, opener, name),
            None if self.starts_another => opener.start(context, &self.new),
            None => opener.resume_or_start(context, self.new.seed == Seed::Daily),
        };
        open.map(Some)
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
            let why = "--new, --seed, --set and --ironman start another game";
            return Err(Failure::Usage(format!(
                "The slot \"{name}\" exists, and {why}. Drop them to resume it, or name a new slot."
            )));
        }
        opener.resume(context, &slot)
    }
}
