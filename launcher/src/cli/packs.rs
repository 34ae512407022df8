//! `packs`: files in and text out, with the game doing the rest.

use std::{path::Path, sync::Arc};

use diskette_saves::{LARGEST_PACK, read_at_most};
use diskette_shared::{
    Import, Refusal, Shelf,
    engine::{Store, use_shelf},
};

use super::{args::PacksCommand, say};
use crate::{
    disk::Disk,
    failure::{Failure, guard},
};

pub fn run(disk: &Disk, command: PacksCommand) -> Result<(), Failure> {
    let (PacksCommand::List { game }
    | PacksCommand::Import { game, .. }
    | PacksCommand::Export { game, .. }) = &command;
    let game = disk.game(game)?;
    let store: Arc<dyn Store> = disk.shelf(game, true);
    let ask = |work: &dyn Fn(&mut Shelf) -> Result<String, Refusal>| {
        guard(game.card.title, || Ok(use_shelf(&store, work)?))
    };
    let answer = match command {
        PacksCommand::List { .. } => ask(&|shelf| Ok((game.list_packs)(shelf)?.join("\n")))?,
        PacksCommand::Export { name, .. } => ask(&|shelf| (game.export_pack)(&name, shelf))?,
        PacksCommand::Import { file, name, replace, set, .. } => {
            let mut import =
                set.iter().fold(read_import(&file)?, |import, (key, value)| import.set(key, value));
            if let Some(name) = &name {
                import = import.named(name);
            }
            if replace {
                import = import.replacing();
            }
            ask(&|shelf| (game.import_pack)(&import, shelf))
                .map_err(|why| format!("Cannot import {}. {why}", file.display()))?
        }
    };
    say(answer.trim_end_matches(['\r', '\n']))
}

pub fn read_import(file: &Path) -> Result<Import, Failure> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    Ok(Import::new(&name, read_at_most(file, LARGEST_PACK)?))
}
