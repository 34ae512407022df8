use encoding_rs::{KOI8_R, UTF_8, WINDOWS_1252};
use proptest::prelude::*;

use super::*;

/// The events in a few words each: `-` marks a release, and `+` a repeat.
fn describe(events: &[TerminalEvent]) -> String {
    let word = |event: &TerminalEvent| match event {
        TerminalEvent::Input(Input::Key(keystroke)) => match keystroke.stroke() {
            Stroke::Release => format!("-{}", keystroke.key()),
            Stroke::Repeat => format!("+{}", keystroke.key()),
            _ => keystroke.key().to_string(),
        },
        TerminalEvent::Input(Input::Click(at)) => format!("click@{},{}", at.x, at.y),
        TerminalEvent::Input(other) => format!("{other:?}"),
        TerminalEvent::AfterEscape(keystroke) => format!("Esc&{}", keystroke.key()),
        other => format!("{other:?}"),
    };
    events.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// Feeds the pieces with no pause between them, and then lets the decoder's patience run out.
fn decode<'a>(
    encoding: &'static Encoding,
    pieces: impl IntoIterator<Item = &'a [u8]>,
) -> Vec<TerminalEvent> {
    let mut decoder = Decoder::new(encoding);
    let mut events: Vec<_> = pieces.into_iter().flat_map(|piece| decoder.feed(piece)).collect();
    if decoder.patience().is_some() {
        events.extend(decoder.give_up());
    }
    assert_eq!(decoder.patience(), None, "it still waits for something");
    events
}

