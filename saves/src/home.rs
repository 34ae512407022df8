//! Where everything is kept.

use std::{
    fs,
    path::{Path, PathBuf},
};

use diskette_shared::{Refusal, text::check_name};

use crate::{Error, Slot, error::Doing, files};

/// The folders of one program. There may be none, and then every write fails with a reason.
#[derive(Clone, Debug)]
pub struct Home {
    folders: Option<Folders>,
}

#[derive(Clone, Debug)]
struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// Everything under one folder.
    pub fn at(folder: &Path) -> Self {
        Self { folders: Some(Folders { config: folder.to_owned(), data: folder.to_owned() }) }
    }

    /// Wherever this system keeps the files of a program with this name.
    pub fn of(program: &str) -> Self {
        let folders = directories::ProjectDirs::from("", "", program).map(|system| Folders {
            config: system.config_dir().to_owned(),
            data: system.data_dir().to_owned(),
        });
        Self { folders }
    }

    fn folders(&self) -> Result<&Folders, Error> {
        self.folders.as_ref().ok_or(Error::NoHome)
    }

    /// One game's place in one of the top folders.
    pub(crate) fn place(&self, kind: &str, name: &str) -> Result<PathBuf, Error> {
        check_name(name)?;
        Ok(self.folders()?.data.join(kind).join(name))
    }

    /// The slot with this name, which need not exist.
    pub fn slot(&self, game: &str, name: &str) -> Result<Slot, Error> {
        Slot::check_name(name)?;
        Ok(Slot::new(self.place("saves", game)?, name))
    }

    /// Every slot of a game, readable or not, by name.
    pub fn slots(&self, game: &str) -> Result<Vec<Slot>, Error> {
        let Ok(folder) = self.place("saves", game) else { return Ok(Vec::new()) };
        let mut files = files::names_in(&folder)?;
        files.sort();
        let names = files.iter().filter_map(|file| file.strip_suffix(".json"));
        Ok(names
            .filter(|name| Slot::check_name(name).is_ok())
            .map(|name| Slot::new(folder.clone(), name))
            .collect())
    }

    /// The name for a game's next slot: `game-1`, `game-2` and so on.
    pub fn next_slot_name(&self, game: &str) -> String {
        format!("game-{}", self.highest_numbered(game, "game-") + 1)
    }

    /// The highest number that follows `stem` in a slot's name, or 0.
    pub fn highest_numbered(&self, game: &str, stem: &str) -> u64 {
        let slots = self.slots(game).unwrap_or_default();
        let numbers =
            slots.iter().filter_map(|slot| slot.name().strip_prefix(stem)?.parse::<u32>().ok());
        numbers.max().unwrap_or(0).into()
    }

    pub fn config_path(&self) -> Result<PathBuf, Error> {
        Ok(self.folders()?.config.join("config.toml"))
    }

    /// The bytes of `config.toml`, which are none if there is no such file.
    pub fn read_config(&self) -> Result<Vec<u8>, Error> {
        let Ok(path) = self.config_path() else { return Ok(Vec::new()) };
        Ok(files::read_if_there(&path, 1)?.unwrap_or_default())
    }

    /// Rewrites `config.toml` from what it holds now, so that two copies lose no setting.
    pub fn edit_config(
        &self,
        edit: impl FnOnce(&[u8]) -> Result<String, Refusal>,
    ) -> Result<(), Refusal> {
        let path = self.config_path()?;
        let _turn = files::lock_briefly(&path.with_file_name(".config.lock"));
        let edited = edit(&self.read_config()?)?;
        Ok(files::replace(&path, edited.as_bytes())?)
    }

    /// The id of the menu entry that was chosen last.
    pub fn last_choice(&self) -> Option<String> {
        let bytes = files::read_at_most(&self.last_choice_path().ok()?, 1).ok()?;
        Some(String::from_utf8(bytes).ok()?.trim().to_owned())
    }

    /// Not synced: losing this costs a key press, and waiting for it would hold up every game.
    pub fn set_last_choice(&self, id: &str) -> Result<(), Error> {
        let path = self.last_choice_path()?;
        files::make_folder_for(&path)?;
        fs::write(&path, id).doing("write", &path)
    }

    fn last_choice_path(&self) -> Result<PathBuf, Error> {
        Ok(self.folders()?.data.join("last-choice"))
    }
}
