//! The replay viewer.

use std::time::{Duration, Instant};

use diskette_saves::Export;
use diskette_shared::{
    Event, Keys,
    engine::{Cartridge, Circumstances, Controls, Heard, Input, Replay, Sheet, Stage, Wish, house},
    text,
};

use super::{
    actions::{FASTER, FIRST, HOLD, LAST, LEFT, REWIND, RIGHT, SEEK, SKIP, SLOWER, TAKE_OVER},
    app::App,
    dialogs::Question,
    help, play,
};
use crate::{
    failure::{Failure, guard},
    sitting::{Opened, Opener},
    terminal::Happening,
};

/// The speeds, in quarters of real time.
const SPEEDS: [(u32, &str); 8] =
    [(1, "1/4"), (2, "1/2"), (4, "1"), (8, "2"), (16, "4"), (32, "8"), (64, "16"), (256, "64")];
const REAL_TIME: usize = 2;
/// The next move waits for the screen to finish showing the last, but no longer than this.
const LONGEST_ANIMATION: Duration = Duration::from_secs(180);
const FRAME: Duration = Duration::from_millis(16);

/// Shows a recording. If the player takes over, the game goes on until they leave it.
pub fn watch(app: &mut App, game: Cartridge, export: Export) -> Result<(), Failure> {
    let outer = app.period.replace(game.card.inks());
    let taken = guard(game.card.title, || {
        let mut controls = app.controls_for(game.card);
        let circumstances = Circumstances { replay: true, ..app.circumstances() };
        let replay = Replay::new(game, export.save, export.moves, |game| {
            Stage::game(game, controls.clone(), circumstances)
        })?;
        controls.keymap = app.controls().keymap.clone();
        let next_at = Duration::from_secs(1);
        Viewer { game, replay, controls, playing: true, speed: REAL_TIME, next_at }.run(app)
    });
    app.period = outer;
    taken?.map_or(Ok(()), |opened| play(app, game, opened.into()))
}

struct Viewer {
    game: Cartridge,
    replay: Replay,
    /// The viewer's own keys, in the game's colours.
    controls: Controls,
    playing: bool,
    speed: usize,
    /// When the next move is due, on the screen's clock.
    next_at: Duration,
}

impl Viewer {
    fn run(&mut self, app: &mut App) -> Result<Option<Opened>, Failure> {
        let mut ticked = Instant::now();
        loop {
            let keys = self.draw(app)?;
            let quarters = SPEEDS[self.speed].0;
            let limit = self.until_next_change().map(|wait| (wait * 4 / quarters).max(FRAME));
            let running = Controls::fits(app.terminal.size());
            let happening = app.wait(limit.map(|limit| limit.saturating_sub(ticked.elapsed())))?;
            let passed = std::mem::replace(&mut ticked, Instant::now()).elapsed();
            if let Some(limit) =
                limit.filter(|_| running && !matches!(happening, Happening::Resumed))
            {
                self.pass(app, passed.min(limit + FRAME) * quarters / 4);
            }
            let Happening::Input(
                input @ (Input::Press(_) | Input::Repeat(_) | Input::Click(_) | Input::Scroll(_)),
            ) = happening
            else {
                continue;
            };
            let done = match self.controls.hear(input, &keys) {
                Some(Heard::House(house::LEAVE)) => return Ok(None),
                Some(Heard::Screen(Event::Action(TAKE_OVER))) => match self.take_over(app) {
                    Ok(opened) => return Ok(Some(opened)),
                    Err(failure) => Err(failure),
                },
                Some(heard) => self.obey(app, &heard),
                None => Ok(()),
            };
            app.report(done.map(|()| String::new()))?;
            ticked = Instant::now();
        }
    }

    fn draw(&mut self, app: &mut App) -> Result<Keys, Failure> {
        let mut keys = Keys::default();
        keys.offer_as(HOLD, if self.playing { "pause" } else { "play" })
            .group(&[LEFT, RIGHT], "step");
        if self.replay.stage.playthrough().is_some_and(|game| !game.save.ironman) {
            keys.offer(TAKE_OVER);
        }
        keys.group(&[FASTER, SLOWER], "speed")
            .offer_as(SEEK, "seek")
            .quietly(&[REWIND, SKIP, FIRST, LAST]);

        let (at, end) = (self.replay.position(), *self.replay.span().end());
        let done = (at * 12).checked_div(end).unwrap_or(12) as usize;
        let state = match (self.playing, at == end) {
            (_, true) => "the end".to_owned(),
            (true, _) => format!("x{}", SPEEDS[self.speed].1),
            (false, _) => "paused".to_owned(),
        };
        let (bar, numbers) = ("=".repeat(done), [at, end].map(text::thousands).join(" of "));
        let banner = format!("Replay [{bar:.<12}] move {numbers}, {state}");
        let tail = [(house::HELP, "help"), (house::LEAVE, "leave")];
        let sheet = Sheet {
            banner: Some(&banner),
            edge_to_edge: self.game.card.real_time,
            ..Sheet::new(&keys, &tail)
        };
        self.replay.stage.draw_watched(app.fresh_page(), sheet, &mut self.controls);
        app.present(None).map(|()| keys)
    }

