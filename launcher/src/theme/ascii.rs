//! ASCII for any other character: just one on a screen, so that the columns stay where they are.

/// Each ASCII character, and the drawing characters that it stands for.
const LIKENESSES: [(&str, &str); 17] = [
    ("-", "─━┄┈╌╴╶–—−"),
    ("=", "═≡"),
    ("|", "│┃║┆┊╎╵╷▌▐▏▕"),
    ("/", "╱"),
    ("\\", "╲"),
    ("#", "█▓■▇▆▉▊▋▙▛▜▟"),
    (":", "▒▚▞◐"),
    (".", "░·∙…▖▗"),
    ("\"", "▀▔▘▝"),
    ("_", "▄▁▂▃"),
    ("^", "↑▲▴△"),
    ("v", "↓▼▾▽"),
    ("<", "←◄◀◂«‹"),
    (">", "→►▶▸»›"),
    ("*", "•●◆♦★☼♪♫♥♣♠"),
    ("o", "○◇□°◦"),
    ("x", "×╳✗"),
];

pub fn plain(symbol: &str) -> &str {
    let Some(first) = symbol.chars().next().filter(|_| !symbol.is_ascii()) else { return symbol };
    if let Some((plain, _)) = LIKENESSES.iter().find(|(_, likenesses)| likenesses.contains(first)) {
        return plain;
    }
    match first {
        '\u{2500}'..'\u{2580}' => "+",
        '\u{2580}'..'\u{25a0}' => "#",
        // Braille is used for drawing, and is shown by how many of its dots are set.
        '\u{2800}'..'\u{2900}' => {
            [" ", ".", ":", "*", "#"][(u32::from(first) & 255).count_ones().div_ceil(2) as usize]
        }
        _ => spelling(first).and_then(|spelled| spelled.get(..1)).unwrap_or("?"),
    }
}

#[cfg(not(target_family = "wasm"))]
use deunicode::deunicode_char as spelling;

/// The table would be a fifteenth of a site's size, and a browser can show any character.
#[cfg(target_family = "wasm")]
fn spelling(_: char) -> Option<&'static str> {
    None
}

/// Prose in ASCII, where a character may take several.
pub fn spelt(text: &str) -> String {
    let mut spelt = String::new();
    for c in text.chars() {
        match c {
            '·' => spelt.push('-'),
            // Without its mark, a Spanish word is another word, and sometimes a rude one.
            'ñ' => spelt.push_str("n~"),
            'Ñ' => spelt.push_str("N~"),
            _ if c.is_ascii() => spelt.push(c),
            _ => spelt.push_str(spelling(c).unwrap_or("?")),
        }
    }
    spelt
}

#[cfg(test)]
mod tests {
    use super::{plain, spelt};

    #[test]
    fn prose_keeps_the_mark_that_makes_a_letter_of_its_own() {
        assert_eq!(spelt("FELICES AÑOS, niño José"), "FELICES AN~OS, nin~o Jose");
    }

    #[test]
    fn every_character_becomes_exactly_one_ascii_character() {
        for c in '\u{a0}'..='\u{1ffff}' {
            let symbol = c.to_string();
            assert!(plain(&symbol).len() == 1 && plain(&symbol).is_ascii(), "{c:?}");
        }
        assert_eq!(["É", "e\u{301}", "┼", "►"].map(plain), ["E", "e", "+", ">"]);
    }
}
