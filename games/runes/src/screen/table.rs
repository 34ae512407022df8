//! The game's own screen: keys become moves, and moves become motion.

use diskette_shared::{Action, Canvas, Event, Keys, Moved, Role, Screen, Ui, widgets::Prompt};

use super::{
    actions::{
        AGAIN, ASK, BACK, BOOK, EXPORT_SVG, EXPORT_TEXT, JOURNAL, NEXT, OTHER_CAST, THROW,
        THROW_ALL,
    },
    annex::Annex,
    layout::below,
    motion::{Kind, Motion},
    prose::Scroll,
    scene::Scene,
    sounds,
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
    motion: Option<Motion>,
    /// How many stones have been heard to leave the bag.
    heard: usize,
    /// The question being typed, and why it was last refused.
    asking: Option<(Prompt, Option<String>)>,
    annex: Annex,
}

impl Screen<RuneCaster> for Table {
    fn new(game: &RuneCaster) -> Self {
        Self {
            reading: Reading::of(game.casting.cast()),
            scroll: Scroll::default(),
            motion: None,
            heard: game.casting.on_cloth().len(),
            asking: None,
            annex: Annex::Closed,
        }
    }

    fn keys(&self, RuneCaster { casting }: &RuneCaster, keys: &mut Keys) {
        if self.annex.is_open() {
            return self.annex.keys(keys);
        }
        if self.asking.is_some() {
            keys.typing().overlay().hint("Enter", "ask");
            return;
        }
        let stage = casting.stage();
        match stage {
            Stage::Chosen => keys.offer(THROW).offer(THROW_ALL).offer(ASK),
            Stage::Throwing => keys.offer(THROW).offer(THROW_ALL),
            Stage::Fallen if self.motion.is_some() => keys.offer_as(NEXT, "hurry"),
            Stage::Fallen => keys.offer_as(NEXT, "read"),
            Stage::Reading(_) if casting.page() == casting.size() => keys.offer_as(NEXT, "sum up"),
            Stage::Reading(_) => keys.offer(NEXT),
            Stage::Closing if self.scroll.has_more() => keys.quietly(&[NEXT]),
            Stage::Closing => keys,
        };
        if casting.page() > 1 {
            keys.offer(BACK);
        }
        if casting.is_finished() {
            keys.offer_as(AGAIN, "again").offer_as(OTHER_CAST, "other casts");
            keys.offer_as(EXPORT_TEXT, "text").offer_as(EXPORT_SVG, "SVG");
            keys.offer(JOURNAL).offer(BOOK);
        } else {
            keys.offer(BOOK).offer(JOURNAL).offer_as(OTHER_CAST, "other casts");
        }
    }

    fn handle(&mut self, RuneCaster { casting }: &RuneCaster, event: Event, ui: &mut Ui) {
        let letter = begins_a_question(&event, ui).filter(|_| casting.stage() == Stage::Chosen);
        match event {
            Event::Opened if casting.stage() == Stage::Chosen => ui.sound(sounds::RATTLE),
            Event::Wake => {
                self.motion = self.motion.and_then(|motion| motion.go_on(ui));
                self.sound_throws(casting, ui);
            }
            _ if self.annex.is_open() => self.annex.handle(&event, ui),
            _ if self.asking.is_some() => self.type_question(casting, &event, ui),
            Event::Released(_) => {}
            _ if letter.is_some() => {
                self.asking = letter.map(|it| (Prompt::holding(&it.to_string()), None));
            }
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
                    _ => self.scroll.handle(&event),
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
        self.asking = None;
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
        Scene { casting, reading: &self.reading, motion: self.motion }
            .draw(canvas, &mut self.scroll);
        if let Some((prompt, refusal)) = &self.asking {
            let inside = canvas.popup(70, 7, "What would you know?");
            prompt.draw(canvas, below(inside, 1), "> ");
            let hint = ("Your question is kept with the cast.", Role::Dim);
            canvas.row(inside, 3, &[refusal.as_deref().map_or(hint, |why| (why, Role::Bad))]);
        }
    }
}

/// The first letter of a question that the player has simply started to type: a capital, or one
/// that is no shortcut. Otherwise the spaces in it would throw the stones.
fn begins_a_question(event: &Event, ui: &Ui) -> Option<char> {
    let letter = ui.key()?.typed().filter(|letter| letter.is_alphabetic())?;
    (letter.is_uppercase() || matches!(event, Event::Key(_))).then_some(letter)
}

impl Table {
    fn act(&mut self, casting: &Casting, action: Action, ui: &mut Ui) {
        match action {
            THROW => ui.play("throw"),
            THROW_ALL => ui.play("throw all"),
            NEXT if self.scroll.has_more() => self.scroll.page_down(),
            NEXT => ui.play("next"),
            BACK => ui.play("back"),
            AGAIN => ui.play("again"),
            EXPORT_TEXT => ui.play("export text"),
            EXPORT_SVG => ui.play("export svg"),
            OTHER_CAST => ui.open_lobby(),
            ASK => {
                let question = casting.cast().question.as_deref().unwrap_or_default();
                self.asking = Some((Prompt::holding(question), None));
            }
            BOOK => {
                let open =
                    casting.page().checked_sub(1).and_then(|at| self.reading.passages.get(at));
                self.annex = Annex::book(open.map(|passage| passage.stone.rune));
            }
            JOURNAL => self.annex = Annex::journal(ui),
            _ => {}
        }
    }

    fn type_question(&mut self, casting: &Casting, event: &Event, ui: &mut Ui) {
        let Some((prompt, refusal)) = &mut self.asking else { return };
        if let Event::Refused(why) = event {
            *refusal = Some(why.to_string());
        }
        match prompt.handle(event) {
            Some(typed) if typed != casting.cast().question.as_deref().unwrap_or_default() => {
                // The prompt stays open until the move is accepted, so a refusal loses no typing.
                prompt.set(&typed);
                ui.play(format!("ask {typed}"));
            }
            Some(_) => self.asking = None,
            None if *event == Event::Escape => self.asking = None,
            None => {}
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
