//! The saves of one game: resume, watch, rename, copy, export and delete.

use std::time::Duration;

use diskette_saves::{LARGEST_EXPORT_MB, Slot};
use diskette_shared::{
    Action, Canvas, Event, Keys, Role,
    engine::{DynGame, Save, Task},
    layout::middle,
    ratatui::layout::Rect,
    text,
    widgets::Picker,
};

use super::{
    dialogs::{self, Confirm, Question},
    files, game,
    page::{Answer, Page, Reply, Step},
    replay,
    share::Share,
};
use crate::{
    actions::{CLEAR, COPY, DELETE, DOWN, EXPORT, IMPORT, PASS_ON, RENAME, SELECT, UP, WATCH},
    codes::Handout,
    context::Context,
    effect::Effect,
    failure::Failure,
    listing::{self, Check, Listed, Lister},
    opener::Opener,
    slots, words,
};

pub struct Saves {
    game: DynGame,
    listed: Vec<Listed>,
    /// Whether that is all of them. Of thousands, the first few are shown while the rest are read.
    is_whole: bool,
    lister: Option<Lister>,
    picker: Picker,
    /// Whether it only asks which slot to restore.
    restoring: bool,
}

impl Saves {
    pub fn new(context: &Context, game: DynGame) -> Result<Self, Failure> {
        let mut page = Self {
            game,
            listed: Vec::new(),
            is_whole: false,
            lister: None,
            picker: Picker::new(),
            restoring: false,
        };
        page.list(context)?;
        Ok(page)
    }

    fn list(&mut self, context: &Context) -> Result<(), Failure> {
        self.lister = None;
        if self.picker.chosen() < listing::SHORTLISTED
            && let Some(first_few) = listing::shortlisted(context, self.game)
        {
            self.listed = first_few;
            self.is_whole = false;
        } else {
            self.listed = Lister::begin(context, self.game, Check::All)?.finish(context, true);
            self.is_whole = true;
        }
        Ok(())
    }

    /// Puts all the slots in place of the first few, with the same one chosen.
    fn show_all(&mut self, listed: Vec<Listed>) {
        let chosen = self.chosen().map(|one| one.slot.name());
        let row = listed.iter().position(|one| Some(one.slot.name()) == chosen);
        self.picker.choose(row.unwrap_or(0));
        self.listed = listed;
        self.is_whole = true;
    }

    pub fn to_restore(context: &Context, game: DynGame) -> Result<Self, Failure> {
        Ok(Self { restoring: true, ..Self::new(context, game)? })
    }

    fn chosen(&self) -> Option<&Listed> {
        self.listed.get(self.picker.chosen()).or(self.listed.last())
    }

    /// How many finished games there are to clear, which is none until all have been counted.
    fn finished(&self) -> usize {
        if !self.is_whole {
            return 0;
        }
        self.listed.iter().filter(|listed| listed.is_finished()).count()
    }

    /// What can be done with a sound save, beside the keys on the bottom line.
    fn buttons(&self, save: &Save, context: &Context) -> Vec<Action> {
        let mut actions = context.allowed(&[DELETE, EXPORT, IMPORT]);
        if !save.ironman {
            actions.insert(0, COPY);
        }
        if self.finished() > 0 {
            actions.push(CLEAR);
        }
        actions
    }

