//! Playing a game in process, with no terminal and no disk.

mod screen;

use std::{marker::PhantomData, sync::Arc};

pub use screen::Limit;
use serde_json::Value;

use crate::{
    Fact, Game, HighScore, HighScores, Mode, Refusal, Remark, Request, Setup, Shelf, Sound, Status,
    engine::{
        Command, Controls, DynGame, Keymap, Look, MemoryShelf, Playthrough, Save, ScreenContext,
        ScreenEffect, ShelfStore, Stage, Task, dyn_game::typed, use_shelf,
    },
};

/// One playthrough of `G` for a bot or a test, through the same engine as the launcher's. It takes
/// moves and the launcher's `/` words, and keys and time as the full screen does. Its shelf is in memory.
///
/// The [crate's front page](crate) plays moves with it. Driving the screen looks like this:
///
/// ```
/// # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/example.rs")); }
/// # use {diskette_shared::{Headless, Refusal}, example::Climb};
/// let mut table = Headless::<Climb>::new(1)?;
/// table.type_text("climb");
/// table.press("enter");
/// table.wait(std::time::Duration::from_secs(2));
/// assert!(table.draw(80, 24).contains("You are"));
/// # Ok::<(), Refusal>(())
/// ```
pub struct Headless<G> {
    pub(crate) stage: Stage,
    /// While it is open, keys, time and drawing go here.
    lobby: Option<Stage>,
    requests: Vec<Request>,
    sounds: Vec<Sound>,
    high_scores: HighScores,
    /// The question that is waiting for an answer, and the move that it is about.
    asking: Option<(String, String)>,
    game: PhantomData<G>,
}

impl<G: Game> Headless<G> {
    /// Starts a game with this seed and the default options.
    pub fn new(seed: u64) -> Result<Self, Refusal> {
        Self::start(Setup::new(seed))
    }

    /// Starts a game with this seed and these options.
    pub fn start(setup: Setup) -> Result<Self, Refusal> {
        Playthrough::start(DynGame::of::<G>(), setup, Arc::new(MemoryShelf::default()))
            .map(Self::of)
    }

    /// Resumes from the text of a save file, such as [`save`](Self::save) gives. That holds no
    /// moves, so undo goes back only as far as this.
    pub fn load(save: &str) -> Result<Self, Refusal> {
        Self::resume(save, Arc::new(MemoryShelf::default())).map(Self::of)
    }

    fn resume(save: &str, store: Arc<dyn ShelfStore>) -> Result<Playthrough, Refusal> {
        let save = Save::parse(save.as_bytes())?;
        let mut playthrough = Playthrough::resume(DynGame::of::<G>(), save, store)?;
        playthrough.forget_moves();
        Ok(playthrough)
    }

    /// Another table at this point of the game, with the same shelf.
    pub(crate) fn fork(&self) -> Result<Self, Refusal> {
        Self::resume(&self.save()?, self.playthrough().store()).map(Self::of)
    }

    fn of(playthrough: Playthrough) -> Self {
        let look = Look {
            inks: playthrough.info().palette.into(),
            colour: true,
            shades: true,
            hues: true,
            ascii: false,
            fine_lines: false,
        };
        let controls = Controls::new(look, Keymap::default(), Keymap::default());
        let stage = Stage::game(playthrough, controls, ScreenContext::default());
        Self {
            stage,
            lobby: None,
            requests: Vec::new(),
            sounds: Vec::new(),
            high_scores: HighScores::default(),
            asking: None,
            game: PhantomData,
        }
    }

    fn replace(&mut self, playthrough: Playthrough) {
        self.stage =
            Stage::game(playthrough, self.stage.controls.clone(), self.stage.context.clone());
        self.lobby = None;
    }

    /// Starts another game, with the same shelf.
    pub fn restart(&mut self, setup: Setup) -> Result<(), Refusal> {
        Playthrough::start(DynGame::of::<G>(), setup, self.playthrough().store())
            .map(|new| self.replace(new))
    }

    /// Saves, and resumes from that save with the same shelf, as leaving and coming back would.
    /// The moves so far can no longer be undone.
    pub fn reload(&mut self) -> Result<(), Refusal> {
        let resumed = Self::resume(&self.save()?, self.playthrough().store())?;
        let command = resumed.move_on_resuming();
        self.replace(resumed);
        command.map_or(Ok(()), |command| self.play(&command).map(drop))
    }

    /// The text of the save file for the game as it stands.
    pub fn save(&self) -> Result<String, Refusal> {
        self.playthrough().snapshot().to_json()
    }

    pub(crate) fn playthrough(&self) -> &Playthrough {
        self.stage.playthrough().expect("this stage was made with a game")
    }

    fn playthrough_mut(&mut self) -> &mut Playthrough {
        self.stage.playthrough_mut().expect("this stage was made with a game")
    }

