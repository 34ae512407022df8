//! The two forms of the menu: a new game with its seed and options, and another program.

use diskette_shared::{Canvas, Event, Keys, engine::DynGame, ratatui::layout::Margin, text};

use super::{
    form::{Field, Form},
    game,
    page::{Answer, Page, Reply, Step},
};
use crate::{
    actions::{DOWN, SELECT},
    context::Context,
    failure::Failure,
    opener::{NewGame, Opener, Seed},
    program::Program,
};

/// Shows a form until `take` accepts it, or the player backs out.
struct FormBox<F> {
    title: String,
    /// What Enter does.
    enter: &'static str,
    form: Form,
    take: F,
}

impl<F: Fn(&mut Context, &mut Form) -> Answer> Page for FormBox<F> {
    fn floats(&self) -> bool {
        true
    }

    fn keys(&self, keys: &mut Keys, _: &Context) {
        self.form.keys(keys, self.enter);
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        if event != Event::Action(SELECT) {
            self.form.handle(&event);
            return Ok(Step::Stay);
        }
        (self.take)(context, &mut self.form).or_else(|failure| {
            self.form.complaint = Some(failure.to_string());
            Ok(Step::Stay)
        })
    }

    fn paint(&mut self, canvas: &mut Canvas, _: &Context) {
        let inside = canvas.popup(62, self.form.rows() + 4, &self.title);
        self.form.draw(canvas, inside.inner(Margin::new(0, 1)));
    }
}

/// The form for a new game, filled in with these options.
pub fn with_options(game: DynGame, options: &[(&str, &str)]) -> impl Page + use<> {
    let about =
        "The same number deals the same game. Leave it empty for a surprise, or type \"daily\".";
    let mut fields = vec![Field::text("Seed", about, "")];
    for setting in game.info.get_settings() {
        let given = options.iter().find(|(key, _)| *key == setting.key());
        let value = given.map_or(setting.default_value(), |(_, value)| value);
        let place = setting.values().iter().position(|own| *own == value).unwrap_or(0);
        let (key, about) = (setting.key(), setting.about());
        fields.push(match (setting.values(), setting.range()) {
            (_, Some(range)) => {
                let (least, most) = range.into_inner();
                let about = about.trim_end_matches('.');
                Field::text(key, &format!("{about}: from {least} to {most}."), value)
            }
            ([], None) => Field::text(key, about, value),
            (values, None) => Field::choice(key, about, values, place),
        });
    }
    fields.extend([
        Field::switch(
            "Ironman",
            "No undo and no copies. Such wins are shown apart in the records.",
            false,
        ),
        Field::text("Slot", "A name for this playthrough. Leave it empty and one is chosen.", ""),
    ]);
    let take = move |context: &mut Context, form: &mut Form| {
        let new = new_game(context, game, form)?;
        let open = Opener::saving(game).start(context, &new)?;
        Ok(Step::Replace(game::game(context, open)?))
    };
    FormBox {
        title: format!("New game: {}", game.title()),
        enter: "start",
        form: Form::new(fields),
        take,
    }
}

fn new_game(context: &Context, game: DynGame, form: &Form) -> Result<NewGame, Failure> {
    let mut new = NewGame::default();
    let [seed, options @ .., ironman, slot] = &form.fields[..] else { return Ok(new) };
    new.seed = match seed.answer() {
        "" => Seed::Random,
        daily if daily.eq_ignore_ascii_case("daily") => Seed::Daily(context.now().today()),
        number => {
            let advice = |_| format!("A seed is a whole number from 0 to {}.", u64::MAX);
            Seed::Chosen(number.parse().map_err(advice)?)
        }
    };
    for (setting, field) in game.info.get_settings().iter().zip(options) {
        if !field.answer().is_empty() {
            new.options.push((setting.key().to_owned(), field.answer().to_owned()));
        }
    }
    new.ironman = ironman.is_on();
    if !slot.answer().is_empty() {
        new.slot = Some(slot.answer().to_owned());
    }
    Ok(new)
}

pub fn add_program() -> impl Page {
    let about =
        "The command and its arguments. Put quotes round one that holds a space. No shell is used.";
    let fields =
        vec![Field::text("Title", "Its name on the menu.", ""), Field::text("Command", about, "")];
    FormBox { title: "Add a program".to_owned(), enter: "add", form: Form::new(fields), take: add }
}

fn add(context: &mut Context, form: &mut Form) -> Answer {
    let title = form.fields[0].answer();
    let mut command = form.fields[1].answer().to_owned();
    if command.is_empty() && !title.is_empty() && form.focus() == 0 {
        form.handle(&Event::Action(DOWN));
        return Ok(Step::Stay);
    }
    if cfg!(windows) {
        // There a backslash is part of a path, and escapes nothing.
        command = command.replace('\\', "/");
    }
    let words = shell_words::split(&command)
        .map_err(|why| format!("{}.", text::capital(&why.to_string())))?;
    context.add_program(&Program::new(title, words, false)?)?;
    Ok(Step::Pop(Reply::Done))
}
