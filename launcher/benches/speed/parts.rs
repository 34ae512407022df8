//! The parts of the benchmark, and getting ready for them.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{measures, sizes};

/// Runs the parts that the arguments name, or else all.
pub fn run() {
    let floor = build_floor();
    forget_pages(&floor);
    forget_pages(Path::new(env!("CARGO_BIN_EXE_diskette")));
    let asked: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, &dyn Fn()); 11] = [
        ("start", &|| measures::start(&floor)),
        ("keys", &|| measures::keys(&floor)),
        ("rest", &measures::rest),
        ("stream", &measures::stream),
        ("walk", &measures::walk),
        ("still", &measures::still),
        ("age", &sizes::age),
        ("saves", &sizes::saves),
        ("journal", &sizes::journal),
        ("pack", &sizes::pack),
        ("waits", &sizes::waits),
    ];
    for (name, measure) in parts {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            measure();
        }
    }
}

fn build_floor() -> PathBuf {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--profile", "bench", "--example", "floor"])
        .status();
    assert!(built.unwrap().success());
    Path::new(env!("CARGO_BIN_EXE_diskette")).with_file_name("examples/floor")
}

/// Drops a program from the page cache, so that it is read as an installed one is. Linux keeps a
/// file that has just been written in larger pieces, and counts a whole piece once any is used.
fn forget_pages(program: &Path) {
    let file = fs::File::open(program).unwrap();
    file.sync_all().unwrap();
    rustix::fs::fadvise(&file, 0, None, rustix::fs::Advice::DontNeed).unwrap();
}
