//! From bytes to text whose lines all end in a line feed.

use diskette_shared::Refusal;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How files begin that hold lists but are not text.
const NOT_TEXT: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook, a document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text"),
    (b"\x1f\x8b", "compressed"),
    (b"\xff\xfe\0\0", "in UTF-32"),
    (b"\0\0\xfe\xff", "in UTF-32"),
];

/// The text of a file, and the name of the encoding that it was read in.
pub fn decode(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
) -> Result<(String, &'static str), Refusal> {
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(not_a_list(kind));
    }
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let (text, name) = match marked.or(chosen).or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) => (encoding.decode(bytes).0.into_owned(), encoding.name()),
        None => unmarked(bytes)?,
    };
    let stray = |byte: &u8| byte.is_ascii_control() && !b"\t\n\r\x1b".contains(byte);
    if text.bytes().take(4096).filter(stray).count() > 8 + text.len().min(4096) / 20 {
        return Err(not_a_list("not text"));
    }
    let start: String = text.trim_start().chars().take(9).collect();
    if ["<?xml", "<!doctype", "<html"].iter().any(|tag| start.to_lowercase().starts_with(tag)) {
        return Err(not_a_list("a web page or XML"));
    }
    let text =
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
    Ok((text, name))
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

fn unmarked(bytes: &[u8]) -> Result<(String, &'static str), Refusal> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok((text.to_owned(), UTF_8.name()));
    }
    if bytes.iter().take(4096).filter(|&&byte| byte == 0).count() > 8 {
        return Err(not_a_list("not text"));
    }
    // Lists get pasted together from several sources, so each line is judged alone. A line of
    // Windows-1252 is valid UTF-8 only by rare accident, so one such line proves nothing.
    let lines = || bytes.split_inclusive(|byte| b"\n\r".contains(byte));
    let (mut in_utf8, mut in_other) = (0, 0);
    for line in lines().filter(|line| !line.is_ascii()) {
        *if str::from_utf8(line).is_ok() { &mut in_utf8 } else { &mut in_other } += 1_usize;
    }
    if in_utf8 >= in_other {
        let decoded = lines().map(|line| match str::from_utf8(line) {
            Ok(line) => line.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
        });
        return Ok((decoded.collect(), "UTF-8 mixed with windows-1252"));
    }
    if !could_be_western(bytes) {
        return Err("The list is not in UTF-8, UTF-16 or Windows-1252. Name its encoding, as in \
                    --set encoding=macintosh or --set encoding=windows-1250."
            .into());
    }
    Ok((WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(), WINDOWS_1252.name()))
}

/// Windows-1252 leaves five bytes unused, and no language written in it is mostly accents.
fn could_be_western(bytes: &[u8]) -> bool {
    let accents = bytes.iter().filter(|&&byte| byte >= 0xc0).count();
    let plain = bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    accents <= plain && !bytes.iter().any(|byte| b"\x81\x8d\x8f\x90\x9d".contains(byte))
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