/// Each line is what a terminal sends, with `␛` for Esc, and what it means.
const TABLE: &[(&str, &str)] = &[
    // Any terminal.
    ("aZ é漢", "a Z Space é 漢"),
    ("\r\n\t\x7f\x08\x10\0", "Enter Enter Tab Bksp Ctrl-H Ctrl-P Ctrl-Space"),
    ("␛", "Esc"),
    ("␛␛", "Esc Esc"),
    ("␛b␛é␛\x7f", "Alt-b Alt-é Alt-Bksp"),
    ("␛[", "Alt-["),
    ("␛]x", "Alt-] x"),
    ("␛\x02", "Ctrl-Alt-B"),
    ("␛\x03", "Esc Ctrl-C"),
    ("␛␛[D", "Esc&←"),
    ("␛␛OP", "Esc F1"),
    ("␛␛[<0;1;1M", "Esc click@0,0"),
    // xterm.
    ("␛[A␛OB␛[1;5C␛[1;2D␛[H␛[F␛[Z", "↑ ↓ Ctrl-→ Shift-← Home End Shift-Tab"),
    ("␛OP␛OR␛O2S␛[15~␛[24;5~␛[3~␛[6~", "F1 F3 Shift-F4 F5 Ctrl-F12 Del PgDn"),
    ("␛[E␛OE␛OM␛Oq", "5 5 Enter 1"),
    ("␛[27;5;99~", "Ctrl-C"),
    ("␛[<0;10;5M␛[<0;10;5m␛[<64;1;1M␛[<65;1;1M␛[<2;1;1M", "click@9,4 Scroll(-1) Scroll(1)"),
    ("␛[M *%␛[M#*%", "click@9,4"),
    ("␛[I␛[O", "FocusLost"),
    // rxvt and the Linux console.
    ("␛[7~␛[11~␛[a␛Od␛[3$␛[5^x", "Home F1 Shift-↑ Ctrl-← Shift-Del Ctrl-PgUp x"),
    ("␛[[A␛[[E␛[G␛[1~␛[4~", "F1 F5 5 Home End"),
    // kitty, whose F3 was once a letter.
    ("␛[R␛[1;1:3R␛[13~", "F3 -F3 F3"),
    ("␛[13u␛[13;1:2u␛[13;1:3u␛[127u␛[27u", "Enter +Enter -Enter Bksp Esc"),
    ("␛[57441;2u␛[97:65;2;65u␛[97;65u␛[49:33;2u␛[97;66u", "A A ! a"),
    ("␛[57404;129;53u␛[57427u␛[57427~␛[57417u␛[57414u␛[57376u", "5 5 5 ← Enter F13"),
    ("␛[99;133u␛[99;69u", "Ctrl-C Ctrl-C"),
    ("␛[101;9u␛[98;7u␛[1;9D", "Ctrl-Alt-B"),
    ("␛[0;;28450:23383u", "漢 字"),
    // A Russian layout, and a French one on which Shift is let go first.
    ("␛[1089::99;5u␛[1079::112;5u␛[1081::113;;1081u", "Ctrl-C Ctrl-P й"),
    ("␛[45:54:54;2;54u␛[57441;1:3u␛[45::54;1:2;45u␛[45::54;1:3u", "6 +6 -6"),
    ("␛[D␛[1;9:3D", "← -←"),
    // Pastes.
    ("␛[200~q\r\x03␛[A␛[201~x", r#"Paste("q\r\u{3}\u{1b}[A") x"#),
    ("␛[200~no end", r#"Paste("no end")"#),
    ("␛[200~no end\x03", "Ctrl-C"),
    ("␛[200~␛[200~\x03", "Ctrl-C"),
    ("␛[200~no end␛[1089::99;5u␛[1089::99;5:3u", "Ctrl-C"),
    // What is not understood.
    ("␛[?62;4ca␛[12;40Rb␛[?1;2$yc␛[99999999999~d␛[201~e", "a b c d e"),
    ("␛]11;rgb:0/0/0\x07a␛P>|kitty␛\\b␛_Gi=1;OK␛\\c", "a b c"),
    ("␛[1;\x03␛]11;\x03␛[1␛[A␛[é", "Ctrl-C Ctrl-C ↑ é"),
    ("␛[1;", ""),
];

#[test]
fn each_sequence_means_what_the_table_says_wherever_it_is_split() {
    for (sent, meant) in TABLE {
        let bytes = sent.replace('␛', "\x1b").into_bytes();
        assert_eq!(describe(&decode(UTF_8, bytes.chunks(1))), *meant, "{sent:?}");
        for split in 0..=bytes.len() {
            assert_eq!(
                describe(&decode(UTF_8, [&bytes[..split], &bytes[split..]])),
                *meant,
                "{sent:?}"
            );
        }
    }
}

#[test]
fn a_hotkey_carries_its_place_in_the_base_layout() {
    let key = |name: &str| name.parse::<Key>().unwrap();
    let expected = Keystroke::new(key("й"), Stroke::Press).with_base(key("q"));
    assert_eq!(
        decode(UTF_8, [&b"\x1b[1081::113u"[..]]),
        [TerminalEvent::Input(Input::Key(expected))]
    );
}

#[test]
fn a_letter_in_the_locales_own_encoding_is_typed_and_a_stray_one_costs_no_other_key() {
    assert_eq!(describe(&decode(WINDOWS_1252, [&b"\xe9x"[..]])), "é x");
    assert_eq!(describe(&decode(KOI8_R, [&b"\xc4\xc1"[..]])), "д а");
    assert_eq!(describe(&decode(UTF_8, [&b"\xe9x\xe9\x1b[A\xff\xc3"[..]])), "x ↑");
}

#[test]
fn a_huge_paste_is_cut_short_and_still_ends() {
    let bytes = [&b"\x1b[200~"[..], &vec![b'a'; 3 << 20], b"\x1b[201~q"].concat();
    let events = decode(UTF_8, bytes.chunks(4096));
    assert_eq!(events[0], TerminalEvent::Input(Input::Paste("a".repeat(LONGEST))));
    assert_eq!(describe(&events[1..]), "q");
}

/// Any bytes, with far more of the parts of sequences among them than chance would give.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let parts = [
        "\x1b",
        "\x1b[",
        "\x1bO",
        "\x1b]1",
        "\x1b[200~",
        "\x1b[201~",
        "<",
        ";",
        ":",
        "1",
        "57427",
        "u",
        "~",
        "M",
        "$",
    ];
    let part = prop_oneof![
        any::<u8>().prop_map(|byte| vec![byte]),
        proptest::sample::select(parts.to_vec()).prop_map(|part| part.as_bytes().to_vec()),
    ];
    proptest::collection::vec(part, 0..40).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_mean_the_same_however_they_are_split(bytes in noise(), piece in 1..8_usize) {
        prop_assert_eq!(decode(UTF_8, bytes.chunks(piece)), decode(UTF_8, [&bytes[..]]));
    }

    #[test]
    fn after_any_bytes_and_a_pause_the_next_key_is_heard(bytes in noise()) {
        let mut decoder = Decoder::new(UTF_8);
        decoder.feed(&bytes);
        if decoder.patience().is_some() {
            decoder.give_up();
        }
        prop_assert_eq!(describe(&decoder.feed(b"x")), "x");
    }

    #[test]
    fn after_any_bytes_ctrl_c_is_heard_with_no_pause(mut bytes in noise()) {
        bytes.push(3);
        prop_assert!(describe(&decode(UTF_8, [&bytes[..]])).ends_with("Ctrl-C"));
    }
}
