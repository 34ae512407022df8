//! Other programs on the menu: keeping the list, and chaining to one.

use std::{
    io::ErrorKind,
    process::{Command, ExitStatus},
};

use diskette_shared::{Refusal, text};
use serde::Deserialize;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

use crate::{
    config::{Config, Words},
    disk::Disk,
    failure::Failure,
    terminal::signals,
};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Program {
    pub title: String,
    pub command: String,
    pub args: Vec<String>,
}

/// A `[[program]]` table, whose arguments may also follow the command in one list.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    title: String,
    command: Words,
    #[serde(default)]
    args: Vec<String>,
}

impl TryFrom<Written> for Program {
    type Error = Refusal;

    fn try_from(Written { title, command, args }: Written) -> Result<Self, Refusal> {
        Self::new(&title, command.into_list().into_iter().chain(args))
    }
}

impl Program {
    pub fn new(title: &str, words: impl IntoIterator<Item = String>) -> Result<Self, Refusal> {
        let (title, mut words) = (text::clean_line(title).trim().to_owned(), words.into_iter());
        if title.is_empty() {
            return Err("A program needs a title for the menu.".into());
        }
        let command = words
            .next()
            .filter(|command| !command.is_empty())
            .ok_or("A program needs a command to run.")?;
        Ok(Self { title, command, args: words.collect() })
    }

    /// The command as it would be typed into a shell, though no shell ever sees it.
    pub fn command_line(&self) -> String {
        text::clean_line(&shell_words::join(std::iter::once(&self.command).chain(&self.args)))
    }

    /// Runs the program on this terminal and waits for it.
    pub fn run(&self) -> Result<(), Failure> {
        let Self { title, command, args } = self;
        match signals::host_guest(Command::new(command).args(args)) {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(format!("{title} {}.", how_it_ended(status)).into()),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                Err(format!("Cannot start {title}: the command \"{command}\" was not found. Install it, or give its full path.").into())
            }
            Err(cause) => Err(format!("Cannot start {title} ({command}): {cause}.").into()),
        }
    }
}

fn how_it_ended(status: ExitStatus) -> String {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(signal_hook::consts::SIGINT) {
        return "was interrupted".to_owned();
    }
    match status.code() {
        Some(code) => format!("ended with exit status {code}"),
        None => format!("was stopped by {status}"),
    }
}

/// An id made from a title.
pub fn slug(title: &str) -> String {
    let plain = deunicode::deunicode(title).to_lowercase().replace('\'', "");
    let words: Vec<_> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "program".to_owned() } else { words.join("-") }
}

pub fn add(disk: &mut Disk, program: &Program) -> Result<(), Failure> {
    let edited = Config::edit(&disk.home, |document, config| {
        if config.programs.iter().any(|other| other.title.eq_ignore_ascii_case(&program.title)) {
            return Err(format!(
                "\"{}\" is on the menu already. Remove it first, or choose another title.",
                program.title
            )
            .into());
        }
        let mut table = Table::new();
        table["title"] = program.title.as_str().into();
        table["command"] = program.command.as_str().into();
        if !program.args.is_empty() {
            table["args"] = program.args.iter().collect::<toml_edit::Array>().into();
        }
        edit_tables(document, |tables| tables.push(table));
        Ok(())
    });
    disk.config.programs = edited?.programs;
    Ok(())
}

/// Takes the program with this title or id off the menu, and returns its title.
pub fn remove(disk: &mut Disk, name: &str) -> Result<String, Failure> {
    let listed = disk.items().into_iter().skip(disk.games.len()).find(|item| item.id() == name);
    let mut title = listed.map_or_else(|| name.trim().to_owned(), |item| item.title().to_owned());
    let edited = Config::edit(&disk.home, |document, config| {
        let place =
            config.programs.iter().position(|program| program.title.eq_ignore_ascii_case(&title));
        let place = place.ok_or_else(|| {
            format!("There is no program \"{title}\" on the menu. See `programs list`.")
        })?;
        title.clone_from(&config.programs[place].title);
        edit_tables(document, |tables| drop(tables.remove(place)));
        Ok(())
    });
    disk.config.programs = edited?.programs;
    Ok(title)
}

/// The list may have been written inline; it is put back as `[[program]]` tables.
fn edit_tables(document: &mut DocumentMut, edit: impl FnOnce(&mut ArrayOfTables)) {
    let list = &mut document["program"];
    let mut tables = std::mem::take(list).into_array_of_tables().unwrap_or_default();
    edit(&mut tables);
    *list = Item::ArrayOfTables(tables);
}
