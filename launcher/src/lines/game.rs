//! Playing by lines: one answer for each line in.

use std::{
    fs::File,
    io::{self, BufWriter, ErrorKind, Stdout, Write},
};

use diskette_shared::{
    Outcome, Request,
    engine::{Playthrough, Wish},
    text,
};
use serde::Serialize;
use serde_json::value::RawValue;

use super::{prose, reader::next_line};
use crate::{
    disk::Disk,
    failure::{Failure, guard, warn},
    sitting::{Deal, Opened, Opener},
    terminal::signals,
    words,
};

/// Copies that the player does not name are numbered after this.
const COPY: &str = "copy-";
/// How many of its choices stand in for the commands of a game that lists none.
const EXAMPLES: usize = 12;
/// The most bytes of answers that go out together.
const BATCH: usize = 48 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Plain,
    Json,
}

/// Why the game was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Asked,
    EndOfInput,
}

#[derive(Serialize)]
struct Answer<'a> {
    text: &'a str,
    state: Box<RawValue>,
    choices: Vec<String>,
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

pub fn play(disk: &Disk, opened: Opened, voice: Voice) -> Result<Parting, Failure> {
    signals::watch_lines();
    guard(opened.playthrough.card().title, || {
        let out = BufWriter::with_capacity(BATCH, io::stdout());
        let mut talk = Talk { disk, opened, voice, out, leaving: false, last_copy: None };
        let parting = talk.converse();
        // A closed pipe is one more way of leaving, and the game is saved like any other.
        if matches!(parting, Ok(_) | Err(Failure::Goodbye)) {
            talk.opened.sitting.settle(&mut talk.opened.playthrough);
            talk.pass_on_news();
        }
        parting
    })
}

struct Talk<'a> {
    disk: &'a Disk,
    opened: Opened,
    voice: Voice,
    /// Flushed before every wait for input. Lines that came together are answered together, since
    /// waking the reader for each one costs a quarter of the time.
    out: BufWriter<Stdout>,
    leaving: bool,
    /// The copy that a bare "restore" means.
    last_copy: Option<String>,
}

