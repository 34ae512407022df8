//! A screen and its game, driven by input and a clock that the caller supplies.

use std::{any::Any, collections::VecDeque, sync::Arc, time::Duration};

use ratatui::{buffer::Buffer, layout::Position};

use super::{
    Chrome, Command, Controls, Input, KeyNeeds, Played, Playthrough, RoutedInput, ShelfStore, Task,
    dyn_game::DynScreen,
    global_keys::{self, GlobalKey},
};
use crate::{Action, Event, HighScores, Info, Keys, Keystroke, Refusal, Screen, Sound, Stroke, Ui};

/// A screen that answers every move with another would otherwise never give the keys back.
const MOST_STEPS: usize = 10_000;

/// What a screen may know of its surroundings; [`Ui`] has a method for each field.
#[derive(Clone, Debug, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct ScreenContext {
    pub now: Duration,
    pub releases: bool,
    pub reduced_motion: bool,
    pub sound: bool,
    pub replay: bool,
    pub unfinished: Option<String>,
}

/// What a stage cannot do itself, and leaves to its caller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenEffect {
    Task(Task),
    OpenLobby,
    /// Leave the lobby for the latest unfinished game.
    Resume,
    /// Let the player choose a file, under this title.
    PickFile(String),
    Sound(Sound),
    ToggleSound,
    Pause,
    /// Ask this, and on a yes [confirm](Stage::confirm) the move.
    Ask {
        question: String,
        command: String,
    },
    /// Tell the player something outside the transcript.
    Notice(String),
}

/// Something that a screen has asked for, waiting its turn.
pub(crate) enum Queued {
    Line(String),
    Command(Command),
    Effect(ScreenEffect),
}

/// Gives a screen its events, makes the moves that it asks for, and draws it.
pub struct Stage {
    /// There is none in a lobby.
    playthrough: Option<Playthrough>,
    screen: Box<dyn DynScreen>,
    store: Arc<dyn ShelfStore>,
    pub controls: Controls,
    pub context: ScreenContext,
    pub high_scores: Option<HighScores>,
    /// How many of the screen's moves have been refused.
    pub(crate) refusals: u64,
    wake: Option<Duration>,
    queue: VecDeque<Queued>,
    effects: VecDeque<ScreenEffect>,
}

impl Stage {
    /// Opens a playthrough's screen.
    pub fn game(playthrough: Playthrough, controls: Controls, context: ScreenContext) -> Self {
        let screen = playthrough.screen();
        let store = playthrough.store();
        Self::open(Some(playthrough), screen, store, controls, context)
    }

    /// Opens a screen that has no playthrough.
    pub fn lobby(
        screen: Box<dyn Screen<()>>,
        store: Arc<dyn ShelfStore>,
        controls: Controls,
        context: ScreenContext,
    ) -> Self {
        Self::open(None, Box::new(screen), store, controls, context)
    }

    fn open(
        playthrough: Option<Playthrough>,
        screen: Box<dyn DynScreen>,
        store: Arc<dyn ShelfStore>,
        controls: Controls,
        context: ScreenContext,
    ) -> Self {
        let mut stage = Self {
            playthrough,
            screen,
            store,
            controls,
            context,
            high_scores: None,
            refusals: 0,
            wake: None,
            queue: VecDeque::new(),
            effects: VecDeque::new(),
        };
        stage.tell(Event::Opened);
        stage
    }

    pub fn playthrough(&self) -> Option<&Playthrough> {
        self.playthrough.as_ref()
    }

    pub fn playthrough_mut(&mut self) -> Option<&mut Playthrough> {
        self.playthrough.as_mut()
    }

    pub fn into_playthrough(self) -> Option<Playthrough> {
        self.playthrough
    }

    /// Makes the screen anew, after the game has jumped.
    pub fn reopen(&mut self) {
        if let Some(playthrough) = &self.playthrough {
            self.screen = playthrough.screen();
            self.wake = None;
            self.tell(Event::Opened);
        }
    }

    fn is_real_time(&self) -> bool {
        self.playthrough.as_ref().is_some_and(|game| game.info().real_time)
    }

    /// The keys that the screen offers now.
    pub fn keys(&self) -> Keys {
        let mut keys = Keys::default();
        self.screen.keys(game_of(self.playthrough.as_ref()), &mut keys);
        keys.releases |= self.is_real_time();
        keys
    }

