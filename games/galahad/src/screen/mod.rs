//! The screen: which page is showing, and what each key does there.

mod atlas;
mod backdrop;
mod blocks;
mod captions;
mod figures;
mod hands;
mod keys;
mod letters;
mod metronome;
mod oaths;
mod opening;
mod pages;
mod portals;
mod retracing;
mod rewind;
mod riding;
mod sprites;
mod stage;
#[cfg(test)]
mod tests;
mod waymarks;

use diskette_shared::{Action, Canvas, Event, Keys, Moved, Screen, Ui};

use self::{
    atlas::Atlas, oaths::Oaths, retracing::Retracing, rewind::Rewind, riding::Riding, stage::Stage,
};
use crate::{
    Galahad,
    info::{
        BACK, DECLARE, DROP, GO_ON, MAP, MUTE, PAUSE, RESET, SELECT, START, STOP, VOWS, YES, YIELD,
        heading_of,
    },
    time::{self, FRAME},
    tournament::Phase,
    world::News,
};

/// Something that cannot be taken back, and so is asked about first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Start,
    Select,
    Reset,
    Declare,
    Yield,
}

enum Page {
    Speech,
    Oaths(Oaths),
    /// The only page on which time passes.
    Riding,
    /// The room, standing still.
    Paused,
    /// The map, the facts and the vows.
    Chronicle,
    Asking {
        question: Question,
        was_riding: bool,
    },
}

pub struct View {
    page: Page,
    replay: bool,
    retracing: Option<Retracing>,
    riding: Riding,
    rewind: Rewind,
    stage: Stage,
    atlas: Atlas,
}

impl Screen<Galahad> for View {
    fn new(game: &Galahad) -> Self {
        Self {
            page: if game.is_before_play() { Page::Speech } else { Page::Paused },
            replay: false,
            retracing: None,
            riding: Riding::default(),
            rewind: Rewind::default(),
            stage: Stage::default(),
            atlas: Atlas::default(),
        }
    }

    fn keys(&self, game: &Galahad, keys: &mut Keys) {
        keys::offer(&self.page, self.rewind.is_offered(), game, keys);
    }

    fn handle(&mut self, game: &Galahad, event: Event, ui: &mut Ui) {
        self.stage.calm = ui.reduced_motion();
        if ui.is_replay() {
            (self.page, self.replay) = (Page::Riding, true);
            return self.retrace(ui);
        }
        match (&mut self.page, event) {
            (page, Event::Released(action)) => {
                self.riding.release(game, action, matches!(page, Page::Riding), ui);
            }
            (Page::Oaths(oaths), event) => match oaths.handle(game, &event, ui) {
                oaths::Next::Stay => {}
                oaths::Next::Back => self.page = Page::Speech,
                oaths::Next::RideOut => self.ride(game, ui),
            },
            (
                &mut Page::Asking { question, was_riding },
                event @ (Event::Action(_) | Event::Escape),
            ) => {
                self.page = Page::Paused;
                if event == Event::Action(YES) {
                    answer_yes(game, question, ui);
                }
                let dying = event == Event::Action(YES) && question == Question::Start;
                if was_riding || dying {
                    self.ride(game, ui);
                }
            }
            (Page::Asking { was_riding, .. }, Event::Interrupted) => *was_riding = false,
            (_, Event::Action(RESET)) if game.phase() == Phase::Over => {
                answer_yes(game, Question::Reset, ui)
            }
            (_, Event::Action(GO_ON)) if game.phase() == Phase::HandOver => {
                ui.play("ready");
                self.ride(game, ui);
            }
            (Page::Speech, Event::Key(_) | Event::Click(_)) => self.ride(game, ui),
            (Page::Riding, Event::Wake) => self.riding.frame(game, self.stage.is_lively(game), ui),
            (Page::Riding, Event::Interrupted) => self.halt(Page::Paused),
            (Page::Chronicle, Event::Escape) => self.page = Page::Paused,
            (_, Event::Action(action)) => self.act(game, action, ui),
            _ => {}
        }
    }

