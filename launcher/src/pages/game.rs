//! A game's screen or its lobby: its clock, its keys, and what it asks of the launcher.

use std::time::Duration;

use diskette_shared::{
    Action, Event, Screen,
    engine::{
        Command, Controls, DynGame, Input, KeyNeeds, ScreenContext, ScreenEffect, Stage, Task,
        global_keys::{self, GlobalKey},
    },
    ratatui::{buffer::Buffer, layout::Position},
    text,
};

use super::{
    dialogs::{Confirm, Question},
    files, help,
    page::{Answer, Page, Reply, Step, offers_of},
    pause::Pause,
    saves::Saves,
    share::Share,
    sound,
};
use crate::{
    config::GLOBAL_KEYS,
    context::Context,
    driver::Offer,
    failure::Failure,
    listing::{self, Listed},
    open_slot::{OpenGame, OpenSlot},
    opener::{NewGame, Opener},
    standings,
    tasks::{self, Next},
    today::Diaries,
    words,
};

/// How far past a wake-up the screen's clock may run. A stalled machine or a closed laptop lid
/// then costs the player no game time.
const LATEST: Duration = Duration::from_millis(250);

struct GamePage {
    opener: Opener,
    stage: Stage,
    /// There is none in a lobby.
    slot: Option<OpenSlot>,
    /// When the screen's clock was last moved on.
    ticked: Duration,
    /// Whether the seed and the result are on show. They wait until the screen has finished
    /// telling the story, so as not to give its end away.
    has_banner: bool,
    /// What follows a day's game, once that has been looked up.
    next_daily: Option<String>,
}

/// The page on which a game is played.
pub fn game(context: &Context, open: OpenGame) -> Result<Box<dyn Page>, Failure> {
    let OpenGame { playthrough, slot } = open;
    let opener = Opener { game: playthrough.dyn_game(), saving: slot.is_saving() };
    let stage = context.guard().catch(opener.game.title(), || {
        Stage::game(playthrough, controls(context, opener.game), screen_context(context))
    })?;
    Ok(GamePage::boxed(context, opener, stage, Some(slot)))
}

/// The page of a game's lobby, if it has one. `playing` is how the game just left there stands.
pub fn lobby(
    context: &Context,
    opener: Opener,
    playing: Option<String>,
) -> Result<Option<Box<dyn Page>>, Failure> {
    let game = opener.game;
    let open = |screen: Box<dyn Screen<()>>| {
        let unfinished = playing.or_else(|| {
            let listed = listing::latest(context, game, opener.saving).ok()?;
            Some(listed.iter().find_map(Listed::unfinished)?.status.summary().to_owned())
        });
        let screen_context = ScreenContext { unfinished, ..screen_context(context) };
        let shelf = context.shelf(game, opener.saving);
        let stage = Stage::lobby(screen, shelf, controls(context, game), screen_context);
        GamePage::boxed(context, opener, stage, None)
    };
    context.guard().catch(game.title(), || (game.lobby)().map(open))
}

/// The theme and the keys for a game's screen.
pub fn controls(context: &Context, game: DynGame) -> Controls {
    let look = context.mapper().look(game.info.get_palette().into());
    Controls::new(look, context.config.keymap(game.id()), context.config.keymap(GLOBAL_KEYS))
}

pub fn screen_context(context: &Context) -> ScreenContext {
    ScreenContext {
        reduced_motion: context.config.reduced_motion,
        sound: context.config.sound,
        ..ScreenContext::default()
    }
}

impl GamePage {
    fn boxed(
        context: &Context,
        opener: Opener,
        stage: Stage,
        slot: Option<OpenSlot>,
    ) -> Box<dyn Page> {
        Box::new(Self {
            opener,
            stage,
            slot,
            ticked: context.now().elapsed(),
            has_banner: false,
            next_daily: None,
        })
    }

    /// How long after it was last moved on the screen wants waking.
    fn wait(&self) -> Option<Duration> {
        Some(self.stage.wake_at()?.saturating_sub(self.stage.context.now))
    }

    /// Brings the screen's clock, and what it knows of the keyboard, up to now.
    fn catch_up(&mut self, context: &Context) {
        let now = context.now().elapsed();
        let passed = now.saturating_sub(self.ticked);
        self.ticked = now;
        self.stage.context.releases = context.hears_releases && self.stage.needs().releases;
        self.stage.advance(self.wait().map_or(passed, |wait| passed.min(wait + LATEST)));
    }

