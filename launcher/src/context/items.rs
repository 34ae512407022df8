//! The entries of the menu: the games, and the player's other programs.

use diskette_shared::{engine::DynGame, text};

use super::Context;
use crate::{config, failure::Failure, program::Program};

/// A line of the menu.
#[derive(Clone)]
pub enum Item {
    Game(DynGame),
    Program { id: String, program: Program },
}

impl Item {
    pub fn id(&self) -> &str {
        match self {
            Self::Game(game) => game.id(),
            Self::Program { id, .. } => id,
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Game(game) => game.title(),
            Self::Program { program, .. } => program.title(),
        }
    }
}

impl Context {
    /// The games, and then the programs if they are allowed.
    pub fn items(&self) -> Vec<Item> {
        let mut items = self.all_items();
        if !self.environment.allows_programs() {
            items.truncate(self.catalogue.games.len());
        }
        items
    }

    fn all_items(&self) -> Vec<Item> {
        let mut items: Vec<_> = self.catalogue.games.iter().copied().map(Item::Game).collect();
        for program in &self.config.programs {
            let mut id = program.slug();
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
        let items = self.all_items();
        let name = name.trim().to_lowercase();
        let (games, programs) = items.split_at(self.catalogue.games.len());
        let like = |item: &&Item| !name.is_empty() && item.id().contains(&name);
        let tiers: [Vec<&Item>; 3] = [
            items.iter().filter(|item| item.id() == name).collect(),
            games.iter().filter(like).collect(),
            programs.iter().filter(like).collect(),
        ];
        let shown = text::fit(&name, 40);
        match tiers.iter().find(|tier| !tier.is_empty()).map(Vec::as_slice) {
            Some([Item::Program { .. }, ..]) if !self.environment.allows_programs() => {
                Err("Other programs cannot be run here.".into())
            }
            Some([only]) => Ok((*only).clone()),
            Some(several) => {
                let ids: Vec<_> = several.iter().map(|item| item.id()).collect();
                let ids = text::list(&ids);
                Err(Failure::Usage(format!("\"{shown}\" fits {ids}. Type more of the id.")))
            }
            None => {
                Err(Failure::Usage(format!("There is no game \"{shown}\". {}", self.advice(&name))))
            }
        }
    }

    fn advice(&self, unknown: &str) -> String {
        let items = self.items();
        let ids: Vec<_> = items.iter().map(Item::id).collect();
        let spellings = |id| std::iter::once(id).chain(str::split(id, '-'));
        let nearest = text::nearest(unknown, ids.iter().copied().flat_map(spellings));
        match ids.iter().find(|id| spellings(id).any(|part| Some(part) == nearest)) {
            Some(id) => format!("Did you mean {id}?"),
            None if ids.is_empty() => "The menu is empty.".to_owned(),
            None => format!("The games are {}.", text::list(&ids)),
        }
    }

    /// Like [`find`](Self::find), where only a game will do.
    pub fn game(&self, name: &str) -> Result<DynGame, Failure> {
        match self.find(name)? {
            Item::Game(game) => Ok(game),
            Item::Program { id, .. } => {
                Err(Failure::Usage(format!("{id} is another program, and keeps its own files.")))
            }
        }
    }

    /// A program as it is to be run, with the player's home folder for each leading `~`.
    pub fn expanded(&self, program: &Program) -> Program {
        let mut program = program.clone();
        if let Some(paths) = self.environment.paths()
            && !program.literal
        {
            for word in std::iter::once(&mut program.command).chain(&mut program.args) {
                *word = paths.expand(word).display().to_string();
            }
        }
        program
    }

    pub fn add_program(&mut self, program: &Program) -> Result<(), Failure> {
        self.config.programs = config::add_program(&self.home, program)?;
        Ok(())
    }

    /// Takes the program with this title or id off the menu, and returns its title.
    pub fn remove_program(&mut self, name: &str) -> Result<String, Failure> {
        let programs = self.all_items().split_off(self.catalogue.games.len());
        let by_id = programs.iter().find(|item| item.id() == name);
        let by_title = programs.iter().find(|item| item.title().eq_ignore_ascii_case(name.trim()));
        let title = by_id.or(by_title).map_or(name.trim(), Item::title);
        self.config.programs = config::remove_program(&self.home, title)?;
        Ok(title.to_owned())
    }
}