    fn moved(&mut self, game: &Galahad, moved: &Moved<Galahad>, ui: &mut Ui) {
        let (world, before) = (&game.world, &moved.before().world);
        let walk = moved.cues().next().filter(|_| ui.is_replay());
        self.retracing = walk.map(|walk| Retracing::new(moved.before(), walk, ui.now()));
        if self.retracing.is_some() {
            self.retrace(ui);
        } else {
            self.stage.learn(world, moved.cues::<News>().copied());
        }
        self.riding.moved(world, moved, ui);
        if ui.is_replay() {
            return;
        }
        self.rewind.moved(game, moved);
        let celebrated = world.homecoming.is_some_and(|home| {
            (before.ticks..world.ticks).contains(&home.ticks.saturating_add(figures::GLORY))
        });
        if game.phase() != Phase::Playing {
            if moved.before().phase() == Phase::Playing && world.ticks > before.ticks {
                ui.sound(crate::sounds::HERALD);
            }
            self.halt(Page::Paused);
        } else if celebrated {
            self.halt(Page::Chronicle);
        } else if matches!(self.page, Page::Speech) && !game.is_before_play() {
            self.page = Page::Paused;
        }
    }

    fn draw(&mut self, game: &Galahad, canvas: &mut Canvas) {
        let game = self.retracing.as_ref().map_or(game, |walk| &walk.shown);
        let interval = game.tournament.as_ref().filter(|_| game.phase() != Phase::Playing);
        match (&mut self.page, interval) {
            (_, Some(tournament)) => {
                self.stage.draw(game, canvas, true);
                pages::interval(tournament, canvas);
            }
            (Page::Speech, _) => opening::draw(game, canvas),
            (Page::Oaths(oaths), _) => {
                self.stage.draw(game, canvas, true);
                oaths.draw(game, canvas);
            }
            (Page::Riding, _) => {
                // A replay's own keys are on that line.
                let wanted = self.replay || self.riding.wants_help(&game.world);
                let knight_is_high = self.stage.draw(game, canvas, wanted);
                if self.rewind.is_offered() {
                    pages::way_back(canvas, knight_is_high);
                }
            }
            (Page::Paused, _) => {
                let knight_is_high = self.stage.draw(game, canvas, true);
                pages::paused(canvas, knight_is_high);
            }
            (Page::Chronicle, _) => pages::chronicle(game, &mut self.atlas, canvas),
            (Page::Asking { question, .. }, _) => {
                self.stage.draw(game, canvas, true);
                pages::question(game, *question, canvas);
            }
        }
    }
}

impl View {
    /// Shows more of the walk that a replay is going over, if there is one.
    fn retrace(&mut self, ui: &mut Ui) {
        let Some(walk) = &mut self.retracing else { return };
        let news = walk.advance(ui.now());
        self.stage.learn(&walk.shown.world, news.into_iter());
        if walk.is_over() {
            self.retracing = None;
        } else {
            ui.wake_in(time::duration(FRAME));
        }
    }

    /// Starts the clocks.
    fn ride(&mut self, game: &Galahad, ui: &mut Ui) {
        self.page = Page::Riding;
        self.riding.begin(game, ui);
    }

    /// Stops the clocks.
    fn halt(&mut self, page: Page) {
        self.page = page;
        self.riding.let_go();
    }

    fn act(&mut self, game: &Galahad, action: Action, ui: &mut Ui) {
        let was_riding = matches!(self.page, Page::Riding);
        let mut ask = |question| self.halt(Page::Asking { question, was_riding });
        match action {
            START if game.world.knight.is_alive() => ask(Question::Start),
            SELECT if keys::can_unlock(game) => ask(Question::Select),
            RESET => ask(Question::Reset),
            DECLARE => ask(Question::Declare),
            YIELD => ask(Question::Yield),
            BACK => self.rewind.go_back(ui),
            MUTE => ui.toggle_sound(),
            VOWS => self.page = Page::Oaths(Oaths::default()),
            PAUSE | MAP if was_riding => self.halt(Page::Chronicle),
            MAP if matches!(self.page, Page::Paused) => self.page = Page::Chronicle,
            MAP => self.page = Page::Paused,
            PAUSE | GO_ON => self.ride(game, ui),
            DROP if game.world.knight.holding.is_some() => ui.play("drop"),
            STOP => self.riding.stop(game, ui),
            _ => {
                // A key that was already held down when the clocks stopped must not start them.
                if let Some(heading) = heading_of(action)
                    && self.riding.press(game, heading, was_riding, ui)
                    && !was_riding
                {
                    self.ride(game, ui);
                }
            }
        }
    }
}

fn answer_yes(game: &Galahad, question: Question, ui: &mut Ui) {
    match question {
        Question::Start => ui.play("start"),
        Question::Select => ui.play("select"),
        Question::Declare => ui.play("declare"),
        Question::Yield => ui.play("yield"),
        Question::Reset => ui.request(game.reset()),
    }
}
