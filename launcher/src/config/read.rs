//! Reading `config.toml` a value at a time, so that a fault costs only the value that has it.

use diskette_shared::{
    Action, Key, KeyCode,
    engine::{DynGame, global_keys, without_bom},
    text,
};
use toml_edit::{Document, Item, TableLike};

use super::{Config, GLOBAL_KEYS, MENU_KEYS};
use crate::{
    actions,
    program::Program,
    theme::{Colours, Theme},
};

/// A file with more broken lines than this is no TOML at all.
const MOST_BROKEN_LINES: usize = 20;
const SETTINGS: &str =
    "theme, colours, ascii, reduced_motion, mouse, sound, volume, site, packs, keys and program";

/// What a file says. Each fault starts with its line.
#[derive(Default)]
pub struct Reading {
    pub config: Config,
    pub faults: Vec<String>,
    /// Keys bound to an action that does not exist. Unlike a fault, one is no bar to editing.
    pub stray_keys: Vec<String>,
}

pub fn read(bytes: &[u8], games: &[DynGame]) -> Reading {
    let mut reading = Reading::default();
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(without_bom(bytes).split(|&byte| byte == b'\n')) {
        let line = std::str::from_utf8(line);
        if line.is_err() {
            reading.faults.push(format!("line {number}: it is not UTF-8 text"));
        }
        lines.push(line.unwrap_or_default());
    }
    for _ in 0..MOST_BROKEN_LINES {
        let source = lines.join("\n");
        match Document::parse(source.as_str()) {
            Ok(document) => {
                Reader { source: &source, games, reading: &mut reading }
                    .settings(document.as_table());
                break;
            }
            Err(fault) => {
                let line = line_at(&source, fault.span().map_or(0, |span| span.start));
                reading.faults.push(describe(line, fault.message()));
                blank(&mut lines[line - 1..]);
            }
        }
    }
    reading
}

/// Empties the first line. A heading takes its table with it, whose keys would otherwise be read
/// as part of the table before.
fn blank(lines: &mut [&str]) {
    let is_heading = |line: &str| line.trim_start().starts_with('[');
    let Some((first, rest)) = lines.split_first_mut() else { return };
    if is_heading(first) {
        let end = rest.iter().position(|line| is_heading(line)).unwrap_or(rest.len());
        rest[..end].fill("");
    }
    *first = "";
}

fn line_at(source: &str, offset: usize) -> usize {
    source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

fn describe(line: usize, why: &str) -> String {
    format!("line {line}: {}", text::clean_line(why).trim_end_matches(['.', ' ']))
}

struct Reader<'a> {
    source: &'a str,
    games: &'a [DynGame],
    reading: &'a mut Reading,
}

impl Reader<'_> {
    /// Reads each entry of a table, and notes the fault of any that is refused.
    fn each(
        &mut self,
        table: &dyn TableLike,
        mut read: impl FnMut(&mut Self, &str, &Item) -> Result<(), String>,
    ) {
        for (key, item) in table.iter() {
            if let Err(why) = read(self, key, item) {
                let span = table.key(key).and_then(toml_edit::Key::span);
                self.reading.faults.push(self.fault(span, &why));
            }
        }
    }

    fn fault(&self, span: Option<std::ops::Range<usize>>, why: &str) -> String {
        describe(line_at(self.source, span.map_or(0, |span| span.start)), why)
    }

    fn settings(&mut self, table: &dyn TableLike) {
        self.each(table, |reader, key, item| {
            let config = &mut reader.reading.config;
            let switch = || item.as_bool().ok_or_else(|| format!("{key} is true or false"));
            match key.to_lowercase().as_str() {
                "theme" => config.theme = one_of(key, item, &Theme::ALL, Theme::name)?,
                "colours" | "colors" => {
                    config.colours = one_of(key, item, &Colours::SETTINGS, Colours::name)?;
                }
                "ascii" => config.ascii = switch()?,
                "reduced_motion" => config.reduced_motion = switch()?,
                "mouse" => config.mouse = switch()?,
                "sound" => config.sound = switch()?,
                "volume" => match item.as_integer() {
                    Some(volume @ 0..=100) => config.volume = volume as u8,
                    _ => return Err("the volume goes from 0 to 100".to_owned()),
                },
                "site" => config.site = Some(site(item)?),
                "packs" => reader.each(as_table(key, item)?, Self::pack_folder),
                "keys" => reader.each(as_table(key, item)?, Self::key_section),
                "program" => reader.programs(item)?,
                _ => return Err(format!("there is no setting \"{key}\". There are {SETTINGS}")),
            }
            Ok(())
        });
    }

    fn pack_folder(&mut self, game: &str, item: &Item) -> Result<(), String> {
        let folder = item.as_str().ok_or("a pack folder is text in quotes")?;
        self.reading.config.packs.insert(game.to_lowercase(), folder.to_owned());
        Ok(())
    }

    fn key_section(&mut self, section: &str, item: &Item) -> Result<(), String> {
        let section = section.to_lowercase();
        // A section for a game that is not on this menu is let be: another program may share the file.
        let known: Option<&[Action]> = match section.as_str() {
            GLOBAL_KEYS => Some(&global_keys::ALL),
            MENU_KEYS => Some(actions::ALL),
            id => {
                self.games.iter().find(|game| game.id() == id).map(|game| game.info.get_actions())
            }
        };
        self.each(as_table(&section, item)?, |reader, id, names| {
            let keys: Result<Vec<Key>, _> = words(names)?.iter().map(|name| name.parse()).collect();
            let keys = keys.map_err(|why| why.to_string())?;
            let Some(known) = known else { return Ok(()) };
            let ids: Vec<_> = known.iter().map(Action::id).collect();
            let exact = ids.iter().find(|own| **own == id);
            if let Some(own) = exact.or(ids.iter().find(|own| own.eq_ignore_ascii_case(id))) {
                if let Some(key) = keys.iter().find(|&&key| is_reserved(key)) {
                    let why = format!("{key} belongs to the terminal, and cannot be bound");
                    reader.reading.stray_keys.push(reader.fault(names.span(), &why));
                }
                let keymap = reader.reading.config.keys.entry(section.clone()).or_default();
                keymap.0.insert((*own).to_owned(), keys);
            } else {
                let why =
                    format!("[keys.{section}] has no action \"{id}\". It has: {}", ids.join(", "));
                reader.reading.stray_keys.push(reader.fault(names.span(), &why));
            }
            Ok(())
        });
        Ok(())
    }

    fn programs(&mut self, item: &Item) -> Result<(), String> {
        let tables: Vec<Item> = if let Item::ArrayOfTables(tables) = item {
            tables.iter().cloned().map(Item::Table).collect()
        } else {
            let list = item.as_array().ok_or("each program is a [[program]] table")?;
            list.iter().cloned().map(Item::Value).collect()
        };
        for table in tables {
            match as_table("a program", &table).and_then(program) {
                Ok(program) => self.reading.config.programs.push(program),
                Err(why) => self.reading.faults.push(self.fault(table.span(), &why)),
            }
        }
        Ok(())
    }
}

