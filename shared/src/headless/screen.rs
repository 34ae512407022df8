//! Driving a game's screen with no terminal: keys, clicks, time and drawing.

use std::time::Duration;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::Headless;
use crate::{
    Event, Game, Import, Key, KeyCode, Keystroke, Stroke,
    engine::{Input, Look, ScreenContext, Stage},
    text,
};

/// Something that a player's terminal or settings may rule out; see [`Headless::limit`].
///
/// ```
/// # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/example.rs")); }
/// # use {diskette_shared::{Headless, Limit, Refusal}, example::Climb};
/// let mut table = Headless::<Climb>::new(1)?;
/// table.limit(Limit::ReducedMotion);
/// table.play("climb")?;
/// assert!(table.is_still());
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// [`Canvas::is_ascii`](crate::Canvas::is_ascii) holds.
    Ascii,
    /// [`Canvas::has_colour`](crate::Canvas::has_colour) does not, nor are there shades or hues.
    NoColour,
    /// [`Canvas::has_shades`](crate::Canvas::has_shades) does not.
    NoShades,
    /// [`Canvas::has_hues`](crate::Canvas::has_hues) does not.
    NoHues,
    /// [`Ui::reduced_motion`](crate::Ui::reduced_motion) holds.
    ReducedMotion,
}

impl<G: Game> Headless<G> {
    /// Tells the screens of a limit from now on. What they then draw is given as they drew it: the
    /// launcher's own stripping of colours and characters is not done here.
    pub fn limit(&mut self, limit: Limit) {
        for stage in [&mut self.stage].into_iter().chain(&mut self.lobby) {
            let look = &mut stage.controls.look;
            match limit {
                Limit::Ascii => look.ascii = true,
                Limit::NoColour => {
                    *look = Look { colour: false, shades: false, hues: false, ..*look }
                }
                Limit::NoShades => look.shades = false,
                Limit::NoHues => look.hues = false,
                Limit::ReducedMotion => stage.context.reduced_motion = true,
            }
        }
    }

    /// Opens the game's lobby, if it has one, until that starts or resumes a game.
    pub fn open_lobby(&mut self) {
        let status = self.status();
        let unfinished = if status.is_finished() { None } else { Some(status.summary) };
        let context = ScreenContext { unfinished, ..self.stage.context.clone() };
        let store = self.playthrough().store();
        let controls = self.stage.controls.clone();
        self.lobby = G::lobby().map(|screen| Stage::lobby(screen, store, controls, context));
    }

    pub(crate) fn front(&mut self) -> &mut Stage {
        self.lobby.as_mut().unwrap_or(&mut self.stage)
    }

    pub(crate) fn strike(&mut self, key: Key, stroke: Stroke) {
        if stroke == Stroke::Release {
            self.front().context.releases = true;
        }
        self.input(Input::Key(Keystroke::new(key, stroke)));
    }

    pub(crate) fn input(&mut self, input: Input) {
        match (self.asking.take(), input) {
            (None, input) => self.front().input(input),
            (Some((_, command)), Input::Key(keystroke)) if keystroke.stroke() == Stroke::Press => {
                self.stage.tell(Event::Interrupted);
                if keystroke.key().typed() == Some('y') {
                    self.stage.confirm(&command);
                }
            }
            (asking, _) => self.asking = asking,
        }
        self.carry_out_effects();
    }

    /// What the launcher would be [asking](crate::Host::ask_first) about a move that the screen has
    /// asked for. Pressing `y` makes the move, and any other key drops it.
    pub fn question(&self) -> Option<&str> {
        self.asking.as_ref().map(|(question, _)| question.as_str())
    }

    /// Presses a key, named as [`Key`] describes.
    ///
    /// # Panics
    /// If there is no such key.
    #[track_caller]
    pub fn press(&mut self, key: &str) {
        self.strike(named(key), Stroke::Press);
    }

    /// Lets a key go. From then on the screen knows that releases are reported.
    ///
    /// # Panics
    /// If there is no such key.
    #[track_caller]
    pub fn release(&mut self, key: &str) {
        self.strike(named(key), Stroke::Release);
    }

    /// Presses the key of each character in turn.
    pub fn type_text(&mut self, text: &str) {
        for c in text.chars() {
            self.strike(Key::new(KeyCode::Char(c)), Stroke::Press);
        }
    }

    /// Clicks on a cell of the page last drawn.
    pub fn click(&mut self, column: u16, row: u16) {
        self.input(Input::Click(Position::new(column, row)));
    }

    /// Hands the screen a file, as if the player had picked it.
    pub fn give_file(&mut self, file: Import) {
        self.front().tell(Event::File(file));
        self.carry_out_effects();
    }

    /// Lets time pass for the screen, waking it whenever it has asked, but at most once a
    /// millisecond.
    pub fn wait(&mut self, mut time: Duration) {
        while !time.is_zero() {
            let stage = self.front();
            let until_wake =
                stage.wake_at().map_or(time, |at| at.saturating_sub(stage.context.now));
            let step = until_wake.max(Duration::from_millis(1)).min(time);
            stage.advance(step);
            time -= step;
            self.carry_out_effects();
        }
    }

    /// Whether the screen has asked for no wake-up, so that the launcher would sleep.
    pub fn is_still(&self) -> bool {
        self.lobby.as_ref().unwrap_or(&self.stage).wake_at().is_none()
    }

    /// Draws the page for a terminal of this size.
    pub fn buffer(&mut self, columns: u16, rows: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.draw_into(&mut buffer, None);
        buffer
    }

    pub(crate) fn draw_into(&mut self, buffer: &mut Buffer, banner: Option<&str>) {
        let stage = self.lobby.as_mut().unwrap_or(&mut self.stage);
        stage.high_scores = stage.is_due_high_scores(&G::INFO).then(|| self.high_scores.clone());
        stage.draw(buffer, banner, &[]);
    }

    /// Draws the page for a terminal of this size, as lines of text.
    pub fn draw(&mut self, columns: u16, rows: u16) -> String {
        let buffer = self.buffer(columns, rows);
        let mut page = String::new();
        for row in buffer.content.chunks(columns.max(1).into()) {
            let mut cells = row.iter();
            while let Some(cell) = cells.next() {
                page.push_str(cell.symbol());
                if text::width(cell.symbol()) > 1 {
                    cells.next();
                }
            }
            page.truncate(page.trim_end_matches(' ').len());
            page.push('\n');
        }
        page
    }
}

#[track_caller]
fn named(key: &str) -> Key {
    match key.parse() {
        Ok(key) => key,
        Err(why) => panic!("{why}"),
    }
}
