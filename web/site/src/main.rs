//! Builds the static site for a program that calls `diskette_web::run`, and serves it on loopback.

mod assets;
mod compile;
mod serve;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

type Error = Box<dyn std::error::Error + Send + Sync>;

#[derive(Parser)]
#[command(version, about, args_override_self = true)]
struct Args {
    /// The package to build, if not the one in the working folder
    #[arg(long, global = true)]
    package: Option<String>,
    /// Build this example of the package, and not its program
    #[arg(long, global = true)]
    example: Option<String>,
    /// The name of the page and of the installed app, if not the program's
    #[arg(long, global = true)]
    title: Option<String>,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Write the site, as a folder of static files
    Web {
        /// The folder to write to
        #[arg(long, value_name = "DIR", default_value = "target/site")]
        out: PathBuf,
        /// Then serve it on 127.0.0.1
        #[arg(long)]
        serve: bool,
        /// The port to serve on
        #[arg(long, default_value_t = 8086)]
        port: u16,
    },
}

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: Args) -> Result<(), Error> {
    let Task::Web { out, serve, port } = args.task;
    let module = compile::module(args.package.as_deref(), args.example.as_deref())?;
    let name = module.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let files = assets::site(&args.title.unwrap_or(name), compile::bind(&module)?)?;
    std::fs::create_dir_all(&out).map_err(|why| format!("cannot make {}: {why}", out.display()))?;
    for (name, contents) in &files {
        let path = out.join(name);
        std::fs::write(&path, contents)
            .map_err(|why| format!("cannot write {}: {why}", path.display()))?;
    }
    println!("The site is in {}.", out.display());
    if serve { serve::serve(&files, port) } else { Ok(()) }
}
