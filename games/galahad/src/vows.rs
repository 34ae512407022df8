//! What the player swore before riding out. The game remembers vows and never judges them.

use std::collections::BTreeSet;

use diskette_shared::{Refusal, text};
use serde::{Deserialize, Serialize};

use crate::land::Quest;

/// The longest time that can be sworn to, in minutes.
pub const LONGEST_TIME: u32 = 600;
/// The longest vow of one's own, in characters.
pub const LONGEST_WORDS: usize = 40;

/// One of the goals on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Vow {
    Keys,
    Grail,
    Home,
    NoSelect,
    OneLife,
    Time,
    Monsters,
    Own,
}

impl Vow {
    pub const ALL: [Self; 8] = [
        Self::Keys,
        Self::Grail,
        Self::Home,
        Self::NoSelect,
        Self::OneLife,
        Self::Time,
        Self::Monsters,
        Self::Own,
    ];

    /// How it is spelt in a move.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            Self::Grail => "grail",
            Self::Home => "home",
            Self::NoSelect => "no-select",
            Self::OneLife => "one-life",
            Self::Time => "time",
            Self::Monsters => "monsters",
            Self::Own => "own",
        }
    }

    /// The short quest has only one key, and no SELECT.
    pub fn suits(self, quest: Option<Quest>) -> bool {
        quest != Some(Quest::Short) || !matches!(self, Self::Keys | Self::NoSelect)
    }

    pub fn named(name: &str) -> Result<Self, Refusal> {
        let known = Self::ALL.into_iter().find(|vow| vow.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| {
            format!("The vows are {}.", text::list(&Self::ALL.map(Self::name))).into()
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vows {
    sworn: BTreeSet<Vow>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    minutes: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    words: Option<String>,
}

impl Vows {
    /// `terms` are the minutes of [`Vow::Time`] or the words of [`Vow::Own`].
    pub fn swear(&mut self, vow: Vow, terms: &str) -> Result<(), Refusal> {
        match vow {
            Vow::Time => self.minutes = Some(terms.parse().unwrap_or(0)),
            Vow::Own => self.words = Some(terms.to_owned()),
            _ if terms.is_empty() => {}
            _ => return Err(format!("Say just: vow {}", vow.name()).into()),
        }
        self.sworn.insert(vow);
        self.check()
    }

    pub fn withdraw(&mut self, vow: Vow) -> Result<(), Refusal> {
        match vow {
            Vow::Time => self.minutes = None,
            Vow::Own => self.words = None,
            _ => {}
        }
        if self.sworn.remove(&vow) { Ok(()) } else { Err("You have not sworn that.".into()) }
    }

    pub fn has(&self, vow: Vow) -> bool {
        self.sworn.contains(&vow)
    }

    pub fn minutes(&self) -> Option<u32> {
        self.minutes
    }

    /// The words of each vow that was sworn.
    pub fn recited(&self) -> Vec<String> {
        self.sworn.iter().map(|&vow| self.wording(vow)).collect()
    }

    /// Words that follow "I swear to".
    pub fn wording(&self, vow: Vow) -> String {
        match (vow, self.minutes, &self.words) {
            (Vow::Keys, ..) => "find all three keys".into(),
            (Vow::Grail, ..) => "find the Grail".into(),
            (Vow::Home, ..) => "bring the Grail home".into(),
            (Vow::NoSelect, ..) => "leave SELECT alone".into(),
            (Vow::OneLife, ..) => "succeed on one life".into(),
            (Vow::Time, Some(minutes), _) => {
                format!("succeed in {}", text::count(minutes, "minute"))
            }
            (Vow::Time, ..) => "succeed in a time I set".into(),
            (Vow::Monsters, ..) => "slay every monster".into(),
            (Vow::Own, _, Some(words)) => words.clone(),
            (Vow::Own, ..) => "keep a vow of my own".into(),
        }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        if self.minutes.is_some_and(|minutes| !(1..=LONGEST_TIME).contains(&minutes)) {
            return Err(format!("Give from 1 to {LONGEST_TIME} minutes, as in: vow time 45").into());
        }
        let fit = |words: &str| {
            (1..=LONGEST_WORDS).contains(&words.chars().count()) && text::clean_line(words) == words
        };
        if self.words.as_deref().is_some_and(|words| !fit(words)) {
            return Err(format!(
                "Word it in 1 to {LONGEST_WORDS} plain characters, as in: vow own spare the moth"
            )
            .into());
        }
        Ok(())
    }
}
