//! Makes a module of each page of the manual that has Rust in it. The page's first snippet is the
//! module's body, and each later one is a module inside that, as if it went on in the same file.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let mut pages = vec![PathBuf::from("../../README.md")];
    for folder in ["..", "../games"] {
        println!("cargo::rerun-if-changed={folder}");
        // A packaged crate has no manual beside it.
        for entry in fs::read_dir(folder).into_iter().flatten() {
            pages.push(entry?.path());
        }
    }
    println!("cargo::rerun-if-changed=../../README.md");
    pages.retain(|page| page.is_file() && page.extension().is_some_and(|it| it == "md"));

    let mut code = String::new();
    for page in pages {
        let text = fs::read_to_string(&page)?;
        let mut snippets = text.split("```rust").skip(1).filter_map(|it| it.split("```").next());
        let Some(first) = snippets.next() else { continue };
        let name = page.file_stem().unwrap_or_default().to_string_lossy();
        writeln!(code, "mod {} {{{first}", name.replace('-', "_").to_lowercase())?;
        for (number, snippet) in (2..).zip(snippets) {
            writeln!(code, "mod snippet_{number} {{\nuse super::*;{snippet}}}")?;
        }
        code.push_str("}\n");
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("snippets.rs"), code)?)
}
