//! From a raw key or click to a screen's event, and from a screen to a full page.

use std::time::Duration;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect, Size},
    style::Color,
};

use super::{
    Keymap, Look,
    global_keys::{self, GlobalKey},
    key_line,
};
use crate::{
    Action, Canvas, Event, FineLine, HighScores, Key, KeyCode, Keys, Keystroke, Remark, Role,
    Stroke, screen::keys::Alphabet, text,
};

/// The smallest terminal that screens are drawn on.
pub const SMALLEST: Size = Size::new(60, 20);

/// What a player can do to a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Keystroke),
    Paste(String),
    Click(Position),
    Scroll(i16),
}

/// Whom an input is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoutedInput {
    Screen(Event),
    Global(GlobalKey),
}

/// All that goes on a page beside the screen's own picture.
#[derive(Clone, Copy)]
pub struct Chrome<'a> {
    pub keys: &'a Keys,
    /// The launcher's keys at the right of the bottom line; the first go if room is short.
    pub tail: &'a [(Action, &'a str)],
    /// A line above the keys.
    pub banner: Option<&'a str>,
    /// Whether the screen has every row, and places the line of keys itself.
    pub edge_to_edge: bool,
    /// Whether the picture is a box over the page that the buffer already holds.
    pub floats: bool,
    pub transcript: &'a [Remark],
    pub high_scores: &'a HighScores,
    pub now: Duration,
}

