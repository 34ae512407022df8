//! `saves` and `replay`.

use std::path::Path;

use diskette_saves::{Export, LARGEST_EXPORT_MB, Slot};
use diskette_shared::{
    engine::{DynGame, Save},
    text,
};
use serde_json::{Value, json};

use super::{
    Cli,
    args::{SavesCommand, Which},
};
use crate::{
    codes::{Handout, Opened},
    failure::Failure,
    lines,
    listing::{self, Check},
    native::{output::Stop, terminal},
    opener::Opener,
    pages,
    session::Session,
    slots, words,
};

pub fn run(cli: &mut Cli, json: bool, command: Option<SavesCommand>) -> Result<(), Stop> {
    for &game in &cli.context.catalogue.games {
        cli.context.tidy(game);
    }
    let Some(command) = command else { return list(cli, json) };
    let said = change(cli, command)?;
    cli.output.say(&said)
}

fn find(cli: &Cli, which: &Which) -> Result<(DynGame, Slot), Failure> {
    let game = cli.context.game(&which.game)?;
    Ok((game, cli.context.home.slot(game.id(), &which.slot)?))
}

/// Does what a subcommand asks, and returns what to say.
fn change(cli: &mut Cli, command: SavesCommand) -> Result<String, Failure> {
    match command {
        SavesCommand::Import { file } => {
            let read = cli.paths()?.read(&file, LARGEST_EXPORT_MB)?;
            slots::import(&cli.context, &file.display().to_string(), read.bytes())
        }
        SavesCommand::Export { which, file, replace } => export(cli, &which, &file, replace),
        SavesCommand::Delete(which) => {
            let (game, slot) = find(cli, &which)?;
            slots::delete(&cli.context, game, &slot)
        }
        SavesCommand::Recover(which) => {
            let (game, slot) = find(cli, &which)?;
            let name = slots::recover(&mut cli.context, game, &slot)?;
            Ok(format!("The previous good save is now the slot {name}."))
        }
        SavesCommand::Clear { game } => {
            let games = match game {
                Some(name) => vec![cli.context.game(&name)?],
                None => cli.context.catalogue.games.clone(),
            };
            let mut cleared = 0;
            for game in games {
                cleared += listing::clear_finished(&cli.context, game)?;
            }
            Ok(format!("Deleted {}.", text::count(cleared, "finished game")))
        }
    }
}

fn export(cli: &Cli, which: &Which, file: &Path, replace: bool) -> Result<String, Failure> {
    let paths = cli.paths()?;
    let (game, slot) = find(cli, which)?;
    let path = file.display().to_string();
    let may_go = |bytes: &[u8]| bytes.is_empty() || Export::parse(bytes).is_ok();
    if !replace
        && paths.is_file(file)
        && !paths.read(file, LARGEST_EXPORT_MB).is_ok_and(|old| may_go(old.bytes()))
    {
        return Err(format!(
            "{path} exists, and is not an exported game. Name another file, or add --replace."
        )
        .into());
    }
    let (json, said) = slots::export(&cli.context, game, &slot)?;
    paths.write(file, json.as_bytes())?;
    Ok(said(&path))
}

fn list(cli: &Cli, json: bool) -> Result<(), Stop> {
    let Cli { context, output, .. } = cli;
    let mut saves = Vec::new();
    let mut damaged = Vec::new();
    for &game in &context.catalogue.games {
        for listed in listing::all(context, game, Check::All)? {
            match listed.head {
                Ok(save) => saves.push((listed.slot, save)),
                Err(why) => {
                    output.warn(&slots::with_remedy(context, game, &listed.slot, &why));
                    let state = if slots::previous(context, game, &listed.slot).is_some() {
                        "can be recovered"
                    } else {
                        "cannot be opened"
                    };
                    damaged.push((
                        format!("  {} {}", game.id(), listed.slot.name()),
                        state.to_owned(),
                    ));
                }
            }
        }
    }
    if json {
        return output.say_json(&saves.iter().map(|(slot, save)| object(slot, save)).collect());
    }
    if saves.is_empty() && damaged.is_empty() {
        return output.say("There are no saved games.");
    }
    let rows = |finished| {
        let wanted = saves.iter().filter(|(_, save)| save.status.is_finished() == finished);
        wanted
            .map(|(slot, save)| {
                (
                    format!("  {} {}", save.game, slot.name()),
                    words::standing(save, &context.ago(save.saved_at)),
                )
            })
            .collect()
    };
    for (heading, rows) in
        [("In progress:", rows(false)), ("Finished:", rows(true)), ("Damaged:", damaged)]
    {
        if !rows.is_empty() {
            output.say(heading)?;
            output.say_columns(&rows)?;
        }
    }
    Ok(())
}

fn object(slot: &Slot, save: &Save) -> Value {
    json!({
        "game": save.game,
        "slot": slot.name(),
        "summary": save.status.summary(),
        "moves": save.moves,
        "outcome": save.status.outcome(),
        "finished": save.status.is_finished(),
        "seed": save.seed.to_string(),
        "ironman": save.ironman,
        "assisted": save.assisted,
        "daily": save.daily,
    })
}

/// Prints the code of a slot's deal, or of its whole game.
pub fn code(cli: &Cli, which: &Which, moves: bool) -> Result<(), Stop> {
    let (game, slot) = find(cli, which)?;
    let handout = Handout::of(&cli.context, game, slots::read(&cli.context, game, &slot)?)?;
    if moves {
        return cli.output.say(&handout.whole_game(&cli.context)?);
    }
    if let Some(caveat) = handout.caveat {
        cli.output.warn(caveat);
    }
    cli.output.say(&handout.deal)
}

pub fn replay(mut cli: Cli, file: &Path, check: bool) -> Result<(), Stop> {
    let path = file.display().to_string();
    let read = cli.paths()?.read(file, LARGEST_EXPORT_MB)?;
    let (game, export) = slots::parse_export(&cli.context, &path, read.bytes())?;
    drop(read);
    if cli.is_on_screen() && !check {
        let recording = Opened::Recording(Opener::saving(game), Box::new(export));
        let page = pages::showing(&mut cli.context, recording)?;
        return terminal::drive(Session::showing(cli.context, page), cli.clock, cli.output);
    }
    if let Some(warning) = slots::other_rules(game, &export) {
        cli.context.warn(warning);
    }
    let guard = cli.warned().context.guard();
    if check {
        return cli
            .output
            .say(&guard.run(game.title(), || lines::replay::check(game, export, &path))?);
    }
    let mut printed = Ok(());
    guard.run(game.title(), || {
        lines::replay::tell(game, export, lines::replay::Style::of(&cli.context), |text| {
            printed = cli.output.say(&text);
            printed.is_ok()
        })
    })?;
    printed
}
