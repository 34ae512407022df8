//! Standard output and error, which may have gone.

use std::io::{self, Write};

use serde_json::Value;

use super::signals;
use crate::{failure::Failure, words};

/// Why a command has stopped early.
#[derive(Debug)]
pub enum Stop {
    Failure(Failure),
    /// The terminal or the pipe has gone. Nothing is wrong.
    Gone,
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

impl From<diskette_saves::Error> for Stop {
    fn from(error: diskette_saves::Error) -> Self {
        Self::Failure(error.into())
    }
}

/// Only for the terminal and the standard streams; a file's error must name the file.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe || signals::is_leaving() {
            return Self::Gone;
        }
        Self::Failure(format!("Cannot use the terminal or the standard streams: {error}.").into())
    }
}

/// Prints clean text. Unlike `println!`, it takes a closed pipe calmly.
#[derive(Clone, Copy)]
pub struct Output {
    pub program: &'static str,
    pub ascii: bool,
}

impl Output {
    pub fn say(self, line: &str) -> Result<(), Stop> {
        Ok(writeln!(io::stdout(), "{}", words::printable(line, self.ascii))?)
    }

    pub fn say_json(self, json: &Value) -> Result<(), Stop> {
        Ok(writeln!(io::stdout(), "{}", words::printable_json(json.to_string(), self.ascii))?)
    }

    /// Prints rows with their first column padded.
    pub fn say_columns(self, rows: &[(String, String)]) -> Result<(), Stop> {
        let widest = rows.iter().map(|(first, _)| first.chars().count()).max().unwrap_or(0);
        for (first, rest) in rows {
            self.say(&format!("{first:widest$}  {rest}"))?;
        }
        Ok(())
    }

    pub fn warn(self, message: &str) {
        drop(writeln!(io::stderr(), "{}: {}", self.program, words::printable(message, self.ascii)));
    }
}
