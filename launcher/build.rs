//! Packs the programs' relocations where the system allows it.
//!
//! A program's table of relocations is read whole as it starts, and stays resident. Packed, it
//! takes 350 KB less. That needs glibc 2.36 and a linker of its time, so a trial program decides.

use std::{env, fs, path::PathBuf, process::Command};

const FLAG: &str = "-Wl,-z,pack-relative-relocs";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if trial() == Some(true) {
        println!("cargo::rustc-link-arg={FLAG}");
    }
}

/// Whether an empty program, linked as ours will be, can be built and run.
fn trial() -> Option<bool> {
    let target = env::var("TARGET").ok().filter(|target| target.ends_with("-linux-gnu"))?;
    if env::var("HOST").ok()? != target {
        return None;
    }
    let program = PathBuf::from(env::var_os("OUT_DIR")?).join("trial");
    let source = program.with_extension("rs");
    fs::write(&source, "fn main() {}").ok()?;

    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let mut rustc = Command::new(env::var_os("RUSTC")?);
    rustc.args(flags.split('\x1f').filter(|flag| !flag.is_empty()));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.arg(format!("-Clink-arg={FLAG}")).arg("-o").arg(&program).arg(source);
    let built = rustc.output().ok()?.status.success();
    Some(built && Command::new(program).output().ok()?.status.success())
}
