//! The saves of one game: resume, watch, rename, copy, export and delete.

use diskette_saves::{Export, Slot};
use diskette_shared::{
    Action, Canvas, Event, Keys, Role,
    engine::{Cartridge, Save},
    layout::middle,
    ratatui::layout::Rect,
    text,
    widgets::Picker,
};

use super::{
    actions::{CLEAR, COPY, DELETE, DOWN, EXPORT, IMPORT, RENAME, SELECT, UP, WATCH},
    app::{App, View},
    dialogs::{Question, buttons, confirm},
    files, play, watch,
};
use crate::{
    disk::Disk,
    failure::{Failure, guard},
    sitting::Opener,
    slots::{self, Listed},
    words,
};

struct Saves {
    game: Cartridge,
    listed: Vec<Listed>,
    picker: Picker,
    /// Whether it only asks which slot to restore.
    picking: bool,
}

pub fn saves(app: &mut App, game: Cartridge) -> Result<(), Failure> {
    let mut page = Saves {
        game,
        listed: slots::list(&app.disk, game)?,
        picker: Picker::new(),
        picking: false,
    };
    while let Some(action) = page.next_action(app)? {
        let done = page.act(app, action);
        if action == SELECT && done.as_ref().is_ok_and(Option::is_none) {
            break;
        }
        app.report(done.map(Option::unwrap_or_default))?;
        page.listed = slots::list(&app.disk, game)?;
    }
    Ok(())
}

/// Lets the player pick a slot, and returns its name.
pub fn pick(app: &mut App, game: Cartridge) -> Result<Option<String>, Failure> {
    let mut page =
        Saves { game, listed: slots::list(&app.disk, game)?, picker: Picker::new(), picking: true };
    Ok(page.next_action(app)?.and(page.chosen()).map(|listed| listed.slot.name().to_owned()))
}

impl Saves {
    fn chosen(&self) -> Option<&Listed> {
        self.listed.get(self.picker.chosen()).or(self.listed.last())
    }

    /// What can be done with a sound save, beside the keys on the bottom line.
    fn buttons(&self, save: &Save) -> Vec<Action> {
        let copy = (!save.ironman).then_some(COPY);
        let clear = self.listed.iter().any(Listed::is_finished).then_some(CLEAR);
        copy.into_iter().chain([DELETE, EXPORT, IMPORT]).chain(clear).collect()
    }

    /// Lets the player move about the list, until they ask for something or leave.
    fn next_action(&mut self, app: &mut App) -> Result<Option<Action>, Failure> {
        loop {
            match app.next(self)? {
                Event::Escape => return Ok(None),
                Event::Action(UP) => self.picker.step(-1, self.listed.len()),
                Event::Action(DOWN) => self.picker.step(1, self.listed.len()),
                Event::Picked(row) if row == self.picker.chosen() => return Ok(Some(SELECT)),
                Event::Action(action) if super::ACTIONS.contains(&action) => {
                    return Ok(Some(action));
                }
                event => _ = self.picker.handle(&event, self.listed.len()),
            }
        }
    }

    /// Returns what to tell the player, or nothing once a game has been played and left.
    fn act(&self, app: &mut App, action: Action) -> Result<Option<String>, Failure> {
        let game = self.game;
        let news = match (action, self.chosen()) {
            (IMPORT, _) => {
                files::open(app, "Import a game", |app, path| slots::import(&app.disk, path))?
            }
            (CLEAR, _) => {
                let finished = text::count(
                    self.listed.iter().filter(|one| one.is_finished()).count(),
                    "finished game",
                );
                let sure = confirm(
                    app,
                    "Clear finished games",
                    &format!("Delete {finished}? The records stay."),
                )?;
                sure.then(|| slots::clear_finished(&app.disk, game))
                    .transpose()?
                    .map(|count| format!("Deleted {}.", text::count(count, "game")))
            }
            (SELECT, Some(Listed { slot, head: Err(_) })) => Some(offer_recovery(app, game, slot)?),
            (SELECT, Some(Listed { slot, .. })) => {
                let ours = app.stranded.iter().position(|opened| {
                    opened.sitting.slot().is_some_and(|own| own.path() == slot.path())
                });
                let opened = match ours {
                    Some(place) => app.stranded.remove(place),
                    None => guard(game.card.title, || {
                        Opener { disk: &app.disk, game, saving: true }.resume(slot)
                    })?,
                };
                return play(app, game, opened.into()).map(|()| None);
            }
            (action, Some(listed)) => manage(app, game, listed, action)?,
            (_, None) => None,
        };
        Ok(Some(news.unwrap_or_default()))
    }
}

