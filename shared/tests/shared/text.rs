//! Wrapping and cleaning any text at all.

use diskette_shared::text::{clean, fit, width, wrap};
use proptest::{prelude::*, test_runner::RngSeed};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn wrapping_loses_nothing_and_overflows_nothing(text in "([a-c]|é|e\u{301}|漢|🎲| |\n){0,60}", columns in 2_usize..20) {
        let lines = wrap(&text, columns);
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        for line in lines {
            prop_assert!(width(line) <= columns && !line.starts_with('\u{301}'), "{line:?}");
            prop_assert!(width(&fit(line, columns / 2)) <= columns / 2);
        }
    }

    #[test]
    fn clean_text_has_no_control_character_but_line_breaks(text in prop::collection::vec(any::<char>(), 0..30)) {
        prop_assert!(clean(&String::from_iter(text)).chars().all(|c| c == '\n' || !c.is_control()));
    }
}

#[test]
fn words_are_kept_whole_where_they_fit() {
    assert_eq!(wrap("one two three\n\n  four", 7), ["one two", "three", "", "  four"]);
    assert_eq!(wrap("café crème 漢字漢字", 6), ["café", "crème", "漢字漢", "字"]);
    assert_eq!(wrap("ab", 0), ["a", "b"]);
}
