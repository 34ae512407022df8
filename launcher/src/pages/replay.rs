//! The replay viewer.

use std::time::Duration;

use diskette_saves::Export;
use diskette_shared::{
    Action, Event, Keys,
    engine::{
        Chrome, Controls, DynGame, Replay, ScreenContext, ScreenEffect, Stage,
        global_keys::{self, GlobalKey},
    },
    ratatui::{buffer::Buffer, layout::Position},
    text,
};

use super::{
    dialogs::Question,
    game,
    page::{Answer, Page, Reply, Step, keys_of, usual_press},
};
use crate::{
    actions::{FASTER, FIRST, HOLD, LAST, LEFT, REWIND, RIGHT, SEEK, SKIP, SLOWER, TAKE_OVER},
    context::Context,
    failure::Failure,
    opener::Opener,
    slots,
};

/// The speeds, in quarters of real time.
const SPEEDS: [(u32, &str); 8] =
    [(1, "1/4"), (2, "1/2"), (4, "1"), (8, "2"), (16, "4"), (32, "8"), (64, "16"), (256, "64")];
const REAL_TIME: usize = 2;
/// The next move waits for the screen to finish showing the last, but no longer than this.
const LONGEST_ANIMATION: Duration = Duration::from_secs(180);
const FRAME: Duration = Duration::from_millis(16);

struct Viewer {
    game: DynGame,
    /// For taking the game over.
    opener: Opener,
    replay: Replay,
    playing: bool,
    speed: usize,
    /// When the next move is due, on the screen's clock.
    next_at: Duration,
    /// When that clock was last moved on.
    ticked: Duration,
}

/// The page that shows a recording.
pub fn replay(
    context: &mut Context,
    opener: Opener,
    export: Export,
) -> Result<Box<dyn Page>, Failure> {
    let game = opener.game;
    if let Some(warning) = slots::other_rules(game, &export) {
        context.warn(warning);
    }
    let screen_context = ScreenContext { replay: true, ..game::screen_context(context) };
    let stage =
        |playthrough| Stage::game(playthrough, game::controls(context, game), screen_context);
    let replay = context
        .guard()
        .run(game.title(), || Ok(Replay::new(game, export.save, export.moves, stage)?))?;
    Ok(Box::new(Viewer {
        game,
        opener,
        replay,
        playing: true,
        speed: REAL_TIME,
        next_at: Duration::from_secs(1),
        ticked: context.now().elapsed(),
    }))
}

impl Viewer {
    fn end(&self) -> u64 {
        *self.replay.span().end()
    }

    fn is_animating(&self) -> bool {
        self.replay.stage.wake_at().is_some() && !self.game.info.is_real_time()
    }

    fn next_move_at(&self) -> Duration {
        if self.is_animating() { self.next_at + LONGEST_ANIMATION } else { self.next_at }
    }

    /// On the screen's clock, until it wants waking or the next move is due.
    fn until_next_change(&self) -> Option<Duration> {
        let stage = &self.replay.stage;
        let next_move = if self.playing { Some(self.next_move_at()) } else { None };
        let soonest = stage.wake_at().into_iter().chain(next_move).min()?;
        Some(soonest.saturating_sub(stage.context.now))
    }

    /// The same on the session's clock.
    fn wait(&self) -> Option<Duration> {
        Some((self.until_next_change()? * 4 / SPEEDS[self.speed].0).max(FRAME))
    }

    /// Lets time pass for the screen, making each move that falls due.
    fn catch_up(&mut self, context: &mut Context) {
        let passed = context.now().elapsed().saturating_sub(self.ticked);
        self.ticked = context.now().elapsed();
        let Some(limit) = self.wait() else { return };
        let mut time = passed.min(limit + FRAME) * SPEEDS[self.speed].0 / 4;
        while let Some(wait) =
            self.until_next_change().map(|wait| wait.max(Duration::from_micros(100)))
            && wait <= time
        {
            time -= wait;
            let was_animating = self.is_animating();
            self.replay.stage.advance(wait);
            let now = self.replay.stage.context.now;
            if was_animating && !self.is_animating() {
                // What the animation has just revealed needs a moment to be seen.
                self.next_at = self.next_at.max(now + Duration::from_millis(400));
            }
            if self.playing && now >= self.next_move_at() {
                self.step(context);
            }
        }
        self.replay.stage.advance(time);
        while let Some(effect) = self.replay.stage.next_effect() {
            if let ScreenEffect::Sound(sound) = effect
                && self.speed <= REAL_TIME
            {
                context.play(sound);
            }
        }
    }

    fn step(&mut self, context: &mut Context) {
        match self.replay.step() {
            Ok(Some(dwell)) => self.next_at = self.replay.stage.context.now + dwell,
            Ok(None) => self.playing = false,
            Err(mismatch) => {
                self.playing = false;
                context.notify(format!("{}.", text::capital(&mismatch.to_string())));
            }
        }
    }

