//! A screen and its game, driven by input and a clock that the caller supplies.

use std::{any::Any, collections::VecDeque, sync::Arc, time::Duration};

use ratatui::{buffer::Buffer, layout::Position};

use super::{
    Controls, Heard, Input, Played, Playthrough, Sheet, Store, Wish, cartridge::Face, house,
};
use crate::{Action, Event, Key, Keys, Refusal, Screen, Ui};

/// A screen that answers every move with another would otherwise never give the keys back.
const MOST_WISHES: usize = 10_000;

/// What a screen may know of its surroundings.
#[derive(Clone, Debug, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct Circumstances {
    pub now: Duration,
    pub releases: bool,
    pub reduced_motion: bool,
    pub sound: bool,
    pub replay: bool,
    pub unfinished: Option<String>,
}

pub struct Stage {
    /// There is none in a lobby.
    playthrough: Option<Playthrough>,
    face: Box<dyn Face>,
    store: Arc<dyn Store>,
    pub controls: Controls,
    pub circumstances: Circumstances,
    wake: Option<Duration>,
    /// Wishes that the stage grants itself, and those that wait for the launcher.
    queued: VecDeque<Wish>,
    passed_on: Vec<Wish>,
}

impl Stage {
    pub fn game(
        playthrough: Playthrough,
        controls: Controls,
        circumstances: Circumstances,
    ) -> Self {
        let (face, store) = (playthrough.face(), playthrough.store());
        Self::open(Some(playthrough), face, store, controls, circumstances)
    }

    pub fn lobby(
        screen: Box<dyn Screen<()>>,
        store: Arc<dyn Store>,
        controls: Controls,
        circumstances: Circumstances,
    ) -> Self {
        Self::open(None, Box::new(screen), store, controls, circumstances)
    }

    fn open(
        playthrough: Option<Playthrough>,
        face: Box<dyn Face>,
        store: Arc<dyn Store>,
        controls: Controls,
        circumstances: Circumstances,
    ) -> Self {
        let (queued, passed_on) = (VecDeque::new(), Vec::new());
        let mut stage = Self {
            playthrough,
            face,
            store,
            controls,
            circumstances,
            wake: None,
            queued,
            passed_on,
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
            (self.face, self.wake) = (playthrough.face(), None);
            self.tell(Event::Opened);
        }
    }

    fn keys(&self) -> Keys {
        let mut keys = Keys::default();
        self.face.keys(game_of(self.playthrough.as_ref()), &mut keys);
        keys
    }

    /// The actions on offer now.
    pub fn offered(&self) -> Vec<Action> {
        self.keys().actions
    }

    pub fn input(&mut self, input: Input) {
        let stroke = match input {
            Input::Press(key) | Input::Release(key) => Some((key, false)),
            Input::Repeat(key) => Some((key, true)),
            _ => None,
        };
        self.circumstances.releases |= matches!(input, Input::Release(_));
        let keys = self.keys();
        match self.controls.hear(input, &keys) {
            Some(Heard::Screen(event)) => {
                self.ask(stroke, |face, game, ui| face.handle(game, event, ui));
            }
            Some(Heard::House(house::UNDO)) => self.queued.push_back(Wish::Undo(1)),
            Some(Heard::House(house::REDO)) => self.queued.push_back(Wish::Redo(1)),
            // A key held down to close one thing must not go on to close the next.
            Some(Heard::House(_)) if stroke.is_some_and(|(_, repeat)| repeat) => {}
            Some(Heard::House(action)) => self.passed_on.push(Wish::House(action)),
            None => {}
        }
        self.work_through();
    }

    /// Gives the screen an event that comes from no key.
    pub fn tell(&mut self, event: Event) {
        self.ask(None, |face, game, ui| face.handle(game, event, ui));
        self.work_through();
    }

    /// Lets the screen show a move that was made behind its back.
    pub fn show(&mut self, played: &Played) {
        self.announce(played);
        self.work_through();
    }

    /// Does what the screen might have asked for itself.
    pub fn wish(&mut self, wish: Wish) {
        self.queued.push_back(wish);
        self.work_through();
    }

    /// When the screen next wants waking, on its own clock.
    pub fn wake_at(&self) -> Option<Duration> {
        self.wake
    }

    /// Moves the clock on, and wakes the screen if its time has come.
    pub fn advance(&mut self, by: Duration) {
        self.circumstances.now += by;
        if self.wake.take_if(|at| *at <= self.circumstances.now).is_some() {
            self.tell(Event::Wake);
        }
    }

