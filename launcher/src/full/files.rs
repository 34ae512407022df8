//! Asking the player for a file to read or to write.

use std::path::{MAIN_SEPARATOR, Path, is_separator};

use diskette_shared::widgets::Prompt;

use super::{
    app::App,
    dialogs::{Question, confirm},
};
use crate::{config::typed_path, failure::Failure};

fn lead() -> String {
    let here = std::env::current_dir().unwrap_or_default();
    format!("Type the file's path. A bare name is in {}.", here.display())
}

/// A file dragged onto a terminal arrives in quotes.
fn unquoted(typed: &str) -> Result<&str, Failure> {
    Some(typed.trim_matches(['\'', '"']))
        .filter(|path| !path.is_empty())
        .ok_or_else(|| "Type a file's name.".into())
}

/// Asks until `read` succeeds with the file, or the player backs out.
pub fn open<T>(
    app: &mut App,
    title: &str,
    mut read: impl FnMut(&App, &Path) -> Result<T, Failure>,
) -> Result<Option<T>, Failure> {
    Question::new(title, &lead(), "")
        .completing(complete)
        .ask(app, |app, typed| read(app, &typed_path(unquoted(typed)?)))
}

/// Asks where to write, and again before replacing a file. Returns what `write` says.
pub fn write(
    app: &mut App,
    suggestion: &str,
    mut write: impl FnMut(&Path) -> Result<String, Failure>,
) -> Result<String, Failure> {
    let written = Question::new("Write a file", &lead(), suggestion).completing(complete).ask(
        app,
        |app, typed| {
            let path = typed_path(unquoted(typed)?);
            if path.is_file()
                && !confirm(app, "Replace it?", &format!("{} exists. Replace it?", path.display()))?
            {
                return Err("Choose another name.".into());
            }
            write(&path)
        },
    );
    written.map(Option::unwrap_or_default)
}

/// Completes a path as far as the files agree, and returns those that fit.
pub fn complete(prompt: &mut Prompt) -> String {
    let typed = prompt.text().to_owned();
    let (folder, begun) = typed.split_at(typed.rfind(is_separator).map_or(0, |slash| slash + 1));
    let entries = std::fs::read_dir(typed_path(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
    let names = entries.filter_map(|entry| {
        let mut name =
            entry.file_name().into_string().ok().filter(|name| name.starts_with(begun))?;
        name.extend(entry.path().is_dir().then_some(MAIN_SEPARATOR));
        (!name.starts_with('.') || !begun.is_empty()).then_some(name)
    });
    let mut names: Vec<_> = names.collect();
    names.sort();
    let (Some(first), Some(last)) = (names.first(), names.last()) else {
        return "Nothing there starts like that.".to_owned();
    };
    let agreed: String = first
        .chars()
        .zip(last.chars())
        .take_while(|(a, b)| a == b)
        .map(|(letter, _)| letter)
        .collect();
    prompt.set(&format!("{folder}{agreed}"));
    if names.len() > 1 {
        diskette_shared::text::clean_line(&names.join("  "))
    } else {
        String::new()
    }
}