    fn seek(&mut self, target: u64) -> Answer {
        self.replay.seek(target)?;
        self.next_at = self.replay.stage.context.now + Duration::from_millis(600);
        Ok(Step::Stay)
    }

    fn stop_at(&mut self, target: u64) -> Answer {
        self.playing = false;
        self.seek(target)
    }

    fn ask_where(&self) -> Question {
        let lead = format!("Which move, from {} to {}?", self.replay.span().start(), self.end());
        Question::new("Seek", &lead, "", |_, typed| {
            let target = typed.replace(',', "").parse().map_err(|_| "Type a number.")?;
            Ok(Step::Pop(Reply::Seek(target)))
        })
    }

    fn take_over(&mut self, context: &mut Context) -> Answer {
        let (save, moves) = self.replay.branch()?;
        let open = self.opener.take_over(context, save, moves)?;
        if let Some(slot) = open.slot.slot() {
            context.notify(format!("The game is yours from here, in the slot {}.", slot.name()));
        }
        Ok(Step::Replace(game::game(context, open)?))
    }

    fn banner(&self) -> String {
        let at = self.replay.position();
        let end = self.end();
        let state = if at == end {
            "the end".to_owned()
        } else if self.playing {
            format!("x{}", SPEEDS[self.speed].1)
        } else {
            "paused".to_owned()
        };
        let bar = "=".repeat((at * 12).checked_div(end).unwrap_or(12) as usize);
        format!(
            "Replay [{bar:.<12}] move {} of {}, {state}",
            text::thousands(at),
            text::thousands(end)
        )
    }
}

impl Page for Viewer {
    fn game(&self) -> Option<DynGame> {
        Some(self.game)
    }

    fn stage(&self) -> Option<&Stage> {
        Some(&self.replay.stage)
    }

    fn name(&self) -> &'static str {
        "In a replay"
    }

    fn keys(&self, keys: &mut Keys, _: &Context) {
        keys.offer_as(HOLD, if self.playing { "pause" } else { "play" });
        keys.group(&[LEFT, RIGHT], "step");
        if self.replay.stage.playthrough().is_some_and(|game| !game.save.ironman) {
            keys.offer(TAKE_OVER);
        }
        keys.group(&[FASTER, SLOWER], "speed").offer_as(SEEK, "seek");
        keys.quietly(&[REWIND, SKIP, FIRST, LAST]);
    }

    fn tail(&self) -> &'static [(Action, &'static str)] {
        &[(global_keys::HELP, "help"), (global_keys::LEAVE, "leave")]
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        self.catch_up(context);
        let at = self.replay.position();
        let tenth = (self.end() / 10).max(1);
        match event {
            Event::Action(HOLD) => {
                self.playing = !self.playing;
                if self.playing && at == self.end() {
                    return self.seek(0);
                }
            }
            Event::Action(RIGHT) if !self.game.info.is_real_time() => {
                self.playing = false;
                self.step(context);
            }
            Event::Action(FASTER) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Event::Action(SLOWER) => self.speed = self.speed.saturating_sub(1),
            Event::Action(RIGHT) | Event::Scroll(1..) => return self.stop_at(at + 1),
            Event::Action(LEFT) | Event::Scroll(_) => return self.stop_at(at.saturating_sub(1)),
            Event::Action(REWIND) => return self.seek(at.saturating_sub(tenth)),
            Event::Action(SKIP) => return self.seek(at + tenth),
            Event::Action(FIRST) => return self.seek(0),
            Event::Action(LAST) => return self.seek(self.end()),
            Event::Action(SEEK) => return Ok(Step::push(self.ask_where())),
            Event::Action(TAKE_OVER) => return self.take_over(context),
            _ => {}
        }
        Ok(Step::Stay)
    }

    fn press(&mut self, key: GlobalKey, context: &mut Context) -> Answer {
        if key == GlobalKey::Pause {
            return self.handle(Event::Action(HOLD), context);
        }
        Ok(usual_press(self, key, context))
    }

    fn activate(&mut self, reply: Reply, context: &mut Context) -> Answer {
        self.ticked = context.now().elapsed();
        match reply {
            Reply::Seek(target) => self.seek(target),
            _ => Ok(Step::Stay),
        }
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        Some(self.ticked + self.wait()?)
    }

    fn tick(&mut self, context: &mut Context) -> Answer {
        self.catch_up(context);
        Ok(Step::Stay)
    }

    fn draw(
        &mut self,
        buffer: &mut Buffer,
        controls: &mut Controls,
        context: &Context,
    ) -> Option<Position> {
        let keys = keys_of(self, context);
        let banner = self.banner();
        let edge_to_edge = self.game.info.is_real_time();
        let chrome =
            Chrome { banner: Some(&banner), edge_to_edge, ..Chrome::new(&keys, self.tail()) };
        self.replay.stage.draw_watched(buffer, chrome, controls);
        None
    }
}