    fn act(&self, action: Action, context: &mut Context) -> Answer {
        let game = self.game;
        if action == IMPORT {
            return files::open(
                context,
                "Import a game",
                LARGEST_EXPORT_MB,
                |context, path, file| {
                    let said = slots::import(context, path, file.bytes())?;
                    dialogs::done(context, said)
                },
            );
        }
        let Some(Listed { slot, head }) = self.chosen().cloned() else { return Ok(Step::Stay) };
        Ok(match action {
            SELECT if self.restoring => {
                Step::Pop(Reply::Task(Task::Restore(slot.name().to_owned())))
            }
            SELECT if head.is_err() => Step::push(recover(context, game, slot)?),
            SELECT => {
                let open = Opener::saving(game).resume(context, &slot)?;
                Step::Replace(game::game(context, open)?)
            }
            WATCH => {
                let export = slots::read(context, game, &slot)?;
                Step::Push(replay::replay(context, Opener::saving(game), export)?)
            }
            PASS_ON => {
                let export = slots::read(context, game, &slot)?;
                Step::push(Share::of_game(Handout::of(context, game, export)?))
            }
            RENAME => Step::push(rename(slot)),
            COPY => Step::push(copy(game, slot)),
            EXPORT => export(context, game, &slot)?,
            DELETE => Step::push(delete(game, slot, head.as_ref().ok())),
            CLEAR => Step::push(clear(game, self.finished())),
            _ => Step::Stay,
        })
    }
}

fn rename(slot: Slot) -> Question {
    let old = slot.name().to_owned();
    Question::new("Rename", "What should this game be called?", &old, move |context, name| {
        if name != slot.name() {
            slot.rename(name)?;
        }
        dialogs::done(context, format!("It is now called {name}."))
    })
}

fn copy(game: DynGame, slot: Slot) -> Question {
    let suggestion = format!("{} copy", slot.name());
    Question::new("Copy", "What should the copy be called?", &suggestion, move |context, name| {
        slots::copy(context, game, &slot, name)?;
        dialogs::done(context, format!("Copied to {name}."))
    })
}

fn export(context: &mut Context, game: DynGame, slot: &Slot) -> Answer {
    let (json, said) = slots::export(context, game, slot)?;
    let file = format!("{}-{}.json", game.id(), slot.name());
    if let Some(paths) = context.environment.paths() {
        return Ok(Step::push(files::place(paths, &file, json.into(), said)));
    }
    context.notify(said(&file));
    context.effects.push(Effect::SaveFile(file, json.into()));
    Ok(Step::Stay)
}

fn delete(game: DynGame, slot: Slot, save: Option<&Save>) -> Confirm {
    let question = match save {
        Some(save) => format!("Delete {} ({}) for good?", slot.name(), save.status.summary()),
        None => format!("Take {} off the list? Its file is kept under another name.", slot.name()),
    };
    Confirm::new("Delete", question, move |context| slots::delete(context, game, &slot))
}

fn clear(game: DynGame, finished: usize) -> Confirm {
    let question = format!("Delete {}? The records stay.", text::count(finished, "finished game"));
    Confirm::new("Clear finished games", question, move |context| {
        Ok(format!("Deleted {}.", text::count(listing::clear_finished(context, game)?, "game")))
    })
}

/// Offers the good save from before one that cannot be read.
fn recover(context: &Context, game: DynGame, slot: Slot) -> Result<Confirm, Failure> {
    let save = slots::previous(context, game, &slot)
        .ok_or("There is no previous good save of this game.")?;
    let summary = save.status.summary();
    let when = context.ago(save.saved_at);
    let question = format!("The previous good save is {summary}, {when}. Copy it into a new slot?");
    Ok(Confirm::new("Recover", question, move |context| {
        Ok(format!("Recovered as {}.", slots::recover(context, game, &slot)?))
    }))
}

