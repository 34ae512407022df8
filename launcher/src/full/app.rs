//! What every page shares: the terminal, the theme, the speaker and the notice at the top.

use std::time::{Duration, Instant};

use diskette_shared::{
    Action, Canvas, Event, Keys, Note, Palette, Role, Sound,
    engine::{
        Card, Circumstances, Controls, Heard, Inks, Input, Sheet, Tune, house, inks_of, tune_of,
    },
    ratatui::{
        buffer::Buffer,
        layout::{Position, Rect},
    },
    text,
};

use super::help;
use crate::{
    config::{HOUSE_KEYS, MENU_KEYS},
    disk::Disk,
    failure::Failure,
    sitting::Opened,
    sound::{self, Speaker},
    terminal::{Happening, Terminal},
    theme::{Colours, Rendition},
};

const PALETTE: Palette = Palette::new(0x0e1020, 0xd4d6e4)
    .dim(0x8a8fae)
    .title(0xffcf5c)
    .accent(0x62d0f0)
    .border(0x4a5080);
pub const CHIME: Sound =
    Sound::new(&[Note::beep(660, 70), Note::beep(880, 70), Note::beep(1320, 180).fading()]);

/// A warning stays at least this long, however busy the keys are.
const TIME_TO_READ: Duration = Duration::from_secs(2);

/// One of the launcher's own pages. [`App::next`] draws it and returns the next event for it.
pub trait View {
    /// Whether it is a box over the page that opened it.
    const FLOATS: bool = false;
    /// The launcher's keys at the right of the bottom line.
    const TAIL: &[(Action, &str)] = &[(house::HELP, "help"), (house::LEAVE, "close")];
    /// Whether the help key opens the launcher's help here.
    const HELPS: bool = true;

    fn keys(&self, keys: &mut Keys);
    fn draw(&mut self, canvas: &mut Canvas, disk: &Disk);
}

pub struct App {
    pub disk: Disk,
    pub terminal: Terminal,
    pub page: Buffer,
    /// Games that were left while the disk was failing. They stay open, and keep trying.
    pub stranded: Vec<Opened>,
    /// Whether the terminal has ever reported a key's release.
    pub releases: bool,
    /// The colours of the game being played, which the launcher's boxes over it take too.
    pub period: Option<Inks>,
    controls: Controls,
    /// The last page that was not a box.
    backdrop: Option<Buffer>,
    floating: bool,
    notice: Option<(String, Instant)>,
    speaker: Speaker,
    detected: Colours,
}

impl App {
    pub fn open(disk: Disk) -> Result<Self, Failure> {
        let detected = Colours::detect(|name| std::env::var(name).unwrap_or_default());
        let look = Rendition::new(&disk.config, detected).look(inks_of(PALETTE));
        Ok(Self {
            controls: Controls::new(
                look,
                disk.config.keymap(MENU_KEYS),
                disk.config.keymap(HOUSE_KEYS),
            ),
            terminal: Terminal::open(disk.config.mouse)?,
            page: Buffer::default(),
            stranded: Vec::new(),
            releases: false,
            period: None,
            backdrop: None,
            floating: false,
            notice: None,
            speaker: Speaker::default(),
            detected,
            disk,
        })
    }

    fn rendition(&self) -> Rendition {
        Rendition::new(&self.disk.config, self.detected)
    }

    /// The theme and the keys for a game's screen.
    pub fn controls_for(&self, card: &Card) -> Controls {
        Controls::new(
            self.rendition().look(card.inks()),
            self.disk.config.keymap(card.id),
            self.controls.house.clone(),
        )
    }

    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    pub fn circumstances(&self) -> Circumstances {
        let config = &self.disk.config;
        Circumstances {
            releases: self.releases,
            reduced_motion: config.reduced_motion,
            sound: config.sound,
            ..Circumstances::default()
        }
    }

    /// Says something at the top of the page, until the next key.
    pub fn notify(&mut self, notice: impl std::fmt::Display) {
        self.notice = Some((notice.to_string(), Instant::now()));
    }

    /// Says something that must not be swept away by a key that was already on its way.
    pub fn warn(&mut self, warning: impl std::fmt::Display) {
        self.notice = Some((warning.to_string(), Instant::now() + TIME_TO_READ));
    }

    /// Shows how a piece of work went. Only a goodbye goes further.
    pub fn report(&mut self, result: Result<String, Failure>) -> Result<(), Failure> {
        match result {
            Err(Failure::Goodbye) => return Err(Failure::Goodbye),
            Ok(news) if news.is_empty() => {}
            Ok(news) => self.notify(news),
            Err(failure) => self.notify(failure),
        }
        Ok(())
    }

    pub fn sound(&mut self, tune: Tune) {
        if self.disk.config.sound {
            self.speaker.play(tune, self.disk.config.volume);
        }
    }