    /// Does what the screen has asked for, until something takes another page.
    fn work(&mut self, context: &mut Context) -> Step {
        while let Some(effect) = self.stage.next_effect() {
            match self.carry_out(effect, context) {
                Ok(Step::Stay) => {}
                Ok(step) => return step,
                Err(failure) => context.notify(failure),
            }
        }
        Step::Stay
    }

    fn carry_out(&mut self, effect: ScreenEffect, context: &mut Context) -> Answer {
        match effect {
            ScreenEffect::Task(task) => return self.perform(task, context),
            ScreenEffect::Sound(sound) => context.play(sound),
            ScreenEffect::Notice(notice) => context.notify(notice),
            ScreenEffect::ToggleSound => {
                sound::toggle(context);
                self.stage.context.sound = context.config.sound;
                self.stage.tell(Event::SoundToggled);
            }
            ScreenEffect::Pause => {
                return Ok(Step::push(Pause::new(context, self.stage.playthrough())));
            }
            ScreenEffect::Ask { question, command } => {
                return Ok(Step::push(Confirm::before_a_move(question, command)));
            }
            ScreenEffect::PickFile(title) => return files::for_a_game(context, &title),
            ScreenEffect::OpenLobby => {
                let status = self.stage.playthrough().map(|game| &game.save.status);
                let playing = status.filter(|status| !status.is_finished());
                let lobby =
                    lobby(context, self.opener, playing.map(|status| status.summary().to_owned()))?;
                return Ok(lobby.map_or(Step::Stay, Step::Replace));
            }
            ScreenEffect::Resume if self.slot.is_some() => {}
            ScreenEffect::Resume => {
                let listed = listing::latest(context, self.opener.game, self.opener.saving)
                    .unwrap_or_default();
                let open = self.opener.resume_latest(context, &listed, &NewGame::default())?;
                return Ok(Step::Replace(game(
                    context,
                    open.ok_or("There is no unfinished game.")?,
                )?));
            }
        }
        Ok(Step::Stay)
    }

    fn perform(&mut self, task: Task, context: &mut Context) -> Answer {
        let playing = self.stage.playthrough_mut().zip(self.slot.as_mut());
        Ok(match tasks::perform(context, self.opener, playing, task)? {
            Next::Say(said) => {
                context.notify(said);
                Step::Stay
            }
            Next::Switch(open) => Step::Replace(game(context, *open)?),
            Next::Leave => Step::Pop(Reply::None),
            Next::ShowHelp => {
                Step::push(help::game(context, self.opener.game.info, &self.stage.keys()))
            }
            Next::ShowHandout(handout, _) => Step::push(Share::of_game(*handout).copying(context)),
            Next::ShowDay(card) => Step::push(Share::of_day(card).copying(context)),
            Next::NameTheCopy => Step::push(name_of_a_copy("")),
            Next::ChooseACopy => Step::push(Saves::to_restore(context, self.opener.game)?),
            Next::PlaceFile(paths, name, contents) => {
                Step::push(files::place(paths, &name, contents, |path| format!("Wrote {path}.")))
            }
        })
    }

    /// Reads the records once for each time that the screen is due the ten best.
    fn update_high_scores(&mut self, context: &Context) {
        if !self.stage.is_due_high_scores(self.opener.game.info) {
            self.stage.high_scores = None;
        } else if self.stage.high_scores.is_none() {
            let playing = self.stage.playthrough().map(|game| &game.save);
            self.stage.high_scores =
                Some(standings::high_scores(context, self.opener.game, playing));
        }
    }

    /// The launcher's keys that follow a game's outcome.
    fn endings_keys(&self) -> &'static [(Action, &'static str)] {
        if self.stage.playthrough().is_some_and(|game| game.save.daily.is_some()) {
            return &[(global_keys::SHARE, "share"), (global_keys::NEXT, "next")];
        }
        &[(global_keys::SHARE, "share")]
    }

    /// The line that follows a game's outcome.
    fn banner(&mut self, columns: usize, context: &Context) -> Option<String> {
        let save = &self.stage.playthrough()?.save;
        let outcome = save.status.outcome()?;
        if save.daily.is_none() {
            return words::share_within(columns, self.opener.game.info, save);
        }
        let next = self.next_daily.get_or_insert_with(|| {
            match Diaries::read(context).after(context, save) {
                (_, Some(game)) => format!("next: {}", game.title()),
                (_, None) => "the day's card".to_owned(),
            }
        });
        let key = |action| self.stage.controls.global.name(action, true);
        let outcome = text::capital(words::outcome(outcome));
        let line = format!(
            "{outcome}.  {} share  {} {next}",
            key(global_keys::SHARE),
            key(global_keys::NEXT)
        );
        Some(line)
    }
}

