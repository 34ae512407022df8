//! The menu: choosing an entry, and chaining to it and back.

mod draw;
mod survey;

use diskette_shared::{
    Action, Canvas, Event, Key, Keys,
    engine::{Cartridge, house},
    widgets::Picker,
};

use self::survey::Survey;
use super::{
    Scene,
    actions::{ADD, DAILY, DELETE, DOWN, NEW, OPTIONS, QUIT, RECORDS, SAVES, SELECT, SETTINGS, UP},
    app::{App, View},
    cover::Cover,
    dialogs, new_game, play,
    play::resume_latest,
    records_page,
    saves::saves,
    settings::settings,
};
use crate::{
    disk::{Disk, Item},
    failure::{Failure, guard},
    programs::{self, Program},
    sitting::{Deal, Opener, Seed},
};

struct Menu {
    items: Vec<(Item, Cover)>,
    picker: Picker,
    survey: Survey,
    /// The name of the key that turns sound on and off.
    sound_key: String,
}

pub fn menu(app: &mut App) -> Result<(), Failure> {
    let sound_key = app.controls().house.name(house::SOUND, true);
    let mut menu =
        Menu { items: Vec::new(), picker: Picker::new(), survey: Survey::default(), sound_key };
    menu.list_items(&app.disk);
    let remembered = app.disk.home.last_choice();
    menu.picker.choose(
        menu.items
            .iter()
            .position(|(item, _)| Some(item.id()) == remembered.as_deref())
            .unwrap_or(0),
    );
    let first = menu.picker.chosen();
    // The first frame waits for no save to be read.
    app.draw(&mut menu)?;
    menu.survey.begin(&app.disk, first);
    let left = menu.run(app);
    if menu.picker.chosen() != first {
        menu.remember(&app.disk);
    }
    left
}

impl Menu {
    fn list_items(&mut self, disk: &Disk) {
        let cover = |item: &Item| {
            Cover::of(if let Item::Game(game) = item { game.card.cover } else { None })
        };
        self.items = disk.items().into_iter().map(|item| (item.clone(), cover(&item))).collect();
    }

    fn chosen(&self) -> Option<&Item> {
        self.items.get(self.picker.chosen()).map(|(item, _)| item)
    }

    /// Whether the chosen entry has a game to go on with.
    fn resumes(&self) -> bool {
        self.chosen()
            .and_then(|item| self.survey.of(item.id()))
            .is_some_and(|found| found.left_off.is_some())
    }

    fn remember(&self, disk: &Disk) {
        // Forgetting the choice is too small a loss to speak of.
        self.chosen().inspect(|item| drop(disk.home.set_last_choice(item.id())));
    }

    fn run(&mut self, app: &mut App) -> Result<(), Failure> {
        loop {
            app.stranded.retain(|opened| opened.sitting.is_behind());
            self.survey.collect(&app.stranded);
            let count = self.items.len();
            let action = match app.next(self)? {
                Event::Action(QUIT) => return Ok(()),
                Event::Action(step @ (UP | DOWN)) => {
                    self.picker.step(if step == UP { -1 } else { 1 }, count);
                    continue;
                }
                Event::Action(action) => action,
                Event::Picked(row) if row == self.picker.chosen() => SELECT,
                Event::Key(key) if digit(key).is_some_and(|row| row < count) => {
                    self.picker.choose(digit(key).unwrap_or_default());
                    SELECT
                }
                event => {
                    self.picker.handle(&event, count);
                    continue;
                }
            };
            match self.act(app, action) {
                // Keys meant for the game that has just failed may still be arriving.
                Err(Failure::Failed(why) | Failure::Usage(why)) => app.warn(why),
                done => done?,
            }
            self.survey.begin(&app.disk, self.picker.chosen());
        }
    }

    fn act(&mut self, app: &mut App, action: Action) -> Result<(), Failure> {
        self.remember(&app.disk);
        match (action, self.chosen().cloned()) {
            (RECORDS, _) => dialogs::read(app, "Records", &records_page(&app.disk)?),
            (SETTINGS, _) => settings(app),
            (ADD, _) => {
                if new_game::add_program(app)? {
                    self.list_items(&app.disk);
                    self.picker.choose(self.items.len() - 1);
                }
                Ok(())
            }
            (SAVES, Some(Item::Game(game))) => saves(app, game),
            (SELECT | NEW | DAILY | OPTIONS, Some(Item::Game(game))) => {
                guard(game.card.title, || open(app, game, action))?
                    .map_or(Ok(()), |scene| play(app, game, scene))
            }
            (SELECT, Some(Item::Program { program, .. })) => app.terminal.lend(|| program.run())?,
            (DELETE, Some(Item::Program { program: Program { title, .. }, .. })) => {
                if dialogs::confirm(
                    app,
                    "Remove",
                    &format!("Take {title} off the menu? The program itself is not touched."),
                )? {
                    programs::remove(&mut app.disk, &title)?;
                    self.list_items(&app.disk);
                    self.picker
                        .choose(self.picker.chosen().min(self.items.len().saturating_sub(1)));
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

/// The row that a digit names.
fn digit(key: Key) -> Option<usize> {
    (key.typed()?.to_digit(10)? as usize).checked_sub(1)
}

/// What one of the keys that start a game leads to, unless the player backs out.
fn open(app: &mut App, game: Cartridge, action: Action) -> Result<Option<Scene>, Failure> {
    if action == OPTIONS {
        return Ok(new_game::with_options(app, game)?.map(Scene::from));
    }
    let daily = action == DAILY;
    if action != NEW
        && let Some(opened) = resume_latest(app, game, daily, true)?
    {
        return Ok(Some(opened.into()));
    }
    if !daily && (game.lobby)().is_some() {
        return Ok(Some(Scene::Lobby));
    }
    let deal = Deal { seed: if daily { Seed::Daily } else { Seed::Random }, ..Deal::default() };
    Ok(Some(Opener { disk: &app.disk, game, saving: true }.start(&deal)?.into()))
}

impl View for Menu {
    const TAIL: &'static [(Action, &'static str)] = &[(house::HELP, "help")];

    fn keys(&self, keys: &mut Keys) {
        keys.group(&[UP, DOWN], "choose");
        match self.chosen() {
            Some(Item::Game(_)) => {
                keys.offer_as(SELECT, if self.resumes() { "continue" } else { "play" })
                    .offer(NEW)
                    .quietly(&[OPTIONS, DAILY, SAVES]);
            }
            Some(Item::Program { .. }) => {
                _ = keys.offer_as(SELECT, "run").offer_as(DELETE, "remove")
            }
            None => {}
        }
        keys.offer(QUIT).quietly(&[RECORDS, SETTINGS, ADD]);
    }

    fn draw(&mut self, canvas: &mut Canvas, disk: &Disk) {
        draw::menu(self, canvas, disk);
    }
}
