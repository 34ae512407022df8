//! Reads the puzzle lists that people keep, and writes one that they can open anywhere.
//!
//! Bytes become text ([`decode`]), the text is taken as [`json`], a [`table`] or plain [`lines`],
//! and each puzzle found goes to a [`Tally`], which cleans, checks and counts it. Whatever is
//! inferred on the way is told in the report; what cannot be inferred is refused with the flag
//! that settles it.

mod clean;
mod columns;
mod decode;
mod delimiter;
mod export;
mod header;
mod json;
mod lines;
mod mend;
mod names;
mod paired;
mod reading;
mod rows;
mod settings;
mod table;
#[cfg(test)]
mod tests;

use diskette_shared::Refusal;

pub use export::to_csv;
pub use lines::has_markup;
use reading::Tally;
pub use reading::{Fault, Reading, counts};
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

/// Reads a list of puzzles. `settings` are the `--set` flags; `fits` says why a puzzle cannot go
/// on the board. A list that yields no puzzle at all is refused.
pub fn read(
    bytes: &[u8],
    file_name: &str,
    settings: &[(&str, &str)],
    fits: &dyn Fn(&str) -> Result<(), String>,
) -> Result<Reading, Refusal> {
    let settings = Settings::parse(settings)?;
    if bytes.len() > MOST_BYTES {
        return Err("The list is larger than 32 MB. Split it into smaller files.".into());
    }
    let (text, encoding) = decode::decode(bytes, settings.encoding)?;
    let text = decode::blank_out_wrapping(text, settings.skip);
    if text.trim().is_empty() {
        return Err("The list is empty: it has no puzzles.".into());
    }
    let mut tally = Tally::new(encoding, settings.category.as_deref(), fits);

    if settings.delimiter.is_none() && json::is_json(&text, file_name) {
        json::read(&text, &settings, &mut tally)?;
    } else if let Some((_, line)) =
        text.lines().zip(1_usize..).find(|(it, _)| it.len() > LONGEST_LINE)
    {
        return Err(
            format!("Line {line} is longer than 1 MB. Put each puzzle on its own line.").into()
        );
    } else {
        let delimiter = settings.delimiter.map_or_else(|| delimiter::find(&text, &settings), Ok)?;
        match delimiter {
            Delimiter::Mark(mark) => table::read(&text, mark, &settings, &mut tally)?,
            Delimiter::None => lines::read(&text, &settings, &mut tally)?,
        }
    }
    tally.finish()
}
