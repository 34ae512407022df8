//! `packs`: files in and text out, with the game doing the rest.

use std::sync::Arc;

use diskette_saves::LARGEST_PACK_MB;
use diskette_shared::{
    Refusal, Shelf,
    engine::{ShelfStore, use_shelf},
};

use super::{Cli, args::PacksCommand};
use crate::{failure::Failure, native::output::Stop};

pub fn run(cli: &Cli, command: PacksCommand) -> Result<(), Stop> {
    let (PacksCommand::List { game }
    | PacksCommand::Import { game, .. }
    | PacksCommand::Export { game, .. }) = &command;
    let game = cli.context.game(game)?;
    cli.context.tidy(game);
    let store: Arc<dyn ShelfStore> = cli.context.shelf(game, true);
    let ask = |work: &dyn Fn(&mut Shelf) -> Result<String, Refusal>| {
        cli.context.guard().run(game.title(), || Ok(use_shelf(&store, work)?))
    };
    let answer = match command {
        PacksCommand::List { .. } => ask(&|shelf| Ok((game.list_packs)(shelf)?.join("\n")))?,
        PacksCommand::Export { name, .. } => ask(&|shelf| (game.export_pack)(&name, shelf))?,
        PacksCommand::Import { file, name, replace, set, .. } => {
            let mut import = cli.paths()?.read(&file, LARGEST_PACK_MB)?;
            for (key, value) in &set {
                import = import.set(key, value);
            }
            if let Some(name) = &name {
                import = import.named(name);
            }
            if replace {
                import = import.replacing();
            }
            let imported = ask(&|shelf| (game.import_pack)(&import, shelf));
            imported
                .map_err(|why| Failure::from(format!("Cannot import {}. {why}", file.display())))?
        }
    };
    cli.output.say(answer.trim_end_matches(['\r', '\n']))
}
