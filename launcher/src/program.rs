//! Another program on the menu.

use diskette_shared::{Refusal, text};

use crate::theme::ascii;

/// A command that the player has put on the menu. It is never given to a shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub(crate) title: String,
    pub(crate) command: String,
    pub(crate) args: Vec<String>,
    /// Whether a shell has seen the words already, so that a `~` among them is meant as it is.
    pub(crate) literal: bool,
}

impl Program {
    pub(crate) fn new(title: &str, words: Vec<String>, literal: bool) -> Result<Self, Refusal> {
        let title = text::clean_line(title).trim().to_owned();
        if title.is_empty() {
            return Err("A program needs a title for the menu.".into());
        }
        let mut words = words.into_iter();
        let command = words.next().unwrap_or_default();
        if command.is_empty() {
            return Err("A program needs a command to run.".into());
        }
        Ok(Self { title, command, args: words.collect(), literal })
    }

    /// Its name on the menu.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The file to run, or a name to look for on the path.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// Its arguments.
    pub fn args(&self) -> &[String] {
        &self.args
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.command).chain(&self.args)
    }

    /// The command as it would be typed into a shell.
    pub(crate) fn command_line(&self) -> String {
        text::clean_line(&shell_words::join(self.words()))
    }

    /// An id made from the title.
    pub(crate) fn slug(&self) -> String {
        let plain = ascii::spelt(&self.title).to_lowercase().replace('\'', "");
        let words = plain.split(|c: char| !c.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        if words.is_empty() { "program".to_owned() } else { words.join("-") }
    }
}
