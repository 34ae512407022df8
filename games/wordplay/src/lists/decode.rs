//! From bytes to text whose lines all end in a line feed.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use diskette_shared::Refusal;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How files begin that hold lists but are not text.
const NOT_TEXT: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook, which a browser cannot read"),
    (b"\xd0\xcf\x11\xe0", "an old Excel or Word file, or one with a password"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text"),
    (b"\x1f\x8b", "compressed"),
    (b"\xff\xfe\0\0", "in UTF-32"),
    (b"\0\0\xfe\xff", "in UTF-32"),
];

/// The text of a file, and the encoding that it was read in. A byte-order mark overrules `chosen`.
pub fn decode(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
) -> Result<(String, &'static Encoding), Refusal> {
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(not_a_list(kind));
    }
    let encoding = chosen.or_else(|| unmarked_utf16(bytes)).unwrap_or_else(|| guess(bytes));
    let (text, encoding, _) = encoding.decode(bytes);
    let stray = |byte: &u8| byte.is_ascii_control() && !b"\t\n\r\x1b".contains(byte);
    if text.bytes().take(4096).filter(stray).count() > 8 + text.len().min(4096) / 20 {
        return Err(not_a_list("not text"));
    }
    let start: String = text.trim_start().chars().take(9).collect();
    if ["<?xml", "<!doctype", "<html"].iter().any(|tag| start.to_lowercase().starts_with(tag)) {
        return Err(not_a_list("a web page or XML"));
    }
    Ok((text.replace("\r\n", "\n").replace('\r', "\n"), encoding))
}

fn not_a_list(kind: &str) -> Refusal {
    format!("This file is {kind}. Save the list as CSV or plain text in UTF-8, and import that.")
        .into()
}

/// Latin letters in UTF-16 have a zero for every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(2048);
    let mostly = |zero: usize| {
        pairs().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 2 > pairs().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|(_, it)| it)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// Empties the first `skip` lines and any Markdown fence, so that other lines keep their numbers.
pub fn blank_out_wrapping(text: String, skip: usize) -> String {
    if skip == 0 && !text.contains("```") {
        return text;
    }
    let fence = |line: &str| {
        line.trim().strip_prefix("```").is_some_and(|kind| kind.chars().all(char::is_alphanumeric))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < skip || fence(line) { "\n" } else { line }).collect()
}