fn name_of_a_copy(suggestion: &str) -> Question {
    let lead = "Every move is saved already. A named copy is a place to come back to.";
    Question::new("Keep a copy", lead, suggestion, |_, name| {
        diskette_saves::Slot::check_name(name)?;
        Ok(Step::Pop(Reply::Task(Task::Copy(name.to_owned()))))
    })
}

impl Page for GamePage {
    fn game(&self) -> Option<DynGame> {
        Some(self.opener.game)
    }

    fn stage(&self) -> Option<&Stage> {
        Some(&self.stage)
    }

    fn slot(&self) -> Option<String> {
        self.slot.as_ref()?.name()
    }

    fn offers(&self, _: &Controls, _: &Context) -> Vec<Offer> {
        let offered = if self.has_banner { self.endings_keys() } else { &[] };
        offers_of(&self.stage.controls, &self.stage.keys(), &self.stage.tail(offered))
    }

    fn needs(&self, _: &Context) -> KeyNeeds {
        self.stage.needs()
    }

    fn input(&mut self, input: Input, _: &mut Controls, context: &mut Context) -> Answer {
        if context.has_room() {
            self.catch_up(context);
            self.stage.input(input);
        } else {
            self.stage.press(GlobalKey::Leave);
        }
        Ok(self.work(context))
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Answer {
        if event == Event::Interrupted && context.has_room() {
            self.catch_up(context);
            self.stage.tell(event);
        }
        Ok(self.work(context))
    }

    /// All the game's clocks have stood still meanwhile, and the settings may have changed.
    fn activate(&mut self, reply: Reply, context: &mut Context) -> Answer {
        let now = context.now();
        if let Some(slot) = &mut self.slot {
            slot.discount(now.elapsed().saturating_sub(self.ticked), now);
        }
        self.ticked = now.elapsed();
        self.stage.context.reduced_motion = context.config.reduced_motion;
        self.stage.context.sound = context.config.sound;
        self.stage.tell(Event::Interrupted);
        match reply {
            Reply::Key(key) => self.stage.press(key),
            Reply::Move(command) => self.stage.confirm(&command),
            Reply::File(file) => self.stage.tell(Event::File(file)),
            Reply::Task(Task::Copy(name)) if !name.is_empty() => {
                if let Err(failure) = self.perform(Task::Copy(name.clone()), context) {
                    return Ok(Step::push(name_of_a_copy(&name).refused(&failure)));
                }
            }
            Reply::Task(task) => self.stage.command(Command::Task(task)),
            Reply::None | Reply::Done | Reply::Seek(_) => {}
        }
        Ok(self.work(context))
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        if self.stage.has_effects() {
            return Some(self.ticked);
        }
        Some(self.ticked + self.wait()?)
    }

    fn tick(&mut self, context: &mut Context) -> Answer {
        self.catch_up(context);
        Ok(self.work(context))
    }

    fn draw(
        &mut self,
        buffer: &mut Buffer,
        shared: &mut Controls,
        context: &Context,
    ) -> Option<Position> {
        let is_still = self.stage.wake_at().is_none();
        let may_show = is_still || (self.has_banner && !self.opener.game.info.is_real_time());
        let banner = if may_show { self.banner(buffer.area.width.into(), context) } else { None };
        self.has_banner = banner.is_some();
        self.stage.controls.look = shared.look;
        self.update_high_scores(context);
        let offered = if self.has_banner { self.endings_keys() } else { &[] };
        let cursor = self.stage.draw(buffer, banner.as_deref(), offered);
        if let (Some(game), Some(slot)) = (self.stage.playthrough_mut(), &mut self.slot) {
            slot.keep_unless_idle(game, context.now());
        }
        cursor
    }

    fn close(self: Box<Self>, context: &mut Context) {
        if let (Some(playthrough), Some(slot)) = (self.stage.into_playthrough(), self.slot) {
            context.put_away(OpenGame { playthrough, slot });
        }
    }
}
