//! The two forms of the menu: a new game with its seed and options, and another program.

use diskette_shared::{Canvas, Event, Keys, engine::Cartridge, ratatui::layout::Margin, text};

use super::{
    actions::SELECT,
    app::{App, View},
    form::{Field, Form},
};
use crate::{
    disk::Disk,
    failure::{Failure, guard},
    programs::{self, Program},
    sitting::{Deal, Opened, Opener, Seed},
};

struct FormBox {
    title: String,
    enter: &'static str,
    form: Form,
}

impl View for FormBox {
    const FLOATS: bool = true;

    fn keys(&self, keys: &mut Keys) {
        self.form.keys(keys, self.enter);
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Disk) {
        let inside = canvas.popup(62, self.form.rows() + 4, &self.title);
        self.form.draw(canvas, inside.inner(Margin::new(0, 1)));
    }
}

impl FormBox {
    /// Shows the form until `take` accepts it, or the player backs out.
    fn fill_in<T>(
        mut self,
        app: &mut App,
        mut take: impl FnMut(&mut App, &mut Form) -> Result<Option<T>, Failure>,
    ) -> Result<Option<T>, Failure> {
        loop {
            match app.next(&mut self)? {
                Event::Escape => return Ok(None),
                Event::Action(SELECT) => match take(app, &mut self.form) {
                    Ok(None) => {}
                    Err(failure) => self.form.complaint = Some(failure.to_string()),
                    taken => return taken,
                },
                event => self.form.handle(&event),
            }
        }
    }
}

pub fn with_options(app: &mut App, game: Cartridge) -> Result<Option<Opened>, Failure> {
    let seed = Field::text(
        "Seed",
        "The same number deals the same game. Leave it empty for a surprise, or type \"daily\".",
        "",
    );
    let options = game.card.questions().map(|asked| match asked.values {
        [] => Field::text(asked.key, asked.about, asked.default),
        values => Field::choice(asked.key, asked.about, values, 0),
    });
    let ironman = Field::switch(
        "Ironman",
        "No undo and no copies. Such wins are shown apart in the records.",
        false,
    );
    let slot =
        Field::text("Slot", "A name for this playthrough. Leave it empty and one is chosen.", "");
    let form = Form::new([seed].into_iter().chain(options).chain([ironman, slot]).collect());
    FormBox { title: format!("New game: {}", game.card.title), enter: "start", form }.fill_in(
        app,
        |app, form| {
            let [seed, options @ .., ironman, slot] = &form.fields[..] else { return Ok(None) };
            let seed =
                match seed.answer() {
                    "" => Seed::Random,
                    daily if daily.eq_ignore_ascii_case("daily") => Seed::Daily,
                    number => Seed::Chosen(number.parse().map_err(|_| {
                        format!("A seed is a whole number from 0 to {}.", u64::MAX)
                    })?),
                };
            let options =
                game.card.questions().zip(options).filter(|(_, field)| !field.answer().is_empty());
            let options = options
                .map(|(asked, field)| (asked.key.to_owned(), field.answer().to_owned()))
                .collect();
            let slot = Some(slot.answer().to_owned()).filter(|name| !name.is_empty());
            let deal = Deal { seed, options, ironman: ironman.is_on(), slot };
            guard(game.card.title, || {
                Opener { disk: &app.disk, game, saving: true }.start(&deal).map(Some)
            })
        },
    )
}

/// Puts another program on the menu, and says whether it did.
pub fn add_program(app: &mut App) -> Result<bool, Failure> {
    let title = Field::text("Title", "Its name on the menu.", "");
    let about =
        "The command and its arguments. Put quotes round one that holds a space. No shell is used.";
    let form = Form::new(vec![title, Field::text("Command", about, "")]);
    let added = FormBox { title: "Add a program".to_owned(), enter: "add", form }.fill_in(
        app,
        |app, form| {
            let (title, command) = (form.fields[0].answer(), form.fields[1].answer());
            if command.is_empty() && !title.is_empty() && form.focus() == 0 {
                form.handle(&Event::Action(super::actions::DOWN));
                return Ok(None);
            }
            // On Windows a backslash is part of a path, and escapes nothing.
            let command =
                if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
            let words = shell_words::split(&command)
                .map_err(|why| format!("{}.", text::capital(&why.to_string())))?;
            programs::add(&mut app.disk, &Program::new(title, words)?).map(Some)
        },
    );
    Ok(added?.is_some())
}