    /// What the screen needs of the keyboard now.
    pub fn needs(&self) -> KeyNeeds {
        KeyNeeds::of(&self.keys())
    }

    /// Answers a key, a click, a paste or the wheel.
    pub fn input(&mut self, input: Input) {
        let keys = self.keys();
        let keystroke = match input {
            Input::Key(keystroke) => Some(keystroke),
            _ => None,
        };
        match self.controls.route(input, &keys) {
            Some(RoutedInput::Screen(event)) => {
                self.call(keystroke, |screen, game, ui| screen.handle(game, event, ui));
                self.work_through();
            }
            Some(RoutedInput::Global(key)) => {
                let repeated = keystroke.is_some_and(|key| key.stroke() == Stroke::Repeat);
                if !repeated || matches!(key, GlobalKey::Undo | GlobalKey::Redo) {
                    self.press(key);
                }
            }
            None => {}
        }
    }

    /// Does what one of the launcher's own keys does.
    pub fn press(&mut self, key: GlobalKey) {
        match key {
            GlobalKey::Help => self.command(Command::Task(Task::Help)),
            GlobalKey::Undo => self.command(Command::Undo(1)),
            GlobalKey::Redo => self.command(Command::Redo(1)),
            GlobalKey::Leave => self.command(Command::Task(Task::Leave)),
            GlobalKey::Share => self.command(Command::Task(Task::Share(false))),
            GlobalKey::Next => self.command(Command::Task(Task::NextDaily)),
            GlobalKey::Sound => self.effects.push_back(ScreenEffect::ToggleSound),
            GlobalKey::Pause => self.effects.push_back(ScreenEffect::Pause),
        }
    }

    /// Does what the screen might have asked for itself.
    pub fn command(&mut self, command: Command) {
        self.queue.push_back(Queued::Command(command));
        self.work_through();
    }

    /// Makes a move that the player has been asked about.
    pub fn confirm(&mut self, command: &str) {
        if let Some(game) = &mut self.playthrough {
            let played = game.play(command);
            self.answer(played);
            self.work_through();
        }
    }

    /// Gives the screen an event that comes from no key.
    pub fn tell(&mut self, event: Event) {
        self.call(None, |screen, game, ui| screen.handle(game, event, ui));
        self.work_through();
    }

    /// Whether the screen is to be given the ten best: in a lobby, and once there is an outcome.
    pub fn is_due_high_scores(&self, info: &Info) -> bool {
        let status = self.playthrough.as_ref().map(|game| &game.save.status);
        info.has_high_scores() && status.is_none_or(|status| status.outcome().is_some())
    }

    /// Lets the screen show a move that it did not ask for.
    pub fn show(&mut self, played: &Played) {
        self.announce(played);
        self.work_through();
    }

    /// When the screen next wants waking, on its own clock.
    pub fn wake_at(&self) -> Option<Duration> {
        self.wake
    }

    /// Moves the clock on, and wakes the screen if its time has come.
    pub fn advance(&mut self, by: Duration) {
        self.context.now += by;
        if self.wake.is_some_and(|at| at <= self.context.now) {
            self.wake = None;
            self.tell(Event::Wake);
        }
    }

    pub fn has_effects(&self) -> bool {
        !self.effects.is_empty()
    }

    /// The next thing for the caller to do, in the order asked.
    pub fn next_effect(&mut self) -> Option<ScreenEffect> {
        self.effects.pop_front()
    }

    /// Calls one of the screen's methods, and queues what it asks for.
    fn call(
        &mut self,
        keystroke: Option<Keystroke>,
        method: impl FnOnce(&mut dyn DynScreen, &dyn Any, &mut Ui),
    ) {
        let mut ui = Ui {
            context: self.context.clone(),
            store: Arc::clone(&self.store),
            keystroke,
            wake: self.wake,
            queue: Vec::new(),
        };
        method(self.screen.as_mut(), game_of(self.playthrough.as_ref()), &mut ui);
        self.wake = ui.wake;
        if self.context.replay {
            ui.queue.retain(|asked| matches!(asked, Queued::Effect(ScreenEffect::Sound(_))));
        }
        self.queue.extend(ui.queue);
    }

    fn announce(&mut self, played: &Played) {
        for &sound in &played.output.sounds {
            self.queue.push_back(Queued::Effect(ScreenEffect::Sound(sound)));
        }
        self.queue.extend(played.commands().map(Queued::Command));
        self.call(None, |screen, game, ui| screen.moved(game, played, ui));
    }

