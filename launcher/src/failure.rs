//! The ways in which a piece of work fails, a game's panic among them.

use std::panic::{self, AssertUnwindSafe};

use diskette_shared::{Refusal, engine::panic_message};

/// Why something could not be done, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// What was asked for makes no sense, such as a game that is not on the menu.
    #[error("{0}")]
    Usage(String),
    /// It makes sense, but did not work.
    #[error("{0}")]
    Failed(String),
}

impl Failure {
    pub(crate) fn usage(why: impl std::fmt::Display) -> Self {
        Self::Usage(why.to_string())
    }
}

impl From<String> for Failure {
    fn from(why: String) -> Self {
        Self::Failed(why)
    }
}

impl From<&str> for Failure {
    fn from(why: &str) -> Self {
        why.to_owned().into()
    }
}

impl From<Refusal> for Failure {
    fn from(why: Refusal) -> Self {
        why.to_string().into()
    }
}

#[doc(hidden)]
impl From<diskette_saves::Error> for Failure {
    fn from(error: diskette_saves::Error) -> Self {
        match error {
            diskette_saves::Error::BadName(_) => Self::usage(error),
            _ => error.to_string().into(),
        }
    }
}

/// Turns a game's panic into a failure.
#[derive(Clone, Copy, Debug)]
pub struct Guard {
    /// Where the last panic was, if a panic hook has noted that.
    pub locate: fn() -> Option<String>,
}

impl Default for Guard {
    fn default() -> Self {
        Self { locate: || None }
    }
}

impl Guard {
    /// Runs code of `culprit`'s. The only failure is its panic.
    pub fn catch<T>(self, culprit: &str, work: impl FnOnce() -> T) -> Result<T, Failure> {
        panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
            let what = panic_message(panic.as_ref());
            let place = (self.locate)().map(|place| format!(" (at {place})")).unwrap_or_default();
            format!("{culprit} stopped with a bug: {what}{place}. The last good save is intact.")
                .into()
        })
    }

    /// The same, for code that may also fail in the ordinary way.
    pub fn run<T>(
        self,
        culprit: &str,
        work: impl FnOnce() -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.catch(culprit, work)?
    }
}
