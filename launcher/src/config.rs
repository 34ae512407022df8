//! `config.toml`: reading it, and changing it without disturbing what the player wrote there.

use std::{collections::BTreeMap, path::PathBuf};

use diskette_saves::Home;
use diskette_shared::{
    Action, Key, Refusal,
    engine::{Cartridge, Keymap, house},
    text,
};
use serde::{Deserialize, Deserializer, de::Error};
use toml::Spanned;
use toml_edit::DocumentMut;

use crate::{
    full,
    programs::Program,
    theme::{Colours, Theme},
};

/// The sections of `[keys]` that belong to no game.
pub const HOUSE_KEYS: &str = "launcher";
pub const MENU_KEYS: &str = "menu";

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate setting in the file")]
pub struct Config {
    pub theme: Theme,
    #[serde(alias = "colors")]
    pub colours: Colours,
    pub ascii: bool,
    pub reduced_motion: bool,
    pub mouse: bool,
    pub sound: bool,
    #[serde(deserialize_with = "percent")]
    pub volume: u8,
    /// The folder of each game's packs, by game id.
    pub packs: BTreeMap<String, String>,
    keys: BTreeMap<String, BTreeMap<String, Spanned<Binding>>>,
    #[serde(rename = "program")]
    pub programs: Vec<Program>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            theme: Theme::Period,
            colours: Colours::Auto,
            ascii: false,
            reduced_motion: false,
            mouse: true,
            sound: false,
            volume: 60,
            packs: BTreeMap::new(),
            keys: BTreeMap::new(),
            programs: Vec::new(),
        }
    }
}

fn percent<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    let volume = u8::try_from(i64::deserialize(from)?).ok().filter(|&volume| volume <= 100);
    volume.ok_or_else(|| D::Error::custom("the volume goes from 0 to 100"))
}

/// One word, or a list of them.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text in quotes, or a list of such")]
pub enum Words {
    One(String),
    Many(Vec<String>),
}