impl Talk<'_> {
    fn converse(&mut self) -> Result<Parting, Failure> {
        self.answer(Ok(greeting(&self.opened.playthrough)))?;
        self.out.flush()?;
        while let Some(line) = next_line(self.voice == Voice::Plain)? {
            let wish = Wish::hear(&line.text, self.opened.playthrough.card());
            let answer = wish.map_err(Failure::from).and_then(|wish| self.grant(wish));
            self.answer(answer)?;
            if self.leaving || !line.is_followed {
                self.out.flush()?;
            }
            if self.leaving {
                return Ok(Parting::Asked);
            }
        }
        Ok(Parting::EndOfInput)
    }

    fn answer(&mut self, answer: Result<String, Failure>) -> Result<(), Failure> {
        let refused = answer.is_err();
        let said = words::printable(&answer.unwrap_or_else(|why| why.to_string()));
        let game = &mut self.opened.playthrough;
        let mut line = match self.voice {
            Voice::Plain => said + "\n",
            Voice::Json => {
                let (state, choices, outcome) =
                    (game.observe()?, game.choices(), game.save.status.outcome);
                let answer = Answer {
                    text: &said,
                    state,
                    choices,
                    outcome,
                    error: refused.then_some(&said),
                };
                words::printable_json(
                    serde_json::to_string(&answer).map_err(|why| why.to_string())?,
                )
            }
        };
        line.push('\n');
        // Kept before it is printed, since the reader may be slow or gone.
        self.opened.sitting.keep(game);
        if signals::told_to_leave() {
            // The last write may have begun without this move, so the move is never confirmed.
            return Err(Failure::Goodbye);
        }
        self.pass_on_news();
        Ok(self.out.write_all(line.as_bytes())?)
    }

    fn pass_on_news(&mut self) {
        if let Some(news) = self.opened.sitting.news() {
            // The answers that came before it are shown before it. A closed pipe is noticed later.
            _ = self.out.flush();
            warn(self.disk.name, &news);
        }
    }

    fn grant(&mut self, wish: Wish) -> Result<String, Failure> {
        let game = &mut self.opened.playthrough;
        let news = match wish {
            Wish::Move(command) => return self.make_move(&command),
            Wish::Request(request) => return self.fulfil(request),
            Wish::Undo(steps) => game.undo(steps)?,
            Wish::Redo(steps) => game.redo(steps)?,
            _ => return Ok(String::new()),
        };
        Ok(format!("{news}\n{}", game.recap()).trim_end().to_owned())
    }

    fn make_move(&mut self, command: &str) -> Result<String, Failure> {
        let game = &mut self.opened.playthrough;
        let undecided = game.save.status.outcome.is_none();
        let played = game.play(command)?;
        let situation = if played.requests().is_empty() { game.describe() } else { String::new() };
        let mut paragraphs = vec![prose(played.said(), &situation)];
        if let Some(share) = words::share(game.card(), &game.save).filter(|_| undecided) {
            paragraphs.push(format!(
                "To share: {share}\nThe same game: {}",
                words::same_game(self.disk.name, game.card(), &game.save)
            ));
        }
        for request in played.requests() {
            paragraphs.push(self.grant(request.clone().into())?);
        }
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        Ok(paragraphs.join("\n"))
    }

    fn fulfil(&mut self, request: Request) -> Result<String, Failure> {
        let Opened { playthrough: game, sitting } = &mut self.opened;
        let opener =
            Opener { disk: self.disk, game: game.cartridge(), saving: sitting.is_saving() };
        let copies = || self.disk.home.highest_numbered(opener.game.card.id, COPY);
        let next = match request {
            Request::Help => return Ok(help(game)),
            Request::Save(name) => {
                let name = if name.is_empty() { format!("{COPY}{}", copies() + 1) } else { name };
                let kept = sitting.save_copy(self.disk, game, &name)?;
                self.last_copy = Some(name);
                return Ok(kept);
            }
            Request::WriteFile(name, contents) => return write_new_file(&name, &contents),
            Request::Leave => {
                self.leaving = true;
                sitting.settle(game);
                return Ok(if sitting.is_saving() && !sitting.is_behind() {
                    "Saved. Goodbye."
                } else {
                    "Goodbye."
                }
                .to_owned());
            }
            Request::NewGame => opener.start(&Deal::like(&game.save))?,
            Request::NewGameWith(options) => {
                opener.start(&Deal { options, ..Deal::like(&game.save) })?
            }
            Request::Restore(name) => {
                let name =
                    Some(name).filter(|name| !name.is_empty()).or_else(|| self.last_copy.clone());
                let name = name.or_else(|| {
                    Some(copies()).filter(|&last| last > 0).map(|last| format!("{COPY}{last}"))
                });
                let name = name
                    .ok_or("Restore which copy? Give its name; the command `saves` lists them.")?;
                sitting.settle(game);
                opener.restore(&name, &game.save)?
            }
            _ => return Err("That cannot be done here.".into()),
        };
        sitting.settle(game);
        self.opened = next;
        Ok(greeting(&self.opened.playthrough))
    }
}

/// The opening words of a new game, or where a resumed one stands.
fn greeting(game: &Playthrough) -> String {
    if game.save.moves == 0 {
        let opening = game
            .transcript()
            .split(|remark| remark.tone() == diskette_shared::Tone::Command)
            .next();
        return prose(opening.unwrap_or_default(), &game.describe());
    }
    let recap = Some(game.recap())
        .filter(|recap| !recap.is_empty())
        .unwrap_or_else(|| prose(game.latest_words(), ""));
    format!("{}, where you left off: {}.\n{recap}", game.card().title, game.save.status.summary)
}

fn help(game: &Playthrough) -> String {
    let card = game.card();
    let examples: Vec<_> = game.choices().into_iter().take(EXAMPLES).collect();
    let commands = match card.commands {
        "" if !examples.is_empty() => {
            &format!("Some moves that work now: {}.", examples.join(", "))
        }
        listed => listed,
    };
    let parts = [card.help, commands, "# For the launcher", Wish::SLASH_WORDS];
    words::aloud(
        &parts
            .map(str::trim)
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n\n"),
    )
}

/// Writes a file in the working folder, under the first name like `name` that is free.
fn write_new_file(name: &str, contents: &[u8]) -> Result<String, Failure> {
    text::check_name(name)?;
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let (mut path, mut number) = (name.to_owned(), 1);
    loop {
        match File::create_new(&path).and_then(|mut file| file.write_all(contents)) {
            Ok(()) => return Ok(format!("Wrote {path}.")),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(cause) => return Err(format!("Cannot write {path}: {cause}.").into()),
        }
        path = format!("{stem}-{number}{extension}");
    }
}
