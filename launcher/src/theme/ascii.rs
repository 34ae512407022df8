//! One ASCII character for any other, so that the columns stay where they are.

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
        _ => deunicode::deunicode_char(first).and_then(|spelled| spelled.get(..1)).unwrap_or("?"),
    }
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn every_character_becomes_exactly_one_ascii_character() {
        for c in '\u{a0}'..='\u{1ffff}' {
            let symbol = c.to_string();
            assert!(plain(&symbol).len() == 1 && plain(&symbol).is_ascii(), "{c:?}");
        }
        assert_eq!(["É", "e\u{301}", "┼", "►"].map(plain), ["E", "e", "+", ">"]);
    }
}
