//! The program as it runs: its menu entries, its home folder and the player's settings.

use std::{path::PathBuf, sync::Arc};

use diskette_saves::{DiskShelf, Home};
use diskette_shared::{
    engine::{Cartridge, MemoryStore, Store, use_shelf},
    text,
};

use crate::{
    Launcher,
    config::Config,
    failure::{Failure, guard},
    programs::{self, Program},
};

#[derive(Clone)]
pub struct Disk {
    pub name: &'static str,
    pub title: &'static str,
    pub games: Vec<Cartridge>,
    pub home: Home,
    pub config: Config,
}

/// A line of the menu.
#[derive(Clone)]
pub enum Item {
    Game(Cartridge),
    Program { id: String, program: Program },
}

impl Item {
    pub fn id(&self) -> &str {
        match self {
            Self::Game(game) => game.card.id,
            Self::Program { id, .. } => id,
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Game(game) => game.card.title,
            Self::Program { program, .. } => &program.title,
        }
    }
}

impl Disk {
    /// Also returns what is wrong with `config.toml`, if anything is.
    pub fn open(launcher: Launcher, home: Option<PathBuf>) -> (Self, Option<String>) {
        let Launcher { name, title, games, .. } = launcher;
        let variable = std::env::var_os(home_variable(name)).filter(|folder| !folder.is_empty());
        let home = home
            .or(variable.map(PathBuf::from))
            .map_or_else(|| Home::of(name), |folder| Home::at(&folder));
        let (config, complaint) = Config::load(&home, &games);
        (Self { name, title, games, home, config }, complaint)
    }

    /// The games, and then the player's programs.
    pub fn items(&self) -> Vec<Item> {
        let mut items: Vec<_> = self.games.iter().copied().map(Item::Game).collect();
        for program in &self.config.programs {
            let mut id = programs::slug(&program.title);
            while items.iter().any(|item| item.id() == id) {
                id.push_str("-program");
            }
            items.push(Item::Program { id, program: program.clone() });
        }
        items
    }

    /// The entry that `name` is the id of, or a unique part of the id of. Games come first, so that
    /// adding a program never changes what a name already meant.
    pub fn find(&self, name: &str) -> Result<Item, Failure> {
        let (items, name) = (self.items(), name.trim().to_lowercase());
        let (games, programs) = items.split_at(self.games.len());
        let exact = items.iter().filter(|item| item.id() == name).collect();
        let like = |item: &&Item| !name.is_empty() && item.id().contains(&name);
        let tiers: [Vec<&Item>; 3] =
            [exact, games.iter().filter(like).collect(), programs.iter().filter(like).collect()];
        let ids =
            |items: &[&Item]| text::list(&items.iter().map(|item| item.id()).collect::<Vec<_>>());
        let shown = text::fit(&name, 40);
        match tiers.iter().find(|tier| !tier.is_empty()).map(Vec::as_slice) {
            Some([only]) => Ok((*only).clone()),
            Some(several) => Err(Failure::Usage(format!(
                "\"{shown}\" fits {}. Type more of the id.",
                ids(several)
            ))),
            None => {
                let spellings = |id| std::iter::once(id).chain(str::split(id, '-'));
                let nearest = text::nearest(&name, items.iter().map(Item::id).flat_map(spellings));
                let meant = items
                    .iter()
                    .find(|item| spellings(item.id()).any(|part| Some(part) == nearest));
                let advice = match meant {
                    Some(item) => format!("Did you mean {}?", item.id()),
                    None if items.is_empty() => "The menu is empty.".to_owned(),
                    None => format!("The games are {}.", ids(&items.iter().collect::<Vec<_>>())),
                };
                Err(Failure::Usage(format!("There is no game \"{shown}\". {advice}")))
            }
        }
    }

    pub fn game(&self, name: &str) -> Result<Cartridge, Failure> {
        match self.find(name)? {
            Item::Game(game) => Ok(game),
            Item::Program { id, .. } => {
                Err(Failure::Usage(format!("{id} is another program, and keeps its own files.")))
            }
        }
    }

    pub fn shelf(&self, game: Cartridge, keeps_notes: bool) -> Arc<DiskShelf> {
        Arc::new(DiskShelf::new(
            &self.home,
            game.card.id,
            self.config.pack_folder(game.card.id),
            keeps_notes,
        ))
    }
}

/// The variable that puts all of a program's files under one folder.
pub fn home_variable(program: &str) -> String {
    format!(
        "{}_HOME",
        program.to_ascii_uppercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_")
    )
}

/// A game has packs if it can list them, even from an empty shelf.
pub fn has_packs(game: Cartridge) -> bool {
    let empty: Arc<dyn Store> = Arc::new(MemoryStore::default());
    guard(game.card.title, || Ok(use_shelf(&empty, game.list_packs)?)).is_ok()
}
