//! Completions and the manual page, both made from the definition behind `--help`.

use std::io::{self, Write};

use clap_mangen::Man;

use super::args::{definition, game_options};
use crate::{catalogue::Catalogue, native::output::Stop};

pub fn completions(catalogue: &Catalogue, shell: clap_complete::Shell) -> Result<(), Stop> {
    /// The parser takes any part of an id, but a shell should offer the whole ones.
    fn offer_games(command: clap::Command, ids: &[&'static str]) -> clap::Command {
        let offer = |arg: clap::Arg| {
            if arg.get_id() == "game" { arg.value_parser(ids.to_vec()) } else { arg }
        };
        command.mut_args(offer).mut_subcommands(|command| offer_games(command, ids))
    }
    let ids: Vec<_> = catalogue.games.iter().map(|game| game.id()).collect();
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut offer_games(definition(catalogue), &ids),
        catalogue.name,
        &mut script,
    );
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if shell == clap_complete::Shell::Bash {
        // clap_complete spells a hyphen in the program's name in two ways, which then never match.
        let spelt = |hyphen| catalogue.name.replace('-', hyphen);
        script = script.replace(&spelt("__subcmd__"), &spelt("__"));
    }
    Ok(io::stdout().write_all(script.as_bytes())?)
}

/// One page with every command on it, so that it installs as a single file.
pub fn page(catalogue: &Catalogue) -> Result<(), Stop> {
    let mut command = definition(catalogue).disable_help_subcommand(true);
    let page = Man::new(command.clone());
    let mut roff = Vec::new();
    page.render_title(&mut roff)?;
    page.render_name_section(&mut roff)?;
    page.render_synopsis_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    roff.extend(b".SH COMMANDS\n");
    command.build();
    command.get_subcommands().try_for_each(|command| describe(command, &mut roff))?;
    let games = Man::new(command.after_help(game_options(catalogue)));
    let mut section = Vec::new();
    games.render_extra_section(&mut section)?;
    roff.extend(String::from_utf8_lossy(&section).replacen("EXTRA", "GAMES\n.nf", 1).bytes());
    Ok(io::stdout().write_all(&roff)?)
}

fn describe(command: &clap::Command, roff: &mut Vec<u8>) -> io::Result<()> {
    let shared = |arg: &clap::Arg| arg.is_global_set() || arg.get_id() == "help";
    let page =
        Man::new(command.clone().mut_args(|arg| if shared(&arg) { arg.hide(true) } else { arg }));
    let mut sections = Vec::new();
    page.render_synopsis_section(&mut sections)?;
    page.render_description_section(&mut sections)?;
    page.render_options_section(&mut sections)?;
    writeln!(roff, ".SS \"{}\"", command.get_bin_name().unwrap_or_default())?;
    // Each was rendered as a section of a page of its own; here they are paragraphs.
    for line in String::from_utf8_lossy(&sections).lines() {
        writeln!(roff, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    command.get_subcommands().try_for_each(|command| describe(command, roff))
}
