//! `programs`: the other programs on the menu.

use serde_json::json;

use super::{Cli, args::ProgramsCommand};
use crate::{context::Item, failure::Failure, native::output::Stop, program::Program};

pub fn run(cli: &mut Cli, command: ProgramsCommand) -> Result<(), Stop> {
    if !cli.context.environment.allows_programs() {
        return Err(Failure::from("A guest has no other programs.").into());
    }
    match command {
        ProgramsCommand::Add { title, command } => {
            let program = Program::new(&title, command, true).map_err(Failure::usage)?;
            cli.context.add_program(&program)?;
            cli.output.say(&format!("{} is on the menu.", program.title()))
        }
        ProgramsCommand::Remove { title } => {
            let title = cli.context.remove_program(&title)?;
            cli.output.say(&format!("{title} is off the menu."))
        }
        ProgramsCommand::List { json } => {
            let programs = cli.context.items().into_iter().filter_map(|item| match item {
                Item::Program { id, program } => Some((id, program)),
                Item::Game(_) => None,
            });
            if json {
                let objects = programs.map(|(id, Program { title, command, args, .. })| {
                    json!({"id": id, "title": title, "command": command, "args": args})
                });
                return cli.output.say_json(&objects.collect());
            }
            let rows =
                programs.map(|(_, program)| (program.title().to_owned(), program.command_line()));
            cli.output.say_columns(&rows.collect::<Vec<_>>())
        }
    }
}
