//! From crossterm's events to ours, for Windows and for programs that read their keys with it.

use crossterm::event::{
    self, Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use diskette_shared::{Key, KeyCode, Keystroke, Stroke, ratatui::layout::Position};

use crate::input::Input;

impl Input {
    /// What an event of crossterm 0.29 means to a session, if anything. A resize means nothing,
    /// since [`render`](crate::Session::render) is given the area.
    pub fn from_crossterm(event: Event) -> Option<Self> {
        match event {
            Event::Resize(..) | Event::FocusGained => None,
            Event::FocusLost => Some(Self::FocusLost),
            Event::Paste(text) => Some(Self::Paste(text)),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Self::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Some(Self::Scroll(-1)),
                MouseEventKind::ScrollDown => Some(Self::Scroll(1)),
                _ => None,
            },
            Event::Key(event) => {
                let stroke = match event.kind {
                    KeyEventKind::Press => Stroke::Press,
                    KeyEventKind::Repeat => Stroke::Repeat,
                    KeyEventKind::Release => Stroke::Release,
                };
                Some(Self::Key(Keystroke::new(key(event, cfg!(windows))?, stroke)))
            }
        }
    }
}

fn key(event: KeyEvent, on_windows: bool) -> Option<Key> {
    let mut held = event.modifiers;
    if held.intersects(KeyModifiers::SUPER | KeyModifiers::HYPER | KeyModifiers::META) {
        return None;
    }
    let code = match event.code {
        // A line feed is Enter to whoever typed ahead or pasted, though it arrives as Ctrl-J.
        event::KeyCode::Char('j') if held == KeyModifiers::CONTROL => {
            return Some(Key::new(KeyCode::Enter));
        }
        event::KeyCode::Char(c) => {
            let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
            if on_windows && held.contains(alt_gr) {
                held -= alt_gr;
            }
            KeyCode::Char(c)
        }
        event::KeyCode::BackTab => {
            held |= KeyModifiers::SHIFT;
            KeyCode::Tab
        }
        event::KeyCode::KeypadBegin => KeyCode::Char('5'),
        event::KeyCode::F(number) => KeyCode::F(number),
        event::KeyCode::Up => KeyCode::Up,
        event::KeyCode::Down => KeyCode::Down,
        event::KeyCode::Left => KeyCode::Left,
        event::KeyCode::Right => KeyCode::Right,
        event::KeyCode::Enter => KeyCode::Enter,
        event::KeyCode::Esc => KeyCode::Esc,
        event::KeyCode::Tab => KeyCode::Tab,
        event::KeyCode::Backspace => KeyCode::Backspace,
        event::KeyCode::Delete => KeyCode::Delete,
        event::KeyCode::Insert => KeyCode::Insert,
        event::KeyCode::Home => KeyCode::Home,
        event::KeyCode::End => KeyCode::End,
        event::KeyCode::PageUp => KeyCode::PageUp,
        event::KeyCode::PageDown => KeyCode::PageDown,
        _ => return None,
    };
    let mut key = Key::new(code);
    if held.contains(KeyModifiers::CONTROL) {
        key = key.with_ctrl();
    }
    if held.contains(KeyModifiers::ALT) {
        key = key.with_alt();
    }
    if held.contains(KeyModifiers::SHIFT) {
        key = key.with_shift();
    }
    Some(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(c: char, held: KeyModifiers, on_windows: bool) -> Option<char> {
        key(KeyEvent::new(event::KeyCode::Char(c), held), on_windows)?.typed()
    }

    #[test]
    fn ctrl_with_alt_types_only_on_windows_where_it_is_altgr() {
        for c in ['@', 'ę', 'c', 'b'] {
            assert_eq!(typed(c, KeyModifiers::CONTROL | KeyModifiers::ALT, true), Some(c));
            assert_eq!(typed(c, KeyModifiers::CONTROL | KeyModifiers::ALT, false), None);
        }
    }

    #[test]
    fn a_letter_with_super_types_nothing() {
        assert_eq!(typed('e', KeyModifiers::SUPER, false), None);
    }
}
