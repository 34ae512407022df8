//! From a raw key or click to a screen's event, and from a screen to a full page.

use std::{collections::BTreeMap, time::Duration};

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect, Size},
};

use super::{Look, house, key_line};
use crate::{
    Action, Canvas, Event, Key, KeyCode, Keys, Remark, Role, screen::keys::Alphabet, text,
};

/// The smallest terminal that screens are drawn on.
pub const SMALLEST: Size = Size::new(60, 20);

/// What a terminal can report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Key),
    Repeat(Key),
    Release(Key),
    Paste(String),
    Click(Position),
    Scroll(i16),
}

/// Whom an input is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Screen(Event),
    House(Action),
}

/// The keys that the player has rebound, by action id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap(pub BTreeMap<String, Vec<Key>>);

impl Keymap {
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        let rebound = self.0.get(action.id());
        let defaults = if rebound.is_some() { &[] } else { action.keys };
        rebound
            .into_iter()
            .flatten()
            .copied()
            .chain(defaults.iter().filter_map(|name| name.parse().ok()))
    }

    /// The name of an action's first key.
    pub fn name(&self, action: Action, ascii: bool) -> String {
        self.keys(action).next().map(|key| key_line::spell(key, ascii)).unwrap_or_default()
    }

    /// The names of all its keys.
    pub fn names(&self, action: Action, ascii: bool) -> String {
        self.keys(action).map(|key| key_line::spell(key, ascii)).collect::<Vec<_>>().join(" ")
    }

    /// The action bound to a key. One that the player bound there wins over one there by default.
    fn find(&self, actions: &[Action], key: Key) -> Option<Action> {
        let bound = |key| {
            let matching =
                actions.iter().filter(|&&action| self.keys(action).any(|own| own == key));
            matching.min_by_key(|action| !self.0.contains_key(action.id())).copied()
        };
        bound(key).or_else(|| bound(key.unshifted()))
    }
}

/// All that goes on a page beside the screen's own picture.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub keys: &'a Keys,
    /// The launcher's keys at the right of the bottom line; the first go if room is short.
    pub tail: &'a [(Action, &'a str)],
    /// A line above the keys.
    pub banner: Option<&'a str>,
    /// Whether the screen has every row, and places the line of keys itself.
    pub edge_to_edge: bool,
    pub transcript: &'a [Remark],
    pub now: Duration,
}