fn manage(
    app: &mut App,
    game: Cartridge,
    listed: &Listed,
    action: Action,
) -> Result<Option<String>, Failure> {
    let slot = &listed.slot;
    match action {
        WATCH => {
            let export = Export::of(slot)?;
            slots::other_rules(game, &export).inspect(|warning| app.warn(warning));
            watch(app, game, export).map(|()| None)
        }
        RENAME => Question::new("Rename", "What should this game be called?", slot.name()).ask(
            app,
            |_, name| {
                if name != slot.name() {
                    slot.rename(name)?;
                }
                Ok(format!("It is now called {name}."))
            },
        ),
        COPY => Question::new(
            "Copy",
            "What should the copy be called?",
            &format!("{} copy", slot.name()),
        )
        .ask(app, |app, name| {
            let Export { save, moves, .. } = Export::of(slot)?;
            Ok(format!("Copied to {}.", slots::copy(&app.disk, save, &moves, name)?))
        }),
        EXPORT => files::write(app, &format!("{}-{}.json", game.card.id, slot.name()), |path| {
            slots::export(game, slot, path)
        })
        .map(Some),
        _ => {
            let question = match &listed.head {
                Ok(save) => format!("Delete {} ({}) for good?", slot.name(), save.status.summary),
                Err(_) => format!(
                    "Take {} off the list? Its file is kept under another name.",
                    slot.name()
                ),
            };
            confirm(app, "Delete", &question)?.then(|| slots::delete(game, slot)).transpose()
        }
    }
}

/// Names a file that cannot be read, and offers the good save before it.
fn offer_recovery(app: &mut App, game: Cartridge, slot: &Slot) -> Result<String, Failure> {
    let save = slots::previous(game, slot).ok_or("There is no previous good save of this game.")?;
    let question = format!(
        "The previous good save is {}, {}. Copy it into a new slot?",
        save.status.summary,
        words::ago(save.saved_at)
    );
    if !confirm(app, "Recover", &question)? {
        return Ok(String::new());
    }
    Ok(format!("Recovered as {}.", slots::recover(&app.disk, game, slot)?))
}

impl View for Saves {
    fn keys(&self, keys: &mut Keys) {
        keys.quietly(&[UP, DOWN]);
        if self.picking {
            keys.offer_as(SELECT, "restore");
            return;
        }
        match self.chosen().map(|listed| &listed.head) {
            Some(Ok(save)) => {
                keys.offer_as(SELECT, if save.status.finished { "open" } else { "resume" })
                    .offer(WATCH)
                    .offer(RENAME);
                keys.quietly(&self.buttons(save));
            }
            Some(Err(_)) => _ = keys.offer_as(SELECT, "recover").offer_as(DELETE, "set aside"),
            None => _ = keys.offer(IMPORT),
        }
        keys.quietly(&[IMPORT]);
        if self.listed.iter().any(Listed::is_finished) {
            keys.quietly(&[CLEAR]);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, disk: &Disk) {
        let page = middle(canvas.area(), 120, 40);
        let top = Rect { height: page.height - 6, ..page };
        let list = canvas.panel(top, &format!("Saves: {}", self.game.card.title));
        let name_width = self
            .listed
            .iter()
            .map(|one| text::width(one.slot.name()))
            .max()
            .unwrap_or(0)
            .min(usize::from(list.width) / 4);
        let (listed, picker) = (&self.listed, &mut self.picker);
        picker.draw(canvas, list, listed.len(), |row| {
            line(&listed[row], name_width, usize::from(list.width) - 4)
        });
        if listed.is_empty() {
            canvas.paragraph(
                list,
                "Nothing yet. Every game is saved here as it is played.",
                Role::Dim,
            );
        }

        let details = canvas.panel(Rect { y: top.bottom(), height: 6, ..page }, "");
        let words = Rect { height: details.height - 1, ..details };
        match self.chosen() {
            Some(Listed { head: Err(why), .. }) => _ = canvas.paragraph(details, why, Role::Bad),
            Some(Listed { head: Ok(save), .. }) => {
                let figures = format!(
                    "{}, {} played{}",
                    text::count(save.moves, "move"),
                    text::clock(save.seconds_played),
                    words::marks(save)
                );
                let below = canvas.paragraph(
                    words,
                    &format!("{}; {figures}", text::capital(&save.status.summary)),
                    Role::Text,
                );
                canvas.paragraph(
                    below,
                    &words::same_game(disk.name, self.game.card, save),
                    Role::Dim,
                );
                if !self.picking {
                    let foot = Rect { y: words.bottom(), height: 1, ..details };
                    buttons(canvas, foot, &self.buttons(save));
                }
            }
            None => {}
        }
    }
}

/// A slot's name, how its game stands, and when it was played.
fn line(listed: &Listed, name_width: usize, columns: usize) -> String {
    let padded = |words: &str, width: usize| {
        let words = text::fit(words, width);
        format!("{words}{}", " ".repeat(width - text::width(&words)))
    };
    let (kind, summary, when) = match &listed.head {
        Ok(save) => {
            let outcome = save.status.outcome.filter(|_| save.status.finished);
            (
                outcome.map_or("playing", words::outcome),
                save.status.summary.as_str(),
                words::ago(save.saved_at),
            )
        }
        Err(_) => ("damaged", "cannot be opened", String::new()),
    };
    let room = columns.saturating_sub(name_width + 12 + when.len());
    format!(
        "{}  {kind:7}  {} {when}",
        padded(listed.slot.name(), name_width),
        padded(summary, room)
    )
}
