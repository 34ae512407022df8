//! The `--set KEY=VALUE` flags, which settle what a list does not make plain.

use diskette_shared::{Refusal, text};
use encoding_rs::Encoding;

use super::clean;
use super::columns::Columns;
use crate::puzzle::Alphabet;

const KEYS: [&str; 8] =
    ["alphabet", "category", "columns", "delimiter", "encoding", "header", "sheet", "skip"];

/// What parts the fields of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter {
    /// An ASCII mark.
    Mark(u8),
    /// Nothing: each line is one puzzle.
    None,
}

/// The marks that are looked for, with their names, the least likely in a puzzle first.
pub const MARKS: [(u8, &str); 5] =
    [(b'\t', "tab"), (b'|', "bar"), (b';', "semicolon"), (b',', "comma"), (b':', "colon")];

/// A mark as the `delimiter` flag spells it.
pub fn mark_name(mark: u8) -> String {
    let named = MARKS.iter().find(|&&(known, _)| known == mark);
    named.map_or_else(|| char::from(mark).to_string(), |&(_, name)| name.to_owned())
}

/// The flags given. Whatever is `None` is inferred from the list.
#[derive(Debug, Default)]
pub struct Settings {
    pub alphabet: Option<Alphabet>,
    pub category: Option<String>,
    pub columns: Option<Columns>,
    pub delimiter: Option<Delimiter>,
    pub encoding: Option<&'static Encoding>,
    pub header: Option<bool>,
    pub sheet: Option<usize>,
    pub skip: usize,
}

impl Settings {
    pub fn parse(pairs: &[(&str, &str)]) -> Result<Self, Refusal> {
        let mut settings = Self::default();
        for &(key, value) in pairs {
            let bad = |wanted: &str| {
                Refusal::from(format!("--set {key} takes {wanted}, not {}.", clean::quoted(value)))
            };
            let word = value.trim().to_lowercase();
            match key {
                "alphabet" => settings.alphabet = Some(Alphabet::named(value)?),
                "category" => {
                    let name = Some(clean::words(value)).filter(|name| !name.is_empty());
                    settings.category = Some(name.ok_or_else(|| bad("a category's name"))?);
                }
                "columns" => {
                    let wanted = "the columns in order, such as category,puzzle or \
                                  skip,puzzle,category,clue, or the word all";
                    settings.columns = Some(Columns::parse(&word).ok_or_else(|| bad(wanted))?);
                }
                "delimiter" => {
                    let wanted = "comma, semicolon, tab, bar, colon, none or one punctuation mark";
                    settings.delimiter = Some(delimiter(value).ok_or_else(|| bad(wanted))?);
                }
                "encoding" => {
                    let wanted = "a name such as utf-8, utf-16le, windows-1252 or macintosh";
                    let encoding = Encoding::for_label_no_replacement(word.as_bytes());
                    settings.encoding = Some(encoding.ok_or_else(|| bad(wanted))?);
                }
                "header" => {
                    settings.header = Some(match word.as_str() {
                        "yes" | "true" => true,
                        "no" | "false" => false,
                        _ => return Err(bad("yes or no")),
                    });
                }
                "sheet" => settings.sheet = Some(word.parse().map_err(|_| bad("a number"))?),
                "skip" => settings.skip = word.parse().map_err(|_| bad("a number of lines"))?,
                _ => {
                    let (key, keys) = (clean::quoted(key), text::list(&KEYS));
                    return Err(format!("There is no setting {key}. There are {keys}.").into());
                }
            }
        }
        Ok(settings)
    }
}

fn delimiter(value: &str) -> Option<Delimiter> {
    match value.to_lowercase().as_bytes() {
        b"none" => Some(Delimiter::None),
        b"\t" | b"\\t" => Some(Delimiter::Mark(b'\t')),
        &[mark] if mark.is_ascii_punctuation() && mark != b'"' => Some(Delimiter::Mark(mark)),
        word => MARKS
            .iter()
            .find(|(_, name)| name.as_bytes() == word)
            .map(|&(mark, _)| Delimiter::Mark(mark)),
    }
}
