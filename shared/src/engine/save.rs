//! The envelope in which a playthrough is stored. `docs/saves.md` describes it field by field.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Checkpoint, without_bom};
use crate::{Info, Mode, Refusal, Remark, Status, text};

/// The version of the envelope and of the move list.
pub const FORMAT: u32 = 1;

/// No count in a sound save comes near this, and sums of such counts cannot overflow.
const LARGEST_COUNT: u64 = 1 << 48;
/// The most that a save may hold beside its state, since reading that takes many times its size.
const LARGEST_ENVELOPE: usize = 4 << 20;

/// A snapshot of a playthrough.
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
    /// The mode that was asked for by name, unless that was classic. See [`Save::played_mode`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// The date whose daily game this is.
    pub daily: Option<String>,
    pub ironman: bool,
    pub assisted: bool,
    /// Whether the first outcome has gone into the records.
    pub recorded: bool,
    pub status: Status,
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
    /// A game in which no move has been made.
    pub(super) fn at_the_start(
        info: &Info,
        seed: u64,
        options: BTreeMap<String, String>,
        status: Status,
        start: Checkpoint,
    ) -> Self {
        Self {
            format: FORMAT,
            game: info.id.to_owned(),
            save_version: start.save_version,
            rules_version: start.rules_version,
            id: String::new(),
            seed,
            options,
            mode: None,
            daily: None,
            ironman: false,
            assisted: false,
            recorded: false,
            status,
            moves: 0,
            started_at: 0,
            saved_at: 0,
            seconds_played: 0,
            history_bytes: 0,
            dice: start.dice,
            narration: start.narration,
            state: start.state,
            seal: None,
        }
    }

    /// The mode that the options amount to, whether `--mode` or `--set` gave them.
    pub fn played_mode(&self, info: &Info) -> Mode {
        Mode::of(info, &self.options)
    }

    /// Reads an envelope, leaving the game's own state unread.
    pub fn parse(bytes: &[u8]) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        #[derive(Deserialize)]
        struct Outline<'a> {
            #[serde(borrow)]
            state: &'a RawValue,
        }
        let bytes = without_bom(bytes);
        if bytes.len() > LARGEST_ENVELOPE {
            let state =
                serde_json::from_slice(bytes).map_or(0, |save: Outline| save.state.get().len());
            if bytes.len() - state > LARGEST_ENVELOPE {
                return Err("it is damaged (beside its state it holds more than 4 MB)".into());
            }
        }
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
    pub(super) fn vetted(mut self) -> Result<Self, Refusal> {
        if self.format > FORMAT {
            return Err(too_new(self.format.into()));
        }
        let counts = [self.moves, self.started_at, self.saved_at, self.seconds_played];
        let vast = counts.iter().chain(self.dice.values()).any(|&count| count > LARGEST_COUNT);
        if vast || self.format == 0 || self.save_version == 0 {
            return Err("it is damaged (a number in it is out of range)".into());
        }
        for label in [&mut self.game, &mut self.id].into_iter().chain(&mut self.daily) {
            *label = crate::rules::status::label(label);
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
    pub fn is_sealed_by(&self, info: &Info) -> bool {
        self.game == info.id
            && self.save_version == info.save_version
            && self.rules_version == info.rules_version
            && self.seal == Some(self.fresh_seal())
    }

    /// The text of the save's file.
    pub fn to_json(&self) -> Result<String, Refusal> {
        serde_json::to_string_pretty(&Self { seal: Some(self.fresh_seal()), ..self.clone() })
            .map(|json| json + "\n")
            .map_err(|why| why.to_string().into())
    }
}

fn too_new(format: u64) -> Refusal {
    format!("it was written by a newer version (format {format}); upgrade to open it").into()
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
