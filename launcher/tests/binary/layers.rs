//! Who may depend on whom.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::GAMES;

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => sources(&path),
        Some(extension) if extension == "rs" => {
            vec![(path.clone(), fs::read_to_string(path).unwrap())]
        }
        _ => Vec::new(),
    };
    entries.flat_map(read).collect()
}

#[test]
fn a_game_depends_on_the_public_part_of_shared_and_on_nothing_else_of_ours() {
    let games = fs::read_dir(workspace().join("games")).unwrap().map(|entry| entry.unwrap().path());
    for folder in games.chain([workspace().join("shared")]) {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let (_, dependencies) = manifest.split_once("dependencies]").unwrap();
        let dependencies = dependencies.replace("diskette-shared", "");
        assert!(
            !dependencies.contains("diskette") && !dependencies.contains("crossterm"),
            "{}",
            folder.display()
        );
    }
    for (path, source) in sources(&workspace().join("games")) {
        assert!(!source.contains("engine::"), "{} uses the hidden engine", path.display());
    }
}

#[test]
fn the_library_names_no_game_outside_the_list_that_registers_them() {
    let library = ["launcher/src", "saves/src", "shared/src"]
        .into_iter()
        .flat_map(|folder| sources(&workspace().join(folder)));
    for (path, source) in library.filter(|(path, _)| !path.ends_with("collection.rs")) {
        let source = source.to_lowercase().replace('_', "-");
        let named =
            GAMES.into_iter().chain(["wizard", "rune-caster"]).find(|game| source.contains(game));
        assert_eq!(named, None, "{}", path.display());
    }
}

#[test]
fn only_the_terminal_module_knows_crossterm() {
    for (path, source) in sources(&workspace().join("launcher/src")) {
        assert!(
            !source.contains("crossterm::")
                || path.components().any(|part| part.as_os_str() == "terminal"),
            "{}",
            path.display()
        );
    }
}

/// The launcher's modules that a source names after `crate::`, even inside braces.
fn imports(source: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let is_a_letter = |c: char| c.is_alphanumeric() || c == '_';
    let first_word =
        |text: &str| text.trim_start().chars().take_while(|&c| is_a_letter(c)).collect();
    let mut modules = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let mut depth = 0;
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if depth == 1 && matches!(c, '{' | ',') {
                modules.push(first_word(&rest[at + 1..]));
            } else if depth == 0 {
                modules.push(first_word(rest));
                break;
            }
        }
    }
    modules.retain(|module: &String| !module.is_empty());
    modules
}

#[test]
fn each_module_of_the_launcher_imports_only_from_the_groups_above_its_own() {
    let root = workspace().join("launcher/src");
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
    let group = |module: &str| {
        lib.split("\n\n").position(|group| group.contains(&format!("mod {module};")))
    };
    let mut checked = 0;
    for (path, source) in sources(&root) {
        let top = path.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let own = top.trim_end_matches(".rs");
        assert!(
            top == own || !source.contains("\nuse super::"),
            "{top} should import from crate::"
        );
        for import in imports(&source).iter().filter(|import| *import != own) {
            assert!(
                group(import).is_some() && group(import) < group(own),
                "{} imports {import}",
                path.display()
            );
            checked += 1;
        }
    }
    assert!(checked > 100);
}
