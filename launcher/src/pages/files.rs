//! Asking the player for a file to read or to write.

use std::{
    path::{PathBuf, is_separator},
    rc::Rc,
};

use diskette_saves::LARGEST_PACK_MB;
use diskette_shared::{Canvas, Event, Import, text, widgets::Prompt};

use super::{
    dialogs::{self, Confirm, Question},
    page::{Answer, Page, Reply, Step},
};
use crate::{
    context::Context,
    effect::Effect,
    environment::{Files, Paths},
    failure::Failure,
};

/// Asks for a file of at most `megabytes`, and gives it to `take`, with its path or else its name.
pub fn open(
    context: &mut Context,
    title: &str,
    megabytes: u64,
    take: impl Fn(&mut Context, &str, Import) -> Answer + 'static,
) -> Answer {
    match context.environment.files() {
        Files::NotAtAll => Err("Files cannot be opened here.".into()),
        Files::ByEffects => {
            context.effects.push(Effect::PickFile(title.to_owned()));
            Ok(Step::push(Waiting { title: title.to_owned(), megabytes, take }))
        }
        Files::ByPath(paths) => {
            Ok(Step::push(ask_for_a_path(paths, title, "", move |context, path| {
                let file = paths.read(&path, megabytes)?;
                take(context, &path.display().to_string(), file)
            })))
        }
    }
}

/// Asks for a file, and replies with it.
pub fn for_a_game(context: &mut Context, title: &str) -> Answer {
    open(context, title, LARGEST_PACK_MB, |_, _, file| Ok(Step::Pop(Reply::File(file))))
}

/// Asks where to write, and again before replacing a file. `said` is given the path afterwards.
pub fn place(
    paths: &'static dyn Paths,
    suggestion: &str,
    contents: Vec<u8>,
    said: impl Fn(&str) -> String + 'static,
) -> Question {
    let write = Rc::new(move |path: &PathBuf| {
        paths.write(path, &contents)?;
        Ok::<_, Failure>(said(&path.display().to_string()))
    });
    ask_for_a_path(paths, "Write a file", suggestion, move |context, path| {
        if !paths.is_file(&path) {
            return dialogs::done(context, write(&path)?);
        }
        let question = format!("{} exists. Replace it?", path.display());
        let write = Rc::clone(&write);
        Ok(Step::push(Confirm::new("Replace it?", question, move |_| write(&path))))
    })
}

fn ask_for_a_path(
    paths: &'static dyn Paths,
    title: &str,
    suggestion: &str,
    take: impl Fn(&mut Context, PathBuf) -> Answer + 'static,
) -> Question {
    let lead =
        format!("Type the file's path. A bare name is in {}.", paths.working_folder().display());
    let question = Question::new(title, &lead, suggestion, move |context, typed| {
        // A file dragged onto a terminal arrives in quotes.
        match typed.trim_matches(['\'', '"']) {
            "" => Err("Type a file's name.".into()),
            path => take(context, paths.expand(path)),
        }
    });
    question.completing(move |prompt| complete(paths, prompt))
}

/// Completes a path as far as the files agree, and returns those that fit.
fn complete(paths: &dyn Paths, prompt: &mut Prompt) -> String {
    let typed = prompt.text().to_owned();
    let (folder, begun) = typed.split_at(typed.rfind(is_separator).map_or(0, |slash| slash + 1));
    let mut names = paths.names_in(&paths.expand(if folder.is_empty() { "." } else { folder }));
    names.retain(|name| name.starts_with(begun) && !(begun.is_empty() && name.starts_with('.')));
    names.sort();
    let (Some(first), Some(last)) = (names.first(), names.last()) else {
        return "Nothing there starts like that.".to_owned();
    };
    let agreed = first.chars().zip(last.chars()).take_while(|(a, b)| a == b);
    let agreed: String = agreed.map(|(letter, _)| letter).collect();
    prompt.set(&format!("{folder}{agreed}"));
    if names.len() > 1 { text::clean_line(&names.join("  ")) } else { String::new() }
}

/// Stands in front of the page while the driver asks for a file.
struct Waiting<F> {
    title: String,
    megabytes: u64,
    take: F,
}

impl<F: Fn(&mut Context, &str, Import) -> Answer> Page for Waiting<F> {
    fn floats(&self) -> bool {
        true
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        let Event::File(file) = event else { return Ok(Step::Stay) };
        let path = text::clean_line(file.file_name());
        let taken = if file.bytes().len() as u64 > self.megabytes << 20 {
            Err(diskette_saves::Error::TooLarge { path, megabytes: self.megabytes }.into())
        } else {
            (self.take)(context, &path, file)
        };
        taken.or_else(|failure| {
            context.warn(failure);
            Ok(Step::Pop(Reply::None))
        })
    }

    fn paint(&mut self, canvas: &mut Canvas, _: &Context) {
        dialogs::popup(canvas, &self.title, "Choose a file, or close this box to go back.", 0);
    }
}
