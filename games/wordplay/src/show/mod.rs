//! The playing screen: which keys work, and what they ask of the rules.

mod answer;
mod beat;
mod clock;
mod cue_line;
mod playback;
mod podiums;
mod spin;
mod stage;
mod wheel;

use diskette_shared::{Action, Canvas, Event, Keys, Moved, Request, Screen, Ui, widgets::Log};

use crate::{
    Wordplay,
    actions::{FINISH, GIVE_UP, NEW_MATCH, NEXT, NO, PASS, SETUP, SKIP, SOLVE, SPIN, YES},
    memos,
    puzzle::{Letter, Letters},
    rules::{Cue, Phase},
    studio::{self, sounds},
};
use answer::Answer;
use clock::Clock;
use playback::Playback;
use spin::Grip;
use stage::Spaces;

/// The clock beeps through this many last seconds.
const LAST_SECONDS: u64 = 3;
/// On fewer columns the bottom line has no room for the setup key beside the moves of a turn.
const ALL_KEYS: u16 = 65;

/// The screen of a match.
pub struct Show {
    playback: Playback,
    grip: Grip,
    clock: Option<Clock>,
    dialog: Option<Dialog>,
    remarks: Log,
}

enum Dialog {
    /// An answer is being typed, on a clock of its own. The clock for choosing waits here.
    Answer {
        answer: Answer,
        earlier: Option<Clock>,
    },
    Confirm(&'static Question),
}

/// A move that is made only after a yes.
struct Question {
    command: &'static str,
    title: &'static str,
    words: &'static str,
}

const GIVING_UP: Question = Question {
    command: "give up",
    title: "Give up?",
    words: "The answer is shown, and nobody is paid.",
};
const FINISHING: Question =
    Question { command: "finish", title: "End the match?", words: "The highest total wins." };

impl Screen<Wordplay> for Show {
    fn new(game: &Wordplay) -> Self {
        let (playback, grip) = (Playback::of(game), Grip::default());
        Self { playback, grip, clock: fresh_clock(game, 0), dialog: None, remarks: Log::new() }
    }

    fn keys(&self, game: &Wordplay, keys: &mut Keys) {
        match &self.dialog {
            Some(Dialog::Answer { answer, .. }) => {
                let label = if answer.queried { "give it anyway" } else { "give this answer" };
                keys.typing().overlay().hint("Enter", label);
            }
            Some(Dialog::Confirm(question)) => {
                keys.overlay().offer_as(YES, question.command).offer_as(NO, "play on");
            }
            None if self.playback.has_caught_up(game) => offer_moves(game, keys),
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
            Event::Released(SPIN) | Event::Interrupted => {
                self.grip = Grip::default();
                if let Some(spin) = self.playback.spin_in_hand() {
                    spin.release(ui.now());
                }
            }
            Event::Refused(_) => self.remarks.show_latest(),
            _ if self.remarks.handle(&event) => {}
            _ if self.dialog.is_some() => self.converse(game, &event, ui),
            Event::Action(SPIN) => self.press_spin(game, ui),
            Event::Action(SKIP) if !ui.is_repeat() => self.playback.skip(game),
            Event::Action(SETUP) => ui.open_lobby(),
            _ if !self.playback.has_caught_up(game) || ui.is_repeat() => {}
            Event::Action(action) => self.act(game, action, ui),
            Event::Key(_) | Event::Click(_) if awaits_next(game) => self.play(game, "next", ui),
            Event::Key(key) => {
                self.call(game, key.typed().and_then(|c| game.alphabet().letter(c)), ui)
            }
            Event::Picked(place) => self.call(game, Letters::ALL.iter().nth(place), ui),
            _ => {}
        }
        self.keep_time(ui);
    }

    fn moved(&mut self, game: &Wordplay, moved: &Moved<Wordplay>, ui: &mut Ui) {
        if moved.cues::<Cue>().next().is_none() {
            return;
        }
        (self.clock, self.dialog) = (fresh_clock(game, 0), None);
        self.remarks.show_latest();
        self.playback.begin(moved.before(), moved.cues().cloned());
        if ui.reduced_motion() {
            self.playback.skip_aloud(game, ui);
        }
        self.keep_time(ui);
    }

