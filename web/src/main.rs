//! Diskette itself, for a browser.

fn main() -> std::process::ExitCode {
    diskette_web::run(diskette::Launcher::diskette())
}
