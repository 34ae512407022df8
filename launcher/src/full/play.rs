//! Running a game's screen: its clock, its keys, and the wishes that only the launcher can grant.

use std::time::{Duration, Instant};

use diskette_shared::{
    Event, Request,
    engine::{Cartridge, Circumstances, Controls, Input, Stage, Wish, house},
};

use super::{app::App, dialogs::Question, files, help, pause::pause, saves};
use crate::{
    cli::packs::read_import,
    failure::{Failure, guard},
    sitting::{Deal, Opened, Opener, Sitting},
    slots,
    terminal::Happening,
    words,
};

/// How far past a wake-up the screen's clock may run. A stalled machine or a closed laptop lid
/// then costs the player no game time.
const LATEST: Duration = Duration::from_millis(250);

/// What is on the screen next.
pub enum Scene {
    Game(Box<Opened>),
    Lobby,
}

impl From<Opened> for Scene {
    fn from(opened: Opened) -> Self {
        Self::Game(Box::new(opened))
    }
}

/// Runs one game, through any number of playthroughs, until the player leaves it.
pub fn play(app: &mut App, game: Cartridge, first: Scene) -> Result<(), Failure> {
    let outer = app.period.replace(game.card.inks());
    let saving = if let Scene::Game(opened) = &first { opened.sitting.is_saving() } else { true };
    let played = guard(game.card.title, || {
        let mut next = Some(first);
        while let Some(scene) = next {
            let mut player = Player::new(app, game, scene, saving)?;
            let ended = player.run(app);
            player.leave(app);
            next = ended?;
        }
        Ok(())
    });
    app.period = outer;
    played
}

/// The latest unfinished game or, with `daily`, today's, if there is one.
pub fn resume_latest(
    app: &mut App,
    game: Cartridge,
    daily: bool,
    saving: bool,
) -> Result<Option<Opened>, Failure> {
    let waiting = |opened: &Opened| {
        opened.playthrough.card().id == game.card.id && !opened.playthrough.save.status.finished
    };
    if let Some(place) = app.stranded.iter().rposition(waiting).filter(|_| !daily) {
        return Ok(Some(app.stranded.remove(place)));
    }
    let listed = slots::list(&app.disk, game).unwrap_or_default();
    Opener::latest(&listed, daily)
        .map(|slot| Opener { disk: &app.disk, game, saving }.resume(slot))
        .transpose()
}

struct Player {
    game: Cartridge,
    stage: Stage,
    /// There is none in a lobby.
    sitting: Option<Sitting>,
    saving: bool,
    /// When the screen's clock was last moved on.
    ticked: Instant,
    /// Whether the seed and the result are on show. They wait until the screen has finished
    /// telling the story, so as not to give its end away.
    banner: bool,
}

/// What follows a wish.
enum Then {
    Stay,
    Go(Option<Scene>),
}

impl Player {
    fn new(app: &mut App, game: Cartridge, scene: Scene, saving: bool) -> Result<Self, Failure> {
        let (controls, circumstances) = (app.controls_for(game.card), app.circumstances());
        let (stage, sitting) = match scene {
            Scene::Game(opened) => {
                (Stage::game(opened.playthrough, controls, circumstances), Some(opened.sitting))
            }
            Scene::Lobby => {
                let screen =
                    (game.lobby)().ok_or_else(|| format!("{} has no lobby.", game.card.title))?;
                let latest = slots::list(&app.disk, game)
                    .unwrap_or_default()
                    .into_iter()
                    .find(slots::Listed::is_unfinished);
                let unfinished =
                    latest.and_then(|latest| latest.head.ok()).map(|save| save.status.summary);
                (
                    Stage::lobby(
                        screen,
                        app.disk.shelf(game, saving),
                        controls,
                        Circumstances { unfinished, ..circumstances },
                    ),
                    None,
                )
            }
        };
        Ok(Self { game, stage, sitting, saving, ticked: Instant::now(), banner: false })
    }

