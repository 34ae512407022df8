//! The shape of the command line. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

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
    /// Play today's game, which is the same for everyone
    #[arg(long)]
    pub daily: bool,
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
    /// Print a pack to standard output
    Export {
        /// The game's id, or any unique part of it
        game: String,
        /// The pack's name
        name: String,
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
