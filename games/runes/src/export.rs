//! A finished cast as a file.

use std::str::FromStr;

use diskette_shared::{Refusal, Request, text};

use crate::{
    picture::svg,
    rules::{Cast, journal::Note},
    words::{NOTICE, lines},
};

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Svg,
}

impl FromStr for Format {
    type Err = Refusal;

    fn from_str(word: &str) -> Result<Self, Refusal> {
        match word {
            "text" | "txt" => Ok(Self::Text),
            "svg" => Ok(Self::Svg),
            _ => Err("A cast can be exported in two ways: export text, or export svg.".into()),
        }
    }
}

/// Asks the launcher to write the file, under a name made of the first runes read.
pub fn request(cast: &Cast, note: Option<&Note>, format: Format) -> Request {
    let (extension, contents) = match format {
        Format::Text => {
            let page = format!("RUNE-CASTER\n{NOTICE}\n\n{}\n", lines::whole(cast, note));
            ("txt", text::wrap(&page, 78).join("\n"))
        }
        Format::Svg => ("svg", svg::sheet(cast, note)),
    };
    let stones = cast.reading_order();
    let runes: Vec<&str> = stones.iter().take(3).map(|stone| stone.rune.into()).collect();
    Request::WriteFile(format!("runes-{}.{extension}", runes.join("-")), contents.into_bytes())
}