    /// On the screen's clock, until it wants waking or the next move is due.
    fn until_next_change(&self) -> Option<Duration> {
        let stage = &self.replay.stage;
        let soonest =
            stage.wake_at().into_iter().chain(self.playing.then(|| self.next_move_at())).min()?;
        Some(soonest.saturating_sub(stage.circumstances.now))
    }

    fn next_move_at(&self) -> Duration {
        let animating = self.replay.stage.wake_at().is_some() && !self.game.card.real_time;
        self.next_at + if animating { LONGEST_ANIMATION } else { Duration::ZERO }
    }

    /// Lets time pass for the screen, making each move that falls due.
    fn pass(&mut self, app: &mut App, mut time: Duration) {
        while let Some(wait) = self
            .until_next_change()
            .map(|wait| wait.max(Duration::from_micros(100)))
            .filter(|wait| *wait <= time)
        {
            time -= wait;
            let was_animating = self.replay.stage.wake_at().is_some();
            self.replay.stage.advance(wait);
            let now = self.replay.stage.circumstances.now;
            if was_animating && self.replay.stage.wake_at().is_none() && !self.game.card.real_time {
                // What the animation has just revealed needs a moment to be seen.
                self.next_at = self.next_at.max(now + Duration::from_millis(400));
            }
            if self.playing && now >= self.next_move_at() {
                self.step(app);
            }
        }
        self.replay.stage.advance(time);
        for wish in self.replay.stage.take_wishes() {
            if let Wish::Sound(tune) = wish
                && self.speed <= REAL_TIME
            {
                app.sound(tune);
            }
        }
    }

    fn step(&mut self, app: &mut App) {
        match self.replay.step() {
            Ok(Some(dwell)) => self.next_at = self.replay.stage.circumstances.now + dwell,
            Ok(None) => self.playing = false,
            Err(parting) => {
                self.playing = false;
                app.notify(format!("{}.", text::capital(&parting.to_string())));
            }
        }
    }

    fn obey(&mut self, app: &mut App, heard: &Heard) -> Result<(), Failure> {
        let (at, end) = (self.replay.position(), *self.replay.span().end());
        let tenth = (end / 10).max(1);
        let mut target = None;
        match *heard {
            Heard::House(house::HELP) => help::launcher(app)?,
            Heard::House(house::SOUND) => app.toggle_sound(),
            Heard::House(house::PAUSE) | Heard::Screen(Event::Action(HOLD)) => {
                self.playing ^= true;
                target = (self.playing && at == end).then_some(0);
            }
            Heard::Screen(Event::Action(RIGHT)) if !self.game.card.real_time => {
                self.playing = false;
                self.step(app);
            }
            Heard::Screen(Event::Action(RIGHT) | Event::Scroll(1..)) => {
                (self.playing, target) = (false, Some(at + 1))
            }
            Heard::Screen(Event::Action(LEFT) | Event::Scroll(_)) => {
                (self.playing, target) = (false, Some(at.saturating_sub(1)))
            }
            Heard::Screen(Event::Action(FASTER)) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Heard::Screen(Event::Action(SLOWER)) => self.speed = self.speed.saturating_sub(1),
            Heard::Screen(Event::Action(REWIND)) => target = Some(at.saturating_sub(tenth)),
            Heard::Screen(Event::Action(SKIP)) => target = Some(at + tenth),
            Heard::Screen(Event::Action(FIRST)) => target = Some(0),
            Heard::Screen(Event::Action(LAST)) => target = Some(end),
            Heard::Screen(Event::Action(SEEK)) => {
                let lead = format!("Which move, from {} to {end}?", self.replay.span().start());
                target = Question::new("Seek", &lead, "").ask(app, |_, typed| {
                    Ok(typed.replace(',', "").parse().map_err(|_| "Type a number.")?)
                })?;
            }
            _ => {}
        }
        if let Some(target) = target {
            self.replay.seek(target)?;
            self.next_at = self.replay.stage.circumstances.now + Duration::from_millis(600);
        }
        Ok(())
    }

    fn take_over(&mut self, app: &mut App) -> Result<Opened, Failure> {
        let (save, moves) = self.replay.branch()?;
        let opened =
            Opener { disk: &app.disk, game: self.game, saving: true }.take_over(save, moves)?;
        opened.sitting.slot().inspect(|slot| {
            app.notify(format!("The game is yours from here, in the slot {}.", slot.name()))
        });
        Ok(opened)
    }
}