/// A program is taken whole or not at all, since without one of its words it might do anything.
fn program(table: &dyn TableLike) -> Result<Program, String> {
    let mut title = "";
    let mut command = Vec::new();
    let mut args = Vec::new();
    let mut literal = false;
    for (key, item) in table.iter() {
        match key.to_lowercase().as_str() {
            "title" => title = item.as_str().ok_or("a program's title is text in quotes")?,
            "command" => command = words(item)?,
            "args" if item.is_array() => args = words(item)?,
            "args" => {
                return Err("a program's args are a list, such as [\"-u\", \"Robin\"]".to_owned());
            }
            "literal" => literal = item.as_bool().ok_or("literal is true or false")?,
            _ => {
                return Err(format!(
                    "a program has title, command, args and literal, but no \"{key}\""
                ));
            }
        }
    }
    if !command.is_empty() {
        command.append(&mut args);
    }
    Program::new(title, command, literal).map_err(|why| why.to_string())
}

/// A web address, to which `#` and a code can be added.
fn site(item: &Item) -> Result<String, String> {
    let address = item.as_str().unwrap_or_default().trim();
    let address = address.split('#').next().unwrap_or_default();
    let is_on_the_web =
        ["https://", "http://"].iter().any(|start| address.to_lowercase().starts_with(start));
    if !is_on_the_web || address.contains(' ') || text::clean_line(address) != address {
        return Err("site is an address such as \"https://example.org/diskette/\"".to_owned());
    }
    Ok(address.to_owned())
}

fn as_table<'a>(name: &str, item: &'a Item) -> Result<&'a dyn TableLike, String> {
    item.as_table_like().ok_or_else(|| format!("{name} must be a table"))
}

/// One word, or a list of them.
fn words(item: &Item) -> Result<Vec<String>, String> {
    let words = match item.as_array() {
        Some(list) => list.iter().map(|word| word.as_str().map(str::to_owned)).collect(),
        None => item.as_str().map(|word| vec![word.to_owned()]),
    };
    words.ok_or_else(|| "expected text in quotes, or a list of such".to_owned())
}

/// The value with this name, in any letter case. `256` will do for `"256"`.
fn one_of<T: Copy>(
    key: &str,
    item: &Item,
    values: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let number = item.as_integer().map(|number| number.to_string());
    let written = item.as_str().or(number.as_deref()).unwrap_or_default();
    let found = values.iter().find(|&&value| name(value).eq_ignore_ascii_case(written));
    found.copied().ok_or_else(|| {
        let names: Vec<_> = values.iter().map(|&value| format!("\"{}\"", name(value))).collect();
        format!("{key} is one of {}", names.join(", "))
    })
}

/// Whether it quits, suspends or repaints, whatever is bound to it.
fn is_reserved(key: Key) -> bool {
    ['c', 'z', 'l'].into_iter().any(|letter| key == Key::new(KeyCode::Char(letter)).with_ctrl())
}