impl Words {
    pub fn into_list(self) -> Vec<String> {
        match self {
            Self::One(word) => vec![word],
            Self::Many(words) => words,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Words")]
struct Binding(Vec<Key>);

impl TryFrom<Words> for Binding {
    type Error = Refusal;

    fn try_from(names: Words) -> Result<Self, Refusal> {
        names.into_list().iter().map(|name| name.parse()).collect::<Result<_, _>>().map(Self)
    }
}

impl Config {
    /// Reads the settings. A bad file gives the defaults, and a complaint that names the line.
    pub fn load(home: &Home, games: &[Cartridge]) -> (Self, Option<String>) {
        let file = || home.config_path().unwrap_or_default().display().to_string();
        let bytes = match home.read_config() {
            Ok(bytes) if bytes.is_empty() => return (Self::default(), None),
            Ok(bytes) => bytes,
            Err(error) => {
                return (
                    Self::default(),
                    Some(format!("{error} The default settings are in use.")),
                );
            }
        };
        match Self::parse(&bytes) {
            Ok((config, source)) => {
                let complaint =
                    config.stray_binding(source, games).map(|fault| format!("{}, {fault}", file()));
                (config, complaint)
            }
            Err(fault) => (
                Self::default(),
                Some(format!("{}, {fault}. The default settings are in use.", file())),
            ),
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<(Self, &str), String> {
        let source = std::str::from_utf8(bytes).map_err(|fault| {
            format!("line {}: it is not UTF-8 text", line_at(bytes, fault.valid_up_to()))
        })?;
        let source = source.trim_start_matches('\u{feff}');
        let config = toml::from_str(source).map_err(|fault: toml::de::Error| {
            let line = line_at(source.as_bytes(), fault.span().map_or(0, |span| span.start));
            format!(
                "line {line}: {}",
                text::clean_line(fault.message()).trim_end_matches(['.', ' '])
            )
        })?;
        Ok((config, source))
    }

    /// A key bound to an action that does not exist. A section for a game that is not on this
    /// menu is left alone: another program may share the file.
    fn stray_binding(&self, source: &str, games: &[Cartridge]) -> Option<String> {
        let own: [(&str, &[Action]); 2] = [(HOUSE_KEYS, &house::ALL), (MENU_KEYS, full::ACTIONS)];
        let mut sections =
            own.into_iter().chain(games.iter().map(|game| (game.card.id, game.card.actions)));
        sections.find_map(|(section, actions)| {
            let ids: Vec<_> = actions.iter().map(Action::id).collect();
            let (id, binding) =
                self.keys.get(section)?.iter().find(|(id, _)| !ids.contains(&id.as_str()))?;
            let line = line_at(source.as_bytes(), binding.span().start);
            Some(format!(
                "line {line}: [keys.{section}] has no action \"{id}\". It has: {}.",
                ids.join(", ")
            ))
        })
    }

    pub fn keymap(&self, section: &str) -> Keymap {
        let bindings = self.keys.get(section).into_iter().flatten();
        Keymap(bindings.map(|(id, keys)| (id.clone(), keys.get_ref().0.clone())).collect())
    }

    pub fn pack_folder(&self, game: &str) -> Option<PathBuf> {
        self.packs.get(game).filter(|folder| !folder.is_empty()).map(|folder| typed_path(folder))
    }

    /// Changes the file, keeping its comments and its order, and returns the settings that it
    /// then holds. A file that cannot be understood is never rewritten.
    pub fn edit(
        home: &Home,
        change: impl FnOnce(&mut DocumentMut, &Self) -> Result<(), Refusal>,
    ) -> Result<Self, Refusal> {
        let mut edited = Self::default();
        home.edit_config(|bytes| {
            let file = home.config_path().unwrap_or_default();
            let mend = |fault: String| {
                format!("Cannot change {} until it is mended: {fault}.", file.display())
            };
            let (config, source) = Self::parse(bytes).map_err(mend)?;
            let mut document =
                source.parse::<DocumentMut>().map_err(|fault| mend(fault.message().to_owned()))?;
            change(&mut document, &config)?;
            let source = document.to_string();
            edited = Self::parse(source.as_bytes()).map_err(mend)?.0;
            Ok(source)
        })?;
        Ok(edited)
    }

    /// Writes the settings that differ from `before`, and no others.
    pub fn store_changes(&self, before: &Self, home: &Home) -> Result<(), Refusal> {
        let plain = |config: &Self| -> [(&str, toml_edit::Value); 7] {
            [
                ("theme", config.theme.name().into()),
                ("colours", config.colours.name().into()),
                ("ascii", config.ascii.into()),
                ("reduced_motion", config.reduced_motion.into()),
                ("mouse", config.mouse.into()),
                ("sound", config.sound.into()),
                ("volume", i64::from(config.volume).into()),
            ]
        };
        let pairs = plain(self).into_iter().zip(plain(before));
        let changed: Vec<_> =
            pairs.filter(|((_, now), (_, was))| now.to_string() != was.to_string()).collect();
        if changed.is_empty() && self.packs == before.packs {
            return Ok(());
        }
        let edited = Self::edit(home, |document, _| {
            for ((key, mut value), _) in changed {
                let key = if key == "colours" && document.contains_key("colors") {
                    "colors"
                } else {
                    key
                };
                if let Some(old) = document.get(key).and_then(toml_edit::Item::as_value) {
                    *value.decor_mut() = old.decor().clone();
                }
                document[key] = value.into();
            }
            for (game, folder) in
                self.packs.iter().filter(|(game, folder)| before.packs.get(*game) != Some(folder))
            {
                document.entry("packs").or_insert_with(toml_edit::table)[game] =
                    folder.as_str().into();
            }
            Ok(())
        });
        edited.map(drop)
    }
}

fn line_at(source: &[u8], offset: usize) -> usize {
    source[..offset.min(source.len())].split(|&byte| byte == b'\n').count()
}

/// A path as a person types it, in which `~` is their home folder.
pub fn typed_path(typed: &str) -> PathBuf {
    let rest = typed
        .strip_prefix('~')
        .filter(|rest| rest.is_empty() || rest.starts_with(std::path::is_separator));
    match (rest, std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest.trim_start_matches(std::path::is_separator)),
        _ => PathBuf::from(typed),
    }
}
