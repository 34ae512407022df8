//! The pages that are open: who hears what, and the picture that they make together.

use std::time::Duration;

use diskette_shared::{
    Event, Keystroke, Palette, Stroke,
    engine::{self, Controls, DynGame, KeyNeeds, global_keys},
    ratatui::{
        buffer::Buffer,
        layout::{Position, Rect},
    },
};

use super::{
    held_key::HeldKey,
    notice::Notices,
    page::{Answer, Page, Reply, Step},
};
use crate::{
    config::{GLOBAL_KEYS, MENU_KEYS},
    context::Context,
    driver::{FinePicture, Offer, Playing},
    failure::Failure,
    input::Input,
    theme::ColourMapper,
};

const PALETTE: Palette = Palette::new(0x0e1020, 0xd4d6e4)
    .dim(0x8a8fae)
    .title(0xffcf5c)
    .accent(0x62d0f0)
    .border(0x4a5080);

/// The pages are drawn after every input, into a buffer that starts at 0,0. So each click meets the
/// picture that the input before it made, and rendering is only a copy.
pub struct Stack {
    pages: Vec<Box<dyn Page>>,
    /// Those of the launcher's own pages.
    controls: Controls,
    notices: Notices,
    held_key: HeldKey,
    /// How often another page has come to the top.
    changes: u64,
    picture: Buffer,
    cursor: Option<Position>,
    needs: KeyNeeds,
    /// Where in the driver's buffer the picture was last put.
    origin: Position,
    /// The failure that took the last page with it.
    crash: Option<Failure>,
}

impl Stack {
    pub fn new(context: &Context, pages: Vec<Box<dyn Page>>) -> Self {
        let look = context.mapper().look(PALETTE.into());
        let keymap = context.config.keymap(MENU_KEYS);
        Self {
            pages,
            controls: Controls::new(look, keymap, context.config.keymap(GLOBAL_KEYS)),
            notices: Notices::default(),
            held_key: HeldKey::default(),
            changes: 0,
            picture: Buffer::default(),
            cursor: None,
            needs: KeyNeeds::default(),
            origin: Position::ORIGIN,
            crash: None,
        }
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) {
        if input.is_ctrl('z') || input.is_ctrl('l') {
            // Suspending and repainting are the driver's, and no page may take their keys.
            return;
        }
        if let Input::Key(keystroke) = input
            && self.held_key.holds_back(keystroke, context.now().elapsed())
        {
            return;
        }
        self.let_held_key_act(context);
        match input {
            Input::Key(keystroke) => return self.press(keystroke, context),
            Input::Paste(text) if !self.needs.typing => {
                self.call(context, |page, _, context| page.paste(&text, context))
            }
            Input::Paste(text) => self.pass_on(engine::Input::Paste(text), context),
            Input::Scroll(notches) => self.pass_on(engine::Input::Scroll(notches), context),
            Input::Click(at) => {
                if Rect::from((self.origin, context.size)).contains(at) {
                    let at = Position::new(at.x - self.origin.x, at.y - self.origin.y);
                    self.pass_on(engine::Input::Click(at), context);
                }
            }
            Input::FocusLost => {
                self.call(context, |page, _, context| page.handle(Event::Interrupted, context))
            }
            Input::File(file) => {
                self.call(context, |page, _, context| page.handle(Event::File(file), context))
            }
            Input::Resumed | Input::ProgramEnded(Ok(())) => self.activate(Reply::None, context),
            Input::ProgramEnded(Err(why)) => context.warn(why),
            Input::Line(_) => {}
        }
        self.draw(context);
    }

    fn let_held_key_act(&mut self, context: &mut Context) {
        if let Some(keystroke) = self.held_key.stop() {
            self.press(keystroke, context);
        }
    }

    fn press(&mut self, keystroke: Keystroke, context: &mut Context) {
        let before = (self.changes, self.needs.overlay);
        let is_release = keystroke.stroke() == Stroke::Release;
        context.hears_releases |= is_release;
        self.pass_on(engine::Input::Key(keystroke), context);
        self.draw(context);
        if is_release {
            self.held_key.stop();
        } else if before != (self.changes, self.needs.overlay) {
            self.held_key.watch(keystroke.key(), context.now().elapsed());
        }
    }

    /// While there is too little room, only a key to leave does anything.
    fn pass_on(&mut self, input: engine::Input, context: &mut Context) {
        let pressed = match input {
            engine::Input::Key(keystroke) if keystroke.stroke() != Stroke::Release => {
                Some(keystroke.key())
            }
            _ => None,
        };
        let leaves = self.controls.global.keys(global_keys::LEAVE).any(|key| Some(key) == pressed);
        if !context.has_room() && !leaves {
            return;
        }
        if pressed.is_some() || !matches!(input, engine::Input::Key(_)) {
            self.notices.sweep(context.now().elapsed());
        }
        self.call(context, |page, controls, context| page.input(input, controls, context));
    }

    pub fn tick(&mut self, context: &mut Context) {
        if self.held_key.deadline().is_some_and(|at| at <= context.now().elapsed()) {
            self.let_held_key_act(context);
        }
        context.check_on_saving();
        if context.has_room() {
            self.call(context, |page, _, context| page.tick(context));
        }
        self.draw(context);
    }

    pub fn deadline(&self, context: &Context) -> Option<Duration> {
        let page = if context.has_room() { self.pages.last()?.deadline(context) } else { None };
        page.into_iter().chain(self.held_key.deadline()).min()
    }

