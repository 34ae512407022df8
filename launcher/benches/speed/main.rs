//! Measures the release binary on a pseudo-terminal, side by side with a bare ratatui program.
//!
//! Run it with `cargo bench --bench speed`. `docs/performance.md` explains each line.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed benchmark")]

#[cfg(target_os = "linux")]
mod compare;
#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
mod parts;
#[cfg(target_os = "linux")]
mod probe;
#[cfg(target_os = "linux")]
mod sizes;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    parts::run();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark reads /proc, and so runs on Linux only.");
}
