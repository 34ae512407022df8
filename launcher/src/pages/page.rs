//! What a page is, and what it can answer.

use std::time::Duration;

use diskette_shared::{
    Action, Canvas, Event, Import, Key, Keys,
    engine::{
        Chrome, Controls, DynGame, Input, KeyNeeds, RoutedInput, Stage, Task,
        global_keys::{self, GlobalKey},
    },
    ratatui::{buffer::Buffer, layout::Position},
};

use super::{help, sound};
use crate::{context::Context, driver::Offer, failure::Failure};

/// What becomes of the stack. A failure is shown as a warning, and the page stays.
pub type Answer = Result<Step, Failure>;

pub enum Step {
    Stay,
    Push(Box<dyn Page>),
    Replace(Box<dyn Page>),
    Pop(Reply),
}

impl Step {
    pub fn push(page: impl Page + 'static) -> Self {
        Self::Push(Box::new(page))
    }
}

/// What a page that closes tells the one beneath it.
pub enum Reply {
    /// Nothing: the player backed out.
    None,
    /// The work that it asked about has been done.
    Done,
    Key(GlobalKey),
    Task(Task),
    File(Import),
    Seek(u64),
    /// A yes to making this move.
    Move(String),
}

/// One page or box. Only the one on top hears input and time.
///
/// The launcher's own pages give [`keys`](Self::keys), [`handle`](Self::handle) and
/// [`paint`](Self::paint), and share one set of controls. A page that shows a game's screen has the
/// game's controls, and replaces [`input`](Self::input) and [`draw`](Self::draw).
pub trait Page {
    /// Whether it is a box over the page beneath.
    fn floats(&self) -> bool {
        false
    }

    /// Whether the mouse should be left to the terminal, so that the page's text can be selected.
    fn is_for_selecting(&self) -> bool {
        false
    }

    /// The game whose screen it shows. Boxes over it take its colours, and a panic is laid to it.
    fn game(&self) -> Option<DynGame> {
        None
    }

    /// The stage that that screen is on.
    fn stage(&self) -> Option<&Stage> {
        None
    }

    /// The name of the slot that its game is saved in.
    fn slot(&self) -> Option<String> {
        None
    }

    /// What the help calls it.
    fn name(&self) -> &'static str {
        "On this page"
    }

    /// What the help says of it, after its keys.
    fn about(&self) -> &'static str {
        "Every move is saved as you make it, so leave whenever you like. A new game never replaces an old one."
    }

    /// Offers the keys that work now.
    fn keys(&self, _: &mut Keys, _: &Context) {}

    /// The launcher's keys at the right of the bottom line.
    fn tail(&self) -> &'static [(Action, &'static str)] {
        &[(global_keys::HELP, "help"), (global_keys::LEAVE, "close")]
    }

    fn handle(&mut self, _: Event, _: &mut Context) -> Answer {
        Ok(Step::Stay)
    }

    /// Answers one of the launcher's own keys.
    fn press(&mut self, key: GlobalKey, context: &mut Context) -> Answer {
        Ok(usual_press(self, key, context))
    }

    /// Answers text that is pasted while no prompt is open.
    fn paste(&mut self, _: &str, _: &mut Context) -> Answer {
        Ok(Step::Stay)
    }

    fn paint(&mut self, _: &mut Canvas, _: &Context) {}

    /// The page is on top again: one above it has closed, or the player has been away.
    fn activate(&mut self, _: Reply, _: &mut Context) -> Answer {
        Ok(Step::Stay)
    }

    /// When [`tick`](Self::tick) is due.
    fn deadline(&self, _: &Context) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _: &mut Context) -> Answer {
        Ok(Step::Stay)
    }

    /// Stores what must outlive the page. It is called however the page ends, except by a panic.
    fn close(self: Box<Self>, _: &mut Context) {}

    fn needs(&self, context: &Context) -> KeyNeeds {
        KeyNeeds::of(&keys_of(self, context))
    }

    fn offers(&self, controls: &Controls, context: &Context) -> Vec<Offer> {
        offers_of(controls, &keys_of(self, context), self.tail())
    }

    fn input(&mut self, input: Input, controls: &mut Controls, context: &mut Context) -> Answer {
        match controls.route(input, &keys_of(self, context)) {
            Some(RoutedInput::Screen(Event::Released(_))) | None => Ok(Step::Stay),
            Some(RoutedInput::Screen(event)) => self.handle(event, context),
            Some(RoutedInput::Global(key)) => self.press(key, context),
        }
    }

    /// Draws the whole page, and returns where the cursor should stand.
    fn draw(
        &mut self,
        buffer: &mut Buffer,
        controls: &mut Controls,
        context: &Context,
    ) -> Option<Position> {
        let keys = keys_of(self, context);
        let chrome = Chrome { floats: self.floats(), ..Chrome::new(&keys, self.tail()) };
        controls.draw(buffer, chrome, |canvas| self.paint(canvas, context))
    }
}

pub fn keys_of(page: &(impl Page + ?Sized), context: &Context) -> Keys {
    let mut keys = Keys::default();
    page.keys(&mut keys, context);
    keys
}

/// A page's keys, and then the launcher's.
pub fn offers_of(controls: &Controls, keys: &Keys, tail: &[(Action, &str)]) -> Vec<Offer> {
    let offer =
        |key: Option<Key>, label| Offer { label, input: key.map(Into::into), is_general: false };
    let buttons = controls.keymap.buttons(keys).into_iter();
    let mut offers: Vec<_> = buttons.map(|(key, label)| offer(key, label)).collect();
    for &(action, label) in tail {
        let key = controls.global.keys(action).next();
        offers.extend(key.map(|key| offer(Some(key), label.to_owned()).general()));
    }
    offers
}

/// What the launcher's own keys do on most pages.
pub fn usual_press(page: &(impl Page + ?Sized), key: GlobalKey, context: &mut Context) -> Step {
    match key {
        GlobalKey::Leave => Step::Pop(Reply::None),
        GlobalKey::Help => {
            Step::push(help::launcher(context, page.name(), page.about(), &keys_of(page, context)))
        }
        GlobalKey::Sound => {
            sound::toggle(context);
            Step::Stay
        }
        GlobalKey::Undo
        | GlobalKey::Redo
        | GlobalKey::Share
        | GlobalKey::Next
        | GlobalKey::Pause => Step::Stay,
    }
}

/// The row that a digit names.
pub fn digit(key: Key) -> Option<usize> {
    (key.typed()?.to_digit(10)? as usize).checked_sub(1)
}
