//! The envelope in which a playthrough is stored. `docs/saves.md` describes it field by field.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Card;
use crate::{Outcome, Refusal, Remark, text};

/// The version of the envelope and of the move list.
pub const FORMAT: u32 = 1;

/// No count in a sound save comes near this, and sums of such counts cannot overflow.
const LARGEST_COUNT: u64 = 1 << 48;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate mark in the file")]
pub struct Save {
    pub format: u32,
    pub game: String,
    pub save_version: u32,
    pub rules_version: u32,
    /// Tells this playthrough from all others in the records, whatever its slot is renamed to.
    pub id: String,
    #[serde(with = "as_text")]
    pub seed: u64,
    pub options: BTreeMap<String, String>,
    /// The date whose daily game this is.
    pub daily: Option<String>,
    pub ironman: bool,
    pub assisted: bool,
    /// Whether the first outcome has gone into the records.
    pub recorded: bool,
    pub status: Standing,
    pub moves: u64,
    /// Milliseconds since 1970.
    pub started_at: u64,
    pub saved_at: u64,
    pub seconds_played: u64,
    /// How much of the move list belongs with this snapshot.
    pub history_bytes: u64,
    pub dice: BTreeMap<String, u64>,
    pub narration: Vec<Remark>,
    pub state: Arc<RawValue>,
    /// A hash of `state`, made as the file is written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seal: Option<String>,
}

impl Save {
    /// Reads an envelope, leaving the game's own state unread.
    pub fn parse(bytes: &[u8]) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if bytes.trim_ascii().is_empty() {
            return Err("it is empty".into());
        }
        match serde_json::from_slice::<Self>(bytes) {
            Ok(save) => save.vetted(),
            // A later format may have any other shape, so its number is looked at alone.
            Err(why) => Err(match serde_json::from_slice::<Versioned>(bytes) {
                Ok(Versioned { format }) if format > FORMAT.into() => too_new(format),
                _ => format!("it is damaged ({})", text::fit(&why.to_string(), 160)).into(),
            }),
        }
    }

    /// Refuses what no version of ours wrote, and cleans whatever will be shown.
    fn vetted(mut self) -> Result<Self, Refusal> {
        if self.format > FORMAT {
            return Err(too_new(self.format.into()));
        }
        let counts = [self.moves, self.started_at, self.saved_at, self.seconds_played];
        let vast = counts.iter().chain(self.dice.values()).any(|&count| count > LARGEST_COUNT);
        if vast || self.format == 0 || self.save_version == 0 {
            return Err("it is damaged (a number in it is out of range)".into());
        }
        let facts = self.status.facts.iter_mut().map(|fact| &mut fact.name);
        let labels = [&mut self.game, &mut self.id, &mut self.status.summary];
        for label in labels.into_iter().chain(&mut self.daily).chain(facts) {
            *label = text::fit(&text::clean_line(label), 200);
        }
        let clean =
            |(key, value): (&String, &String)| (text::clean_line(key), text::clean_line(value));
        self.options = self.options.iter().map(clean).collect();
        Ok(self)
    }

    fn fresh_seal(&self) -> String {
        format!("{:016x}", super::hash(self.state.get().as_bytes()))
    }

    /// Whether the state is, byte for byte, one that this very edition of the game wrote.
    pub fn is_sealed_by(&self, card: &Card) -> bool {
        (&*self.game, self.save_version, self.rules_version)
            == (card.id, card.save_version, card.rules_version)
            && self.seal == Some(self.fresh_seal())
    }

    pub fn to_json(&self) -> Result<String, Refusal> {
        serde_json::to_string_pretty(&Self { seal: Some(self.fresh_seal()), ..self.clone() })
            .map(|json| json + "\n")
            .map_err(|why| why.to_string().into())
    }
}

fn too_new(format: u64) -> Refusal {
    format!("it was written by a newer version (format {format}); upgrade to open it").into()
}

/// A [`Status`](crate::Status), opened up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub summary: String,
    pub outcome: Option<Outcome>,
    pub finished: bool,
    pub facts: Vec<Figure>,
    pub unrecorded: bool,
}

/// A [`Fact`](crate::Fact), opened up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub name: String,
    pub value: i64,
    pub better: Better,
}

impl Figure {
    pub fn beats(&self, other: &Self) -> bool {
        if self.better == Better::Higher {
            self.value > other.value
        } else {
            self.value < other.value
        }
    }

    /// The value as a player reads it.
    pub fn shown(&self) -> String {
        match self.better {
            Better::Quicker => text::clock(self.value.max(0) as u64),
            Better::Higher | Better::Lower => text::thousands(self.value),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Better {
    Higher,
    Lower,
    Quicker,
}

/// A `u64` as a string, because many JSON readers round numbers past 2^53.
pub(super) mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    #[allow(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub fn serialize<S: Serializer>(number: &u64, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(number)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
