//! The shape of the command line. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand};
use diskette_shared::Mode;

use crate::catalogue::Catalogue;

/// The one definition behind `--help`, the completions and the manual page.
pub fn definition(catalogue: &Catalogue) -> clap::Command {
    let Catalogue { name, title, version, games } = catalogue;
    let ids: Vec<_> = games.iter().map(|game| game.id()).collect();
    let home = format!("Keep all files under this folder (or set {})", home_variable(name));
    Args::command()
        .name(name)
        .bin_name(*name)
        .version(version.unwrap_or("(no version given)"))
        .about(format!("{title}: a menu of terminal games. With no command, it opens the menu."))
        .after_help(format!("Games: {}. Any unique part of an id names the game.", ids.join(", ")))
        .mut_arg("home", |arg| arg.help(home))
        .mut_subcommand("play", |play| play.after_help(game_options(catalogue)))
}

/// Each game's id, with what `--set` takes.
pub fn game_options(catalogue: &Catalogue) -> String {
    let mut lines =
        vec!["The games, their modes, and their options for --set (the default first):".to_owned()];
    for game in &catalogue.games {
        lines.push(format!("  {}", game.id()));
        let modes: Vec<_> = game.info.get_modes().iter().map(Mode::id).collect();
        lines.push(format!("    --mode {}", modes.join("|")));
        for setting in game.info.get_settings() {
            let (key, default) = (setting.key(), setting.default_value());
            lines.push(match (setting.values(), setting.range()) {
                (_, Some(range)) => {
                    format!("    {key}={default}|{}..={}", range.start(), range.end())
                }
                ([], None) => format!("    {key}={default}|..."),
                (values, None) => format!("    {key}={}", values.join("|")),
            });
        }
    }
    lines.join("\n")
}

/// The variable that puts all of a program's files under one folder.
pub fn home_variable(program: &str) -> String {
    let name = program.to_ascii_uppercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    format!("{name}_HOME")
}