    fn draw(&mut self, game: &Wordplay, canvas: &mut Canvas) {
        let mut picture = self.playback.picture(canvas.now());
        let sight = picture.sight;
        if let Some(Dialog::Answer { answer, .. }) = &self.dialog {
            picture.faces = answer.faces(sight);
        }
        let Spaces { cue_line, below_players } =
            stage::draw(canvas, &picture, self.clock.as_ref(), &mut self.remarks);
        match &self.dialog {
            Some(Dialog::Answer { answer, .. }) => answer.draw(canvas, cue_line, sight),
            Some(Dialog::Confirm(question)) => {
                let answers = [(YES, question.command), (NO, "play on")];
                studio::question(canvas, question.title, question.words, &answers);
            }
            None if self.playback.has_caught_up(game) => {
                cue_line::prompt(canvas, cue_line, &game.sight());
                let choosing = game.table.awaits_person() && game.table.phase == Phase::Choose;
                if choosing && canvas.area().width < ALL_KEYS {
                    studio::buttons(canvas, below_players, &[(SETUP, "setup")]);
                }
            }
            None => cue_line::headline(canvas, cue_line, &picture),
        }
    }
}

impl Show {
    fn open(&mut self, game: &Wordplay, ui: &mut Ui) {
        if !game.table.is_fresh() {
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

    fn press_spin(&mut self, game: &Wordplay, ui: &mut Ui) {
        if !self.grip.press(ui) {
            if let Some(spin) = self.playback.spin_in_hand() {
                spin.hold(ui.now(), self.grip.lets_go(ui));
            }
        } else if self.playback.has_caught_up(game) && game.table.phase != Phase::Over {
            self.play(game, if awaits_next(game) { "next" } else { "spin" }, ui);
        }
    }

    fn act(&mut self, game: &Wordplay, action: Action, ui: &mut Ui) {
        match action {
            SOLVE => {
                self.playback.skip(game);
                let for_typing = fresh_clock(game, game.answer_length());
                let mut earlier = std::mem::replace(&mut self.clock, for_typing);
                if let Some(clock) = &mut earlier {
                    clock.stop(ui.now());
                }
                self.dialog = Some(Dialog::Answer { answer: Answer::default(), earlier });
            }
            GIVE_UP => self.dialog = Some(Dialog::Confirm(&GIVING_UP)),
            FINISH => self.dialog = Some(Dialog::Confirm(&FINISHING)),
            PASS => self.play(game, "pass", ui),
            YES => self.play(game, "yes", ui),
            NO => self.play(game, "no", ui),
            NEXT => self.play(game, "next", ui),
            NEW_MATCH => ui.request(Request::NewGame),
            _ => {}
        }
    }

    /// Any letter goes to the rules, which have a kind word for one that will not do.
    fn call(&mut self, game: &Wordplay, letter: Option<Letter>, ui: &mut Ui) {
        if let Some(letter) = letter.filter(|_| game.table.in_play()) {
            self.play(game, &letter.to_string().to_lowercase(), ui);
        }
    }

    fn play(&mut self, game: &Wordplay, command: &str, ui: &mut Ui) {
        self.playback.skip(game);
        ui.play(command);
    }

    fn converse(&mut self, game: &Wordplay, event: &Event, ui: &mut Ui) {
        match (&mut self.dialog, event) {
            (Some(Dialog::Confirm(question)), Event::Action(YES)) => ui.play(question.command),
            (Some(Dialog::Confirm(_)), Event::Action(NO) | Event::Escape) => self.dialog = None,
            (Some(Dialog::Answer { answer, earlier }), _) => {
                match answer.handle(event, &game.sight()) {
                    Some(given) if !game.alphabet().essence(&given).is_empty() => {
                        ui.play(format!("solve {given}"))
                    }
                    None if *event != Event::Escape => {}
                    _ => (self.clock, self.dialog) = (earlier.take(), None),
                }
            }
            _ => {}
        }
    }

    fn watch_clock(&mut self, ui: &mut Ui) {
        match self.clock.map(|clock| clock.seconds_left(ui.now())) {
            Some(0) => ui.play("time up"),
            Some(1..=LAST_SECONDS) => ui.sound(sounds::HURRY),
            _ => {}
        }
    }

    /// Moves the show on. The clock runs only once everything else has stopped.
    fn keep_time(&mut self, ui: &mut Ui) {
        self.playback.advance(&self.grip, ui);
        if let Some(clock) = &mut self.clock
            && self.playback.is_still()
            && !ui.is_replay()
        {
            clock.run(ui.now());
            ui.wake_in(clock.until_tick(ui.now()));
        }
    }
}

/// The allowance for a move with so many extra seconds, if a person is to make it against the clock.
fn fresh_clock(game: &Wordplay, extra: usize) -> Option<Clock> {
    let seconds = game.table.timer.filter(|_| game.table.awaits_person())?;
    Some(Clock::allowing(u64::from(seconds) + extra as u64))
}

fn awaits_next(game: &Wordplay) -> bool {
    game.table.phase != Phase::Over && !game.table.awaits_person()
}

/// The vowels for sale are on the line above, which leaves this one room at 60 columns.
fn offer_moves(game: &Wordplay, keys: &mut Keys) {
    let sight = game.sight();
    match game.table.phase {
        Phase::Over => keys.offer(NEW_MATCH),
        Phase::Between if game.table.rounds.is_none() => {
            keys.offer_as(NEXT, "next").offer_as(FINISH, "end the match")
        }
        Phase::Between => keys.offer(NEXT),
        _ if awaits_next(game) => keys.offer_as(NEXT, "watch"),
        Phase::Call { .. } => keys.letters().hint("B-Z", "consonant").offer(GIVE_UP),
        Phase::Offer => keys.offer_as(YES, "spend it").offer_as(NO, "keep it"),
        Phase::Choose => {
            if sight.consonants_left {
                keys.offer_as(SPIN, "spin");
            }
            keys.offer(SOLVE);
            if !sight.consonants_left {
                keys.offer(PASS);
            }
            keys.offer(GIVE_UP)
        }
    };
    keys.offer_as(SETUP, "setup");
}
