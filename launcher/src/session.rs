//! One player's time with the launcher, driven by any program.

use std::{any::Any, time::Duration};

use diskette_shared::ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use crate::{
    codes::Opened,
    context::Context,
    driver::{FinePicture, Offer, Playing},
    effect::Effect,
    environment::Interface,
    failure::Failure,
    input::Input,
    lines::Lines,
    pages::{self, Page, Stack},
    start::Start,
    time::Now,
};

/// The menu, the games and their saves, with no loop, clock or terminal of its own.
///
/// Input and time go in; a picture and [effects](Effect) come out. Get one from
/// [`Launcher::session`](crate::Launcher::session), and then, until it [quits](Effect::Quit):
///
/// 1. [`render`](Self::render) it, and carry out its [`effects`](Self::effects);
/// 2. sleep until there is input, or until its [`deadline`](Self::deadline);
/// 3. give it the input with [`handle`](Self::handle), or else call [`tick`](Self::tick).
///
/// ```
/// use std::time::Duration;
///
/// use diskette::{
///     Effect, Environment, Key, Launcher, MemoryStorage, Now, Start,
///     ratatui::{buffer::Buffer, layout::Rect},
/// };
///
/// let now = Now::new(Duration::ZERO, Duration::from_secs(500_000_000));
/// let launcher = Launcher::new("my-disk", "My Disk");
/// let mut session = launcher.session(Start::menu(), MemoryStorage::new(), Environment::new(1), now)?;
///
/// let mut buffer = Buffer::empty(Rect::new(0, 0, 120, 40));
/// session.render(Rect::new(30, 10, 80, 24), &mut buffer);
/// let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
/// assert!(text.contains("My Disk"));
///
/// session.handle("q".parse::<Key>()?.into(), now);
/// assert_eq!(session.effects(), [Effect::Quit(Ok(()))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A session stays on the thread that made it, and shares nothing with any other but its storage.
/// It catches a game's panic, though the process's panic hook sees that first. Dropping it saves.
pub struct Session {
    pub(crate) context: Context,
    /// There is none once the session has ended.
    front: Option<Front>,
    /// Keeps alive the thread that calls the autosaver, if one does.
    pub(crate) saving_thread: Option<Box<dyn Any>>,
    /// The autosaver rests until then.
    next_write: Duration,
}

enum Front {
    Screen(Box<Stack>),
    Lines(Box<Lines>),
}

impl Front {
    fn open(
        context: &mut Context,
        opened: Option<Opened>,
        has_menu: bool,
    ) -> Result<Self, Failure> {
        if context.environment.interface != Interface::Screen {
            return Ok(Self::Lines(Box::new(Lines::open(context, opened, has_menu)?)));
        }
        let mut open = Vec::new();
        if has_menu || opened.is_none() {
            open.push(pages::menu(context));
        }
        if let Some(opened) = opened {
            open.push(pages::showing(context, opened)?);
        }
        Ok(Self::Screen(Box::new(Stack::new(context, open))))
    }
}

impl Session {
    pub(crate) fn open(mut context: Context, start: Start) -> Result<Self, Failure> {
        let has_menu = start.has_menu;
        let front =
            start.open(&mut context).and_then(|opened| Front::open(&mut context, opened, has_menu));
        let front = front.or_else(|failure| {
            if !has_menu {
                return Err(failure);
            }
            context.warn(failure);
            Front::open(&mut context, None, true)
        });
        match front {
            Ok(front) => Ok(Self::of(context, front)),
            Err(failure) => Err(with_notices(&context, failure)),
        }
    }

    /// A session on the screen that ends with this page.
    pub(crate) fn showing(context: Context, page: Box<dyn Page>) -> Self {
        let front = Front::Screen(Box::new(Stack::new(&context, vec![page])));
        Self::of(context, front)
    }

    fn of(context: Context, front: Front) -> Self {
        let mut session =
            Self { context, front: Some(front), saving_thread: None, next_write: Duration::ZERO };
        session.end_if_over();
        session
    }

    /// Answers one input, which came at `now`.
    pub fn handle(&mut self, input: Input, now: Now) {
        self.context.set_now(now);
        if input.is_ctrl('c') {
            return self.close(now);
        }
        match &mut self.front {
            Some(Front::Screen(stack)) => stack.handle(input, &mut self.context),
            Some(Front::Lines(lines)) => lines.handle(input, &mut self.context),
            None => {}
        }
        self.end_if_over();
    }

    /// Lets time pass: animations move on, and moves are saved. It is never wrong to call it early.
    pub fn tick(&mut self, now: Now) {
        self.context.set_now(now);
        if self.write_deadline().is_some_and(|at| at <= now.elapsed()) {
            let rest = self.context.autosaver.write_pending().rest;
            self.next_write = now.elapsed() + rest.unwrap_or_default();
        }
        match &mut self.front {
            Some(Front::Screen(stack)) => stack.tick(&mut self.context),
            Some(Front::Lines(_)) => Lines::pass_on_news(&mut self.context),
            None => {}
        }
        self.end_if_over();
    }

    /// When [`tick`](Self::tick) is next due, on the clock of [`Now::elapsed`]. It may be past
    /// already. With none, nothing will happen until there is input.
    pub fn deadline(&self) -> Option<Duration> {
        let page = self.stack().and_then(|stack| stack.deadline(&self.context));
        page.into_iter().chain(self.write_deadline()).min()
    }

