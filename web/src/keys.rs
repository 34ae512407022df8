//! Sharing the keyboard with the browser.

use diskette::{Key, KeyCode, Keystroke, Stroke};

/// Where a key of ours goes, if the browser has its own use for it.
pub fn replace(key: Key) -> Key {
    let letter = match key.code() {
        KeyCode::Char(letter) if key.ctrl() => letter,
        KeyCode::F(3) => 'r',
        KeyCode::F(5) => 'm',
        KeyCode::F(6) => 'j',
        KeyCode::F(7) => 'k',
        KeyCode::F(10) => 'u',
        KeyCode::F(11) => 'i',
        KeyCode::F(12) => 'o',
        _ => return key,
    };
    Key::new(KeyCode::Char(letter)).with_alt()
}

/// The keystroke for a `KeyboardEvent`'s `key`, `code`, `altKey` and `shiftKey`, unless the browser
/// is to have it. It has everything with Ctrl or Meta, so those never come here.
pub fn keystroke(name: &str, place: &str, alt: bool, shift: bool) -> Option<Keystroke> {
    let base = place.strip_prefix("Key").or(place.strip_prefix("Digit"));
    let base = base.and_then(|letter| letter.to_lowercase().parse::<Key>().ok());
    let mut key: Key = match name {
        "Escape" => "esc",
        // The middle of the keypad, without Num Lock.
        "Clear" => "5",
        name => name.strip_prefix("Arrow").unwrap_or(name),
    }
    .parse()
    .ok()
    // On a Mac, Option makes some letters dead keys.
    .or(base.filter(|_| alt))?;
    if replace(key) != key {
        return None;
    }
    if alt {
        let is_latin = key.typed().is_some_and(|letter| letter.is_ascii());
        let letter = if is_latin { key } else { base? }.typed()?.to_ascii_lowercase();
        // Browsers open their address bar and their menus with the others.
        if !letter.is_ascii_lowercase() || "bdefhtv".contains(letter) {
            return None;
        }
        key = Key::new(KeyCode::Char(letter)).with_alt();
    } else if shift && key.code() == KeyCode::Tab {
        // It is the way out to the page's buttons.
        return None;
    } else if shift && key.typed().is_none() {
        key = key.with_shift();
    }
    let keystroke = Keystroke::new(key, Stroke::Press);
    Some(base.map_or(keystroke, |base| keystroke.with_base(base)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(name: &str, place: &str, alt: bool, shift: bool) -> Option<String> {
        keystroke(name, place, alt, shift).map(|keystroke| keystroke.key().to_string())
    }

    #[test]
    fn the_browser_keeps_its_own_keys() {
        for name in ["F3", "F5", "F6", "F7", "F11", "F12", "Shift", "Dead", "Process"] {
            assert_eq!(heard(name, "KeyA", false, false), None, "{name}");
        }
        for (name, place) in [("ArrowLeft", "ArrowLeft"), ("d", "KeyD"), ("1", "Digit1")] {
            assert_eq!(heard(name, place, true, false), None, "Alt and {name}");
        }
        assert_eq!(heard("Tab", "Tab", false, true), None);
    }

    #[test]
    fn every_key_that_is_moved_can_be_pressed() {
        for name in ["ctrl-p", "ctrl-n", "ctrl-s", "f3", "f5", "f6", "f7", "f10", "f11", "f12"] {
            let moved = replace(name.parse().unwrap());
            let KeyCode::Char(letter) = moved.code() else { panic!("{name} stayed") };
            assert_eq!(heard(&letter.to_string(), "", true, false), Some(moved.to_string()));
        }
        assert_eq!(heard("π", "KeyP", true, false).unwrap(), "Alt-p");
        assert_eq!(heard("Dead", "KeyN", true, false).unwrap(), "Alt-n");
    }

    #[test]
    fn named_keys_and_other_layouts_arrive_as_in_a_terminal() {
        assert_eq!(heard("ArrowUp", "Numpad8", false, true).unwrap(), "Shift-↑");
        assert_eq!(heard(" ", "Space", false, false).unwrap(), "Space");
        assert_eq!(heard("PageDown", "", false, false).unwrap(), "PgDn");
        let russian =
            Keystroke::new("й".parse().unwrap(), Stroke::Press).with_base("q".parse().unwrap());
        assert_eq!(keystroke("й", "KeyQ", false, false), Some(russian));
    }
}