    /// What only the launcher can do, in the order asked.
    pub fn take_wishes(&mut self) -> Vec<Wish> {
        std::mem::take(&mut self.passed_on)
    }

    fn ask(
        &mut self,
        stroke: Option<(Key, bool)>,
        call: impl FnOnce(&mut dyn Face, &dyn Any, &mut Ui),
    ) {
        let mut ui = Ui {
            circumstances: self.circumstances.clone(),
            store: Arc::clone(&self.store),
            stroke,
            wake: self.wake,
            wishes: Vec::new(),
        };
        call(self.face.as_mut(), game_of(self.playthrough.as_ref()), &mut ui);
        self.wake = ui.wake;
        let replay = self.circumstances.replay;
        self.queued
            .extend(ui.wishes.into_iter().filter(|wish| !replay || matches!(wish, Wish::Sound(_))));
    }

    fn announce(&mut self, played: &Played) {
        self.queued.extend(played.tunes().map(Wish::Sound));
        self.queued.extend(played.requests().iter().cloned().map(Wish::from));
        self.ask(None, |face, game, ui| face.moved(game, played, ui));
    }

    fn work_through(&mut self) {
        for _ in 0..MOST_WISHES {
            let Some(wish) = self.queued.pop_front() else { return };
            self.grant(wish);
        }
        panic!("the screen asks for moves without end");
    }

    fn grant(&mut self, wish: Wish) {
        match (wish, &mut self.playthrough) {
            (Wish::Move(command), Some(game)) => match game.play(&command) {
                Ok(played) => self.announce(&played),
                Err(why) => self.refused(why),
            },
            (Wish::Line(line), Some(game)) => match Wish::hear(&line, game.card()) {
                Ok(wish) => self.queued.push_front(wish),
                Err(why) => {
                    game.refuse(&line, &why);
                    self.refused(why);
                }
            },
            (Wish::Undo(steps), Some(game)) => {
                let news = game.undo(steps);
                self.travelled(news);
            }
            (Wish::Redo(steps), Some(game)) => {
                let news = game.redo(steps);
                self.travelled(news);
            }
            (Wish::Request(request), _) => match Wish::from(request) {
                wish @ Wish::Request(_) => self.passed_on.push(wish),
                travel => self.queued.push_front(travel),
            },
            (Wish::Move(_) | Wish::Line(_) | Wish::Undo(_) | Wish::Redo(_), None) => {}
            (wish, _) => self.passed_on.push(wish),
        }
    }

    fn refused(&mut self, why: Refusal) {
        self.ask(None, |face, game, ui| face.handle(game, Event::Refused(why), ui));
    }

    fn travelled(&mut self, news: Result<String, Refusal>) {
        if news.is_ok() {
            self.queued.clear();
            self.reopen();
        }
        self.passed_on.push(Wish::Notice(news.unwrap_or_else(|why| why.to_string())));
    }

    /// Draws the page with the screen's own keys at its foot.
    pub fn draw(&mut self, buffer: &mut Buffer, banner: Option<&str>) -> Option<Position> {
        let undo =
            self.playthrough.as_ref().is_some_and(|game| !game.save.ironman && game.save.moves > 0);
        let mut tail = vec![
            (house::PAUSE, "menu"),
            (house::UNDO, "undo"),
            (house::HELP, "help"),
            (house::LEAVE, "leave"),
        ];
        tail.retain(|&(action, _)| undo || action != house::UNDO);
        let keys = self.keys();
        let edge_to_edge = self.playthrough.as_ref().is_some_and(|game| game.card().real_time);
        self.draw_sheet(buffer, Sheet { banner, edge_to_edge, ..Sheet::new(&keys, &tail) })
    }

    /// Draws the page with a viewer's keys at its foot, which are always in view.
    pub fn draw_watched(&mut self, buffer: &mut Buffer, sheet: Sheet, viewer: &mut Controls) {
        self.draw_sheet(buffer, Sheet { keys: &Keys::default(), tail: &[], ..sheet });
        viewer.draw_key_line(buffer, &sheet);
    }

    fn draw_sheet(&mut self, buffer: &mut Buffer, sheet: Sheet) -> Option<Position> {
        let transcript = self.playthrough.as_ref().map_or(&[][..], Playthrough::transcript);
        let sheet = Sheet { transcript, now: self.circumstances.now, ..sheet };
        self.controls.draw(buffer, sheet, |canvas| {
            self.face.draw(game_of(self.playthrough.as_ref()), canvas);
        })
    }
}

fn game_of(playthrough: Option<&Playthrough>) -> &dyn Any {
    playthrough.map_or(&(), Playthrough::game)
}