    fn run(&mut self, app: &mut App) -> Result<Option<Scene>, Failure> {
        loop {
            while let wishes = self.stage.take_wishes()
                && !wishes.is_empty()
            {
                for wish in wishes {
                    match self.grant(app, wish) {
                        Ok(Then::Stay) => {}
                        Ok(Then::Go(scene)) => return Ok(scene),
                        Err(failure) => app.report(Err(failure))?,
                    }
                }
            }
            self.show(app)?;
            self.listen(app)?;
        }
    }

    fn show(&mut self, app: &mut App) -> Result<(), Failure> {
        if let Some(news) = self.sitting.as_mut().and_then(Sitting::news) {
            app.warn(news);
        }
        let columns = app.terminal.size().width.into();
        let share = self
            .stage
            .playthrough()
            .and_then(|game| words::share_within(columns, game.card(), &game.save));
        let still = self.stage.wake_at().is_none();
        self.banner = share.is_some() && (still || (self.banner && !self.game.card.real_time));
        let cursor = self.stage.draw(app.fresh_page(), share.as_deref().filter(|_| self.banner));
        app.present(cursor)?;
        if let (Some(sitting), Some(game)) = (&mut self.sitting, self.stage.playthrough_mut()) {
            sitting.keep(game);
        }
        Ok(())
    }

    fn listen(&mut self, app: &mut App) -> Result<(), Failure> {
        let fitted = Controls::fits(app.terminal.size());
        let due = self.stage.wake_at().map(|at| at.saturating_sub(self.stage.circumstances.now));
        let happening = app.wait(due.map(|due| due.saturating_sub(self.ticked.elapsed())))?;
        let now = Instant::now();
        let passed = now - std::mem::replace(&mut self.ticked, now);
        if !fitted || matches!(happening, Happening::Resumed) {
            self.interrupt(app, passed);
        } else {
            self.stage.advance(due.map_or(passed, |due| passed.min(due + LATEST)));
        }
        match happening {
            Happening::Input(Input::Press(_)) if !fitted => {
                self.stage.wish(Wish::House(house::LEAVE))
            }
            Happening::Input(input) => self.stage.input(input),
            Happening::FocusLost => self.stage.tell(Event::Interrupted),
            _ => {}
        }
        Ok(())
    }

    /// Tells the screen that the player was away, and that the settings may have changed.
    fn interrupt(&mut self, app: &App, away: Duration) {
        self.sitting.iter_mut().for_each(|sitting| sitting.discount(away));
        self.ticked = Instant::now();
        self.stage.controls.look = app.controls_for(self.game.card).look;
        let Circumstances { releases, reduced_motion, sound, .. } = app.circumstances();
        let own = &mut self.stage.circumstances;
        (own.releases, own.reduced_motion, own.sound) = (releases, reduced_motion, sound);
        self.stage.tell(Event::Interrupted);
    }

    /// Shows something of the launcher's own, with the game saved and all its clocks stopped.
    fn aside<T>(
        &mut self,
        app: &mut App,
        page: impl FnOnce(&mut Self, &mut App) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.show(app)?;
        let since = Instant::now();
        let result = page(self, app);
        self.interrupt(app, since.elapsed());
        result
    }

