//! The modules import one way only.

use std::{fs, path::Path};

/// Each may use only those before it.
const LAYERS: [&str; 9] =
    ["sounds", "world", "castle", "state", "parser", "words", "rules", "commands", "screen"];

#[test]
fn no_module_imports_one_that_comes_after_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (place, layer) in LAYERS.iter().enumerate().skip(1) {
        for file in fs::read_dir(source.join(layer)).unwrap() {
            let path = file.unwrap().path();
            let code = fs::read_to_string(&path).unwrap();
            for import in code.split("crate::").skip(1) {
                let import = import.split(';').next().unwrap();
                let mut names = import.split(|c: char| !c.is_alphanumeric());
                let later =
                    names.find(|name| LAYERS[place + 1..].contains(name) || *name == "game");
                assert_eq!(later, None, "{}", path.display());
            }
        }
    }
}
