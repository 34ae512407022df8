//! Playing a game in process, with no terminal and no disk.

use std::{marker::PhantomData, sync::Arc, time::Duration};

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};
use serde_json::Value;

use crate::{
    Event, Fact, Game, HighScore, HighScores, Import, Key, KeyCode, Keystroke, Mode, Refusal,
    Remark, Request, Setup, Shelf, Sound, Status, Stroke,
    engine::{
        Command, Controls, DynGame, Input, Keymap, Look, MemoryShelf, Playthrough, Save,
        ScreenContext, ScreenEffect, ShelfStore, Stage, Task, dyn_game::typed, use_shelf,
    },
    text,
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

/// Something that a player's terminal or settings may rule out; see [`Headless::limit`].
///
/// ```
/// # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/example.rs")); }
/// # use {diskette_shared::{Headless, Limit, Refusal}, example::Climb};
/// let mut table = Headless::<Climb>::new(1)?;
/// table.limit(Limit::ReducedMotion);
/// table.play("climb")?;
/// assert!(table.is_still());
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// [`Canvas::is_ascii`](crate::Canvas::is_ascii) holds.
    Ascii,
    /// [`Canvas::has_colour`](crate::Canvas::has_colour) does not, nor are there shades or hues.
    NoColour,
    /// [`Canvas::has_shades`](crate::Canvas::has_shades) does not.
    NoShades,
    /// [`Canvas::has_hues`](crate::Canvas::has_hues) does not.
    NoHues,
    /// [`Ui::reduced_motion`](crate::Ui::reduced_motion) holds.
    ReducedMotion,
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

    /// Tells the screens of a limit from now on. What they then draw is given as they drew it: the
    /// launcher's own stripping of colours and characters is not done here.
    pub fn limit(&mut self, limit: Limit) {
        for stage in [&mut self.stage].into_iter().chain(&mut self.lobby) {
            let look = &mut stage.controls.look;
            match limit {
                Limit::Ascii => look.ascii = true,
                Limit::NoColour => {
                    *look = Look { colour: false, shades: false, hues: false, ..*look }
                }
                Limit::NoShades => look.shades = false,
                Limit::NoHues => look.hues = false,
                Limit::ReducedMotion => stage.context.reduced_motion = true,
            }
        }
    }

    /// Opens the game's lobby, if it has one, until that starts or resumes a game.
    pub fn open_lobby(&mut self) {
        let status = self.status();
        let unfinished = if status.is_finished() { None } else { Some(status.summary) };
        let context = ScreenContext { unfinished, ..self.stage.context.clone() };
        let store = self.playthrough().store();
        let controls = self.stage.controls.clone();
        self.lobby = G::lobby().map(|screen| Stage::lobby(screen, store, controls, context));
    }

    pub(crate) fn front(&mut self) -> &mut Stage {
        self.lobby.as_mut().unwrap_or(&mut self.stage)
    }

    pub(crate) fn strike(&mut self, key: Key, stroke: Stroke) {
        if stroke == Stroke::Release {
            self.front().context.releases = true;
        }
        self.input(Input::Key(Keystroke::new(key, stroke)));
    }

    pub(crate) fn input(&mut self, input: Input) {
        match (self.asking.take(), input) {
            (None, input) => self.front().input(input),
            (Some((_, command)), Input::Key(keystroke)) if keystroke.stroke() == Stroke::Press => {
                self.stage.tell(Event::Interrupted);
                if keystroke.key().typed() == Some('y') {
                    self.stage.confirm(&command);
                }
            }
            (asking, _) => self.asking = asking,
        }
        self.carry_out_effects();
    }

    /// What the launcher would be [asking](crate::Host::ask_first) about a move that the screen has
    /// asked for. Pressing `y` makes the move, and any other key drops it.
    pub fn question(&self) -> Option<&str> {
        self.asking.as_ref().map(|(question, _)| question.as_str())
    }

    /// Presses a key, named as [`Key`] describes.
    ///
    /// # Panics
    /// If there is no such key.
    #[track_caller]
    pub fn press(&mut self, key: &str) {
        self.strike(named(key), Stroke::Press);
    }

    /// Lets a key go. From then on the screen knows that releases are reported.
    ///
    /// # Panics
    /// If there is no such key.
    #[track_caller]
    pub fn release(&mut self, key: &str) {
        self.strike(named(key), Stroke::Release);
    }

    /// Presses the key of each character in turn.
    pub fn type_text(&mut self, text: &str) {
        for c in text.chars() {
            self.strike(Key::new(KeyCode::Char(c)), Stroke::Press);
        }
    }

    /// Clicks on a cell of the page last drawn.
    pub fn click(&mut self, column: u16, row: u16) {
        self.input(Input::Click(Position::new(column, row)));
    }

    /// Hands the screen a file, as if the player had picked it.
    pub fn give_file(&mut self, file: Import) {
        self.front().tell(Event::File(file));
        self.carry_out_effects();
    }

    /// Lets time pass for the screen, waking it whenever it has asked, but at most once a
    /// millisecond.
    pub fn wait(&mut self, mut time: Duration) {
        while !time.is_zero() {
            let stage = self.front();
            let until_wake =
                stage.wake_at().map_or(time, |at| at.saturating_sub(stage.context.now));
            let step = until_wake.max(Duration::from_millis(1)).min(time);
            stage.advance(step);
            time -= step;
            self.carry_out_effects();
        }
    }

    /// Whether the screen has asked for no wake-up, so that the launcher would sleep.
    pub fn is_still(&self) -> bool {
        self.lobby.as_ref().unwrap_or(&self.stage).wake_at().is_none()
    }

    /// Draws the page for a terminal of this size.
    pub fn buffer(&mut self, columns: u16, rows: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.draw_into(&mut buffer, None);
        buffer
    }

    pub(crate) fn draw_into(&mut self, buffer: &mut Buffer, banner: Option<&str>) {
        let stage = self.lobby.as_mut().unwrap_or(&mut self.stage);
        stage.high_scores = stage.is_due_high_scores(&G::INFO).then(|| self.high_scores.clone());
        stage.draw(buffer, banner, &[]);
    }

    /// Draws the page for a terminal of this size, as lines of text.
    pub fn draw(&mut self, columns: u16, rows: u16) -> String {
        let buffer = self.buffer(columns, rows);
        let mut page = String::new();
        for row in buffer.content.chunks(columns.max(1).into()) {
            let mut cells = row.iter();
            while let Some(cell) = cells.next() {
                page.push_str(cell.symbol());
                if text::width(cell.symbol()) > 1 {
                    cells.next();
                }
            }
            page.truncate(page.trim_end_matches(' ').len());
            page.push('\n');
        }
        page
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

#[track_caller]
fn named(key: &str) -> Key {
    match key.parse() {
        Ok(key) => key,
        Err(why) => panic!("{why}"),
    }
}

fn paragraphs(said: &[Remark]) -> String {
    said.iter().map(Remark::text).collect::<Vec<_>>().join("\n")
}
