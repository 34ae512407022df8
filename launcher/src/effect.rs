//! What a session asks of its driver.

use diskette_shared::Sound;

use crate::{failure::Failure, program::Program};

/// Something that a [`Session`](crate::Session) cannot do itself. A driver may ignore any that it
/// does not know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Play a sound at a volume from 1 to 100, as a [`Synth`](crate::Synth) can.
    Sound(Sound, u8),
    /// In a line mode, write this and a line break.
    Print(String),
    /// Tell the player this outside the session's own picture or prose, as standard error does.
    Warn(String),
    /// Put this on the clipboard. Asked only with
    /// [`with_clipboard`](crate::Environment::with_clipboard).
    Copy(String),
    /// Let the player choose a file under this title, and answer with
    /// [`Input::File`](crate::Input::File). Asked only with
    /// [`with_file_effects`](crate::Environment::with_file_effects).
    PickFile(String),
    /// Offer the player a file: a suggested name, and the contents. Asked only with
    /// [`with_file_effects`](crate::Environment::with_file_effects).
    SaveFile(String, Vec<u8>),
    /// Run a program, and answer with [`Input::ProgramEnded`](crate::Input::ProgramEnded). Asked
    /// only with [`with_programs`](crate::Environment::with_programs).
    Run(Program),
    /// The session has ended, and has saved all that it could. This is its last effect.
    Quit(Result<(), Failure>),
}