impl Page for Saves {
    fn name(&self) -> &'static str {
        "Among the saves"
    }

    fn keys(&self, keys: &mut Keys, context: &Context) {
        keys.quietly(&[UP, DOWN]);
        if self.restoring {
            keys.offer_as(SELECT, "restore");
            return;
        }
        match self.chosen().map(|listed| &listed.head) {
            Some(Ok(save)) => {
                keys.offer_as(SELECT, if save.status.is_finished() { "open" } else { "resume" });
                keys.offer(WATCH)
                    .offer(PASS_ON)
                    .offer(RENAME)
                    .quietly(&self.buttons(save, context));
            }
            Some(Err(_)) => {
                keys.offer_as(SELECT, "recover").offer_as(DELETE, "set aside");
                keys.quietly(&context.allowed(&[IMPORT]));
            }
            None if context.allows(IMPORT) => _ = keys.offer(IMPORT),
            None => {}
        }
        if self.finished() > 0 {
            keys.quietly(&[CLEAR]);
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        let count = self.listed.len();
        match event {
            Event::Action(UP) => self.picker.step(-1, count),
            Event::Action(DOWN) => self.picker.step(1, count),
            Event::Action(action) => return self.act(action, context),
            Event::Picked(row) if row == self.picker.chosen() => return self.act(SELECT, context),
            event => _ = self.picker.handle(&event, count),
        }
        Ok(Step::Stay)
    }

    fn activate(&mut self, _: Reply, context: &mut Context) -> Answer {
        self.list(context)?;
        Ok(Step::Stay)
    }

    fn deadline(&self, context: &Context) -> Option<Duration> {
        if self.is_whole { None } else { Some(context.now().elapsed()) }
    }

    fn tick(&mut self, context: &mut Context) -> Answer {
        if self.is_whole {
            return Ok(Step::Stay);
        }
        let begun =
            self.lister.take().map_or_else(|| Lister::begin(context, self.game, Check::All), Ok);
        // A folder that cannot be read is reported once, and not tried again.
        let mut lister = begun.inspect_err(|_| self.is_whole = true)?;
        lister.read_more(context);
        if lister.is_done() {
            self.show_all(lister.finish(context, true));
        } else {
            self.lister = Some(lister);
        }
        Ok(Step::Stay)
    }

    fn paint(&mut self, canvas: &mut Canvas, context: &Context) {
        let page = middle(canvas.area(), 120, 40);
        let top = Rect { height: page.height - 6, ..page };
        let aside = if self.is_whole { "" } else { " (reading the rest)" };
        let list = canvas.panel(top, &format!("Saves: {}{aside}", self.game.title()));
        let widest = self.listed.iter().map(|listed| text::width(listed.slot.name())).max();
        let name_width = widest.unwrap_or(0).min(usize::from(list.width) / 4);
        self.picker.draw(canvas, list, self.listed.len(), |row| {
            line(context, &self.listed[row], name_width, usize::from(list.width) - 4)
        });
        if self.listed.is_empty() {
            canvas.paragraph(
                list,
                "Nothing yet. Every game is saved here as it is played.",
                Role::Dim,
            );
        }

        let details = canvas.panel(Rect { y: top.bottom(), height: 6, ..page }, "");
        match self.chosen().map(|listed| &listed.head) {
            Some(Err(why)) => _ = canvas.paragraph(details, why, Role::Bad),
            Some(Ok(save)) => {
                let above = Rect { height: details.height - 1, ..details };
                let summary = text::capital(save.status.summary());
                let below = canvas.paragraph(
                    above,
                    &format!("{summary}; {}", words::effort(save)),
                    Role::Text,
                );
                canvas.paragraph(below, &context.same_game(self.game.info, save), Role::Dim);
                if !self.restoring {
                    let foot = Rect { y: above.bottom(), height: 1, ..details };
                    dialogs::buttons(canvas, foot, &self.buttons(save, context));
                }
            }
            None => {}
        }
    }
}

/// A slot's name, how its game stands, and when it was played.
fn line(context: &Context, listed: &Listed, name_width: usize, columns: usize) -> String {
    let save = listed.head.as_ref().ok();
    let kind = match save.map(|save| save.status.outcome()) {
        None => "damaged",
        Some(Some(outcome)) if listed.is_finished() => words::outcome(outcome),
        Some(_) => "playing",
    };
    let summary = save.map_or("cannot be opened", |save| save.status.summary());
    let when = save.map(|save| context.ago(save.saved_at)).unwrap_or_default();
    let room = columns.saturating_sub(name_width + 12 + when.len());
    format!(
        "{}  {kind:7}  {} {when}",
        words::padded(listed.slot.name(), name_width),
        words::padded(summary, room)
    )
}