    /// Makes a move, and returns what the game said, a paragraph to a line. A line that starts
    /// with `/` is for the launcher, as it is for a player: `/undo` and `/redo` are done, and most
    /// others are [listed](Self::take_requests).
    pub fn play(&mut self, command: &str) -> Result<String, Refusal> {
        if command.trim_start().starts_with('/') {
            return self.obey(Command::parse(command, &G::INFO)?);
        }
        let played = self.playthrough_mut().play(command)?;
        self.stage.show(&played);
        self.carry_out_effects();
        Ok(paragraphs(played.said()))
    }

    fn obey(&mut self, command: Command) -> Result<String, Refusal> {
        let news = match command {
            Command::Move(command) => return self.play(&command),
            Command::Task(task) => {
                self.perform(task);
                return Ok(String::new());
            }
            Command::Undo(steps) => self.playthrough_mut().undo(steps)?,
            Command::Redo(steps) => self.playthrough_mut().redo(steps)?,
        };
        self.stage.reopen();
        Ok(news)
    }

    /// Takes back one step.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.obey(Command::Undo(1)).map(drop)
    }

    /// Plays again the step last taken back.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.obey(Command::Redo(1)).map(drop)
    }

    /// The game itself.
    pub fn game(&self) -> &G {
        typed(self.playthrough().game())
    }

    /// Changes the game directly, to set the scene for a test. The moves so far are forgotten.
    pub fn arrange(&mut self, change: impl FnOnce(&mut G)) -> Result<(), Refusal> {
        let mut game = self.game().clone();
        change(&mut game);
        self.playthrough_mut().arrange(Box::new(game)).map(|()| self.stage.reopen())
    }

    /// What the player may know; see [`Game::observe`]. It is `null` if that cannot be written as
    /// JSON, which the [kit](crate::kit) reports.
    pub fn observe(&self) -> Value {
        serde_json::to_value(self.game().observe()).unwrap_or_default()
    }

    /// The commands that make progress; see [`Game::choices`].
    pub fn choices(&self) -> Vec<String> {
        self.game().choices()
    }

    /// Where the game stands; see [`Game::status`].
    pub fn status(&self) -> Status {
        self.game().status()
    }

    /// The answer to the last command that had one; at first, the opening words.
    pub fn said(&self) -> String {
        paragraphs(self.playthrough().latest_words())
    }

    /// The moves that led here, as they are stored.
    pub fn moves(&self) -> Vec<String> {
        self.playthrough().moves().map(|entry| entry.command.clone()).collect()
    }

    /// Works on the game's shelf.
    pub fn shelf<T>(
        &self,
        work: impl FnOnce(&mut Shelf) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        use_shelf(&self.playthrough().store(), work)
    }

    /// What the game and its screens have asked of the launcher since the last call. Undo, redo and
    /// [`Request::NewGameWith`] are not listed, but done.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// The sounds that the game and its screens have asked for since the last call: the first
    /// thousand, whether or not a player would have sound on.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.carry_out_effects();
        std::mem::take(&mut self.sounds)
    }

    /// Stands in for the launcher's records: these are the [ten best](HighScores) from now on.
    pub fn set_high_scores(&mut self, best_first: &[Fact]) {
        let score = |fact: &Fact| HighScore::new(fact.clone(), "1 Jan 1986".into(), false, false);
        let scores: Vec<_> = best_first.iter().map(score).collect();
        let of_mode = |mode: &Mode| (mode.id(), scores.clone());
        self.high_scores = HighScores::new(G::INFO.get_modes().iter().map(of_mode).collect());
    }

    /// Stands in for the launcher.
    fn carry_out_effects(&mut self) {
        let effects: Vec<_> = std::iter::from_fn(|| self.front().next_effect()).collect();
        for effect in effects {
            match effect {
                ScreenEffect::Task(task) => self.perform(task),
                ScreenEffect::Ask { question, command } => self.asking = Some((question, command)),
                ScreenEffect::OpenLobby => self.open_lobby(),
                // A game that cannot be resumed leaves the lobby open, as the launcher does.
                ScreenEffect::Resume => drop(self.reload()),
                ScreenEffect::Sound(sound) if self.sounds.len() < 1000 => self.sounds.push(sound),
                ScreenEffect::PickFile(_)
                | ScreenEffect::Sound(_)
                | ScreenEffect::ToggleSound
                | ScreenEffect::Pause
                | ScreenEffect::Notice(_) => {}
            }
        }
    }

    fn perform(&mut self, task: Task) {
        let request = match task {
            Task::NewGame(Some(options)) => {
                let mut setup = Setup::unseeded(self.playthrough().save.seed.wrapping_add(1));
                for (key, value) in &options {
                    setup = setup.set(key, value);
                }
                // A game that cannot be started leaves the lobby open, as the launcher does.
                return drop(self.restart(setup));
            }
            Task::Share(_) | Task::NextDaily => return,
            Task::NewGame(None) => Request::NewGame,
            Task::Copy(name) => Request::Save(name),
            Task::Restore(name) => Request::Restore(name),
            Task::Leave => Request::Leave,
            Task::Help => Request::Help,
            Task::WriteFile(name, contents) => Request::WriteFile(name, contents),
        };
        self.requests.push(request);
    }
}

fn paragraphs(said: &[Remark]) -> String {
    said.iter().map(Remark::text).collect::<Vec<_>>().join("\n")
}
