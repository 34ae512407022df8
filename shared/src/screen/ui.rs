//! What a screen can ask for.

use std::{sync::Arc, time::Duration};

use crate::{
    Key, Keystroke, Refusal, Request, Shelf, Sound, Stroke,
    engine::{Command, ScreenContext, ScreenEffect, ShelfStore, stage::Queued, use_shelf},
};

/// Takes what a screen asks for, which is done in order once its method has returned.
///
/// ```
/// # use std::time::Duration;
/// # use diskette_shared::Ui;
/// fn tick(ui: &mut Ui) {
///     ui.play("wait 2");
///     ui.wake_in(Duration::from_millis(16));
/// }
/// # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/example.rs")); }
/// # assert_eq!(example::moves_made_by(tick), ["wait 2"; 3]);
/// ```
pub struct Ui {
    pub(crate) context: ScreenContext,
    pub(crate) store: Arc<dyn ShelfStore>,
    pub(crate) keystroke: Option<Keystroke>,
    pub(crate) wake: Option<Duration>,
    pub(crate) queue: Vec<Queued>,
}

impl Ui {
    /// Asks for a move. [`Screen::moved`](crate::Screen::moved) or
    /// [`Event::Refused`](crate::Event::Refused) follows, unless the player is
    /// [asked first](crate::Host::ask_first) and says no.
    pub fn play(&mut self, command: impl Into<String>) {
        self.queue.push(Queued::Command(Command::Move(command.into())));
    }

    /// Hands over a line typed at a prompt. It is a move unless it is for the launcher, as `quit`
    /// and `/undo` are.
    pub fn enter(&mut self, line: impl Into<String>) {
        self.queue.push(Queued::Line(line.into()));
    }

    /// Asks the launcher to undo, leave, start again and so on.
    pub fn request(&mut self, request: Request) {
        self.queue.push(Queued::Command(request.into()));
    }

    /// Starts a game with these options, in a new slot.
    pub fn new_game_with(&mut self, options: &[(&str, &str)]) {
        let options = options.iter().map(|&(key, value)| (key.to_owned(), value.to_owned()));
        self.request(Request::NewGameWith(options.collect()));
    }

    /// Saves the game and opens its [lobby](crate::Game::lobby).
    pub fn open_lobby(&mut self) {
        self.queue.push(Queued::Effect(ScreenEffect::OpenLobby));
    }

    /// In a lobby, where the latest unfinished game stands, if there is one.
    pub fn unfinished(&self) -> Option<&str> {
        self.context.unfinished.as_deref()
    }

    /// In a lobby, goes back to the latest unfinished game.
    pub fn resume(&mut self) {
        self.queue.push(Queued::Effect(ScreenEffect::Resume));
    }

    /// Lets the player choose a file, under this title. [`Event::File`](crate::Event::File) follows
    /// unless they back out.
    pub fn pick_file(&mut self, title: impl Into<String>) {
        self.queue.push(Queued::Effect(ScreenEffect::PickFile(title.into())));
    }

    /// Plays a sound, if the player has turned sound on.
    pub fn sound(&mut self, sound: Sound) {
        self.queue.push(Queued::Effect(ScreenEffect::Sound(sound)));
    }

    /// Whether the player has turned sound on.
    pub fn sound_is_on(&self) -> bool {
        self.context.sound
    }

    /// Turns sound on or off for every game, as the launcher's own key does.
    pub fn toggle_sound(&mut self) {
        self.queue.push(Queued::Effect(ScreenEffect::ToggleSound));
    }

    /// Works on the shelf at once. Nothing is written if `work` refuses.
    pub fn shelf<T>(
        &mut self,
        work: impl FnOnce(&mut Shelf) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        use_shelf(&self.store, work)
    }

    /// The screen's clock. It stands still during help, pauses and suspension, and runs fast in a
    /// fast replay. Only differences between its readings mean anything.
    pub fn now(&self) -> Duration {
        self.context.now
    }

    /// Asks for one [`Event::Wake`](crate::Event::Wake) after this long; of several, the soonest
    /// counts. With none asked for, the process sleeps until a key is pressed.
    pub fn wake_in(&mut self, wait: Duration) {
        let at = self.now().saturating_add(wait);
        self.wake = Some(self.wake.map_or(at, |sooner| sooner.min(at)));
    }

    /// The key behind the event in hand, if it came from one.
    pub fn key(&self) -> Option<Key> {
        self.keystroke.map(Keystroke::key)
    }

    /// Whether the terminal marked that key as an auto-repeat. Only those that report releases do.
    pub fn is_repeat(&self) -> bool {
        self.keystroke.is_some_and(|key| key.stroke() == Stroke::Repeat)
    }

    /// Whether the terminal has ever reported a key's release, and this screen
    /// [asks for them](crate::Keys::releases). Most terminals never do.
    pub fn hears_releases(&self) -> bool {
        self.context.releases
    }

    /// Whether the player wants results at once, with no animation.
    pub fn reduced_motion(&self) -> bool {
        self.context.reduced_motion
    }

    /// Whether this is a replay. Then no key arrives, no move asked for is made, and the screen
    /// should neither wait for the player nor run a timer.
    pub fn is_replay(&self) -> bool {
        self.context.replay
    }
}