impl<'a> Chrome<'a> {
    pub fn new(keys: &'a Keys, tail: &'a [(Action, &'a str)]) -> Self {
        Self {
            keys,
            tail,
            banner: None,
            edge_to_edge: false,
            floats: false,
            transcript: &[],
            high_scores: HighScores::NONE,
            now: Duration::ZERO,
        }
    }
}

/// One page's theme and keys, and what it remembers between drawing and input.
#[derive(Clone, Debug)]
pub struct Controls {
    pub look: Look,
    /// The page's own keys, and the launcher's.
    pub keymap: Keymap,
    pub global: Keymap,
    /// The fine lines of the last page, if the driver is to draw them.
    pub lines: Vec<(FineLine, Color)>,
    /// What a click on each part of the last page means; later ones lie on top.
    spots: Vec<(Rect, Event)>,
    /// The keys that are down, so that a release finds its action even if it is off offer by then.
    down: Vec<(KeyCode, Action)>,
}

impl Controls {
    pub fn new(look: Look, keymap: Keymap, global: Keymap) -> Self {
        Self { look, keymap, global, lines: Vec::new(), spots: Vec::new(), down: Vec::new() }
    }

    /// Decides what an input means while `keys` are on offer. Some inputs mean nothing.
    pub fn route(&mut self, input: Input, keys: &Keys) -> Option<RoutedInput> {
        let event = match input {
            Input::Key(keystroke) if keystroke.stroke() == Stroke::Release => {
                let code = keystroke.key().unshifted().code();
                let held = self.down.iter().position(|&(down, _)| down == code)?;
                Event::Released(self.down.remove(held).1)
            }
            Input::Key(keystroke) => return Some(self.route_key(keystroke, keys)),
            Input::Paste(_) if keys.alphabet != Alphabet::Typing => return None,
            Input::Paste(pasted) => {
                Event::Paste(text::clean_line(pasted.replace('\r', "\n").trim_matches('\n')))
            }
            Input::Scroll(notches) => Event::Scroll(notches),
            Input::Click(at) => match self.spots.iter().rev().find(|(area, _)| area.contains(at)) {
                Some((_, Event::Action(action))) if !keys.actions.contains(action) => {
                    return GlobalKey::of(*action).map(RoutedInput::Global);
                }
                Some((_, event)) => event.clone(),
                None => Event::Click(at),
            },
        };
        Some(RoutedInput::Screen(event))
    }

    fn route_key(&mut self, keystroke: Keystroke, keys: &Keys) -> RoutedInput {
        let key = keystroke.key();
        if key.code() == KeyCode::Esc && keys.overlay {
            return RoutedInput::Screen(Event::Escape);
        }
        if keys.alphabet == Alphabet::Typing && key.typed().is_some() {
            return RoutedInput::Screen(Event::Key(key));
        }
        let stand_in = keystroke.stand_in();
        let bound = self.binding(key, keys).or_else(|| self.binding(stand_in?, keys));
        if let Some(RoutedInput::Screen(Event::Action(action))) = bound {
            let code = key.unshifted().code();
            self.down.retain(|&(down, _)| down != code);
            self.down.push((code, action));
        }
        let unbound = if is_move(key, keys) { key } else { stand_in.unwrap_or(key) };
        bound.unwrap_or(RoutedInput::Screen(Event::Key(unbound)))
    }

    /// The screen's action on a key, or else the launcher's.
    fn binding(&self, key: Key, keys: &Keys) -> Option<RoutedInput> {
        if let Some(action) = self.keymap.find(&keys.actions, key) {
            return Some(RoutedInput::Screen(Event::Action(action)));
        }
        if is_move(key, keys) {
            return None;
        }
        GlobalKey::of(self.global.find(&global_keys::ALL, key)?).map(RoutedInput::Global)
    }

    /// Blanks the buffer and draws a whole page. Returns where the cursor should stand.
    pub fn draw(
        &mut self,
        buffer: &mut Buffer,
        chrome: Chrome,
        picture: impl FnOnce(&mut Canvas),
    ) -> Option<Position> {
        let whole = buffer.area;
        let over_a_page = chrome.floats && Self::fits(whole.as_size());
        let kept = if over_a_page { buffer.index_of(whole.x, whole.bottom() - 1) } else { 0 };
        for cell in &mut buffer.content[kept..] {
            *cell = const { Cell::new(" ") };
            cell.set_fg(self.look.inks.ink).set_bg(self.look.inks.paper);
        }
        self.spots.clear();
        self.lines.clear();
        let mut canvas = Canvas {
            buffer,
            area: whole,
            look: &self.look,
            keymap: &self.keymap,
            typing: chrome.keys.alphabet == Alphabet::Typing,
            transcript: chrome.transcript,
            high_scores: chrome.high_scores,
            now: chrome.now,
            spots: &mut self.spots,
            lines: &mut self.lines,
            cursor: None,
            key_line: None,
        };
        if !Self::fits(whole.as_size()) {
            let has = whole.as_size();
            let notice = format!(
                "More room, please: this is {has} and needs to be {SMALLEST}. Time stands still meanwhile."
            );
            canvas.paragraph(whole, &notice, Role::Strong);
            return None;
        }

        let row = |from_foot| Rect { y: whole.bottom() - from_foot, height: 1, ..whole };
        if !chrome.edge_to_edge {
            canvas.area.height -= 1 + u16::from(chrome.banner.is_some());
            canvas.key_line = Some(row(1));
        }
        picture(&mut canvas);
        canvas.area = whole;
        if let Some(banner) = chrome.banner {
            let line = if chrome.edge_to_edge { row(whole.height) } else { row(2) };
            canvas.fill(line, Role::Selected);
            canvas.centre(line, 0, &text::fit(banner, line.width.into()), Role::Selected);
        }
        if let Some(line) = canvas.key_line {
            key_line::draw(&mut canvas, line.intersection(whole), &chrome, &self.global);
        }
        canvas.cursor
    }

    /// Draws over a finished page, as a notice does.
    pub fn draw_over(&mut self, buffer: &mut Buffer, picture: impl FnOnce(&mut Canvas)) {
        picture(&mut Canvas {
            area: buffer.area,
            buffer,
            look: &self.look,
            keymap: &self.keymap,
            typing: false,
            transcript: &[],
            high_scores: HighScores::NONE,
            now: Duration::ZERO,
            spots: &mut self.spots,
            lines: &mut self.lines,
            cursor: None,
            key_line: None,
        });
    }

    /// Replaces the bottom line of a finished page, and makes it all that can be clicked.
    pub fn draw_key_line(&mut self, buffer: &mut Buffer, chrome: &Chrome) {
        let whole = buffer.area;
        let global = self.global.clone();
        self.spots.clear();
        if Self::fits(whole.as_size()) {
            let line = Rect { y: whole.bottom() - 1, height: 1, ..whole };
            self.draw_over(buffer, |canvas| {
                canvas.fill(line, Role::Text);
                key_line::draw(canvas, line, chrome, &global);
            });
        }
    }

    /// Whether the last page had the line of keys, by which help and leaving can be clicked.
    pub(crate) fn showed_keys(&self) -> bool {
        self.spots.iter().any(|(_, event)| *event == Event::Action(global_keys::LEAVE))
    }

    /// Whether there is room to draw a screen.
    pub fn fits(size: Size) -> bool {
        size.width >= SMALLEST.width && size.height >= SMALLEST.height
    }
}

/// Whether a key is a letter on a screen where letters are moves.
fn is_move(key: Key, keys: &Keys) -> bool {
    keys.alphabet == Alphabet::Letters && key.typed().is_some_and(char::is_alphabetic)
}