#[derive(Debug, Default, Parser)]
pub struct Args {
    #[arg(long, global = true, display_order = 100, value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// Use ASCII characters only
    #[arg(long, global = true, display_order = 100)]
    pub ascii: bool,
    /// Lines in and prose out, for screen readers and pipes
    #[arg(long, global = true, display_order = 100)]
    pub plain: bool,
    /// For a shared machine: no other programs, no paths, no shell, and a quota of saves
    #[arg(long, global = true, display_order = 100)]
    pub guest: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// List the entries of the menu
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Resume a game's latest unfinished playthrough, or start one
    Play(Play),
    /// List the day's games, which are the same for everyone, or play one
    Today(Today),
    /// Print one line that passes on a saved game's deal, or all of its moves
    Code {
        #[command(flatten)]
        which: Which,
        /// Pass on the whole game, to be watched
        #[arg(long)]
        moves: bool,
    },
    /// Open a code or a link: a deal starts a new slot, and a whole game is shown as a replay
    Open {
        /// The code, or a link that ends in one
        #[arg(value_name = "CODE-OR-LINK", required = true)]
        code: Vec<String>,
        /// Lines in, and one JSON object out for each; for a whole game, one for each move
        #[arg(long)]
        json: bool,
        /// Write nothing to disk
        #[arg(long)]
        no_save: bool,
    },
    /// List saved games, or export, import, recover or delete one
    Saves {
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
        #[command(subcommand)]
        command: Option<SavesCommand>,
    },
    /// Watch an exported game
    Replay {
        /// A file written by `saves export`
        file: PathBuf,
        /// Replay it unseen, and fail at the first move that differs from the recording
        #[arg(long)]
        check: bool,
    },
    /// Show plays, wins, best results, time played and daily streaks
    Records {
        /// Only this game's, with its ten best and its recent games
        game: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List, import or export a game's packs
    #[command(subcommand)]
    Packs(PacksCommand),
    /// Put other terminal programs on the menu
    #[command(subcommand)]
    Programs(ProgramsCommand),
    /// Print the script that completes commands in a shell
    Completions {
        /// Which shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

impl Command {
    /// Whether what it prints is for a program or a file, and not for a person.
    pub fn prints_data(&self) -> bool {
        match self {
            Self::List { json }
            | Self::Play(Play { json, .. })
            | Self::Saves { json, .. }
            | Self::Today(Today { json, .. })
            | Self::Open { json, .. }
            | Self::Records { json, .. }
            | Self::Programs(ProgramsCommand::List { json }) => *json,
            Self::Packs(command) => matches!(command, PacksCommand::Export { output: None, .. }),
            _ => false,
        }
    }

    /// Whether it plays a game by lines of JSON.
    pub fn plays_in_json(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Today(_) | Self::Open { .. }) && self.prints_data()
    }
}

#[derive(Debug, clap::Args)]
pub struct Today {
    /// Play this game of the day's: its id, or any unique part of it
    pub game: Option<String>,
    /// A past day in UTC, such as 2026-03-14 or yesterday
    #[arg(long, value_name = "DAY")]
    pub date: Option<String>,
    /// Print the list as JSON, or play with one JSON object out for each line in
    #[arg(long)]
    pub json: bool,
    /// Write nothing to disk
    #[arg(long)]
    pub no_save: bool,
}

#[derive(Debug, clap::Args)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Play {
    /// The game's id, or any unique part of it
    pub game: String,
    /// Start another playthrough, and leave the old ones alone
    #[arg(long)]
    pub new: bool,
    /// Start another, with this seed (0 to 18446744073709551615)
    #[arg(long, value_name = "N", conflicts_with = "daily")]
    pub seed: Option<u64>,
    /// Play with today's seed, which is the same for everyone. `today GAME` also picks the daily mode
    #[arg(long)]
    pub daily: bool,
    /// With --daily, a past day in UTC, such as 2026-03-14 or yesterday
    #[arg(long, value_name = "DAY", requires = "daily", conflicts_with = "seed")]
    pub date: Option<String>,
    /// Start another in this mode, a named set of options; with --daily, play the day's in it
    #[arg(long)]
    pub mode: Option<String>,
    /// Resume this slot, or create it
    #[arg(long, value_name = "NAME")]
    pub slot: Option<String>,
    /// Start another, with this option; may be given more than once
    #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
    pub set: Vec<(String, String)>,
    /// Start another, with no undo and no copies
    #[arg(long)]
    pub ironman: bool,
    /// Lines in, and one JSON object out for each
    #[arg(long)]
    pub json: bool,
    /// Write nothing to disk
    #[arg(long)]
    pub no_save: bool,
}

#[derive(Debug, Subcommand)]
pub enum SavesCommand {
    /// Write a save and its moves to one file
    Export {
        #[command(flatten)]
        which: Which,
        /// The file to write
        file: PathBuf,
        /// Replace the file even if it is not an exported game
        #[arg(long)]
        replace: bool,
    },
    /// Add an exported game; it never replaces a slot
    Import {
        /// A file written by `saves export`
        file: PathBuf,
    },
    /// Delete a slot
    Delete(Which),
    /// Copy the previous good save of a damaged slot into a new slot
    Recover(Which),
    /// Delete all finished games
    Clear {
        /// Only this game's
        game: Option<String>,
    },
}

#[derive(Debug, clap::Args)]
pub struct Which {
    /// The game's id, or any unique part of it
    pub game: String,
    /// The slot's name
    pub slot: String,
}

#[derive(Debug, Subcommand)]
pub enum PacksCommand {
    /// List a game's packs
    List {
        /// The game's id, or any unique part of it
        game: String,
    },
    /// Make a pack from a file
    Import {
        /// The game's id, or any unique part of it
        game: String,
        /// The file to read
        file: PathBuf,
        /// The pack's name, if not the file's
        #[arg(long)]
        name: Option<String>,
        /// Replace a pack of the same name
        #[arg(long)]
        replace: bool,
        /// Say how the file is to be read; may be given more than once
        #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
        set: Vec<(String, String)>,
    },
    /// Print a pack to standard output, or write it to a file
    Export {
        /// The game's id, or any unique part of it
        game: String,
        /// The pack's name
        name: String,
        /// Write this file, with the byte-order mark that a spreadsheet needs to show accents
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Replace the file if it holds something else
        #[arg(long, requires = "output")]
        replace: bool,
    },
}

#[derive(Debug, Subcommand)]
pub enum ProgramsCommand {
    /// Put a program on the menu
    Add {
        /// Its name on the menu
        title: String,
        /// The command and its arguments, which no shell ever sees
        #[arg(last = true, required = true)]
        command: Vec<String>,
    },
    /// List the programs on the menu
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Take a program off the menu
    Remove {
        /// Its name on the menu
        title: String,
    },
}

fn pair(written: &str) -> Result<(String, String), &'static str> {
    let (key, value) = written.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.to_owned(), value.to_owned()))
}
