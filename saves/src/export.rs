//! A save and its moves in one file, to be passed on.

use std::fmt;

use diskette_shared::{
    Refusal,
    engine::{Entry, FORMAT, Save, without_bom},
    text,
};
use serde::{
    Deserialize, Deserializer,
    de::{Error, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::move_list::LONGEST_LINE;

/// The size of the largest export that is read or written.
pub const LARGEST_EXPORT_MB: u64 = 64;
const MOST_MOVES: usize = 1_000_000;
const DEEPEST: usize = 64;

/// A game with its history.
#[derive(Debug)]
pub struct Export {
    /// The name of the slot that it came from.
    pub slot: String,
    /// The game as it stands.
    pub save: Save,
    /// An unbroken run from a checkpoint to the save, or none.
    pub moves: Vec<Entry>,
}

impl Export {
    /// Reads an export's file, leaving the game's own state unread.
    pub fn parse(bytes: &[u8]) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Versioned {
            export: u64,
        }
        #[derive(Deserialize)]
        struct Outline<'a> {
            export: u64,
            slot: String,
            #[serde(borrow)]
            save: &'a RawValue,
            #[serde(borrow, deserialize_with = "up_to_the_limit")]
            moves: Vec<&'a RawValue>,
        }
        let fault = |what: &str, why: serde_json::Error| {
            format!("{what} ({})", text::fit(&why.to_string(), 160))
        };
        let bytes = without_bom(bytes);
        if depth(bytes) > DEEPEST {
            return Err(format!("it is nested deeper than the limit of {DEEPEST} levels").into());
        }
        let too_new = |export| {
            format!("it was written by a newer version (format {export}); upgrade to open it")
        };
        let outline = match serde_json::from_slice::<Outline>(bytes) {
            Ok(outline) if outline.export > FORMAT.into() => Err(too_new(outline.export)),
            Ok(outline) => Ok(outline),
            Err(why) if why.to_string().starts_with(&too_many_moves()) => Err(too_many_moves()),
            // A later format may have any other shape, so its number is looked at alone.
            Err(why) => Err(match serde_json::from_slice(bytes) {
                Ok(Versioned { export }) if export > FORMAT.into() => too_new(export),
                Ok(_) => fault("it is damaged", why),
                Err(why) => fault("it is not an exported game", why),
            }),
        }?;
        let save = Save::parse(outline.save.get().as_bytes())
            .map_err(|why| format!("as for the save inside it, {why}"))?;
        let first =
            (save.moves + 1).checked_sub(outline.moves.len() as u64).filter(|&first| first > 0);
        let numbers = first.ok_or("it lists more moves than its save has made")?..;
        let moves = numbers.zip(outline.moves).map(|(n, entry)| {
            if entry.get().len() as u64 > LONGEST_LINE {
                return Err(format!(
                    "move {n} is larger than the limit of {} MB",
                    LONGEST_LINE >> 20
                ));
            }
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

    /// The text of the file. A game too long to be read back loses its oldest moves.
    pub fn fit_to_json(&mut self) -> Result<String, Refusal> {
        loop {
            let json = self.to_json()?;
            let fits =
                json.len() as u64 <= LARGEST_EXPORT_MB << 20 && self.moves.len() <= MOST_MOVES;
            if fits || self.moves.is_empty() {
                return Ok(json);
            }
            let mut later = self.moves.len() / 4 + 1..self.moves.len();
            let kept = later.find(|&at| self.moves[at].before.is_some());
            self.moves.drain(..kept.unwrap_or(self.moves.len()));
        }
    }

    /// One move a line, so that a person can read it.
    fn to_json(&self) -> Result<String, Refusal> {
        let moves: Result<Vec<_>, _> = self.moves.iter().map(serde_json::to_string).collect();
        let moves = moves.map_err(|why| why.to_string())?.join(",\n");
        let save = Save { history_bytes: 0, ..self.save.clone() }.to_json()?;
        let save = save.trim_end();
        let slot = serde_json::Value::from(self.slot.as_str());
        Ok(format!(
            "{{\n\"export\": {FORMAT},\n\"slot\": {slot},\n\"save\": {save},\n\"moves\": [\n{moves}\n]\n}}\n"
        ))
    }
}

fn too_many_moves() -> String {
    format!("it has more than the limit of {}", text::count(MOST_MOVES, "move"))
}

/// Reads the list of moves, and stops at the first one past the limit.
fn up_to_the_limit<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<&'de RawValue>, D::Error> {
    struct Moves;
    impl<'de> Visitor<'de> for Moves {
        type Value = Vec<&'de RawValue>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("a list of moves")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut moves = Vec::new();
            while let Some(entry) = list.next_element()? {
                if moves.len() == MOST_MOVES {
                    return Err(A::Error::custom(too_many_moves()));
                }
                moves.push(entry);
            }
            Ok(moves)
        }
    }
    from.deserialize_seq(Moves)
}

/// How deeply brackets nest, outside strings.
fn depth(json: &[u8]) -> usize {
    let mut depth = 0_usize;
    let mut deepest = 0;
    let mut quoted = false;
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
