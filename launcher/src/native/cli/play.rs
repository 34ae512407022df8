//! `play`: one game or program, with no menu.

use super::{Cli, args::Play};
use crate::{
    context::Item,
    failure::Failure,
    native::{output::Stop, programs, signals},
    start::Start,
};

pub fn run(mut cli: Cli, play: &Play) -> Result<(), Stop> {
    let start = start(play);
    let found = cli.context.find(&play.game);
    if !matches!(found, Ok(Item::Game(_))) {
        cli.warned();
    }
    let Item::Program { program, .. } = found? else { return cli.drive(start) };
    if start.has_flags() || play.json {
        let why = format!("{} is another program, and takes none of our flags.", program.title());
        return Err(Failure::Usage(why).into());
    }
    signals::watch();
    Ok(programs::run(&cli.context.expanded(&program)).map_err(Failure::from)?)
}

fn start(play: &Play) -> Start {
    let mut start = Start::game(&play.game);
    if play.new {
        start = start.new_game();
    }
    if let Some(seed) = play.seed {
        start = start.seed(seed);
    }
    if play.daily {
        start = start.daily();
    }
    if let Some(day) = &play.date {
        start = start.date(day);
    }
    if let Some(mode) = &play.mode {
        start = start.mode(mode);
    }
    if let Some(slot) = &play.slot {
        start = start.slot(slot);
    }
    for (key, value) in &play.set {
        start = start.set(key, value);
    }
    if play.ironman {
        start = start.ironman();
    }
    if play.no_save { start.no_save() } else { start }
}