impl<'a> Sheet<'a> {
    pub fn new(keys: &'a Keys, tail: &'a [(Action, &'a str)]) -> Self {
        Self { keys, tail, banner: None, edge_to_edge: false, transcript: &[], now: Duration::ZERO }
    }
}

#[derive(Clone, Debug)]
pub struct Controls {
    pub look: Look,
    pub keymap: Keymap,
    pub house: Keymap,
    /// What a click on each part of the last page means; later ones lie on top.
    spots: Vec<(Rect, Event)>,
    /// The keys that are down, so that a release finds its action even if it is off offer by then.
    down: Vec<(KeyCode, Action)>,
}

impl Controls {
    pub fn new(look: Look, keymap: Keymap, house: Keymap) -> Self {
        Self { look, keymap, house, spots: Vec::new(), down: Vec::new() }
    }

    pub fn hear(&mut self, input: Input, keys: &Keys) -> Option<Heard> {
        let event = match input {
            Input::Press(key) | Input::Repeat(key) => return Some(self.hear_key(key, keys)),
            Input::Release(key) => {
                let held =
                    self.down.iter().position(|&(code, _)| code == key.unshifted().code())?;
                Event::Released(self.down.remove(held).1)
            }
            Input::Paste(_) if keys.alphabet != Alphabet::Typing => return None,
            Input::Paste(pasted) => {
                Event::Paste(text::clean_line(pasted.replace('\r', "\n").trim_matches('\n')))
            }
            Input::Scroll(notches) => Event::Scroll(notches),
            Input::Click(at) => match self.spots.iter().rev().find(|(area, _)| area.contains(at)) {
                Some((_, Event::Action(action))) if !keys.actions.contains(action) => {
                    return house::ALL.contains(action).then_some(Heard::House(*action));
                }
                Some((_, event)) => event.clone(),
                None => Event::Click(at),
            },
        };
        Some(Heard::Screen(event))
    }

    fn hear_key(&mut self, key: Key, keys: &Keys) -> Heard {
        if key.code() == KeyCode::Esc && keys.overlay {
            return Heard::Screen(Event::Escape);
        }
        if keys.alphabet == Alphabet::Typing && key.typed().is_some() {
            return Heard::Screen(Event::Key(key));
        }
        if let Some(action) = self.keymap.find(&keys.actions, key) {
            let code = key.unshifted().code();
            self.down.retain(|&(down, _)| down != code);
            self.down.push((code, action));
            return Heard::Screen(Event::Action(action));
        }
        let a_move =
            keys.alphabet == Alphabet::Letters && key.typed().is_some_and(char::is_alphabetic);
        match self.house.find(&house::ALL, key).filter(|_| !a_move) {
            Some(action) => Heard::House(action),
            None => Heard::Screen(Event::Key(key)),
        }
    }

    /// Blanks the buffer and draws a whole page. Returns where the cursor should stand.
    pub fn draw(
        &mut self,
        buffer: &mut Buffer,
        sheet: Sheet,
        picture: impl FnOnce(&mut Canvas),
    ) -> Option<Position> {
        let whole = buffer.area;
        let mut blank = Cell::new(" ");
        blank.set_fg(self.look.inks.ink).set_bg(self.look.inks.paper);
        buffer.content.fill(blank);
        self.spots.clear();
        let mut canvas = Canvas {
            buffer,
            area: whole,
            look: &self.look,
            keymap: &self.keymap,
            typing: sheet.keys.alphabet == Alphabet::Typing,
            transcript: sheet.transcript,
            now: sheet.now,
            spots: &mut self.spots,
            cursor: None,
            key_line: None,
        };
        if !Self::fits(whole.as_size()) {
            let (has, needs) = (whole.as_size(), SMALLEST);
            let notice = format!(
                "More room, please: this is {has} and needs to be {needs}. Time stands still meanwhile."
            );
            canvas.paragraph(whole, &notice, Role::Strong);
            return None;
        }

        let row = |from_foot| Rect { y: whole.bottom() - from_foot, height: 1, ..whole };
        if !sheet.edge_to_edge {
            canvas.area.height -= 1 + u16::from(sheet.banner.is_some());
            canvas.key_line = Some(row(1));
        }
        picture(&mut canvas);
        canvas.area = whole;
        if let Some(banner) = sheet.banner {
            let line = if sheet.edge_to_edge { row(whole.height) } else { row(2) };
            canvas.fill(line, Role::Selected);
            canvas.centre(line, 0, &text::fit(banner, line.width.into()), Role::Selected);
        }
        if let Some(line) = canvas.key_line {
            key_line::draw(&mut canvas, line.intersection(whole), &sheet, &self.house);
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
            now: Duration::ZERO,
            spots: &mut self.spots,
            cursor: None,
            key_line: None,
        });
    }

    /// Replaces the bottom line of a finished page, and makes it all that can be clicked.
    pub fn draw_key_line(&mut self, buffer: &mut Buffer, sheet: &Sheet) {
        let (whole, house) = (buffer.area, self.house.clone());
        self.spots.clear();
        if Self::fits(whole.as_size()) {
            let line = Rect { y: whole.bottom() - 1, height: 1, ..whole };
            self.draw_over(buffer, |canvas| {
                canvas.fill(line, Role::Text);
                key_line::draw(canvas, line, sheet, &house);
            });
        }
    }

    pub fn fits(size: Size) -> bool {
        size.width >= SMALLEST.width && size.height >= SMALLEST.height
    }
}
