//! The `diskette` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    diskette::Launcher::diskette().run()
}

/// A browser has no process to take over, and drives a `Session` instead.
#[cfg(target_family = "wasm")]
fn main() {}