    fn work_through(&mut self) {
        for _ in 0..MOST_STEPS {
            match self.queue.pop_front() {
                Some(Queued::Line(line)) => self.enter(&line),
                Some(Queued::Command(command)) => self.obey(command),
                Some(Queued::Effect(effect)) => self.effects.push_back(effect),
                None => return,
            }
        }
        panic!("the screen asks for moves without end");
    }

    fn enter(&mut self, line: &str) {
        let Some(game) = &mut self.playthrough else { return };
        match Command::parse(line, game.info()) {
            Ok(Command::Move(command)) => {
                let played = game.play_typed(&command);
                self.answer(played);
            }
            Ok(command) => self.obey(command),
            Err(why) => {
                game.refuse(line, &why);
                self.refused(why);
            }
        }
    }

    fn obey(&mut self, command: Command) {
        match (command, &mut self.playthrough) {
            (Command::Task(task), _) => self.effects.push_back(ScreenEffect::Task(task)),
            (Command::Move(command), Some(game)) => {
                let played = game.play_carefully(&command);
                self.answer(played);
            }
            (Command::Undo(steps), Some(game)) => {
                let news = game.undo(steps);
                self.travelled(news);
            }
            (Command::Redo(steps), Some(game)) => {
                let news = game.redo(steps);
                self.travelled(news);
            }
            (Command::Move(_) | Command::Undo(_) | Command::Redo(_), None) => {}
        }
    }

    fn answer(&mut self, played: Result<Played, Refusal>) {
        match played {
            Ok(Played { question: Some(question), command, .. }) => {
                // What the screen asked for after that move took it for granted.
                self.queue.clear();
                self.effects.push_back(ScreenEffect::Ask { question, command });
            }
            Ok(played) => self.announce(&played),
            Err(why) => self.refused(why),
        }
    }

    fn refused(&mut self, why: Refusal) {
        self.refusals += 1;
        self.call(None, |screen, game, ui| screen.handle(game, Event::Refused(why), ui));
    }

    fn travelled(&mut self, news: Result<String, Refusal>) {
        if news.is_ok() {
            self.queue.clear();
            self.reopen();
        }
        self.effects.push_back(ScreenEffect::Notice(news.unwrap_or_else(|why| why.to_string())));
    }

    /// The launcher's keys for the right of the bottom line, with `offers` among them.
    pub fn tail<'a>(&self, offers: &[(Action, &'a str)]) -> Vec<(Action, &'a str)> {
        let mut tail = vec![(global_keys::PAUSE, "menu")];
        if self.playthrough.as_ref().is_some_and(|game| !game.save.ironman && game.save.moves > 0) {
            tail.push((global_keys::UNDO, "undo"));
        }
        tail.push((global_keys::HELP, "help"));
        tail.extend(offers);
        tail.push((global_keys::LEAVE, "leave"));
        tail
    }

    /// Draws the page with the screen's own keys at its foot, and returns the cursor.
    pub fn draw(
        &mut self,
        buffer: &mut Buffer,
        banner: Option<&str>,
        offers: &[(Action, &str)],
    ) -> Option<Position> {
        let tail = self.tail(offers);
        let keys = self.keys();
        self.draw_with(buffer, Chrome { banner, ..Chrome::new(&keys, &tail) })
    }

    /// Draws the page with a viewer's keys at its foot, which are always in view.
    pub fn draw_watched(&mut self, buffer: &mut Buffer, chrome: Chrome, viewer: &mut Controls) {
        self.draw_with(buffer, Chrome { keys: &Keys::default(), tail: &[], ..chrome });
        viewer.draw_key_line(buffer, &chrome);
    }

    fn draw_with(&mut self, buffer: &mut Buffer, chrome: Chrome) -> Option<Position> {
        let chrome = Chrome {
            transcript: self.playthrough.as_ref().map_or(&[][..], Playthrough::transcript),
            high_scores: self.high_scores.as_ref().unwrap_or(HighScores::NONE),
            now: self.context.now,
            edge_to_edge: self.is_real_time(),
            ..chrome
        };
        self.controls.draw(buffer, chrome, |canvas| {
            self.screen.draw(game_of(self.playthrough.as_ref()), canvas);
        })
    }
}

fn game_of(playthrough: Option<&Playthrough>) -> &dyn Any {
    playthrough.map_or(&(), Playthrough::game)
}
