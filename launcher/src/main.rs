//! The `diskette` program.

fn main() -> std::process::ExitCode {
    diskette::Launcher::diskette().run()
}
