//! Reads the puzzle lists that people keep.
//!
//! Bytes become text ([`decode`], [`workbook`]), the text is taken as [`json`], a [`table`] or plain [`lines`],
//! and each puzzle found goes to a [`Tally`], which cleans, checks and counts it. Whatever is
//! inferred on the way is told in the report; what cannot be inferred is refused with the flag
//! that settles it.

pub mod clean;
mod columns;
mod decode;
mod delimiter;
mod header;
mod json;
mod lines;
mod mend;
mod names;
mod paired;
mod reading;
pub mod report;
mod rows;
mod settings;
mod table;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod workbook;

use diskette_shared::Refusal;

pub use lines::has_markup;
pub use reading::Reading;
use reading::Tally;
pub use report::Fault;
use settings::{Delimiter, Settings};

/// The largest file that is read.
const MOST_BYTES: usize = 32 << 20;

/// The longest line that is read, in bytes, except in JSON, which is often all on one.
const LONGEST_LINE: usize = 1_000_000;

/// How many rows are looked at to learn a list's shape.
const SAMPLE: usize = 2_000;

/// A file's text, whatever its encoding and line endings, if it is text.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    let (text, _) = decode::decode(bytes, None).ok()?;
    Some(clean::without_colours(&text).into_owned())
}

/// Reads a list with these `--set` flags. One that yields no puzzle at all is refused.
pub fn read(bytes: &[u8], file_name: &str, settings: &[(&str, &str)]) -> Result<Reading, Refusal> {
    #[cfg_attr(target_family = "wasm", expect(unused_mut, reason = "only a workbook changes them"))]
    let mut settings = Settings::parse(settings)?;
    if bytes.len() > MOST_BYTES {
        return Err("The list is larger than 32 MB. Split it into smaller files.".into());
    }
    let mut tally = Tally::default();
    let text = match bytes {
        #[cfg(not(target_family = "wasm"))]
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes, &mut settings, &mut tally)?,
        _ => {
            let (text, encoding) = decode::decode(bytes, settings.encoding)?;
            tally.source = format!("in {}", encoding.name());
            if !encoding.name().starts_with("UTF") && settings.encoding.is_none() {
                tally.source += ", which is a guess: if accents are wrong, name another as in \
                                 --set encoding=macintosh";
            }
            text
        }
    };
    let text = decode::blank_out_wrapping(text, settings.skip);
    if text.trim().is_empty() {
        return Err("The list is empty: it has no puzzles.".into());
    }

    if settings.delimiter.is_none() && json::is_json(&text, file_name) {
        json::read(&text, &settings, &mut tally)?;
    } else if let Some(above) = text.lines().position(|line| line.len() > LONGEST_LINE) {
        return Err(format!("Line {} is longer than 1 MB. Break it into lines.", above + 1).into());
    } else {
        match settings.delimiter.map_or_else(|| delimiter::find(&text, &settings), Ok)? {
            Delimiter::Mark(mark) => table::read(&text, mark, &settings, &mut tally)?,
            Delimiter::None => lines::read(&text, &settings, &mut tally)?,
        }
    }
    tally.finish(&settings)
}
