//! How a puzzle is written on the board, and which typed answers count as the same.

use diskette_shared::text;
use unicode_normalization::UnicodeNormalization;

use super::Letter;

/// A text as the board shows it: in capitals, with plain punctuation and single spaces, and with
/// one character to a box.
pub fn for_board(raw: &str) -> String {
    if raw.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return single_spaced(&raw.to_ascii_uppercase());
    }
    let plain = text::clean_line(raw).to_uppercase().replace('…', "...");
    let plain = plain.nfc().map(|c| match c {
        '‘' | '’' | '‚' | '‛' | '′' | 'ʼ' => '\'',
        '“' | '”' | '„' | '‟' | '″' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ if c.is_whitespace() => ' ',
        _ => c,
    });
    // A mark with no width of its own would take a box and show nothing in it.
    let visible = plain.filter(|c| text::width(c.encode_utf8(&mut [0; 4])) > 0);
    single_spaced(&visible.collect::<String>().nfc().collect::<String>())
}

pub fn single_spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced.push_str(word);
    }
    spaced
}

/// The letters and digits of a text, without their accents.
pub fn essence(text: &str) -> String {
    let spelled_out = for_board(text).replace('Æ', "AE").replace('Œ', "OE");
    let plain = spelled_out.chars().map(|c| Letter::of(c).map_or(c, Letter::capital));
    plain.filter(|c| c.is_alphanumeric()).collect()
}

/// Whether `typed` spells `answer`. An ampersand on either side may stand for AND.
pub fn spells(typed: &str, answer: &str) -> bool {
    [essence(typed), essence(&typed.replace('&', "AND"))].iter().any(|typed| {
        // What may be left to match, for each way of reading the ampersands so far.
        let mut rests = vec![typed.as_str()];
        for (place, part) in answer.split('&').map(essence).enumerate() {
            if place > 0 {
                let after_and: Vec<_> =
                    rests.iter().filter_map(|rest| rest.strip_prefix("AND")).collect();
                rests.extend(after_and);
                rests.sort_unstable();
                rests.dedup();
            }
            rests = rests.iter().filter_map(|rest| rest.strip_prefix(&part)).collect();
        }
        rests.contains(&"")
    })
}
