//! A save and its moves in one file, to be passed on.

use std::{fs, path::Path};

use diskette_shared::{
    Refusal,
    engine::{Entry, FORMAT, Save},
    text,
};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{Error, Slot, error::Doing, files};

const LARGEST_MB: u64 = 64;
const MOST_MOVES: usize = 1_000_000;
const DEEPEST: usize = 64;

#[derive(Debug)]
pub struct Export {
    /// The name of the slot that it came from.
    pub slot: String,
    pub save: Save,
    /// An unbroken run from a checkpoint to the save, or none.
    pub moves: Vec<Entry>,
}

impl Export {
    pub fn of(slot: &Slot) -> Result<Self, Error> {
        let save = slot.read()?;
        Ok(Self { slot: slot.name().to_owned(), moves: slot.moves(&save), save })
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = files::read_at_most(path, LARGEST_MB)?;
        Self::parse(&bytes).map_err(|why| Error::Unreadable { path: path.to_owned(), why })
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Versioned {
            export: u64,
        }
        #[derive(Deserialize)]
        struct Outline<'a> {
            slot: String,
            #[serde(borrow)]
            save: &'a RawValue,
            moves: Vec<&'a RawValue>,
        }
        let fault = |what: &str, why: serde_json::Error| {
            format!("{what} ({})", text::fit(&why.to_string(), 160))
        };
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if depth(bytes) > DEEPEST {
            return Err(format!("it is nested deeper than the limit of {DEEPEST} levels").into());
        }
        let Versioned { export } = serde_json::from_slice(bytes)
            .map_err(|why| fault("it is not an exported game", why))?;
        if export > FORMAT.into() {
            return Err(format!(
                "it was written by a newer version (format {export}); upgrade to open it"
            )
            .into());
        }
        let outline: Outline =
            serde_json::from_slice(bytes).map_err(|why| fault("it is damaged", why))?;
        if outline.moves.len() > MOST_MOVES {
            return Err(format!(
                "it has more than the limit of {}",
                text::count(MOST_MOVES, "move")
            )
            .into());
        }
        let save = Save::parse(outline.save.get().as_bytes())
            .map_err(|why| format!("as for the save inside it, {why}"))?;
        let first =
            (save.moves + 1).checked_sub(outline.moves.len() as u64).filter(|&first| first > 0);
        let numbers = first.ok_or("it lists more moves than its save has made")?..;
        let moves = numbers.zip(outline.moves).map(|(n, entry)| {
            match serde_json::from_str::<Entry>(entry.get()) {
                Ok(entry) if entry.n == n => Ok(entry),
                Ok(entry) => Err(format!(
                    "its moves are out of order (move {} stands where {n} should)",
                    entry.n
                )),
                Err(why) => Err(fault(&format!("move {n} is damaged"), why)),
            }
        });
        Ok(Self {
            slot: text::clean_line(&outline.slot),
            save,
            moves: moves.collect::<Result<_, _>>()?,
        })
    }

    /// Writes the file. A game too long to be read back leaves its oldest moves out.
    pub fn write(&mut self, path: &Path) -> Result<(), Error> {
        let mut json = self.to_json()?;
        while !self.moves.is_empty()
            && (json.len() as u64 > LARGEST_MB << 20 || self.moves.len() > MOST_MOVES)
        {
            let kept = (self.moves.len() / 4 + 1..self.moves.len())
                .find(|&at| self.moves[at].before.is_some());
            self.moves.drain(..kept.unwrap_or(self.moves.len()));
            json = self.to_json()?;
        }
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            // A pipe or a device must be written to, and not replaced.
            return fs::write(path, json).doing("write", path);
        }
        files::replace(path, json.as_bytes())
    }

    /// One move a line, so that a person can read it.
    pub fn to_json(&self) -> Result<String, Refusal> {
        let moves: Result<Vec<_>, _> = self.moves.iter().map(serde_json::to_string).collect();
        let moves = moves.map_err(|why| why.to_string())?.join(",\n");
        let save = Save { history_bytes: 0, ..self.save.clone() }.to_json()?;
        let (slot, save) = (serde_json::Value::from(self.slot.as_str()), save.trim_end());
        Ok(format!(
            "{{\n\"export\": {FORMAT},\n\"slot\": {slot},\n\"save\": {save},\n\"moves\": [\n{moves}\n]\n}}\n"
        ))
    }
}

/// How deeply brackets nest, outside strings.
fn depth(json: &[u8]) -> usize {
    let (mut depth, mut deepest, mut quoted) = (0_usize, 0, false);
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => quoted = !quoted,
            b'\\' if quoted => _ = bytes.next(),
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
