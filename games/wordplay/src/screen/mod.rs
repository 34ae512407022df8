//! The playing screen: it hears the keys, keeps time, and chooses the scene to draw.

mod answer;
mod beat;
mod clock;
mod correction;
mod cue_line;
mod dialog;
mod finale;
mod hall;
mod input;
mod news;
mod offers;
mod playback;
mod podiums;
mod scorecard;
mod spin;
mod stage;
mod standings;
mod wheel;

use diskette_shared::{Canvas, Event, Keys, Moved, Screen, Ui, widgets::Log};

use crate::{
    Wordplay,
    actions::{SETUP, SKIP, SPIN},
    memos,
    puzzle::Letter,
    rules::{Cue, Format, Happening, Phase, Segment},
    studio::{self, sounds},
};
use clock::{Clock, Pace};
use dialog::Dialog;
use playback::Playback;
use spin::Grip;
use stage::Spaces;

/// The clock beeps through this many last seconds.
const LAST_SECONDS: u64 = 3;
/// On fewer columns the bottom line has no room for the setup key beside the moves of a turn.
const ALL_KEYS: u16 = 65;

/// The screen of a match.
pub struct MatchScreen {
    playback: Playback,
    grip: Grip,
    clock: Option<Clock>,
    pace: Pace,
    dialog: Option<Dialog>,
    /// The key that buzzed by beginning the answer, until the buzz has been made.
    first_letter: Option<Event>,
    remarks: Log,
    is_replay: bool,
}

impl Screen<Wordplay> for MatchScreen {
    fn new(game: &Wordplay) -> Self {
        Self {
            playback: Playback::of(game),
            grip: Grip::default(),
            clock: fresh_clock(game, 0),
            pace: Pace::Held,
            dialog: None,
            first_letter: None,
            remarks: Log::new(),
            is_replay: false,
        }
    }

    fn keys(&self, game: &Wordplay, keys: &mut Keys) {
        match &self.dialog {
            Some(dialog) => dialog.keys(keys),
            None if self.playback.has_caught_up(game) => {
                offers::moves(&game.sight(), self.pace, keys);
            }
            None => {
                keys.offer(SKIP).quietly(&[SETUP]);
            }
        }
        // It is always heard, so that a key held through the whole spin is known to be held.
        keys.quietly(&[SPIN]).releases();
    }

    fn handle(&mut self, game: &Wordplay, event: Event, ui: &mut Ui) {
        if ui.key().is_some() && event != Event::Action(SPIN) {
            self.grip.forget_repeats();
        }
        match event {
            Event::Opened => self.open(game, ui),
            Event::Wake => self.watch_clock(ui),
            Event::Released(SPIN) => self.let_go(ui),
            Event::Interrupted => {
                self.let_go(ui);
                self.pace = Pace::Held;
            }
            Event::Refused(_) => self.remarks.show_latest(),
            _ if self.remarks.handle(&event) => {}
            Event::Action(SETUP) => open_setup(game, ui),
            _ if self.dialog.is_some() => self.converse(game, &event, ui),
            Event::Action(SPIN) => self.press_spin(game, ui),
            Event::Action(SKIP) if !ui.is_repeat() => self.playback.skip(game),
            _ if !self.playback.has_caught_up(game) || ui.is_repeat() => {}
            Event::Action(action) => self.act(game, action, ui),
            Event::Key(_) | Event::Click(_) if awaits_next(game) => self.play(game, "next", ui),
            Event::Key(key) => self.type_key(game, key.typed(), &event, ui),
            Event::Picked(place) => self.call(game, Letter::at(place), ui),
            _ => {}
        }
        self.keep_time(ui);
    }

    fn moved(&mut self, game: &Wordplay, moved: &Moved<Wordplay>, ui: &mut Ui) {
        let Some(last) = moved.cues::<Cue>().last() else { return };
        let first_letter = self.first_letter.take();
        self.dialog = None;
        self.clock = fresh_clock(game, 0);
        self.pace =
            if game.table.phase == Phase::TossUp { self.pace.restarted() } else { Pace::Held };
        self.remarks.show_latest();
        self.playback.begin(moved.before(), moved.cues().cloned());
        if ui.reduced_motion() {
            self.playback.skip_aloud(game, ui);
        }
        match &last.happening {
            _ if ui.is_replay() => {}
            Happening::Buzzes => {
                self.begin_answer(game, ui);
                if let Some(key) = first_letter {
                    self.converse(game, &key, ui);
                }
            }
            Happening::Clue(clue) => self.dialog = Some(Dialog::Clue(clue.clone())),
            _ => {}
        }
        self.keep_time(ui);
    }

