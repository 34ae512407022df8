//! Results as they are posted: one game's, and a whole day's.

use diskette_saves::Ending;
use diskette_shared::{Info, Mode, Outcome};
use jiff::civil::Date;

use crate::words;

/// A few lines with no spoiler in them, in a form to look at and a form to hear.
#[derive(Clone, Debug, Default)]
pub struct Card {
    pub picture: String,
    pub words: String,
}

impl Card {
    /// A card with only its first line.
    pub fn headed(heading: &str) -> Self {
        Self { picture: heading.to_owned(), words: heading.to_owned() }
    }

    /// One game's result. `daily` is the date whose game it was.
    pub fn of_game(info: &Info, mode: Mode, daily: Option<Date>, ending: &Ending) -> Self {
        let mut name = words::title_in_mode(info, mode);
        if let Some(day) = daily {
            name = format!("{name}, {day}");
        }
        let mut card = Self::default();
        card.add_result(&name, ending);
        card
    }

    /// Adds how a game came out, and the game's own lines.
    pub fn add_result(&mut self, name: &str, ending: &Ending) {
        let marks = words::marks_of(ending.ironman, ending.assisted);
        match ending.outcome {
            Outcome::Ended if ending.share.is_some() => self.add_line(&format!("{name}{marks}")),
            outcome => self.add_line(&format!("{name}: {}{marks}", words::outcome(outcome))),
        }
        let Some(share) = &ending.share else { return };
        push_line(&mut self.words, share.words());
        if share.lines().is_empty() {
            push_line(&mut self.picture, share.words());
        }
        for line in share.lines() {
            push_line(&mut self.picture, line);
        }
    }

    pub fn add_line(&mut self, line: &str) {
        push_line(&mut self.picture, line);
        push_line(&mut self.words, line);
    }
}

fn push_line(text: &mut String, line: &str) {
    if !text.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}
