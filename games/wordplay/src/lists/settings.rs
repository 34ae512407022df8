//! The `--set KEY=VALUE` flags, which settle what a list does not make plain.

use diskette_shared::{Refusal, text};
use encoding_rs::Encoding;

use super::clean;
use super::columns::Columns;

const KEYS: [&str; 6] = ["category", "columns", "delimiter", "encoding", "header", "skip"];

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
    pub category: Option<String>,
    pub columns: Option<Columns>,
    pub delimiter: Option<Delimiter>,
    pub encoding: Option<&'static Encoding>,
    pub header: Option<bool>,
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
                "category" => {
                    let name = Some(clean::words(value)).filter(|name| !name.is_empty());
                    settings.category = Some(name.ok_or_else(|| bad("a category's name"))?);
                }
                "columns" => {
                    let wanted = "the columns in order, such as category,puzzle or \
                                  skip,puzzle,category, or the word all";
                    settings.columns = Some(columns(&word).ok_or_else(|| bad(wanted))?);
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

fn columns(value: &str) -> Option<Columns> {
    if value == "all" {
        return Some(Columns::All);
    }
    let (mut puzzle, mut category) = (None, None);
    for (column, name) in value.split(',').enumerate() {
        match name.trim() {
            "puzzle" if puzzle.is_none() => puzzle = Some(column),
            "category" if category.is_none() => category = Some(column),
            "skip" | "-" | "" => {}
            _ => return None,
        }
    }
    Some(Columns::Pair { puzzle: puzzle?, category })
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