    fn grant(&mut self, app: &mut App, wish: Wish) -> Result<Then, Failure> {
        match wish {
            Wish::Sound(tune) => app.sound(tune),
            Wish::Notice(notice) => app.notify(notice),
            Wish::ToggleSound | Wish::House(house::SOUND) => {
                app.toggle_sound();
                self.stage.circumstances.sound = app.disk.config.sound;
                self.stage.tell(Event::SoundToggled);
            }
            Wish::House(house::PAUSE) => {
                if let Some(chosen) =
                    self.aside(app, |player, app| pause(app, player.stage.playthrough()))?
                {
                    self.stage.wish(chosen);
                }
            }
            Wish::House(house::HELP) => return self.fulfil(app, Request::Help),
            Wish::House(house::LEAVE) => return self.fulfil(app, Request::Leave),
            Wish::Request(request) => return self.fulfil(app, request),
            Wish::Lobby if (self.game.lobby)().is_some() => {
                return Ok(Then::Go(Some(Scene::Lobby)));
            }
            Wish::Resume if self.sitting.is_none() => {
                let opened = resume_latest(app, self.game, false, self.saving)?
                    .ok_or("There is no unfinished game.")?;
                return Ok(Then::Go(Some(opened.into())));
            }
            Wish::PickFile(title) => {
                if let Some(file) =
                    self.aside(app, |_, app| files::open(app, &title, |_, path| read_import(path)))?
                {
                    self.stage.tell(Event::File(file));
                }
            }
            _ => {}
        }
        Ok(Then::Stay)
    }

    fn fulfil(&mut self, app: &mut App, request: Request) -> Result<Then, Failure> {
        let like = self.stage.playthrough().map(|game| Deal::like(&game.save)).unwrap_or_default();
        let opener = Opener { disk: &app.disk, game: self.game, saving: self.saving };
        let next = match request {
            Request::Leave => return Ok(Then::Go(None)),
            Request::NewGame => Some(opener.start(&like)?),
            Request::NewGameWith(options) => Some(opener.start(&Deal { options, ..like })?),
            Request::Restore(name) => self.aside(app, |player, app| player.restore(app, &name))?,
            request => {
                let news = self.aside(app, |player, app| match request {
                    Request::Help => help::game(app, player.game.card).map(|()| String::new()),
                    Request::Save(name) => player.save_copy(app, &name),
                    Request::WriteFile(name, contents) => files::write(app, &name, |path| {
                        diskette_saves::replace(path, &contents)?;
                        Ok(format!("Wrote {}.", path.display()))
                    }),
                    _ => Ok(String::new()),
                });
                return app.report(news).map(|()| Then::Stay);
            }
        };
        Ok(next.map_or(Then::Stay, |opened| Then::Go(Some(opened.into()))))
    }

    /// Keeps a copy under this name, or asks for one.
    fn save_copy(&mut self, app: &mut App, name: &str) -> Result<String, Failure> {
        let (Some(sitting), Some(game)) = (&mut self.sitting, self.stage.playthrough_mut()) else {
            return Ok(String::new());
        };
        if !name.is_empty() {
            return sitting.save_copy(&app.disk, game, name);
        }
        let question = Question::new(
            "Keep a copy",
            "Every move is saved already. A named copy is a place to come back to.",
            "",
        );
        question
            .ask(app, |app, name| sitting.save_copy(&app.disk, game, name))
            .map(Option::unwrap_or_default)
    }

    /// Goes on from the copy with this name, or lets the player pick one.
    fn restore(&mut self, app: &mut App, name: &str) -> Result<Option<Opened>, Failure> {
        let (Some(sitting), Some(game)) = (&mut self.sitting, self.stage.playthrough_mut()) else {
            return Ok(None);
        };
        sitting.settle(game);
        let name =
            if name.is_empty() { saves::pick(app, self.game)? } else { Some(name.to_owned()) };
        name.map(|name| {
            Opener { disk: &app.disk, game: self.game, saving: self.saving }
                .restore(&name, &game.save)
        })
        .transpose()
    }

    /// Saves the game as it stands. If the disk is failing, the game stays open behind the menu.
    fn leave(self, app: &mut App) {
        if let (Some(mut sitting), Some(mut playthrough)) =
            (self.sitting, self.stage.into_playthrough())
        {
            sitting.settle(&mut playthrough);
            sitting.news().inspect(|news| app.warn(news));
            if sitting.is_behind() {
                app.stranded.push(Opened { playthrough, sitting });
            }
        }
    }
}