    fn write_deadline(&self) -> Option<Duration> {
        let is_ours = self.front.is_some() && self.saving_thread.is_none();
        if is_ours && self.context.autosaver.has_pending() { Some(self.next_write) } else { None }
    }

    /// Draws into `area` of `buffer` and nowhere else, and returns where the cursor should stand if
    /// it should show. An area of another size than the last is how a session learns of a resize.
    /// Below 60x20 it asks for room, and its games' clocks stop. The line modes draw nothing.
    pub fn render(&mut self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let area = area.intersection(buffer.area);
        self.fit(area);
        let (picture, cursor) = self.picture()?;
        self.context.mapper().copy(picture, buffer, area.as_position());
        cursor.map(|at| Position::new(at.x + area.x, at.y + area.y))
    }

    /// These two are [`render`](Self::render) without its copy, for a driver that maps the colours itself.
    pub(crate) fn fit(&mut self, area: Rect) {
        if let Some(Front::Screen(stack)) = &mut self.front {
            stack.fit(area, &mut self.context);
        }
        self.end_if_over();
    }

    pub(crate) fn picture(&self) -> Option<(&Buffer, Option<Position>)> {
        self.stack().map(Stack::picture)
    }

    /// Takes what the session has asked for since the last call, in order.
    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    /// The lines that belong over what [`render`](Self::render) has just drawn.
    pub fn fine_picture(&self) -> FinePicture {
        self.stack().map(|stack| stack.fine_picture(&self.context)).unwrap_or_default()
    }

    /// What the player can do now, most useful first: keys on a screen, and lines in a line mode.
    pub fn offers(&self) -> Vec<Offer> {
        self.ask_the_front(|front| match front {
            Front::Screen(stack) => stack.offers(&self.context),
            Front::Lines(lines) => lines.offers(&self.context),
        })
    }

    /// In a line mode, the game's [board or map](crate::Game::sketch), which may be empty.
    pub fn sketch(&self) -> String {
        self.ask_the_front(|front| match front {
            Front::Screen(_) => String::new(),
            Front::Lines(lines) => lines.sketch(),
        })
    }

    /// The game that is on show, or beneath the box that is.
    pub fn playing(&self) -> Option<Playing> {
        self.ask_the_front(|front| match front {
            Front::Screen(stack) => stack.playing(),
            Front::Lines(lines) => lines.playing(),
        })
    }

    /// A game that panics here has nothing to say, and is stopped at its next move or picture.
    fn ask_the_front<T: Default>(&self, ask: impl FnOnce(&Front) -> T) -> T {
        let answer = self.context.guard().catch("", || self.front.as_ref().map(ask));
        answer.ok().flatten().unwrap_or_default()
    }

    /// Tells the player something, as the session tells of its own troubles.
    pub fn warn(&mut self, warning: &str) {
        self.context.warn(warning);
        if self.stack().is_none() {
            self.context.pass_on_notices();
        }
    }

    /// Whether a prompt is open, so that every character is text and none is a shortcut.
    pub fn is_typing(&self) -> bool {
        self.stack().is_some_and(|stack| stack.needs().typing)
    }

    /// Whether the present screen has a use for keys' releases.
    pub fn wants_releases(&self) -> bool {
        self.stack().is_some_and(|stack| stack.needs().releases)
    }

    /// Whether the player's settings ask for clicks and the wheel, and the page is not one whose
    /// text is there to be selected.
    pub fn wants_mouse(&self) -> bool {
        self.context.config.mouse && !self.stack().is_some_and(Stack::is_for_selecting)
    }

    /// Writes and syncs every move made so far, as before being suspended. An error says why some
    /// are not safe yet; the session keeps them, and keeps trying.
    pub fn flush(&mut self, now: Now) -> Result<(), Failure> {
        self.tick(now);
        self.context.autosaver.flush();
        self.context.autosaver.trouble().map_or(Ok(()), |why| Err(why.into()))
    }

    /// Saves and ends the session, as Ctrl-C does.
    pub fn close(&mut self, now: Now) {
        self.context.set_now(now);
        self.end(Ok(()));
    }

    fn stack(&self) -> Option<&Stack> {
        match &self.front {
            Some(Front::Screen(stack)) => Some(stack),
            Some(Front::Lines(_)) | None => None,
        }
    }

    fn end_if_over(&mut self) {
        let ending = match &mut self.front {
            Some(Front::Screen(stack)) => stack.take_ending(),
            Some(Front::Lines(lines)) => lines.take_ending(),
            None => None,
        };
        if let Some(ending) = ending {
            self.end(ending);
        }
    }

    fn end(&mut self, ending: Result<(), Failure>) {
        let context = &mut self.context;
        match self.front.take() {
            Some(Front::Screen(stack)) => stack.close(context),
            Some(Front::Lines(lines)) => lines.close(context),
            None => return,
        }
        context.autosaver.close();
        for news in context.autosaver.take_news() {
            context.warn(news);
        }
        if let Some(why) = context.autosaver.trouble() {
            context.warn(format!("The latest changes never reached the disk. {why}"));
        }
        context.unsaved.clear();
        context.pass_on_notices();
        context.effects.push(Effect::Quit(ending));
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.end(Ok(()));
    }
}

/// A session that fails to open cannot show its notices, and they may say why it failed.
fn with_notices(context: &Context, failure: Failure) -> Failure {
    let notices: String = context.notices.iter().map(|notice| notice.text.clone() + "\n").collect();
    match failure {
        Failure::Usage(why) => Failure::Usage(notices + &why),
        Failure::Failed(why) => Failure::Failed(notices + &why),
    }
}
