//! Changing `config.toml` without disturbing what the player wrote there.

use diskette_saves::Home;
use diskette_shared::{Refusal, engine::without_bom};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use super::{Config, read::read};
use crate::{program::Program, theme::Colours};

/// Changes the file, and returns the settings that it then holds. A file with a fault is never
/// rewritten.
fn edit(
    home: &Home,
    change: impl FnOnce(&mut DocumentMut, &Config) -> Result<(), Refusal>,
) -> Result<Config, Refusal> {
    let mend =
        |fault: &str| format!("Cannot change {} until it is mended: {fault}.", home.config_path());
    let sound = |bytes: &[u8]| {
        let reading = read(bytes, &[]);
        reading.faults.first().map_or(Ok(reading.config), |fault| Err(mend(fault)))
    };
    let mut edited = Config::default();
    home.edit_config(|bytes| {
        let config = sound(bytes)?;
        let source = String::from_utf8_lossy(without_bom(bytes));
        let (opening, rest) = source.split_at(opening_comment(&source));
        let mut document = rest.parse::<DocumentMut>().map_err(|fault| mend(fault.message()))?;
        change(&mut document, &config)?;
        let source = format!("{opening}{document}");
        edited = sound(source.as_bytes())?;
        Ok(source)
    })?;
    Ok(edited)
}

/// The length of the comment that opens a file. It is kept out of the document, which would take
/// it for part of the first entry. After a blank line, a comment is that entry's own.
fn opening_comment(source: &str) -> usize {
    let mut length = 0;
    let mut to_last_blank = None;
    for line in source.split_inclusive('\n') {
        let is_blank = line.trim().is_empty();
        if !line.ends_with('\n') || !(is_blank || line.trim_start().starts_with('#')) {
            break;
        }
        length += line.len();
        if is_blank && !source[..length].trim().is_empty() {
            to_last_blank = Some(length);
        }
    }
    to_last_blank.unwrap_or(length)
}

/// The entry for a setting, however the player has spelt it.
fn entry<'a>(table: &'a mut dyn toml_edit::TableLike, name: &str) -> &'a mut Item {
    let is_it = |key: &&str| key.to_lowercase().replace("colors", "colours") == name;
    let key = table.iter().map(|(key, _)| key).find(is_it).unwrap_or(name).to_owned();
    table.entry(&key).or_insert(Item::None)
}

/// Sets a value, and keeps the comment beside it.
fn set(entry: &mut Item, mut value: Value) {
    if let Some(old) = entry.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *entry = value.into();
}

impl Config {
    fn plain_values(&self) -> [(&'static str, Value); 7] {
        [
            ("theme", self.theme.name().into()),
            ("colours", Colours::name(self.colours).into()),
            ("ascii", self.ascii.into()),
            ("reduced_motion", self.reduced_motion.into()),
            ("mouse", self.mouse.into()),
            ("sound", self.sound.into()),
            ("volume", i64::from(self.volume).into()),
        ]
    }

    /// Writes the settings that differ from `before`, and no others.
    pub fn store_changes(&self, before: &Self, home: &Home) -> Result<(), Refusal> {
        let mut changed = Vec::new();
        for ((key, now), (_, was)) in self.plain_values().into_iter().zip(before.plain_values()) {
            if now.to_string() != was.to_string() {
                changed.push((key, now));
            }
        }
        if changed.is_empty() && self.packs == before.packs {
            return Ok(());
        }
        let edited = edit(home, |document, _| {
            for (key, value) in changed {
                set(entry(document.as_table_mut(), key), value);
            }
            for (game, folder) in &self.packs {
                if before.packs.get(game) == Some(folder) {
                    continue;
                }
                let packs = entry(document.as_table_mut(), "packs").or_insert(toml_edit::table());
                if let Some(packs) = packs.as_table_like_mut() {
                    set(entry(packs, game), folder.as_str().into());
                }
            }
            Ok(())
        });
        edited.map(drop)
    }
}

/// Puts a program on the menu, and returns all that are on it then.
pub fn add_program(home: &Home, program: &Program) -> Result<Vec<Program>, Refusal> {
    let title = &program.title;
    let edited = edit(home, |document, config| {
        if config.programs.iter().any(|other| other.title.eq_ignore_ascii_case(title)) {
            let advice = "Remove it first, or choose another title.";
            return Err(format!("\"{title}\" is on the menu already. {advice}").into());
        }
        let mut table = Table::new();
        table["title"] = title.as_str().into();
        table["command"] = program.command.as_str().into();
        if !program.args.is_empty() {
            table["args"] = program.args.iter().collect::<toml_edit::Array>().into();
        }
        if program.literal && program.words().any(|word| word.starts_with('~')) {
            table["literal"] = true.into();
        }
        edit_programs(document, |tables| tables.push(table));
        Ok(())
    });
    Ok(edited?.programs)
}

/// Takes the program with this title off the menu, and returns those that are left.
pub fn remove_program(home: &Home, title: &str) -> Result<Vec<Program>, Refusal> {
    let edited = edit(home, |document, config| {
        let place = config.programs.iter().position(|own| own.title.eq_ignore_ascii_case(title));
        let place = place.ok_or_else(|| {
            format!("There is no program \"{title}\" on the menu. See `programs list`.")
        })?;
        edit_programs(document, |tables| drop(tables.remove(place)));
        Ok(())
    });
    Ok(edited?.programs)
}

/// The list may have been written inline; it is put back as `[[program]]` tables.
fn edit_programs(document: &mut DocumentMut, edit: impl FnOnce(&mut ArrayOfTables)) {
    let list = entry(document.as_table_mut(), "program");
    let mut tables = std::mem::take(list).into_array_of_tables().unwrap_or_default();
    edit(&mut tables);
    *list = Item::ArrayOfTables(tables);
}
