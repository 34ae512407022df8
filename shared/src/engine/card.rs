//! A game's [`Info`](crate::Info), opened up for the launcher to read.

use super::Inks;
use crate::{Action, Palette, Setting, widgets::Art};

#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub id: &'static str,
    pub title: &'static str,
    /// The original's year, machine and author.
    pub credit: Option<(u16, &'static str, &'static str)>,
    pub blurb: &'static str,
    pub help: &'static str,
    pub commands: &'static str,
    pub cover: Option<Art>,
    pub palette: Palette,
    pub settings: &'static [Setting],
    pub actions: &'static [Action],
    pub save_version: u32,
    pub rules_version: u32,
    pub real_time: bool,
    pub hears_q: bool,
}

impl Card {
    pub fn questions(&self) -> impl Iterator<Item = Question> + use<> {
        self.settings.iter().map(|setting| setting.0)
    }

    pub fn inks(&self) -> Inks {
        self.palette.inks()
    }

    /// Whether the id can serve on a command line and as a folder's name.
    pub fn has_sound_id(&self) -> bool {
        let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        self.id.chars().all(plain)
            && !self.id.starts_with('-')
            && crate::text::check_name(self.id).is_ok()
    }
}

/// A [`Setting`], opened up.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub key: &'static str,
    pub about: &'static str,
    pub default: &'static str,
    /// Empty if any text will do.
    pub values: &'static [&'static str],
}
