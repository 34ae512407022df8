//! The command line: what each command does.

mod args;
mod manual;
pub mod packs;
mod play;
mod saves;

use std::io::{self, IsTerminal, Write};

use clap::{CommandFactory, FromArgMatches};
use serde_json::{Value, json};

use self::args::{Args, Command, ProgramsCommand};
use crate::{
    Launcher,
    disk::{Disk, Item, home_variable},
    failure::{Failure, warn},
    full, lines,
    programs::{self, Program},
    sitting::today,
    words,
};

/// The one definition behind `--help`, the completions and the manual page.
fn definition(launcher: &Launcher) -> clap::Command {
    let ids: Vec<_> = launcher.games.iter().map(|game| game.card.id).collect();
    let home =
        format!("Keep all files under this folder (or set {})", home_variable(launcher.name));
    Args::command()
        .name(launcher.name)
        .bin_name(launcher.name)
        .version(launcher.version.unwrap_or("(no version given)"))
        .about(format!(
            "{}: a menu of terminal games. With no command, it opens the menu.",
            launcher.title
        ))
        .after_help(format!("Games: {}. Any unique part of an id names the game.", ids.join(", ")))
        .mut_arg("home", |arg| arg.help(home))
        .mut_subcommand("play", |play| play.after_help(game_options(launcher)))
}

/// Each game's id, with what `--set` takes.
fn game_options(launcher: &Launcher) -> String {
    let mut lines = vec!["The games, and their options for --set (the default first):".to_owned()];
    for card in launcher.games.iter().map(|game| game.card) {
        lines.push(format!("  {}", card.id));
        lines.extend(card.questions().map(|asked| match asked.values {
            [] => format!("    {}={}|...", asked.key, asked.default),
            values => format!("    {}={}", asked.key, values.join("|")),
        }));
    }
    lines.join("\n")
}

pub fn run(launcher: Launcher) -> Result<(), Failure> {
    // Building the whole definition takes longer than drawing the menu.
    let args = if std::env::args_os().len() > 1 {
        let parsed = definition(&launcher)
            .try_get_matches()
            .and_then(|matches| Args::from_arg_matches(&matches));
        parsed.unwrap_or_else(|error| error.exit())
    } else {
        Args::default()
    };
    match args.command {
        Some(Command::Completions { shell }) => return manual::completions(&launcher, shell),
        Some(Command::Man) => return manual::page(&launcher),
        _ => {}
    }

    let (mut disk, complaint) = Disk::open(launcher, args.home);
    disk.config.ascii |= args.ascii;
    words::use_ascii(disk.config.ascii);
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let on_screen = !args.plain && !dumb && io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut front = Front { on_screen, notices: complaint.into_iter().collect() };
    match args.command {
        None if on_screen => full::run(disk, &front.notices, full::menu),
        Some(Command::Play(play)) if args.plain && play.json => {
            Err(Failure::usage("Choose --plain or --json, not both."))
        }
        Some(Command::Play(play)) => play::run(disk, front, &play),
        Some(Command::Replay { file, check }) => saves::replay(disk, front, &file, check),
        command => {
            front.warn(&disk);
            match command {
                Some(Command::List { json }) => list(&disk, json),
                Some(Command::Saves { json, command }) => saves::run(&disk, json, command),
                Some(Command::Records { json }) => records(&disk, json),
                Some(Command::Packs(command)) => packs::run(&disk, command),
                Some(Command::Programs(command)) => manage_programs(&mut disk, command),
                _ => lines::menu(&disk),
            }
        }
    }
}

/// Which front end the player will get, and what they must be told first.
struct Front {
    on_screen: bool,
    notices: Vec<String>,
}

impl Front {
    fn warn(&mut self, disk: &Disk) {
        self.notices.drain(..).for_each(|notice| warn(disk.name, &notice));
    }
}

/// Prints a line. Unlike `println!`, it takes a closed pipe calmly.
pub fn say(line: &str) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", words::printable(line))?)
}

fn say_json(json: &Value) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", words::printable_json(json.to_string()))?)
}

/// Prints rows with their first column padded.
fn say_columns(rows: &[(String, String)]) -> Result<(), Failure> {
    let widest = rows.iter().map(|(first, _)| first.chars().count()).max().unwrap_or(0);
    rows.iter().try_for_each(|(first, rest)| say(&format!("{first:widest$}  {rest}")))
}

fn list(disk: &Disk, json: bool) -> Result<(), Failure> {
    let items = disk.items();
    if json {
        return say_json(
            &items.iter().map(|item| json!({"id": item.id(), "title": item.title()})).collect(),
        );
    }
    say_columns(
        &items
            .iter()
            .map(|item| (item.id().to_owned(), item.title().to_owned()))
            .collect::<Vec<_>>(),
    )
}

fn records(disk: &Disk, json: bool) -> Result<(), Failure> {
    if !json {
        return say(&words::aloud(&full::records_page(disk)?));
    }
    let records = disk.games.iter().map(|game| {
        let record = disk.home.record(game.card.id, today())?;
        record.damage.as_ref().inspect(|damage| warn(disk.name, damage));
        let mut record = json!(record);
        (record["game"], record["title"]) = (game.card.id.into(), game.card.title.into());
        Ok(record)
    });
    say_json(&records.collect::<Result<Value, Failure>>()?)
}

fn manage_programs(disk: &mut Disk, command: ProgramsCommand) -> Result<(), Failure> {
    match command {
        ProgramsCommand::Add { title, command } => {
            let program = Program::new(&title, command).map_err(Failure::usage)?;
            programs::add(disk, &program)?;
            say(&format!("{} is on the menu.", program.title))
        }
        ProgramsCommand::Remove { title } => {
            say(&format!("{} is off the menu.", programs::remove(disk, &title)?))
        }
        ProgramsCommand::List { json } => {
            let listed = disk.items().into_iter().filter_map(|item| match item {
                Item::Program { id, program } => Some((id, program)),
                Item::Game(_) => None,
            });
            if json {
                let object = |(id, Program { title, command, args })| json!({"id": id, "title": title, "command": command, "args": args});
                return say_json(&listed.map(object).collect());
            }
            say_columns(
                &listed
                    .map(|(_, program)| (program.title.clone(), program.command_line()))
                    .collect::<Vec<_>>(),
            )
        }
    }
}