    fn activate(&mut self, reply: Reply, context: &mut Context) {
        self.call(context, |page, _, context| page.activate(reply, context));
    }

    /// Asks something of the top page, and does as it answers.
    fn call(
        &mut self,
        context: &mut Context,
        ask: impl FnOnce(&mut dyn Page, &mut Controls, &mut Context) -> Answer,
    ) {
        let culprit = self.culprit(context);
        let Some(page) = self.pages.last_mut() else { return };
        let answer =
            context.guard().catch(culprit, || ask(page.as_mut(), &mut self.controls, context));
        match answer {
            Ok(Ok(step)) => self.take(step, context),
            Ok(Err(failure)) => context.warn(failure),
            Err(panic) => self.recover(panic, context),
        }
    }

    fn take(&mut self, step: Step, context: &mut Context) {
        match step {
            Step::Stay => return,
            Step::Push(page) => self.pages.push(page),
            Step::Replace(page) => {
                self.close_top(context);
                self.pages.push(page);
            }
            Step::Pop(reply) => {
                self.close_top(context);
                self.activate(reply, context);
            }
        }
        self.changes += 1;
    }

    fn close_top(&mut self, context: &mut Context) {
        let culprit = self.culprit(context);
        if let Some(page) = self.pages.pop()
            && let Err(panic) = context.guard().catch(culprit, || page.close(context))
        {
            context.warn(panic);
        }
    }

    /// Drops the game that has panicked, and the boxes over it, without saving what it holds now.
    fn recover(&mut self, panic: Failure, context: &mut Context) {
        let game = self.pages.iter().rposition(|page| page.game().is_some());
        self.pages.truncate(game.unwrap_or(self.pages.len().saturating_sub(1)));
        self.changes += 1;
        if self.pages.is_empty() {
            self.crash = Some(panic);
            return;
        }
        context.warn(panic);
        self.activate(Reply::None, context);
    }

    fn game(&self) -> Option<DynGame> {
        self.pages.iter().rev().find_map(|page| page.game())
    }

    fn culprit(&self, context: &Context) -> &'static str {
        self.game().map_or(context.catalogue.title, DynGame::title)
    }

    fn draw(&mut self, context: &mut Context) {
        context.check_on_saving();
        self.picture.resize(Rect::from((Position::ORIGIN, context.size)));
        while let Err(panic) =
            context.guard().catch(self.culprit(context), || self.draw_pages(context))
        {
            self.recover(panic, context);
        }
        if self.pages.is_empty() {
            return;
        }
        self.notices.collect(context);
        if context.has_room() {
            self.controls.draw_over(&mut self.picture, |canvas| self.notices.draw(canvas));
        }
    }

    /// Draws the highest whole page, and over it the box on top, if there is one.
    fn draw_pages(&mut self, context: &Context) {
        let palette = self.game().map_or(PALETTE, |game| game.info.get_palette());
        self.controls.look = context.mapper().look(palette.into());
        let Some((top, beneath)) = self.pages.split_last_mut() else { return };
        if top.floats()
            && let Some(page) = beneath.iter_mut().rfind(|page| !page.floats())
        {
            page.draw(&mut self.picture, &mut self.controls, context);
        }
        self.cursor = top.draw(&mut self.picture, &mut self.controls, context);
        self.needs = top.needs(context);
    }

    /// Brings the picture up to date for a driver that will show it in `area`.
    pub fn fit(&mut self, area: Rect, context: &mut Context) {
        let had_room = context.has_room();
        context.size = context.environment.clamp(area.as_size());
        if !had_room && context.has_room() {
            self.activate(Reply::None, context);
        }
        if self.picture.area.as_size() != context.size || !context.notices.is_empty() {
            self.draw(context);
        }
        self.origin = area.as_position();
    }

    /// The picture as the pages drew it, and the cursor's place in it.
    pub fn picture(&self) -> (&Buffer, Option<Position>) {
        (&self.picture, self.cursor)
    }

    /// What the top page needs of the keyboard.
    pub fn needs(&self) -> KeyNeeds {
        self.needs
    }

    pub fn offers(&self, context: &Context) -> Vec<Offer> {
        self.pages.last().map(|page| page.offers(&self.controls, context)).unwrap_or_default()
    }

    pub fn playing(&self) -> Option<Playing> {
        let mut pages = self.pages.iter().rev();
        pages.find_map(|page| Some(Playing { game: page.game()?.id(), slot: page.slot() }))
    }

    pub fn fine_picture(&self, context: &Context) -> FinePicture {
        let stage = self.pages.iter().rfind(|page| !page.floats()).and_then(|page| page.stage());
        let lines = stage.map_or(&[][..], |stage| &stage.controls.lines);
        if lines.is_empty() {
            return FinePicture::default();
        }
        let shows = |at| Some((at, ColourMapper::opacity(&self.picture[at])?));
        FinePicture {
            lines: lines.iter().map(|&(line, ink)| (line, context.mapper().colour(ink))).collect(),
            cells: self.picture.area.positions().filter_map(shows).collect(),
        }
    }

    pub fn is_for_selecting(&self) -> bool {
        self.pages.last().is_some_and(|page| page.is_for_selecting())
    }

    /// How the session has ended, if the last page has gone.
    pub fn take_ending(&mut self) -> Option<Result<(), Failure>> {
        if !self.pages.is_empty() {
            return None;
        }
        Some(self.crash.take().map_or(Ok(()), Err))
    }

    pub fn close(mut self, context: &mut Context) {
        while !self.pages.is_empty() {
            self.close_top(context);
        }
    }
}