    pub fn toggle_sound(&mut self) {
        let before = self.disk.config.clone();
        self.disk.config.sound ^= true;
        self.sound(tune_of(CHIME));
        match (self.disk.config.store_changes(&before, &self.disk.home), self.disk.config.sound) {
            (Err(why), _) => self.notify(format!("That holds for this run only. {why}")),
            (_, true) if sound::is_remote() => {
                self.notify("Sound is on, but is never played over ssh.")
            }
            (_, on) => self.notify(if on { "Sound is on." } else { "Sound is off." }),
        }
    }

    /// Makes the page the terminal's size, ready to be drawn.
    pub fn fresh_page(&mut self) -> &mut Buffer {
        self.page.resize(Rect::from((Position::ORIGIN, self.terminal.size())));
        (self.floating, self.backdrop) = (false, None);
        &mut self.page
    }

    /// Sends the page, with the notice over it.
    pub fn present(&mut self, cursor: Option<Position>) -> Result<(), Failure> {
        let rendition = self.rendition();
        let Some((notice, _)) =
            self.notice.as_ref().filter(|_| Controls::fits(self.terminal.size()))
        else {
            return self.terminal.show(&self.page, cursor, rendition);
        };
        let mut page = self.page.clone();
        self.controls.look = rendition.look(self.period.unwrap_or(inks_of(PALETTE)));
        self.controls.draw_over(&mut page, |canvas| draw_notice(canvas, notice));
        self.terminal.show(&page, cursor, rendition)
    }

    /// Waits for something to happen. While the terminal is too small, only a key to leave does.
    pub fn wait(&mut self, limit: Option<Duration>) -> Result<Happening, Failure> {
        let fits = Controls::fits(self.terminal.size());
        let happening = self.terminal.wait(limit.filter(|_| fits))?;
        match &happening {
            Happening::Input(Input::Release(_)) => self.releases = true,
            Happening::Input(Input::Press(key))
                if !fits && self.controls.house.keys(house::LEAVE).any(|own| own == *key) => {}
            Happening::Input(_) if !fits => return Ok(Happening::Other),
            Happening::Input(_) => drop(self.notice.take_if(|(_, until)| *until <= Instant::now())),
            Happening::NoShell => {
                self.notify("There is no shell to go back to, so Ctrl-Z does nothing here.")
            }
            _ => {}
        }
        Ok(happening)
    }

    pub fn draw<V: View>(&mut self, view: &mut V) -> Result<Keys, Failure> {
        let mut keys = Keys::default();
        view.keys(&mut keys);
        let backdrop =
            if self.floating { self.backdrop.take() } else { V::FLOATS.then(|| self.page.clone()) };
        self.fresh_page();
        (self.floating, self.backdrop) = (V::FLOATS, backdrop.filter(|_| V::FLOATS));
        self.controls.look = self.rendition().look(self.period.unwrap_or(inks_of(PALETTE)));
        let cursor = self.controls.draw(&mut self.page, Sheet::new(&keys, V::TAIL), |canvas| {
            if let Some(backdrop) =
                self.backdrop.as_ref().filter(|backdrop| backdrop.area == canvas.buffer().area)
            {
                let cells = canvas.area().area() as usize;
                canvas.buffer().content[..cells].clone_from_slice(&backdrop.content[..cells]);
            }
            view.draw(canvas, &self.disk);
        });
        self.present(cursor).map(|()| keys)
    }

    /// Draws a view and returns its next event. Leaving is [`Event::Escape`], and anything else
    /// that may call for a new picture is [`Event::Wake`].
    pub fn next<V: View>(&mut self, view: &mut V) -> Result<Event, Failure> {
        let keys = self.draw(view)?;
        let input = match self.wait(None)? {
            Happening::Input(Input::Release(_)) => return Ok(Event::Wake),
            Happening::Input(input) => input,
            _ => return Ok(Event::Wake),
        };
        // A key held down to leave one page must not go on to leave or choose on the next.
        let repeated = matches!(input, Input::Repeat(_));
        match self.controls.hear(input, &keys) {
            Some(
                Heard::House(_)
                | Heard::Screen(Event::Action(super::actions::SELECT | super::actions::QUIT)),
            ) if repeated => {}
            Some(Heard::Screen(event)) => return Ok(event),
            Some(Heard::House(house::LEAVE)) => return Ok(Event::Escape),
            Some(Heard::House(house::SOUND)) => self.toggle_sound(),
            Some(Heard::House(house::HELP)) if V::HELPS => help::launcher(self)?,
            Some(Heard::House(action)) => return Ok(Event::Action(action)),
            None => {}
        }
        Ok(Event::Wake)
    }
}

fn draw_notice(canvas: &mut Canvas, notice: &str) {
    let whole = canvas.area();
    let notice = text::clean(notice);
    let lines = text::wrap(&notice, usize::from(whole.width.min(100) - 4));
    let width = lines.iter().map(|line| text::width(line)).max().unwrap_or(0) as u16;
    // It takes whole rows, so that no half of a word or a number shows beside it.
    let rows = Rect { height: lines.len().min(whole.height.into()) as u16, ..whole };
    canvas.fill(rows, Role::Selected);
    canvas.paragraph(Rect { x: (whole.width - width) / 2, width, ..rows }, &notice, Role::Selected);
}
