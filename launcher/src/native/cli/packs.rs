//! `packs`: files in and text out, with the game doing the rest.

use std::{path::Path, sync::Arc};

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
        PacksCommand::Export { name, output, replace, .. } => {
            let exported = ask(&|shelf| (game.export_pack)(&name, shelf))?;
            match output {
                Some(file) => write(cli, &file, &exported, replace)?,
                None => exported,
            }
        }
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

/// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
fn write(cli: &Cli, file: &Path, exported: &str, replace: bool) -> Result<String, Failure> {
    let paths = cli.paths()?;
    let path = file.display();
    let marked = format!("\u{feff}{exported}").into_bytes();
    let may_go = |bytes: &[u8]| bytes.is_empty() || bytes == marked;
    if !replace
        && paths.is_file(file)
        && !paths.read(file, LARGEST_PACK_MB).is_ok_and(|old| may_go(old.bytes()))
    {
        return Err(format!("{path} exists. Name another file, or add --replace.").into());
    }
    paths.write(file, &marked)?;
    Ok(format!("Wrote {path}."))
}
