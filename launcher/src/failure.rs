//! The ways in which a piece of work ends early, a game's panic among them.

use std::{
    cell::{Cell, RefCell},
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    process::ExitCode,
};

use diskette_shared::{Refusal, engine::panic_message};

use crate::words;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The command line asks for something that makes no sense.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Failed(String),
    /// The player pressed Ctrl-C, or the terminal or the pipe has gone. Nothing is wrong.
    #[error("Goodbye.")]
    Goodbye,
}

impl Failure {
    pub fn usage(why: impl std::fmt::Display) -> Self {
        Self::Usage(why.to_string())
    }

    /// Tells standard error, and returns the exit status.
    pub fn report(&self, program: &str) -> ExitCode {
        let status = match self {
            Self::Goodbye => return ExitCode::SUCCESS,
            Self::Failed(_) => 1,
            Self::Usage(_) => 2,
        };
        warn(program, &self.to_string());
        ExitCode::from(status)
    }
}

/// Writes to standard error, which may have gone.
pub fn warn(program: &str, message: &str) {
    drop(writeln!(io::stderr(), "{program}: {}", words::printable(message)));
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

impl From<diskette_saves::Error> for Failure {
    fn from(error: diskette_saves::Error) -> Self {
        match error {
            diskette_saves::Error::BadName(_) => Self::usage(error),
            _ => error.to_string().into(),
        }
    }
}

/// Only for the terminal and the standard streams; a file's error must name the file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe || crate::terminal::signals::told_to_leave() {
            return Self::Goodbye;
        }
        format!("Cannot use the terminal or the standard streams: {error}.").into()
    }
}

thread_local! {
    static GUARDS: Cell<u32> = const { Cell::new(0) };
    static PANICKED_AT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Keeps a panic that [`guard`] will report from being printed over the screen.
pub fn hush_caught_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if GUARDS.get() == 0 {
            return usual(panic);
        }
        PANICKED_AT.set(panic.location().map(|place| format!(" (at {place})")).unwrap_or_default());
    }));
}

/// Runs code of `culprit`'s, and turns its panic into a failure.
pub fn guard<T>(culprit: &str, work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    GUARDS.set(GUARDS.get() + 1);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDS.set(GUARDS.get() - 1);
    result.unwrap_or_else(|panic| {
        let (what, place) = (panic_message(panic.as_ref()), PANICKED_AT.take());
        Err(format!("{culprit} stopped with a bug: {what}{place}. The last good save is intact.")
            .into())
    })
}