    fn draw(&mut self, game: &Wordplay, canvas: &mut Canvas) {
        let mut picture = self.playback.picture(canvas.now());
        let has_caught_up = self.playback.has_caught_up(game);
        let can_skip = !has_caught_up && !self.is_replay;
        if finale::draw(canvas, &picture, can_skip) {
            if let Some(dialog) = &self.dialog {
                dialog.draw(canvas, Spaces::default(), picture.sight);
            }
            return;
        }
        if let Some(Dialog::Answer { answer, .. }) = &self.dialog {
            picture.faces = answer.faces(picture.sight);
        }
        let draw = if hall::suits(canvas, &picture) { hall::draw } else { stage::draw };
        let spaces = draw(canvas, &picture, self.clock.as_ref(), &mut self.remarks);
        let Spaces { cue_line, below_players, .. } = spaces;
        match &self.dialog {
            Some(dialog) => dialog.draw(canvas, spaces, picture.sight),
            None if game.table.format == Format::Show && game.table.is_fresh() => {
                finale::draw_opening(canvas, picture.sight);
            }
            None if has_caught_up => {
                cue_line::prompt(canvas, cue_line, &game.sight(), self.pace);
                let choosing = game.table.awaits_person() && game.table.phase == Phase::Choose;
                if choosing && canvas.area().width < ALL_KEYS {
                    studio::buttons(canvas, below_players, &[(SETUP, "setup")]);
                }
            }
            None => cue_line::headline(canvas, cue_line, &picture, can_skip),
        }
    }
}

impl MatchScreen {
    fn open(&mut self, game: &Wordplay, ui: &mut Ui) {
        self.is_replay = ui.is_replay();
        if !game.table.is_fresh() || game.table.format == Format::Show {
            return;
        }
        let is_unnamed = game.table.players.iter().all(|team| team.name.starts_with("Team "));
        if game.table.format == Format::Host && is_unnamed && !ui.is_replay() {
            self.dialog = Some(Dialog::Briefing);
            return;
        }
        let asked = !ui.is_replay() && ui.shelf(memos::take_spin).unwrap_or(false);
        if asked && game.table.awaits_person() && game.sight().consonants_left {
            self.grip = Grip::carried_over(ui.now());
            ui.play("spin");
        } else if !ui.reduced_motion() {
            self.playback.raise_curtain(ui);
        }
    }

    fn watch_clock(&mut self, ui: &mut Ui) {
        match self.clock.map(|clock| clock.seconds_left(ui.now())) {
            Some(0) => ui.play("time up"),
            Some(1..=LAST_SECONDS) => ui.sound(sounds::HURRY),
            _ => {}
        }
        if self.dialog.is_none() && self.pace.take_due(ui.now()) {
            ui.play("wait");
        }
    }

    /// Moves the show on. The clock and the toss-up run only once everything else has stopped.
    fn keep_time(&mut self, ui: &mut Ui) {
        self.playback.advance(&self.grip, ui);
        if !self.playback.is_still() || ui.is_replay() {
            return;
        }
        let host_has_floor =
            matches!(self.dialog, Some(Dialog::Briefing | Dialog::Clue(_) | Dialog::Correction(_)));
        if let Some(clock) = self.clock.as_mut().filter(|_| !host_has_floor) {
            clock.run(ui.now());
            ui.wake_in(clock.until_tick(ui.now()));
        }
        if self.dialog.is_none()
            && let Some(wait) = self.pace.until_due(ui.now())
        {
            ui.wake_in(wait);
        }
    }
}

fn open_setup(game: &Wordplay, ui: &mut Ui) {
    if game.table.format != Format::Classic {
        // Without the note the setup screen opens on a classic match, which is no great loss.
        drop(ui.shelf(|shelf| memos::ask_for_format(shelf, game.table.format)));
    }
    ui.open_lobby();
}

/// The allowance for a move with so many extra seconds, if a person is to make it against the clock.
/// Without the wheel, only an answer is timed.
fn fresh_clock(game: &Wordplay, extra: usize) -> Option<Clock> {
    let table = &game.table;
    let is_timed = table.segment == Segment::Wheel || table.phase == Phase::Answer;
    let seconds = table.timer.filter(|_| table.awaits_person() && is_timed)?;
    Some(Clock::allowing(u64::from(seconds) + extra as u64))
}

fn awaits_next(game: &Wordplay) -> bool {
    game.table.phase != Phase::Over && !game.table.awaits_person()
}
