//! The game's own screen: keys become moves, and moves become motion.

use diskette_shared::{Action, Canvas, Event, Keys, Moved, Screen, Ui, widgets::Scroll};

use super::{
    actions::{
        AGAIN, BACK, BOOK, EXPORT_SVG, EXPORT_TEXT, JOURNAL, NEXT, OTHER_CAST, THROW, THROW_ALL,
        ZOOM,
    },
    annex::Annex,
    motion::{Kind, Motion},
    question::Question,
    scene::Scene,
    sounds,
    zoom::Zoom,
};
use crate::{
    RuneCaster,
    rules::{Casting, Stage},
    words::Reading,
};

/// The cloth and what lies beside it.
pub struct Table {
    reading: Reading,
    scroll: Scroll,
    zoom: Zoom,
    motion: Option<Motion>,
    /// How many stones have been heard to leave the bag.
    heard: usize,
    question: Question,
    annex: Annex,
}

impl Screen<RuneCaster> for Table {
    fn new(game: &RuneCaster) -> Self {
        Self {
            reading: Reading::of(game.casting.cast()),
            scroll: Scroll::default(),
            zoom: Zoom::default(),
            motion: None,
            heard: game.casting.on_cloth().len(),
            question: Question::of(game.casting.cast()),
            annex: Annex::Closed,
        }
    }

    fn keys(&self, RuneCaster { casting }: &RuneCaster, keys: &mut Keys) {
        if self.annex.is_open() {
            return self.annex.keys(keys);
        }
        match casting.stage() {
            Stage::Chosen => return self.question.keys(keys),
            Stage::Throwing => keys.offer(THROW).offer(THROW_ALL),
            Stage::Fallen if self.motion.is_some() => keys.offer_as(NEXT, "hurry"),
            Stage::Fallen => keys.offer_as(NEXT, "read"),
            Stage::Reading(_) if self.scroll.has_more() => keys.offer_as(NEXT, "more"),
            Stage::Reading(_) if casting.page() == casting.size() => keys.offer_as(NEXT, "sum up"),
            Stage::Reading(_) => keys.offer(NEXT),
            Stage::Closing if self.scroll.has_more() => keys.quietly(&[NEXT]),
            Stage::Closing => keys,
        };
        if casting.page() > 1 {
            keys.offer(BACK);
        }
        self.zoom.keys(casting, keys);
        if casting.is_finished() {
            keys.offer_as(AGAIN, "again").offer_as(OTHER_CAST, "other casts");
            keys.offer_as(EXPORT_TEXT, "text").offer_as(EXPORT_SVG, "SVG");
            keys.offer(JOURNAL).offer(BOOK);
        } else {
            keys.offer(BOOK).offer(JOURNAL).offer_as(OTHER_CAST, "other casts");
        }
    }

    fn handle(&mut self, RuneCaster { casting }: &RuneCaster, event: Event, ui: &mut Ui) {
        match event {
            Event::Opened if casting.stage() == Stage::Chosen => ui.sound(sounds::RATTLE),
            Event::Wake => {
                self.motion = self.motion.and_then(|motion| motion.go_on(ui));
                self.sound_throws(casting, ui);
            }
            _ if self.annex.is_open() => self.annex.handle(&event, ui),
            Event::Action(action @ (OTHER_CAST | BOOK | JOURNAL)) => self.act(casting, action, ui),
            _ if casting.stage() == Stage::Chosen => {
                self.question.handle(casting.cast(), &event, ui)
            }
            Event::Released(_) => {}
            _ => {
                // Any key ends an animation, and then does what it always does. But the key that
                // hurries the last stone down must not also whisk the player into the reading.
                let hurried = self.motion.take().is_some() && casting.stage() == Stage::Fallen;
                match event {
                    Event::Action(NEXT) if hurried => {}
                    Event::Action(action) => self.act(casting, action, ui),
                    Event::Picked(page) if page != casting.page() => {
                        ui.play(format!("read {page}"));
                    }
                    _ => _ = self.scroll.handle(&event),
                }
            }
        }
    }

    fn moved(
        &mut self,
        RuneCaster { casting }: &RuneCaster,
        moved: &Moved<RuneCaster>,
        ui: &mut Ui,
    ) {
        let before = &moved.before().casting;
        let (first, count) = (before.on_cloth().len(), before.in_hand() - casting.in_hand());
        self.question.moved(casting.cast(), ui);
        if casting.cast() != before.cast() {
            self.reading = Reading::of(casting.cast());
        }
        if count > 0 {
            (self.motion, self.heard) = (Motion::begin(Kind::Throw { first, count }, ui), first);
            self.sound_throws(casting, ui);
            if self.motion.is_none() {
                ui.sound(sounds::CLACK);
            }
        } else if casting.page() != before.page() {
            (self.scroll, self.motion) = (Scroll::default(), None);
            if let Stage::Reading(place) = casting.stage() {
                let stone = self.reading.passages[place].stone;
                self.motion = Motion::begin(Kind::Lift { hidden: !before.shows(stone) }, ui);
                ui.sound(sounds::omen(stone.meaning().omen));
            } else {
                ui.sound(sounds::CLOSING);
            }
        }
    }

    fn draw(&mut self, RuneCaster { casting }: &RuneCaster, canvas: &mut Canvas) {
        if self.annex.is_open() {
            return self.annex.draw(canvas);
        }
        let (reading, question) = (&self.reading, Some(&self.question));
        let scene = Scene { casting, reading, motion: self.motion, question, note: None };
        scene.draw(canvas, &mut self.scroll, &mut self.zoom);
    }
}

impl Table {
    fn act(&mut self, casting: &Casting, action: Action, ui: &mut Ui) {
        match action {
            THROW => ui.play("throw"),
            THROW_ALL => ui.play("throw all"),
            NEXT if self.scroll.has_more() => self.scroll.page_down(),
            NEXT => ui.play("next"),
            BACK => ui.play("back"),
            ZOOM => self.zoom.toggle(),
            AGAIN => ui.play("again"),
            EXPORT_TEXT => ui.play("export text"),
            EXPORT_SVG => ui.play("export svg"),
            OTHER_CAST => ui.open_lobby(),
            BOOK => {
                let open =
                    casting.page().checked_sub(1).and_then(|at| self.reading.passages.get(at));
                self.annex = Annex::book(open.map(|passage| passage.stone.rune));
            }
            JOURNAL => self.annex = Annex::journal(ui),
            _ => {}
        }
    }

    /// Plays the sound of each stone that has left the bag since the last frame.
    fn sound_throws(&mut self, casting: &Casting, ui: &mut Ui) {
        let Some(motion) = self.motion.filter(|it| matches!(it.kind, Kind::Throw { .. })) else {
            return;
        };
        while self.heard < casting.on_cloth().len() && motion.tumbled(self.heard, ui.now()) >= 0.0 {
            self.heard += 1;
            ui.sound(sounds::TUMBLE);
        }
    }
}
