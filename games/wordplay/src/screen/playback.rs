//! Plays a move's cues one after another. The screen draws only what this has reached, so a result
//! that the rules already know is not seen before its time.

use std::time::Duration;

use diskette_shared::{Ui, widgets::Timeline};

use super::{
    beat::{self, Beat},
    spin::{Grip, Spin, Throw},
};
use crate::{
    Wordplay,
    packs::Tally,
    rules::{Cue, Happening, Player, Segment, Sight},
    studio::{
        board::{Faces, faces},
        sounds,
    },
};

const FRAME: Duration = Duration::from_millis(25);

pub struct Playback {
    sight: Sight,
    tally: Tally,
    beats: Timeline<Beat>,
    spin: Option<Spin>,
    /// The wedge that last passed the pointer.
    ticked: i64,
}

/// The studio at one instant.
pub struct Picture<'a> {
    pub sight: &'a Sight,
    pub tally: Tally,
    pub happening: Option<&'a Happening>,
    /// How many milliseconds that has been going on.
    pub age: u64,
    pub faces: Faces,
    pub players: Vec<Player>,
    pub wheel_at: f64,
    pub chase: Option<u32>,
    /// How many remarks at the end of the transcript are still to be made.
    pub unspoken: usize,
}

impl Playback {
    /// A still picture of the game.
    pub fn of(game: &Wordplay) -> Self {
        let (sight, tally) = (game.sight(), game.deck.tally());
        Self { sight, tally, beats: Timeline::new(), spin: None, ticked: 0 }
    }

    /// Opens the show: the wheel turns to its starting place and the puzzle goes up.
    pub fn raise_curtain(&mut self, ui: &mut Ui) {
        let (sight, at) = (self.sight.clone(), self.sight.table.wheel_at);
        if sight.table.segment == Segment::Wheel {
            self.spin = Some(Spin::new(Throw::BRISK, at as f64 + 18.0, at, ui.now(), false));
        }
        let cue = Cue { happening: Happening::Dealt, sight, tally: self.tally, spoken: false };
        self.queue(cue);
    }

    /// Starts on a move's cues, dropping whatever was left of the move before.
    pub fn begin(&mut self, before: &Wordplay, cues: impl Iterator<Item = Cue>) {
        *self = Self::of(before);
        for cue in cues {
            self.queue(cue);
        }
    }

    fn queue(&mut self, cue: Cue) {
        let before = self.cues().next_back().map_or(&self.sight, |last| &last.sight);
        let beat = Beat::new(cue, before.clone());
        let length = beat.length();
        self.beats.push(beat, length);
    }

    pub fn skip(&mut self, game: &Wordplay) {
        *self = Self::of(game);
    }

    /// Goes straight to the end, with the one sound that says most about the move.
    pub fn skip_aloud(&mut self, game: &Wordplay, ui: &mut Ui) {
        let sound = |cue: &Cue| match cue.happening {
            Happening::Found { .. } | Happening::Uncovered { count: 1.. } => Some(sounds::DING),
            Happening::Spins => Some(sounds::TICK),
            ref other => beat::sound(other),
        };
        if let Some(sound) = self.cues().rev().find_map(sound) {
            ui.sound(sound);
        }
        self.skip(game);
    }

    pub fn is_still(&self) -> bool {
        self.spin.is_none() && self.cues().next().is_none()
    }

    fn cues(&self) -> impl DoubleEndedIterator<Item = &Cue> {
        self.beats.iter().map(|beat| &beat.cue)
    }

    /// Whether nothing is left to show but flourishes on the turn of the person now in control, who
    /// need not wait for those. Time running out is waited for, so that the rest of a half-typed
    /// answer is not taken for moves.
    pub fn has_caught_up(&self, game: &Wordplay) -> bool {
        self.cues().all(|cue| {
            game.table.awaits_person()
                && cue.sight.table.turn == game.table.turn
                && !matches!(
                    cue.happening,
                    Happening::Spins | Happening::TimeUp | Happening::LockedOut(_)
                )
        })
    }

    /// The wheel, while a person is spinning it.
    pub fn spin_in_hand(&mut self) -> Option<&mut Spin> {
        let spins = self.is_at_a_spin();
        self.spin.as_mut().filter(|_| spins && self.sight.table.player().rival.is_none())
    }

    fn is_at_a_spin(&self) -> bool {
        self.cues().next().is_some_and(|cue| cue.happening == Happening::Spins)
    }

    /// How many milliseconds the current beat has lasted.
    fn age(&self, now: Duration) -> u64 {
        self.beats.elapsed(now).as_millis() as u64
    }

    /// Brings the show up to the present, and asks to be woken when it next changes.
    pub fn advance(&mut self, grip: &Grip, ui: &mut Ui) {
        self.turn_wheel(ui);
        loop {
            let age = self.age(ui.now());
            let has_begun = self.beats.has_begun();
            if let Some(beat) = self.beats.current_mut().filter(|_| has_begun) {
                while let Some(sound) = beat.take_sound(age) {
                    ui.sound(sound);
                }
                // A spin lasts until the wheel has stopped, however long it is held.
                let is_spinning = beat.cue.happening == Happening::Spins && self.spin.is_some();
                if is_spinning || beat.is_moving(age) && beat.length().as_millis() > age.into() {
                    ui.wake_in(FRAME);
                }
                if is_spinning {
                    return;
                }
            }
            let Some(beat) = self.beats.advance(ui) else { return };
            let cue = beat.cue.clone();
            self.take_up(cue, grip, ui);
        }
    }

    fn turn_wheel(&mut self, ui: &mut Ui) {
        self.spin.take_if(|spin| spin.has_stopped(ui.now()));
        if let Some(spin) = &self.spin {
            let passing = spin.place(ui.now()).round() as i64;
            if std::mem::replace(&mut self.ticked, passing) != passing {
                ui.sound(sounds::TICK);
            }
            ui.wake_in(FRAME);
        }
    }

    fn take_up(&mut self, cue: Cue, grip: &Grip, ui: &Ui) {
        let table = &cue.sight.table;
        if cue.happening == Happening::Spins {
            let person = table.player().rival.is_none();
            let throw = if person { Throw::PERSON } else { Throw::BRISK };
            let from = self.sight.table.wheel_at as f64;
            let mut spin = Spin::new(throw, from, table.wheel_at, ui.now(), table.timer.is_some());
            if person {
                spin.hold(ui.now(), grip.lets_go(ui));
            }
            self.spin = Some(spin);
        }
        self.tally = cue.tally;
        self.sight = cue.sight;
    }

    pub fn picture(&self, now: Duration) -> Picture<'_> {
        let sight = &self.sight;
        let beat = self.beats.current();
        let age = self.age(now);
        Picture {
            sight,
            tally: self.tally,
            happening: beat.map(|beat| &beat.cue.happening),
            age,
            faces: beat.map_or_else(|| faces(&sight.board), |beat| beat.faces(age)),
            players: beat.map_or_else(|| sight.table.players.clone(), |beat| beat.players(age)),
            wheel_at: self
                .spin
                .as_ref()
                .map_or(sight.table.wheel_at as f64, |spin| spin.place(now)),
            chase: beat.and_then(|beat| beat.chase(age)),
            unspoken: self.cues().skip(1).filter(|cue| cue.spoken).count(),
        }
    }
}
