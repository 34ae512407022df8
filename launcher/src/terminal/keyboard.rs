//! From crossterm's events to ours.

use crossterm::event::{
    self, Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use diskette_shared::{
    Key, KeyCode,
    engine::Input,
    ratatui::layout::{Position, Size},
};

#[derive(Debug, PartialEq, Eq)]
pub enum Report {
    Input(Input),
    Size(Size),
    FocusLost,
    /// Ctrl-C, Ctrl-Z and Ctrl-L, which no screen and no setting can take for itself.
    Interrupt,
    Suspend,
    Redraw,
}

pub fn translate(event: Event) -> Option<Report> {
    let input = match event {
        Event::Resize(width, height) => return Some(Report::Size(Size { width, height })),
        Event::FocusLost => return Some(Report::FocusLost),
        Event::FocusGained => return None,
        Event::Paste(text) => Input::Paste(text),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Input::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Input::Scroll(-1),
            MouseEventKind::ScrollDown => Input::Scroll(1),
            _ => return None,
        },
        Event::Key(stroke) => match (stroke.kind, key(stroke)?) {
            (KeyEventKind::Release, key) => Input::Release(key),
            (_, key) if key.ctrl() && key.code() == KeyCode::Char('c') => {
                return Some(Report::Interrupt);
            }
            (_, key) if key.ctrl() && key.code() == KeyCode::Char('z') => {
                return Some(Report::Suspend);
            }
            (_, key) if key.ctrl() && key.code() == KeyCode::Char('l') => {
                return Some(Report::Redraw);
            }
            (KeyEventKind::Repeat, key) => Input::Repeat(key),
            (KeyEventKind::Press, key) => Input::Press(key),
        },
    };
    Some(Report::Input(input))
}

fn key(stroke: KeyEvent) -> Option<Key> {
    let held = |modifier| stroke.modifiers.contains(modifier);
    let (mut ctrl, mut alt, mut shift) =
        (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT), held(KeyModifiers::SHIFT));
    let code = match stroke.code {
        // A line feed is Enter to whoever typed ahead or pasted, though it arrives as Ctrl-J.
        event::KeyCode::Char('j') if ctrl && !alt => return Some(Key::new(KeyCode::Enter)),
        event::KeyCode::Char(c) => {
            if ctrl && alt {
                // That is how Windows reports AltGr, and the character is the one meant.
                (ctrl, alt) = (false, false);
            }
            KeyCode::Char(c)
        }
        event::KeyCode::BackTab => {
            shift = true;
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
    let modifiers =
        [(ctrl, Key::with_ctrl as fn(Key) -> Key), (alt, Key::with_alt), (shift, Key::with_shift)];
    Some(
        modifiers
            .into_iter()
            .filter(|(held, _)| *held)
            .fold(Key::new(code), |key, (_, with)| with(key)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(c: char, modifiers: KeyModifiers, kind: KeyEventKind) -> Option<Report> {
        translate(Event::Key(KeyEvent::new_with_kind(event::KeyCode::Char(c), modifiers, kind)))
    }

    #[test]
    fn an_altgr_character_is_typed_and_is_no_shortcut() {
        for c in ['@', 'ę', 'c', 'z', 'p'] {
            let typed = Report::Input(Input::Press(Key::new(KeyCode::Char(c))));
            assert_eq!(
                heard(c, KeyModifiers::CONTROL | KeyModifiers::ALT, KeyEventKind::Press),
                Some(typed)
            );
        }
    }

    #[test]
    fn letting_go_of_ctrl_c_does_not_interrupt_again() {
        assert_eq!(heard('c', KeyModifiers::CONTROL, KeyEventKind::Press), Some(Report::Interrupt));
        assert!(matches!(
            heard('c', KeyModifiers::CONTROL, KeyEventKind::Release),
            Some(Report::Input(Input::Release(_)))
        ));
    }
}
