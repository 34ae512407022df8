//! What a new playthrough starts from.

use std::collections::BTreeMap;

use crate::{Info, Mode, Refusal, Setting, text};

/// The seed and the options of a new playthrough.
///
/// ```
/// # use diskette_shared::Setup;
/// let setup = Setup::new(42).set("rats", "fierce");
/// assert_eq!((setup.seed(), setup.get("rats")), (42, "fierce"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    seed: u64,
    seeded: bool,
    pub(crate) given: BTreeMap<String, String>,
    defaults: BTreeMap<&'static str, &'static str>,
    /// Whether asking for an option that is not declared is a fault, as it is in the thorough kit.
    pub(crate) is_strict: bool,
}

impl Setup {
    /// A game with a seed that the player chose, and every option at its default.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            seeded: true,
            given: BTreeMap::new(),
            defaults: BTreeMap::new(),
            is_strict: false,
        }
    }

    /// A game whose seed was picked at random for the player.
    pub fn unseeded(seed: u64) -> Self {
        Self { seeded: false, ..Self::new(seed) }
    }

    /// Gives an option a value, as `--set KEY=VALUE` does.
    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.given.insert(key.trim().to_lowercase(), text::clean_line(value.trim()));
        self
    }

    /// Gives every option of a mode its value, as `--mode` does.
    pub fn mode(self, mode: Mode) -> Self {
        mode.options().iter().fold(self, |setup, (key, value)| setup.set(key, value))
    }

    /// The number that all the dice follow from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the player chose the seed, or is playing the game of the day. Such a game should be
    /// the same for everyone, whatever is on their shelf.
    pub fn is_seeded(&self) -> bool {
        self.seeded
    }

    /// An option's value: the one given, or else its default.
    pub fn get(&self, key: &str) -> &str {
        self.given(key).or_else(|| self.defaults.get(key).copied()).unwrap_or_default()
    }

    /// The value of an option made with [`Setting::number`]. Any that is no number gives 0.
    pub fn number(&self, key: &str) -> i64 {
        self.get(key).parse().unwrap_or_default()
    }

    /// An option's value, only if the player gave one.
    ///
    /// # Panics
    /// Under the [thorough kit](crate::kit::Check::Options) alone, if the game has no such option.
    pub fn given(&self, key: &str) -> Option<&str> {
        assert!(
            !self.is_strict || self.defaults.contains_key(key),
            "the game reads the option \"{key}\", but declares only {:?}",
            self.defaults.keys()
        );
        self.given.get(key).map(String::as_str)
    }

    /// Refuses options that the game does not have, and fills in the defaults.
    pub(crate) fn checked(mut self, info: &Info) -> Result<Self, Refusal> {
        for (key, value) in &mut self.given {
            let Some(setting) = info.settings.iter().find(|setting| setting.key() == key) else {
                let keys: Vec<_> = info.settings.iter().map(Setting::key).collect();
                let offer = if keys.is_empty() { "none".to_owned() } else { text::list(&keys) };
                return Err(
                    format!("{} has no option \"{key}\". It has {offer}.", info.title).into()
                );
            };
            *value = setting.accept(value)?;
        }
        self.defaults =
            info.settings.iter().map(|setting| (setting.key(), setting.default_value())).collect();
        Ok(self)
    }
}
