//! Chaining to another program.

use std::{
    io::ErrorKind,
    process::{Command, ExitStatus},
};

use super::{signals, terminal::SavedLine};
use crate::program::Program;

/// Runs the program on this terminal, waits for it, and undoes whatever it did to the terminal.
pub fn run(program: &Program) -> Result<(), String> {
    let Program { title, command, args, .. } = program;
    let line = SavedLine::save();
    let status = signals::host(Command::new(command).args(args)).map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => format!(
            "Cannot start {title}: the command \"{command}\" was not found. Install it, or give its full path."
        ),
        _ => format!("Cannot start {title} ({command}): {cause}."),
    })?;
    if let Some(line) = line {
        line.restore();
    }
    if status.success() { Ok(()) } else { Err(format!("{title} {}.", how_it_ended(status))) }
}

fn how_it_ended(status: ExitStatus) -> String {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(signal_hook::consts::SIGINT) {
        return "was interrupted".to_owned();
    }
    match status.code() {
        Some(code) => format!("ended with exit status {code}"),
        None => format!("was stopped by {status}"),
    }
}
